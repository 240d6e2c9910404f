#pragma once

#include <host_defines.h>
#include <stdint.h>

namespace at {
namespace cuda {
namespace detail {
constexpr int CUDA_NUM_THREADS = 1024;
int GET_BLOCKS(int64_t count, int64_t block_size = CUDA_NUM_THREADS);
}  // namespace detail
}  // namespace cuda
}  // namespace at

// The rule for these loops finds them by this function.
struct kernport_indices {
  __device__ const int64_t *begin() const, *end() const;
};
__device__ kernport_indices kernport_kernel_loop(int64_t count);

#define CUDA_KERNEL_LOOP_TYPE(index, count, Index) for (Index index : kernport_kernel_loop(count))
#define CUDA_KERNEL_LOOP(index, count) for (int index : kernport_kernel_loop(count))
