// RUN: %rewrite --form thread --implicit-check-not=cuda --implicit-check-not=CUDA
#include <cuda_profiler_api.h>
#include <cuda_runtime.h>

// CHECK: #if !defined(KP_KERNEL_UNIT) || !defined(KP_HOST_API) || KP_RUNTIME_VERSION < 11000
#if !defined(__CUDACC__) || !defined(__DRIVER_TYPES_H__) || CUDART_VERSION < 11000
#error a test for the toolkit lost its truth
#endif

// CHECK: struct KP_ALIGN(32) Wide
struct __align__(32) Wide {
  int value;
};
static_assert(alignof(Wide) == 32);

__managed__ int total;

// CHECK: struct bounded{{.*}}kp::LaunchBounds<64>
// CHECK: KP_UNROLL
// CHECK-NEXT: for (
__global__ void __launch_bounds__(64) bounded() {
#pragma unroll
  for (int i = 0; i < 4; ++i) atomicAdd(&total, i);
}

int main() {
  cudaProfilerStart();
  bounded<<<1, 64>>>();
  const bool fits = cudaGetLastError() == cudaSuccess;
  bounded<<<1, 65>>>();
  const bool is_refused = cudaGetLastError() != cudaSuccess;
  cudaDeviceSynchronize();
  return !(fits && is_refused && total == 64 * 6 && cudaProfilerStop() == cudaSuccess);
}
