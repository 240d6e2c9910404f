// Without -rdc, each unit that includes a device variable's definition has its own.
#include <cstdio>

#include "table.cuh"

__global__ void fill() { results[threadIdx.x] = base + threadIdx.x; }

int main() {
  const int value = 10;
  int own[2], theirs[2];
  cudaMemcpyToSymbol(base, &value, sizeof value);
  run_other(theirs);
  fill<<<1, 2>>>();
  cudaMemcpyFromSymbol(own, results, sizeof own);
  const bool right = own[0] == 10 && own[1] == 11 && theirs[0] == 20 && theirs[1] == 21;
  puts(right ? "PASS" : "FAIL");
  return !right;
}
