#include "project/diagnostic.h"

#include <llvm/Support/WithColor.h>

#include "project/paths.h"

namespace kernport {

char Failure::ID;

llvm::StringRef to_string(Severity severity) {
  switch (severity) {
    case Severity::note: return "note";
    case Severity::warning: return "warning";
    case Severity::error: break;
  }
  return "error";
}

Diagnostic diagnose(Span where, Severity severity, std::string id, std::string message) {
  Diagnostic diagnostic{{}, 0, 0, severity, std::move(id), std::move(message), {}};
  if (const SourceFile* file = where.file) {
    diagnostic.file = file->path();
    diagnostic.line = file->line(where.begin);
    diagnostic.column = file->column(where.begin);
    const Span line{file, file->line_start(where.begin), file->next_line_start(where.begin)};
    diagnostic.source_line = line.text().rtrim("\r\n");
  }
  return diagnostic;
}

void print(const Diagnostic& diagnostic, llvm::raw_ostream& out) {
  constexpr size_t longest_quoted_line = 400;
  const std::string place = diagnostic.file.empty()
                                ? "kernport"
                                : fmt::format("{}:{}:{}", display_path(diagnostic.file),
                                              diagnostic.line, diagnostic.column);
  switch (diagnostic.severity) {
    case Severity::note: llvm::WithColor::note(out, place); break;
    case Severity::warning: llvm::WithColor::warning(out, place); break;
    case Severity::error: llvm::WithColor::error(out, place); break;
  }
  out << diagnostic.message << " [" << diagnostic.id << "]\n";
  const llvm::StringRef line = diagnostic.source_line;
  if (line.empty() || line.size() > longest_quoted_line) return;
  out << fmt::format("{:5} | {}\n      | ", diagnostic.line, line);
  for (const char c : line.take_front(diagnostic.column - 1)) out << (c == '\t' ? '\t' : ' ');
  llvm::WithColor(out, llvm::raw_ostream::GREEN, true) << '^';
  out << '\n';
}

}  // namespace kernport
