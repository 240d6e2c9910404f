#include "project/unit_flags.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/MemoryBuffer.h>

#include "project/compile_database.h"
#include "project/diagnostic.h"
#include "project/guessed_flags.h"
#include "project/make_flags.h"
#include "project/real_build.h"

namespace kernport {
namespace {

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

void add_listed_sources(const CompileDatabase& database, const ProjectOptions& options,
                        llvm::ArrayRef<fs::path> visible, Project& project, Sources& sources) {
  std::set<fs::path> files;
  for (const fs::path& file : visible) files.insert(real_path(file));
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
  std::set<fs::path> ported_makefiles;
  std::optional<Torch> torch;  // If the sources include it.
};

Guesses read_build_files(Project& project) {
  Guesses guesses{.files = visible_files(project)};
  for (const fs::path& file : project.contents) {
    if (!is_default_makefile(file)) continue;
    const MakefileFacts makefile = read_makefile(file);
    llvm::append_range(project.make_includes, makefile.included);
    if (!llvm::binary_search(guesses.files, file)) continue;
    if (makefile.is_ported()) guesses.ported_makefiles.insert(file);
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
    const auto known = sources.find(file);
    if (known != sources.end() && !known->second.empty()) continue;  // A setup.py has its flags.
    const bool is_unused_host_file = guesses.torch && language_of(file) != Language::cuda &&
                                     guesses.use.need_for(file) == Need::never;
    if (known == sources.end() && is_unused_host_file) continue;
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
    if (guesses.torch) flags.append(guesses.torch->flags);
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

template <class Answer>
std::optional<Answer> or_warn(llvm::Expected<Answer> answer, const char* id, const char* opening,
                              Project& project) {
  if (answer) return std::move(*answer);
  llvm::handleAllErrors(answer.takeError(), [&](const Failure& failure) {
    project.diagnostics.push_back(
        diagnose({}, Severity::warning, id, opening + failure.diagnostic().message));
  });
  return std::nullopt;
}

std::optional<CompileDatabase> unless_it_fails(llvm::Expected<CompileDatabase> database,
                                               Project& project) {
  return or_warn(std::move(database), "input.unsure-flags", "the flags are guessed, since ",
                 project);
}

// Nothing if the project has no build to ask, or if that fails.
std::optional<CompileDatabase> ask_own_build(const BuildPlace& place, const Guesses& guesses,
                                             Project& project) {
  const auto makefile = llvm::find_if(guesses.files, [&](const fs::path& file) {
    return file.parent_path() == place.folder && is_default_makefile(file);
  });
  const bool has_makefile = makefile != guesses.files.end();
  if (project.folders.size() != 1 || fs::exists(place.folder / ".kernport") ||
      (has_makefile ? guesses.ported_makefiles.contains(*makefile)
                    : !(guesses.torch || guesses.use.cmake_may_set_flags()) ||
                          !fs::exists(place.folder / "CMakeLists.txt")))
    return std::nullopt;
  auto database = unless_it_fails(
      has_makefile ? ask_make(place) : ask_cmake(place, guesses.torch ? &*guesses.torch : nullptr),
      project);
  if (!database) return std::nullopt;
  // The default goal may be for a CPU, or print help.
  const bool has_cuda = llvm::any_of(database->units, [](const auto& unit) {
    return language_of(unit.first) == Language::cuda ||
           unit.second.front().language == Language::cuda;
  });
  return has_cuda ? database : std::nullopt;
}

// With no PyTorch, the units that need its headers fail, and the others need not.
void look_for_torch(const Sources& given, const Resources& resources, Guesses& guesses,
                    Project& project) {
  const auto needs_it = [](const fs::path& file) {
    if (!is_code(file)) return false;
    const auto text = llvm::MemoryBuffer::getFile(file.native());
    return text && includes_torch((*text)->getBuffer());
  };
  if (llvm::any_of(guesses.files, needs_it) ||
      llvm::any_of(llvm::make_first_range(given), needs_it))
    guesses.torch = or_warn(find_torch(resources), "input.no-torch", "", project);
}

// Each setup.py tells the flags of its own sources. Says whether there was one to ask.
bool ask_setups(const ProjectOptions& options, const Resources& resources, Guesses& guesses,
                Project& project, Sources& sources) {
  const BuildPlace whole = place_of_build(options, project, guesses, resources);
  if (fs::exists(whole.folder / ".kernport")) return false;
  bool has_setup = false;
  for (const fs::path& file : guesses.files) {
    if (!is_torch_setup(file) || project.exclusions.contains(file) || !is_within(file, whole.root))
      continue;
    has_setup = true;
    const auto database = unless_it_fails(
        ask_setup({whole.root, file.parent_path(), resources}, *guesses.torch), project);
    if (!database) continue;
    add_listed_sources(*database, options, guesses.files, project, sources);
    guesses.use.add_known(file.parent_path(),
                          llvm::to_vector(llvm::make_first_range(database->units)));
  }
  return has_setup;
}

}  // namespace

llvm::Error add_sources(const ProjectOptions& options, const Resources& resources, Project& project,
                        Sources& sources) {
  Guesses guesses = read_build_files(project);
  std::vector<CompileDatabase> databases;
  for (const fs::path& folder : options.build_dirs)
    if (llvm::Error error = read_database(folder).moveInto(databases.emplace_back())) return error;
  for (const std::string& command : options.build_commands)
    if (llvm::Error error =
            record_build(command, place_of_build(options, project, guesses, resources))
                .moveInto(databases.emplace_back()))
      return error;
  if (databases.empty() && llvm::none_of(options.flags.system_include_dirs, is_torch_include_dir))
    look_for_torch(sources, resources, guesses, project);
  const bool has_setup = guesses.torch && ask_setups(options, resources, guesses, project, sources);
  const bool is_asked = (options.is_to_run || guesses.torch) && !has_setup && databases.empty();
  if (is_asked)
    if (auto database =
            ask_own_build(place_of_build(options, project, guesses, resources), guesses, project))
      databases.push_back(std::move(*database));
  if (options.is_to_run && databases.size() > 1) databases.resize(1);

  // Make also builds from files beside its folder.
  if (is_asked && options.is_to_run && !databases.empty())
    for (const fs::path& file : llvm::make_first_range(databases.front().units)) sources[file];
  for (const CompileDatabase& database : databases)
    add_listed_sources(database, options, guesses.files, project, sources);
  if (llvm::none_of(databases, std::mem_fn(&CompileDatabase::is_complete))) {
    const Sources listed = sources;
    add_found_sources(options, guesses, project, sources, databases.empty() ? nullptr : &listed);
    project.build_use = guesses.use;
  }
  if (sources.empty() && !databases.empty())
    return fail("input.empty", "the build compiles no file of the input");
  for (std::vector<Flags>& ways : llvm::make_second_range(sources)) {
    if (ways.empty())
      ways.emplace_back(guesses.torch ? guesses.torch->flags : Flags()).append(options.flags);
    for (const Flags& more : options.also) {
      Flags flags = ways.front();
      flags.append(more);
      add_way(std::move(flags), ways);
    }
    if (options.is_to_run) ways.resize(1);
  }
  return llvm::Error::success();
}

}  // namespace kernport
