#include "opencl.hpp"

#include "problem.hpp"
#include "timer.hpp"

constexpr const char* source = R"(
kernel void multiply(global float* c, global const float* a, global const float* b, int n) {
  local float a_tile[TILE][TILE];
  local float b_tile[TILE][TILE];
  int tx = get_local_id(0);
  int ty = get_local_id(1);
  int row = get_global_id(1);
  int column = get_global_id(0);

  float sum = 0.0f;
  for (int start = 0; start < n; start += TILE) {
    a_tile[ty][tx] = a[row * n + start + tx];
    b_tile[ty][tx] = b[(start + ty) * n + column];
    barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll
    for (int k = 0; k < TILE; ++k) sum += a_tile[ty][k] * b_tile[k][tx];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  c[row * n + column] = sum;
}
)";

int main() {
  bench::OpenCl device(source, {{"TILE", tile_size}});
  float* a = device.allocate<float>(elements);
  float* b = device.allocate<float>(elements);
  float* c = device.allocate<float>(elements);
  fill(a, b);

  bench::Timer timer;
  while (timer.next()) {
    device.launch("multiply", {tiles, tiles}, {tile_size, tile_size}, c, a, b, order);
    device.finish();
  }

  return bench::report(timer, check(c, a, b));
}
