// Back-end selection, and the qualifiers that stand for CUDA's. This header is also valid C.
#pragma once

#if defined(KP_BACKEND_SERIAL) + defined(KP_BACKEND_OPENMP) + defined(KP_BACKEND_TBB) +     \
        defined(KP_BACKEND_THREADS) + defined(KP_BACKEND_CUDA) + defined(KP_BACKEND_HIP) != \
    1
#error "Define one of KP_BACKEND_SERIAL, _OPENMP, _TBB, _THREADS, _CUDA and _HIP"
#endif

#if defined(KP_BACKEND_CUDA) || defined(KP_BACKEND_HIP)
#define KP_ON_CPU 0
#else
#define KP_ON_CPU 1
#endif

// Units built for different back ends fail to link instead of mixing their layouts.
#if defined(KP_BACKEND_SERIAL)
#define KP_BACKEND_NAMESPACE on_serial
#elif defined(KP_BACKEND_OPENMP)
#define KP_BACKEND_NAMESPACE on_openmp
#elif defined(KP_BACKEND_TBB)
#define KP_BACKEND_NAMESPACE on_tbb
#elif defined(KP_BACKEND_THREADS)
#define KP_BACKEND_NAMESPACE on_threads
#elif defined(KP_BACKEND_CUDA)
#define KP_BACKEND_NAMESPACE on_cuda
#else
#define KP_BACKEND_NAMESPACE on_hip
#endif

// The build defines one of these as 1 for the program's own units, never for the runtime's.
#ifndef KP_CHECKED
#define KP_CHECKED 0
#endif
#ifndef KP_VERIFIED
#define KP_VERIFIED 0
#endif

// An observer knows a device or shared variable by this alignment. It also leaves a red zone after
// any shared array that CUDA allows.
#define KP_DETAIL_OBSERVED_ALIGNMENT 65536
#if KP_CHECKED || KP_VERIFIED
#define KP_DETAIL_DEVICE_DATA __attribute__((__aligned__(KP_DETAIL_OBSERVED_ALIGNMENT)))
#else
#define KP_DETAIL_DEVICE_DATA
#endif

// KP_GPU_COMPILER is 1 only under nvcc or a HIP compiler. Host files of a GPU build see 0.
#if (defined(KP_BACKEND_CUDA) && defined(__CUDACC__)) || \
    (defined(KP_BACKEND_HIP) && defined(__HIP__))
#define KP_GPU_COMPILER 1
#else
#define KP_GPU_COMPILER 0
#endif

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
#define KP_FN_ACC
#define KP_FN_HOST
#define KP_CONSTANT KP_DETAIL_DEVICE_DATA
#define KP_MANAGED KP_DETAIL_DEVICE_DATA
// A block never changes OS thread, and an OS thread holds one live block.
#if KP_CHECKED
#define KP_SHARED static thread_local KP_DETAIL_DEVICE_DATA
#else
#define KP_SHARED static thread_local __attribute__((__aligned__(64)))
#endif
#define KP_UNROLL
#define KP_UNROLL_BY(...)
#endif

#define KP_FN_HOST_ACC KP_FN_HOST KP_FN_ACC
#define KP_DEVICE KP_FN_ACC KP_DETAIL_DEVICE_DATA
#define KP_DETAIL_INLINE __inline__ __attribute__((__always_inline__))
// GCC refuses to force a recursive function, as nvcc and Clang do not. It flattens kernels anyway.
#if KP_GPU_COMPILER || defined(__clang__)
#define KP_FORCE_INLINE KP_DETAIL_INLINE
#else
#define KP_FORCE_INLINE __inline__
#endif
#define KP_NO_INLINE __attribute__((noinline))
#define KP_ALIGN(bytes) __attribute__((__aligned__(bytes)))
#define KP_CALLBACK
#if KP_GPU_COMPILER || defined(__clang__)
#define KP_ASSUME(...) __builtin_assume(__VA_ARGS__)
#else
#define KP_ASSUME(...) ((void)sizeof(!(__VA_ARGS__)))
#endif

// Gives each unit its own copy of a member function, by the name that the unit gives itself.
#if defined(KP_UNIT) && KP_ON_CPU
#define KP_PER_UNIT __attribute__((__abi_tag__(KP_UNIT)))
#else
#define KP_PER_UNIT
#endif

// The architecture that every device but a real CUDA one claims, as capability 7.5.
#define KP_PORTABLE_ARCH 750
#if defined(KP_BACKEND_CUDA) && defined(__CUDA_ARCH__)
#define KP_ARCH __CUDA_ARCH__
#else
#define KP_ARCH KP_PORTABLE_ARCH
#endif

// A CPU compiles host and device code in one pass.
#if KP_ON_CPU
#define KP_DEVICE_PASS 1
#define KP_HOST_PASS 1
#elif defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
#define KP_DEVICE_PASS 1
#define KP_HOST_PASS 0
#else
#define KP_DEVICE_PASS 0
#define KP_HOST_PASS 1
#endif

#ifdef __cplusplus
namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

// Types that users pass to their own functions live here. It holds no function, so that
// argument-dependent lookup never adds a kp function to a user's call.
namespace types {}
using namespace types;

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
#endif
