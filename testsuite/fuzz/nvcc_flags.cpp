// The input's first line is nvcc's arguments, and the rest is a file called `options`.
#include "nvcc/invocation.h"
#include "scratch_folder.h"

namespace kernport {

void test_input(llvm::StringRef input) {
  // With no slash, an option can name no file outside the folder.
  if (input.contains('/')) return;
  static const ScratchFolder folder;
  const auto [line, options] = input.split('\n');
  folder.write("options", options);
  const fs::path outer = fs::current_path();
  fs::current_path(folder.path());

  std::vector<std::string> words = split_words(line);
  if (auto invocation = nvcc::parse_invocation(words)) {
    for (const fs::path& dir : invocation->flags.include_dirs)
      expect(dir.is_absolute(), "folders are resolved");
    for (const llvm::StringRef macro : invocation->flags.macros)
      expect(macro.starts_with("-D") || macro.starts_with("-U"), "macros keep their options");
  } else {
    expect(!llvm::toString(invocation.takeError()).empty(), "a refusal has a message");
  }

  // As a compile database or a Makefile has them.
  words.insert(words.begin(), "nvcc");
  if (auto parsed = parse_flags(words, folder.path())) {
    words.emplace_back("-DLAST");
    parsed->flags.macros.emplace_back("-DLAST");
    auto longer = parse_flags(words, folder.path());
    expect(longer && longer->flags == parsed->flags, "one more macro changes nothing else");
  } else {
    llvm::consumeError(parsed.takeError());
  }
  fs::current_path(outer);
}

}  // namespace kernport
