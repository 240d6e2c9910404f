// CMake leaves out of its database the units of FindCUDA, each of which has a script of its own,
// and those that a custom command compiles.
#pragma once

#include "project/compiler_calls.h"

namespace kernport {

// Empty if the folder is not one of CMake's.
llvm::Expected<std::vector<BuildCommand>> unlisted_cuda_commands(const fs::path& build_folder);

}  // namespace kernport
