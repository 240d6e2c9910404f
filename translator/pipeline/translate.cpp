#include "pipeline/translate.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Regex.h>

#include "edit/format.h"
#include "output/line_map.h"
#include "output/review/origins.h"
#include "pipeline/adapted_files.h"
#include "pipeline/derive_tree.h"
#include "pipeline/python_uses.h"
#include "pipeline/rounds.h"
#include "pipeline/uses.h"

namespace kernport {
namespace {

llvm::Error leave_out_provided(const RuleSet& rules, Project& project, Translation& result) {
  std::map<std::string, std::set<fs::path>> left_out;
  const auto is_provided = [&](const fs::path& path) {
    const Rule* rule = rules.provider_of(path);
    if (rule) left_out[rule->id].insert(path);
    return rule != nullptr;
  };
  std::erase_if(project.contents, is_provided);
  std::erase_if(project.jobs, [&](const CompileJob& job) {
    if (!is_provided(job.file) && !is_adapted(rules, job.file)) return false;
    project.excluded_sources.push_back(job.file);
    return true;
  });
  for (const auto& [id, files] : left_out)
    result.diagnostics.push_back(diagnose(
        {}, Severity::note, id,
        fmt::format("the target has its own counterparts of '{}'{}, so that is left out",
                    display_path(*files.begin()),
                    files.size() > 1 ? fmt::format(" and {} more", files.size() - 1) : "")));
  if (project.jobs.empty()) return fail("input.empty", "the target provides every input file");
  return llvm::Error::success();
}

std::string final_text(const SourceFile& file, const Project& project, const Round& round,
                       bool formats, std::vector<Diagnostic>& diagnostics) {
  const auto composed = round.composition.texts.find(&file);
  std::string text = composed == round.composition.texts.end() ? file.text() : composed->second;
  if (text == file.original()) return text;
  if (project.exclusions.contains(file.path())) {
    diagnostics.push_back(diagnose({&file, 0, 0}, Severity::warning, "input.excluded",
                                   "this file is excluded, so it is left as CUDA, but translated "
                                   "code includes it"));
    return file.original();
  }
  if (!formats) return text;
  if (llvm::Error error = format_changes(file, text).moveInto(text))
    diagnostics.push_back(
        diagnose({&file, 0, 0}, Severity::warning, "output.format",
                 "changes are not formatted: " + llvm::toString(std::move(error))));
  return text;
}

// Each file that a unit reads, also under the paths that symbolic links give it.
std::map<fs::path, const SourceFile*> read_files(const Project& project, const Round& round,
                                                 const fs::path& root) {
  std::map<fs::path, const SourceFile*> files;
  for (const SourceFile* file : round.facts.active.files) files[file->path()] = file;
  for (const auto& [job, unit] : round.units)
    for (const auto& [alias, file] : unit.passes.front().aliases)
      if (is_within(alias, root)) files[alias] = file;
  for (const fs::path& path : project.contents)
    if (fs::is_symlink(path) && is_within(path, root))
      if (const auto found = files.find(real_path(path)); found != files.end())
        files[path] = found->second;
  return files;
}

llvm::Error collect_files(const Project& project, const TranslateOptions& options,
                          const Round& round, Translation& result) {
  TranslatedTree& tree = result.tree;
  auto origins = find_origins(round.rewrite.findings, round.composition);
  for (const auto& [path, file] : read_files(project, round, tree.root)) {
    if (!is_within(path, tree.root))
      return fail("usage", "'{}' is outside the root; widen --root, or find it with -isystem",
                  display_path(path));
    const fs::path relative = path.lexically_relative(tree.root);
    const fs::path renamed = path_in_output(round.rewrite, relative, options.rename);
    if (renamed != relative && fs::exists(tree.root / renamed))
      return fail("usage", "--rename would put '{}' in the place of '{}'", relative.native(),
                  renamed.native());
    const auto repaired = round.repaired_lines.find(file->path());
    add_expansions(*file,
                   repaired == round.repaired_lines.end() ? RepairedLines() : repaired->second,
                   origins[file]);
    tree.files.push_back({relative, renamed, file->original(),
                          final_text(*file, project, round, options.formats, result.diagnostics),
                          path != file->path(), origins[file]});
    if (TranslatedFile& added = tree.files.back();
        added.after != added.before && round.composition.texts.contains(file))
      added.original_lines = follow_formatting(round.composition.source_lines.at(file),
                                               round.composition.texts.at(file), added.after);
  }
  return llvm::Error::success();
}

// The tree's files are sorted by their old paths.
void collect_units(const Round& round, TranslatedTree& tree) {
  llvm::hash_code stamp = 0;
  for (const auto& [job, unit] : round.units) {
    for (const PreprocessorRecord& pass : unit.passes)
      tree.named_by_system.insert(pass.named_by_system.begin(), pass.named_by_system.end());
    tree.needs_device_linking |= unit.needs_device_linking && job->role != CompileJob::Role::trial;
    if (job->role != CompileJob::Role::built) continue;
    const bool reads_changed_file = llvm::any_of(unit.passes.front().files, [&](auto* file) {
      return tree.find(file->path())->is_changed();
    });
    tree.units.push_back(
        {*job, tree.find(job->file)->new_path, unit.facts.has_main, reads_changed_file});
    tree.uses_openmp |= job->flags.openmp || (unit.facts.calls_openmp &&
                                              !llvm::is_contained(job->flags.libraries, "gomp"));
    stamp = llvm::hash_combine(stamp, unit.passes.front().system_files_hash);
  }
  const llvm::Regex openmp(
      "[^[:alnum:]_]_OPENMP[^[:alnum:]_]|[pP]ragma[[:blank:](\"]+omp[[:blank:]]");
  tree.names_openmp = llvm::any_of(tree.files, [&](const TranslatedFile& file) {
    const llvm::StringRef text = file.after;
    return (text.contains("_OPENMP") || text.contains("omp ") || text.contains("omp\t")) &&
           openmp.match(text);
  });
  tree.system_headers_stamp = std::to_string(static_cast<size_t>(stamp));
}

// What the translation includes decides what is linked, whatever the original's flags say.
void collect_libraries(TranslatedTree& tree) {
  tree.optional_libraries = optional_libraries();
  for (OptionalLibrary& library : tree.optional_libraries) {
    const auto is_included = [&](const std::string& header) {
      return llvm::any_of(tree.files, [&](const TranslatedFile& file) {
        return llvm::StringRef(file.after).contains('<' + header + '>');
      });
    };
    library.is_used_from_c = is_included(library.header_for_c());
    library.is_used = library.is_used_from_c || is_included(library.header) ||
                      tree.named_by_system.contains(library.c_header);
  }
  for (TranslatedUnit& unit : tree.units)
    std::erase_if(unit.job.flags.libraries, [&](const std::string& name) {
      return replacement_of(name, tree.optional_libraries);
    });
}

bool is_code_file(const fs::path& path) { return is_code(path) && fs::is_regular_file(path); }

void report_unreached(const SourceFile& file, const RuleSet& rules, Translation& result) {
  for (const Token& token : file.tokens())
    if (const NameRule* entry = rules.name(token.name);
        entry && entry->kind != NameRule::Kind::keep && !entry->rule->table.only_in_device) {
      result.diagnostics.push_back(
          diagnose(token.span, Severity::warning, "input.unreached",
                   "this file is not compiled, and no unit includes it, so it is left as CUDA"));
      return;
    }
}

void collect_other_files(const Project& project, const FailedUnits& failed, const RuleSet& rules,
                         SourceStore& store, Translation& result) {
  TranslatedTree& tree = result.tree;
  std::set<fs::path> paths = failed.files;
  paths.insert(project.contents.begin(), project.contents.end());
  paths.insert(project.make_includes.begin(), project.make_includes.end());
  for (const fs::path& path : project.make_includes)
    if (is_within(path, tree.root)) tree.make_includes.insert(path.lexically_relative(tree.root));
  for (const fs::path& path : paths) {
    if (!is_within(path, tree.root) || tree.find(path)) continue;
    tree.carried_files.push_back(path.lexically_relative(tree.root));
    if (project.exclusions.contains(path)) {
      tree.excluded_files.insert(tree.carried_files.back());
      continue;
    }
    if (is_code_file(path) && !is_adapted(rules, path) && !failed.files.contains(path) &&
        !failed.unused.contains(path))
      if (const SourceFile* file = store.load(path)) report_unreached(*file, rules, result);
  }
}

void list_uses(const Project& project, const FailedUnits& failed, const RuleSet& rules,
               Round& round, Translation& result) {
  StockedFiles files;
  for (const SourceFile* file : round.facts.active.files)
    files.emplace_back(file, project.exclusions.contains(file->path()) ? "input.excluded" : "");
  for (const fs::path& relative : result.tree.carried_files) {
    const fs::path path = result.tree.root / relative;
    if (is_adapted(rules, path)) continue;
    const bool has_failed = failed.files.contains(path);
    const SourceFile* file = (has_failed || is_code_file(path)) && !fs::is_symlink(path)
                                 ? round.store.load(path)
                                 : nullptr;
    if (!file) continue;
    files.emplace_back(file, project.exclusions.contains(path) ? "input.excluded"
                             : has_failed                      ? "input.skipped"
                                                               : "input.unreached");
    if (!round.rewrite.moves.contains(relative))
      result.untouched_files.push_back({relative, relative, file->original(), file->original()});
  }
  result.uses = find_uses(files, round, rules);
}

// A file that no unit reads is moved as it is, unless a rule edits it as text.
llvm::Error change_carried_files(const Round& round, const RuleSet& rules, Translation& result) {
  TranslatedTree& tree = result.tree;
  for (const fs::path& from : std::vector(tree.carried_files)) {
    const fs::path path = tree.root / from, to = path_in_output(round.rewrite, from, false);
    const bool is_edited =
        is_adapted(rules, path) && !tree.excluded_files.contains(from) && fs::is_regular_file(path);
    if (to == from && !is_edited) continue;
    auto bytes = read_file(path);
    if (!bytes) return bytes.takeError();
    const std::string text = is_edited ? adapted_text(rules, path, {path, *bytes, *bytes}) : *bytes;
    if (is_edited && is_code(path)) report_unreached({path, text, text}, rules, result);
    std::erase(tree.carried_files, from);
    const auto next = llvm::partition_point(
        tree.files, [&](const TranslatedFile& file) { return file.old_path < from; });
    tree.files.insert(next, {from, to, *bytes, text});
  }
  return llvm::Error::success();
}

// Errors where the build never goes are only warnings, so that they do not bury the others.
void excuse_unused(const Round& round, const FailedUnits& failed,
                   std::vector<Diagnostic>& diagnostics) {
  std::map<std::string, bool> is_used;
  for (const auto& [job, unit] : round.units)
    for (const PreprocessorRecord& pass : unit.passes)
      for (const SourceFile* file : pass.files) is_used[file->path()] |= job->need != Need::never;
  if (llvm::none_of(llvm::make_second_range(is_used), std::identity())) return;
  for (Diagnostic& diagnostic : diagnostics)
    if (const auto found = is_used.find(diagnostic.file);
        found != is_used.end() && !found->second && !failed.files.contains(diagnostic.file))
      diagnostic.severity = std::min(diagnostic.severity, Severity::warning);
  for (auto [file, first] : failed.unused) {
    if (is_used.contains(file)) continue;
    first.severity = Severity::warning;
    first.id = "input.unused";
    first.message = fmt::format("'{}' does not parse ({}), but the default build does not use it",
                                display_path(file), first.message);
    diagnostics.push_back(std::move(first));
  }
}

// CMake is not run, so a macro that it may define has to be taken for undefined.
void warn_of_cmake_macros(const Project& project, const Round& round,
                          std::vector<Diagnostic>& diagnostics) {
  std::set<std::string> macros;
  for (const PreprocessorRecord* pass : llvm::make_first_range(round.facts.passes))
    for (const std::string& name : pass->tested_while_undefined)
      if (project.build_use.cmake_may_define(name)) macros.insert(name);
  if (!macros.empty())
    diagnostics.push_back(diagnose(
        {}, Severity::warning, "input.unsure-flags",
        fmt::format(
            "CMake may define {}, which the sources test; name the build with -p or --build",
            fmt::join(macros, ", "))));
}

llvm::Expected<Translation> translate_to_owned_text(Project project,
                                                    const TranslateOptions& options,
                                                    const TranslationSetup& setup) {
  Translation result;
  if (llvm::Error error = leave_out_provided(setup.rules, project, result)) return error;
  FailedUnits failed;
  const std::unique_ptr<Round> round = run_rounds(project, options, setup, failed);

  result.diagnostics.insert(result.diagnostics.begin(), project.diagnostics.begin(),
                            project.diagnostics.end());
  llvm::append_range(result.diagnostics, failed.errors);
  result.parsed = failed.errors.empty();
  if (round->units.empty() && result.parsed)
    return fail("input.empty", "every input file is included by another");
  if (round->units.empty() && !options.lists_uses) return result;

  llvm::append_range(result.diagnostics, round->rewrite.findings.diagnostics);
  excuse_unused(*round, failed, result.diagnostics);
  warn_of_cmake_macros(project, *round, result.diagnostics);
  result.tree.root = round->facts.root;
  if (llvm::Error error = collect_files(project, options, *round, result)) return error;
  collect_units(*round, result.tree);
  collect_libraries(result.tree);
  collect_other_files(project, failed, setup.rules, round->store, result);
  llvm::append_range(result.diagnostics, find_python_uses(result.tree));
  if (options.lists_uses) list_uses(project, failed, setup.rules, *round, result);
  if (llvm::Error error = change_carried_files(*round, setup.rules, result)) return error;
  std::erase_if(result.diagnostics, [&](const Diagnostic& diagnostic) {
    return diagnostic.severity != Severity::error && setup.rules.is_disabled(diagnostic.id);
  });
  for (const KernelOutcome& kernel : round->rewrite.kernels) {
    result.tree.kernel_names[kernel.functor] = kernel.name.substr(kernel.name.rfind(':') + 1);
    result.kernels.push_back({kernel.name, kernel.position.file->path(),
                              kernel.position.file->line(kernel.position.begin),
                              kernel.in_block_form, kernel.reason, kernel.functor});
  }
  return result;
}

// Text that has a marker is known not to build.
bool fails_unexplained(const Translation& translation, const TranslatedUnit& unit) {
  std::set<fs::path> marked;
  for (const Diagnostic& diagnostic : translation.diagnostics)
    if (diagnostic.severity == Severity::error) marked.insert(diagnostic.file);
  return unit.derived && unit.derived->has_errors &&
         llvm::none_of(unit.derived->files,
                       [&](const DerivedUnit::File& file) { return marked.contains(file.path); });
}

}  // namespace

llvm::Expected<Translation> translate(const TranslateOptions& options,
                                      const TranslationSetup& setup) {
  auto project = find_project(options.project, setup.resources);
  if (!project) return project.takeError();
  if (!options.derives || !setup.rules.derives())
    return translate_to_owned_text(*project, options, setup);
  TranslateOptions chosen = options;
  for (chosen.checks_kernel_units = false;; chosen.checks_kernel_units = true) {
    auto translation = translate_to_owned_text(*project, chosen, setup);
    if (!translation) return translation;
    derive_tree(*translation, options, setup);
    if (!options.checks_output || chosen.checks_kernel_units ||
        llvm::none_of(translation->tree.units,
                      [&](auto& unit) { return fails_unexplained(*translation, unit); }))
      return translation;
  }
}

}  // namespace kernport
