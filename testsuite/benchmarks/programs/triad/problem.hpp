// The STREAM triad, a = b + scalar * c, with one thread an element.
#pragma once

#include "data.hpp"

constexpr int count = 1 << 24;
constexpr int threads = 256;
constexpr int blocks = (count + threads - 1) / threads;
constexpr float scalar = 0.4f;

inline void fill(float* b, float* c) {
  bench::Random random;
  for (int i = 0; i < count; ++i) {
    b[i] = random.real(0, 1);
    c[i] = random.real(0, 1);
  }
}

inline bool check(const float* a, const float* b, const float* c) {
  for (int i = 0; i < count; ++i)
    if (!bench::matches(i, a[i], b[i] + double{scalar} * c[i], 1e-6)) return false;
  return true;
}
