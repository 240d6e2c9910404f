#include "edit/format.h"

#include <clang/Format/Format.h>

#include "edit/line_diff.h"

namespace kernport {

llvm::Expected<std::string> format_changes(const SourceFile& file, std::string text) {
  auto style = clang::format::getStyle("file", file.path(), "none", text, nullptr, true,
                                       [](const llvm::SMDiagnostic&, void*) {});
  if (!style) return style.takeError();
  if (style->DisableFormat) return text;
  style->LineEnding = file.line_end() == "\n" ? clang::format::FormatStyle::LE_LF
                                              : clang::format::FormatStyle::LE_CRLF;
  style->ReflowComments = clang::format::FormatStyle::RCS_Never;
  style->BreakStringLiterals = false;

  const auto lines = split_lines(text);
  std::vector<clang::tooling::Range> ranges;
  for (const LineChange& change : diff_lines(split_lines(file.original()), lines))
    if (change.new_begin < change.new_end)
      ranges.emplace_back(
          lines[change.new_begin].begin() - text.data(),
          lines[change.new_end - 1].rtrim("\r\n").end() - lines[change.new_begin].begin());
  return clang::tooling::applyAllReplacements(
      text, clang::format::reformat(*style, text, ranges, file.path()));
}

}  // namespace kernport
