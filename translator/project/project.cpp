#include "project/project.h"

#include <clang/Tooling/JSONCompilationDatabase.h>
#include <llvm/ADT/STLExtras.h>

#include <map>

#include "project/diagnostic.h"

namespace kernport {
namespace {

using Database = std::map<fs::path, Flags>;

llvm::Expected<Database> read_database(const fs::path& build_dir) {
  const fs::path path =
      fs::is_directory(build_dir) ? build_dir / "compile_commands.json" : build_dir;
  std::string cause;
  const auto commands = clang::tooling::JSONCompilationDatabase::loadFromFile(
      path.native(), cause, clang::tooling::JSONCommandLineSyntax::Gnu);
  if (!commands) return fail("input.unreadable", "cannot read '{}': {}", path.native(), cause);
  Database database;
  for (const clang::tooling::CompileCommand& command : commands->getAllCompileCommands()) {
    auto parsed = parse_flags(command.CommandLine, command.Directory);
    if (!parsed) return parsed.takeError();
    database.emplace(real_path(fs::path(command.Directory) / command.Filename), parsed->flags);
  }
  return database;
}

llvm::Error check_source(const fs::path& file) {
  std::error_code error;
  if (fs::file_size(file, error) > uintmax_t{largest_source_mib} << 20 && !error)
    return fail("input.too-large", "'{}' is larger than the limit of {} MiB", display_path(file),
                largest_source_mib);
  return read_file(file).takeError();
}

}  // namespace

std::string CompileJob::standard() const {
  const bool asks_for_cxx = flags.standard.find("++") != std::string::npos;
  const bool is_too_old =
      asks_for_cxx && llvm::is_contained({"98", "03", "0x", "11", "1y", "14"},
                                         llvm::StringRef(flags.standard).take_back(2));
  if (!flags.standard.empty() && asks_for_cxx == (language != Language::c) && !is_too_old)
    return flags.standard;
  return language == Language::c ? "gnu17" : "gnu++17";
}

llvm::Expected<Project> find_project(const ProjectOptions& options) {
  Database database;
  if (!options.build_dir.empty())
    if (llvm::Error error = read_database(options.build_dir).moveInto(database)) return error;

  Project project;
  std::map<fs::path, Flags> sources;
  for (const fs::path& input : options.inputs) {
    const fs::path path = real_path(input);
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (fs::is_regular_file(status)) {
      sources[path];
      continue;
    }
    if (!fs::is_directory(status))
      return fail("input.unreadable", "cannot read '{}': {}", input.native(),
                  error ? error.message() : "it is neither a file nor a folder");
    project.folders.push_back(path);
    for (const fs::path& file : files_below(path)) {
      if (!options.skipped_folder.empty() && is_within(file, options.skipped_folder)) continue;
      const fs::path real = real_path(file);
      if (!language_of(file) || (!database.empty() && !database.contains(real)))
        project.other_files.push_back(file);
      else if (database.empty())
        sources[real].include_dirs = {path, path / "include"};
      else
        sources[real];
    }
  }
  if (sources.empty()) return fail("input.empty", "the input holds no .cu, .cpp or .c file");

  for (auto& [file, defaults] : sources) {
    if (llvm::Error error = check_source(file)) return error;
    Flags flags = database.contains(file) ? database.at(file) : Flags{};
    flags.append(options.flags);
    std::erase_if(defaults.include_dirs, [](const fs::path& dir) { return !fs::exists(dir); });
    flags.append(defaults);
    const Language language = flags.language.value_or(language_of(file).value_or(Language::cuda));
    project.jobs.push_back({file, language, std::move(flags)});
  }
  return project;
}

}  // namespace kernport
