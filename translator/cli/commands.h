// The commands of `kernport`. Each gives the exit status, or an error that makes it 2.
#pragma once

#include "cli/options.h"
#include "output/review/report.h"
#include "pipeline/read_unit.h"

namespace kernport {

enum ExitStatus {
  done = 0,
  has_markers = 1,
  has_conflicts = 1,
  differs = 1,
  bad_input = 2,
  cannot_run = 125
};

int run_command_line(std::vector<std::string> arguments, const Resources& resources);

llvm::Expected<int> translate_command(const TranslatedTree& tree, const Options& options,
                                      const TranslationSetup& setup);
// The project's own build files, where they change.
llvm::Expected<std::vector<TranslatedFile>> changed_build_files(const TranslatedTree& tree,
                                                                const Options& options,
                                                                const RuleSet& rules);
llvm::Error diff_command(const TranslatedTree& tree, const Options& options,
                         const TranslationSetup& setup);
llvm::Error report_command(const Translation& translation, const Options& options,
                           const TranslationSetup& setup);
// `observer` is a part of the runtime to build it with, or is empty.
llvm::Expected<fs::path> build_to_run(const TranslatedTree& tree, const Options& options,
                                      const Resources& resources, const std::string& observer);
// The name and arguments that the program sees.
std::vector<std::string> program_command(const TranslatedTree& tree, const Options& options);
// Returns only if it fails, or if the program is only to be built.
llvm::Error run_program(const TranslatedTree& tree, const Options& options,
                        const Resources& resources);
// Prints the errors, and fails, if there are any.
llvm::Expected<Translation> translate_wholly(const TranslateOptions& options,
                                             const TranslationSetup& setup);
llvm::Expected<int> verify_command(const Options& options, const TranslationSetup& setup);
llvm::Expected<int> machine_code_command(const Options& options, const TranslationSetup& setup);
llvm::Expected<int> derive_command(const Options& options, const Resources& resources);
llvm::Expected<int> rules_command(const Options& options, const TranslationSetup& setup);

}  // namespace kernport
