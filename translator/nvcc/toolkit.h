// The toolkit-shaped folder: bin/nvcc, include and lib64.
#pragma once

#include "build/toolchain.h"

namespace kernport::nvcc {

// On cuda, the folder's libcudart and libcudart_static both lead to NVIDIA's shared library, since
// another linker may be making one too. Those of a back end that offloads lead to a shared core.
// This one leads to the static library.
inline constexpr const char* own_static_cudart = "kernport_static_cudart";

struct Toolkit {
  fs::path root;
  bool is_hip = false;

  fs::path include() const { return root / "include"; }
  fs::path shared_cudart_folder() const {
    return real_path(root / "lib64" / "libnvidia_cudart.so").parent_path();
  }
  // What a host compiler needs at the end of its link line.
  Command libraries() const {
    const std::string folder = "-L" + (root / "lib64").native();
    // hipcc looks for device code in each .a, and takes no linker script for one.
    return is_hip ? Command{folder, "-lcudart"} : Command{folder, "-lcudadevrt", "-lcudart_static"};
  }
};

// Serial and OpenMP share the installed one. The others depend on what else the machine has, so
// they are built into the cache.
llvm::Expected<Toolkit> find_toolkit(const std::string& backend, const Toolchain& tools,
                                     const Resources& resources);

}  // namespace kernport::nvcc
