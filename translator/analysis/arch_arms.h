// The #if chains that __CUDA_ARCH__ decides differently for the host and for the device.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "analysis/function_facts.h"
#include "parse/preprocessor_record.h"

namespace kernport {

inline constexpr llvm::StringRef arch_macro = "__CUDA_ARCH__";

bool mentions_arch(const PreprocessorRecord& record);

struct ArchSplit {
  const Conditional* conditional;
  const Arm *host_arm, *device_arm;  // Null where no arm is taken.
  std::string function;              // The key of the function around it, if there is one.
  bool tests_value = false;          // As in __CUDA_ARCH__ >= 600.
  bool tests_other_macros = false, tests_arch = false;
};

struct ArchArms {
  std::vector<ArchSplit> splits;
  // Host code that uses a macro whose definition differs between the sides.
  std::vector<MacroUse> two_sided_macro_uses;
  // Host code that calls a function whose definition differs between the sides.
  std::vector<Span> two_sided_function_uses;
};

ArchArms compare_passes(const PreprocessorRecord& host, const PreprocessorRecord& device,
                        const CallGraph& graph);

}  // namespace kernport
