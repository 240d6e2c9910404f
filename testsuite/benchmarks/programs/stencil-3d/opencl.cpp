#include "opencl.hpp"

#include "problem.hpp"
#include "timer.hpp"

constexpr const char* source = R"(
kernel void smooth(global float* restrict out, global const float* restrict in, int n, float c0,
                   float c1) {
  local float tile[TILE_Y + 2][TILE_X + 2];
  const int pitch = n + 2;
  const int plane = pitch * pitch;
  const int tx = get_local_id(0) + 1;
  const int ty = get_local_id(1) + 1;
  int i = plane + (get_global_id(1) + 1) * pitch + get_global_id(0) + 1;

  float behind = in[i - plane];
  float current = in[i];
  for (int z = 0; z < n; ++z) {
    float ahead = in[i + plane];
    tile[ty][tx] = current;
    if (tx == 1) {
      tile[ty][0] = in[i - 1];
      tile[ty][TILE_X + 1] = in[i + TILE_X];
    }
    if (ty == 1) {
      tile[0][tx] = in[i - pitch];
      tile[TILE_Y + 1][tx] = in[i + TILE_Y * pitch];
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    float around = tile[ty][tx - 1] + tile[ty][tx + 1] + tile[ty - 1][tx] + tile[ty + 1][tx];
    out[i] = c0 * current + c1 * (around + behind + ahead);
    barrier(CLK_LOCAL_MEM_FENCE);

    behind = current;
    current = ahead;
    i += plane;
  }
}
)";

int main() {
  bench::OpenCl device(source, {{"TILE_X", tile_x}, {"TILE_Y", tile_y}});
  float* in = device.allocate<float>(cells);
  float* out = device.allocate<float>(cells);
  fill(in);

  bench::Timer timer;
  while (timer.next()) {
    device.launch("smooth", {side / tile_x, side / tile_y}, {tile_x, tile_y}, out, in, side,
                  centre_weight, face_weight);
    device.finish();
  }

  return bench::report(timer, check(out, in));
}
