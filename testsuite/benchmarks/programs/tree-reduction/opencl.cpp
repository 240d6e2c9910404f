#include "opencl.hpp"

#include "problem.hpp"
#include "timer.hpp"

constexpr const char* source = R"(
kernel void block_sums(global float* sums, global const float* in, uint n) {
  local float partial[THREADS];
  uint tid = get_local_id(0);
  uint size = get_local_size(0);
  uint i = get_group_id(0) * size * 2 + tid;
  float sum = i < n ? in[i] : 0.0f;
  if (i + size < n) sum += in[i + size];
  partial[tid] = sum;
  barrier(CLK_LOCAL_MEM_FENCE);

  for (uint s = size / 2; s > 0; s >>= 1) {
    if (tid < s) partial[tid] += partial[tid + s];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (tid == 0) sums[get_group_id(0)] = partial[0];
}
)";

int main() {
  bench::OpenCl device(source, {{"THREADS", threads}});
  float* values = device.allocate<float>(count);
  float* total = device.allocate<float>(1);
  float* first = device.allocate<float>(first_blocks);
  float* second = device.allocate<float>(second_blocks);
  fill(values);

  bench::Timer timer;
  while (timer.next()) {
    device.launch("block_sums", first_blocks, threads, first, values, count);
    device.launch("block_sums", second_blocks, threads, second, first, first_blocks);
    device.launch("block_sums", 1, threads, total, second, second_blocks);
    device.finish();
  }

  return bench::report(timer, check(total, values));
}
