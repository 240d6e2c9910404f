// Flags from a project's own build, which runs in a scratch copy.
#pragma once

#include "project/compile_database.h"
#include "project/torch.h"

namespace kernport {

struct BuildPlace {
  fs::path root;    // What is copied.
  fs::path folder;  // Where the build starts, in or below that.
  const Resources& resources;
};

// Runs a shell's command, and records each run of a compiler that it leads to.
llvm::Expected<CompileDatabase> record_build(const std::string& command, const BuildPlace& place);
// What make would compile for its default goal. No recipe is run.
llvm::Expected<CompileDatabase> ask_make(const BuildPlace& place);
// What CMake would compile with its default options. `torch` is for its packages, or is null.
llvm::Expected<CompileDatabase> ask_cmake(const BuildPlace& place, const Torch* torch);
// What the folder's setup.py would compile on a machine with CUDA.
llvm::Expected<CompileDatabase> ask_setup(const BuildPlace& place, const Torch& torch);

}  // namespace kernport
