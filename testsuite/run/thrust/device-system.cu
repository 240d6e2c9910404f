// Thrust shares memory and ordering with kernels, copies and streams.
// ALSO: tbb
// UNSUPPORTED: hip (Debian 12 has no rocThrust)
#include <thrust/device_free.h>
#include <thrust/device_malloc.h>
#include <thrust/device_vector.h>
#include <thrust/host_vector.h>
#include <thrust/sort.h>
#include <thrust/system/cuda/error.h>
#include <thrust/system/cuda/execution_policy.h>
#include <thrust/transform_reduce.h>
#include <thrust/universal_vector.h>

#include "../../Inputs/expect.hpp"

// Slow, so that a call that does not wait for it sees the values from before.
__global__ void add_late(int* values, int n, int amount) {
  for (const long long start = clock64(); clock64() - start < 5000000;) __nanosleep(1000);
  for (int i = 0; i < n; ++i) values[i] += amount;
}

__global__ void sum_rows(const int* values, int width, int* sums) {
  const int* row = values + threadIdx.x * width;
  sums[threadIdx.x] = thrust::reduce(thrust::device, row, row + width);
}

__constant__ int factor;

struct Scale {
  __device__ int operator()(int value) const {
    atomicAdd(calls, 1);
    return __mul24(value, factor);
  }
  int* calls;
};

struct OnDevice {
  __host__ __device__ int operator()(int) const {
#ifdef __CUDA_ARCH__
    return 1;
#else
    return 0;
#endif
  }
};

struct Allocator {
  using value_type = char;
  char* allocate(ptrdiff_t bytes) {
    char* memory;
    cudaMalloc(&memory, bytes);
    return memory;
  }
  void deallocate(char* memory, size_t) { cudaFree(memory); }
};

int main() {
  const int n = 3000, three = 3;
  cudaMemcpyToSymbol(factor, &three, sizeof three);
  thrust::device_vector<int> values(n, 1);
  int* raw = thrust::raw_pointer_cast(values.data());
  cudaPointerAttributes attributes;
  cudaPointerGetAttributes(&attributes, raw);
  EXPECT(attributes.type == cudaMemoryTypeDevice);

  add_late<<<1, 1>>>(raw, n, 1);
  EXPECT(values[n - 1] == 2);
  add_late<<<1, 1>>>(raw, n, 1);
  EXPECT(thrust::reduce(values.begin(), values.end()) == 3 * n);
  add_late<<<1, 1>>>(raw, n, 1);
  const thrust::host_vector<int> copy = values;
  EXPECT(copy[0] == 4 && copy[n - 1] == 4);

  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  add_late<<<1, 1, 0, stream>>>(raw, n, 1);
  EXPECT(thrust::reduce(thrust::cuda::par.on(stream), raw, raw + n) == 5 * n);
  add_late<<<1, 1, 0, stream>>>(raw, n, 1);
  Allocator allocator;
  const int offset = 5;
  thrust::transform(thrust::cuda::par(allocator).on(stream), raw, raw + n, raw,
                    [=] __device__(int value) { return value - offset; });
  thrust::inclusive_scan(thrust::cuda::par_nosync.on(stream), raw, raw + n, raw);
  cudaStreamSynchronize(stream);
  EXPECT(values[0] == 1 && values[n - 1] == n);

  const thrust::device_ptr<int> calls = thrust::device_malloc<int>(2);
  EXPECT(cudaMemset(calls.get(), 0, sizeof(int)) == cudaSuccess);
  thrust::transform(thrust::device.on(stream), raw, raw + n, raw, Scale{calls.get()});
  EXPECT(*calls == n && values[9] == 30);
  thrust::device_free(calls);

  EXPECT(thrust::transform_reduce(values.begin(), values.end(), OnDevice(), OnDevice()(0),
                                  thrust::plus<int>()) == n);

  thrust::universal_vector<int> sums(2);
  sum_rows<<<1, 2>>>(raw, 3, sums.data().get());
  cudaDeviceSynchronize();
  EXPECT(sums[0] == 18 && sums[1] == 45);

  thrust::device_vector<unsigned> keys(100003);
  thrust::transform(thrust::counting_iterator<unsigned>(0),
                    thrust::counting_iterator<unsigned>(keys.size()), keys.begin(),
                    [] __host__ __device__(unsigned i) { return i * 7919 % 100003; });
  thrust::sort(keys.begin(), keys.end());
  EXPECT(thrust::equal(keys.begin(), keys.end(), thrust::counting_iterator<unsigned>(0)));

  // One chain of float additions would stop at 2^24.
  const thrust::device_vector<float> ones(1 << 16, 1.f);
  EXPECT(thrust::reduce(ones.begin(), ones.end(), 16777216.f) > 16777216.f + 60000);

  const thrust::system_error error(cudaErrorInvalidValue, thrust::cuda_category());
  EXPECT(strstr(error.what(), "invalid argument"));
  EXPECT(cudaGetLastError() == cudaSuccess);
  return verdict();
}
