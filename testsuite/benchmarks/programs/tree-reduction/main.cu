#include "cuda_check.hpp"
#include "problem.hpp"
#include "timer.hpp"

__global__ void block_sums(float* sums, const float* in, unsigned n) {
  __shared__ float partial[threads];
  unsigned tid = threadIdx.x;
  unsigned i = blockIdx.x * blockDim.x * 2 + tid;
  float sum = i < n ? in[i] : 0.0f;
  if (i + blockDim.x < n) sum += in[i + blockDim.x];
  partial[tid] = sum;
  __syncthreads();

  for (unsigned s = blockDim.x / 2; s > 0; s >>= 1) {
    if (tid < s) partial[tid] += partial[tid + s];
    __syncthreads();
  }
  if (tid == 0) sums[blockIdx.x] = partial[0];
}

int main() {
  float *values, *total, *first, *second;
  CHECK(cudaMallocManaged(&values, count * sizeof(float)));
  CHECK(cudaMallocManaged(&total, sizeof(float)));
  CHECK(cudaMalloc(&first, first_blocks * sizeof(float)));
  CHECK(cudaMalloc(&second, second_blocks * sizeof(float)));
  fill(values);

  bench::Timer timer;
  while (timer.next()) {
    block_sums<<<first_blocks, threads>>>(first, values, count);
    block_sums<<<second_blocks, threads>>>(second, first, first_blocks);
    block_sums<<<1, threads>>>(total, second, second_blocks);
    CHECK(cudaGetLastError());
    CHECK(cudaDeviceSynchronize());
  }

  const bool right = check(total, values);
  CHECK(cudaFree(values));
  CHECK(cudaFree(total));
  CHECK(cudaFree(first));
  CHECK(cudaFree(second));
  return bench::report(timer, right);
}
