#include "opencl.hpp"

#include "problem.hpp"
#include "timer.hpp"

constexpr const char* source = R"(
kernel void saxpy(int n, float a, global const float* x, global float* y) {
  for (int i = get_global_id(0); i < n; i += get_global_size(0)) y[i] = a * x[i] + y[i];
}
)";

int main() {
  bench::OpenCl device(source);
  float* x = device.allocate<float>(count);
  float* y = device.allocate<float>(count);
  fill(x, y);

  bench::Timer timer;
  while (timer.next()) {
    device.launch("saxpy", blocks, threads, count, factor, x, y);
    device.finish();
  }

  return bench::report(timer, check(x, y, timer.passes()));
}
