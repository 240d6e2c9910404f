// What a program that kernport translated from CUDA needs beyond alpaka: CUDA's blocks and warps on
// back ends that run one thread a block, calls that return a status, and CUDA's plain names.
//
// These may be defined before it is included:
//   KPA_ACC        the accelerator of launches, with three dimensions and 32-bit indices
//   KPA_QUEUE      the type of its queues
//   KPA_NAMESPACE  an inline namespace, which keeps back ends apart in one program
#pragma once

// The default of 47 is less than a CUDA block may have.
#ifndef ALPAKA_BLOCK_SHARED_DYN_MEMBER_ALLOC_KIB
#define ALPAKA_BLOCK_SHARED_DYN_MEMBER_ALLOC_KIB 128
#endif
// Otherwise ALPAKA_FN_ACC also compiles device code for the host.
#if defined(ALPAKA_ACC_GPU_CUDA_ENABLED) && !defined(ALPAKA_ACC_GPU_CUDA_ONLY_MODE)
#define ALPAKA_ACC_GPU_CUDA_ONLY_MODE
#elif defined(ALPAKA_ACC_GPU_HIP_ENABLED) && !defined(ALPAKA_ACC_GPU_HIP_ONLY_MODE)
#define ALPAKA_ACC_GPU_HIP_ONLY_MODE
#endif

#include <assert.h>
#include <dlfcn.h>
#include <limits.h>
#include <math.h>
#include <setjmp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <ucontext.h>

#include <algorithm>
#include <alpaka/alpaka.hpp>
#include <array>
#include <atomic>
#include <chrono>
#include <cmath>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <thread>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#if defined(ALPAKA_ACC_GPU_CUDA_ENABLED)
#define KPA_DETAIL_BACKEND AccGpuCudaRt
#define KPA_DETAIL_NATIVE_API alpaka::ApiCudaRt
#elif defined(ALPAKA_ACC_GPU_HIP_ENABLED)
#define KPA_DETAIL_BACKEND AccGpuHipRt
#define KPA_DETAIL_NATIVE_API alpaka::ApiHipRt
#elif defined(ALPAKA_ACC_CPU_B_OMP2_T_SEQ_ENABLED)
#define KPA_DETAIL_BACKEND AccCpuOmp2Blocks
#elif defined(ALPAKA_ACC_CPU_B_TBB_T_SEQ_ENABLED)
#define KPA_DETAIL_BACKEND AccCpuTbbBlocks
#elif defined(ALPAKA_ACC_CPU_B_SEQ_T_SEQ_ENABLED)
#define KPA_DETAIL_BACKEND AccCpuSerial
#else
#error "Enable one of alpaka's serial, OpenMP-blocks, TBB, CUDA and HIP back ends"
#endif

#ifndef KPA_ACC
#define KPA_ACC alpaka::KPA_DETAIL_BACKEND<alpaka::DimInt<3>, uint32_t>
#endif
#ifndef KPA_NAMESPACE
#define KPA_NAMESPACE KPA_DETAIL_BACKEND
#endif

#if defined(ALPAKA_ACC_GPU_CUDA_ENABLED) || defined(ALPAKA_ACC_GPU_HIP_ENABLED)
#define KPA_ON_GPU 1
#define KPA_SHARED __shared__
#define KPA_DEVICE __device__
#define KPA_CONSTANT __constant__
#define KPA_MANAGED __managed__
#define KPA_PRAGMA(...) _Pragma(#__VA_ARGS__)
#define KPA_UNROLL _Pragma("unroll")
#define KPA_UNROLL_BY(...) KPA_PRAGMA(unroll + (__VA_ARGS__))
#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
#define KPA_DEVICE_PASS 1
#else
#define KPA_DEVICE_PASS 0
#endif
#define KPA_HOST_PASS !KPA_DEVICE_PASS
#else
#define KPA_ON_GPU 0
// One thread of the system runs a block from its start to its end.
#define KPA_SHARED static thread_local __attribute__((aligned(64)))
#define KPA_DEVICE
#define KPA_CONSTANT
#define KPA_MANAGED
#define KPA_UNROLL
#define KPA_UNROLL_BY(...)
#define KPA_DEVICE_PASS 1
#define KPA_HOST_PASS 1
#endif

#ifndef KPA_QUEUE
#define KPA_QUEUE \
  alpaka::Queue<Acc, std::conditional_t<KPA_ON_GPU, alpaka::NonBlocking, alpaka::Blocking>>
#endif

#ifdef ALPAKA_ACC_GPU_CUDA_ENABLED
#define KPA_DETAIL_HAS_TOOLKIT 1
#define KPA_DETAIL_ON_CUDA(native, portable) native
#else
#define KPA_DETAIL_HAS_TOOLKIT 0
#define KPA_DETAIL_ON_CUDA(native, portable) portable
#endif
#define KPA_DETAIL_MATH(name) ::name
#if KPA_ON_GPU
#define KPA_DETAIL_ON_GPU(native, portable) native
#else
#define KPA_DETAIL_ON_GPU(native, portable) portable
#endif

// A parameter that takes a number or a per_thread. nvcc binds no reference to a global constant,
// and on a CPU a per_thread is a whole array.
#if KPA_ON_GPU
#define KPA_DETAIL_NUMBER(Type) Type
#else
#define KPA_DETAIL_NUMBER(Type) const Type&
#endif

// Unlike ALPAKA_FN_INLINE, this need not be the first word of a declaration.
// GCC refuses to force a recursive function, as nvcc and Clang do not.
#if defined(__clang__) || defined(__CUDACC__)
#define KPA_FORCE_INLINE __inline__ __attribute__((always_inline))
#else
#define KPA_FORCE_INLINE __inline__
#endif
#define KPA_DETAIL_INLINE __inline__ __attribute__((always_inline))
#define KPA_DETAIL_TAG(name)
#define KPA_NO_INLINE __attribute__((noinline))
#define KPA_ALIGN(bytes) __attribute__((aligned(bytes)))
#define KPA_DETAIL_FN ALPAKA_FN_ACC KPA_FORCE_INLINE

// What tests of the toolkit and of the architecture see.
#define KPA_HOST_API
#define KPA_RUNTIME_VERSION 12080

// Gives each unit its own copy of a member function, by the name that the unit gives itself.
#if defined(KPA_UNIT) && !defined(__CUDACC__) && !defined(__HIP__)
#define KPA_PER_UNIT __attribute__((__abi_tag__(KPA_UNIT)))
#else
#define KPA_PER_UNIT
#endif
#define KPA_COMPILER_MAJOR 12
#define KPA_COMPILER_MINOR 8
#define KPA_COMPILER_BUILD 0
#ifdef __CUDA_ARCH__
#define KPA_ARCH __CUDA_ARCH__
#elif defined(KPA_PORTABLE_ARCH)
#define KPA_ARCH KPA_PORTABLE_ARCH
#else
#define KPA_ARCH 750
#endif

namespace kpa {
inline namespace KPA_NAMESPACE {

using Acc = KPA_ACC;
using Platform = alpaka::Platform<Acc>;
using Device = alpaka::Dev<Acc>;
using Queue = KPA_QUEUE;

// It holds no function, so that argument-dependent lookup adds none to the program's own calls.
namespace types {}
using namespace types;

}  // namespace KPA_NAMESPACE
}  // namespace kpa
