#pragma once

#include "../CUDAContext.h"

namespace at {
namespace cuda {
namespace detail {
#define KP_ANYWHERE_IN_TORCH __host__ __device__
#include "../../../kernport/portable/torch_indexing.inc"
}  // namespace detail

template <class T>
__host__ __device__ T ATenCeilDiv(T count, T part);
dim3 getApplyBlock(int threads = 512);
template <int Step = 1>
bool getApplyGrid(uint64_t count, dim3& grid, int64_t device, int threads = 512);
}  // namespace cuda
}  // namespace at

#define MAX_TENSORINFO_DIMS ::at::cuda::detail::most_dimensions
