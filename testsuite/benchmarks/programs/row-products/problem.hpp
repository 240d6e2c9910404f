// A matrix times a vector, where each thread walks along a row of its own.
#pragma once

#include "data.hpp"

constexpr int order = 5000;
constexpr int elements = order * order;

// Sums of small whole numbers are exact in any order.
inline void fill(float* matrix, float* x) {
  bench::Random random;
  for (int i = 0; i < elements; ++i) matrix[i] = random.integer(-8, 8);
  for (int i = 0; i < order; ++i) x[i] = random.integer(-8, 8);
}

inline bool check(const float* y, const float* matrix, const float* x) {
  for (int row = 0; row < order; ++row) {
    double sum = 0;
    for (int j = 0; j < order; ++j) sum += matrix[row * order + j] * x[j];
    if (!bench::matches(row, y[row], sum)) return false;
  }
  return true;
}
