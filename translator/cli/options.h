// The command line of `kernport`.
#pragma once

#include <llvm/Support/Error.h>

#include <optional>
#include <string>
#include <vector>

#include "output/review/unified_diff.h"
#include "pipeline/translate_options.h"
#include "rules/rule_set.h"

namespace kernport {

struct Options {
  std::string command;
  std::vector<std::string> operands;
  TranslateOptions translate;
  std::vector<fs::path> rule_files;
  RuleSwitches switches;
  std::string target = "kp", backend = "openmp", format = "text", runtime = "copy";
  fs::path output, executable;
  bool in_place = false, force = false, merge = false, verbose = false;
  bool checks = false, machine_code = false, names_form = false;
  unsigned seed = 1;
  std::optional<double> tolerance;
  bool stat = false;
  DiffStyle diff;
  fs::path project_file;
  bool finds_project_file = true;
  std::vector<std::string> program_arguments;
};

// The options of the project file come first, so those of the command line win or add to them.
llvm::Expected<Options> parse_options(std::vector<std::string> arguments);
llvm::StringRef usage();

}  // namespace kernport
