// Explains an #include that works on Windows alone.
#pragma once

#include "project/paths.h"
#include "project/source.h"

namespace kernport {

// A sentence that names the file which the #include probably means, if one differs from it only in
// letter case or in the slant of its slashes. Otherwise empty.
std::string hint_for_missing_header(llvm::StringRef written, Span where,
                                    llvm::ArrayRef<fs::path> searched);

}  // namespace kernport
