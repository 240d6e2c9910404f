// What the build has chosen, and the qualifiers that stand for CUDA's. This header is also valid C.
#pragma once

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

// Tells kernport what a declaration does, as it derives a CPU's text. Its kernport_prelude.h
// explains the tags. Of a function with none, it reads the body.
#ifdef KP_DETAIL_ANALYSED
#define KP_DETAIL_TAG(name) __attribute__((__annotate__("kernport." name)))
#else
#define KP_DETAIL_TAG(name)
#endif

// The architecture that every device but a real CUDA one claims, unless the build names another.
#ifdef KP_PORTABLE_ARCH
#define KP_DETAIL_NAMES_ARCH 1
#else
#define KP_PORTABLE_ARCH 750
#endif

// Under nvcc's --default-stream per-thread, a call that can use the default queue has a twin.
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
#define KP_DETAIL_QUEUED(name) __asm__("kp_per_thread_" #name)
#else
#define KP_DETAIL_QUEUED(name)
#endif

// In a unit that stays CUDA a status has another type, which the name of a C function does not
// show.
#ifdef KP_DETAIL_CUDA_UNIT
#define KP_DETAIL_ANY_STATUS(name) __asm__("kp_" #name)
#else
#define KP_DETAIL_ANY_STATUS(name)
#endif

// The include path chooses the family. backends/README.md says what each defines.
#include <kp/backend/config.h>

// What a family lacks unless it says otherwise.
#ifndef KP_DETAIL_HAS_TOOLKIT
#define KP_DETAIL_HAS_TOOLKIT 0
#endif
#ifndef KP_DETAIL_HAS_ROCM
#define KP_DETAIL_HAS_ROCM 0
#endif
#ifndef KP_DETAIL_HAS_WORKERS
#define KP_DETAIL_HAS_WORKERS 0
#endif
#ifndef KP_DETAIL_HAS_GRAPHS
#define KP_DETAIL_HAS_GRAPHS 0
#endif
#ifndef KP_DETAIL_HAS_POOLS
#define KP_DETAIL_HAS_POOLS 0
#endif
#ifndef KP_DETAIL_HAS_TEXTURES
#define KP_DETAIL_HAS_TEXTURES 0
#endif
#ifndef KP_DETAIL_NVIDIA_PASS
#define KP_DETAIL_NVIDIA_PASS 0
#endif
#ifndef KP_ARCH
#define KP_ARCH KP_PORTABLE_ARCH
#endif

#define KP_FN_HOST_ACC KP_FN_HOST KP_FN_ACC
#define KP_DEVICE KP_FN_ACC KP_DETAIL_DEVICE_DATA KP_DETAIL_TAG("device")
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
// For the parameters of a kernel functor alone, as the last word before the name. KP_KEEP_RESTRICT
// follows a macro or a typedef that holds the __restrict__.
#if KP_GPU_COMPILER
#define KP_KEEP_RESTRICT &&
#define KP_GRID_CONSTANT &&
#else
#define KP_KEEP_RESTRICT
#define KP_GRID_CONSTANT
#endif
#define KP_RESTRICT __restrict__ KP_KEEP_RESTRICT
#if KP_GPU_COMPILER || defined(__clang__)
#define KP_ASSUME(...) __builtin_assume(__VA_ARGS__)
#else
#define KP_ASSUME(...) ((void)sizeof(!(__VA_ARGS__)))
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
