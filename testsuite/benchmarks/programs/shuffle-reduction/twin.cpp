#include "array.hpp"
#include "problem.hpp"
#include "timer.hpp"

// Several vectors of partial sums hide the latency of an addition.
float dot_product(const float* x, const float* y, int n) {
  constexpr int lanes = 64;
  static_assert(count % lanes == 0);
  float total = 0;
#pragma omp parallel reduction(+ : total) firstprivate(x, y)
  {
    float partial[lanes] = {};
#pragma omp for nowait
    for (int i = 0; i < n; i += lanes) {
#pragma omp simd
      for (int lane = 0; lane < lanes; ++lane) partial[lane] += x[i + lane] * y[i + lane];
    }
    for (float value : partial) total += value;
  }
  return total;
}

int main() {
  bench::Array<float> x(count), y(count), total(1);
  fill(x, y);

  bench::Timer timer;
  while (timer.next()) *total = dot_product(x, y, count);

  return bench::report(timer, check(total, x, y));
}
