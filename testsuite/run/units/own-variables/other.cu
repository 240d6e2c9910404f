#include "table.cuh"

__global__ void fill_other() { results[threadIdx.x] = base + threadIdx.x; }

void run_other(int* out) {
  const int value = 20;
  cudaMemcpyToSymbol(base, &value, sizeof value);
  fill_other<<<1, 2>>>();
  cudaMemcpyFromSymbol(out, results, sizeof results);
}
