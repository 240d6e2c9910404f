// A banded sparse matrix in CSR format times a vector, with one thread a row.
#pragma once

#include <algorithm>

#include "data.hpp"

constexpr int rows = 600'000;
constexpr int longest_row = 28;
constexpr int capacity = rows * longest_row;
constexpr int threads = 128;
constexpr int blocks = (rows + threads - 1) / threads;

inline void fill(int* starts, int* columns, float* values, float* x) {
  constexpr int widest_gap = 500;
  constexpr int band = longest_row * widest_gap;
  bench::Random random;
  int entry = 0;
  for (int row = 0; row < rows; ++row) {
    starts[row] = entry;
    x[row] = random.real(0.5f, 1);
    int column = std::clamp(row - band / 4, 0, rows - 1 - band);
    for (int left = random.integer(4, longest_row); left > 0; --left, ++entry) {
      column += random.integer(1, widest_gap);
      columns[entry] = column;
      values[entry] = random.real(0.5f, 1);
    }
  }
  starts[rows] = entry;
}

inline bool check(const float* y, const int* starts, const int* columns, const float* values,
                  const float* x) {
  for (int row = 0; row < rows; ++row) {
    double expected = 0;
    for (int j = starts[row]; j < starts[row + 1]; ++j)
      expected += double{values[j]} * x[columns[j]];
    if (!bench::matches(row, y[row], expected, 1e-5 * expected)) return false;
  }
  return true;
}
