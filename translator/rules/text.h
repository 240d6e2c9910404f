// Replacement text: literal words, and spans of the source that are copied with their own edits.
#pragma once

#include <llvm/Support/Error.h>

#include <map>
#include <string>
#include <vector>

#include "project/source.h"

namespace kernport {

// A function that differs between host and device is copied once for each. In block form, text is
// copied either into the block's own code or into a region.
enum class Side { both, host, device, block, region };

struct Piece {
  enum class Kind {
    literal,
    copy,
    line_break,
    soft_break,     // A space, or a new line where the line would be long.
    acc_parameter,  // Declares `acc`. Its text names the template for when nothing uses it.
    name,  // One of ours, such as `acc`, which is chosen when all the user's names are known.
  };
  Kind kind;
  std::string text;
  Span span;
  Side side = Side::both;
  int depth = 0;  // The levels of indentation added to the lines that start in this piece.

  auto operator<=>(const Piece&) const = default;
};

struct Text {
  std::vector<Piece> pieces;

  Text() = default;
  Text(std::string literal);
  Text(const char* literal) : Text(std::string(literal)) {}
  Text(Span copied, Side side = Side::both);

  bool empty() const { return pieces.empty(); }
  bool uses_name(llvm::StringRef name) const;
  Text& operator+=(const Text& more);
  friend Text operator+(Text text, const Text& more) { return text += more; }
  auto operator<=>(const Text&) const = default;
};

Text join(llvm::ArrayRef<Text> items, const Text& separator);

// What must follow a new first item of the list that `open` opens: a comma if there are more items,
// and a space unless they start on the next line.
Text list_separator(Span open, bool has_items);

// The parameter that brings `acc` to the text that follows, up to the next such parameter.
Text acc_parameter(bool may_be_left_out);

using Bindings = std::map<std::string, Text, std::less<>>;

// The names in the template's ${...} holes, or an error if one is not closed.
llvm::Expected<std::vector<std::string>> holes_of(llvm::StringRef pattern);

// Fills the holes; one without a binding is one of our names. Each tab that starts a line of the
// template is a level of indentation, which also applies to what fills that line's holes.
Text expand(llvm::StringRef pattern, const Bindings& bindings);

}  // namespace kernport
