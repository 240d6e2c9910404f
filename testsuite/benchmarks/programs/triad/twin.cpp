#include "array.hpp"
#include "problem.hpp"
#include "timer.hpp"

void triad(float* a, const float* b, const float* c, float s, int n) {
#pragma omp parallel for simd firstprivate(a, b, c, s)
  for (int i = 0; i < n; ++i) a[i] = b[i] + s * c[i];
}

int main() {
  bench::Array<float> a(count), b(count), c(count);
  fill(b, c);

  bench::Timer timer;
  while (timer.next()) triad(a, b, c, scalar, count);

  return bench::report(timer, check(a, b, c));
}
