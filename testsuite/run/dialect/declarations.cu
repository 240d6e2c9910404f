// Declarations and statements that nvcc takes and Clang refuses.
#include "../../Inputs/results.cuh"

constexpr int warpSize = 32;

// A function's execution space is that of all its declarations together.
template <class T>
struct Counter {
  T count;
  __device__ Counter(T start);
  __host__ __device__ static T twice(T value);
  friend T value_of(Counter counter) { return counter.count; }
};
template <class T>
Counter<T>::Counter(T start) : count(start) {}
template <class T>
T Counter<T>::twice(T value) { return 2 * value; }
struct Pair {
  int first, second;
  __host__ Pair() = default;
  friend int sum(Pair pair);
};
__host__ __device__ int sum(Pair pair) { return pair.first + pair.second; }
template <class T>
__host__ __device__ T cube(T x) { return x * x * x; }
template long cube(long);
template <>
char cube(char) { return 'c'; }

__global__ void spaces(int* out) {
  Pair pair;
  pair.first = Counter<int>(3).count;
  pair.second = Counter<int>::twice(5);
  *out = sum(pair) + cube(2L) + (cube('a') == 'c');
}

// No constructor and no destructor runs in shared memory.
__device__ int made = 0;
struct Noisy {
  int value;
  __device__ Noisy() : value(-1) { atomicAdd(&made, 1); }
  __device__ ~Noisy() { atomicAdd(&made, 100); }
};
template <class T>
__global__ void shared_objects(int* out) {
  __shared__ T cells[warpSize], last;
  static __shared__ union { int words[warpSize]; unsigned bits[warpSize]; };
  __device__ __shared__ int first;
  __attribute__((shared)) int second;
  cells[threadIdx.x].value = words[threadIdx.x] = threadIdx.x;
  if (threadIdx.x == 7) last.value = 100, first = 1000, second = 10000;
  __syncthreads();
  out[threadIdx.x] = cells[31 - threadIdx.x].value + bits[1] + last.value + first + second + made;
}

// Templates that other compilers would look into too early.
struct Packet;
template <int Scale>
__device__ int weight(Packet* packets, Packet& one) { return Scale * packets->bytes + one.bytes; }
struct Packet {
  int bytes;
  template <int Shift>
  static __device__ int shifted(int value) { return value << Shift; }
};
template <class T>
__device__ int doubled(int value) { return T::shifted<1>(value); }

template <class T, int Step>
class Safe;
template <class T, int Step>
__global__ void open(Safe<T, Step> safe, int* out);
template <class T, int Step>
class Safe {
  T code = 17;
  friend __global__ void open<T, Step>(Safe safe, int* out);
};
template <class T, int Step>
__global__ void open(Safe<T, Step> safe, int* out) { *out = safe.code + Step; }

struct __device_builtin__ __align__(16) Wide { int parts[2]; };
__device__ __inline_hint__ int share(int n) {
  __builtin_assume(n > 0);
  return 12 / n;
}
static __global__ void hints(int* out, int n) { Packet packet{6}; *out = weight<7>(&packet, packet) + doubled<Packet>(share(n)); } static_assert(alignof(Wide) == 16);

int extensions(void* flat, int columns) {
  int(*rows)[columns];
  rows = reinterpret_cast<int(*)[columns]>(flat);
  int(*same)[columns] = (int(*)[columns])flat;
  int zeros[columns] = {0};
  void* second = flat + sizeof(int);
  second += sizeof(int);
  return rows[1][1] + same[2][0] + zeros[columns - 1] + *static_cast<int*>(second);
}

int main() {
  int* out = zeroed(32);
  spaces<<<1, 1>>>(out);
  EXPECT(result(out) == 13 + 8 + 1 && Counter<int>::twice(2) == 4);
  shared_objects<Noisy><<<1, warpSize>>>(out);
  EXPECT(result(out) == 11132 && result(out, 31) == 11101);
  open<<<1, 1>>>(Safe<long, 2>{}, out);
  EXPECT(result(out) == 19);
  hints<<<1, 1>>>(out, 4);
  EXPECT(result(out) == 48 + 6);
  int numbers[9] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
  EXPECT(extensions(numbers, 3) == 4 + 6 + 0 + 2);
  return verdict();
}
