// Device functions by which threads meet, wait, print and fail. The tags are the prelude's.
#pragma once

__device__ KERNPORT_BARRIER void __syncthreads();
__device__ KERNPORT_BARRIER int __syncthreads_count(int predicate);
__device__ KERNPORT_BARRIER int __syncthreads_and(int predicate);
__device__ KERNPORT_BARRIER int __syncthreads_or(int predicate);

__device__ KERNPORT_WARP void __syncwarp(unsigned mask = 0xffffffff);
__device__ KERNPORT_WARP unsigned __activemask();

__device__ KERNPORT_WARP unsigned __ballot_sync(unsigned mask, int predicate);
__device__ KERNPORT_WARP int __any_sync(unsigned mask, int predicate);
__device__ KERNPORT_WARP int __all_sync(unsigned mask, int predicate);
__device__ KERNPORT_WARP int __uni_sync(unsigned mask, int predicate);
__device__ KERNPORT_WARP unsigned __ballot(int predicate);
__device__ KERNPORT_WARP int __any(int predicate);
__device__ KERNPORT_WARP int __all(int predicate);

#define KERNPORT_LANE_EXCHANGES(T)                                                              \
  __device__ KERNPORT_WARP T __shfl_sync(unsigned mask, T value, int lane, int width = 32);     \
  __device__ KERNPORT_WARP T __shfl_up_sync(unsigned mask, T value, unsigned delta,             \
                                            int width = 32);                                    \
  __device__ KERNPORT_WARP T __shfl_down_sync(unsigned mask, T value, unsigned delta,           \
                                              int width = 32);                                  \
  __device__ KERNPORT_WARP T __shfl_xor_sync(unsigned mask, T value, int bits, int width = 32); \
  __device__ KERNPORT_WARP T __shfl(T value, int lane, int width = 32);                         \
  __device__ KERNPORT_WARP T __shfl_up(T value, unsigned delta, int width = 32);                \
  __device__ KERNPORT_WARP T __shfl_down(T value, unsigned delta, int width = 32);              \
  __device__ KERNPORT_WARP T __shfl_xor(T value, int bits, int width = 32);                     \
  __device__ KERNPORT_WARP unsigned __match_any_sync(unsigned mask, T value);                   \
  __device__ KERNPORT_WARP unsigned __match_all_sync(unsigned mask, T value, int* matched);
KERNPORT_LANE_EXCHANGES(int)
KERNPORT_LANE_EXCHANGES(unsigned)
KERNPORT_LANE_EXCHANGES(long)
KERNPORT_LANE_EXCHANGES(unsigned long)
KERNPORT_LANE_EXCHANGES(long long)
KERNPORT_LANE_EXCHANGES(unsigned long long)
KERNPORT_LANE_EXCHANGES(float)
KERNPORT_LANE_EXCHANGES(double)

__device__ KERNPORT_WARP int __reduce_add_sync(unsigned mask, int value);
__device__ KERNPORT_WARP int __reduce_min_sync(unsigned mask, int value);
__device__ KERNPORT_WARP int __reduce_max_sync(unsigned mask, int value);
__device__ KERNPORT_WARP unsigned __reduce_add_sync(unsigned mask, unsigned value);
__device__ KERNPORT_WARP unsigned __reduce_min_sync(unsigned mask, unsigned value);
__device__ KERNPORT_WARP unsigned __reduce_max_sync(unsigned mask, unsigned value);
__device__ KERNPORT_WARP unsigned __reduce_and_sync(unsigned mask, unsigned value);
__device__ KERNPORT_WARP unsigned __reduce_or_sync(unsigned mask, unsigned value);
__device__ KERNPORT_WARP unsigned __reduce_xor_sync(unsigned mask, unsigned value);

__device__ inline void cudaGridDependencySynchronize() {}
__device__ inline void cudaTriggerProgrammaticLaunchCompletion() {}
__device__ KERNPORT_WAIT void __nanosleep(unsigned nanoseconds);
__device__ KERNPORT_EFFECT void __trap();
__device__ KERNPORT_EFFECT void __brkpt();
__device__ KERNPORT_EFFECT long long clock64();

// Device overloads of the C library's functions. The last is what its assert macro calls.
extern "C" {
__device__ KERNPORT_EFFECT int printf(const char* format, ...);
__device__ KERNPORT_EFFECT clock_t clock() noexcept;
__device__ KERNPORT_EFFECT __attribute__((noreturn)) void __assert_fail(
    const char* condition, const char* file, unsigned line, const char* function) noexcept;
}

namespace std {
using ::clock;
using ::printf;
}  // namespace std

#include "texture_fetches.h"
