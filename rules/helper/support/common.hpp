// The system's headers, and the macros that stand for CUDA's qualifiers.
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
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cmath>
#include <functional>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <string>
#include <thread>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#if KPX_ON_GPU
#define KPX_SHARED __shared__
#define KPX_PRAGMA(...) _Pragma(#__VA_ARGS__)
#define KPX_UNROLL _Pragma("unroll")
#define KPX_UNROLL_BY(...) KPX_PRAGMA(unroll + (__VA_ARGS__))
#else
// One thread of the system runs a block from its start to its end.
#define KPX_SHARED static thread_local __attribute__((aligned(64)))
#define KPX_UNROLL
#define KPX_UNROLL_BY(...)
#endif

#if KPX_HAS_GPU
#define KPX_DEVICE __device__
#define KPX_CONSTANT __constant__
#define KPX_MANAGED __managed__
#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)
#define KPX_DEVICE_PASS 1
#else
#define KPX_DEVICE_PASS 0
#endif
#define KPX_HOST_PASS !KPX_DEVICE_PASS
#else
#define KPX_DEVICE
#define KPX_CONSTANT
#define KPX_MANAGED
#define KPX_DEVICE_PASS 1
#define KPX_HOST_PASS 1
#endif

#ifdef KPX_BACKEND_CUDA
#define KPX_DETAIL_HAS_TOOLKIT 1
#define KPX_DETAIL_ON_CUDA(native, portable) native
#else
#define KPX_DETAIL_HAS_TOOLKIT 0
#define KPX_DETAIL_ON_CUDA(native, portable) portable
#endif
#define KPX_DETAIL_MATH(name) ::name
#if KPX_ON_GPU
#define KPX_DETAIL_ON_GPU(native, portable) native
#else
#define KPX_DETAIL_ON_GPU(native, portable) portable
#endif

// This need not be the first word of a declaration.
// GCC refuses to force a recursive function, as nvcc and Clang do not.
#if defined(__clang__) || defined(__CUDACC__)
#define KPX_FORCE_INLINE __inline__ __attribute__((always_inline))
#else
#define KPX_FORCE_INLINE __inline__
#endif
#define KPX_DETAIL_INLINE __inline__ __attribute__((always_inline))
#define KPX_DETAIL_TAG(name)
#define KPX_NO_INLINE __attribute__((noinline))
#define KPX_ALIGN(bytes) __attribute__((aligned(bytes)))
#define KPX_DETAIL_FN KPX_FN_ACC KPX_FORCE_INLINE

// What tests of the toolkit and of the architecture see.
#define KPX_HOST_API
#define KPX_RUNTIME_VERSION 12080

// Gives each unit its own copy of a member function, by the name that the unit gives itself.
#if defined(KPX_UNIT) && !defined(__CUDACC__) && !defined(__HIP__)
#define KPX_PER_UNIT __attribute__((__abi_tag__(KPX_UNIT)))
#else
#define KPX_PER_UNIT
#endif
#define KPX_COMPILER_MAJOR 12
#define KPX_COMPILER_MINOR 8
#define KPX_COMPILER_BUILD 0
#ifdef __CUDA_ARCH__
#define KPX_ARCH __CUDA_ARCH__
#elif defined(KPX_PORTABLE_ARCH)
#define KPX_ARCH KPX_PORTABLE_ARCH
#else
#define KPX_ARCH 750
#endif

namespace kpx {
inline namespace KPX_NAMESPACE {

// It holds no function, so that argument-dependent lookup adds none to the program's own calls.
namespace types {}
using namespace types;

namespace detail {

inline constexpr unsigned most_threads = 1024;

[[noreturn]] inline void stop(const char* message) {
  fprintf(stderr, "kpx: %s\n", message);
  abort();
}

// A wait has switched stacks by the time that it returns, which leaves nothing to hand over.
struct Handover {};
inline void hand_over(Handover) {}
#define KPX_DETAIL_WAIT(name) name

}  // namespace detail

inline constexpr int warp_size = 32;

}  // namespace KPX_NAMESPACE
}  // namespace kpx
