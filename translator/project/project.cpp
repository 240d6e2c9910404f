#include "project/project.h"

#include <llvm/ADT/STLExtras.h>

#include "project/compile_database.h"
#include "project/diagnostic.h"
#include "project/guessed_flags.h"
#include "project/make_flags.h"
#include "project/real_build.h"
#include "project/scratch_copy.h"
#include "project/source.h"

namespace kernport {
namespace {

// The flags of each configuration.
using Sources = std::map<fs::path, std::vector<Flags>>;

llvm::Error check_source(const fs::path& file) {
  std::error_code error;
  if (fs::file_size(file, error) > uintmax_t{largest_source_mib} << 20 && !error)
    return fail("input.too-large", "'{}' is larger than the limit of {} MiB", display_path(file),
                largest_source_mib);
  return read_file(file).takeError();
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

void add_way(Flags flags, std::vector<Flags>& ways) {
  if (!llvm::is_contained(ways, flags)) ways.push_back(std::move(flags));
}

void add_listed_sources(const CompileDatabase& database, const ProjectOptions& options,
                        Project& project, Sources& sources) {
  std::set<fs::path> files;
  for (const fs::path& file : visible_files(project)) files.insert(real_path(file));
  for (const auto& [file, ways] : database.units)
    for (Flags flags : ways) {
      if (!sources.contains(file) &&
          !(files.contains(file) && (language_of(file) || flags.language == Language::cuda)))
        continue;
      flags.append(options.flags);
      add_way(std::move(flags), sources[file]);
    }
  if (!project.folders.empty())
    for (const fs::path& file : database.generated_units)
      if (!project.exclusions.contains(file))
        project.diagnostics.push_back(
            diagnose({}, Severity::error, "input.generated",
                     fmt::format("the build writes '{}', so that is not translated; generate it in "
                                 "the project first, or leave it to nvcc with --exclude",
                                 display_path(file))));
}

// What the Makefiles and the sources' own text tell.
struct Guesses {
  MakeFlags make;
  BuildUse use;
  std::vector<fs::path> files;
};

Guesses read_build_files(Project& project) {
  Guesses guesses{.files = visible_files(project)};
  for (const fs::path& file : project.contents) {
    if (!is_default_makefile(file)) continue;
    const MakefileFacts makefile = read_makefile(file);
    llvm::append_range(project.make_includes, makefile.included);
    if (!llvm::binary_search(guesses.files, file)) continue;
    guesses.make.add(makefile);
    guesses.use.add(file, makefile);
  }
  for (const fs::path& file : guesses.files) guesses.use.add_cmake(file);
  return guesses;
}

void warn_of_unsure_flags(llvm::ArrayRef<fs::path> files, Project& project) {
  if (!files.empty())
    project.diagnostics.push_back(diagnose(
        {}, Severity::warning, "input.unsure-flags",
        fmt::format("a Makefile runs a command to work out the flags of '{}'{}, so some may be "
                    "missing; pass --build make",
                    display_path(files.front()),
                    files.size() == 1 ? "" : fmt::format(" and {} more", files.size() - 1))));
}

// With `beside`, only the CUDA files that it lacks, which take the headers and macros of a
// neighbour.
void add_found_sources(const ProjectOptions& options, const Guesses& guesses, Project& project,
                       Sources& sources, const Sources* beside = nullptr) {
  std::set<fs::path> found;
  for (const fs::path& file : guesses.files)
    if (language_of(file)) found.insert(real_path(file));
  for (const fs::path& file : guesses.make.named_sources())
    if (options.root.empty() || is_within(file, options.root)) found.insert(file);

  FlagGuesser guesser(guesses.files);
  std::vector<fs::path> unsure;
  for (const fs::path& file : found) {
    if (beside && (language_of(file) != Language::cuda || beside->contains(file))) continue;
    // The user's folders are searched first, and the user's macros come last.
    Flags flags{.include_dirs = options.flags.include_dirs};
    RuleFlags made = guesses.make.flags_for(file);
    if (beside && !beside->empty() && made.flags == Flags()) {
      const auto next = beside->lower_bound(file);
      if (const auto& ways = (next == beside->end() ? std::prev(next) : next)->second;
          !ways.empty())
        made.flags = ways.front();
      made.flags.language.reset();
    }
    if (made.is_unsure && !project.exclusions.contains(file) &&
        guesses.use.need_for(file) != Need::never)
      unsure.push_back(file);
    flags.append(made.flags);
    Flags given = options.flags;
    given.include_dirs.clear();
    flags.append(given);
    guesser.complete(file, flags);
    sources[file] = {std::move(flags)};
  }
  warn_of_unsure_flags(unsure, project);
}

// A build may reach up out of its own folder.
BuildPlace place_of_build(const ProjectOptions& options, const Project& project,
                          const Guesses& guesses, const Resources& resources) {
  const fs::path folder = project.folders.empty() ? real_path(options.inputs.front()).parent_path()
                                                  : project.folders.front();
  if (!options.root.empty() && is_within(folder, options.root))
    return {options.root, folder, resources};
  std::set<fs::path> needed = guesses.make.named_sources();
  needed.insert(project.make_includes.begin(), project.make_includes.end());
  for (const fs::path& input : options.inputs) needed.insert(real_path(input));
  for (const fs::path& file : guesses.files)
    for (const fs::path& dir : language_of(file) ? guesses.make.flags_for(file).flags.include_dirs
                                                 : std::vector<fs::path>())
      needed.insert(dir);
  // What is further off is named by its whole path.
  constexpr int most_levels = 4;
  fs::path root = folder, above = folder;
  for (int level = 0;
       level < most_levels && (above = above.parent_path()).parent_path().has_relative_path();
       ++level)
    if (llvm::any_of(needed, [&](const fs::path& path) {
          return is_within(path, above) && !is_within(path, root);
        }))
      root = above;
  return {root, folder, resources};
}

// Nothing if the project has no build to ask, or if that fails.
std::optional<CompileDatabase> ask_own_build(const BuildPlace& place, const Guesses& guesses,
                                             Project& project) {
  const auto makefile = llvm::find_if(guesses.files, [&](const fs::path& file) {
    return file.parent_path() == place.folder && is_default_makefile(file);
  });
  const bool has_makefile = makefile != guesses.files.end();
  if (project.folders.size() != 1 || fs::exists(place.folder / ".kernport") ||
      (has_makefile
           ? read_makefile(*makefile).is_ported()
           : !guesses.use.cmake_may_set_flags() || !fs::exists(place.folder / "CMakeLists.txt")))
    return std::nullopt;
  auto database = has_makefile ? ask_make(place) : ask_cmake(place);
  if (!database) {
    llvm::handleAllErrors(database.takeError(), [&](const Failure& failure) {
      project.diagnostics.push_back(
          diagnose({}, Severity::warning, "input.unsure-flags",
                   "the flags are guessed, since " + failure.diagnostic().message));
    });
    return std::nullopt;
  }
  // The default goal may be for a CPU, or print help.
  const bool has_cuda = llvm::any_of(database->units, [](const auto& unit) {
    return language_of(unit.first) == Language::cuda ||
           unit.second.front().language == Language::cuda;
  });
  return has_cuda ? std::optional(std::move(*database)) : std::nullopt;
}

llvm::Error add_sources(const ProjectOptions& options, const Resources& resources, Project& project,
                        Sources& sources) {
  const Guesses guesses = read_build_files(project);
  std::vector<CompileDatabase> databases;
  for (const fs::path& folder : options.build_dirs)
    if (llvm::Error error = read_database(folder).moveInto(databases.emplace_back())) return error;
  for (const std::string& command : options.build_commands)
    if (llvm::Error error =
            record_build(command, place_of_build(options, project, guesses, resources))
                .moveInto(databases.emplace_back()))
      return error;
  const bool is_asked = options.is_to_run && databases.empty();
  if (is_asked)
    if (auto database =
            ask_own_build(place_of_build(options, project, guesses, resources), guesses, project))
      databases.push_back(std::move(*database));
  if (options.is_to_run && databases.size() > 1) databases.resize(1);

  // Make also builds from files beside its folder.
  if (is_asked && !databases.empty())
    for (const fs::path& file : llvm::make_first_range(databases.front().units)) sources[file];
  for (const CompileDatabase& database : databases)
    add_listed_sources(database, options, project, sources);
  if (databases.empty() || llvm::none_of(databases, std::mem_fn(&CompileDatabase::is_complete))) {
    const Sources listed = sources;
    add_found_sources(options, guesses, project, sources, databases.empty() ? nullptr : &listed);
    project.build_use = guesses.use;
  }
  if (sources.empty() && !databases.empty())
    return fail("input.empty", "the build compiles no file of the input");
  for (std::vector<Flags>& ways : llvm::make_second_range(sources)) {
    if (ways.empty()) ways.push_back(options.flags);
    for (const Flags& more : options.also) {
      Flags flags = ways.front();
      flags.append(more);
      add_way(std::move(flags), ways);
    }
    if (options.is_to_run) ways.resize(1);
  }
  return llvm::Error::success();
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
          (!options.build_dirs.empty() && fs::exists(top / "CMakeCache.txt", ignored)))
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

llvm::Expected<Project> find_project(const ProjectOptions& options, const Resources& resources) {
  Project project;
  Sources sources;
  if (llvm::Error error = sort_inputs(options, project, sources)) return error;
  if (llvm::Error error =
          Exclusions::make(options.excluded, project.folders).moveInto(project.exclusions))
    return error;

  const Sources given = sources;
  if (llvm::Error error = add_sources(options, resources, project, sources)) return error;

  for (auto& [file, ways] : sources) {
    if (project.exclusions.contains(file)) {
      project.excluded_sources.push_back(file);
      continue;
    }
    if (llvm::Error error = check_source(file)) return error;
    for (Flags& flags : ways) {
      set_apart_foreign_headers(file, options, flags);
      Language language = flags.language.value_or(language_of(file).value_or(Language::cuda));
      if (language == Language::cxx &&
          is_written_for_runtime(llvm::expectedToOptional(read_file(file)).value_or("")))
        language = Language::cuda;
      project.jobs.push_back(
          {file, language, flags,
           &flags == &ways.front() ? CompileJob::Role::built : CompileJob::Role::configuration,
           given.contains(file) ? Need::always : project.build_use.need_for(file)});
    }
  }
  if (project.jobs.empty())
    return fail("input.empty", "the input holds no .cu, .cpp or .c file{}",
                project.excluded_sources.empty() ? "" : " that is not excluded");
  return project;
}

}  // namespace kernport
