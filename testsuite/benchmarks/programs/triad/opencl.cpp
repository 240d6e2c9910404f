#include "opencl.hpp"

#include "problem.hpp"
#include "timer.hpp"

constexpr const char* source = R"(
kernel void triad(global float* a, global const float* b, global const float* c, float s, int n) {
  int i = get_global_id(0);
  if (i < n) a[i] = b[i] + s * c[i];
}
)";

int main() {
  bench::OpenCl device(source);
  float* a = device.allocate<float>(count);
  float* b = device.allocate<float>(count);
  float* c = device.allocate<float>(count);
  fill(b, c);

  bench::Timer timer;
  while (timer.next()) {
    device.launch("triad", blocks, threads, a, b, c, scalar, count);
    device.finish();
  }

  return bench::report(timer, check(a, b, c));
}
