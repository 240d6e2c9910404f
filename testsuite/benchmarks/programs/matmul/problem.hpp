// The product of two square matrices, from shared tiles.
#pragma once

#include <vector>

#include "data.hpp"

constexpr int order = 1024;
constexpr int elements = order * order;
constexpr int tile_size = 16;
constexpr int tiles = order / tile_size;
static_assert(order % tile_size == 0);

// Small integers make the product exact in any order.
inline void fill(float* a, float* b) {
  bench::Random random;
  for (int i = 0; i < elements; ++i) {
    a[i] = random.integer(-8, 8);
    b[i] = random.integer(-8, 8);
  }
}

inline std::vector<double> times(const float* matrix, const std::vector<double>& vector) {
  std::vector<double> product(order);
  for (int i = 0; i < elements; ++i) product[i / order] += matrix[i] * vector[i % order];
  return product;
}

// Freivalds' test: c v equals a (b v) for a random v with no zero in it.
inline bool check(const float* c, const float* a, const float* b) {
  bench::Random random;
  std::vector<double> probe(order);
  for (double& value : probe) value = random.integer(1, 1 << 20);
  const std::vector<double> actual = times(c, probe), expected = times(a, times(b, probe));
  for (int row = 0; row < order; ++row)
    if (!bench::matches(row, actual[row], expected[row])) return false;
  return true;
}
