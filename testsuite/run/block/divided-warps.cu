// Warps that leave a loop at different times, and lanes that meet in both arms of a branch.
// ALSO: omp-target sycl
#include "../../Inputs/each_thread.cuh"

__global__ void warps_break(int* v, int n) {
  for (int k = 0; k < n; ++k) {
    if (k == threadIdx.x / 32) break;
    v[threadIdx.x] += __any_sync(~0u, 1);
  }
}

__global__ void warps_return(int* v, int n) {
  for (int k = 0; k < n; ++k) {
    if (k == threadIdx.x / 32) return;
    v[threadIdx.x] += __any_sync(~0u, 1);
  }
  v[threadIdx.x] += 100;
}

// Neither the step nor the condition runs again after a break.
__global__ void counter_outlives_break(int* v, int n) {
  int k = 0, tests = 0;
  for (; ++tests, k < n; ++k) {
    v[threadIdx.x] += __all_sync(~0u, 1);
    if (k == threadIdx.x / 32) break;
  }
  v[threadIdx.x] += 10 * k + 100 * tests;
}

__global__ void break_and_return(int* v, int n) {
  int k = 0;
  do {
    if (threadIdx.x / 32 == 1 && k == 2) return;
    if (threadIdx.x / 32 == 0 && k == 3) break;
    v[threadIdx.x] += __any_sync(~0u, 1);
  } while (++k < n);
  v[threadIdx.x] += 100;
}

__global__ void both_arms(int* v, int) {
  const bool is_odd = threadIdx.x % 2;
  const unsigned odd = __ballot_sync(~0u, is_odd);
  if (is_odd)
    v[threadIdx.x] = __shfl_sync(odd, threadIdx.x, 3);
  else
    v[threadIdx.x] = __shfl_sync(~odd, threadIdx.x, 4);
}

int main() {
  EXPECT_WARPS(warps_break, t + (t < 160 ? t / 32 : 5));
  EXPECT_WARPS(warps_return, t + (t < 160 ? t / 32 : 105));
  EXPECT_WARPS(counter_outlives_break, t + (t < 160 ? 101 + t / 32 * 111 : 655));
  EXPECT_WARPS(break_and_return, t + (t < 32 ? 103 : t < 64 ? 2 : 105));
  EXPECT_WARPS(both_arms, t / 32 * 32 + (t % 2 ? 3 : 4));
  return verdict();
}
