// FLAGS: -rdc=true
// Device functions, kernels and variables that one unit defines and another uses.
#define UNIT 1
#include "../../../Inputs/results.cuh"
#include "shared.cuh"

static __device__ int helper() { return 10 + threadIdx.x; }
static __global__ void same_name(int* out) { *out = helper(); }

__global__ void use_library(int* out) {
  out[rank()] = 1000 * rank_of_next() + 100 * Cursor().offset() + square(scaled_rank<3>());
  atomicAdd(&counter, 1);
}

int main() {
  int* out = zeroed(4);
  use_library<<<1, 4>>>(out);
  EXPECT(result(out) == 1400 && out[1] == 2509 && out[3] == 781);
  const int given[2] = {2, 5};
  cudaMemcpyToSymbol(weights, given, sizeof given);
  weigh<<<1, 1>>>(out);
  store<<<1, 1>>>(out + 1, 7);
  EXPECT(result(out) == 213 && out[1] == 7);
  launch_from_library(out);
  in_each_unit<<<1, 1>>>(out + 2);
  same_name<<<1, 1>>>(out + 3);
  EXPECT(result(out) == 2 && out[1] == 20 && out[2] == 1 && out[3] == 10);
  return verdict();
}
