#include "cuda_check.hpp"
#include "problem.hpp"
#include "timer.hpp"

__global__ void diffuse(float* out, const float* in, int nx, int ny, float rate) {
  __shared__ float tile[tile_size + 2][tile_size + 2];
  int x = blockIdx.x * tile_size + threadIdx.x;
  int y = blockIdx.y * tile_size + threadIdx.y;
  int tx = threadIdx.x + 1;
  int ty = threadIdx.y + 1;
  int column = min(x, nx - 1);
  int row = min(y, ny - 1);

  tile[ty][tx] = in[row * nx + column];
  if (threadIdx.x == 0) tile[ty][0] = in[row * nx + max(x - 1, 0)];
  if (threadIdx.x == tile_size - 1) tile[ty][tx + 1] = in[row * nx + min(x + 1, nx - 1)];
  if (threadIdx.y == 0) tile[0][tx] = in[max(y - 1, 0) * nx + column];
  if (threadIdx.y == tile_size - 1) tile[ty + 1][tx] = in[min(y + 1, ny - 1) * nx + column];
  __syncthreads();

  if (x < nx && y < ny) {
    float around = tile[ty][tx - 1] + tile[ty][tx + 1] + tile[ty - 1][tx] + tile[ty + 1][tx];
    out[y * nx + x] = tile[ty][tx] + rate * (around - 4.0f * tile[ty][tx]);
  }
}

int main() {
  float *in, *out;
  CHECK(cudaMallocManaged(&in, cells * sizeof(float)));
  CHECK(cudaMallocManaged(&out, cells * sizeof(float)));
  fill(in);

  bench::Timer timer;
  while (timer.next()) {
    diffuse<<<dim3(tiles_x, tiles_y), dim3(tile_size, tile_size)>>>(out, in, width, height,
                                                                    diffusion);
    CHECK(cudaGetLastError());
    CHECK(cudaDeviceSynchronize());
  }

  const bool right = check(out, in);
  CHECK(cudaFree(in));
  CHECK(cudaFree(out));
  return bench::report(timer, right);
}
