// The gravitational pull on every body from every other, from shared tiles of bodies.
#pragma once

#include <cmath>

#include "data.hpp"

constexpr int count = 8192;
constexpr int threads = 256;
constexpr int blocks = count / threads;
constexpr float softening = 0.01f;
static_assert(count % threads == 0);

// The twins' counterpart of float4. The mass is w.
struct Body {
  float x, y, z, w;
};

template <typename Vector>
void fill(Vector* bodies) {
  bench::Random random;
  for (int i = 0; i < count; ++i) {
    bodies[i].x = random.real(-1, 1);
    bodies[i].y = random.real(-1, 1);
    bodies[i].z = random.real(-1, 1);
    bodies[i].w = random.real(0.5f, 1.5f) / count;
  }
}

template <typename Vector>
bool check(const Vector* pulls, const Vector* bodies) {
  for (int i = 0; i < count; ++i) {
    double x = 0, y = 0, z = 0;
    for (int j = 0; j < count; ++j) {
      const double dx = bodies[j].x - bodies[i].x;
      const double dy = bodies[j].y - bodies[i].y;
      const double dz = bodies[j].z - bodies[i].z;
      const double square = dx * dx + dy * dy + dz * dz + softening;
      const double strength = bodies[j].w / (square * std::sqrt(square));
      x += strength * dx;
      y += strength * dy;
      z += strength * dz;
    }
    constexpr double tolerance = 2e-5;
    if (!bench::matches(i, pulls[i].x, x, tolerance) ||
        !bench::matches(i, pulls[i].y, y, tolerance) ||
        !bench::matches(i, pulls[i].z, z, tolerance))
      return false;
  }
  return true;
}
