// A global's Views are made before main starts, and released after it has returned.
#include <cstdio>

#include "counter.h"

__global__ void count_up(int* values, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) values[i] = i;
}

Counter::Counter(int n) : count(n) {
  cudaMalloc(&values, n * sizeof(int));
  count_up<<<(n + 31) / 32, 32>>>(values, n);
}

Counter::~Counter() {
  int last = 0;
  cudaMemcpy(&last, values + (count - 1), sizeof(int), cudaMemcpyDeviceToHost);
  cudaFree(values);
  printf("last %d\n", last);
}

int main() { puts("main"); }
