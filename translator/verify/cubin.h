// The kernels in a file of NVIDIA's machine code.
#pragma once

#include <llvm/Support/Error.h>

#include <map>
#include <vector>

#include "project/paths.h"

namespace kernport {

// Each has this length, from sm_70 on.
inline constexpr size_t instruction_bytes = 16;

struct MachineKernel {
  fs::path cubin;
  std::string symbol;
  // With relocatable code, the functions that it calls follow its own instructions.
  std::string code;
  size_t own_bytes = 0;
  std::string literals;  // Its jump tables and wide constants.
  unsigned registers = 0, stack_bytes = 0;
  size_t shared_bytes = 0;
  bool asserts = false;

  bool is_same_as(const MachineKernel& other) const {
    return code == other.code && literals == other.literals && shared_bytes == other.shared_bytes;
  }
};

// The kernels of each file. Their calls may lead into the other files.
llvm::Expected<std::vector<std::vector<MachineKernel>>> read_cubins(
    const std::vector<fs::path>& files);

// Runs nvdisasm once for each cubin.
class Disassembler {
 public:
  explicit Disassembler(std::string nvdisasm) : nvdisasm_(std::move(nvdisasm)) {}

  // Empty if there is no nvdisasm, or if it does not show this one.
  std::string instruction_at(const MachineKernel& kernel, size_t offset);

 private:
  std::string nvdisasm_;
  std::map<fs::path, std::string> listings_;
};

}  // namespace kernport
