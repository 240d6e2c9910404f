#include "output/report.h"

#include <llvm/ADT/STLExtras.h>

#include <nlohmann/json.hpp>

namespace kernport {
namespace {

const char* form_of(const KernelReport& kernel) {
  return kernel.in_block_form ? "block" : "thread";
}

std::string in_tree(const Translation& translation, const fs::path& file) {
  const fs::path& root = translation.tree.root;
  return !root.empty() && is_within(file, root) ? file.lexically_relative(root) : file;
}

}  // namespace

bool Translation::has_errors() const {
  return llvm::any_of(diagnostics,
                      [](const Diagnostic& d) { return d.severity == Severity::error; });
}

void print_text_report(const Translation& translation, llvm::raw_ostream& out) {
  const auto& files = translation.tree.files;
  out << fmt::format(
      "Files: {} read, {} changed\n", files.size(),
      llvm::count_if(files, [](const auto& file) { return file.before != file.after; }));
  out << fmt::format("\nKernels: {}\n", translation.kernels.size());
  for (const KernelReport& kernel : translation.kernels)
    out << fmt::format("  {}:{}: {}: {} form: {}\n", in_tree(translation, kernel.file), kernel.line,
                       kernel.name, form_of(kernel), kernel.reason);

  for (const auto& [severity, title] :
       {std::pair(Severity::error, "Needs a person"), std::pair(Severity::warning, "Worth a look"),
        std::pair(Severity::note, "Notes")}) {
    const auto is_listed = [wanted = severity](const Diagnostic& d) {
      return d.severity == wanted;
    };
    out << fmt::format("\n{}: {}\n", title, llvm::count_if(translation.diagnostics, is_listed));
    for (const Diagnostic& diagnostic : llvm::make_filter_range(translation.diagnostics, is_listed))
      out << fmt::format("  {}:{}:{}: {} [{}]\n", in_tree(translation, diagnostic.file),
                         diagnostic.line, diagnostic.column, diagnostic.message, diagnostic.id);
  }
}

void print_json_report(const Translation& translation, llvm::raw_ostream& out) {
  using Json = nlohmann::ordered_json;
  Json report = {
      {"schema", report_schema}, {"kernels", Json::array()}, {"diagnostics", Json::array()}};
  for (const KernelReport& kernel : translation.kernels)
    report["kernels"].push_back({{"name", kernel.name},
                                 {"form", form_of(kernel)},
                                 {"reason", kernel.reason},
                                 {"file", in_tree(translation, kernel.file)},
                                 {"line", kernel.line}});
  for (const Diagnostic& diagnostic : translation.diagnostics)
    report["diagnostics"].push_back({{"id", diagnostic.id},
                                     {"severity", to_string(diagnostic.severity).str()},
                                     {"file", in_tree(translation, diagnostic.file)},
                                     {"line", diagnostic.line},
                                     {"column", diagnostic.column},
                                     {"message", diagnostic.message}});
  out << report.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
}

}  // namespace kernport
