// The change to a file, as a patch that `git apply` takes.
#pragma once

#include <llvm/Support/raw_ostream.h>

#include "output/tree.h"

namespace kernport {

// Both are in colour if the stream has colours enabled, and are for files that change. A hunk's
// rules go after its line numbers, where git puts the name of a function.
void print_diff(const TranslatedFile& file, bool shows_rules, llvm::raw_ostream& out);
void print_diff_stat(llvm::ArrayRef<TranslatedFile> files, llvm::raw_ostream& out);

struct LineCounts {
  size_t added = 0, removed = 0;
};

LineCounts count_changed_lines(const TranslatedFile& file);

}  // namespace kernport
