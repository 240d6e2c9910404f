#include <cmath>

#include "array.hpp"
#include "problem.hpp"
#include "timer.hpp"

// Copying each field to an array of its own gives the inner loop unit-stride loads.
void attract(Body* pulls, const Body* bodies, int n) {
  bench::Array<float> fields(4 * n);
  float *xs = fields, *ys = xs + n, *zs = ys + n, *masses = zs + n;
  for (int i = 0; i < n; ++i) {
    xs[i] = bodies[i].x;
    ys[i] = bodies[i].y;
    zs[i] = bodies[i].z;
    masses[i] = bodies[i].w;
  }
#pragma omp parallel for
  for (int i = 0; i < n; ++i) {
    const Body self = bodies[i];
    float x = 0, y = 0, z = 0;
#pragma omp simd reduction(+ : x, y, z)
    for (int j = 0; j < n; ++j) {
      const float dx = xs[j] - self.x;
      const float dy = ys[j] - self.y;
      const float dz = zs[j] - self.z;
      const float square = dx * dx + dy * dy + dz * dz + softening;
      const float strength = masses[j] / (square * std::sqrt(square));
      x += strength * dx;
      y += strength * dy;
      z += strength * dz;
    }
    pulls[i] = {x, y, z, 0};
  }
}

int main() {
  bench::Array<Body> bodies(count), pulls(count);
  fill<Body>(bodies);

  bench::Timer timer;
  while (timer.next()) attract(pulls, bodies, count);

  return bench::report(timer, check<Body>(pulls, bodies));
}
