// The lanes of a warp exchange data through memory with no synchronisation, as old code does.
// cli/derive/in-step.test has the warnings.
#include "../../Inputs/each_thread.cuh"

__global__ void tail_without_barrier(int* v, int) {
  extern __shared__ int sums[];
  sums[threadIdx.x] = v[threadIdx.x];
  for (unsigned half = blockDim.x / 2; half > 0; half /= 2) {
    if (half >= 32) __syncthreads();
    if (threadIdx.x < half) sums[threadIdx.x] += sums[threadIdx.x + half];
  }
  __syncthreads();
  v[threadIdx.x] = sums[0];
}

__global__ void scan_in_each_warp(int* v, int) {
  __shared__ int cells[1024];
  const int lane = threadIdx.x % 32;
  int* own = cells + threadIdx.x - lane;
  own[lane] = 1;
  for (int step = 1; step < 32; step *= 2)
    if (lane >= step) own[lane] = own[lane] + own[lane - step];
  v[threadIdx.x] = own[lane];
}

__global__ void rotated_by_argument(int* v, int n) {
  __shared__ int cells[32][32];
  const int lane = threadIdx.x & 31, warp = threadIdx.x >> 5;
  cells[warp][lane] = v[threadIdx.x];
  v[threadIdx.x] = cells[warp][(lane + n) & 31];
}

__global__ void only_for_some_arguments(int* v, int n) {
  __shared__ int cells[1024];
  if (n != 5) return;
  for (int round = n; round < 6; ++round) {
    cells[threadIdx.x] = v[threadIdx.x];
    v[threadIdx.x] = cells[threadIdx.x ^ 1];
  }
}

__device__ void publish(int* cell, int value) { *cell = value; }

__global__ void from_last_lane(int* v, int n) {
  __shared__ int cells[32];
  if (threadIdx.x % 32 == 31) publish(&cells[threadIdx.x / 32], threadIdx.x * n);
  v[threadIdx.x] = cells[threadIdx.x / 32];
}

__global__ void through_global_with_fence(int* v, int) {
  v[1024 + threadIdx.x] = -v[threadIdx.x];
  __threadfence_block();
  v[threadIdx.x] = v[1024 + (threadIdx.x ^ 31)];
}

__global__ void whole_objects(int* v, int) {
  __shared__ int2 cells[1024];
  cells[threadIdx.x] = make_int2(threadIdx.x, 1);
  cells[threadIdx.x] = cells[threadIdx.x ^ 1];
  v[threadIdx.x] = cells[threadIdx.x].x;
}

__global__ void counted_by_atomics(int* v, int) {
  __shared__ int counts[32];
  if (threadIdx.x % 32 == 0) counts[threadIdx.x / 32] = 0;
  if (threadIdx.x % 2) atomicAdd(&counts[threadIdx.x / 32], 1);
  v[threadIdx.x] = counts[threadIdx.x / 32];
}

__global__ void stepped_together(int* v, int n) {
  __shared__ int counts[32];
  counts[threadIdx.x / 32] = 0;
  counts[threadIdx.x / 32]++;
  counts[threadIdx.x / 32] += n;
  v[threadIdx.x] = counts[threadIdx.x / 32];
}

__global__ void permuted_by_data(int* v, int) {
  __shared__ int cells[1024];
  int* own = cells + threadIdx.x / 32 * 32;
  own[31 - v[threadIdx.x] % 32] = threadIdx.x;
  v[threadIdx.x] = own[threadIdx.x % 32];
}

__global__ void permuted_in_place(int* v, int) {
  __shared__ int cells[1024];
  int* own = cells + threadIdx.x / 32 * 32;
  cells[threadIdx.x] = threadIdx.x;
  __syncthreads();
  own[31 - v[threadIdx.x] % 32] = cells[threadIdx.x];
  __syncthreads();
  v[threadIdx.x] = cells[threadIdx.x];
}

// Warps race here, which works where none runs far ahead of the others.
__global__ void reused_after_shuffle(int* v, int) {
  __shared__ int cells[32];
  if (threadIdx.x % 32 == 0) cells[threadIdx.x / 32] = 1;
  __syncthreads();
  const int first = __shfl_sync(~0u, cells[0], 0);
  if (threadIdx.x % 32 == 0) cells[threadIdx.x / 32] = 2;
  __syncthreads();
  v[threadIdx.x] = 10 * first + cells[0];
}

int main() {
  for (const int width : {16, 64, 512}) EXPECT_IN_BLOCK(tail_without_barrier, width, sum_below(size));
  EXPECT_WARPS(scan_in_each_warp, t % 32 + 1);
  EXPECT_WARPS(rotated_by_argument, t / 32 * 32 + (t + 5) % 32);
  EXPECT_WARPS(only_for_some_arguments, t ^ 1);
  EXPECT_WARPS(from_last_lane, (t | 31) * 5);
  EXPECT_WARPS(through_global_with_fence, -(t ^ 31));
  EXPECT_WARPS(whole_objects, t ^ 1);
  EXPECT_WARPS(counted_by_atomics, 16);
  EXPECT_WARPS(stepped_together, 6);
  EXPECT_WARPS(permuted_by_data, t ^ 31);
  EXPECT_WARPS(permuted_in_place, t ^ 31);
  EXPECT_WARPS(reused_after_shuffle, 12);
  return verdict();
}
