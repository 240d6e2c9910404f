// What the back ends that offload are and have. Include <kp/detail/config.hpp> instead.
#pragma once

#if defined(KP_BACKEND_OMP_TARGET) == defined(KP_BACKEND_SYCL)
#error "Define one of KP_BACKEND_OMP_TARGET and KP_BACKEND_SYCL"
#elif defined(KP_BACKEND_SYCL)
#define KP_BACKEND_NAMESPACE on_sycl
#define KP_DETAIL_HAS_WORKERS 0
#elif defined(KP_BACKEND_ON_GPU)
#define KP_BACKEND_NAMESPACE on_omp_target_gpu
#define KP_DETAIL_HAS_WORKERS 0
#else
// OpenMP's CPU device is in this process, so the CPU family's core can serve its kernels.
#define KP_BACKEND_NAMESPACE on_omp_target
#define KP_DETAIL_HAS_WORKERS 1
#endif

#define KP_DETAIL_OFFLOADS 1
#define KP_DETAIL_PREFERENCE 2
#define KP_ON_CPU 0
#define KP_GPU_COMPILER 0
// Each pass reads both sides, and keeps what its own side reaches.
#define KP_DEVICE_PASS 1
#define KP_HOST_PASS 1
#define KP_DETAIL_COMPILES_DEVICE_CODE 1
#define KP_DETAIL_HOST_WRITES_DEVICE 0
// Workers have static locals to restore too.
#define KP_DETAIL_RESETS_VARIABLES (!KP_DETAIL_HAS_WORKERS)
#define KP_DETAIL_HAS_GRAPHS 1
#define KP_DETAIL_HAS_POOLS 1
#define KP_DETAIL_HAS_TEXTURES 1

#include <kp/backend/qualifiers.h>

#define KP_PRAGMA(...) _Pragma(#__VA_ARGS__)

#if !KP_DETAIL_HAS_WORKERS
#define KP_DETAIL_LACKS_WIDE_TYPES
#define KP_DETAIL_LACKS_SHORT_ATOMICS
#endif

// The condition of an `if` whose other branch is no device code. SYCL's compiler checks that branch
// unless it is discarded.
#ifdef KP_BACKEND_SYCL
#define KP_DETAIL_IN_KERNEL constexpr(::kp::detail::is_device_pass())
#else
#define KP_DETAIL_IN_KERNEL (::kp::detail::is_device_pass())
#endif

#ifdef __cplusplus
namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

#ifdef __SYCL_DEVICE_ONLY__
constexpr bool is_device_pass() { return true; }
#else
constexpr bool is_device_pass() { return false; }
#endif
// No macro tells the pass for OpenMP's CPU device.
#if defined(KP_BACKEND_OMP_TARGET) && defined(_OPENMP) && defined(__clang__)
#pragma omp begin declare variant match(device = {kind(nohost)})
constexpr bool is_device_pass() { return true; }
#pragma omp end declare variant
#endif

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
#endif
