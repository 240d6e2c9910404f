// Repeatable inputs and the comparison of results.
#pragma once

#include <cmath>
#include <cstdint>
#include <cstdio>

namespace bench {

// A linear congruential generator: unlike <random>'s distributions, it is the same everywhere.
class Random {
 public:
  // From low to high, both included.
  int integer(int low, int high) { return low + static_cast<int>(next() * (high - low + 1) >> 32); }
  float real(float low, float high) { return low + (high - low) * (next() * 0x1p-32f); }

 private:
  std::uint64_t next() {
    state_ = state_ * 6364136223846793005u + 1442695040888963407u;
    return state_ >> 32;
  }

  std::uint64_t state_ = 1;
};

// Says where a result is wrong. A NaN never matches.
inline bool matches(long index, double actual, double expected, double tolerance = 0) {
  if (std::fabs(actual - expected) <= tolerance) return true;
  std::fprintf(stderr, "result %ld is %.9g, expected %.9g\n", index, actual, expected);
  return false;
}

}  // namespace bench
