// Whether a kernel can tell where in x one block ends and the next begins.
#pragma once

#include "vectorise/thread_code.h"

namespace kernport::vectorise {

struct Merging {
  unsigned block_width = 0;  // If the kernel has a constant in the place of blockDim.x.
};

// Something if threadIdx.x and blockIdx.x matter only as blockIdx.x * blockDim.x + threadIdx.x.
std::optional<Merging> find_merging(const ThreadCode& code);

}  // namespace kernport::vectorise
