#include "array.hpp"
#include "problem.hpp"
#include "timer.hpp"

void find_slopes(float* out, const float* in, int n) {
#pragma omp parallel for firstprivate(out, in, n)
  for (int row = 0; row < n - 1; ++row) {
#pragma omp simd
    for (int i = row * n; i < (row + 1) * n - 1; ++i) {
      const float across = in[i + 1] - in[i], down = in[i + n] - in[i];
      out[i] = std::sqrt(across * across + down * down);
    }
  }
}

int main() {
  bench::Array<float> out(cells);
  bench::Array<float> in(cells);
  fill(in);

  bench::Timer timer;
  while (timer.next()) find_slopes(out, in, side);

  return bench::report(timer, check(out, in));
}
