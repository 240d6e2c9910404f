#include "pipeline/rounds.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/ThreadPool.h>

#include "output/progress_bar.h"
#include "pipeline/output_check.h"

namespace kernport {
namespace {

// One repair may bring to light the need for another.
constexpr int most_rounds_of_repairs = 8;

std::vector<llvm::hash_code> token_hashes(const Round& round) {
  std::vector<llvm::hash_code> hashes;
  for (const auto& [job, unit] : round.units)
    for (const PreprocessorRecord& pass : unit.passes) hashes.push_back(pass.token_hash);
  return hashes;
}

void read_units(llvm::ArrayRef<const CompileJob*> jobs, const TranslateOptions& options,
                const TranslationSetup& setup, Round& round) {
  round.units.resize(jobs.size());
  ProgressBar progress(options.progress, jobs.size());
  llvm::DefaultThreadPool pool(llvm::hardware_concurrency(options.jobs));
  for (size_t i = 0; i < jobs.size(); ++i)
    pool.async([&, i] {
      round.units[i] = {jobs[i], read_unit(*jobs[i], setup, round.store)};
      progress.advance();
    });
  pool.wait();
}

void drop_included_units(Round& round) {
  std::set<std::string> included;
  for (const auto& [job, unit] : round.units)
    for (const SourceFile* file : unit.passes.front().files)
      if (file->path() != job->file) included.insert(file->path());
  std::erase_if(round.units, [&](const auto& entry) {
    return included.contains(entry.first->file) && !entry.second.facts.has_main;
  });
}

size_t count_failed(const Round& round) {
  return llvm::count_if(round.units, [](const auto& unit) { return !unit.second.errors.empty(); });
}

// From the back, so that offsets stay true. Of repairs that overlap, one is made in each round.
bool make_repairs(const Round& round, MacroExpansions& expansions) {
  Repairs repairs;
  for (const auto& [job, unit] : round.units)
    repairs.insert(unit.facts.repairs.begin(), unit.facts.repairs.end());
  Span last;
  for (const auto& [span, repair] : llvm::reverse(repairs)) {
    if (last.file == span.file && last.begin < span.end) continue;
    expansions.texts.try_emplace(span.file->path(), span.file->text())
        .first->second.replace(span.begin, span.end - span.begin, repair.text);
    expansions.repaired_lines[span.file->path()][span.file->line(span.begin)] = repair.rule;
    last = span;
  }
  return !repairs.empty();
}

// The first round, with what only nvcc takes repaired as long as no fewer units parse.
std::unique_ptr<Round> read_project(const Project& project, const TranslateOptions& options,
                                    const TranslationSetup& setup, MacroExpansions& expansions) {
  const auto read = [&](const MacroExpansions& input) {
    auto round = std::make_unique<Round>(input, setup.rules);
    read_units(llvm::to_vector(llvm::make_pointer_range(project.jobs)), options, setup, *round);
    drop_included_units(*round);
    return round;
  };
  std::unique_ptr<Round> round = read(expansions);
  for (int count = 0; count < most_rounds_of_repairs; ++count) {
    MacroExpansions repaired = expansions;
    if (!make_repairs(*round, repaired)) break;
    std::unique_ptr<Round> next = read(repaired);
    if (count_failed(*next) > count_failed(*round)) break;
    expansions = std::move(repaired);
    round = std::move(next);
  }
  return round;
}

void drop_failed_units(Round& round, FailedUnits& failed) {
  std::set<Diagnostic> seen;
  for (const auto& [job, unit] : round.units) {
    if (unit.errors.empty()) continue;
    for (const Diagnostic& error : llvm::ArrayRef(unit.errors).take_front(most_errors_shown))
      if (seen.insert(error).second) failed.errors.push_back(error);
    failed.files.insert(job->file);
    for (const SourceFile* file : unit.passes.front().files) failed.files.insert(file->path());
  }
  const auto has_failed = [](const auto& entry) { return !entry.second.errors.empty(); };
  if (!llvm::all_of(round.units, has_failed))
    for (const auto& [job, unit] : llvm::make_filter_range(round.units, has_failed))
      failed.errors.push_back(diagnose(
          {round.store.load(job->file), 0, 0}, Severity::warning, "input.skipped",
          fmt::format("'{}' does not parse, so it is left as it is", display_path(job->file))));
  std::erase_if(round.units, has_failed);
}

fs::path common_root(const Project& project, const ProjectFacts& facts, const FailedUnits& failed) {
  std::set<fs::path> folders(project.folders.begin(), project.folders.end());
  for (const SourceFile* file : facts.active.files)
    folders.insert(fs::path(file->path()).parent_path());
  for (const fs::path& file : llvm::concat<const fs::path>(failed.files, project.make_includes))
    if (!is_within(file, "/usr") || is_within(project.jobs.front().file, "/usr"))
      folders.insert(file.parent_path());

  // A header found through an include folder needs that folder in the tree too.
  std::set<std::string> included;
  for (const Inclusion& inclusion : facts.inclusions)
    if (inclusion.is_user_file) included.insert(inclusion.written);
  std::set<fs::path> searched;
  for (const CompileJob& job : project.jobs)
    searched.insert(job.flags.include_dirs.begin(), job.flags.include_dirs.end());

  if (folders.empty()) return project.jobs.front().file.parent_path();
  fs::path root = *folders.begin();
  const auto widen = [&](const fs::path& folder) {
    while (!is_within(folder, root)) root = root.parent_path();
  };
  llvm::for_each(folders, widen);
  for (const fs::path& dir : searched)
    if (!is_within(dir, root) &&
        llvm::any_of(included, [&](const std::string& name) { return fs::exists(dir / name); }))
      widen(dir);
  return root;
}

void gather_paths(const Project& project, const TranslateOptions& options,
                  const FailedUnits& failed, ProjectFacts& facts) {
  facts.root = options.root.empty() ? common_root(project, facts, failed) : real_path(options.root);
  facts.exclusions = project.exclusions;
  for (const CompileJob& job : project.jobs)
    for (const fs::path& dir : job.flags.include_dirs)
      if (!llvm::is_contained(facts.include_dirs, dir)) facts.include_dirs.push_back(dir);
  std::error_code ignored;
  for (const fs::path& path : project.contents)
    if (!failed.files.contains(path) && fs::is_regular_file(fs::symlink_status(path, ignored)))
      facts.contents.push_back(path);
}

void gather_facts(const TranslateOptions& options, const MacroExpansions& expansions,
                  Round& round) {
  ProjectFacts& facts = round.facts;
  std::vector<MacroUse> host_macro_uses;
  for (const auto& [job, unit] : round.units) {
    facts.merged.merge(unit.facts);
    llvm::append_range(facts.command_line_macros, job->flags.macros);
    facts.arch.append(unit.arch);
    for (const PreprocessorRecord& pass : unit.passes) {
      facts.active.add(pass);
      facts.passes.push_back({&pass, job->language});
      if (job->language == Language::cuda) facts.active_in_cuda.add(pass);
      if (job->language == Language::c) facts.active_in_c.add(pass);
      if (job->language == Language::cxx) facts.active_in_cxx.add(pass);
      llvm::append_range(facts.inclusions, pass.inclusions);
      llvm::append_range(job->language == Language::cuda ? round.macro_uses : host_macro_uses,
                         pass.macro_uses);
    }
    if (unit.facts.has_main) facts.main_units.insert(round.store.load(job->file));
    facts.is_separable |= job->flags.separable || unit.needs_device_linking;
    if (job->language == Language::cuda)
      facts.kernel_units[round.store.load(job->file)] = unit.facts.overloaded_cuda_names;
  }
  // A macro is expanded as its first use has it, and only CUDA's units see qualifiers in it.
  llvm::append_range(round.macro_uses, host_macro_uses);
  facts.dead_macros = expansions.dead_macros(facts.active.files, round.macro_uses);
  // Without a main(), callers that were not given must exist.
  facts.is_whole_program = options.is_whole_program && facts.merged.has_main;
  facts.renames_files = options.rename;
  facts.thread_form_only = options.thread_form_only;
}

void plan_edits(const RuleSet& rules, Round& round) {
  round.rewrite = rewrite_project(round.facts, rules);
  round.composition = compose(round.rewrite.findings, round.rewrite.names);
}

// What no expansion of a macro could mend is left to a person.
void mark_leftovers(const RuleSet& rules, Round& round) {
  Findings& findings = round.rewrite.findings;
  if (findings.hidden.empty() && round.composition.conflicts.empty()) return;
  Rewriter rewriter(rules, findings);
  for (const Hidden& hidden : findings.hidden)
    if (!hidden.what.empty())
      rewriter.refuse(hidden.position, "edit.hidden",
                      hidden.what + " cannot be rewritten in the way that it is written");
  for (const Conflict& conflict : round.composition.conflicts)
    rewriter.refuse(conflict.where, "edit.conflict", conflict.message);
  round.composition = compose(findings, round.rewrite.names);
}

}  // namespace

std::unique_ptr<Round> run_rounds(const Project& project, const TranslateOptions& given,
                                  const TranslationSetup& setup, FailedUnits& failed) {
  MacroExpansions expansions;
  std::unique_ptr<Round> round = read_project(project, given, setup, expansions);
  drop_failed_units(*round, failed);
  if (round->units.empty()) {
    gather_paths(project, given, failed, round->facts);
    return round;
  }

  // A unit that is left out may call any function of the others.
  TranslateOptions options = given;
  options.thread_form_only |= setup.rules.is_disabled("block.regions");
  options.is_whole_program &= failed.files.empty() && !project.has_excluded_sources;
  const auto plan = [&](Round& read) {
    gather_facts(options, expansions, read);
    gather_paths(project, options, failed, read.facts);
    read.facts.runtime = setup.resources.runtime;
    plan_edits(setup.rules, read);
  };
  plan(*round);

  const auto jobs = llvm::to_vector(llvm::make_first_range(round->units));
  while (expansions.expand(round->rewrite.findings.hidden, round->composition.conflicts,
                           round->macro_uses,
                           llvm::to_vector(llvm::make_first_range(round->facts.passes)))) {
    auto next = std::make_unique<Round>(expansions, setup.rules);
    read_units(jobs, options, setup, *next);
    if (token_hashes(*next) != token_hashes(*round) ||
        llvm::any_of(next->units, [](const auto& unit) { return !unit.second.errors.empty(); }))
      break;
    plan(*next);
    round = std::move(next);
  }
  mark_leftovers(setup.rules, *round);
  if (options.checks_output && setup.rules.pack().uses_runtime)
    check_output(options, setup, *round, [&] {
      plan_edits(setup.rules, *round);
      mark_leftovers(setup.rules, *round);
    });
  round->rewrite.findings.diagnostics.merge(expansions.warnings);
  return round;
}

}  // namespace kernport
