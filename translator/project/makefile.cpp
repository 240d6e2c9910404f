#include "project/makefile.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/StringSaver.h>

#include <map>
#include <set>

namespace kernport {
namespace {

using llvm::StringRef;

// Variables can refer to themselves, or double in size at each step.
constexpr size_t deepest_expansion = 32, longest_expansion = 1 << 20, most_expansions = 1 << 20;

constexpr StringRef built_in_rules =
    "%.o: %.c\n\t$(CC) $(CPPFLAGS) $(CFLAGS) -c $<\n"
    "%.o: %.cc\n\t$(CXX) $(CPPFLAGS) $(CXXFLAGS) -c $<\n"
    "%.o: %.cpp\n\t$(CXX) $(CPPFLAGS) $(CXXFLAGS) -c $<\n";

llvm::SmallVector<StringRef> words_of(StringRef text) {
  llvm::SmallVector<StringRef> words;
  llvm::SplitString(text, words);
  return words;
}

std::string joined_lines(StringRef text) {
  return llvm::join(llvm::split(llvm::join(llvm::split(text, "\\\r\n"), " "), "\\\n"), " ");
}

std::pair<StringRef, StringRef> split_outside_references(StringRef text, StringRef characters) {
  const size_t at = find_outside_references(text, characters);
  return {text.take_front(at), at == StringRef::npos ? "" : text.drop_front(at + 1)};
}

// As $(patsubst) does.
std::string substitute(StringRef pattern, StringRef replacement, StringRef text) {
  const auto [prefix, suffix] = pattern.split('%');
  const auto [new_prefix, new_suffix] = replacement.split('%');
  std::vector<std::string> words;
  for (const StringRef word : words_of(text)) {
    StringRef stem = word;
    const bool matches = stem.consume_front(prefix) && stem.consume_back(suffix);
    words.push_back(matches ? (new_prefix + stem + new_suffix).str() : word.str());
  }
  return llvm::join(words, " ");
}

class MakefileReader {
 public:
  explicit MakefileReader(const fs::path& path) : facts_{path.parent_path()}, seen_{path} {
    variables_ = {{"CC", "cc"}, {"CXX", "g++"}, {"CURDIR", facts_.folder}, {"PWD", facts_.folder}};
    read(path);
    read_text(built_in_rules);
  }

  MakefileFacts finish() && {
    for (const Recipe& recipe : recipes_) {
      const auto prerequisites = words_of(recipe.prerequisites);
      variables_["<"] = prerequisites.empty() ? "" : prerequisites.front();
      variables_["^"] = variables_["?"] = variables_["+"] = recipe.prerequisites;
      variables_["@"] = "target";
      variables_["*"] = "%";
      add_commands(StringRef(expand(recipe.text)).ltrim("@-+ \t"));
    }
    return std::move(facts_);
  }

 private:
  struct Recipe {
    std::string prerequisites, text;
  };
  struct Branch {
    bool is_taken, was_taken;
  };

  void read(const fs::path& path) {
    auto text = read_file(path);
    if (!text) return llvm::consumeError(text.takeError());
    variables_["MAKEFILE_LIST"] += " " + path.lexically_relative(facts_.folder).native();
    read_text(*text);
  }

  void read_text(StringRef text) {
    std::vector<Branch> branches;
    std::optional<std::string> prerequisites;  // Of the rule whose recipe may follow.
    bool in_define = false;
    for (const MakeLine& line : make_lines(text)) {
      const bool is_active = llvm::all_of(branches, [](Branch b) { return b.is_taken; });
      if (prerequisites && line.starts_with_tab() && !in_define) {
        if (is_active) recipes_.push_back({*prerequisites, joined_lines(line.text)});
        continue;
      }
      const std::string statement = joined_lines(line.without_comment());
      const auto [keyword, rest] = llvm::getToken(statement, " \t\r(");
      if (in_define || keyword == "define")
        in_define = keyword != "endef";
      else if (!keyword.empty() && !take_conditional(keyword, rest, branches) && is_active)
        prerequisites = take_statement(StringRef(statement).trim());
    }
  }

  bool take_conditional(StringRef keyword, StringRef rest, std::vector<Branch>& branches) {
    if (llvm::is_contained({"ifeq", "ifneq", "ifdef", "ifndef"}, keyword)) {
      const bool holds = test(keyword, rest.trim());
      branches.push_back({holds, holds});
    } else if (keyword == "else" && !branches.empty()) {
      const auto [next, operands] = llvm::getToken(rest, " \t\r(");
      Branch& branch = branches.back();
      branch.is_taken = !branch.was_taken && (next.empty() || test(next, operands.trim()));
      branch.was_taken |= branch.is_taken;
    } else if (keyword == "endif" && !branches.empty()) {
      branches.pop_back();
    } else {
      return false;
    }
    return true;
  }

  bool test(StringRef keyword, StringRef operands) {
    if (keyword.ends_with("def"))
      return value_of(expand(operands)).empty() == (keyword == "ifndef");
    const bool has_parentheses = operands.consume_front("(") && operands.consume_back(")");
    const auto [left, right] = split_outside_references(operands, has_parentheses ? "," : " ");
    const auto plain = [&](StringRef side) { return StringRef(expand(side)).trim(" \t\"'").str(); };
    return (plain(left) == plain(right)) == (keyword == "ifeq");
  }

  // Gives the prerequisites if the statement starts a rule.
  std::optional<std::string> take_statement(StringRef statement) {
    const auto [keyword, rest] = llvm::getToken(statement);
    if (keyword == "export" || keyword == "override") return take_statement(rest.trim());
    if (llvm::is_contained({"include", "-include", "sinclude"}, keyword)) {
      include(expand(rest));
      return std::nullopt;
    }
    const size_t at = find_outside_references(statement, ":=");
    if (at == StringRef::npos) return std::nullopt;
    const StringRef left = statement.take_front(at), right = statement.drop_front(at).ltrim(':');
    if (right.starts_with('=')) {
      assign(left, statement[at] == ':', right.drop_front().trim());
      return std::nullopt;
    }
    const auto [target, is_suffix_rule] = std::pair(left.trim(), left.trim().count('.') == 2);
    if (target.starts_with('.') && is_suffix_rule && right.trim().empty())
      return "%" + target.rsplit('.').first.str();
    // A static pattern rule has its prerequisites after a second colon.
    const auto [first, second] = split_outside_references(right, ":");
    return expand(second.empty() ? first : second);
  }

  void assign(StringRef left, bool expands_now, StringRef right) {
    const std::string value = expands_now ? expand(right) : right.str();
    const std::string name = expand(left.rtrim("+?!").trim());
    if (left.ends_with('+'))
      variables_[name] += " " + value;
    else if (left.ends_with('?'))
      variables_.emplace(name, value);
    else
      variables_[name] = left.ends_with('!') ? "" : value;
  }

  void include(StringRef names) {
    for (const StringRef name : words_of(names)) {
      const fs::path path = real_path(facts_.folder / name.str());
      std::error_code ignored;
      if (!fs::is_regular_file(path, ignored) || !seen_.insert(path).second) continue;
      facts_.included.push_back(path);
      read(path);
    }
  }

  StringRef value_of(const std::string& name) const {
    const auto found = variables_.find(name);
    return found == variables_.end() ? StringRef() : found->second;
  }

  std::string expand(StringRef text, size_t depth = 0) {
    std::string result;
    while (!text.empty() && depth < deepest_expansion && result.size() < longest_expansion) {
      const auto [literal, rest] = text.split('$');
      result += literal;
      if (rest.empty() || ++expansions_ > most_expansions) break;
      if (rest[0] != '(' && rest[0] != '{') {
        result += rest[0] == '$' ? "$" : expand(value_of({rest[0]}), depth + 1);
        text = rest.drop_front();
        continue;
      }
      const auto [reference, after] = split_outside_references(rest.drop_front(), ")}");
      result += expand_reference(reference, depth + 1);
      text = after;
    }
    return result;
  }

  std::string expand_reference(StringRef reference, size_t depth) {
    const auto [function, operands] = split_outside_references(reference, " ");
    if (operands.empty()) {
      const std::string text = expand(reference, depth);
      const auto [name, change] = StringRef(text).split(':');
      const std::string value = expand(value_of(name.str()), depth);
      const auto [from, to] = change.split('=');
      const char* stem = from.contains('%') ? "" : "%";
      return change.empty() ? value : substitute(stem + from.str(), stem + to.str(), value);
    }
    const auto [first, rest] = split_outside_references(operands, ",");
    const auto [second, third] = split_outside_references(rest, ",");
    const std::string value = StringRef(expand(first, depth)).trim().str();
    if (function == "addprefix") return substitute("%", value + "%", expand(rest, depth));
    if (function == "patsubst")
      return substitute(value, StringRef(expand(second, depth)).trim(), expand(third, depth));
    if (function == "dir") return (fs::path("./" + value).remove_filename()).native();
    if (function == "lastword") return value.substr(value.rfind(' ') + 1);
    return llvm::is_contained({"strip", "abspath", "realpath"}, function) ? value : "";
  }

  void add_commands(StringRef line) {
    llvm::BumpPtrAllocator allocator;
    llvm::StringSaver saver(allocator);
    llvm::SmallVector<const char*> words;
    llvm::cl::TokenizeGNUCommandLine(line, saver, words);
    facts_.commands.emplace_back();
    for (StringRef word : words) {
      const bool ends_command = word.consume_back(";") || word.consume_front("&&");
      if (!word.empty()) facts_.commands.back().push_back(word.str());
      if (ends_command) facts_.commands.emplace_back();
    }
  }

  MakefileFacts facts_;
  std::set<fs::path> seen_;
  std::map<std::string, std::string> variables_;
  std::vector<Recipe> recipes_;
  size_t expansions_ = 0;
};

}  // namespace

bool is_default_makefile(const fs::path& path) {
  return llvm::is_contained({"GNUmakefile", "makefile", "Makefile"}, path.filename().native());
}

bool is_makefile(const fs::path& path) {
  const std::string name = StringRef(path.filename().native()).lower();
  if (llvm::is_contained({".am", ".in", ".md", ".txt", ".py", ".sh", ".c", ".cpp", ".cu", ".h"},
                         fs::path(name).extension().native()))
    return false;
  return name.starts_with("makefile") || name.ends_with("makefile") || name.starts_with("make.") ||
         name.ends_with(".mk") || name.ends_with(".mak");
}

StringRef MakeLine::without_comment() const {
  size_t at = text.find('#');
  while (at != StringRef::npos && at > 0 && text[at - 1] == '\\') at = text.find('#', at + 1);
  return text.take_front(at);
}

std::vector<MakeLine> make_lines(StringRef text) {
  std::vector<MakeLine> lines;
  for (size_t begin = 0; begin < text.size();) {
    size_t end = text.find('\n', begin);
    while (end != StringRef::npos && text.slice(begin, end).rtrim('\r').ends_with('\\'))
      end = text.find('\n', end + 1);
    end = std::min(end, text.size());
    lines.push_back({text.slice(begin, end), begin});
    begin = end + 1;
  }
  return lines;
}

size_t find_outside_references(StringRef text, StringRef characters) {
  int depth = 0;
  for (const auto [i, c] : llvm::enumerate(text)) {
    if ((c == '(' || c == '{') && (depth > 0 || (i > 0 && text[i - 1] == '$')))
      ++depth;
    else if (depth == 0 && characters.contains(c))
      return i;
    else if ((c == ')' || c == '}') && depth > 0)
      --depth;
  }
  return StringRef::npos;
}

MakefileFacts read_makefile(const fs::path& path) { return MakefileReader(path).finish(); }

}  // namespace kernport
