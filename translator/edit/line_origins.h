// Follows a text as it is composed, and notes the source line of each of its lines.
#pragma once

#include <vector>

#include "project/source.h"

namespace kernport {

// Each call is given all the text so far. It may have lost blanks at its end since the last call.
class LineOrigins {
 public:
  // What is written next is a copy of this part of one line.
  void note_copy(llvm::StringRef text, Span copy);
  // What is written next is an edit's own, in the place of source that starts with `replaced`.
  void note_replacement(llvm::StringRef text, Span replaced);

  // Counted from 1. A line that stands for nothing in the source has that of the line before.
  std::vector<unsigned> finish(llvm::StringRef text) &&;

 private:
  struct Line {
    unsigned copied = 0, replaced = 0;  // 0 if it has no such text.
  };

  Line& last_line(llvm::StringRef text);

  std::vector<Line> lines_{1};
  size_t last_line_start_ = 0;
};

}  // namespace kernport
