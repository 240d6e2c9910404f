// What the GPU family is and has. Include <kp/detail/config.hpp> instead.
#pragma once

#if defined(KP_BACKEND_CUDA) == defined(KP_BACKEND_HIP)
#error "Define one of KP_BACKEND_CUDA and KP_BACKEND_HIP"
#elif defined(KP_BACKEND_CUDA)
#define KP_BACKEND_NAMESPACE on_cuda
#define KP_DETAIL_HAS_TOOLKIT 1
#ifdef __CUDA_ARCH__
#define KP_ARCH __CUDA_ARCH__
#define KP_DETAIL_NVIDIA_PASS 1
#endif
#else
#define KP_BACKEND_NAMESPACE on_hip
#define KP_DETAIL_HAS_ROCM 1
#define KP_DETAIL_NATIVE_DIM3 hip_dim3
#endif

#define KP_DETAIL_PREFERENCE 2
#define KP_ON_CPU 0
// Host files of a GPU build see 0.
#if (defined(KP_BACKEND_CUDA) && defined(__CUDACC__)) || \
    (defined(KP_BACKEND_HIP) && defined(__HIP__))
#define KP_GPU_COMPILER 1
#else
#define KP_GPU_COMPILER 0
#endif
#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
#define KP_DEVICE_PASS 1
#define KP_HOST_PASS 0
#else
#define KP_DEVICE_PASS 0
#define KP_HOST_PASS 1
#endif
#define KP_DETAIL_COMPILES_DEVICE_CODE KP_GPU_COMPILER
#define KP_DETAIL_HOST_WRITES_DEVICE 0
#define KP_DETAIL_RESETS_VARIABLES 1
#define KP_DETAIL_HAS_GRAPHS 1
#define KP_DETAIL_HAS_POOLS 1
#define KP_DETAIL_HAS_TEXTURES 1

#if KP_GPU_COMPILER
#include <kp/backend/native.hpp>
#define KP_FN_ACC __device__
#define KP_FN_HOST __host__
#define KP_CONSTANT __constant__
#define KP_MANAGED __managed__
#define KP_SHARED __shared__
#define KP_PRAGMA(...) _Pragma(#__VA_ARGS__)
#define KP_UNROLL _Pragma("unroll")
// Clang warns of a count that starts with a parenthesis.
#define KP_UNROLL_BY(...) KP_PRAGMA(unroll + (__VA_ARGS__))
#else
// A host file may read a header that holds device code.
#define KP_FN_ACC
#define KP_FN_HOST
#define KP_CONSTANT
#define KP_MANAGED
#define KP_SHARED static thread_local __attribute__((__aligned__(64)))
#define KP_UNROLL
#define KP_UNROLL_BY(...)
#endif
#define KP_PER_UNIT
