#pragma once
#include <cuda_runtime.h>

__host__ __device__ inline int side() {
#ifdef __CUDA_ARCH__
  return 1;
#else
  return 2;
#endif
}

struct Sides {
  __host__ __device__ __forceinline__ int tens() const { return 10 * side(); }
  static __host__ __device__ int hundreds() { return 100 * side(); }
};

template <class T>
__global__ void add_sides(T* out) {
  *out = side() + Sides().tens() + Sides::hundreds();
}

int sides_in_host_file();
