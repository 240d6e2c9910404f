#include "rules/text.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace kernport {

Text::Text(std::string literal) {
  if (!literal.empty()) pieces.push_back({Piece::Kind::literal, std::move(literal)});
}

Text::Text(Span copied, Side side) {
  if (copied && !copied.empty()) pieces.push_back({Piece::Kind::copy, {}, copied, side});
}

bool Text::uses_name(llvm::StringRef name) const {
  return llvm::any_of(pieces, [&](const Piece& piece) {
    return piece.kind == Piece::Kind::name && piece.text == name;
  });
}

Text& Text::operator+=(const Text& more) {
  for (const Piece& piece : more.pieces) {
    if (piece.kind == Piece::Kind::literal && !empty() && pieces.back().kind == piece.kind)
      pieces.back().text += piece.text;
    else
      pieces.push_back(piece);
  }
  return *this;
}

Text join(llvm::ArrayRef<Text> items, const Text& separator) {
  Text text;
  for (const Text& item : items) text += &item == items.begin() ? item : separator + item;
  return text;
}

Text list_separator(Span open, bool has_items) {
  if (!has_items) return {};
  return llvm::isSpace(open.file->text()[open.end]) ? "," : ", ";
}

Text acc_parameter(bool may_be_left_out) {
  Text text;
  text.pieces.push_back({Piece::Kind::acc_parameter, may_be_left_out ? "left-out" : "unnamed"});
  return text;
}

llvm::Expected<std::vector<std::string>> holes_of(llvm::StringRef pattern) {
  std::vector<std::string> holes;
  for (size_t open; (open = pattern.find("${")) != llvm::StringRef::npos;) {
    const size_t close = pattern.find('}', open);
    if (close == llvm::StringRef::npos) return llvm::createStringError("a '${' is not closed");
    holes.push_back(pattern.slice(open + 2, close).str());
    pattern = pattern.drop_front(close + 1);
  }
  return holes;
}

Text expand(llvm::StringRef pattern, const Bindings& bindings) {
  Text text;
  int depth = 0;
  while (!pattern.empty()) {
    if (pattern.consume_front("\n")) {
      for (depth = 0; pattern.consume_front("\t");) ++depth;
      text.pieces.push_back({Piece::Kind::line_break, {}, {}, Side::both, depth});
    } else if (pattern.consume_front("${wrap}")) {
      text.pieces.push_back({Piece::Kind::soft_break});
    } else if (pattern.consume_front("${")) {
      const auto [name, rest] = pattern.split('}');
      pattern = rest;
      const auto bound = bindings.find(name);
      if (bound == bindings.end()) {
        text.pieces.push_back({Piece::Kind::name, name.str()});
        continue;
      }
      Text value = bound->second;
      for (Piece& piece : value.pieces)
        if (piece.kind == Piece::Kind::copy || piece.kind == Piece::Kind::line_break)
          piece.depth += depth;
      text += value;
    } else {
      const size_t length = std::min(pattern.find('\n'), pattern.find("${"));
      text += pattern.take_front(length).str();
      pattern = pattern.substr(length);
    }
  }
  return text;
}

}  // namespace kernport
