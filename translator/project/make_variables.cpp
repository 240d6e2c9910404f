#include "project/make_variables.h"

#include <glob.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include "project/makefile.h"

namespace kernport {
namespace {

using llvm::StringRef;

// Variables can refer to themselves, or double in size at each step.
constexpr size_t deepest_expansion = 32, longest_expansion = 1 << 20, most_expansions = 1 << 20;

// The last takes all that is left. A comma within parentheses parts nothing.
std::vector<StringRef> split_operands(StringRef text, size_t most) {
  std::vector<StringRef> operands;
  for (size_t at;
       operands.size() + 1 < most && (at = find_outside_references(text, ",")) != StringRef::npos;
       text = text.drop_front(at + 1))
    operands.push_back(text.take_front(at));
  operands.push_back(text);
  return operands;
}

// Empty results are left out.
std::string map_words(StringRef text, llvm::function_ref<std::string(StringRef)> change) {
  std::string result;
  for (const StringRef word : make_words(text))
    if (const std::string changed = result.size() < longest_expansion ? change(word) : "";
        !changed.empty())
      result += (result.empty() ? "" : " ") + changed;
  return result;
}

std::string matching_files(const fs::path& folder, StringRef pattern) {
  std::string start;
  for (const char letter : pattern.starts_with('/') ? "" : folder.native() + '/')
    start += StringRef("*?[\\").contains(letter) ? std::string{'\\', letter} : std::string{letter};
  glob_t found = {};
  glob((start + pattern.str()).c_str(), 0, nullptr, &found);
  std::vector<std::string> names;
  for (const StringRef name : llvm::ArrayRef(found.gl_pathv, found.gl_pathc))
    names.push_back(name.drop_front(start.empty() ? 0 : folder.native().size() + 1).str());
  globfree(&found);
  return llvm::join(names, " ");
}

std::optional<std::string> call_on_names(StringRef function, StringRef names,
                                         const fs::path& folder) {
  const auto name_start = [](StringRef word) { return word.rfind('/') + 1; };
  const auto suffix_start = [](StringRef word) {
    const size_t at = word.find_last_of("./");
    return at != StringRef::npos && word[at] == '.' ? at : word.size();
  };
  const std::map<StringRef, std::function<std::string(StringRef)>> functions = {
      {"strip", [](StringRef word) { return word.str(); }},
      {"dir",
       [&](StringRef word) {
         return word.contains('/') ? word.take_front(name_start(word)).str() : "./";
       }},
      {"notdir", [&](StringRef word) { return word.drop_front(name_start(word)).str(); }},
      {"suffix", [&](StringRef word) { return word.drop_front(suffix_start(word)).str(); }},
      {"basename", [&](StringRef word) { return word.take_front(suffix_start(word)).str(); }},
      {"wildcard", [&](StringRef word) { return matching_files(folder, word); }},
      // The folder's own path may have spaces, and the result is read from there anyway.
      {"abspath", [](StringRef word) { return word.str(); }},
      {"realpath", [&](StringRef word) {
         std::error_code ignored;
         return fs::exists(folder / word.str(), ignored) ? word.str() : "";
       }}};
  const auto found = functions.find(function);
  return found == functions.end() ? std::nullopt : std::optional(map_words(names, found->second));
}

// The number of its operands, for a function that takes them expanded.
size_t operand_count(StringRef function) {
  if (llvm::is_contained({"subst", "patsubst", "wordlist"}, function)) return 3;
  return llvm::is_contained(
             {"findstring", "filter", "filter-out", "word", "addprefix", "addsuffix"}, function)
             ? 2
             : 1;
}

std::optional<std::string> call_on_text(StringRef function,
                                        const std::vector<std::string>& operands,
                                        const fs::path& folder) {
  const StringRef first = operands.front(), last = operands.back();
  llvm::SmallVector<StringRef> words = make_words(last);
  const auto number = [](StringRef text) {
    size_t value = 0;
    return text.trim().getAsInteger(10, value) ? 0 : value;
  };
  const auto between = [&](size_t from, size_t to) {
    return from == 0 || from > std::min(to, words.size())
               ? ""
               : llvm::join(llvm::ArrayRef(words).take_front(to).drop_front(from - 1), " ");
  };
  if (function == "subst") {
    if (first.empty()) return last.str() + operands[1];
    if (last.count(first) * operands[1].size() > longest_expansion) return std::nullopt;
    return llvm::join(llvm::split(last, first), operands[1]);
  }
  if (function == "patsubst")
    return substitute_pattern(first.trim(), StringRef(operands[1]).trim(), last);
  if (function == "findstring") return last.contains(first) ? first.str() : "";
  if (function == "filter" || function == "filter-out")
    return map_words(last, [&, patterns = make_words(first)](StringRef word) {
      const bool matches = llvm::any_of(
          patterns, [&](StringRef one) { return match_pattern(one, word).has_value(); });
      return matches == (function == "filter") ? word.str() : "";
    });
  if (function == "addprefix")
    return map_words(last, [&](StringRef word) { return (first + word).str(); });
  if (function == "addsuffix")
    return map_words(last, [&](StringRef word) { return (word + first).str(); });
  if (function == "word") return between(number(first), number(first));
  if (function == "wordlist") return between(number(first), number(operands[1]));
  if (function == "firstword") return between(1, 1);
  if (function == "lastword") return between(words.size(), words.size());
  if (function == "words") return std::to_string(words.size());
  if (function != "sort") return call_on_names(function, last, folder);
  llvm::sort(words);
  return llvm::join(words.begin(), llvm::unique(words), " ");
}

std::string unknown_if(bool condition) { return std::string(condition, unknown_text); }

}  // namespace

std::string without_unknown(StringRef text) {
  return llvm::join(llvm::split(text, unknown_text), "");
}

llvm::SmallVector<StringRef> make_words(StringRef text) {
  llvm::SmallVector<StringRef> words;
  llvm::SplitString(text, words);
  return words;
}

std::optional<StringRef> match_pattern(StringRef pattern, StringRef word) {
  if (!pattern.contains('%')) return word == pattern ? std::optional(StringRef()) : std::nullopt;
  const auto [prefix, suffix] = pattern.split('%');
  return word.consume_front(prefix) && word.consume_back(suffix) ? std::optional(word)
                                                                 : std::nullopt;
}

std::string substitute_pattern(StringRef pattern, StringRef replacement, StringRef text) {
  const auto [prefix, suffix] = replacement.split('%');
  return map_words(text, [&](StringRef word) {
    const std::optional<StringRef> stem = match_pattern(pattern, word);
    return !stem                       ? word.str()
           : replacement.contains('%') ? (prefix + *stem + suffix).str()
                                       : replacement.str();
  });
}

MakeVariables::MakeVariables(fs::path folder) : folder_(std::move(folder)) {
  set("CC", "cc");
  set("CXX", "g++");
  set("CURDIR", folder_);
  set("PWD", folder_);
}

void MakeVariables::assign(StringRef statement) {
  const size_t at = find_outside_references(statement, "=");
  const StringRef left = statement.take_front(at), right = statement.substr(at + 1).trim();
  const std::string name = without_unknown(expand(left.rtrim(":+?!").trim()));
  const auto known = values_.find(name);
  if (left.ends_with('!')) {
    set(name, unknown_if(true));
  } else if (left.ends_with(':')) {
    set(name, expand(right));
  } else if (left.ends_with('+') && known != values_.end()) {
    if (known->second.text.size() < longest_expansion) {
      const std::string more = known->second.is_expanded ? expand(right) : right.str();
      values_[name].text += ' ' + more;
    }
  } else if (!left.ends_with('?') || known == values_.end()) {
    set_unexpanded(name, right.str());
  }
}

StringRef MakeVariables::text_of(const std::string& name) const {
  const auto found = values_.find(name);
  return found == values_.end() ? StringRef() : found->second.text;
}

std::string MakeVariables::value_of(const std::string& name, size_t depth) {
  const auto found = values_.find(name);
  if (found == values_.end()) return {};
  // A function in the text may change the variable.
  const Value value = found->second;
  return value.is_expanded ? value.text : expand(value.text, depth + 1);
}

std::string MakeVariables::expand(StringRef text, size_t depth) {
  std::string result;
  while (!text.empty() && depth < deepest_expansion && result.size() < longest_expansion) {
    const auto [literal, rest] = text.split('$');
    result += literal;
    if (rest.empty() || ++expansions_ > most_expansions) break;
    if (rest[0] != '(' && rest[0] != '{') {
      result += rest[0] == '$' ? "$" : value_of({rest[0]}, depth);
      text = rest.drop_front();
      continue;
    }
    const size_t end = find_outside_references(rest.drop_front(), ")}");
    result += expand_reference(rest.drop_front().take_front(end), depth + 1);
    text = end == StringRef::npos ? "" : rest.drop_front(end + 2);
  }
  return result;
}

std::string MakeVariables::with_locals(const std::map<std::string, std::string>& locals,
                                       StringRef text, size_t depth) {
  std::map<std::string, Value> outer;
  for (const auto& [name, value] : locals) {
    outer.insert(values_.extract(name));
    set(name, value);
  }
  std::string result = expand(text, depth);
  for (const std::string& name : llvm::make_first_range(locals)) values_.erase(name);
  values_.merge(outer);
  return result;
}

// The functions that expand only some of their operands, or expand them again and again.
std::optional<std::string> MakeVariables::call_lazily(StringRef function, StringRef operands,
                                                      size_t depth) {
  bool is_unsure = false;
  const auto known = [&](StringRef text) {
    const std::string value = expand(text, depth);
    is_unsure |= value.find(unknown_text) != std::string::npos;
    return StringRef(without_unknown(value)).trim().str();
  };
  std::vector<StringRef> parts =
      split_operands(operands, function == "if" || function == "foreach" ? 3 : SIZE_MAX);
  std::string result;
  if (function == "if") {
    parts.resize(3);
    result = expand(parts[known(parts[0]).empty() ? 2 : 1], depth);
  } else if (function == "or" || function == "and") {
    for (const StringRef part : parts) {
      result = known(part);
      if (result.empty() == (function == "and")) break;
    }
  } else if (function == "foreach") {
    parts.resize(3);
    result = map_words(known(parts[1]), [&, name = known(parts[0])](StringRef word) {
      return ++expansions_ > most_expansions ? ""
                                             : with_locals({{name, word.str()}}, parts[2], depth);
    });
  } else if (function == "call") {
    constexpr size_t usual_operands = 10;
    std::map<std::string, std::string> locals;
    for (size_t at = 0; at < std::max(parts.size(), usual_operands); ++at)
      locals[std::to_string(at)] = at < parts.size() ? expand(parts[at], depth) : "";
    result = with_locals(locals, text_of(known(locals["0"])).str(), depth);
  } else if (function == "value") {
    result = text_of(known(operands));
  } else if (function == "origin") {
    const std::string name = known(operands);
    const bool is_built_in =
        (name == "CC" && text_of(name) == "cc") || (name == "CXX" && text_of(name) == "g++");
    result = is_built_in ? "default" : values_.contains(name) ? "file" : "undefined";
  } else if (!llvm::is_contained({"info", "warning", "error"}, function)) {
    return std::nullopt;
  }
  return result + unknown_if(is_unsure);
}

std::string MakeVariables::expand_reference(StringRef reference, size_t depth) {
  const size_t space = find_outside_references(reference, " \t");
  if (space == StringRef::npos || reference.take_front(space).contains(':')) {
    const std::string text = expand(reference, depth), known = without_unknown(text);
    const auto [name, change] = StringRef(known).split(':');
    std::string value = value_of(name.str(), depth) + unknown_if(known != text);
    if (change.empty()) return value;
    const auto [from, to] = change.split('=');
    const char* stem = from.contains('%') ? "" : "%";
    return substitute_pattern(stem + from.str(), stem + to.str(), without_unknown(value)) +
           unknown_if(StringRef(value).contains(unknown_text));
  }
  const StringRef function = reference.take_front(space),
                  rest = reference.drop_front(space).ltrim();
  if (std::optional<std::string> result = call_lazily(function, rest, depth)) return *result;
  bool is_unsure = false;
  std::vector<std::string> operands;
  for (const StringRef operand : split_operands(rest, operand_count(function))) {
    const std::string value = expand(operand, depth);
    is_unsure |= operands.emplace_back(without_unknown(value)) != value;
  }
  operands.resize(operand_count(function));
  const std::optional<std::string> result = call_on_text(function, operands, folder_);
  return result.value_or("") + unknown_if(is_unsure || !result);
}

}  // namespace kernport
