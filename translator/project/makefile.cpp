#include "project/makefile.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <map>
#include <set>

#include "project/make_variables.h"

namespace kernport {
namespace {

using llvm::StringRef;

constexpr StringRef built_in_rules =
    "%.o: %.c\n\t$(CC) $(CPPFLAGS) $(CFLAGS) -c $<\n"
    "%.o: %.cc\n\t$(CXX) $(CPPFLAGS) $(CXXFLAGS) -c $<\n"
    "%.o: %.cpp\n\t$(CXX) $(CPPFLAGS) $(CXXFLAGS) -c $<\n";

std::string joined_lines(StringRef text) {
  return llvm::join(llvm::split(llvm::join(llvm::split(text, "\\\r\n"), " "), "\\\n"), " ");
}

std::pair<StringRef, StringRef> split_outside_references(StringRef text, StringRef characters) {
  const size_t at = find_outside_references(text, characters);
  return {text.take_front(at), at == StringRef::npos ? "" : text.drop_front(at + 1)};
}

bool is_assignment(StringRef statement) {
  const size_t at = find_outside_references(statement, ":=");
  return at != StringRef::npos && statement.drop_front(at).ltrim(':').starts_with('=');
}

// Whether the assignment may give options to a compiler, or list what is built.
bool may_change_build(StringRef statement) {
  const StringRef value = statement.split('=').second;
  return llvm::any_of(std::array{"-D", "-U", "-I"},
                      [&](const char* one) { return value.contains(one); }) ||
         (!value.contains(" -") && !value.contains('/') && statement.contains("+="));
}

class MakefileReader {
 public:
  explicit MakefileReader(const fs::path& path)
      : facts_{path.parent_path()}, seen_{path}, variables_(facts_.folder) {
    read(path);
    read_text(built_in_rules);
  }

  MakefileFacts finish() && {
    find_parents();
    for (const Rule& rule : rules_) {
      if (rule.recipe.empty()) continue;
      const std::string target =
          make_words(rule.targets).empty() ? "" : make_words(rule.targets).front().str();
      // A file that has variables of its own gets a command of its own.
      for (const std::string& file :
           StringRef(target).contains('%') ? files_with_variables(target) : std::set<std::string>())
        add_recipe(rule, file,
                   llvm::join(llvm::split(rule.prerequisites, '%'), *match_pattern(target, file)));
      add_recipe(rule, target, rule.prerequisites);
    }
    return std::move(facts_);
  }

 private:
  struct Rule {
    std::string targets, prerequisites;
    std::vector<std::string> recipe;
  };
  struct Branch {
    bool is_taken, was_taken, is_unsure;
  };

  std::string known(StringRef text) { return without_unknown(variables_.expand(text)); }

  void read(const fs::path& path) {
    auto text = read_file(path);
    if (!text) return llvm::consumeError(text.takeError());
    variables_.set("MAKEFILE_LIST", variables_.text_of("MAKEFILE_LIST").str() + " " +
                                        path.lexically_relative(facts_.folder).native());
    read_text(*text);
  }

  void read_text(StringRef text) {
    std::vector<Branch> branches;
    std::optional<size_t> rule;          // The one whose recipe may follow.
    std::optional<std::string> defined;  // The name after an open `define`.
    std::string definition;
    for (const MakeLine& line : make_lines(text)) {
      const bool is_active = llvm::all_of(branches, [](Branch b) { return b.is_taken; });
      if (rule && line.starts_with_tab() && !defined) {
        if (is_active) rules_[*rule].recipe.push_back(joined_lines(line.text));
        continue;
      }
      const std::string statement = joined_lines(line.without_comment());
      const auto [keyword, rest] = llvm::getToken(statement, " \t\r(");
      if (defined && keyword == "endef") {
        if (is_active) variables_.set_unexpanded(*defined, StringRef(definition).trim().str());
        defined.reset();
      } else if (defined) {
        definition += statement + '\n';
      } else if (keyword == "define") {
        defined = known(rest.trim(" \t\r:="));
        definition.clear();
      } else if (!keyword.empty() && !take_conditional(keyword, rest, branches)) {
        if (is_active) rule = take_statement(StringRef(statement).trim());
        if (llvm::all_of(branches, [](Branch b) { return b.is_taken || b.is_unsure; }) &&
            llvm::any_of(branches, [](Branch b) { return b.is_unsure; }) &&
            is_assignment(statement) && may_change_build(statement))
          variables_.mark_unknown(known(split_outside_references(statement, ":=+?").first.trim()));
      }
    }
  }

  bool take_conditional(StringRef keyword, StringRef rest, std::vector<Branch>& branches) {
    if (llvm::is_contained({"ifeq", "ifneq", "ifdef", "ifndef"}, keyword)) {
      Branch& branch = branches.emplace_back();
      branch.is_taken = branch.was_taken = test(keyword, rest.trim(), branch.is_unsure);
    } else if (keyword == "else" && !branches.empty()) {
      const auto [next, operands] = llvm::getToken(rest, " \t\r(");
      Branch& branch = branches.back();
      branch.is_taken =
          !branch.was_taken && (next.empty() || test(next, operands.trim(), branch.is_unsure));
      branch.was_taken |= branch.is_taken;
    } else if (keyword == "endif" && !branches.empty()) {
      branches.pop_back();
    } else {
      return false;
    }
    return true;
  }

  bool test(StringRef keyword, StringRef operands, bool& is_unsure) {
    const auto plain = [&](StringRef value) {
      is_unsure |= value.contains(unknown_text);
      return StringRef(without_unknown(value)).trim(" \t\"'").str();
    };
    if (keyword.ends_with("def"))
      return plain(variables_.text_of(known(operands))).empty() == (keyword == "ifndef");
    const bool has_parentheses = operands.consume_front("(") && operands.consume_back(")");
    const auto [left, right] = split_outside_references(operands, has_parentheses ? "," : " ");
    return (plain(variables_.expand(left)) == plain(variables_.expand(right))) ==
           (keyword == "ifeq");
  }

  static StringRef without_modifiers(StringRef statement) {
    const auto [keyword, rest] = llvm::getToken(statement);
    return keyword == "export" || keyword == "override" || keyword == "private"
               ? without_modifiers(rest)
               : statement.trim();
  }

  // Gives the number of the rule that the statement starts, if it does.
  std::optional<size_t> take_statement(StringRef statement) {
    statement = without_modifiers(statement);
    const auto [keyword, rest] = llvm::getToken(statement);
    if (llvm::is_contained({"include", "-include", "sinclude"}, keyword)) {
      include(known(rest));
      return std::nullopt;
    }
    if (is_assignment(statement)) {
      variables_.assign(statement);
      return std::nullopt;
    }
    const size_t at = find_outside_references(statement, ":");
    if (at == StringRef::npos) return std::nullopt;
    const std::string targets = StringRef(known(statement.take_front(at))).trim().str();
    const StringRef right = statement.drop_front(at).ltrim(':');
    const auto [listed, command] = split_outside_references(right, ";");
    if (is_assignment(listed)) {
      for (const StringRef target : make_words(targets))
        own_variables_.emplace(target, without_modifiers(right));
      return std::nullopt;
    }
    facts_.has_unknown_files |= StringRef(variables_.expand(listed)).contains(unknown_text);
    // A static pattern rule has its prerequisites after a second colon.
    const auto [first, second] = split_outside_references(listed, ":");
    if (const auto [from, to] = StringRef(targets).rsplit('.');
        targets.starts_with('.') && from.count('.') == 1 && listed.trim().empty())
      rules_.push_back({"%." + to.str(), "%" + from.str()});
    else
      rules_.push_back(second.empty() ? Rule{targets, known(first)}
                                      : Rule{known(first), known(second)});
    if (!command.trim().empty()) rules_.back().recipe.push_back(command.str());
    return rules_.size() - 1;
  }

  void include(StringRef names) {
    for (const StringRef name : make_words(names)) {
      const fs::path path = real_path(facts_.folder / name.str());
      std::error_code ignored;
      if (!fs::is_regular_file(path, ignored) || !seen_.insert(path).second) continue;
      facts_.included.push_back(path);
      read(path);
    }
  }

  // A target has the variables of the one for whose sake the default goal first makes it.
  void find_parents() {
    std::map<StringRef, llvm::SmallVector<StringRef>> needs;
    std::string goal = StringRef(known("$(.DEFAULT_GOAL)")).trim().str();
    for (const Rule& rule : rules_)
      for (const StringRef target : make_words(rule.targets)) {
        llvm::append_range(needs[target], make_words(rule.prerequisites));
        facts_.named.emplace(target);
        if (goal.empty() && !target.contains('%') &&
            (!target.starts_with('.') || target.contains('/')))
          goal = target;
      }
    for (std::vector<std::pair<StringRef, StringRef>> pending = {{goal, ""}}; !pending.empty();) {
      const auto [target, parent] = pending.back();
      pending.pop_back();
      if (parents_.emplace(target, parent).second && needs.contains(target))
        for (const StringRef child : llvm::reverse(needs.at(target)))
          pending.emplace_back(child, target);
    }
    for (const Rule& rule : rules_)
      for (const StringRef file : make_words(rule.prerequisites)) facts_.named.emplace(file);
    for (const std::string& target : llvm::make_first_range(parents_)) facts_.needed.insert(target);
  }

  // The assignments that hold in its recipe, the outermost first.
  std::vector<StringRef> assignments_for(std::string target) const {
    std::vector<StringRef> found;
    constexpr int most_ancestors = 64;
    for (int count = 0; count < most_ancestors && !target.empty(); ++count) {
      for (const auto& [pattern, statement] : llvm::reverse(own_variables_))
        if (match_pattern(pattern, target)) found.emplace_back(statement);
      target = parents_.contains(target) ? parents_.at(target) : "";
    }
    std::ranges::reverse(found);
    return found;
  }

  std::set<std::string> files_with_variables(StringRef pattern) const {
    std::set<std::string> files;
    const auto add = [&](const std::string& file) {
      if (!StringRef(file).contains('%') && match_pattern(pattern, file) &&
          !assignments_for(file).empty())
        files.insert(file);
    };
    llvm::for_each(llvm::make_first_range(parents_), add);
    llvm::for_each(llvm::make_first_range(own_variables_), add);
    return files;
  }

  void add_recipe(const Rule& rule, const std::string& target, const std::string& prerequisites) {
    const auto add = [&] {
      const auto words = make_words(prerequisites);
      variables_.set("<", words.empty() ? "" : words.front().str());
      for (const char* name : {"^", "?", "+"}) variables_.set(name, prerequisites);
      variables_.set("@", "target");
      variables_.set("*", "%");
      for (const std::string& text : rule.recipe) {
        const std::string lines = variables_.expand(text);
        for (const StringRef line : llvm::split(lines, '\n')) add_commands(line.ltrim("@-+ \t"));
      }
    };
    const std::vector<StringRef> assignments = assignments_for(target);
    if (assignments.empty()) return add();
    variables_.in_scope([&] {
      for (const StringRef statement : assignments) variables_.assign(statement);
      add();
    });
  }

  void add_commands(StringRef line) {
    for (BuildCommand& command : split_commands(line, facts_.folder)) {
      Command& words = command.words;
      // As in $(shell which nvcc).
      if (without_unknown(words.front()).empty())
        words.front() = line.contains(".cu") ? "nvcc" : "cc";
      // Where the compiler and the libraries are makes no difference to a source's meaning.
      command.is_unsure = llvm::any_of(llvm::drop_begin(words), [](StringRef word) {
        return (word.contains(unknown_text) || word.contains('`') || word.contains("$(")) &&
               !word.starts_with("-L") && !word.starts_with("-l");
      });
      for (std::string& word : words) {
        // Such an option would take the next word for its value.
        const bool lacks_value = word.size() == 3 && word[0] == '-' && word[2] == unknown_text &&
                                 StringRef("DILUl").contains(word[1]);
        word = lacks_value ? "" : without_unknown(word);
      }
      std::erase(words, "");
      facts_.commands.push_back(std::move(command));
    }
  }

  MakefileFacts facts_;
  std::set<fs::path> seen_;
  MakeVariables variables_;
  std::vector<Rule> rules_;
  std::multimap<std::string, std::string> own_variables_;  // By target or pattern.
  std::map<std::string, std::string> parents_;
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

bool MakefileFacts::is_ported() const {
  return llvm::any_of(included, [](const fs::path& path) { return path.filename() == "kp.mk"; });
}

MakefileFacts read_makefile(const fs::path& path) { return MakefileReader(path).finish(); }

}  // namespace kernport
