#include "opencl.hpp"

#include "problem.hpp"
#include "timer.hpp"

constexpr const char* source = R"(
kernel void multiply(global float* y, global const float* matrix, global const float* x, int n) {
  int row = get_global_id(0);
  if (row >= n) return;
  float sum = 0.0f;
  for (int j = 0; j < n; ++j) sum += matrix[row * n + j] * x[j];
  y[row] = sum;
}
)";

int main() {
  bench::OpenCl device(source);
  auto* y = device.allocate<float>(order);
  auto* matrix = device.allocate<float>(elements);
  auto* x = device.allocate<float>(order);
  fill(matrix, x);

  bench::Timer timer;
  while (timer.next()) {
    device.launch("multiply", (order + 127) / 128, 128, y, matrix, x, order);
    device.finish();
  }

  return bench::report(timer, check(y, matrix, x));
}
