#include "cuda_check.hpp"
#include "problem.hpp"
#include "timer.hpp"

__device__ float warp_sum(float value) {
  for (int offset = 16; offset > 0; offset /= 2)
    value += __shfl_down_sync(0xffffffff, value, offset);
  return value;
}

__global__ void dot_product(float* total, const float* x, const float* y, int n) {
  __shared__ float warp_sums[32];
  int lane = threadIdx.x % 32;
  int warp = threadIdx.x / 32;

  float sum = 0.0f;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x)
    sum += x[i] * y[i];
  sum = warp_sum(sum);
  if (lane == 0) warp_sums[warp] = sum;
  __syncthreads();

  if (warp == 0) {
    sum = warp_sum(lane < blockDim.x / 32 ? warp_sums[lane] : 0.0f);
    if (lane == 0) atomicAdd(total, sum);
  }
}

int main() {
  float *x, *y, *total;
  CHECK(cudaMallocManaged(&x, count * sizeof(float)));
  CHECK(cudaMallocManaged(&y, count * sizeof(float)));
  CHECK(cudaMallocManaged(&total, sizeof(float)));
  fill(x, y);

  bench::Timer timer;
  while (timer.next()) {
    CHECK(cudaMemset(total, 0, sizeof(float)));
    dot_product<<<blocks, threads>>>(total, x, y, count);
    CHECK(cudaGetLastError());
    CHECK(cudaDeviceSynchronize());
  }

  const bool right = check(total, x, y);
  CHECK(cudaFree(x));
  CHECK(cudaFree(y));
  CHECK(cudaFree(total));
  return bench::report(timer, right);
}
