#include "project/project.h"

#include <llvm/ADT/STLExtras.h>

#include "project/compile_database.h"
#include "project/diagnostic.h"
#include "project/guessed_flags.h"
#include "project/make_flags.h"
#include "project/manifest.h"
#include "project/source.h"

namespace kernport {
namespace {

using Sources = std::map<fs::path, Flags>;

llvm::Error check_source(const fs::path& file) {
  std::error_code error;
  if (fs::file_size(file, error) > uintmax_t{largest_source_mib} << 20 && !error)
    return fail("input.too-large", "'{}' is larger than the limit of {} MiB", display_path(file),
                largest_source_mib);
  return read_file(file).takeError();
}

// Version control, builds and what kernport itself adds are no part of a project.
bool is_passed_over(const fs::path& path) {
  std::error_code ignored;
  return llvm::is_contained({".git", ".hg", ".svn", ".cache", ".kernport", ".kp-build"},
                            path.filename().native()) ||
         (fs::exists(path / "CMakeCache.txt", ignored) &&
          !fs::exists(path / "CMakeLists.txt", ignored)) ||
         path.filename() == "CMakeFiles" || path.filename() == "CMakeCache.txt" ||
         (fs::exists(path / "include/kp/detail/config.hpp", ignored) &&
          fs::exists(path / "backends", ignored)) ||
         is_output_folder(path);
}

llvm::Error list_contents(const fs::path& folder, const fs::path& skipped,
                          std::vector<fs::path>& contents) {
  std::error_code error, ignored;
  fs::path last = folder;
  for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    last = entry->path();
    if (last == skipped || is_passed_over(last))
      entry.disable_recursion_pending();
    else if (entry->is_symlink(ignored) || entry->is_regular_file(ignored) ||
             (entry->is_directory(ignored) && fs::is_empty(last, ignored)))
      contents.push_back(last);
  }
  if (!error) return llvm::Error::success();
  return fail("input.unreadable", "cannot read '{}': {}", display_path(last), error.message());
}

// The regular files of the input folders, without those that are hidden or in a hidden folder.
std::vector<fs::path> visible_files(const Project& project) {
  std::vector<fs::path> files;
  std::error_code ignored;
  for (const fs::path& path : project.contents) {
    const auto shows = [&](const fs::path& folder) {
      return is_within(path, folder) &&
             path.native().find("/.", folder.native().size()) == std::string::npos;
    };
    if (llvm::any_of(project.folders, shows) && fs::is_regular_file(path, ignored))
      files.push_back(path);
  }
  return files;
}

void add_listed_sources(const CompileDatabase& database, const Project& project, Sources& sources) {
  for (const fs::path& file : visible_files(project))
    if (const auto found = database.find(real_path(file));
        found != database.end() && (language_of(file) || found->second.language == Language::cuda))
      sources.insert(*found);
}

void add_found_sources(const ProjectOptions& options, Project& project, Sources& sources) {
  const std::vector<fs::path> files = visible_files(project);
  MakeFlags make;
  std::set<fs::path> found;
  for (const fs::path& file : files) {
    if (language_of(file)) found.insert(real_path(file));
    if (is_default_makefile(file)) make.add(read_makefile(file));
  }
  for (const fs::path& file : make.named_sources())
    if (options.root.empty() || is_within(file, options.root)) found.insert(file);

  FlagGuesser guesser(files);
  for (const fs::path& file : found) {
    // The user's folders are searched first, and the user's macros come last.
    Flags flags{.include_dirs = options.flags.include_dirs};
    flags.append(make.flags_for(file));
    Flags given = options.flags;
    given.include_dirs.clear();
    flags.append(given);
    guesser.complete(file, flags);
    sources[file] = std::move(flags);
  }
}

// Builds give -I for installed libraries and for generated headers, which are not to be copied.
void set_apart_foreign_headers(const fs::path& source, const ProjectOptions& options,
                               Flags& flags) {
  const auto is_foreign = [&](const fs::path& dir) {
    if (llvm::is_contained(options.flags.include_dirs, dir)) return false;
    fs::path top;
    for (const fs::path& name : dir) {
      top /= name;
      std::error_code ignored;
      if (is_within(source, top)) continue;
      if (top == "/usr" || top == "/opt" || top == "/usr/include" ||
          (!options.build_dir.empty() && fs::exists(top / "CMakeCache.txt", ignored)))
        return true;
    }
    return false;
  };
  llvm::copy_if(flags.include_dirs, std::back_inserter(flags.system_include_dirs), is_foreign);
  std::erase_if(flags.include_dirs, is_foreign);
}

llvm::Error sort_inputs(const ProjectOptions& options, Project& project, Sources& sources) {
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
    if (llvm::Error failure = list_contents(path, options.skipped_folder, project.contents))
      return failure;
  }
  llvm::sort(project.contents);
  project.contents.erase(llvm::unique(project.contents), project.contents.end());
  return llvm::Error::success();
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

bool starts_with_runtime(const CompileJob& job, llvm::StringRef text) {
  const SourceFile file({}, text.str(), text.str());
  if (!job.flags.forced_includes.empty() || file.tokens().empty()) return false;
  const Directive* first = file.directive_at(file.tokens().front().span.begin);
  return first && first->span.text().rtrim() == fmt::format("#include <{}>", runtime_header);
}

bool is_written_for_runtime(llvm::StringRef text) {
  return text.contains(fmt::format("#include <{}>", runtime_header)) ||
         text.contains("#include <kp/core.hpp>");
}

llvm::Expected<Project> find_project(const ProjectOptions& options) {
  Project project;
  Sources sources;
  if (llvm::Error error = sort_inputs(options, project, sources)) return error;
  if (llvm::Error error =
          Exclusions::make(options.excluded, project.folders).moveInto(project.exclusions))
    return error;

  CompileDatabase database;
  if (!options.build_dir.empty())
    if (llvm::Error error = read_database(options.build_dir).moveInto(database)) return error;
  for (auto& [file, flags] : sources)
    if (database.contains(file)) flags = database.at(file);
  if (!database.empty()) add_listed_sources(database, project, sources);
  for (auto& [file, flags] : sources) flags.append(options.flags);
  if (database.empty()) add_found_sources(options, project, sources);
  if (sources.empty() && !database.empty())
    return fail("input.empty", "the compile database lists no file of the input");

  for (const fs::path& file : project.contents)
    if (is_default_makefile(file))
      llvm::append_range(project.make_includes, read_makefile(file).included);
  for (auto& [file, flags] : sources) {
    if (project.exclusions.contains(file)) {
      project.has_excluded_sources = true;
      continue;
    }
    if (llvm::Error error = check_source(file)) return error;
    set_apart_foreign_headers(file, options, flags);
    Language language = flags.language.value_or(language_of(file).value_or(Language::cuda));
    if (language == Language::cxx &&
        is_written_for_runtime(llvm::expectedToOptional(read_file(file)).value_or("")))
      language = Language::cuda;
    project.jobs.push_back({file, language, std::move(flags)});
  }
  if (project.jobs.empty())
    return fail("input.empty", "the input holds no .cu, .cpp or .c file{}",
                project.has_excluded_sources ? " that is not excluded" : "");
  return project;
}

}  // namespace kernport
