#include "project/compile_database.h"

#include <clang/Tooling/JSONCompilationDatabase.h>
#include <llvm/ADT/STLExtras.h>

#include "project/cmake_build.h"
#include "project/diagnostic.h"

namespace kernport {
namespace {

// A tool that records every process also sees the commands that a compiler driver runs itself.
bool is_inner_command(const clang::tooling::CompileCommand& command) {
  return llvm::any_of(command.CommandLine,
                      [](llvm::StringRef word) { return word == "-D__NVCC__" || word == "-cc1"; });
}

llvm::Error add_listed_commands(const fs::path& file, CompileDatabase& database) {
  std::string cause;
  const auto loaded = clang::tooling::JSONCompilationDatabase::loadFromFile(
      file.native(), cause, clang::tooling::JSONCommandLineSyntax::Gnu);
  if (!loaded) return fail("input.unreadable", "cannot read '{}': {}", file.native(), cause);
  for (const clang::tooling::CompileCommand& command : loaded->getAllCompileCommands()) {
    if (is_inner_command(command)) continue;
    const fs::path directory = file.parent_path() / command.Directory;
    auto parsed = parse_flags(command.CommandLine, directory);
    if (!parsed) return parsed.takeError();
    add_way(parsed->flags, database.units[real_path(directory / command.Filename)]);
  }
  return llvm::Error::success();
}

}  // namespace

bool is_cuda_unit(const fs::path& file, const Flags& flags) {
  return (flags.language ? flags.language : language_of(file)) == Language::cuda;
}

void add_way(Flags flags, std::vector<Flags>& ways) {
  if (!llvm::is_contained(ways, flags)) ways.push_back(std::move(flags));
}

llvm::Expected<CompileDatabase> read_database(const fs::path& path) {
  const fs::path file = fs::is_directory(path) ? path / "compile_commands.json" : path,
                 folder = real_path(file).parent_path();
  auto unlisted = unlisted_cuda_commands(folder);
  if (!unlisted) return unlisted.takeError();
  CompileDatabase database;
  // CMake writes none for a project whose units are all unlisted.
  if (unlisted->empty() || fs::exists(file))
    if (llvm::Error error = add_listed_commands(file, database)) return error;
  for (const auto& [source, ways] : database_of(*unlisted).units)
    database.units.emplace(source, ways);
  if (database.units.empty()) return fail("input.empty", "'{}' lists no command", file.native());

  database.is_complete = false;
  const bool is_apart =
      fs::exists(folder / "CMakeCache.txt") && !fs::exists(folder / "CMakeLists.txt");
  for (const auto& [source, ways] : database.units) {
    if (!is_cuda_unit(source, ways.front())) continue;
    database.is_complete = true;
    if (is_apart && is_within(source, folder)) database.generated_units.insert(source);
  }
  return database;
}

CompileDatabase database_of(llvm::ArrayRef<BuildCommand> commands) {
  std::vector<CompilerCall> calls;
  std::set<fs::path> named;
  for (const BuildCommand& command : commands) {
    if (std::optional<CompilerCall> call = compiler_call(command))
      calls.push_back(std::move(*call));
    for (const fs::path word : command.words) named.insert(word.filename());
  }
  Flags linked;
  for (const CompilerCall& call : calls) {
    if (!call.links) continue;
    for (const fs::path& dir : call.flags.library_dirs)
      if (!llvm::is_contained(linked.library_dirs, dir)) linked.library_dirs.push_back(dir);
    for (const std::string& name : call.flags.libraries)
      if (!llvm::is_contained(linked.libraries, name) && !named.contains("lib" + name + ".a") &&
          !named.contains("lib" + name + ".so"))
        linked.libraries.push_back(name);
  }
  CompileDatabase database;
  for (CompilerCall& call : calls) {
    call.flags.libraries = linked.libraries;
    call.flags.library_dirs = linked.library_dirs;
    for (const fs::path& source : call.sources) add_way(call.flags, database.units[source]);
  }
  return database;
}

}  // namespace kernport
