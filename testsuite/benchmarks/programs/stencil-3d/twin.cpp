#include <algorithm>

#include "array.hpp"
#include "problem.hpp"
#include "timer.hpp"

// Marching a band of rows along z keeps its three planes in the second-level cache.
void smooth(float* out, const float* in, int n, float c0, float c1) {
  constexpr int band = 64;
  const int pitch = n + 2;
  const int plane = pitch * pitch;
#pragma omp parallel for collapse(2) firstprivate(out, in, n, pitch, plane, c0, c1)
  for (int top = 1; top <= n; top += band)
    for (int z = 1; z <= n; ++z)
      for (int y = top; y < std::min(top + band, n + 1); ++y) {
        const float* row = in + z * plane + y * pitch;
        float* result = out + z * plane + y * pitch;
#pragma omp simd
        for (int x = 1; x <= n; ++x) {
          const float around = row[x - 1] + row[x + 1] + row[x - pitch] + row[x + pitch];
          result[x] = c0 * row[x] + c1 * (around + row[x - plane] + row[x + plane]);
        }
      }
}

int main() {
  bench::Array<float> in(cells), out(cells);
  fill(in);

  bench::Timer timer;
  while (timer.next()) smooth(out, in, side, centre_weight, face_weight);

  return bench::report(timer, check(out, in));
}
