// Finds which kernel of a translation stands for which of the original.
#pragma once

#include <llvm/ADT/ArrayRef.h>

#include "output/review/report.h"
#include "verify/cubin.h"

namespace kernport {

struct KernelPair {
  std::string name;  // With its template arguments, and its parameters if it is overloaded.
  const KernelReport* source;  // This and the next are null if no original was found.
  const MachineKernel* original;
  const MachineKernel* translated;  // Null if nothing launches it, so that it has no code.
};

// Both have a list for each kernel unit. The kernels of libraries, such as Thrust's, are left out.
std::vector<KernelPair> pair_kernels(const Translation& translation,
                                     llvm::ArrayRef<std::vector<MachineKernel>> originals,
                                     llvm::ArrayRef<std::vector<MachineKernel>> translated);

}  // namespace kernport
