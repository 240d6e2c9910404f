// Conditions, pragmas and macros keep the meaning that they have under nvcc and g++, on each side.
#ifdef CUDA_VERSION
constexpr bool version_comes_early = true;
#else
constexpr bool version_comes_early = false;
#endif
#include <cuda.h>
#if CUDA_VERSION >= 11000
constexpr bool version_comes_late = true;
#endif

#define NARROW_HEADER <cuda_bf16.h>
#include NARROW_HEADER
#if __has_include(<cuda_fp16.h>)
#include <cuda_fp16.h>
#endif
#include <nv/target>

#include "../../Inputs/results.cuh"

#if defined(__clang__) || __clang_major__ > 3
#define COMPILER 1
#elif defined(__GNUC__) && defined(__CUDA_ARCH_LIST__)
#define COMPILER 2
#endif
#if defined(cudaStreamNonBlocking) && !defined(__CUDACC_RDC__)
constexpr bool knows_flag = true;
#endif
#ifdef WITH_HIP
#define cudaHostAllocPortable hipHostMallocPortable
#endif

#ifdef __CUDA_ARCH__
#define SIDE 1
#define SCALED(x) ((x) * 10 + SIDE)
#define UNROLL #pragma unroll
constexpr int lanes = 32;
#else
#define SIDE 0
#define SCALED(x) ((x) * 20 + SIDE)
#define UNROLL
constexpr int lanes = 1;
#endif
#define THROUGH_ANOTHER (SIDE + 100)
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 500
#define MODERN
#endif

__host__ __device__ int by_macros(int n) { return SCALED(n) + THROUGH_ANOTHER + 1000 * lanes; }
int on_host() { return SIDE; }
#pragma nv_exec_check_disable
template <class T>
__host__ __device__ T never_on_device() { return on_host(); }
#ifndef KP_BACKEND_HIP  // There an explicit instantiation is compiled for the device, used or not.
template int never_on_device<int>();
#endif

__host__ __device__ int by_inner_test() {
#ifdef MODERN
  return 1;
#else
#if defined(__CUDA_ARCH__)
  return 2;
#endif
  return 3;
#endif
}

__host__ __device__ int by_target() {
  int code = 0;
  NV_IF_TARGET(NV_IS_HOST, (code += 1;), (code += 2;))
  NV_DISPATCH_TARGET(NV_IS_EXACTLY_SM_35, (code += 10;), NV_PROVIDES_SM_50, (code += 20 + threadIdx.x;),
                     NV_ANY_TARGET, (code += 30;))
  return code;
}

// Each side has its own.
__host__ __device__ int next_ticket() {
  static int last = 0;
  return ++last;
}
struct Machine {
  __host__ __device__ int operator()() const {
    static int calls = 10;
    return ++calls;
  }
};

// The arms for HIP stay off on every back end.
#if defined(__HIP_PLATFORM_AMD__) || defined(__HIPCC__)
#error "this arm expects HIP's own vector types"
#endif
#ifndef __HIP_DEVICE_COMPILE__
__device__ unsigned count_bits(unsigned value) { return::__popc(value); }
#endif

__global__ void ask(int* out) {
  _Pragma("unroll") int total = 0;
  UNROLL
  for (int i = 0; i < 4; ++i) total += i;
  __syncthreads();
#pragma unroll
  out[0] = COMPILER + total + int(__half2float(__float2half(1)) + __bfloat162float(__float2bfloat16(2)));
  out[1] = by_macros(2), out[2] = by_inner_test(), out[3] = by_target();
  out[4] = next_ticket() + Machine()() + count_bits(0);
}

int main() {
  EXPECT(!version_comes_early && version_comes_late && knows_flag);
  EXPECT(next_ticket() == 1 && Machine()() == 11);
  int* out = zeroed(5);
  ask<<<1, 1>>>(out);
  EXPECT(result(out, 0) == 2 + 6 + 3);
  EXPECT(result(out, 1) == 21 + 101 + 32000 && by_macros(2) == 40 + 100 + 1000 && never_on_device<int>() == 0);
  EXPECT(result(out, 2) == 1 && by_inner_test() == 3);
  EXPECT(result(out, 3) == 22 && by_target() == 31);
  EXPECT(result(out, 4) == 1 + 11 && next_ticket() == 2);
  void* pinned = nullptr;
  EXPECT(cudaHostAlloc(&pinned, 8, cudaHostAllocPortable) == cudaSuccess);
  return verdict();
}
