// Reads a compiler's command line by the table in runtime/data/nvcc-options.json, whose fields are
// explained in runtime/data/README.md.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/Error.h>

#include <string>
#include <vector>

#include "project/paths.h"

namespace kernport {

// Whose options a command line may hold.
enum class Syntax { nvcc, host, both };

struct CompilerOption {
  enum class Takes { nothing, value, list };
  enum class Role {
    source,
    library,
    phase,
    dependencies,
    setting,
    host_option,
    host_options,
    linker_options,
    options_file,
    architecture,
    gpu,
    ignored,
    unsupported,
  };
  std::string long_name, short_name;  // Without their dashes.
  Takes takes;
  Role role;
  Syntax syntax;
  bool is_joined;
  std::string values;
};

// An option with one item of its value, or else an operand or an option that the table lacks.
struct Argument {
  std::string written;
  const CompilerOption* option = nullptr;
  std::string value;
};

// Option files are replaced by what they hold, and their paths start at `directory`. Without
// `has_lists`, a comma is text in all values but those of -Xcompiler and -Xlinker.
llvm::Expected<std::vector<Argument>> read_command_line(llvm::ArrayRef<std::string> words,
                                                        Syntax syntax, bool has_lists,
                                                        const fs::path& directory);

// Whether the first word is an option whose value is the second.
bool takes_next_word(llvm::StringRef word, llvm::StringRef next);

// Splits at white space outside quotes, as a shell would, and expands nothing.
std::vector<std::string> split_words(llvm::StringRef text);

}  // namespace kernport
