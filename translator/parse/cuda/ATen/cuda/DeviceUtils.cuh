#pragma once

#include <c10/util/Half.h>
#include <cuda_runtime.h>

#ifdef __CUDA__
#define KERNPORT_SHUFFLE(name, Operand) \
  template <class T>                    \
  __device__ KERNPORT_WARP T name(T value, Operand operand, int width = 32, unsigned mask = ~0U);
KERNPORT_SHUFFLE(WARP_SHFL, int)
KERNPORT_SHUFFLE(WARP_SHFL_UP, unsigned)
KERNPORT_SHUFFLE(WARP_SHFL_DOWN, unsigned)
KERNPORT_SHUFFLE(WARP_SHFL_XOR, int)
#undef KERNPORT_SHUFFLE

__device__ KERNPORT_WARP unsigned ACTIVE_MASK();
__device__ KERNPORT_WARP void WARP_SYNC(unsigned mask = ~0U);
__device__ KERNPORT_WARP unsigned WARP_BALLOT(int predicate, unsigned mask = ~0U);

template <class T>
__device__ T doLdg(const T* address);
#endif
