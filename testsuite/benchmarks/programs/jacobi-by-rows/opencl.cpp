#include "opencl.hpp"

#include "problem.hpp"
#include "timer.hpp"

constexpr const char* source = R"(
kernel void relax(global float* out, global const float* in, int n) {
  int row = get_global_id(0), column = get_global_id(1);
  if (row < 1 || column < 1 || row >= n - 1 || column >= n - 1) return;
  int i = row * n + column;
  out[i] = 0.25f * (in[i - n] + in[i - 1] + in[i + 1] + in[i + n]);
}
)";

int main() {
  bench::OpenCl device(source);
  auto* out = device.allocate<float>(cells);
  auto* in = device.allocate<float>(cells);
  fill(in);

  bench::Timer timer;
  while (timer.next()) {
    device.launch("relax", {side / 16, side / 16}, {16, 16}, out, in, side);
    device.finish();
  }

  return bench::report(timer, check(out, in));
}
