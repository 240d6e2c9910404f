#include "opencl.hpp"

#include "problem.hpp"
#include "timer.hpp"

constexpr const char* source = R"(
kernel void scan_blocks(global int* out, global const int* in, global int* totals, int n) {
  local int sums[THREADS];
  int tid = get_local_id(0);
  int i = get_global_id(0);
  sums[tid] = i < n ? in[i] : 0;
  barrier(CLK_LOCAL_MEM_FENCE);

  for (int offset = 1; offset < get_local_size(0); offset *= 2) {
    int earlier = tid >= offset ? sums[tid - offset] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    sums[tid] += earlier;
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (i < n) out[i] = sums[tid];
  if (tid == get_local_size(0) - 1) totals[get_group_id(0)] = sums[tid];
}

kernel void add_totals(global int* out, global const int* totals, int n) {
  int i = get_global_id(0);
  if (get_group_id(0) > 0 && i < n) out[i] += totals[get_group_id(0) - 1];
}
)";

void scan(bench::OpenCl& device, int* out, const int* in, int* totals, int n) {
  const int blocks = blocks_for(n);
  device.launch("scan_blocks", blocks, threads, out, in, totals, n);
  if (blocks == 1) return;
  scan(device, totals, totals, totals + blocks, blocks);
  device.launch("add_totals", blocks, threads, out, totals, n);
}

int main() {
  bench::OpenCl device(source, {{"THREADS", threads}});
  int* in = device.allocate<int>(count);
  int* out = device.allocate<int>(count);
  int* totals = device.allocate<int>(totals_for(count));
  fill(in);

  bench::Timer timer;
  while (timer.next()) {
    scan(device, out, in, totals, count);
    device.finish();
  }

  return bench::report(timer, check(out, in));
}
