// Keeps a program's macros out of our declarations of CUDA, whose names are not NVIDIA's own.
#pragma once

#include "parse/locator.h"

namespace clang {
class Preprocessor;
}

namespace kernport {

// Headers count on such macros: those of the system, and the switches of libraries.
bool is_meant_for_headers(llvm::StringRef name);

void shield_declarations(clang::Preprocessor& preprocessor, const Locator& locator,
                         std::string declarations_dir);

}  // namespace kernport
