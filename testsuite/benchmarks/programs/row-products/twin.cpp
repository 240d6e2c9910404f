#include "array.hpp"
#include "problem.hpp"
#include "timer.hpp"

void multiply(float* y, const float* matrix, const float* x, int n) {
#pragma omp parallel for firstprivate(y, matrix, x, n)
  for (int row = 0; row < n; ++row) {
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (int j = 0; j < n; ++j) sum += matrix[row * n + j] * x[j];
    y[row] = sum;
  }
}

int main() {
  bench::Array<float> y(order);
  bench::Array<float> matrix(elements);
  bench::Array<float> x(order);
  fill(matrix, x);

  bench::Timer timer;
  while (timer.next()) multiply(y, matrix, x, order);

  return bench::report(timer, check(y, matrix, x));
}
