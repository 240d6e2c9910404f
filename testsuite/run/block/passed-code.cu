// Kernels that wait in a lambda which the host passes, or beside a call through a pointer parameter.
// SYCL takes none of them as they stand.
// ALSO: omp-target sycl
#include "../../Inputs/each_thread.cuh"

template <class T, int Half>
struct Tree {
  __device__ static void fold(T* cells, T (*combine)(T, T)) {
    __syncthreads();
    if (threadIdx.x < Half)
      cells[threadIdx.x] = combine(cells[threadIdx.x], cells[threadIdx.x + Half]);
    Tree<T, Half / 2>::fold(cells, combine);
  }
};
template <class T>
struct Tree<T, 0> {
  __device__ static void fold(T*, T (*)(T, T)) { __syncthreads(); }
};

__device__ int larger(int a, int b) { return a > b ? a : b; }
template <class T>
__device__ T lesser(T a, T b) {
  return a < b ? a : b;
}

__global__ void folds(int* v, int) {
  __shared__ int sums[64], highs[64], lows[64];
  sums[threadIdx.x] = highs[threadIdx.x] = v[threadIdx.x];
  lows[threadIdx.x] = 70 - v[threadIdx.x];
  Tree<int, 32>::fold(sums, [](auto a, auto b) { return a + b; });
  Tree<int, 32>::fold(highs, larger);
  Tree<int, 32>::fold(lows, &lesser<int>);
  v[threadIdx.x] = sums[0] + 10000 * highs[0] + 1000000 * lows[0];
}

// The argument is still converted to the pointer's parameter, so 2.75 arrives as 2.
typedef int (*Step)(int);
__device__ int stepped(Step step, float x);
__global__ void converts(int* v, int) {
  __syncthreads();
  v[threadIdx.x] += stepped([](auto x) -> int { return 4 * x; }, 2.75f);
}
__device__ int stepped(Step step, float x) { return (*step)(x); }

template <class Body>
__global__ void run(Body body) {
  body(threadIdx.x + blockIdx.x * blockDim.x);
}

template <class T>
void reverse(int* v, T added) {
  constexpr int width = 64;
  run<<<2, width>>>([=] __device__(int i) {
    __shared__ T cells[width];
    cells[threadIdx.x] = v[i] + added;
    __syncthreads();
    v[i] = 2 * cells[width - 1 - threadIdx.x];
  });
}

struct Span {
  Span(int* first, int count);
  int* first;
  int count;
};

// Threads that have no more to do miss the later barriers.
template <int Half>
__device__ void fold_while_needed(int* cells, int (*combine)(int, int)) {
  __syncthreads();
  if (threadIdx.x < Half) {
    cells[threadIdx.x] = combine(cells[threadIdx.x], cells[threadIdx.x + Half]);
    if constexpr (Half > 1) fold_while_needed<Half / 2>(cells, combine);
  }
}

void total(const Span& span) {
  run<<<1, 64>>>([span, scale = 3] __device__(int i) {
    __shared__ int cells[64];
    cells[i] = i < span.count ? scale * span.first[i] : 0;
    fold_while_needed<32>(cells, [](int a, int b) { return a + b; });
    if (i == 0) span.first[0] = cells[0];
  });
}

Span::Span(int* first, int count) : first(first), count(count) {}

int main() {
  EXPECT_IN_BLOCK(folds, 64, 7632016);
  EXPECT_EACH(converts, t + 8);
  int* v = counting();
  reverse(v, 1);
  EXPECT(result(v, 0) == 128 && result(v, 127) == 130);
  reverse(counting(), 0.5f);
  EXPECT(result(v, 0) == 127 && result(v, 127) == 129);
  total({counting(), 10});
  EXPECT(result(v, 0) == 135);
  return verdict();
}
