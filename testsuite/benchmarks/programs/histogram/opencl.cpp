#include "opencl.hpp"

#include "problem.hpp"
#include "timer.hpp"

constexpr const char* source = R"(
kernel void histogram(global uint* bins, global const uchar* bytes, int n) {
  local uint counts[BINS];
  for (int bin = get_local_id(0); bin < BINS; bin += get_local_size(0)) counts[bin] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);

  for (int i = get_global_id(0); i < n; i += get_global_size(0)) atomic_inc(&counts[bytes[i]]);
  barrier(CLK_LOCAL_MEM_FENCE);

  for (int bin = get_local_id(0); bin < BINS; bin += get_local_size(0))
    atomic_add(&bins[bin], counts[bin]);
}
)";

int main() {
  bench::OpenCl device(source, {{"BINS", bin_count}});
  unsigned char* bytes = device.allocate<unsigned char>(count);
  unsigned* bins = device.allocate<unsigned>(bin_count);
  fill(bytes);

  bench::Timer timer;
  while (timer.next()) {
    std::memset(bins, 0, bin_count * sizeof(unsigned));
    device.launch("histogram", blocks, threads, bins, bytes, count);
    device.finish();
  }

  return bench::report(timer, check(bins, bytes));
}
