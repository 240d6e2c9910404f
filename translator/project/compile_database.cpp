#include "project/compile_database.h"

#include <clang/Tooling/JSONCompilationDatabase.h>
#include <llvm/ADT/STLExtras.h>

#include "project/diagnostic.h"

namespace kernport {
namespace {

// A tool that records every process also sees the commands that a compiler driver runs itself.
bool is_inner_command(const clang::tooling::CompileCommand& command) {
  return llvm::any_of(command.CommandLine,
                      [](llvm::StringRef word) { return word == "-D__NVCC__" || word == "-cc1"; });
}

}  // namespace

llvm::Expected<CompileDatabase> read_database(const fs::path& path) {
  const fs::path file = fs::is_directory(path) ? path / "compile_commands.json" : path;
  std::string cause;
  const auto loaded = clang::tooling::JSONCompilationDatabase::loadFromFile(
      file.native(), cause, clang::tooling::JSONCommandLineSyntax::Gnu);
  if (!loaded) return fail("input.unreadable", "cannot read '{}': {}", file.native(), cause);

  CompileDatabase database;
  for (const clang::tooling::CompileCommand& command : loaded->getAllCompileCommands()) {
    if (is_inner_command(command)) continue;
    const fs::path directory = file.parent_path() / command.Directory;
    auto parsed = parse_flags(command.CommandLine, directory);
    if (!parsed) return parsed.takeError();
    database.emplace(real_path(directory / command.Filename), std::move(parsed->flags));
  }
  if (database.empty()) return fail("input.empty", "'{}' lists no command", file.native());
  return database;
}

}  // namespace kernport
