// What to translate, and how.
#pragma once

#include "project/project.h"

namespace kernport {

struct TranslateOptions {
  ProjectOptions project;
  fs::path root;
  bool rename = false, thread_form_only = false;
  bool is_whole_program = true;
  bool tries_arms = false;      // Whether units are read again with flags that enter unread arms.
  bool lists_uses = false;      // Whether each use of CUDA is listed, with what became of it.
  bool checks_output = true;    // Whether the output is parsed, to show that it builds.
  bool is_for_checker = false;  // Which is to find the races that derived text would mend.
  bool derives = false;         // Whether kernel units get their derived text.
  std::string backend = "openmp";   // What that text is for.
  bool checks_kernel_units = true;  // If not, deriving is their check.
  bool is_preview = false;  // Then output that the user's own rules may have broken is no error.
  Flags output_flags;       // What a unit needs for that, beyond its own flags.
  bool formats = true;      // Whether changes follow the project's .clang-format.
  unsigned jobs = 0;        // 0 for one a core.
  llvm::raw_ostream* progress = nullptr;  // A terminal to show a progress bar on.
};

}  // namespace kernport
