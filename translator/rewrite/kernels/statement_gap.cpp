#include "rewrite/kernels/statement_gap.h"

namespace kernport {

Span with_gap_below(Span statement) {
  const SourceFile& file = *statement.file;
  Span lines = file.with_blank_line(statement);
  if (lines == statement) {
    const llvm::StringRef rest = llvm::StringRef(file.text()).drop_front(statement.end);
    statement.end += rest.size() - rest.ltrim(" \t").size();
    return statement;
  }
  const Span above{&file, file.line_start(lines.begin - 1), lines.begin};
  const Span below{&file, lines.end, file.next_line_start(lines.end)};
  const llvm::StringRef before = above.text().trim();
  if (below.text().trim().empty() && (before.empty() || before.ends_with("{")))
    lines.end = below.end;
  return lines;
}

}  // namespace kernport
