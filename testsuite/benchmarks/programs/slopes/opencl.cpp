#include "opencl.hpp"

#include "problem.hpp"
#include "timer.hpp"

constexpr const char* source = R"(
kernel void find_slopes(global float* out, global const float* in, int n) {
  int flat = get_global_id(0), inner = n - 1;
  if (flat >= inner * inner) return;
  int i = flat / inner * n + flat % inner;
  float across = in[i + 1] - in[i], down = in[i + n] - in[i];
  out[i] = sqrt(across * across + down * down);
}
)";

int main() {
  bench::OpenCl device(source);
  auto* out = device.allocate<float>(cells);
  auto* in = device.allocate<float>(cells);
  fill(in);

  bench::Timer timer;
  while (timer.next()) {
    device.launch("find_slopes", ((side - 1) * (side - 1) + 255) / 256, 256, out, in, side);
    device.finish();
  }

  return bench::report(timer, check(out, in));
}
