#include "pipeline/output_check.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/ThreadPool.h>

namespace kernport {
namespace {

struct Fault {
  std::string message;
  std::vector<Span> lines;  // Of the input, the nearest first. There is at least one.
  const PreprocessorRecord* unit;
  bool is_in_trial;
};

class OutputChecker {
 public:
  OutputChecker(const TranslateOptions& options, const TranslationSetup& setup, Round& round,
                Verdicts& verdicts)
      : options_(options), setup_(setup), round_(round), verdicts_(verdicts) {
    for (const Diagnostic& diagnostic : round.rewrite.findings.diagnostics)
      if (diagnostic.severity == Severity::error || diagnostic.id == "cuda-only.kept")
        unfinished_.insert(diagnostic.file);
    for (const SourceFile* file : round.facts.active.files)
      if (!file->off_regions().empty() || round.facts.exclusions.contains(file->path()))
        unfinished_.insert(file->path());
  }

  std::vector<Fault> find_faults() {
    std::map<fs::path, llvm::StringRef> texts;
    for (const SourceFile* file : round_.facts.active.files)
      for (const fs::path& path : {fs::path(file->path()), new_path(*file)}) {
        texts[path] = text_of(*file);
        files_[path] = file;
      }
    llvm::DefaultThreadPool pool(llvm::hardware_concurrency(options_.jobs));
    for (const auto& [job, unit] : round_.units) {
      Verdict& verdict = verdicts_[job];
      const llvm::hash_code text = hash_of(unit);
      if (!is_to_be_checked(unit) ||
          (job->language == Language::cuda && job->role == CompileJob::Role::built &&
           !options_.checks_kernel_units)) {
        verdict = {};
        continue;
      }
      if (std::exchange(verdict.text, text) == text) continue;
      CompileJob moved{{}, job->language, options_.output_flags};
      moved.flags.append(job->flags);
      moved.pinned_macros = job->pinned_macros;
      moved.file = new_path(*round_.store.load(job->file));
      pool.async([&, moved] { verdict.errors = parse_output(moved, setup_.resources, texts); });
    }
    pool.wait();

    std::vector<Fault> faults;
    for (const auto& [job, unit] : round_.units) {
      const std::vector<OutputError>& errors = verdicts_[job].errors;
      if (llvm::any_of(errors, [&](auto& error) { return is_added_by_user(error.missing_header); }))
        continue;
      for (const OutputError& error : llvm::ArrayRef(errors).take_front(most_errors_shown)) {
        Fault& fault = faults.emplace_back(
            Fault{error.message, {}, &unit.passes.front(), job->role == CompileJob::Role::trial});
        for (const OutputError::Place& place : error.places)
          fault.lines.push_back(input_line(place));
        if (fault.lines.empty() && !error.includer.file.empty())
          fault.lines.push_back(input_line(error.includer));
        if (fault.lines.empty()) fault.lines.push_back({round_.store.load(job->file), 0, 0});
      }
    }
    return faults;
  }

 private:
  llvm::StringRef text_of(const SourceFile& file) const {
    const auto composed = round_.composition.texts.find(&file);
    return composed == round_.composition.texts.end() ? file.text() : composed->second;
  }

  fs::path new_path(const SourceFile& file) const {
    const fs::path& root = round_.facts.root;
    return root / path_in_output(round_.rewrite, fs::path(file.path()).lexically_relative(root),
                                 options_.rename);
  }

  llvm::hash_code hash_of(const UnitReading& unit) const {
    llvm::hash_code hash = 1;
    for (const PreprocessorRecord& pass : unit.passes)
      for (const SourceFile* file : pass.files) hash = llvm::hash_combine(hash, text_of(*file));
    return hash;
  }

  // Text that is marked, or that the user has asked to leave as CUDA, is known not to build.
  bool is_to_be_checked(const UnitReading& unit) const {
    bool is_changed = false;
    for (const PreprocessorRecord& pass : unit.passes)
      for (const SourceFile* file : pass.files) {
        if (unfinished_.contains(file->path())) return false;
        is_changed |= text_of(*file) != file->original();
      }
    return is_changed;
  }

  // Such a header need not be found with the flags of the original.
  bool is_added_by_user(llvm::StringRef header) const {
    const auto is_it = [&](llvm::StringRef written) { return written.trim("<>\"") == header; };
    return !header.empty() && llvm::any_of(setup_.rules.rules(), [&](const Rule& rule) {
      return (rule.is_users || rule.pack > 0) &&
             (llvm::any_of(rule.includes, is_it) ||
              llvm::any_of(llvm::make_second_range(rule.table.headers), is_it));
    });
  }

  Span input_line(const OutputError::Place& place) const {
    const SourceFile& file = *files_.at(place.file);
    unsigned line = place.line;
    if (const auto found = round_.composition.source_lines.find(&file);
        found != round_.composition.source_lines.end() && !found->second.empty())
      line = found->second[std::min<size_t>(line, found->second.size()) - 1];
    const Token* first = llvm::partition_point(
        file.tokens(), [&](const Token& token) { return file.line(token.span.begin) < line; });
    return first == file.tokens().end()
               ? Span{&file, 0, 0}
               : Span{&file, first->span.begin, file.next_line_start(first->span.begin)};
  }

  const TranslateOptions& options_;
  const TranslationSetup& setup_;
  Round& round_;
  Verdicts& verdicts_;
  std::set<std::string> unfinished_;
  std::map<fs::path, const SourceFile*> files_;
};

// How much text round a fault does without optional rewrites.
enum class Reach { line, functions, unit };

void withdraw(const Fault& fault, Reach reach, ProjectFacts& facts) {
  facts.withdrawn.insert(fault.lines.front());
  if (reach == Reach::unit)
    for (const SourceFile* file : fault.unit->files) facts.withdrawn.insert(file->whole());
  if (reach != Reach::functions) return;
  for (const FunctionFacts& function : llvm::make_second_range(facts.merged.graph.functions))
    for (const Signature& signature : function.signatures)
      if (llvm::any_of(fault.lines, [&](Span line) { return overlap(signature.body, line); }))
        facts.withdrawn.insert(signature.body);
}

}  // namespace

void check_output(const TranslateOptions& options, const TranslationSetup& setup, Round& round,
                  Verdicts& verdicts, llvm::function_ref<void()> plan_again) {
  OutputChecker checker(options, setup, round, verdicts);
  std::vector<Fault> first = checker.find_faults();
  if (!first.empty() && round.rewrite.leaves_libraries) {
    round.facts.library_folders.clear();
    plan_again();
    first = checker.find_faults();
  }
  if (first.empty()) return;
  std::vector<Fault> faults = first;
  for (const Reach reach : {Reach::line, Reach::functions, Reach::unit}) {
    // An arm that nobody has asked for is not worth plainer text elsewhere.
    if (reach != Reach::line && llvm::all_of(faults, std::mem_fn(&Fault::is_in_trial))) break;
    for (const Fault& fault : faults) withdraw(fault, reach, round.facts);
    plan_again();
    faults = checker.find_faults();
    if (!faults.empty()) continue;
    Rewriter(setup.rules, round.rewrite.findings)
        .report(first.front().lines.front(), Severity::note, "output.withdrawn",
                "optional rewrites near here are left out, since they did not compile: " +
                    first.front().message);
    return;
  }
  round.facts.withdrawn.clear();
  plan_again();
  Rewriter rewriter(setup.rules, round.rewrite.findings);
  const bool only_warns =
      options.is_preview &&
      llvm::any_of(setup.rules.rules(), [](const Rule& rule) { return rule.is_users; });
  for (const Fault& fault : faults) {
    const std::string id = "output.does-not-build",
                      message = "the translation of this does not compile: " + fault.message;
    if (only_warns)
      rewriter.report(fault.lines.front(), Severity::warning, id, message);
    else
      rewriter.refuse(fault.lines.front(), id, message);
  }
  round.composition = compose(round.rewrite.findings, round.rewrite.names);
}

}  // namespace kernport
