// The brightness of each pixel, whose three colours lie side by side.
#pragma once

#include "data.hpp"

constexpr int side = 4096;
constexpr int pixels = side * side;
constexpr int colours = 3 * pixels;
constexpr float red = 0.21f, green = 0.71f, blue = 0.07f;

inline void fill(unsigned char* image) {
  bench::Random random;
  for (int i = 0; i < colours; ++i) image[i] = random.integer(0, 255);
}

inline bool check(const unsigned char* grey, const unsigned char* image) {
  for (long i = 0; i < pixels; ++i) {
    const double exact = double{red} * image[3 * i] + double{green} * image[3 * i + 1] +
                         double{blue} * image[3 * i + 2];
    if (!bench::matches(i, grey[i] + 0.5, exact, 0.501)) return false;
  }
  return true;
}
