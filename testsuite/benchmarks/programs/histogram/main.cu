#include "cuda_check.hpp"
#include "problem.hpp"
#include "timer.hpp"

__global__ void histogram(unsigned* bins, const unsigned char* bytes, int n) {
  __shared__ unsigned counts[bin_count];
  for (int bin = threadIdx.x; bin < bin_count; bin += blockDim.x) counts[bin] = 0;
  __syncthreads();

  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x)
    atomicAdd(&counts[bytes[i]], 1u);
  __syncthreads();

  for (int bin = threadIdx.x; bin < bin_count; bin += blockDim.x)
    atomicAdd(&bins[bin], counts[bin]);
}

int main() {
  unsigned char* bytes;
  unsigned* bins;
  CHECK(cudaMallocManaged(&bytes, count * sizeof(unsigned char)));
  CHECK(cudaMallocManaged(&bins, bin_count * sizeof(unsigned)));
  fill(bytes);

  bench::Timer timer;
  while (timer.next()) {
    CHECK(cudaMemset(bins, 0, bin_count * sizeof(unsigned)));
    histogram<<<blocks, threads>>>(bins, bytes, count);
    CHECK(cudaGetLastError());
    CHECK(cudaDeviceSynchronize());
  }

  const bool right = check(bins, bytes);
  CHECK(cudaFree(bytes));
  CHECK(cudaFree(bins));
  return bench::report(timer, right);
}
