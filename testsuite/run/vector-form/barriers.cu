// Gangs that pause at barriers, and those that end early because no store is left for them.
// DERIVE: --disable derive.vector-cost
#include "../../Inputs/each_thread.cuh"

__global__ void tree_of_any_size(int* v, int) {
  __shared__ int sums[1024];
  const int t = threadIdx.x;
  sums[t] = v[t];
  __syncthreads();
  for (int half = 512; half > 0; half /= 2) {
    if (t < half && t + half < blockDim.x) sums[t] += sums[t + half];
    __syncthreads();
  }
  if (t == 0) v[0] = sums[0];
}

// The last thread has nothing to do in the tree, but a store after it.
__global__ void last_thread_stores(int* v, int) {
  __shared__ int sums[1024];
  sums[threadIdx.x] = v[threadIdx.x];
  for (unsigned half = blockDim.x / 2; half > 0; half >>= 1) {
    __syncthreads();
    if (threadIdx.x < half) sums[threadIdx.x] += sums[threadIdx.x + half];
  }
  __syncthreads();
  if (threadIdx.x == blockDim.x - 1) v[threadIdx.x] = sums[0];
}

// The bound shrinks, and then starts again.
__global__ void trees_in_a_loop(int* v, int n) {
  __shared__ int counts[1024];
  counts[threadIdx.x] = 0;
  for (int round = 0; round < n; ++round)
    for (unsigned half = blockDim.x; half > 0; half /= 2) {
      __syncthreads();
      if (threadIdx.x < half) v[threadIdx.x] = ++counts[threadIdx.x ^ (half > 2048)];
    }
}

__global__ void votes_and_leaves(int* v, int n) {
  const int own = v[threadIdx.x];
  if (own % 7 == 3) return;
  const int even = __syncthreads_count(own % 2 == 0);
  v[threadIdx.x] = 10 * even + __syncthreads_or(own == n) + own * 100000;
}

// Only the middle barrier orders anything.
__global__ void needless_barriers(int* v, int) {
  __shared__ int cells[1024];
  __syncthreads();
  cells[threadIdx.x] = v[threadIdx.x];
  __syncthreads();
  const int mirrored = cells[blockDim.x - 1 - threadIdx.x];
  __syncthreads();
  v[threadIdx.x] = mirrored;
}

// Here the second barrier orders a load before a store, in global memory.
__global__ void mirrors_in_place(int* v, int) {
  const int mirrored = v[blockDim.x - 1 - threadIdx.x];
  __syncthreads();
  v[threadIdx.x] = mirrored;
}

// The store is on no path to the barrier, but its thread has ended before that opens.
__global__ void stores_and_leaves(int* v, int n) {
  __shared__ int cell;
  if (threadIdx.x == blockDim.x - 1) {
    cell = n + blockDim.x;
    return;
  }
  __syncthreads();
  v[threadIdx.x] = cell;
}

__global__ void shuffles_long_values(int* v, int n) {
  long long value = (1LL << 32) * v[threadIdx.x] + 1;
  for (int step = 16; step > 0; step /= 2) value += __shfl_xor_sync(~0u, value, step);
  v[threadIdx.x] = (value >> 32) + int(value) + __shfl_sync(~0u, v[threadIdx.x], n) + __popc(__ballot_sync(~0u, threadIdx.x % 4 == 0));
}

int halvings_above(int t, int size) { return size > t ? 1 + halvings_above(t, size / 2) : 0; }

int evens_that_stay(int size) {
  int count = 0;
  for (int t = 0; t < size; t += 2) count += t % 7 != 3;
  return count;
}

int main() {
  for (const int width : {1024, 96, 45, 8}) {
    EXPECT_IN_BLOCK(tree_of_any_size, width, t == 0 ? sum_below(size) : t);
    EXPECT_IN_BLOCK(trees_in_a_loop, width, 5 * halvings_above(t, size));
    EXPECT_IN_BLOCK(votes_and_leaves, width, t % 7 == 3 ? t : 10 * evens_that_stay(size) + 1 + t * 100000);
    EXPECT_IN_BLOCK(needless_barriers, width, size - 1 - t);
    EXPECT_IN_BLOCK(stores_and_leaves, width, t == size - 1 ? t : 5 + size);
    EXPECT_IN_BLOCK(mirrors_in_place, width, size - 1 - t);
  }
  for (const int width : {512, 16}) EXPECT_IN_BLOCK(last_thread_stores, width, t == size - 1 ? sum_below(size) : t);
  EXPECT_WARPS(shuffles_long_values, t / 32 * 1024 + sum_below(32) + 32 + t / 32 * 32 + 5 + 8);
  return verdict();
}
