#pragma once

#include "../../cuda/Atomic.cuh"

namespace at {
namespace native {
template <class T, class Index>
__device__ KERNPORT_ATOMIC void fastAtomicAdd(T* elements, Index index, Index count, T value,
                                              bool is_fast);
}  // namespace native
}  // namespace at
