#include "pipeline/rounds.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/ThreadPool.h>

#include "output/progress_bar.h"
#include "pipeline/cpu_versions.h"
#include "pipeline/output_check.h"
#include "pipeline/project_parts.h"
#include "pipeline/trials.h"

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

using Jobs = llvm::SmallVector<const CompileJob*, 0>;

// Adds them to those that the round has.
void read_units(llvm::ArrayRef<const CompileJob*> jobs, const TranslateOptions& options,
                const TranslationSetup& setup, Round& round) {
  const size_t first = round.units.size();
  round.units.resize(first + jobs.size());
  ProgressBar progress(options.progress, jobs.size());
  llvm::DefaultThreadPool pool(llvm::hardware_concurrency(options.jobs));
  for (size_t i = 0; i < jobs.size(); ++i)
    pool.async([&, i] {
      round.units[first + i] = {jobs[i], read_unit(*jobs[i], setup, round.store)};
      progress.advance();
    });
  pool.wait();
}

// A unit is parsed again only if it reads a file whose text is not as in the earlier round.
std::unique_ptr<Round> read_again(const Round& earlier, const MacroExpansions& expansions,
                                  const TranslateOptions& options, const TranslationSetup& setup) {
  auto round = std::make_unique<Round>(expansions, setup.rules);
  round->store.share_files_of(earlier.store);
  const auto is_same = [&](const PreprocessorRecord& pass) {
    return llvm::all_of(pass.files, [&](const SourceFile* file) {
      return round->store.load(file->path()) == file;
    });
  };
  Jobs changed;
  for (const auto& [job, unit] : earlier.units)
    if (!llvm::all_of(unit.passes, is_same)) changed.push_back(job);
  read_units(changed, options, setup, *round);
  auto fresh = std::exchange(round->units, {});
  auto next = fresh.begin();
  for (const auto& unit : earlier.units)
    if (next != fresh.end() && next->first == unit.first)
      round->units.push_back(std::move(*next++));
    else
      round->units.push_back(unit);
  return round;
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

// The round with what only nvcc takes repaired, as long as no fewer units parse.
std::unique_ptr<Round> repair(std::unique_ptr<Round> round, const TranslateOptions& options,
                              const TranslationSetup& setup, MacroExpansions& expansions) {
  drop_included_units(*round);
  for (int count = 0; count < most_rounds_of_repairs; ++count) {
    MacroExpansions repaired = expansions;
    if (!make_repairs(*round, repaired)) break;
    std::unique_ptr<Round> next = read_again(*round, repaired, options, setup);
    if (count_failed(*next) > count_failed(*round)) break;
    expansions = std::move(repaired);
    round = std::move(next);
    drop_included_units(*round);
  }
  return round;
}

// A goal other than the default one may need a package that is not installed.
bool is_unused(const CompileJob& job, const UnitReading& unit) {
  return job.need == Need::never ||
         (job.need == Need::on_request && llvm::any_of(unit.errors, [](const Diagnostic& error) {
            return llvm::StringRef(error.message).contains("' file not found");
          }));
}

void drop_failed_units(Round& round, FailedUnits& failed) {
  const auto has_failed = [](const auto& entry) { return !entry.second.errors.empty(); };
  const bool parses_any = !llvm::all_of(round.units, has_failed);
  std::set<Diagnostic> seen;
  std::vector<Diagnostic> warnings;
  for (const auto& [job, unit] : llvm::make_filter_range(round.units, has_failed)) {
    if (parses_any && is_unused(*job, unit)) {
      failed.unused.emplace(job->file, unit.errors.front());
      if (job->need == Need::on_request) failed.units.push_back(job->file);
      continue;
    }
    for (const Diagnostic& error : llvm::ArrayRef(unit.errors).take_front(most_errors_shown))
      if (seen.insert(error).second) failed.errors.push_back(error);
    const bool is_built = job->role == CompileJob::Role::built;
    if (parses_any)
      warnings.push_back(diagnose(
          {round.store.load(job->file), 0, 0}, Severity::warning, "input.skipped",
          is_built
              ? fmt::format("'{}' does not parse, so it is left as it is", display_path(job->file))
              : fmt::format("'{}' does not parse with {}, so the translation does not serve that",
                            display_path(job->file), fmt::join(job->flags.macros, " "))));
    if (!is_built) continue;
    failed.units.push_back(job->file);
    failed.files.insert(job->file);
    for (const SourceFile* file : unit.passes.front().files) failed.files.insert(file->path());
  }
  llvm::append_range(failed.errors, warnings);
  std::erase_if(round.units, [&](const auto& entry) {
    return has_failed(entry) || llvm::is_contained(failed.units, entry.first->file);
  });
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
  if (facts.root != "/") facts.library_folders = find_library_folders(project, facts);
  const auto add = [](std::vector<fs::path>& known, llvm::ArrayRef<fs::path> dirs) {
    for (const fs::path& dir : dirs)
      if (!llvm::is_contained(known, dir)) known.push_back(dir);
  };
  for (const CompileJob& job : project.jobs) {
    add(facts.include_dirs, job.flags.include_dirs);
    add(facts.system_include_dirs, job.flags.system_include_dirs);
  }
  std::error_code ignored;
  for (const fs::path& path : project.contents)
    if (!failed.files.contains(path) && fs::is_regular_file(fs::symlink_status(path, ignored)))
      facts.contents.push_back(path);
}

void gather_facts(const TranslateOptions& options, const MacroExpansions& expansions,
                  Round& round) {
  ProjectFacts& facts = round.facts = {};
  round.macro_uses.clear();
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
      facts.kernel_units[round.store.load(job->file)].insert(
          unit.facts.overloaded_cuda_names.begin(), unit.facts.overloaded_cuda_names.end());
  }
  for (const Diagnostic& lost : expansions.warnings)
    if (const SourceFile* file = round.store.load(lost.file))
      for (const Directive& directive : file->directives())
        if (file->line(directive.span.begin) == lost.line)
          facts.lost_definitions.insert(directive.span);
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

class Rounds {
 public:
  Rounds(Project& project, TranslateOptions options, const TranslationSetup& setup,
         FailedUnits& failed)
      : project_(project), options_(std::move(options)), setup_(setup), failed_(failed) {}

  std::unique_ptr<Round> run() && {
    round_ = std::make_unique<Round>(expansions_, setup_.rules);
    read_units(llvm::to_vector<0>(llvm::make_pointer_range(std::as_const(project_.jobs))), options_,
               setup_, *round_);
    round_ = repair(std::move(round_), options_, setup_, expansions_);
    drop_failed_units(*round_, failed_);
    if (round_->units.empty()) {
      gather_paths(project_, options_, failed_, round_->facts);
      return std::move(round_);
    }
    if (setup_.rules.has(Capability::no_cpu_versions))
      lost_functions_ = drop_cpu_versions(*round_, project_);
    options_.thread_form_only |= setup_.rules.is_disabled("block.regions");
    // A unit that is left out may call any function of the others.
    options_.is_whole_program &= failed_.units.empty() && project_.excluded_sources.empty();
    plan(*round_);
    const std::set<Diagnostic> expected = round_->rewrite.findings.diagnostics;
    if (options_.tries_arms) add_trials();

    for (const MacroExpansions repaired = expansions_;;) {
      finish();
      const auto blamed = trials_to_blame(*round_, expected);
      for (const auto& [trial, error] : blamed) trials_.note_failure(trial, error);
      if (blamed.empty()) break;
      std::erase_if(round_->units, [&](const auto& unit) { return blamed.contains(unit.first); });
      round_ = read_again(*round_, repaired, options_, setup_);
      expansions_ = repaired;
      plan(*round_);
    }
    trials_.explain(round_->rewrite.findings.diagnostics);
    round_->rewrite.findings.diagnostics.merge(expansions_.warnings);
    return std::move(round_);
  }

 private:
  void plan(Round& round) const {
    gather_facts(options_, expansions_, round);
    gather_paths(project_, options_, failed_, round.facts);
    note_cuda_units(project_, failed_, round);
    round.facts.lost_functions = lost_functions_;
    round.facts.runtime = setup_.resources.runtime;
    plan_edits(setup_.rules, round);
  }

  // Each wave may bring to light arms within those that it reads.
  void add_trials() {
    constexpr int most_waves = 4;
    for (int wave = 0; wave < most_waves; ++wave) {
      const size_t before = round_->units.size();
      const std::vector<const CompileJob*> jobs = trials_.propose(*round_);
      if (jobs.empty()) return;
      read_units(jobs, options_, setup_, *round_);
      auto& units = round_->units;
      const auto needs_repairs = [](const auto& unit) {
        return !unit.second.facts.repairs.empty();
      };
      const auto is_dropped = [&](const auto& unit) {
        const Diagnostic* error = needs_repairs(unit) ? nullptr : first_error(unit.second, *round_);
        if (error) trials_.note_failure(unit.first, *error);
        return error || !enters_unread_arm(unit.second, *round_);
      };
      units.erase(
          std::remove_if(units.begin() + static_cast<ptrdiff_t>(before), units.end(), is_dropped),
          units.end());
      if (llvm::any_of(llvm::drop_begin(units, before), needs_repairs)) {
        round_ = repair(std::move(round_), options_, setup_, expansions_);
        std::erase_if(round_->units, [](const auto& unit) {
          return unit.first->role == CompileJob::Role::trial && !unit.second.errors.empty();
        });
      }
      drop_included_units(*round_);
      plan(*round_);
    }
  }

  // Expands the macros that are in the way, marks what is left and checks the result.
  void finish() {
    while (expansions_.expand(round_->rewrite.findings.hidden, round_->composition.conflicts,
                              round_->macro_uses,
                              llvm::to_vector(llvm::make_first_range(round_->facts.passes)))) {
      std::unique_ptr<Round> next = read_again(*round_, expansions_, options_, setup_);
      if (token_hashes(*next) != token_hashes(*round_) || count_failed(*next) > 0) break;
      plan(*next);
      round_ = std::move(next);
    }
    mark_leftovers(setup_.rules, *round_);
    if (options_.checks_output && setup_.rules.pack().uses_runtime)
      check_output(options_, setup_, *round_, verdicts_, [&] {
        plan_edits(setup_.rules, *round_);
        mark_leftovers(setup_.rules, *round_);
      });
  }

  Project& project_;
  TranslateOptions options_;
  const TranslationSetup& setup_;
  FailedUnits& failed_;
  Trials trials_{project_};
  Verdicts verdicts_;
  MacroExpansions expansions_;
  std::set<std::string> lost_functions_;
  std::unique_ptr<Round> round_;
};

}  // namespace

std::unique_ptr<Round> run_rounds(Project& project, const TranslateOptions& given,
                                  const TranslationSetup& setup, FailedUnits& failed) {
  return Rounds(project, given, setup, failed).run();
}

}  // namespace kernport
