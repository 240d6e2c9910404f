// y += factor * x, in a grid-stride loop.
#pragma once

#include "data.hpp"

constexpr int count = 24'000'000;
constexpr int threads = 256;
constexpr int blocks = 1024;
constexpr float factor = 0.5f;

// Small integers keep every pass exact.
inline float first_y(int i) { return i % 101; }

inline void fill(float* x, float* y) {
  bench::Random random;
  for (int i = 0; i < count; ++i) {
    x[i] = random.integer(1, 16);
    y[i] = first_y(i);
  }
}

inline bool check(const float* x, const float* y, int passes) {
  for (int i = 0; i < count; ++i)
    if (!bench::matches(i, y[i], first_y(i) + double{factor} * passes * x[i])) return false;
  return true;
}
