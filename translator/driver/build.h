// Builds a translated program for this machine, in a cache keyed by content.
#pragma once

#include "driver/toolchain.h"
#include "output/tree.h"

namespace kernport {

struct BuildOptions {
  fs::path runtime;
  unsigned jobs = 0;
  bool verbose = false;
};

// The archive of the runtime's core, built once for each toolchain.
llvm::Expected<fs::path> build_runtime(const Toolchain& tools, const BuildOptions& options);
// The executable. Nothing is compiled if the same program was built before.
llvm::Expected<fs::path> build_program(const TranslatedTree& tree, const Toolchain& tools,
                                       const BuildOptions& options);

}  // namespace kernport
