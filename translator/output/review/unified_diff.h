// The change to a file, as a patch that `git apply` takes.
#pragma once

#include <llvm/Support/raw_ostream.h>

#include "output/tree.h"

namespace kernport {

struct DiffStyle {
  bool shows_rules = false;
  // A line that is only indented otherwise is then context, as it was, so the patch still applies.
  bool ignores_indentation = false;
};

// Both are in colour if the stream has colours enabled, and are for files that change. A hunk's
// rules go after its line numbers, where git puts the name of a function.
void print_diff(const TranslatedFile& file, DiffStyle style, llvm::raw_ostream& out);
void print_diff_stat(llvm::ArrayRef<TranslatedFile> files, DiffStyle style, llvm::raw_ostream& out);

struct LineCounts {
  size_t added = 0, removed = 0;
};

LineCounts count_changed_lines(const TranslatedFile& file, DiffStyle style = {});

}  // namespace kernport
