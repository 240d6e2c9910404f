// Lays out changed lines by the project's .clang-format.
#pragma once

#include <llvm/Support/Error.h>

#include <string>

#include "project/source.h"

namespace kernport {

// The text is returned as it is where no .clang-format applies to the file.
llvm::Expected<std::string> format_changes(const SourceFile& file, std::string text);

}  // namespace kernport
