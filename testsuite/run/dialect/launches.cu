// The order of a launch's parts, what becomes of its arguments, and the traits of its lambdas.
#include "../../Inputs/results.cuh"

__global__ void count(int* total, int step) { atomicAdd(total, step); }

int level = 1;
int next_level() { return level++; }

// Its copies count themselves on the device, where CUDA makes none.
struct Tally {
  int* copies;
  Tally(int* counter) : copies(counter) {}
  __host__ __device__ Tally(const Tally& other) : copies(other.copies) {
#ifdef __CUDA_ARCH__
    atomicAdd(copies, 1);
#endif
  }
};
struct Outer { int tag; Tally tally; };
__global__ void use(Outer outer) { outer.tally.copies[1] = outer.tag; }
template <class... Items>
__global__ void use_all(int* out, Items... items) { *out = sizeof...(items); }

template <class F>
__global__ void each(F f) { f(threadIdx.x); }
template <class F>
int start(F f) {
  each<<<1, 2>>>(f);
  if constexpr (__nv_is_extended_host_device_lambda_closure_type(F)) return 2;
  return __nv_is_extended_device_lambda_closure_type(F);
}

__device__ int hits = 5;
__constant__ int table[4];
__global__ void hit(int* out) {
  static int calls = 10;
  *out = ++hits + ++calls + table[1];
}

int main() {
  int* total = zeroed(4);
  count<<<next_level(), 1>>>(total, 10 * level);
  EXPECT(result(total) == 20);
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  count<<<1, level, 0, stream>>>(total + 1, next_level());
  EXPECT(result(total, 1) == 4);
  count<<<
#ifdef ON_A_STREAM
      3, 3, 0, stream
#else
      2, 3
#endif
      >>>(total + 2, 1);
  count<<<2,
#ifdef WIDE
          64
#else
          4
#endif
          >>>(total + 3, 1);
  EXPECT(result(total, 2) == 6 && result(total, 3) == 8);

  int* copies = zeroed(3);
  use<<<2, 32>>>({7, copies});
  use_all<<<2, 32>>>(copies + 2, 1, Tally(copies));
  EXPECT(result(copies) == 0 && result(copies, 1) == 7 && result(copies, 2) == 2);

  EXPECT(start([=] __device__(int i) { total[i] = 5; }) == 1);
  EXPECT(start([=] __host__ __device__(int i) { total[2 + i] = 6; }) == 2);
  EXPECT(result(total, 1) == 5 && result(total, 3) == 6);

  // A reset gives variables their first values.
  for (int trial = 0; trial < 2; ++trial) {
    int* out = zeroed();
    hit<<<1, 1>>>(out);
    EXPECT(result(out) == 6 + 11);
    const int ones[4] = {1, 1, 1, 1};
    cudaMemcpyToSymbol(table, ones, sizeof ones);
    cudaDeviceReset();
  }
  return verdict();
}
