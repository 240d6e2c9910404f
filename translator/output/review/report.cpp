// The report as text.

#include <llvm/ADT/STLExtras.h>

#include "output/review/assessment.h"

namespace kernport {
namespace {

void print_summary(const Assessment& report, llvm::raw_ostream& out) {
  const Translation& translation = report.translation;
  out << fmt::format("Files: {} read, {} changed", translation.tree.files.size(),
                     report.changed_files);
  if (report.untouched_files > 0)
    out << fmt::format(", and {} more with CUDA left as they are", report.untouched_files);
  out << fmt::format("\nCUDA uses: {} found, {} translated, {} left to a person\n",
                     report.uses.found(), report.uses.translated, report.uses.left);
}

template <class Rows>
void print_table(llvm::StringRef title, const Rows& rows, llvm::raw_ostream& out) {
  if (rows.empty()) return;
  out << fmt::format("\n{:>7} {:>11} {:>6}  {}\n", "found", "translated", "left", title);
  for (const auto& [name, tally] : rows)
    out << fmt::format("{:7} {:11} {:6}  {}\n", tally.found(), tally.translated, tally.left, name);
}

void print_kernels(const Assessment& report, llvm::raw_ostream& out) {
  const auto& kernels = report.translation.kernels;
  out << fmt::format("\nKernels: {} ({} in block form, {} in thread form)", kernels.size(),
                     report.block_kernels, kernels.size() - report.block_kernels);
  if (report.left_kernels > 0) out << fmt::format(", and {} left as CUDA", report.left_kernels);
  out << '\n';
  for (const KernelReport& kernel : kernels)
    out << fmt::format("  {}:{}: {}: {} form: {}\n", report.path(kernel.file), kernel.line,
                       kernel.name, kernel.form(), kernel.explanation());
  if (const auto found = llvm::find_if(kernels, [](auto& one) { return !one.derived.empty(); });
      found != kernels.end())
    out << fmt::format(
        "  To see what a CPU runs, translate and read the unit's derived text, such as {}\n",
        found->derived.native());
}

void print_allocations(const Assessment& report, llvm::raw_ostream& out) {
  out << fmt::format("\nAllocations: {} ({} as buffers, {} explicit, {} left as CUDA)\n",
                     report.allocations.size(), report.count_allocations("buffer"),
                     report.count_allocations("explicit"), report.count_allocations("left"));
  for (const auto& [use, outcome, reason] : report.allocations)
    out << fmt::format("  {}:{}: {}: {}{}\n", report.path(use->file), use->line, use->api, outcome,
                       outcome == "buffer" ? "" : ": " + reason);
}

void print_remedy(llvm::StringRef remedy, llvm::raw_ostream& out) {
  if (!remedy.empty()) out << "    Remedy: " << remedy << '\n';
}

void print_caveats(const Assessment& report, Severity severity, llvm::raw_ostream& out) {
  out << fmt::format("\n{}: {}\n", heading_of(severity), report.count(severity));
  for (const auto& group : report.caveats) {
    if (group.front()->severity != severity) continue;
    for (const Diagnostic* caveat : group) {
      out << "  ";
      if (!caveat->file.empty())
        out << fmt::format("{}:{}:{}: ", report.path(caveat->file), caveat->line, caveat->column);
      out << fmt::format("{} [{}]\n", report.finding(*caveat), caveat->id);
    }
    print_remedy(report.remedy(group.front()->id), out);
  }
}

// The places are listed a file to a line.
void print_left(const Assessment& report, llvm::raw_ostream& out) {
  out << fmt::format("\nLeft as CUDA: {}\n", report.uses.left);
  for (const auto& [cause, uses] : report.left_by_cause) {
    std::map<std::string, std::set<unsigned>> lines;
    for (const CudaUse* use : uses) lines[report.path(use->file)].insert(use->line);
    out << fmt::format("  {} for [{}]\n", uses.size(), cause);
    for (const auto& [file, numbers] : lines)
      out << fmt::format("    {}:{}\n", file, fmt::join(numbers, ", "));
    print_remedy(report.remedy(cause), out);
  }
}

}  // namespace

bool Translation::has_errors() const {
  return llvm::any_of(diagnostics,
                      [](const Diagnostic& d) { return d.severity == Severity::error; });
}

void print_text_report(const Translation& translation, const RuleSet& rules,
                       llvm::raw_ostream& out) {
  const Assessment report(translation, rules);
  print_summary(report, out);
  print_table("file", report.by_file, out);
  print_table("API", report.by_api, out);
  print_kernels(report, out);
  print_allocations(report, out);
  print_left(report, out);
  for (const Severity severity : {Severity::error, Severity::warning, Severity::note})
    print_caveats(report, severity, out);
}

}  // namespace kernport
