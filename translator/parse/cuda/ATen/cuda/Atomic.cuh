#pragma once

#include <ATen/NumericUtils.h>
#include <c10/util/BFloat16.h>
#include <c10/util/Half.h>
#include <c10/util/complex.h>
#include <cuda_runtime.h>

#ifdef __CUDA__
#define KERNPORT_ADDS(T)                                            \
  __device__ KERNPORT_ATOMIC T gpuAtomicAdd(T* address, T value);   \
  __device__ KERNPORT_ATOMIC void gpuAtomicAddNoReturn(T* address, T value);
#define KERNPORT_ADDS_TOO(T) KERNPORT_ADDS(T) __device__ KERNPORT_ATOMIC T atomicAdd(T* address, T value);
KERNPORT_ADDS(int32_t)
KERNPORT_ADDS(float)
KERNPORT_ADDS(double)
KERNPORT_ADDS_TOO(bool)
KERNPORT_ADDS_TOO(uint8_t)
KERNPORT_ADDS_TOO(int8_t)
KERNPORT_ADDS_TOO(int16_t)
KERNPORT_ADDS_TOO(int64_t)
KERNPORT_ADDS_TOO(c10::Half)
KERNPORT_ADDS_TOO(c10::BFloat16)
KERNPORT_ADDS(c10::complex<float>)
KERNPORT_ADDS(c10::complex<double>)
#undef KERNPORT_ADDS_TOO
#undef KERNPORT_ADDS

template <class T>
__device__ KERNPORT_ATOMIC T gpuAtomicMul(T* address, std::remove_cv_t<T> value);
template <class T>
__device__ KERNPORT_ATOMIC T gpuAtomicMax(T* address, std::remove_cv_t<T> value);
template <class T>
__device__ KERNPORT_ATOMIC T gpuAtomicMin(T* address, std::remove_cv_t<T> value);
#endif
