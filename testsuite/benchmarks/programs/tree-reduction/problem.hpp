// The sum of an array, by a tree in shared memory, in three launches.
#pragma once

#include "data.hpp"

constexpr int count = 32'000'000;
constexpr int threads = 256;

constexpr int blocks_for(int n) { return (n + 2 * threads - 1) / (2 * threads); }
constexpr int first_blocks = blocks_for(count);
constexpr int second_blocks = blocks_for(first_blocks);
static_assert(blocks_for(second_blocks) == 1);

// Small integers round zero make the sum exact in any order.
inline void fill(float* values) {
  bench::Random random;
  for (int i = 0; i < count; ++i) values[i] = random.integer(-8, 8);
}

inline bool check(const float* total, const float* values) {
  long expected = 0;
  for (int i = 0; i < count; ++i) expected += static_cast<int>(values[i]);
  return bench::matches(0, *total, expected);
}
