#include "cuda_check.hpp"
#include "problem.hpp"
#include "timer.hpp"

__global__ void multiply(float* c, const float* a, const float* b, int n) {
  __shared__ float a_tile[tile_size][tile_size];
  __shared__ float b_tile[tile_size][tile_size];
  int tx = threadIdx.x;
  int ty = threadIdx.y;
  int row = blockIdx.y * tile_size + ty;
  int column = blockIdx.x * tile_size + tx;

  float sum = 0.0f;
  for (int start = 0; start < n; start += tile_size) {
    a_tile[ty][tx] = a[row * n + start + tx];
    b_tile[ty][tx] = b[(start + ty) * n + column];
    __syncthreads();
#pragma unroll
    for (int k = 0; k < tile_size; ++k) sum += a_tile[ty][k] * b_tile[k][tx];
    __syncthreads();
  }
  c[row * n + column] = sum;
}

int main() {
  float *a, *b, *c;
  CHECK(cudaMallocManaged(&a, elements * sizeof(float)));
  CHECK(cudaMallocManaged(&b, elements * sizeof(float)));
  CHECK(cudaMallocManaged(&c, elements * sizeof(float)));
  fill(a, b);

  bench::Timer timer;
  while (timer.next()) {
    multiply<<<dim3(tiles, tiles), dim3(tile_size, tile_size)>>>(c, a, b, order);
    CHECK(cudaGetLastError());
    CHECK(cudaDeviceSynchronize());
  }

  const bool right = check(c, a, b);
  CHECK(cudaFree(a));
  CHECK(cudaFree(b));
  CHECK(cudaFree(c));
  return bench::report(timer, right);
}
