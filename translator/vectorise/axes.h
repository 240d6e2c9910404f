// Chooses the index along which the lanes of a gang lie.
#pragma once

#include "vectorise/kernel_module.h"

namespace kernport::vectorise {

struct Axes {
  bool are_swapped = false;   // The function's x is now the kernel's y, and the reverse.
  bool spans_blocks = false;  // It holds only for blocks one thread wide, which must merge.
  bool ignores_rows = false;  // Threads with the same x do the same, to no further effect.
  SizeSet usual_sizes;        // Of blocks, as the function sees them.
};

// Changes the indices that the function reads.
Axes choose_axes(llvm::Function& function, const KernelInstance& kernel);

}  // namespace kernport::vectorise
