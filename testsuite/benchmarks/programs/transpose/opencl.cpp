#include "opencl.hpp"

#include "problem.hpp"
#include "timer.hpp"

constexpr const char* source = R"(
kernel void transpose(global float* out, global const float* in, int n) {
  local float tile[TILE][TILE + 1];
  int tx = get_local_id(0);
  int ty = get_local_id(1);
  int x = get_group_id(0) * TILE + tx;
  int y = get_group_id(1) * TILE + ty;
  for (int j = 0; j < TILE; j += ROWS) tile[ty + j][tx] = in[(y + j) * n + x];
  barrier(CLK_LOCAL_MEM_FENCE);

  x = get_group_id(1) * TILE + tx;
  y = get_group_id(0) * TILE + ty;
  for (int j = 0; j < TILE; j += ROWS) out[(y + j) * n + x] = tile[tx][ty + j];
}
)";

int main() {
  bench::OpenCl device(source, {{"TILE", tile_size}, {"ROWS", block_rows}});
  float* in = device.allocate<float>(elements);
  float* out = device.allocate<float>(elements);
  fill(in);

  bench::Timer timer;
  while (timer.next()) {
    device.launch("transpose", {tiles, tiles}, {tile_size, block_rows}, out, in, order);
    device.finish();
  }

  return bench::report(timer, check(out));
}
