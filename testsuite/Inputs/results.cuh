// Memory for a test's kernels to leave their results in.
#pragma once

#include "expect.hpp"

template <class T = int>
T* zeroed(int count = 1) {
  T* values = nullptr;
  cudaMallocManaged(&values, count * sizeof(T));
  cudaMemset(values, 0, count * sizeof(T));
  cudaDeviceSynchronize();
  return values;
}

// The value once every kernel launched so far has succeeded.
template <class T>
T result(const T* values, int index = 0) {
  EXPECT(cudaGetLastError() == cudaSuccess && cudaDeviceSynchronize() == cudaSuccess);
  return values[index];
}
