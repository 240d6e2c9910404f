// Warp matrix operations, with the bodies that they have on a CPU.
#pragma once

#include "cuda_bf16.h"

#ifdef __CUDA__
#include <limits>

#define KP_LANE() (threadIdx.x % 32)
#define KP_SYNC_WARP() __syncwarp()
#define KP_TO_TF32 __float_to_tf32
namespace nvcuda::wmma {
#include "kernport/portable/wmma.inc"
}
#undef KP_TO_TF32
#undef KP_SYNC_WARP
#undef KP_LANE
#endif
