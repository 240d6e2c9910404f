// The 16-bit types in kernels: layout, operators, fused rounding, shuffles, loads and atomics.
// UNSUPPORTED: round-trip
// Each translation adds an overload beside its own __hmul, and the two are ambiguous.
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>

#include "../../Inputs/results.cuh"

static_assert(sizeof(half) == 2 && alignof(half2) == 4 && sizeof(nv_bfloat162) == 4);

template <class T, class Pair>
__global__ void sums(const Pair* in, T* total, Pair* pairs, float* warps) {
  __shared__ T count;
  if (threadIdx.x == 0) count = 0.0f;
  __syncthreads();
  Pair mine = __ldcg(in + threadIdx.x);
  atomicAdd(&count, T(1));
  atomicAdd(pairs, mine);
  for (int step = 16; step > 0; step /= 2) mine = __hadd2(mine, __shfl_xor_sync(~0u, mine, step));
  T low = __shfl_sync(~0u, __low2float(mine) > 0 ? mine.x : -mine.x, 3);
  low *= T(2);
  __syncthreads();
  if (threadIdx.x % 32 == 0) warps[threadIdx.x / 32] = float(low) + __high2float(mine);
  if (threadIdx.x == 0) atomicAdd(total, count);
}

template <class T, class Pair>
void check_sums() {
  Pair *in = zeroed<Pair>(64), *pairs = zeroed<Pair>();
  T* total = zeroed<T>();
  float* warps = zeroed<float>(2);
  for (int i = 0; i < 64; ++i) in[i] = Pair(T(i % 2), T(i / 32 - 2));
  sums<<<2, 64>>>(in, total, pairs, warps);
  EXPECT(float(result(total)) == 128 && float(pairs->x) == 64 && float(pairs->y) == -192);
  EXPECT(warps[0] == 32 - 64 && warps[1] == 32 - 32);
}

// One call reaches both this and CUDA's.
__device__ float __hmul(float a, float b) { return a * b + 1; }
template <class T>
__device__ float square(T value) { return __hmul(value, value); }

__global__ void rounding(float* out, __half big) {
  // 2049 is a tie, and a term too small for a float to keep decides it.
  const __half tiny = CUDART_MIN_DENORM_FP16;
  out[0] = __hfma(__float2half(3), __float2half(683), tiny);
  out[1] = __hfma(__float2half(3), __float2half(683), __hneg(tiny));
  out[2] = big + __half(1);
  out[3] = __half2int_rn(__float2half(2.5f)) + 10 * __half2int_rd(__float2half(-0.25f));
  out[4] = __half22float2(h2sqrt(__floats2half2_rn(4, 2))).y;
  out[5] = __hfma_sat(big, big, big) + __hfma_relu(big, -big, big);
  out[6] = __int2bfloat16_ru(257);
  out[7] = __high2float(__hcmadd(make_half2(1, 2), make_half2(3, 4), make_half2(5, 6)));
  out[8] = __hadd(3, 8) + square(2.0f) - square(__half(2)) - 1;
  out[9] = float(__nv_fp8_e4m3(big)) + __nv_cvt_float_to_fp8(1e9f, __NV_NOSAT, __NV_E5M2);
  out[10] = __ffma2_rd(__fadd2_ru({0, 1}, {0, 1e-30f}), {0, 2}, __fmul2_rn({0, 1e-15f}, {0, 1e-15f})).y;
}

int main() {
  check_sums<half, half2>();
  check_sums<__nv_bfloat16, __nv_bfloat162>();
  float* out = zeroed<float>(11);
  rounding<<<1, 1>>>(out, 2048);
  const float wanted[] = {2050, 2048, 2048, -8, 1448 / 1024.0f, 1, 258, 16, 5, 448 + 0x7c,
                          2 + 0x1p-22f};
  for (int i = 0; i < 11; ++i) EXPECT(result(out, i) == wanted[i]);
  return verdict();
}
