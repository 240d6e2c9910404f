#include "pipeline/derive_tree.h"

#include <llvm/Support/ThreadPool.h>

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
    if (kernel.cause.line != 0)
      report.reason = fmt::format("line {}: {}", in_input(kernel.cause).line, kernel.reason);
    report.derived = unit.derived->text.empty() ? fs::path() : stored_text_path(unit.path);
  }

 private:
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
          derive_unit(job, texts, setup, {options.thread_form_only, options.checks_output});
    });
  }
  pool.wait();
  KernelReporter reporter(translation);
  for (const TranslatedUnit& unit : tree.units)
    if (unit.derived)
      for (const DerivedKernel& kernel : unit.derived->kernels) reporter.add(kernel, unit);
}

}  // namespace kernport
