// A dot product: a grid-stride loop, warp shuffles, and one atomic addition a block.
#pragma once

#include "data.hpp"

constexpr int count = 16'000'000;
constexpr int threads = 256;
constexpr int blocks = 4096;

// Small integers round zero make the sum exact in any order.
inline void fill(float* x, float* y) {
  bench::Random random;
  for (int i = 0; i < count; ++i) {
    x[i] = random.integer(-8, 8);
    y[i] = random.integer(1, 8);
  }
}

inline bool check(const float* total, const float* x, const float* y) {
  long expected = 0;
  for (int i = 0; i < count; ++i) expected += static_cast<int>(x[i] * y[i]);
  return bench::matches(0, *total, expected);
}
