// The runs of a compiler among the commands of a build.
#pragma once

#include "project/flags.h"
#include "project/process.h"

namespace kernport {

struct BuildCommand {
  fs::path folder;
  Command words;
  bool is_unsure = false;  // A real run might give it other options.
};

// The simple commands of a shell's line, each with the folder that any `cd` before it leads to.
std::vector<BuildCommand> split_commands(llvm::StringRef line, fs::path folder);

struct CompilerCall {
  Flags flags;
  std::vector<fs::path> sources;  // They need not exist.
  bool is_nvcc = false, links = false, is_unsure = false;
};

// Nothing for another program, or for a run that only lists dependencies or preprocesses.
std::optional<CompilerCall> compiler_call(const BuildCommand& command);

}  // namespace kernport
