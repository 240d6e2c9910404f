#include "cuda_check.hpp"
#include "problem.hpp"
#include "timer.hpp"

__global__ void smooth(float* __restrict__ out, const float* __restrict__ in, int n, float c0,
                       float c1) {
  __shared__ float tile[tile_y + 2][tile_x + 2];
  const int pitch = n + 2;
  const int plane = pitch * pitch;
  const int tx = threadIdx.x + 1;
  const int ty = threadIdx.y + 1;
  int i = plane + (blockIdx.y * tile_y + ty) * pitch + blockIdx.x * tile_x + tx;

  float behind = in[i - plane];
  float current = in[i];
  for (int z = 0; z < n; ++z) {
    float ahead = in[i + plane];
    tile[ty][tx] = current;
    if (threadIdx.x == 0) {
      tile[ty][0] = in[i - 1];
      tile[ty][tile_x + 1] = in[i + tile_x];
    }
    if (threadIdx.y == 0) {
      tile[0][tx] = in[i - pitch];
      tile[tile_y + 1][tx] = in[i + tile_y * pitch];
    }
    __syncthreads();

    float around = tile[ty][tx - 1] + tile[ty][tx + 1] + tile[ty - 1][tx] + tile[ty + 1][tx];
    out[i] = c0 * current + c1 * (around + behind + ahead);
    __syncthreads();

    behind = current;
    current = ahead;
    i += plane;
  }
}

int main() {
  float *in, *out;
  CHECK(cudaMallocManaged(&in, cells * sizeof(float)));
  CHECK(cudaMallocManaged(&out, cells * sizeof(float)));
  fill(in);

  bench::Timer timer;
  while (timer.next()) {
    smooth<<<dim3(side / tile_x, side / tile_y), dim3(tile_x, tile_y)>>>(
        out, in, side, centre_weight, face_weight);
    CHECK(cudaGetLastError());
    CHECK(cudaDeviceSynchronize());
  }

  const bool right = check(out, in);
  CHECK(cudaFree(in));
  CHECK(cudaFree(out));
  return bench::report(timer, right);
}
