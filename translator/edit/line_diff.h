// Which lines of a file changed.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <vector>

namespace kernport {

// The lines [old_begin, old_end) become [new_begin, new_end), counted from 0.
struct LineChange {
  size_t old_begin, old_end, new_begin, new_end;
};

// Each line keeps its line end.
std::vector<llvm::StringRef> split_lines(llvm::StringRef text);
std::vector<LineChange> diff_lines(llvm::ArrayRef<llvm::StringRef> before,
                                   llvm::ArrayRef<llvm::StringRef> after);

}  // namespace kernport
