// A histogram of bytes: shared atomics within a block, merged by global atomics.
#pragma once

#include "data.hpp"

constexpr int count = 32'000'000;
constexpr int bin_count = 256;
constexpr int threads = 256;
constexpr int blocks = 512;

// The sum of two draws peaks in the middle, as an image's levels do.
inline void fill(unsigned char* bytes) {
  bench::Random random;
  for (int i = 0; i < count; ++i) {
    const int first = random.integer(0, 127);
    bytes[i] = first + random.integer(0, 128);
  }
}

inline bool check(const unsigned* bins, const unsigned char* bytes) {
  unsigned expected[bin_count] = {};
  for (int i = 0; i < count; ++i) ++expected[bytes[i]];
  for (int bin = 0; bin < bin_count; ++bin)
    if (!bench::matches(bin, bins[bin], expected[bin])) return false;
  return true;
}
