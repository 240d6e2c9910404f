// What kernport and its recorder, which is a library of its own, agree on.
#pragma once

namespace kernport {

inline constexpr const char* recording_variable = "KERNPORT_RECORDING";  // The scratch folder.
inline constexpr const char* step_program = "kernport";                  // A link in that folder.
inline constexpr const char* step_variable = "KERNPORT_IN_STEP";  // Set for that program alone.

}  // namespace kernport
