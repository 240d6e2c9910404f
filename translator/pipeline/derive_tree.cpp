#include "pipeline/derive_tree.h"

#include <llvm/Support/ThreadPool.h>

#include "derive/in_step.h"
#include "output/derived_store.h"
#include "output/line_map.h"

namespace kernport {
namespace {

class KernelReporter {
 public:
  explicit KernelReporter(Translation& translation) : translation_(translation) {
    for (const TranslatedFile& file : translation.tree.files)
      files_[translation.tree.root / file.new_path] = &file;
    for (const auto [index, kernel] : llvm::enumerate(translation.kernels))
      by_file_[kernel.file].push_back(index);
  }

  // Units may differ, and then the report has the slower form.
  void add(const DerivedKernel& kernel, const TranslatedUnit& unit) {
    const DerivedKernel::Place place = in_input(kernel.place);
    const size_t index = find_or_add(kernel.functor, place);
    KernelReport& report = translation_.kernels[index];
    if (!reported_.insert(index).second && (kernel.in_block_form || !report.in_block_form)) return;
    report.in_block_form = kernel.in_block_form;
    report.reason = kernel.reason;
    report.lanes = kernel.lanes;
    report.why_no_lanes = kernel.why_no_lanes;
    if (kernel.cause.line != 0)
      report.reason = fmt::format("line {}: {}", in_input(kernel.cause).line, kernel.reason);
    report.derived = unit.derived->text.empty() ? fs::path() : stored_text_path(unit.path);
  }

  void add(const DerivedUnit::InStep& in_step) {
    const DerivedKernel::Place store = in_input(in_step.store), other = in_input(in_step.other);
    const std::string access = other.file == store.file
                                   ? fmt::format("line {}", other.line)
                                   : fmt::format("{}:{}", display_path(other.file), other.line);
    const std::string remedy = other.file == store.file && other.line == store.line
                                   ? "between this line's loads and its store, and after the store"
                               : in_step.is_store_first
                                   ? fmt::format("between this store and the access at {}", access)
                                   : fmt::format("between the access at {} and this store", access);
    warn(store, in_step_rule,
         "the lanes of a warp exchange data here with no synchronisation, so a CPU runs them in "
         "step; to mend the race, put __syncwarp() " +
             remedy);
  }

  void add_unguarded(const DerivedKernel::Place& place, const std::string& error) {
    warn(in_input(place), "derive.failed",
         fmt::format("the guards for this line do not compile ({}), so what C++ leaves undefined "
                     "here may not have NVIDIA's result",
                     error));
  }

  void add(const DerivedUnit::Refusal& refusal) {
    report(in_input(refusal.place), Severity::error, "derive.unsupported", refusal.message);
  }

 private:
  void warn(const DerivedKernel::Place& place, llvm::StringRef id, std::string message) {
    report(place, Severity::warning, id, std::move(message));
  }

  // Several units may read the line.
  void report(const DerivedKernel::Place& place, Severity severity, llvm::StringRef id,
              std::string message) {
    if (!reported_lines_.emplace(place.file, place.line, severity).second) return;
    const TranslatedFile* file = translation_.tree.find(place.file);
    if (!file) return;
    const SourceFile source(place.file, file->before, file->before);
    unsigned start = 0;
    for (unsigned line = 1; line < place.line; ++line) start = source.next_line_start(start);
    const Token* first = source.token_from(start);
    translation_.diagnostics.push_back(
        diagnose(first ? first->span : Span(), severity, id.str(), std::move(message)));
  }

  DerivedKernel::Place in_input(const DerivedKernel::Place& place) const {
    const auto file = files_.find(place.file);
    if (file == files_.end()) return place;
    return {translation_.tree.root / file->second->old_path,
            original_line(*file->second, place.line)};
  }

  // A namespace may repeat the name. A functor that was written by hand has no report yet.
  size_t find_or_add(const std::string& functor, const DerivedKernel::Place& place) {
    std::vector<KernelReport>& reports = translation_.kernels;
    const auto distance = [&](size_t index) {
      return std::pair(reports[index].functor != functor,
                       llvm::AbsoluteDifference(reports[index].line, place.line));
    };
    std::vector<size_t>& candidates = by_file_[place.file];
    const auto nearest = llvm::min_element(
        candidates, [&](size_t a, size_t b) { return distance(a) < distance(b); });
    if (nearest != candidates.end() && !distance(*nearest).first) return *nearest;
    candidates.push_back(reports.size());
    reports.push_back(
        {.name = functor, .file = place.file, .line = place.line, .functor = functor});
    return candidates.back();
  }

  Translation& translation_;
  std::map<fs::path, const TranslatedFile*> files_;
  std::map<fs::path, std::vector<size_t>> by_file_;
  std::set<size_t> reported_;
  std::set<std::tuple<fs::path, unsigned, Severity>> reported_lines_;
};

}  // namespace

void derive_tree(Translation& translation, const TranslateOptions& options,
                 const TranslationSetup& setup) {
  TranslatedTree& tree = translation.tree;
  Texts texts;
  for (const TranslatedFile& file : tree.files)
    texts[tree.root / file.old_path] = texts[tree.root / file.new_path] = file.after;
  llvm::DefaultThreadPool pool(llvm::hardware_concurrency(options.jobs));
  for (TranslatedUnit& unit : tree.units) {
    if (unit.job.language != Language::cuda) continue;
    CompileJob job{tree.root / unit.path, unit.job.language, options.output_flags};
    job.flags.append(unit.job.flags);
    pool.async([&, job] {
      unit.derived =
          derive_unit(job, texts, setup,
                      {options.thread_form_only, options.checks_output, options.is_for_checker,
                       model_of(options.backend).value_or(Model::cpu)});
    });
  }
  pool.wait();
  KernelReporter reporter(translation);
  for (const TranslatedUnit& unit : tree.units)
    if (unit.derived) {
      for (const DerivedKernel& kernel : unit.derived->kernels) reporter.add(kernel, unit);
      for (const DerivedUnit::InStep& store : unit.derived->in_step) reporter.add(store);
      for (const auto& [place, error] : unit.derived->unguarded)
        reporter.add_unguarded(place, error);
      for (const DerivedUnit::Refusal& refusal : unit.derived->refusals)
        if (refusal.stops(options.backend)) reporter.add(refusal);
    }
}

}  // namespace kernport
