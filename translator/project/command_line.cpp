#include "project/command_line.h"

#include <llvm/Support/CommandLine.h>
#include <llvm/Support/Regex.h>
#include <llvm/Support/StringSaver.h>

#include <nlohmann/json.hpp>

#include "project/comma_list.h"
#include "project/diagnostic.h"
#include "project/runtime_data.h"

namespace kernport {
namespace {

using llvm::StringRef;
using Role = CompilerOption::Role;
using Takes = CompilerOption::Takes;

constexpr int deepest_options_file = 16;

std::vector<CompilerOption> read_table() {
  const std::map<std::string, Takes> takes = {
      {"nothing", Takes::nothing}, {"value", Takes::value}, {"list", Takes::list}};
  const std::map<std::string, Syntax> syntaxes = {
      {"nvcc", Syntax::nvcc}, {"host", Syntax::host}, {"both", Syntax::both}};
  const std::map<std::string, Role> roles = {{"source", Role::source},
                                             {"library", Role::library},
                                             {"phase", Role::phase},
                                             {"dependencies", Role::dependencies},
                                             {"setting", Role::setting},
                                             {"host_option", Role::host_option},
                                             {"host_options", Role::host_options},
                                             {"linker_options", Role::linker_options},
                                             {"options_file", Role::options_file},
                                             {"architecture", Role::architecture},
                                             {"gpu", Role::gpu},
                                             {"ignored", Role::ignored},
                                             {"unsupported", Role::unsupported}};
  const nlohmann::json file = nlohmann::json::parse(nvcc_options_json);
  std::vector<CompilerOption> table;
  for (const auto& [name, entry] : file.at("options").items())
    table.push_back({name, entry.value("short", name), takes.at(entry.value("takes", "nothing")),
                     roles.at(entry.at("role")), syntaxes.at(entry.value("of", "nvcc")),
                     entry.value("joined", false), entry.value("values", "")});
  return table;
}

bool accepts(const CompilerOption& option, StringRef value) {
  return option.values.empty() || llvm::Regex("^(" + option.values + ")$").match(value);
}

struct Match {
  const CompilerOption* option = nullptr;
  std::optional<StringRef> value;  // If it is part of the same word.

  bool lacks_value() const { return option && option->takes != Takes::nothing && !value; }
  bool takes(StringRef next) const { return lacks_value() && accepts(*option, next); }
};

Match match(StringRef word, Syntax syntax) {
  static const std::vector<CompilerOption> table = read_table();
  const bool is_long = word.consume_front("--");
  if (!is_long && !word.consume_front("-")) return {};
  const auto [name, rest] = word.split('=');
  Match joined;
  for (const CompilerOption& option : table) {
    if (syntax != Syntax::both && option.syntax != Syntax::both && option.syntax != syntax)
      continue;
    if (name == (is_long ? option.long_name : option.short_name)) {
      if (name == word) return {&option};
      if (option.takes != Takes::nothing) return {&option, rest};
    }
    if (StringRef value = word; !is_long && option.is_joined &&
                                value.consume_front(option.short_name) && accepts(option, value))
      joined = {&option, value};
  }
  return joined;
}

struct OptionReader {
  llvm::Error read(llvm::ArrayRef<std::string> words, int depth) {
    for (size_t i = 0; i < words.size(); ++i) {
      const std::string& word = words[i];
      const Match found = match(word, syntax);
      auto [option, value] = found;
      if (i + 1 < words.size() && found.takes(words[i + 1]))
        value = words[++i];
      else if (found.lacks_value() && option->values.empty())
        return fail("usage", "'{}' needs a value", word);
      if (!value) {
        arguments.push_back({word, option});
        continue;
      }
      const bool is_list =
          option->takes == Takes::list &&
          (has_lists || option->role == Role::host_options || option->role == Role::linker_options);
      for (const std::string& item : is_list ? split_list(*value) : std::vector{value->str()})
        if (option->role != Role::options_file)
          arguments.push_back({word, option, item});
        else if (llvm::Error error = read_options_file(item, depth))
          return error;
    }
    return llvm::Error::success();
  }

  llvm::Error read_options_file(const std::string& name, int depth) {
    if (depth == deepest_options_file)
      return fail("usage", "option files nest more than {} deep", deepest_options_file);
    auto text = read_file(real_path(directory / name));
    return text ? read(split_words(*text), depth + 1) : text.takeError();
  }

  Syntax syntax;
  bool has_lists;
  fs::path directory;
  std::vector<Argument> arguments;
};

}  // namespace

llvm::Expected<std::vector<Argument>> read_command_line(llvm::ArrayRef<std::string> words,
                                                        Syntax syntax, bool has_lists,
                                                        const fs::path& directory) {
  OptionReader reader{syntax, has_lists, directory};
  if (llvm::Error error = reader.read(words, 0)) return error;
  return std::move(reader.arguments);
}

bool takes_next_word(StringRef word, StringRef next) {
  return match(word, Syntax::both).takes(next);
}

std::vector<std::string> split_words(llvm::StringRef text) {
  llvm::BumpPtrAllocator allocator;
  llvm::StringSaver saver(allocator);
  llvm::SmallVector<const char*> words;
  llvm::cl::TokenizeGNUCommandLine(text, saver, words);
  return {words.begin(), words.end()};
}

}  // namespace kernport
