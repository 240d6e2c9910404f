#include <algorithm>

#include "array.hpp"
#include "problem.hpp"
#include "timer.hpp"

void diffuse(float* out, const float* in, int nx, int ny, float rate) {
#pragma omp parallel for firstprivate(out, in, nx, ny, rate)
  for (int y = 0; y < ny; ++y) {
    const float* row = in + y * nx;
    const float* above = in + std::max(y - 1, 0) * nx;
    const float* below = in + std::min(y + 1, ny - 1) * nx;
    float* result = out + y * nx;
    const auto cell = [=](int x, int left, int right) {
      return row[x] + rate * (row[left] + row[right] + above[x] + below[x] - 4.0f * row[x]);
    };
    result[0] = cell(0, 0, 1);
#pragma omp simd
    for (int x = 1; x < nx - 1; ++x) result[x] = cell(x, x - 1, x + 1);
    result[nx - 1] = cell(nx - 1, nx - 2, nx - 1);
  }
}

int main() {
  bench::Array<float> in(cells), out(cells);
  fill(in);

  bench::Timer timer;
  while (timer.next()) diffuse(out, in, width, height, diffusion);

  return bench::report(timer, check(out, in));
}
