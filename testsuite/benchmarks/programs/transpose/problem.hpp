// The transpose of a square matrix, through a padded shared tile.
#pragma once

#include "data.hpp"

constexpr int order = 4000;
constexpr int elements = order * order;
constexpr int tile_size = 32;
constexpr int block_rows = 8;
constexpr int tiles = order / tile_size;
static_assert(order % tile_size == 0 && elements < 1 << 24);

// Each element holds its own index, exactly.
inline void fill(float* in) {
  for (int i = 0; i < elements; ++i) in[i] = i;
}

inline int source_of(int i) { return i % order * order + i / order; }

inline bool check(const float* out) {
  for (int i = 0; i < elements; ++i)
    if (!bench::matches(i, out[i], source_of(i))) return false;
  return true;
}
