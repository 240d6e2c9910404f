// The commas of a launch split it over several arguments of a variadic macro.
#include <cstdio>

#define CHECKED(...)                                 \
  do {                                               \
    __VA_ARGS__;                                     \
    if (cudaDeviceSynchronize() != cudaSuccess) return 1; \
  } while (0)

__global__ void add(int* total, int amount) { atomicAdd(total, amount); }

int main() {
  int* total;
  cudaMallocManaged(&total, sizeof(int));
  *total = 0;
  CHECKED(add<<<dim3(1, 2), 3>>>(total, 7));
  puts(*total == 42 ? "PASS" : "FAIL");
  return *total != 42;
}
