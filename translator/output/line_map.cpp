#include "output/line_map.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include "edit/line_diff.h"

namespace kernport {
namespace {

// Formatting moves these characters, and changes only the others.
size_t ink_in(llvm::StringRef line) {
  return llvm::count_if(line, [](char c) { return !llvm::isSpace(c) && c != '\\'; });
}

// The runtime works this out too, with no library.
uint64_t fnv1a(llvm::StringRef text) {
  uint64_t hash = 0xcbf29ce484222325;
  for (const unsigned char byte : text.bytes()) hash = (hash ^ byte) * 0x100000001b3;
  return hash;
}

}  // namespace

std::vector<unsigned> follow_formatting(std::vector<unsigned> lines, llvm::StringRef composed,
                                        llvm::StringRef formatted) {
  if (lines.empty() || composed == formatted) return lines;
  const auto before = split_lines(composed), after = split_lines(formatted);
  lines.resize(before.size() + 1, lines.back());
  std::vector<unsigned> result;
  size_t old_line = 0;
  for (const LineChange& change : diff_lines(before, after)) {
    while (result.size() < change.new_begin) result.push_back(lines[old_line++]);
    size_t old_ink = 0, new_ink = 0;
    for (size_t line = change.new_begin; line < change.new_end; ++line) {
      while (old_line + 1 < change.old_end && old_ink + ink_in(before[old_line]) <= new_ink)
        old_ink += ink_in(before[old_line++]);
      result.push_back(lines[old_line]);
      new_ink += ink_in(after[line]);
    }
    old_line = change.old_end;
  }
  while (result.size() < after.size()) result.push_back(lines[old_line++]);
  return result;
}

unsigned original_line(const TranslatedFile& file, unsigned line) {
  return line - 1 < file.original_lines.size() ? file.original_lines[line - 1] : line;
}

std::string line_map_text(llvm::ArrayRef<TranslatedFile> files) {
  std::string text = "kernport line map 1\n";
  for (const TranslatedFile& file : files) {
    if (llvm::StringRef(file.new_path.native() + file.old_path.native()).contains('\n')) continue;
    std::vector<std::string> runs;
    unsigned expected = 1;
    for (const auto [index, line] : llvm::enumerate(file.original_lines)) {
      if (line != expected) runs.push_back(fmt::format("{}:{}", index + 1, line));
      expected = line + 1;
    }
    text += fmt::format("{}\n{}\n{:016x}\n{}\n", file.new_path.native(), file.old_path.native(),
                        fnv1a(file.after), llvm::join(runs, " "));
  }
  return text;
}

}  // namespace kernport
