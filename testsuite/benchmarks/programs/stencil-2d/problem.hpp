// One five-point diffusion step on a plate with insulated edges, from shared tiles with a halo.
#pragma once

#include "data.hpp"

constexpr int width = 4100;
constexpr int height = 4000;
constexpr int cells = width * height;
constexpr int tile_size = 16;
constexpr int tiles_x = (width + tile_size - 1) / tile_size;
constexpr int tiles_y = (height + tile_size - 1) / tile_size;
constexpr float diffusion = 0.2f;

inline void fill(float* in) {
  bench::Random random;
  for (int i = 0; i < cells; ++i) in[i] = random.real(0, 1);
}

inline bool check(const float* out, const float* in) {
  for (int i = 0; i < cells; ++i) {
    const double centre = in[i];
    double inflow = 0;
    if (i % width > 0) inflow += in[i - 1] - centre;
    if (i % width < width - 1) inflow += in[i + 1] - centre;
    if (i >= width) inflow += in[i - width] - centre;
    if (i < cells - width) inflow += in[i + width] - centre;
    if (!bench::matches(i, out[i], centre + diffusion * inflow, 1e-5)) return false;
  }
  return true;
}
