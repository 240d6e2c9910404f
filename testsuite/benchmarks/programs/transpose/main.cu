#include "cuda_check.hpp"
#include "problem.hpp"
#include "timer.hpp"

__global__ void transpose(float* out, const float* in, int n) {
  __shared__ float tile[tile_size][tile_size + 1];
  int x = blockIdx.x * tile_size + threadIdx.x;
  int y = blockIdx.y * tile_size + threadIdx.y;
  for (int j = 0; j < tile_size; j += block_rows)
    tile[threadIdx.y + j][threadIdx.x] = in[(y + j) * n + x];
  __syncthreads();

  x = blockIdx.y * tile_size + threadIdx.x;
  y = blockIdx.x * tile_size + threadIdx.y;
  for (int j = 0; j < tile_size; j += block_rows)
    out[(y + j) * n + x] = tile[threadIdx.x][threadIdx.y + j];
}

int main() {
  float *in, *out;
  CHECK(cudaMallocManaged(&in, elements * sizeof(float)));
  CHECK(cudaMallocManaged(&out, elements * sizeof(float)));
  fill(in);

  bench::Timer timer;
  while (timer.next()) {
    transpose<<<dim3(tiles, tiles), dim3(tile_size, block_rows)>>>(out, in, order);
    CHECK(cudaGetLastError());
    CHECK(cudaDeviceSynchronize());
  }

  const bool right = check(out);
  CHECK(cudaFree(in));
  CHECK(cudaFree(out));
  return bench::report(timer, right);
}
