#include "output/review/unified_diff.h"

#include <fmt/format.h>
#include <llvm/Support/WithColor.h>

#include "output/review/origins.h"

namespace kernport {
namespace {

using Colour = llvm::raw_ostream::Colors;
constexpr size_t context_lines = 3;

// As git quotes a path that has special bytes.
std::string quoted(const std::string& path) {
  std::string text;
  for (const unsigned char c : path) {
    if (c == '"' || c == '\\') text += '\\';
    text += c < ' ' || c > '~' ? fmt::format("\\{:03o}", c) : std::string(1, static_cast<char>(c));
  }
  return text == path ? path : '"' + text + '"';
}

void print_lines(llvm::ArrayRef<llvm::StringRef> lines, char sign, llvm::raw_ostream& out) {
  for (llvm::StringRef line : lines) {
    const bool has_end = line.consume_back("\n");
    if (sign == ' ')
      out << sign << line;
    else
      llvm::WithColor(out, sign == '+' ? Colour::GREEN : Colour::RED) << sign << line;
    out << (has_end ? "\n" : "\n\\ No newline at end of file\n");
  }
}

void print_hunk(llvm::ArrayRef<LineChange> changes, llvm::ArrayRef<llvm::StringRef> before,
                llvm::ArrayRef<llvm::StringRef> after, llvm::StringRef label,
                llvm::raw_ostream& out) {
  const LineChange &first = changes.front(), &last = changes.back();
  const size_t lead = std::min(context_lines, first.old_begin),
               trail = std::min(context_lines, before.size() - last.old_end);
  const auto range = [&](size_t begin, size_t end) {
    const size_t count = end - begin + lead + trail;
    return fmt::format("{},{}", begin - lead + (count > 0), count);
  };
  llvm::WithColor(out, Colour::CYAN) << "@@ -" << range(first.old_begin, last.old_end) << " +"
                                     << range(first.new_begin, last.new_end) << " @@";
  out << label << '\n';
  size_t done = first.old_begin - lead;
  for (const LineChange& change : changes) {
    print_lines(before.slice(done, change.old_begin - done), ' ', out);
    print_lines(before.slice(change.old_begin, change.old_end - change.old_begin), '-', out);
    print_lines(after.slice(change.new_begin, change.new_end - change.new_begin), '+', out);
    done = change.old_end;
  }
  print_lines(before.slice(done, trail), ' ', out);
}

std::string label_of(const TranslatedFile& file, llvm::ArrayRef<LineChange> changes) {
  std::set<std::string> rules;
  for (const LineChange& change : changes)
    for (const std::string& rule : rules_of(file, change)) rules.insert(quoted(rule));
  return fmt::format(" {}", fmt::join(rules, ", "));
}

std::vector<LineChange> changes_of(const TranslatedFile& file, DiffStyle style) {
  auto before = split_lines(file.before), after = split_lines(file.after);
  if (style.ignores_indentation)
    for (llvm::StringRef& line : llvm::concat<llvm::StringRef>(before, after))
      line = line.ltrim(" \t");
  return diff_lines(before, after);
}

std::string counted(size_t count, llvm::StringRef noun) {
  return fmt::format("{} {}{}", count, noun.str(), count == 1 ? "" : "s");
}

}  // namespace

void print_diff(const TranslatedFile& file, DiffStyle style, llvm::raw_ostream& out) {
  const bool is_renamed = file.old_path != file.new_path, is_changed = file.before != file.after;
  const std::string old_name = quoted("a/" + file.old_path.native()),
                    new_name = quoted("b/" + file.new_path.native());
  std::string header = fmt::format("diff --git {} {}\n", old_name, new_name);
  if (is_renamed)
    header += fmt::format("rename from {}\nrename to {}\n", quoted(file.old_path.native()),
                          quoted(file.new_path.native()));
  // A tab tells where a name with spaces ends.
  const char* end = old_name.find(' ') == std::string::npos ? "\n" : "\t\n";
  if (is_changed) header += fmt::format("--- {}{}+++ {}{}", old_name, end, new_name, end);
  llvm::WithColor(out, Colour::SAVEDCOLOR, true) << header;

  const auto before = split_lines(file.before), after = split_lines(file.after);
  const std::vector<LineChange> all = changes_of(file, style);
  for (llvm::ArrayRef<LineChange> changes = all; !changes.empty();) {
    size_t count = 1;
    while (count < changes.size() &&
           changes[count].old_begin - changes[count - 1].old_end <= 2 * context_lines)
      ++count;
    print_hunk(changes.take_front(count), before, after,
               style.shows_rules ? label_of(file, changes.take_front(count)) : "", out);
    changes = changes.drop_front(count);
  }
}

LineCounts count_changed_lines(const TranslatedFile& file, DiffStyle style) {
  LineCounts counts;
  for (const LineChange& change : changes_of(file, style)) {
    counts.added += change.new_end - change.new_begin;
    counts.removed += change.old_end - change.old_begin;
  }
  return counts;
}

void print_diff_stat(llvm::ArrayRef<TranslatedFile> files, DiffStyle style,
                     llvm::raw_ostream& out) {
  constexpr size_t longest_bar = 40;
  std::vector<std::pair<std::string, LineCounts>> rows;
  LineCounts total;
  size_t name_width = 0, most = 0;
  for (const TranslatedFile& file : files) {
    std::string name = quoted(file.old_path.native());
    if (file.old_path != file.new_path) name += " => " + quoted(file.new_path.native());
    const LineCounts counts = count_changed_lines(file, style);
    name_width = std::max(name_width, name.size());
    most = std::max(most, counts.added + counts.removed);
    total = {total.added + counts.added, total.removed + counts.removed};
    rows.emplace_back(std::move(name), counts);
  }
  const auto bar = [&](size_t lines, char sign) {
    return std::string(most <= longest_bar ? lines : (lines * longest_bar + most - 1) / most, sign);
  };
  for (const auto& [name, counts] : rows) {
    out << fmt::format(" {:{}} | {:{}} ", name, name_width, counts.added + counts.removed,
                       std::to_string(most).size());
    llvm::WithColor(out, Colour::GREEN) << bar(counts.added, '+');
    llvm::WithColor(out, Colour::RED) << bar(counts.removed, '-');
    out << '\n';
  }
  out << fmt::format(" {} changed, {}(+), {}(-)\n", counted(rows.size(), "file"),
                     counted(total.added, "insertion"), counted(total.removed, "deletion"));
}

}  // namespace kernport
