#include "edit/line_origins.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace kernport {

LineOrigins::Line& LineOrigins::last_line(llvm::StringRef text) {
  for (size_t end = 0; (end = text.find('\n', last_line_start_)) != llvm::StringRef::npos;) {
    lines_.emplace_back();
    last_line_start_ = end + 1;
  }
  return lines_.back();
}

void LineOrigins::note_copy(llvm::StringRef text, Span copy) {
  Line& line = last_line(text);
  // Before a statement, an edit may copy the types and names of the variables that it uses.
  const bool has_word = llvm::any_of(copy.text(), llvm::isAlnum);
  if (has_word || (line.copied == 0 && !copy.text().trim(" \t").empty()))
    line.copied = copy.file->line(copy.begin);
}

// An edit's text stands for the next thing that does something, not for the end of the last.
void LineOrigins::note_replacement(llvm::StringRef text, Span replaced) {
  Line& line = last_line(text);
  if (line.replaced != 0) return;
  line.replaced = replaced.file->line(replaced.begin);
  for (const Token& token : replaced.file->tokens_in(replaced)) {
    if (token.name.empty()) continue;
    line.replaced = replaced.file->line(token.span.begin);
    break;
  }
}

std::vector<unsigned> LineOrigins::finish(llvm::StringRef text) && {
  last_line(text);
  std::vector<unsigned> origins;
  for (const Line& line : lines_) {
    const unsigned before = origins.empty() ? 1 : origins.back();
    origins.push_back(line.copied ? line.copied : line.replaced ? line.replaced : before);
  }
  return origins;
}

}  // namespace kernport
