#include "array.hpp"
#include "problem.hpp"
#include "timer.hpp"

// Several vectors of partial sums hide the latency of an addition.
float sum(const float* values, int n) {
  constexpr int lanes = 64;
  static_assert(count % lanes == 0);
  float total = 0;
#pragma omp parallel reduction(+ : total) firstprivate(values)
  {
    float partial[lanes] = {};
#pragma omp for nowait
    for (int i = 0; i < n; i += lanes) {
#pragma omp simd
      for (int lane = 0; lane < lanes; ++lane) partial[lane] += values[i + lane];
    }
    for (float value : partial) total += value;
  }
  return total;
}

int main() {
  bench::Array<float> values(count), total(1);
  fill(values);

  bench::Timer timer;
  while (timer.next()) *total = sum(values, count);

  return bench::report(timer, check(total, values));
}
