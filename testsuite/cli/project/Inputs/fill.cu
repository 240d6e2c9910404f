#include <cstdio>

__global__ void fill(int* values) { values[threadIdx.x] = 3 * threadIdx.x; }

int main() {
  int *values, last = 0;
  cudaMalloc(&values, 8 * sizeof(int));
  fill<<<1, 8>>>(values);
  cudaMemcpy(&last, values + 7, sizeof(int), cudaMemcpyDeviceToHost);
  std::printf("last %d\n", last);
}
