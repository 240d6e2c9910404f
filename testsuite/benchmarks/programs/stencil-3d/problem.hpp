// A seven-point stencil on a cube with a ghost layer. Each block marches a shared tile along z.
#pragma once

#include "data.hpp"

constexpr int side = 256;
constexpr int padded = side + 2;
constexpr int cells = padded * padded * padded;
constexpr int tile_x = 32;
constexpr int tile_y = 8;
constexpr float centre_weight = 0.4f;
constexpr float face_weight = 0.1f;
static_assert(side % tile_x == 0 && side % tile_y == 0);

inline void fill(float* in) {
  bench::Random random;
  for (int i = 0; i < cells; ++i) in[i] = random.real(0, 1);
}

inline bool check(const float* out, const float* in) {
  constexpr int steps[] = {1, padded, padded * padded};
  for (int z = 1; z <= side; ++z)
    for (int y = 1; y <= side; ++y)
      for (int x = 1; x <= side; ++x) {
        const int i = (z * padded + y) * padded + x;
        double expected = double{centre_weight} * in[i];
        for (int step : steps) expected += double{face_weight} * (in[i - step] + in[i + step]);
        if (!bench::matches(i, out[i], expected, 1e-5)) return false;
      }
  return true;
}
