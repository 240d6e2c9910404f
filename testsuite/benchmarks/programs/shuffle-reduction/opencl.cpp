#include "opencl.hpp"

#include "problem.hpp"
#include "timer.hpp"

constexpr const char* source = R"(
// A shuffle goes through local memory, so the whole group must call this. A step writes only lanes
// below its offset and reads from those above, so one barrier a step is enough.
float warp_sum(float value, bool active, local float* lanes) {
  int tid = get_local_id(0);
  if (active) lanes[tid] = value;
  for (int offset = 16; offset > 0; offset /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (active && tid % 32 < offset) lanes[tid] += lanes[tid + offset];
  }
  return lanes[tid];
}

void add_atomically(volatile global float* total, float value) {
  volatile global int* bits = (volatile global int*)total;
  int seen;
  do {
    seen = *bits;
  } while (atomic_cmpxchg(bits, seen, as_int(as_float(seen) + value)) != seen);
}

kernel void dot_product(global float* total, global const float* x, global const float* y, int n) {
  local float lanes[THREADS];
  local float warp_sums[32];
  int lane = get_local_id(0) % 32;
  int warp = get_local_id(0) / 32;

  float sum = 0.0f;
  for (int i = get_global_id(0); i < n; i += get_global_size(0)) sum += x[i] * y[i];
  sum = warp_sum(sum, true, lanes);
  if (lane == 0) warp_sums[warp] = sum;
  barrier(CLK_LOCAL_MEM_FENCE);

  sum = warp_sum(lane < get_local_size(0) / 32 ? warp_sums[lane] : 0.0f, warp == 0, lanes);
  if (get_local_id(0) == 0) add_atomically(total, sum);
}
)";

int main() {
  bench::OpenCl device(source, {{"THREADS", threads}});
  float* x = device.allocate<float>(count);
  float* y = device.allocate<float>(count);
  float* total = device.allocate<float>(1);
  fill(x, y);

  bench::Timer timer;
  while (timer.next()) {
    *total = 0;
    device.launch("dot_product", blocks, threads, total, x, y, count);
    device.finish();
  }

  return bench::report(timer, check(total, x, y));
}
