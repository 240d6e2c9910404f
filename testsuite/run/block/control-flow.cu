// Branches, loops and jumps round barriers.
#include "../../Inputs/each_thread.cuh"

__global__ void uniform_branches(int* v, int n) {
  int x = v[threadIdx.x];
  if (n < 3) {
    __syncthreads();
    return;
  } else if (n == 5) {
    __syncthreads();
    x += 10;
  } else
    __syncthreads();
  v[threadIdx.x] = x;
}

__global__ void uniform_loops(int* v, int n) {
  __shared__ int s[128];
  const int t = threadIdx.x, next = (t + 1) % blockDim.x;
  int x = t, k = 0;
  while (true) {
    if (++k == 2) continue;
    s[t] = x;
    __syncthreads();
    x = s[next];
    __syncthreads();
    if (k == n) break;
  }
  do {
    x += 1000;
    __syncthreads();
  } while (--k > 3);
  for (int i = 0, place = t; i < 2; ++i, place += 3) {
    x += place - t;
    __syncthreads();
  }
  v[t] = x;
}

__global__ void uniform_switch(int* v, int n) {
  int x = threadIdx.x;
  for (int k = 0; k < n; ++k) switch (k) {
      case 0: x += 1; __syncthreads();
      case 1: {
        const int kept = v[threadIdx.x] + 10;
        __syncthreads();
        x += kept;
        break;
      }
      case 2:
      case 3:
        if (threadIdx.x % 2)
          for (int i = 0; i < 20 * n; ++i) x += v[1];
        continue;
      default: x *= 2;
    }
  __syncthreads();
  v[threadIdx.x] = x;
}

__global__ void divergent_arms(int* v, int n) {
  int x = threadIdx.x;
  if (threadIdx.x < 32) {
    x += __shfl_xor_sync(~0u, x, 1);
    if (threadIdx.x % 32 < 8) x += __shfl_sync(0xff, x, 2);
  } else {
    x = n;
  }
  v[threadIdx.x] = x;
}

__global__ void loop_of_each_warp(int* v, int) {
  int x = 0;
  for (int k = 0; k <= threadIdx.x / 32; ++k) x += __shfl_sync(~0u, k + threadIdx.x, 0);
  v[threadIdx.x] = x;
}

__global__ void warps_skip_rounds(int* v, int n) {
  int x = 0;
  for (int k = 0; k < n; ++k) {
    if (k == threadIdx.x / 32) continue;
    x += __any_sync(~0u, threadIdx.x % 32 == k);
  }
  v[threadIdx.x] = x;
}

__global__ void counting_for_themselves(int* v, int n) {
  int x = 0;
  for (int k = 0, place = threadIdx.x; k < 3; ++k, place += n) {
    const int n = 1;
    if (k == threadIdx.x / 32) continue;
    x += __shfl_sync(~0u, place, 0) + n;
  }
  v[threadIdx.x] = x;
}
int counting_for_themselves_of(int warp) {
  int x = 0;
  for (int k = 0; k < 3; ++k) x += k == warp ? 0 : 32 * warp + 5 * k + 1;
  return x;
}

// A test that is made again after a thread has left would count on, or succeed.
__global__ void tests_with_effects(int* v, int) {
  int left = threadIdx.x / 32 % 3, rounds = 0;
  while (left-- != 0) rounds += __popc(__ballot_sync(~0u, 1));
  do {
    rounds += 100 * __all_sync(~0u, 1);
    v[threadIdx.x] -= 32;
  } while (v[threadIdx.x] >= 0);
  v[threadIdx.x] = rounds + left;
}

__global__ void nested_returns(int* v, int n) {
  int place = threadIdx.x;
  for (int k = 0; k < n; ++k) {
    if (threadIdx.x % 2)
      v[threadIdx.x] += 100;
    else if (threadIdx.x == 2 * k)
      return;
    ++place;
  }
  n > 3 ? __syncthreads() : __syncwarp();
  v[threadIdx.x] += place;
}

__global__ void predicate_barriers(int* v, int n) {
  int left = threadIdx.x % n, rounds = 0;
  while (__syncthreads_or(left > 0)) --left, ++rounds;
  const int odd = __syncthreads_count(threadIdx.x % 2);
  int x = threadIdx.x;
  x += 1000 * __syncthreads_and(x < 64);
  if (__syncthreads_and(n)) v[threadIdx.x] = x + 100 * rounds + odd;
}

__global__ void guards(int* v, int n) {
  const int t = threadIdx.x, zero = n - 5;
  __syncthreads();
  if (t == n) v[t] += 1000;
  if (n > t) v[t] += 2000;
  if (t > n && t % 2) v[t] += 4000;
  if (zero != 0 && t < n / zero) v[t] = 0;
  if (threadIdx.x >= blockDim.x - 1) v[t] += 8000;
  if (t < -1) v[t] = 0;
}

__global__ void counter_of_several_loops(int* v, int n) {
  int i, x = threadIdx.x;
  for (i = 0; i < threadIdx.x % 3; ++i) x += 100;
  for (i = threadIdx.x; i < blockDim.x; i += blockDim.x) v[i] = x + n;
  __syncthreads();
}

__global__ void rows_and_planes(int* v, int n) {
  int row = threadIdx.y + blockDim.y * threadIdx.z, place = row * blockDim.x + threadIdx.x;
  int rounds = 0;
  for (int i = threadIdx.x; i < 2 * blockDim.x; i += blockDim.x) ++rounds;
  __syncthreads();
  row += n, place += n;
  if (threadIdx.y == 1) return;
  __syncthreads();
  if (threadIdx.x < 2) v[place - n] = 100 * row + rounds;
}

int main() {
  EXPECT_EACH(uniform_branches, t + 10);
  EXPECT_EACH(uniform_loops, (t + 4) % size + 2003);
  EXPECT_EACH(uniform_switch, 2 * (3 * t + 21 + t % 2 * 200));
  EXPECT_WARPS(divergent_arms, t >= 32 ? 5 : t + (t ^ 1) + (t < 8 ? 5 : 0));
  EXPECT_WARPS(loop_of_each_warp, sum_below(t / 32 + 1) + (t / 32 + 1) * (t / 32 * 32));
  EXPECT_WARPS(warps_skip_rounds, t < 160 ? 4 : 5);
  EXPECT_WARPS(counting_for_themselves, counting_for_themselves_of(t / 32));
  EXPECT_WARPS(tests_with_effects, t / 32 % 3 * 32 + 100 * (t / 32 + 1) - 1);
  EXPECT_EACH(nested_returns, t % 2 == 0 && t < 10 ? t : 2 * t + 5 + t % 2 * 500);
  EXPECT_EACH(predicate_barriers, t + 1000 * (size <= 64) + 400 + size / 2);
  EXPECT_EACH(guards, t + 1000 * ((t == 5) + 2 * (t < 5) + 4 * (t > 5 && t % 2) +
                                  8 * (t == size - 1)));
  EXPECT_EACH(counter_of_several_loops, t + t % 3 * 100 + 5);
  EXPECT_IN_BLOCK(rows_and_planes, dim3(5, 3, 4),
                  t % 5 >= 2 || t / 5 % 3 == 1 ? t : 100 * (t / 5 + 5) + 2);
  return verdict();
}
