// Holds a function of a thread's global index on the device against the same function on the host.
#pragma once

#include "expect.hpp"

constexpr int most_threads = 1500, table_size = 4096;

// The function is `Case::at(i, table, n)`, where `table` has a scrambled number below 1000 at each
// index from -table_size to table_size.
#define CASE(name, ...)                                                        \
  struct name {                                                                \
    __host__ __device__ static long long at(int i, const int* table, int n) { \
      __VA_ARGS__                                                              \
    }                                                                          \
  };

template <class Case>
__global__ void each_index(long long* out, const int* table, int count, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) out[i] = Case::at(i, table, n);
}

// No size is known to the translator, and some leave gangs short.
template <class Case>
void expect_as_on_host(const char* name, int n) {
  int* numbers;
  long long* out;
  cudaMallocManaged(&numbers, 2 * table_size * sizeof(int));
  cudaMallocManaged(&out, 2 * most_threads * sizeof(long long));
  for (unsigned at = 0; at < 2 * table_size; ++at) numbers[at] = (at * 2654435761u >> 9) % 1000;
  const int* table = numbers + table_size;
  for (const int threads : {256, 37, 1}) {
    const int count = most_threads - threads;
    for (int i = 0; i < 2 * most_threads; ++i) out[i] = -7;
    each_index<Case><<<most_threads / threads + 1, threads>>>(out, table, count, n);
    cudaDeviceSynchronize();
    for (int i = 0; i < 2 * most_threads; ++i)
      if (const long long wanted = i < count ? Case::at(i, table, n) : -7; out[i] != wanted) {
        printf("FAIL %s(%d): thread %d has %lld, not %lld\n", name, n, i, out[i], wanted);
        ++failures;
        break;
      }
  }
  cudaFree(numbers);
  cudaFree(out);
}

#define EXPECT_CASE(name, ...) \
  for (const int n : {__VA_ARGS__}) expect_as_on_host<name>(#name, n)
