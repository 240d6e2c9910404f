// The original line of each translated line, which the checker's messages name.
#pragma once

#include <llvm/ADT/ArrayRef.h>

#include "output/tree.h"

namespace kernport {

// Below the root of a translated tree.
inline constexpr const char* line_map_path = ".kernport/line-map";

// `lines` has an entry for each line of `composed`, and the result for each of `formatted`.
std::vector<unsigned> follow_formatting(std::vector<unsigned> lines, llvm::StringRef composed,
                                        llvm::StringRef formatted);

// Both count from 1.
unsigned original_line(const TranslatedFile& file, unsigned line);

// docs/guide/checking.md describes the format.
std::string line_map_text(llvm::ArrayRef<TranslatedFile> files);

}  // namespace kernport
