// The command line of `kernport`.
#pragma once

#include <llvm/Support/Error.h>

#include <optional>
#include <string>
#include <vector>

#include "project/project.h"
#include "rules/rule_set.h"

namespace kernport {

struct TranslateOptions {
  ProjectOptions project;
  fs::path root;
  bool rename = false, thread_form_only = false;
  bool is_whole_program = true;
  bool takes_stock = false;   // Whether each use of CUDA is listed, with what became of it.
  bool checks_output = true;  // Whether the output is parsed, to show that it builds.
  bool is_preview = false;    // Then output that the user's own rules may have broken is no error.
  Flags output_flags;         // What a unit needs for that, beyond its own flags.
  bool formats = true;        // Whether changes follow the project's .clang-format.
  unsigned jobs = 0;          // 0 for one a core.
  llvm::raw_ostream* progress = nullptr;  // A terminal to show a progress bar on.
};

struct Options {
  std::string command;
  std::vector<std::string> operands;
  TranslateOptions translate;
  std::vector<fs::path> rule_files;
  RuleSwitches switches;
  std::string target = "kp", backend = "openmp", format = "text", runtime = "copy";
  fs::path output, executable;
  bool in_place = false, force = false, verbose = false;
  bool checks = false;
  unsigned seed = 1;
  std::optional<double> tolerance;
  bool stat = false, shows_rules = false;
  fs::path project_file;
  bool finds_project_file = true;
  std::vector<std::string> program_arguments;
};

// The options of the project file come first, so those of the command line win or add to them.
llvm::Expected<Options> parse_options(std::vector<std::string> arguments);
llvm::StringRef usage();

}  // namespace kernport
