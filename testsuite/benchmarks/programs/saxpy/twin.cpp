#include "array.hpp"
#include "problem.hpp"
#include "timer.hpp"

void saxpy(int n, float a, const float* x, float* y) {
#pragma omp parallel for simd firstprivate(a, x, y)
  for (int i = 0; i < n; ++i) y[i] = a * x[i] + y[i];
}

int main() {
  bench::Array<float> x(count), y(count);
  fill(x, y);

  bench::Timer timer;
  while (timer.next()) saxpy(count, factor, x, y);

  return bench::report(timer, check(x, y, timer.passes()));
}
