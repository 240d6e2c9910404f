#include "pipeline/trials.h"

#include <llvm/ADT/STLExtras.h>

namespace kernport {
namespace {

constexpr size_t most_trials_of_a_unit = 24;

bool enters(const UnitReading& unit, const Directive* arm) {
  return llvm::any_of(
      unit.passes, [&](const PreprocessorRecord& pass) { return pass.taken_arms.contains(arm); });
}

bool reads(const UnitReading& unit, llvm::StringRef path) {
  return llvm::any_of(unit.passes, [&](const PreprocessorRecord& pass) {
    return llvm::any_of(pass.files, [&](const SourceFile* file) { return file->path() == path; });
  });
}

// Whether the unit gets as far as the arm's chain.
bool reaches(const UnitReading& unit, const Arm& arm) {
  const SourceFile& file = *arm.body.file;
  return reads(unit, file.path()) &&
         llvm::all_of(file.conditionals(), [&](const Conditional& chain) {
           return llvm::all_of(chain.arms, [&](const Arm& outer) {
             return &outer == &arm || !outer.body.contains(arm.body) ||
                    enters(unit, outer.directive);
           });
         });
}

// With the arms that include a CUDA file which no unit has read.
std::vector<const Arm*> arms_to_read(const Round& round) {
  std::vector<const Arm*> arms = round.rewrite.unread_arms;
  const ActiveCode& active = round.facts.active;
  for (const SourceFile* file : active.files)
    for (const Directive& directive : file->directives())
      if (const llvm::StringRef text = directive.span.text();
          directive.name == "include" && (text.ends_with(".cu\"") || text.ends_with(".cuh\"")))
        if (const Arm* arm = active.inactive_arm(directive.span); arm && !is_if_zero(*arm))
          arms.push_back(arm);
  llvm::sort(arms, [](const Arm* a, const Arm* b) { return a->body < b->body; });
  return arms;
}

}  // namespace

std::vector<const CompileJob*> Trials::propose(const Round& round) {
  std::vector<const CompileJob*> jobs;
  for (const Arm* arm : arms_to_read(round)) {
    const auto settings =
        settings_to_enter(*arm, round.facts.active.files, round.facts.active.taken_arms);
    if (!settings) continue;
    // A unit that is already to be read in this way serves the arm too. Otherwise a CUDA unit is
    // best.
    const CompileJob* base = nullptr;
    const auto rank = [&](const CompileJob* job) {
      const auto& tried = tried_[job->file];
      return std::tuple(job->language == Language::cuda, tried.contains(*settings),
                        tried.size() < most_trials_of_a_unit, job->need == Need::always);
    };
    for (const auto& [job, unit] : round.units)
      if ((!base || rank(job) > rank(base)) && reaches(unit, *arm)) base = job;
    if (!base) continue;
    ArmSettings whole = *settings;
    whole.macros.insert(base->pinned_macros.begin(), base->pinned_macros.end());
    auto& tried = tried_[base->file];
    if (!tried.contains(whole)) {
      if (tried.size() >= most_trials_of_a_unit) continue;
      CompileJob& trial = project_.trials.emplace_back(*base);
      trial.role = CompileJob::Role::trial;
      trial.pinned_macros = whole.macros;
      if (whole.architecture != 0) trial.flags.architecture = whole.architecture;
      jobs.push_back(tried[whole] = &trial);
    }
    const SourceFile& file = *arm->body.file;
    aims_.push_back(
        {file.path(), file.line(arm->body.begin), file.line(arm->body.end), tried.at(whole)});
  }
  return jobs;
}

void Trials::explain(std::set<Diagnostic>& diagnostics) const {
  std::set<Diagnostic> explained;
  for (Diagnostic warning : diagnostics) {
    const auto aim = llvm::find_if(aims_, [&](const Aim& one) {
      return warning.id == "input.inactive-arm" && one.file == warning.file &&
             one.first_line <= warning.line && warning.line < one.last_line &&
             failures_.contains(one.trial);
    });
    if (aim != aims_.end()) {
      const Diagnostic& error = failures_.at(aim->trial);
      warning.message += fmt::format(
          ". A trial stops{}: {}",
          error.file.empty() ? "" : fmt::format(" at {}:{}", display_path(error.file), error.line),
          llvm::StringRef(error.message).split(". ").first);
    }
    explained.insert(std::move(warning));
  }
  diagnostics = std::move(explained);
}

const Diagnostic* first_error(const UnitReading& trial, const Round& round) {
  for (const Diagnostic& one : trial.facts.findings.diagnostics)
    if (one.severity == Severity::error && !round.rewrite.findings.diagnostics.contains(one))
      return &one;
  return trial.errors.empty() ? nullptr : &trial.errors.front();
}

bool enters_unread_arm(const UnitReading& trial, const Round& round) {
  return llvm::any_of(arms_to_read(round),
                      [&](const Arm* arm) { return enters(trial, arm->directive); });
}

std::map<const CompileJob*, Diagnostic> trials_to_blame(const Round& round,
                                                        const std::set<Diagnostic>& expected) {
  std::map<const CompileJob*, Diagnostic> blamed;
  ActiveCode named;
  for (const auto& [job, unit] : round.units)
    if (job->role != CompileJob::Role::trial)
      for (const PreprocessorRecord& pass : unit.passes) named.add(pass);
  for (const Diagnostic& error : round.rewrite.findings.diagnostics) {
    if (error.severity != Severity::error || expected.contains(error)) continue;
    // If it is in an arm that only trials enter, the others are not to blame.
    const Arm* arm = nullptr;
    for (const SourceFile* file : named.files)
      if (file->path() == error.file)
        if (const Token* token = llvm::partition_point(
                file->tokens(),
                [&](const Token& one) { return file->line(one.span.begin) < error.line; });
            token != file->tokens().end())
          arm = named.inactive_arm(token->span);
    for (const auto& [job, unit] : round.units)
      if (job->role == CompileJob::Role::trial &&
          (arm ? enters(unit, arm->directive) : reads(unit, error.file)))
        blamed.emplace(job, error);
  }
  return blamed;
}

}  // namespace kernport
