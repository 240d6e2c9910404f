#include "output/build_files/port_setup.h"

#include <llvm/ADT/StringExtras.h>

#include "project/torch.h"

namespace kernport {
namespace {

using llvm::StringRef;

// In ASCII, whatever encoding the file declares. Python reads a path's bytes in the same way.
std::string python_path(StringRef path) {
  const auto is_plain = [](char c) { return llvm::isPrint(c) && c != '"' && c != '\\'; };
  if (llvm::all_of(path, is_plain)) return '"' + path.str() + '"';
  std::string bytes;
  for (const char c : path)
    bytes += is_plain(c) ? std::string(1, c) : fmt::format("\\x{:02x}", static_cast<uint8_t>(c));
  return "os.fsdecode(b\"" + bytes + "\")";
}

// The length of the string literal that starts the text, or 0.
size_t python_string_length(StringRef text) {
  const size_t prefix = text.size() - text.ltrim("rRuU").size();
  for (const StringRef quote : {"\"\"\"", "'''", "\"", "'"}) {
    if (!text.substr(prefix).starts_with(quote)) continue;
    size_t at = prefix + quote.size();
    while (at < text.size() && !text.substr(at).starts_with(quote)) at += text[at] == '\\' ? 2 : 1;
    return at + quote.size();
  }
  return 0;
}

// Comments, the docstring and imports from __future__ must stay first.
size_t first_statement(StringRef text) {
  StringRef rest = text;
  rest.consume_front("\xEF\xBB\xBF");
  while (!(rest = rest.ltrim()).empty()) {
    const StringRef line = rest.split('\n').first;
    if (const size_t length = python_string_length(rest))
      rest = rest.substr(length);
    else if (!line.starts_with("#") && !line.starts_with("from __future__"))
      break;
    else if (line.split('#').first.contains('('))
      rest = rest.split(')').second;
    else
      rest = rest.substr(line.size());
  }
  return text.size() - rest.size();
}

}  // namespace

std::string port_setup(StringRef text, const BuildFileContext& context) {
  if (text.contains(context.templates.spell("mark"))) return text.str();
  std::vector<std::string> libraries;
  for (const OptionalLibrary& library : context.optional_libraries)
    if (library.is_used && !library.replaces.empty())
      libraries.push_back('"' + library.replaces.front() + '"');
  const std::string lines = context.templates.spell(
      "load", {{"folder", python_path(context.runtime + '/' + python_folder)},
               {"libraries", llvm::join(libraries, ", ")}});
  const size_t place = first_statement(text);
  TextChanges changes(text);
  for (const StringRef line : llvm::split(lines, '\n')) changes.add_line_before(place, line.str());
  return changes.apply();
}

}  // namespace kernport
