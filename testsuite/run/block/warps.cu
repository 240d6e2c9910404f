// Shuffles, votes, volatile warp code, and the twins of the functions that hold them.
// ALSO: stdpar omp-target sycl
#include "../../Inputs/each_thread.cuh"

__global__ void shuffles(int* v, int n) {
  const int t = threadIdx.x;
  const double real = t;
  const long long wide = (1ll << 40) + t;
  const int up = __shfl_up_sync(~0u, real, 3, 8), down = __shfl_down_sync(~0u, wide, n, 16);
  v[t] = up + 3 * down + 5 * __shfl_xor_sync(~0u, t, 6, 4) + 7 * __shfl_sync(~0u, t, t + 1, 8) +
         __shfl_up_sync(~0u, __shfl_down_sync(~0u, v[t], 1), t % 2) + __shfl_sync(~0u, n, -1);
}
int shuffles_of(int t) {
  const int from = t - t % 2;
  return (t % 8 < 3 ? t : t - 3) + 3 * (t % 16 < 11 ? t + 5 : t) + 5 * ((t ^ 6) < t ? t ^ 6 : t) +
         7 * (t / 8 * 8 + (t + 1) % 8) + from + 1 + 5;
}

__global__ void votes(int* v, int) {
  const unsigned half = threadIdx.x % 32 < 16 ? 0xffff : 0xffff0000;
  const bool is_third = threadIdx.x % 32 % 3 == 0;
  v[threadIdx.x] = __ballot_sync(~0u, is_third) + 2 * __any_sync(half, threadIdx.x == 3) +
                   4 * __all_sync(~0u, threadIdx.x != 40);
}

constexpr unsigned every_lane = ~0u;
const int distance = 2, segment = 8, first_few = 5;
__global__ void global_constants(int* v, int) {
  const int t = threadIdx.x;
  v[t] = __shfl_xor_sync(every_lane, t, distance, segment) + __any_sync(every_lane, t >= 0);
  __syncwarp(every_lane);
  if (threadIdx.x < first_few) v[t] += 100;
}

__global__ void arrived_lanes(int* v, int n) {
  if (threadIdx.x % 32 < n) v[threadIdx.x] = __activemask();
}

__global__ void warps_span_rows(int* v, int) {
  const int t = threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
  const unsigned mask = t < 32 ? ~0u : (1u << 28) - 1;
  v[t] = __shfl_xor_sync(mask, t, 1) + 100 * __popc(__ballot_sync(mask, threadIdx.x == 0));
}

__global__ void volatile_reduction_and_scan(int* v, int) {
  __shared__ int cells[128];
  volatile int* s = cells;
  const int t = threadIdx.x;
  cells[t] = t;
  __syncthreads();
  if (t < 32) {
    s[t] += s[t + 32];
    s[t] += s[t + 16];
    s[t] += s[t + 8];
    s[t] += s[t + 4];
    s[t] += s[t + 2];
    s[t] += s[t + 1];
  }
  __syncthreads();
  const int total = cells[0];
  __syncthreads();
  s[t] = 1;
  for (int step = 1; step < 32; step *= 2)
    if (t % 32 >= step) s[t] += s[t - step];
  v[t] = total + s[t];
}

template <class T>
__device__ __forceinline__ T warp_sum(T x, int width = 32) {
  for (int step = width / 2; step > 0; step /= 2) x += __shfl_xor_sync(~0u, x, step);
  return x;
}
template <class T>
__device__ T block_sum(const T& x, T* scratch) {
  const T part = warp_sum(x);
  __syncthreads();
  if (threadIdx.x % 32 == 0) scratch[threadIdx.x / 32] = part;
  __syncthreads();
  return warp_sum(threadIdx.x % 32 < blockDim.x / 32 ? scratch[threadIdx.x % 32] : T(0));
}
__global__ void twins_of_several_shapes(int* v, int n) {
  __shared__ int whole[32];
  __shared__ float real[32];
  const int t = threadIdx.x;
  const int sums = block_sum(v[t] + 0, whole) + warp_sum(n) + warp_sum(t, 2);
  v[t] = sums + block_sum(2.f, real) + warp_sum(__syncthreads_count(t < 3));
}

struct Pair {
  int a, b;
};
__device__ void swap_with_neighbour(Pair& pair, int* row, Pair* other) {
  pair.a = __shfl_xor_sync(~0u, pair.a, 1);
  row[1] = __shfl_xor_sync(~0u, row[0], 1);
  other->b = __shfl_xor_sync(~0u, other->a, 1);
}
__device__ void add_after_clearing(int& sum, int amount) {
  sum = 0;
  __syncwarp();
  sum += 2 * amount;
}
__device__ __noinline__ void first_warp_adds(int* v) {
  if (threadIdx.x >= 32) return;
  v[threadIdx.x] += __shfl_sync(~0u, threadIdx.x, 31);
}
__global__ void twins_change_arguments(int* v, int) {
  const int t = threadIdx.x;
  Pair pair = {t, 1}, other = {t, 0};
  int row[2] = {t, 0}, x = t;
  swap_with_neighbour(pair, row, &other);
  add_after_clearing(x, x);
  first_warp_adds(v);
  v[t] += pair.a + pair.b + row[1] + other.b + x;
}

int main() {
  EXPECT_WARPS(shuffles, shuffles_of(t));
  EXPECT_WARPS(votes, 0x49249249 + 2 * (t < 16) + 4 * (t / 32 != 1));
  EXPECT_WARPS(global_constants, (t ^ 2) + 1 + 100 * (t < 5));
  EXPECT_WARPS(arrived_lanes, t % 32 < 5 ? 31 : t);
  EXPECT_IN_BLOCK(warps_span_rows, dim3(5, 4, 3), (t ^ 1) + (t < 32 ? 700 : 500));
  EXPECT_IN_BLOCK(volatile_reduction_and_scan, 64, sum_below(64) + t % 32 + 1);
  EXPECT_WARPS(twins_of_several_shapes, sum_below(size) + 160 + t + (t ^ 1) + 2 * size + 96);
  EXPECT_WARPS(twins_change_arguments, 3 * t + (t < 32 ? 31 : 0) + 3 * (t ^ 1) + 1);
  return verdict();
}
