// The steepness of a height map, as a lambda whose kernel splits a flat index into row and column.
#pragma once

#include "data.hpp"

constexpr int side = 4000;
constexpr int cells = side * side;

inline void fill(float* in) {
  bench::Random random;
  for (int i = 0; i < cells; ++i) in[i] = random.real(0, 1);
}

inline bool check(const float* out, const float* in) {
  for (int i = 0; i < cells - side; ++i)
    if (i % side != side - 1 &&
        !bench::matches(i, out[i], std::hypot(in[i + 1] - in[i], in[i + side] - in[i]), 1e-6))
      return false;
  return true;
}
