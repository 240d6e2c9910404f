// Pairs up the lines of a change, and the words of a pair of lines, for showing them side by side.
#pragma once

#include <optional>

#include "edit/line_diff.h"

namespace kernport {

struct AlignedRow {
  std::optional<size_t> old_line, new_line;
  bool is_changed = true;
};

// Every line of both texts, once and in order.
std::vector<AlignedRow> align_lines(llvm::ArrayRef<llvm::StringRef> before,
                                    llvm::ArrayRef<llvm::StringRef> after);

// The pieces of a line, which together are the line.
struct Word {
  llvm::StringRef text;
  bool is_changed = true;
};

std::pair<std::vector<Word>, std::vector<Word>> compare_words(llvm::StringRef before,
                                                              llvm::StringRef after);

}  // namespace kernport
