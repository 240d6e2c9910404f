#include "opencl.hpp"

#include "problem.hpp"
#include "timer.hpp"

constexpr const char* source = R"(
kernel void diffuse(global float* out, global const float* in, int nx, int ny, float rate) {
  local float tile[TILE + 2][TILE + 2];
  int x = get_global_id(0);
  int y = get_global_id(1);
  int tx = get_local_id(0) + 1;
  int ty = get_local_id(1) + 1;
  int column = min(x, nx - 1);
  int row = min(y, ny - 1);

  tile[ty][tx] = in[row * nx + column];
  if (tx == 1) tile[ty][0] = in[row * nx + max(x - 1, 0)];
  if (tx == TILE) tile[ty][tx + 1] = in[row * nx + min(x + 1, nx - 1)];
  if (ty == 1) tile[0][tx] = in[max(y - 1, 0) * nx + column];
  if (ty == TILE) tile[ty + 1][tx] = in[min(y + 1, ny - 1) * nx + column];
  barrier(CLK_LOCAL_MEM_FENCE);

  if (x < nx && y < ny) {
    float around = tile[ty][tx - 1] + tile[ty][tx + 1] + tile[ty - 1][tx] + tile[ty + 1][tx];
    out[y * nx + x] = tile[ty][tx] + rate * (around - 4.0f * tile[ty][tx]);
  }
}
)";

int main() {
  bench::OpenCl device(source, {{"TILE", tile_size}});
  float* in = device.allocate<float>(cells);
  float* out = device.allocate<float>(cells);
  fill(in);

  bench::Timer timer;
  while (timer.next()) {
    device.launch("diffuse", {tiles_x, tiles_y}, {tile_size, tile_size}, out, in, width, height,
                  diffusion);
    device.finish();
  }

  return bench::report(timer, check(out, in));
}
