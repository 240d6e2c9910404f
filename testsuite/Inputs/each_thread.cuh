// Checks a kernel `(int* v, int n)` thread by thread. It is launched as one block, with n = 5 and
// v[i] = i, and must leave the expression's value in v[t] for each of the block's `size` threads.
#pragma once

#include <initializer_list>

#include "results.cuh"

inline int* counting() {
  constexpr int count = 2048;
  static int* const values = zeroed(count);
  for (int i = 0; i < count; ++i) values[i] = i;
  return values;
}

inline int sum_below(int end) { return end * (end - 1) / 2; }

#define EXPECT_IN_BLOCK(kernel, shape, ...)                                                    \
  do {                                                                                         \
    const dim3 extent = shape;                                                                 \
    const int size = extent.x * extent.y * extent.z;                                           \
    int* const v = counting();                                                                 \
    kernel<<<1, extent, 4 * size>>>(v, 5);                                                     \
    int t = 0;                                                                                 \
    while (t < size && result(v, t) == static_cast<int>(__VA_ARGS__)) ++t;                     \
    if (t == size) break;                                                                      \
    printf("FAIL %s: thread %d of %d has %d, not %d\n", #kernel, t, size, v[t],                \
           static_cast<int>(__VA_ARGS__));                                                     \
    ++failures;                                                                                \
  } while (false)

// In blocks of whole warps.
#define EXPECT_WARPS(kernel, ...) \
  for (const int width : {32, 96, 1024}) EXPECT_IN_BLOCK(kernel, width, __VA_ARGS__)

#define EXPECT_EACH(kernel, ...) \
  for (const int width : {7, 64, 100}) EXPECT_IN_BLOCK(kernel, width, __VA_ARGS__)
