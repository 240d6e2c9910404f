// A wrong call gives CUDA's code and leaves the device working. A failed assertion does not.
// ALSO: round-trip omp-target sycl
#undef NDEBUG
#include <cassert>
#include <cstdio>
#include <cstring>

int failures = 0;

#define EXPECT(truth) (void)((truth) || (printf("FAIL line %d\n", __LINE__), ++failures))

// The code is both returned and kept.
#define FAILS(call, code) EXPECT((call) == (code) && cudaGetLastError() == (code))

__device__ int table[4];

__global__ void __launch_bounds__(64) bounded(int* out) { *out = 1; }

__global__ void insist(int* out, unsigned wanted) {
  __syncthreads();
  assert(threadIdx.x != wanted);
  __syncthreads();
  *out = 2;
}

int main() {
  int host[8] = {}, *device, *freed;
  cudaMalloc(&device, 4 * sizeof(int));
  cudaMalloc(&freed, 4 * sizeof(int));
  cudaMemset(device, 0, 4 * sizeof(int));
  EXPECT(cudaFree(freed) == cudaSuccess);
  FAILS(cudaFree(freed), cudaErrorInvalidValue);
  FAILS(cudaFree(device + 1), cudaErrorInvalidValue);
  FAILS(cudaFree(host), cudaErrorInvalidValue);
  FAILS(cudaFreeHost(device), cudaErrorInvalidValue);
  FAILS(cudaMemcpy(device, host, 1 << 30, cudaMemcpyHostToDevice), cudaErrorInvalidValue);
  FAILS(cudaMemcpy(nullptr, host, 4, cudaMemcpyHostToDevice), cudaErrorInvalidValue);
  FAILS(cudaMemcpy(device, host, 4, static_cast<cudaMemcpyKind>(7)),
        cudaErrorInvalidMemcpyDirection);
  FAILS(cudaMemcpy2D(device, 4, host, 8, 8, 2, cudaMemcpyHostToDevice), cudaErrorInvalidPitchValue);
  FAILS(cudaMemcpyToSymbol(table, host, 8, 12), cudaErrorInvalidValue);
  FAILS(cudaMemcpyToSymbol(host, host, 4), cudaErrorInvalidSymbol);
  FAILS(cudaHostUnregister(host), cudaErrorHostMemoryNotRegistered);
  FAILS(cudaSetDevice(99), cudaErrorInvalidDevice);
  EXPECT(cudaMemcpy(nullptr, nullptr, 0, cudaMemcpyHostToDevice) == cudaSuccess);

  cudaEvent_t unrecorded;
  float milliseconds;
  cudaEventCreate(&unrecorded);
  FAILS(cudaEventElapsedTime(&milliseconds, unrecorded, unrecorded),
        cudaErrorInvalidResourceHandle);

  bounded<<<0, 1>>>(device);
  EXPECT(cudaGetLastError() != cudaSuccess);
  bounded<<<1, 65>>>(device);
  EXPECT(cudaGetLastError() != cudaSuccess);
  bounded<<<1, 1, 1 << 20>>>(device);
  EXPECT(cudaGetLastError() != cudaSuccess);
  EXPECT(cudaMemcpy(host, device, 4, cudaMemcpyDeviceToHost) == cudaSuccess && host[0] == 0);

  EXPECT(strcmp(cudaGetErrorString(cudaErrorMemoryAllocation), "out of memory") == 0);
  EXPECT(strcmp(cudaGetErrorName(cudaErrorNotReady) + 4, "ErrorNotReady") == 0);

  insist<<<3, 64>>>(device, 64);
  EXPECT(cudaDeviceSynchronize() == cudaSuccess);
  insist<<<3, 64>>>(device, 40);
  EXPECT(cudaDeviceSynchronize() == cudaErrorAssert);
  cudaGetLastError();
  EXPECT(cudaMemcpy(host, device, 4, cudaMemcpyDeviceToHost) == cudaErrorAssert);
  EXPECT(cudaMalloc(&freed, 4) == cudaErrorAssert);
  if (failures == 0) puts("PASS");
  return failures != 0;
}
