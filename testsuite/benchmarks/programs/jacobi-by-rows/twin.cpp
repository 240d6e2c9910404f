#include "array.hpp"
#include "problem.hpp"
#include "timer.hpp"

void relax(float* out, const float* in, int n) {
#pragma omp parallel for firstprivate(out, in, n)
  for (int row = 1; row < n - 1; ++row) {
#pragma omp simd
    for (int i = row * n + 1; i < (row + 1) * n - 1; ++i)
      out[i] = 0.25f * (in[i - n] + in[i - 1] + in[i + 1] + in[i + n]);
  }
}

int main() {
  bench::Array<float> out(cells);
  bench::Array<float> in(cells);
  fill(in);

  bench::Timer timer;
  while (timer.next()) relax(out, in, side);

  return bench::report(timer, check(out, in));
}
