#pragma once
#include <cuda_runtime.h>

__host__ __device__ inline float inverse_root(float x) {
#if __CUDA_ARCH__ >= 500
  return rsqrtf(x);
#else
  return -x;
#endif
}

float inverse_root_in_host_file(float x);
