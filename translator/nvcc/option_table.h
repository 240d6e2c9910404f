// nvcc's options, as its manual gives them, and the part that each plays here.
#pragma once

#include <llvm/ADT/StringRef.h>

namespace kernport::nvcc {

enum class Takes { nothing, value, list };

enum class Role {
  ignored,
  gpu,           // Passed on to the real nvcc.
  architecture,  // The same, and it replaces the default architecture.
  source,        // Decides what a source file means.
  library,
  host_option,  // Passed on to the host compiler as it is.
  host_options,
  linker_options,
  options_file,
  phase,
  dependencies,
  setting,
};

struct Option {
  llvm::StringRef long_name, short_name;  // Without their dashes.
  Takes takes;
  Role role;
};

struct OptionMatch {
  const Option* option = nullptr;
  llvm::StringRef value;  // If it is part of the same argument.
  bool has_value = false;
};

OptionMatch match_option(llvm::StringRef argument);

}  // namespace kernport::nvcc
