// Inclusive prefix sums: each block scans in shared memory, then adds the scanned block totals.
#pragma once

#include "data.hpp"

constexpr int count = 16'000'000;
constexpr int threads = 256;

constexpr int blocks_for(int n) { return (n + threads - 1) / threads; }

// Room for the block totals of every level.
constexpr int totals_for(int n) { return n > 1 ? blocks_for(n) + totals_for(blocks_for(n)) : 0; }

inline void fill(int* in) {
  bench::Random random;
  for (int i = 0; i < count; ++i) in[i] = random.integer(1, 100);
}

inline bool check(const int* out, const int* in) {
  long expected = 0;
  for (int i = 0; i < count; ++i) {
    expected += in[i];
    if (!bench::matches(i, out[i], expected)) return false;
  }
  return true;
}
