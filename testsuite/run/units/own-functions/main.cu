// Without -rdc each unit has its own device functions, which read its own variables.
#define UNIT_NUMBER 1
#include "../../../Inputs/results.cuh"
#include "common.cuh"

void run_other(int* out);

inline __device__ __noinline__ int namesake() { return 10; }
__global__ void name_main(int* out) { out[4] = namesake(); }

int main() {
  int *mine = zeroed(5), *theirs = zeroed(5), one = 1, hundred = 100;
  cudaMemcpyToSymbol(leaf, &one, sizeof one);
  cudaMemcpyToSymbol(bias, &hundred, sizeof hundred);
  gather<<<1, 1>>>(mine);
  name_main<<<1, 1>>>(mine);
  run_other(theirs);
  const int expected[2][5] = {{1, 1, 1, 101, 10}, {2, 2, 1, 202, 20}};
  for (int i = 0; i < 5; ++i) EXPECT(result(mine, i) == expected[0][i] && result(theirs, i) == expected[1][i]);
  return verdict();
}
