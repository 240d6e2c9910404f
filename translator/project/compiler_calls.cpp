#include "project/compiler_calls.h"

#include <llvm/ADT/STLExtras.h>

namespace kernport {
namespace {

bool is_compiler(const fs::path& word) {
  const std::string name = word.filename();
  return llvm::any_of(std::array{"cc", "++", "clang", "cxx", "CC", "icx", "icpx"},
                      [&](const char* part) { return name.find(part) != std::string::npos; });
}

// What may come before the program that does the work.
bool is_command_prefix(llvm::StringRef word) {
  return (word.contains('=') && !word.starts_with('-')) ||
         llvm::is_contained(
             {"ccache", "sccache", "distcc", "env", "time", "nice", "exec", "then", "else", "do"},
             fs::path(word.str()).filename().native());
}

// The length of the first simple command.
size_t command_length(llvm::StringRef line) {
  char quote = 0;
  for (size_t at = 0; at < line.size(); ++at) {
    const char letter = line[at];
    if (letter == '\\' && quote != '\'')
      ++at;
    else if (quote ? letter == quote : llvm::StringRef("'\"`").contains(letter))
      quote = quote ? '\0' : letter;
    else if (!quote && llvm::StringRef(";&|").contains(letter))
      return at;
  }
  return line.size();
}

}  // namespace

std::vector<BuildCommand> split_commands(llvm::StringRef line, fs::path folder) {
  std::vector<BuildCommand> commands;
  while (!(line = line.ltrim(";&|( \t")).empty()) {
    const llvm::StringRef text = line.take_front(command_length(line));
    line = line.drop_front(text.size());
    Command words = split_words(text.count(')') > text.count('(') ? text.rtrim(") \t") : text);
    words.erase(words.begin(), llvm::find_if_not(words, is_command_prefix));
    if (words.size() == 2 && words[0] == "cd")
      folder = (folder / words[1]).lexically_normal();
    else if (!words.empty())
      commands.push_back({folder, std::move(words)});
  }
  return commands;
}

std::optional<CompilerCall> compiler_call(const BuildCommand& command) {
  const Command& words = command.words;
  const auto has = [&](std::initializer_list<llvm::StringRef> options) {
    return llvm::any_of(words,
                        [&](llvm::StringRef word) { return llvm::is_contained(options, word); });
  };
  if (words.empty() || !is_compiler(words.front()) || has({"-M", "-MM", "-E"})) return std::nullopt;
  auto parsed = llvm::expectedToOptional(parse_flags(words, command.folder));
  if (!parsed) return std::nullopt;
  CompilerCall call{std::move(parsed->flags),
                    {},
                    words.front().ends_with("nvcc"),
                    !has({"-c", "-dc", "--compile", "--device-c", "-ptx", "-cubin", "-S"}),
                    command.is_unsure};
  for (const fs::path word : parsed->unknown)
    if (language_of(word) && !word.native().starts_with('-'))
      call.sources.push_back(real_path(command.folder / word));
  return call;
}

}  // namespace kernport
