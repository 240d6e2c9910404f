// Code that waits in ways which derived text has to restate before it can cut regions.
// rewrite/block/forms.cu shows that each kernel here has block form.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>

#include "../../Inputs/each_thread.cuh"

namespace cg = cooperative_groups;

// The value of the thread at the other end of the block.
static __device__ int mirrored(int value) {
  __shared__ int cells[128];
  __syncthreads();
  cells[threadIdx.x] = value;
  __syncthreads();
  return cells[blockDim.x - 1 - threadIdx.x];
}

#define SWAP_ENDS(x)          \
  do {                        \
    s[threadIdx.x] = x;       \
    __syncthreads();          \
    x = s[63 - threadIdx.x];  \
  } while (0)

static __global__ void in_macro(int* v, int) {
  __shared__ int s[64];
#define START 5
  int x = threadIdx.x + START;
  for (int i = 0; i < 3; ++i) {
#define UNUSED 1
#if START > 4
    SWAP_ENDS(x);
#else
    return;
#endif
    __syncthreads();
  }
  v[threadIdx.x] = x;
}

struct Counter {
  __device__ int rounds() const { return done; }
  int done = 0;
};
template <class T>
struct Scanner : Counter {
  __device__ T flip(T extra = 1);
  template <int Times>
  __device__ void repeat() {
    for (int i = 0; i < Times; ++i) own = flip();
  }
  __device__ T operator()(T by) const { return __shfl_xor_sync(~0u, this->own, by); }
  static __device__ T first(T value) { return __shfl_sync(~0u, value, 0); }
  T own;
};
template <class T>
__device__ T Scanner<T>::flip(T extra) {
  ++this->done;
  return mirrored(own) + extra;
}

static __global__ void in_members(int* v, int) {
  Scanner<int> scanner;
  scanner.own = threadIdx.x;
  scanner.repeat<3>();
  const int beside = scanner(1);
  v[threadIdx.x] = 1000 * scanner.rounds() + beside + Scanner<int>::first(threadIdx.x);
}

struct Tile {
  __device__ void turn(int* out) {
    cells[threadIdx.x] = 2 * threadIdx.x;
    __syncthreads();
    out[threadIdx.x] = cells[63 - threadIdx.x];
  }
  int cells[64];
};
static __global__ void in_shared_object(int* v, int) {
  __shared__ Tile tile;
  tile.turn(v);
}

static __global__ void in_lambdas(int* v, int) {
  int x = threadIdx.x, calls = 0;
  const int offset = 7;
  auto plus = [=](int n) { return n + offset; };
  auto turn = [&](int x, int& count) {
    ++count;
    return mirrored(x) + 1;
  };
  auto wait = [] { __syncthreads(); };
  x = turn(plus(x), calls);
  wait();
  x = plus(turn(x + calls, calls));
  v[threadIdx.x] = 10 * x + calls;
}

static __device__ int defined_later(int value, int add = 3);
template <int (*Function)(int)>
static __global__ void by_argument(int* v, int) {
  v[threadIdx.x] = Function(defined_later(threadIdx.x));
}
static __device__ int defined_later(int value, int add) { return mirrored(value) + add; }
namespace later {
__device__ int twice(int value) { return 2 * mirrored(value); }
}
static __device__ int next(int value) { return __shfl_down_sync(~0u, value, 1); }

template <int Steps>
__device__ int folded(int value) {
  return folded<Steps - 1>(value + __shfl_xor_sync(~0u, value, 1 << (Steps - 1)));
}
template <>
__device__ int folded<0>(int value) {
  return value;
}
static __global__ void by_recursion(int* v, int) { v[threadIdx.x] = folded<2>(threadIdx.x); }

static __global__ void behind_conditions(int* v, int) {
  const int t = threadIdx.x;
  int calls = 0;
  const bool both = t < 32 && (++calls, __any_sync(~0u, t == 7));
  const float picked = t >= 32 ? __shfl_sync(~0u, t, 1) : 0.5f;
  if (t < 32 || __all_sync(~0u, t > 40)) calls += 10;
  int* out = v + t;
  *out++ = __shfl_sync(~0u, calls, 0) + 100 * both + int(1000 * picked);
}

static __global__ void in_loop_headers(int* v, int) {
  __shared__ int s[64];
  s[threadIdx.x] = threadIdx.x;
  int half = 64, rounds = 0;
  for (half /= 2, __syncthreads(); half > 0; half /= 2, __syncthreads())
    if (threadIdx.x < half) s[threadIdx.x] += s[threadIdx.x + half];
  for (int i = threadIdx.x; __any_sync(~0u, i < 70); i += 32) {
    if (i >= 70) continue;
    ++rounds;
  }
  v[threadIdx.x] = s[0] + rounds;
}

static __global__ void with_declarators(int* v, int) {
  __shared__ int rows[8][8];
  int plain = threadIdx.x, (*row)[8] = rows + threadIdx.x / 8;
  int& cell = (*row)[threadIdx.x % 8];
  int large[300];
  for (int i = 0; i < 300; ++i) large[i] = i + plain;
  cell = plain;
  __syncthreads();
  const int first = (*row)[0];
  __syncthreads();
  cell += large[299 - plain];
  v[threadIdx.x] = 1000 * cell + first;
}

template <int Mode, class T>
static __global__ void with_variants(int* v, int) {
  T x = threadIdx.x;
  if constexpr (Mode == 0)
    x = mirrored(x);
  else if constexpr (Mode == 1)
    x = __shfl_xor_sync(~0u, x, 1);
  v[threadIdx.x] = x;
}

static __device__ int from_start(int value, int own = threadIdx.x) { return mirrored(value) - own; }

static __global__ void with_warp_sums(int* v, int) {
  const auto block = cg::this_thread_block();
  const auto warp = cg::tiled_partition<32>(block);
  const int t = block.group_index().x + threadIdx.x;
  const int peers = __popc(__match_any_sync(~0u, t % 3));
  const int sum = cg::reduce(warp, t, cg::plus<int>());
  v[t] = sum + peers + 1000 * from_start(100);
}

static constexpr int steps_in_warp(int t) { return t / 32 * 32; }

int main() {
  EXPECT_IN_BLOCK(in_macro, 64, 63 - t + 5);
  EXPECT_IN_BLOCK(in_members, 64, 3000 + (63 - (t ^ 1)) + 3 + steps_in_warp(t));
  EXPECT_IN_BLOCK(in_shared_object, 64, 2 * (63 - t));
  EXPECT_IN_BLOCK(in_lambdas, 64, 10 * (t + 17) + 2);
  EXPECT_IN_BLOCK(by_argument<later::twice>, 64, 2 * (t + 3));
  EXPECT_IN_BLOCK(by_argument<next>, 64, 66 - t - (t % 32 != 31));
  EXPECT_IN_BLOCK(by_recursion, 64, t / 4 * 16 + 6);
  EXPECT_IN_BLOCK(behind_conditions, 64, t < 32 ? 611 : 33000);
  EXPECT_IN_BLOCK(in_loop_headers, 64, 2016 + (69 - t) / 32 + 1);
  EXPECT_IN_BLOCK(with_declarators, 64, 1000 * (t + 299) + t / 8 * 8);
  EXPECT_IN_BLOCK((with_variants<0, int>), 64, 63 - t);
  EXPECT_IN_BLOCK((with_variants<1, float>), 64, t ^ 1);
  EXPECT_IN_BLOCK((with_variants<2, char>), 64, t);
  EXPECT_IN_BLOCK(with_warp_sums, 64,
                  (t < 32 ? 496 + (t % 3 == 2 ? 10 : 11) : 1520 + (t % 3 == 1 ? 10 : 11)) + 1000 * (100 - t));
  return verdict();
}
