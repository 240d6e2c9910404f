// Barriers in a member, in a host-device function, in a callback, in an #if arm and in an assertion.
// FLAGS: -DCHECKED
// REFUSED: sycl
#include <cassert>
#include <type_traits>

#include "../../Inputs/results.cuh"

constexpr int threads = 64;

template <class T>
__device__ void scan_warp(T* values, unsigned i, unsigned mask) {
  auto sum = values[i];
  for (int by = 1; by < 32; by *= 2) {
    auto lower = __shfl_up_sync(mask, sum, by);
    if (threadIdx.x % 32 >= by) sum += lower;
  }
  values[i] = sum;
}

// At most two warps.
template <class T>
__host__ __device__ void scan(T* values, unsigned count) {
#ifdef __CUDA_ARCH__
  const unsigned mask = __ballot_sync(~0U, threadIdx.x < count);
  if (threadIdx.x < count) scan_warp(values, threadIdx.x, mask);
  __syncthreads();
  if (threadIdx.x >= 32 && threadIdx.x < count) values[threadIdx.x] += values[31];
  __syncthreads();
#else
  for (unsigned i = 1; i < count; ++i) values[i] += values[i - 1];
#endif
}

struct Bins {
  unsigned short ends[threads];
  __host__ __device__ void finish(unsigned count) { scan(ends, count); }
};

__global__ void in_member(int* out, unsigned count) {
  __shared__ Bins bins;
  bins.ends[threadIdx.x] = 2;
  __syncthreads();
  bins.finish(count);
#ifdef CHECKED
  __shared__ int last;
  if (threadIdx.x == 0) last = bins.ends[count - 1];
  __syncthreads();
  assert(__syncthreads_and(last == 2 * count));
#endif
  out[threadIdx.x] = bins.ends[threadIdx.x];
}

template <class T>
__device__ void keep(T*) {}

template <class T>
__device__ void mirror(T* values) {
  const T other = values[blockDim.x - 1 - threadIdx.x];
  __syncthreads();
  values[threadIdx.x] = other;
}

template <class T, class Then>
__device__ void number(T* values, Then then) {
  values[threadIdx.x] = threadIdx.x;
  __syncthreads();
  then(values);
}

template <class T, std::enable_if_t<std::is_signed<T>::value>* = nullptr>
__device__ void arrange(T* values) {
  number(values, mirror<T>);
}

template <class T, std::enable_if_t<!std::is_signed<T>::value>* = nullptr>
__device__ void arrange(T* values) {
  number(values, keep<T>);
}

__global__ void mirrored(int* values) { arrange(values); }
__global__ void kept(unsigned* values) { arrange(values); }

int main() {
  int* values = zeroed(threads);
  in_member<<<1, threads>>>(values, 40);
  EXPECT(result(values, 31) == 64 && values[39] == 80 && values[40] == 2);
  Bins bins = {{1, 2, 3}};
  bins.finish(3);
  EXPECT(bins.ends[2] == 6);

  mirrored<<<1, threads>>>(values);
  EXPECT(result(values) == 63 && values[63] == 0);
  unsigned* others = zeroed<unsigned>(threads);
  kept<<<1, threads>>>(others);
  EXPECT(result(others, 63) == 63);
  return verdict();
}
