#include "driver/translate.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/ThreadPool.h>

#include "driver/macro_expansion.h"
#include "edit/composer.h"
#include "edit/format.h"
#include "rules/project_rewrite.h"

namespace kernport {
namespace {

constexpr size_t most_errors_shown = 20;

// One reading of the project, with the macros that earlier rounds found in the way expanded.
struct Round {
  explicit Round(const MacroExpansions& expansions) : store(expansions.texts) {}

  SourceStore store;
  std::vector<std::pair<const CompileJob*, UnitReading>> units;
  ProjectFacts facts;
  std::vector<MacroUse> macro_uses;
  ProjectRewrite rewrite;
  Composition composition;

  std::vector<llvm::hash_code> token_hashes() const {
    std::vector<llvm::hash_code> hashes;
    for (const auto& [job, unit] : units)
      for (const PreprocessorRecord& pass : unit.passes) hashes.push_back(pass.token_hash);
    return hashes;
  }
};

void read_units(const Project& project, const TranslateOptions& options,
                const TranslationSetup& setup, Round& round) {
  std::vector<UnitReading> readings(project.jobs.size());
  llvm::DefaultThreadPool pool(llvm::hardware_concurrency(options.jobs));
  for (size_t i = 0; i < readings.size(); ++i)
    pool.async([&, i] { readings[i] = read_unit(project.jobs[i], setup, round.store); });
  pool.wait();

  std::set<std::string> included;
  for (const auto [job, reading] : llvm::zip(project.jobs, readings))
    for (const SourceFile* file : reading.passes.front().files)
      if (file->path() != job.file) included.insert(file->path());
  for (const auto [job, reading] : llvm::zip(project.jobs, readings))
    if (!included.contains(job.file) || reading.facts.has_main)
      round.units.emplace_back(&job, std::move(reading));
}

void gather_facts(const TranslateOptions& options, const MacroExpansions& expansions,
                  Round& round) {
  ProjectFacts& facts = round.facts;
  for (const auto& [job, unit] : round.units) {
    facts.merged.merge(unit.facts);
    llvm::append_range(facts.command_line_macros, job->flags.macros);
    llvm::append_range(facts.arch.splits, unit.arch.splits);
    llvm::append_range(facts.arch.two_sided_macro_uses, unit.arch.two_sided_macro_uses);
    llvm::append_range(facts.arch.two_sided_function_uses, unit.arch.two_sided_function_uses);
    for (const PreprocessorRecord& pass : unit.passes) {
      facts.active.add(pass);
      if (job->language == Language::c) facts.active_in_c.add(pass);
      llvm::append_range(facts.inclusions, pass.inclusions);
      llvm::append_range(round.macro_uses, pass.macro_uses);
    }
    if (job->language == Language::cuda)
      facts.kernel_units[round.store.load(job->file)] = unit.facts.overloaded_cuda_names;
  }
  facts.dead_macros = expansions.dead_macros(facts.active.files, round.macro_uses);
  // Without a main(), callers that were not given must exist.
  facts.is_whole_program = options.is_whole_program && facts.merged.has_main;
  facts.renames_files = options.rename;
  facts.thread_form_only = options.thread_form_only;
}

std::unique_ptr<Round> run_round(const Project& project, const TranslateOptions& options,
                                 const TranslationSetup& setup, const MacroExpansions& expansions) {
  auto round = std::make_unique<Round>(expansions);
  read_units(project, options, setup, *round);
  if (llvm::any_of(round->units, [](const auto& unit) { return !unit.second.errors.empty(); }))
    return round;
  gather_facts(options, expansions, *round);
  round->rewrite = rewrite_project(round->facts, setup.rules);
  round->composition = compose(round->rewrite.findings, round->rewrite.names);
  return round;
}

// What no expansion of a macro could mend is left to a person.
void mark_leftovers(const RuleSet& rules, Round& round) {
  Findings& findings = round.rewrite.findings;
  if (findings.hidden.empty() && round.composition.conflicts.empty()) return;
  Rewriter rewriter(rules, findings);
  for (const Hidden& hidden : findings.hidden)
    rewriter.refuse(hidden.position, "edit.hidden",
                    hidden.what + " cannot be rewritten in the way that it is written");
  for (const Conflict& conflict : round.composition.conflicts)
    rewriter.refuse(conflict.where, "edit.conflict", conflict.message);
  round.composition = compose(findings, round.rewrite.names);
}

fs::path common_root(const Project& project, const ProjectFacts& facts) {
  std::vector<fs::path> folders = project.folders;
  for (const SourceFile* file : facts.active.files)
    folders.push_back(fs::path(file->path()).parent_path());
  // A header found through an include folder needs that folder in the tree too.
  for (const CompileJob& job : project.jobs)
    for (const fs::path& dir : job.flags.include_dirs)
      if (llvm::any_of(facts.inclusions, [&](const Inclusion& inclusion) {
            return inclusion.is_user_file && fs::exists(dir / inclusion.written);
          }))
        folders.push_back(dir);
  fs::path root = folders.front();
  for (const fs::path& folder : folders)
    while (!is_within(folder, root)) root = root.parent_path();
  return root;
}

llvm::Error collect_files(const TranslateOptions& options, const Round& round,
                          Translation& result) {
  TranslatedTree& tree = result.tree;
  std::map<fs::path, const SourceFile*> files;
  for (const SourceFile* file : round.facts.active.files) files[file->path()] = file;
  for (const auto& [job, unit] : round.units)
    for (const auto& [alias, file] : unit.passes.front().aliases)
      if (is_within(alias, tree.root)) files[alias] = file;

  for (const auto& [path, file] : files) {
    if (!is_within(path, tree.root))
      return fail("usage", "'{}' is outside the root; widen --root, or find it with -isystem",
                  display_path(path));
    const auto composed = round.composition.texts.find(file);
    std::string text = composed == round.composition.texts.end() ? file->text() : composed->second;
    if (text != file->original())
      if (llvm::Error error = format_changes(*file, text).moveInto(text))
        result.diagnostics.push_back(
            diagnose({file, 0, 0}, Severity::warning, "output.format",
                     "changes are not formatted: " + llvm::toString(std::move(error))));
    const fs::path relative = path.lexically_relative(tree.root);
    fs::path renamed = relative;
    if (options.rename && path.extension() == ".cu") renamed.replace_extension(".cpp");
    if (renamed != relative && fs::exists(tree.root / renamed))
      return fail("usage", "--rename would put '{}' in the place of '{}'", relative.native(),
                  renamed.native());
    tree.files.push_back({relative, renamed, file->original(), text, path != file->path()});
  }
  return llvm::Error::success();
}

void collect_units(const Round& round, TranslatedTree& tree) {
  llvm::hash_code stamp = 0;
  for (const auto& [job, unit] : round.units) {
    const fs::path relative = job->file.lexically_relative(tree.root);
    const auto file = llvm::find_if(tree.files, [&](auto& f) { return f.old_path == relative; });
    tree.units.push_back({*job, file->new_path, unit.facts.has_main});
    tree.needs_device_linking |= unit.needs_device_linking;
    tree.uses_openmp |= job->flags.openmp || unit.facts.calls_openmp;
    stamp = llvm::hash_combine(stamp, unit.passes.front().system_files_hash);
  }
  tree.system_headers_stamp = std::to_string(static_cast<size_t>(stamp));
}

void collect_other_files(const Project& project, Round& round, const RuleSet& rules,
                         Translation& result) {
  TranslatedTree& tree = result.tree;
  for (const fs::path& path : project.other_files) {
    const fs::path relative = path.lexically_relative(tree.root);
    if (!is_within(path, tree.root) ||
        llvm::any_of(tree.files, [&](auto& file) { return file.old_path == relative; }))
      continue;
    tree.carried_files.push_back(relative);
    if (!llvm::is_contained({".cu", ".cuh", ".h", ".hpp"}, path.extension().native())) continue;
    const SourceFile* file = round.store.load(path);
    for (const Token& token : file ? file->tokens() : llvm::ArrayRef<Token>())
      if (const NameRule* entry = rules.name(token.name);
          entry && entry->kind != NameRule::Kind::keep && !entry->rule->only_in_device) {
        result.diagnostics.push_back(diagnose(token.span, Severity::warning, "input.unreached",
                                              "no unit includes this file, so it is left as CUDA"));
        break;
      }
  }
}

}  // namespace

llvm::Expected<Translation> translate(const TranslateOptions& options,
                                      const TranslationSetup& setup) {
  auto project = find_project(options.project);
  if (!project) return project.takeError();
  MacroExpansions expansions;
  std::unique_ptr<Round> round = run_round(*project, options, setup, expansions);

  Translation result;
  for (const auto& [job, unit] : round->units)
    for (const Diagnostic& error : llvm::ArrayRef(unit.errors).take_front(most_errors_shown))
      if (!llvm::is_contained(result.diagnostics, error)) result.diagnostics.push_back(error);
  result.parsed = result.diagnostics.empty();
  if (!result.parsed) return result;
  if (round->units.empty()) return fail("input.empty", "every input file is included by another");

  while (expansions.expand(round->rewrite.findings.hidden, round->composition.conflicts,
                           round->macro_uses)) {
    std::unique_ptr<Round> next = run_round(*project, options, setup, expansions);
    if (next->token_hashes() != round->token_hashes()) break;
    round = std::move(next);
  }
  mark_leftovers(setup.rules, *round);

  llvm::append_range(result.diagnostics, round->rewrite.findings.diagnostics);
  result.tree.root =
      options.root.empty() ? common_root(*project, round->facts) : real_path(options.root);
  if (llvm::Error error = collect_files(options, *round, result)) return error;
  collect_units(*round, result.tree);
  collect_other_files(*project, *round, setup.rules, result);
  for (const KernelOutcome& kernel : round->rewrite.kernels)
    result.kernels.push_back({kernel.name, kernel.position.file->path(),
                              kernel.position.file->line(kernel.position.begin),
                              kernel.in_block_form, kernel.reason});
  return result;
}

}  // namespace kernport
