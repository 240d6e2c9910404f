#include "cuda_check.hpp"
#include "problem.hpp"
#include "timer.hpp"

__global__ void count_keys(int* counts, const int* keys, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) atomicAdd(&counts[keys[i]], 1);
}

int main() {
  int* counts;
  CHECK(cudaMallocManaged(&counts, bins * sizeof(int)));
  int* keys;
  CHECK(cudaMallocManaged(&keys, count * sizeof(int)));
  fill(keys);

  bench::Timer timer;
  while (timer.next()) {
    CHECK(cudaMemset(counts, 0, bins * sizeof(int)));
    count_keys<<<(count + 255) / 256, 256>>>(counts, keys, count);
    CHECK(cudaGetLastError());
    CHECK(cudaDeviceSynchronize());
  }

  const bool right = check(counts, keys);
  CHECK(cudaFree(counts));
  CHECK(cudaFree(keys));
  return bench::report(timer, right);
}
