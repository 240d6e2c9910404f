// The statements of a block of generated code.
#pragma once

#include <utility>

#include "rules/text.h"

namespace kernport {

// Lines, each of which starts with a break.
class Lines {
 public:
  void add(const Text& line) {
    if (line.empty()) return;
    if (std::exchange(wants_gap_, false) && !text_.empty()) text_ += line_break();
    text_ += line_break() + line;
  }
  void leave_gap() { wants_gap_ = true; }
  bool empty() const { return text_.empty(); }

  // In braces. The source has this level of indentation already, unless the braces are a lambda's.
  Text braced(bool is_new_level = false) const {
    Text inner = text_;
    for (Piece& piece : inner.pieces)
      piece.depth += piece.kind == Piece::Kind::line_break ||
                     (is_new_level && piece.kind == Piece::Kind::copy);
    return "{" + inner + line_break() + "}";
  }

 private:
  static Text line_break() { return expand("\n", {}); }

  Text text_;
  bool wants_gap_ = false;
};

}  // namespace kernport
