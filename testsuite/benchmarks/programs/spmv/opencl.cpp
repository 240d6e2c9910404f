#include "opencl.hpp"

#include "problem.hpp"
#include "timer.hpp"

constexpr const char* source = R"(
kernel void multiply(global float* y, global const int* starts, global const int* columns,
                     global const float* values, global const float* x, int n) {
  int row = get_global_id(0);
  if (row >= n) return;
  float sum = 0.0f;
  for (int j = starts[row]; j < starts[row + 1]; ++j) sum += values[j] * x[columns[j]];
  y[row] = sum;
}
)";

int main() {
  bench::OpenCl device(source);
  int* starts = device.allocate<int>(rows + 1);
  int* columns = device.allocate<int>(capacity);
  float* values = device.allocate<float>(capacity);
  float* x = device.allocate<float>(rows);
  float* y = device.allocate<float>(rows);
  fill(starts, columns, values, x);

  bench::Timer timer;
  while (timer.next()) {
    device.launch("multiply", blocks, threads, y, starts, columns, values, x, rows);
    device.finish();
  }

  return bench::report(timer, check(y, starts, columns, values, x));
}
