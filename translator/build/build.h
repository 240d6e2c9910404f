// Builds a translated program for this machine, in a cache keyed by content.
#pragma once

#include "build/toolchain.h"
#include "output/tree.h"
#include "project/cache.h"

namespace kernport {

struct BuildOptions {
  const Resources& resources;
  unsigned jobs = 0;
  bool verbose = false;
};

llvm::Expected<std::string> folder_hash(const fs::path& folder);
// In parallel. The error holds the output of the first that fails.
llvm::Error run_all(const std::vector<Command>& commands, const BuildOptions& options);

// The archive of the runtime's core, built once for each toolchain.
llvm::Expected<fs::path> build_runtime(const Toolchain& tools, const BuildOptions& options);
// A cubin for each kernel unit, in their order. `tools` are the cuda back end's.
llvm::Expected<std::vector<fs::path>> build_machine_code(const TranslatedTree& tree,
                                                         const Toolchain& tools,
                                                         const BuildOptions& options);
// The executable. Nothing is compiled if the same program was built before.
llvm::Expected<fs::path> build_program(const TranslatedTree& tree, const Toolchain& tools,
                                       const BuildOptions& options);

}  // namespace kernport
