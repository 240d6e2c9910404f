// What C++ leaves undefined or unspecified has NVIDIA's result in device code, as the PTX manual
// gives it. `n` is 5, and keeps the operands from the compiler.
// UNSUPPORTED: hip
// HIP compiles the owned text, which has guards only where the source shows a need.
#include <algorithm>
#include <climits>
#include <cmath>

#include "../../Inputs/each_thread.cuh"

#define LOW_BITS(count) ((1u << (count)) - 1)

struct Bits {
  unsigned low : 12;
  int high : 20;
};

struct Pair {
  int first, second;
  __host__ __device__ Pair(int a, int b) : first(a), second(b) {}
  __device__ Pair operator-(Pair other) const { return {first - other.first, second}; }
  __device__ Pair operator/(int by) const { return {first + by, second}; }
  __device__ int digits() const { return 10 * first + second; }
};

__host__ __device__ int draw(int* state) { return ++*state; }
__host__ __device__ int digits(int a, int b, int c) { return 100 * a + 10 * b + c; }
#define HOST __host__
#define DEVICE __device__
HOST DEVICE int drawn_digits(int state) {
  return digits(draw(&state), draw(&state), draw(&state));
}
__host__ __device__ unsigned shifted(unsigned value, int count) { return value >> count; }

template <class T>
__device__ T narrowed(float value) {
  const T implicit = value;
  return implicit == static_cast<T>(value) ? implicit : T(1);
}
template <class T>
__device__ T same(T value) {
  return value;
}
template <class T>
__device__ T as_argument(float value) {
  return same<T>(value);
}
template <class T>
__device__ T over(T value, int divisor) {
  return value / divisor;
}
template <class... States>
__device__ int drawn_from(States*... states) {
  return digits(draw(states)...);
}
__device__ int no_result(int* target) { *target = 9; }

#define CASE(...) \
  if (t == number++) v[t] = (__VA_ARGS__)

__global__ void conversions(int* v, int n) {
  const int t = threadIdx.x;
  const float big = n * 1e9f, nan = sqrtf(-n);
  int number = 0, scaled = n;
  scaled *= 1e9f;
  v[t] = 1;
  CASE((int)big == INT_MAX && int(-big) == INT_MIN && (unsigned)big == UINT_MAX);
  CASE(static_cast<unsigned>(-1.0f * n) == 0 && (unsigned long long)(-1.0 * n) == 0);
  CASE((int)nan == 0 && (unsigned)nan == 0);
  CASE((int)(double)nan == INT_MIN && (long long)nan == LLONG_MIN);
  CASE((long long)(big * big) == LLONG_MAX && (unsigned long long)(big * big) == ULLONG_MAX);
  CASE((unsigned char)(60.0f * n) == 44 && (unsigned char)(-1.0f * n) == 0 && (short)big == -1);
  CASE(scaled == INT_MAX);
  CASE(narrowed<int>(big) == INT_MAX && narrowed<unsigned>(-big) == 0 && narrowed<float>(big) == big);
  CASE(as_argument<int>(big) == INT_MAX && as_argument<double>(0.5f * n) == 2.5);
  CASE(drawn_digits(n - 5) == 123);
}

__global__ void integers(int* v, int n) {
  const int t = threadIdx.x, zero = n - 5, lowest = INT_MIN + zero;
  int number = 0, counter = INT_MAX - zero, quotient = n;
  Bits bits = {5, -7};
  bits.low <<= 27 + n;
  bits.high >>= 28 + n;
  quotient /= zero;
  v[t] = 1;
  CASE(LOW_BITS(27 + n) == ~0u && (1ull << (59 + n)) == 0 && (-n >> (n * 9)) == -1);
  CASE((1u << -n) == 0 && shifted(~0u, 8 * n) == 0 && bits.low == 0 && bits.high == -1);
  CASE(lowest / (4 - n) == INT_MIN && lowest % (4 - n) == 0);
  CASE((n / zero + n % zero + quotient + 7ull / zero + over(n, zero)) * zero == 0);
  CASE(over(Pair(1, 2), n).digits() == 62 && over(2.0f * n, 4) == 2.5f);
  CASE(-lowest < 0 && abs(lowest) < 0 && counter + 1 < counter);
  CASE(counter++ > 0 && counter < 0 && --counter > 0);
  CASE((n * 0x40000000) / 0x40000000 == 1 && (long long)(n * 0x7fffffff) == 0x7ffffffb);
}

struct CountsCopies {
  __device__ explicit CountsCopies(int) {}
  __device__ CountsCopies(const CountsCopies& other) : copies(other.copies) { ++copies; }
  int copies = 0;
};
__device__ int copies_of(int, CountsCopies object, int) { return object.copies; }

__global__ void orders(int* v, int n) {
  const int t = threadIdx.x;
  int number = 0, a = n - 5, b = a, c = a, d = a, e = a, f = a, g = a, h = a;
  const Pair declared(draw(&a), draw(&a));
  v[t] = 1;
  CASE(declared.digits() == 12 && Pair(draw(&b), draw(&b)).digits() == 12);
  CASE(digits(c, draw(&c), c) == 11);
  CASE(draw(&d) - 10 * draw(&d) == -19 && draw(&d) / (draw(&d) - 3) == 3);
  CASE((Pair(draw(&e), 0) - Pair(3 * draw(&e), 0)).first == -5);
  CASE(drawn_from(&f, &f, &f) == 123);
  CASE(std::max(draw(&g) * 3, draw(&g)) == 3);
  CASE((no_result(&h), h == 9));
  CASE(copies_of(draw(&h), CountsCopies(draw(&h)), draw(&h)) == 0);
}

// The guards stay where block form cuts an expression at a warp operation.
__global__ void round_collectives(int* v, int n) {
  const int t = threadIdx.x;
  const unsigned clamped = __shfl_xor_sync(~0u, -1.0f * t, 1) * 2;
  const unsigned gone = 1u << __shfl_sync(~0u, 27 + n, 0);
  const int divided = t / (__shfl_sync(~0u, n, 1) - 5);
  v[t] = clamped + gone + divided * (n - 5) + t;
}

__global__ void hashed(int* v, int n) {
  __shared__ int table[100];
  for (int i = threadIdx.x; i < 100; i += blockDim.x) table[i] = i;
  __syncthreads();
  int hash = 7;
  for (int i = 0; i <= static_cast<int>(threadIdx.x); ++i) hash = hash * 31 + n * 20;
  if (hash < 0) hash = -hash;
  hash %= 100;
  v[threadIdx.x] = table[hash];
}

int hash_of(int rounds) {
  unsigned hash = 7;
  for (int i = 0; i <= rounds; ++i) hash = hash * 31 + 100;
  return (static_cast<int>(hash) < 0 ? 0 - hash : hash) % 100;
}

int main(int argc, char**) {
  EXPECT_IN_BLOCK(conversions, 16, 1);
  EXPECT_IN_BLOCK(integers, 16, 1);
  EXPECT_IN_BLOCK(orders, 16, 1);
  EXPECT_WARPS(round_collectives, t);
  EXPECT_EACH(hashed, hash_of(t));

  // On the host, a function for both sides does what the host's own code does.
  int state = 0;
  const int on_host = digits(draw(&state), draw(&state), draw(&state));
  EXPECT(drawn_digits(argc - 1) == on_host);
  return verdict();
}
