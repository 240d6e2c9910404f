// `kernport diff` and `kernport report`.
#include <llvm/ADT/STLExtras.h>

#include "cli/commands.h"
#include "output/review/unified_diff.h"

namespace kernport {
namespace {

llvm::Expected<std::vector<TranslatedFile>> labelled_build_files(const TranslatedTree& tree,
                                                                 const Options& options,
                                                                 const RuleSet& rules) {
  auto files = changed_build_files(tree, options, rules);
  if (!files) return files;
  for (TranslatedFile& file : *files) {
    const bool is_cmake =
        file.old_path.filename() == "CMakeLists.txt" || file.old_path.extension() == ".cmake";
    file.origins = {{0, file.before.size() + 1, Origin::Kind::encloses,
                     is_cmake ? "output.own-cmake" : "output.own-makefile"}};
  }
  return files;
}

}  // namespace

llvm::Error diff_command(const TranslatedTree& tree, const Options& options,
                         const TranslationSetup& setup) {
  auto files = labelled_build_files(tree, options, setup.rules);
  if (!files) return files.takeError();
  llvm::append_range(*files, tree.files);
  std::erase_if(*files,
                [](const TranslatedFile& file) { return file.is_alias || !file.is_changed(); });
  if (options.stat)
    print_diff_stat(*files, options.diff, llvm::outs());
  else
    for (const TranslatedFile& file : *files) print_diff(file, options.diff, llvm::outs());
  return llvm::Error::success();
}

llvm::Error report_command(const Translation& translation, const Options& options,
                           const TranslationSetup& setup) {
  if (options.format == "html") {
    auto build_files = labelled_build_files(translation.tree, options, setup.rules);
    if (!build_files) return build_files.takeError();
    return print_html_report(translation, *build_files, setup.rules, setup.resources.share / "page",
                             llvm::outs());
  }
  const auto print_report = options.format == "json"    ? print_json_report
                            : options.format == "sarif" ? print_sarif_report
                                                        : print_text_report;
  print_report(translation, setup.rules, llvm::outs());
  return llvm::Error::success();
}

}  // namespace kernport
