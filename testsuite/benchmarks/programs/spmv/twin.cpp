#include "array.hpp"
#include "problem.hpp"
#include "timer.hpp"

void multiply(float* y, const int* starts, const int* columns, const float* values, const float* x,
              int n) {
#pragma omp parallel for firstprivate(y, starts, columns, values, x)
  for (int row = 0; row < n; ++row) {
    float sum = 0;
    for (int j = starts[row]; j < starts[row + 1]; ++j) sum += values[j] * x[columns[j]];
    y[row] = sum;
  }
}

int main() {
  bench::Array<int> starts(rows + 1), columns(capacity);
  bench::Array<float> values(capacity), x(rows), y(rows);
  fill(starts, columns, values, x);

  bench::Timer timer;
  while (timer.next()) multiply(y, starts, columns, values, x, rows);

  return bench::report(timer, check(y, starts, columns, values, x));
}
