#include "opencl.hpp"

#include <algorithm>

#include "problem.hpp"
#include "timer.hpp"

constexpr const char* source = R"(
kernel void count_keys(global int* counts, global const int* keys, int n) {
  int i = get_global_id(0);
  if (i < n) atomic_inc(&counts[keys[i]]);
}
)";

int main() {
  bench::OpenCl device(source);
  auto* counts = device.allocate<int>(bins);
  auto* keys = device.allocate<int>(count);
  fill(keys);

  bench::Timer timer;
  while (timer.next()) {
    std::fill_n(counts, bins, 0);
    device.launch("count_keys", (count + 255) / 256, 256, counts, keys, count);
    device.finish();
  }

  return bench::report(timer, check(counts, keys));
}
