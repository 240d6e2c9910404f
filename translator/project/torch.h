// Projects that use PyTorch, and the PyTorch of the Python on PATH.
#pragma once

#include <llvm/ADT/ArrayRef.h>

#include "project/flags.h"

namespace kernport {

// The runtime's folder of Python modules, and the one of them that only kernport runs.
inline constexpr const char *python_folder = "python", *ask_torch_script = "python/ask_torch.py";

struct Torch {
  std::string python;
  Flags flags;  // Its headers and its C++ standard.
  std::string cmake_prefix;
};

bool includes_torch(llvm::StringRef text);
// Whether the file is a setup.py that builds PyTorch extensions.
bool is_torch_setup(const fs::path& path);
// The folder holds PyTorch's headers or Python's, which builds name with -I.
bool is_torch_include_dir(const fs::path& dir);

llvm::Expected<Torch> find_torch(const Resources& resources);

}  // namespace kernport
