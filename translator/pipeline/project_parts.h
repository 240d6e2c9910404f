// The parts of a project that are not to be translated with the rest.
#pragma once

#include "pipeline/rounds.h"

namespace kernport {

// Notes what the units that stay CUDA take from the translated files. They are not parsed, so their
// includes are matched by name.
void note_cuda_units(const Project& project, const FailedUnits& failed, Round& round);
// The submodules and the vendored libraries that hold files of the round.
std::vector<fs::path> find_library_folders(const Project& project, const ProjectFacts& facts);

}  // namespace kernport
