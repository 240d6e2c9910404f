#define UNIT_NUMBER 2
#include "common.cuh"

inline __device__ __noinline__ int namesake() { return 20; }
__global__ void name_other(int* out) { out[4] = namesake(); }

void run_other(int* out) {
  int two = 2, hundreds = 200;
  cudaMemcpyToSymbol(leaf, &two, sizeof two);
  cudaMemcpyToSymbol(bias, &hundreds, sizeof hundreds);
  gather<<<1, 1>>>(out);
  name_other<<<1, 1>>>(out);
}
