// The command line of `kernport`.
#pragma once

#include <llvm/Support/Error.h>

#include <string>
#include <vector>

#include "project/project.h"

namespace kernport {

struct TranslateOptions {
  ProjectOptions project;
  fs::path root;
  bool rename = false, thread_form_only = false;
  bool is_whole_program = true;
  bool formats = true;                    // Whether changes follow the project's .clang-format.
  unsigned jobs = 0;                      // 0 for one a core.
  llvm::raw_ostream* progress = nullptr;  // A terminal to show a progress bar on.
};

struct Options {
  std::string command;
  std::vector<std::string> operands;
  TranslateOptions translate;
  std::vector<fs::path> rule_files;
  std::string target = "kp", backend = "openmp", format = "text", runtime = "copy";
  fs::path output, executable;
  bool in_place = false, force = false, verbose = false;
  std::vector<std::string> program_arguments;
};

llvm::Expected<Options> parse_options(std::vector<std::string> arguments);
llvm::StringRef usage();

}  // namespace kernport
