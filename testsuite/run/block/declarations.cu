// The ways of writing a variable that lives across a barrier, and the text round it.
#include "../../Inputs/each_thread.cuh"

namespace {
struct Mixed {
  char tag;
  const double weight;
  short parts[3];
};
struct Started {
  int value = 7;
  __device__ Started() {}
  __device__ Started(int a, int b) : value(a * b) {}
};
}  // namespace

__global__ void aggregates(int* v, int n) {
  const int t = threadIdx.x;
  Mixed mixed = {1, 2.0 * t, {3, 4, static_cast<short>(t)}};
  Started blank, given(t, 2);
  auto copy = given;
  auto vector = make_int4(t, 1, 2, 3);
  int grid[2][2] = {{t}, {n, 1}}, direct(v[t]), braced{v[1] + t};
  blank.value += t;
  __syncthreads();
  grid[t % 2][1] += mixed.parts[2];
  __syncthreads();
  v[t] = mixed.tag + mixed.weight + blank.value + copy.value + vector.x + vector.w + grid[0][0] +
         grid[0][1] + grid[1][1] + direct + braced;
}

__global__ void declarators(int* v, int n) {
  extern __shared__ int dynamic[];
  int a = n, *own = dynamic + threadIdx.x, b = v[threadIdx.x], /* unused */ c, *const all = v;
  *own = a + b;  // Kept with its statement.
  __syncthreads();
  // Kept above its statement.
  c = *own;
  all[threadIdx.x] = c + b;
}

__global__ void shadows(int* v, int n) {
  int x = v[threadIdx.x];
  {
    int x = 2 * v[threadIdx.x], n = 3;
    __syncthreads();
    v[threadIdx.x] = x + n;
  }
  const int block = x + 1, acc = block + n, active = acc;
  __syncthreads();
  v[threadIdx.x] += active;
}

#define AT(i) s[(i) % blockDim.x]
#define SYNC() __syncthreads()
#define ROTATE(x)          \
  do {                     \
    AT(threadIdx.x) = x;   \
    SYNC();                \
    x = AT(threadIdx.x + 1); \
    SYNC();                \
  } while (0)
#define NOTHING(x)
__global__ void macros(int* v, int n) {
  __shared__ int s[128];
  int x = threadIdx.x;
#pragma unroll
  for (int k = 0; k < 2; ++k) ROTATE(x);
  NOTHING(x);
  v[threadIdx.x] = x + n;
}

// The rewrite test builds the translation again with OTHER defined.
__global__ void conditionals(int* v, int n) {
  int x = threadIdx.x, extra = v[threadIdx.x], step = n;
  __syncthreads();
#ifdef OTHER
  step += extra;
  x += 1;
#endif
  __syncthreads();
#ifndef OTHER
  x += 100;
#else
  x += 200;
#endif
  v[threadIdx.x] += x + step;
}

__global__ void local_macros(int* v, int n) {
#define STEP 3
  const int early = threadIdx.x + STEP;
#undef STEP
#define STEP 10
  const int late = threadIdx.x + STEP, fixed = n + STEP;
  __syncthreads();
  v[threadIdx.x] = early + 2 * late + fixed;
#undef STEP
}

template <class T, int Rounds, bool Doubles>
__global__ void instantiated(int* v, int) {
  T x = v[threadIdx.x], more = x;
  int sizes[3] = {v[threadIdx.x]};
  for (int k = 0; k < Rounds; ++k) {
    __syncthreads();
    if constexpr (Doubles) x += more;
    x += 1;
  }
  decltype(x + x) last = 0;
  last += sizeof(sizes) / sizeof(sizes[0]);
  v[threadIdx.x] = x + last;
}

int main() {
  EXPECT_EACH(aggregates, 10 * t + 13);
  EXPECT_EACH(declarators, 2 * t + 5);
  EXPECT_EACH(shadows, 3 * t + 9);
  EXPECT_EACH(macros, (t + 2) % size + 5);
  EXPECT_EACH(local_macros, 3 * t + 38);
#ifdef OTHER
  EXPECT_EACH(conditionals, 3 * t + 206);
#else
  EXPECT_EACH(conditionals, 2 * t + 105);
#endif
  EXPECT_EACH((instantiated<float, 2, false>), t + 5);
  EXPECT_EACH((instantiated<int, 3, true>), 4 * t + 6);
  return verdict();
}
