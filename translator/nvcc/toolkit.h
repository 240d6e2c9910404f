// The toolkit-shaped folder: bin/nvcc, include and lib64.
#pragma once

#include "driver/toolchain.h"

namespace kernport::nvcc {

struct Toolkit {
  fs::path root;

  fs::path include() const { return root / "include"; }
  // What a host compiler needs at the end of its link line.
  Command libraries() const {
    return {"-L" + (root / "lib64").native(), "-lcudadevrt", "-lcudart_static"};
  }
};

// The CPU back ends share the installed one. That of a GPU back end depends on the machine's GPU
// compiler, so it is built into the cache.
llvm::Expected<Toolkit> find_toolkit(const Toolchain& tools, const Resources& resources);

}  // namespace kernport::nvcc
