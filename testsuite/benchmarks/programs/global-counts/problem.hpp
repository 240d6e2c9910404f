// A histogram in which every thread adds straight to global memory.
#pragma once

#include <vector>

#include "data.hpp"

constexpr int count = 16'000'000;
constexpr int bins = 1000;

inline void fill(int* keys) {
  bench::Random random;
  for (int i = 0; i < count; ++i) keys[i] = random.integer(0, bins - 1);
}

inline bool check(const int* counts, const int* keys) {
  std::vector<int> expected(bins);
  for (int i = 0; i < count; ++i) ++expected[keys[i]];
  for (int bin = 0; bin < bins; ++bin)
    if (!bench::matches(bin, counts[bin], expected[bin])) return false;
  return true;
}
