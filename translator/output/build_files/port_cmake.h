// Edits one of the project's own CMake files so that its targets build for any back end.
#pragma once

#include "output/build_files/build_text.h"

namespace kernport {

// The project keeps its CUDA language, and with it each target's flags and properties. The edit
// loads the runtime, which compiles that language for the chosen back end and stands in for the
// toolkit's packages. A file that already loads it keeps its set-up.
std::string port_cmake(llvm::StringRef text, bool is_cmake_lists, const BuildFileContext& context);
bool adds_shared_library(llvm::StringRef text);

}  // namespace kernport
