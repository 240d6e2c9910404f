// While a build is recorded, tools/recorder.cpp hands each compiler that starts to kernport.
#pragma once

#include "project/compiler_calls.h"

namespace kernport {

// Which of the project's sources are only recorded, and not compiled.
enum class Skipped { none, cuda, all };

// Gives the settings that the build needs. `scratch` is the folder of a ScratchCopy.
Command prepare_recording(const fs::path& scratch, Skipped skipped);
llvm::Expected<std::vector<BuildCommand>> recorded_steps(const fs::path& scratch);

// Whether kernport was started in a compiler's place.
bool is_build_step();
// Records the step, and does it as far as the build needs. The words are the compiler's path and
// then its own command line. Gives the exit status.
int take_build_step(Command words);

}  // namespace kernport
