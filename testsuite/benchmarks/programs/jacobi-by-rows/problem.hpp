// A Jacobi step in which x counts the rows, so that neighbours in x lie far apart.
#pragma once

#include "data.hpp"

constexpr int side = 4000;
constexpr int cells = side * side;

inline void fill(float* in) {
  bench::Random random;
  for (int i = 0; i < cells; ++i) in[i] = random.integer(0, 1000);
}

inline bool check(const float* out, const float* in) {
  for (int row = 1; row < side - 1; ++row)
    for (int i = row * side + 1; i < (row + 1) * side - 1; ++i)
      if (!bench::matches(i, out[i], 0.25 * (in[i - side] + in[i - 1] + in[i + 1] + in[i + side])))
        return false;
  return true;
}
