#pragma once

#include <host_defines.h>

namespace c10 {
namespace cuda {
namespace compat {
#define KERNPORT_COMPAT(T)                                                                      \
  __host__ __device__ T abs(T), exp(T), ceil(T), floor(T), log(T), log1p(T), sqrt(T), rsqrt(T); \
  __host__ __device__ T tan(T), tanh(T), normcdf(T), copysign(T, T), max(T, T), min(T, T),      \
      pow(T, T);                                                                                \
  __host__ __device__ void sincos(T, T*, T*);
KERNPORT_COMPAT(float)
KERNPORT_COMPAT(double)
#undef KERNPORT_COMPAT
}  // namespace compat
}  // namespace cuda
}  // namespace c10
