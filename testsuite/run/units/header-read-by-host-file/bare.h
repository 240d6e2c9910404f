// Includes nothing of CUDA's.
#pragma once
#include <cassert>
#include <cmath>

#ifdef __CUDACC__
#define BOTH __host__ __device__
#else
#define BOTH
#ifndef ALPAKA_ACC_GPU_CUDA_ENABLED  // There nvcc compiles every file, and has its own.
inline int min(int a, int b) { return a < b ? a : b; }
#endif
#endif

BOTH inline int plain(int n) {
  assert(n > 0);
  int sum = 0;
#pragma unroll
  for (int i = 0; i < 2; ++i) sum += int(expf(0)) + (8u >> (32 - n));
  return min(sum, 100);
}

BOTH inline int count(int* counter) {
#ifdef __CUDA_ARCH__
  return atomicAdd(counter, 1 + threadIdx.x);
#else
  return *counter += 100;
#endif
}

struct Bits {
  BOTH int operator()(unsigned word) const {
#if defined(__CUDA_ARCH__)
    return __popc(word);
#else
    return -1;
#endif
  }
};
