#include "project/project.h"

#include <llvm/ADT/STLExtras.h>

#include "project/diagnostic.h"
#include "project/scratch_copy.h"
#include "project/source.h"
#include "project/unit_flags.h"

namespace kernport {
namespace {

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
