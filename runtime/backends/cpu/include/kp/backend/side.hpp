// A CPU compiles host and device code together, with the host's flags. This is what sets them
// apart.
#pragma once

#include <kp/detail/config.hpp>

// For the functions through which the core enters a kernel. All that is inlined there may use the
// instructions that native-flags.in has found.
#define KP_DETAIL_X86_2 "sse4.2,popcnt,cx16"
#define KP_DETAIL_X86_3 KP_DETAIL_X86_2 ",avx2,fma,bmi,bmi2,f16c,lzcnt,movbe"
#define KP_DETAIL_X86_4 KP_DETAIL_X86_3 ",avx512f,avx512vl,avx512bw,avx512dq,avx512cd"
#define KP_DETAIL_X86(level) KP_DETAIL_X86_##level
#define KP_DETAIL_TARGET(level) __target__(KP_DETAIL_X86(level))
#ifdef KP_DETAIL_X86_LEVEL
#define KP_DETAIL_KERNEL_ENTRY __attribute__((__flatten__, KP_DETAIL_TARGET(KP_DETAIL_X86_LEVEL)))
#else
#define KP_DETAIL_KERNEL_ENTRY __attribute__((__flatten__))
#endif

#if defined(__OPTIMIZE__) && !defined(__clang__)
#define KP_DETAIL_LESS_EFFORT __attribute__((__optimize__("O2")))
#else
#define KP_DETAIL_LESS_EFFORT
#endif

// The version of the vector forms that this build can take from derived text.
#if defined(KP_DETAIL_X86_LEVEL) && KP_DETAIL_X86_LEVEL >= 3 && defined(__OPTIMIZE__) && \
    !defined(__CHAR_UNSIGNED__) && !defined(KP_NO_VECTOR_FORMS) && !KP_CHECKED &&        \
    KP_DETAIL_HAS_WORKERS && (__GNUC__ >= 12 || __clang_major__ >= 18)
#define KP_DETAIL_VECTOR_FORMS 2
#else
#define KP_DETAIL_VECTOR_FORMS 0
#endif

// Derived text gives this to each host function. nvcc optimises those only if it is asked to.
#ifndef KP_DERIVE_PLAIN_HOST
#define KP_DETAIL_HOST_CODE
#elif defined(__clang__)
#define KP_DETAIL_HOST_CODE __attribute__((__optnone__))
#else
#define KP_DETAIL_HOST_CODE __attribute__((__optimize__("O0")))
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

#if KP_DETAIL_HAS_WORKERS
// in_kernel(), under the promise that it never changes. That holds within any one function of the
// program's, since only the core changes it.
KP_DETAIL_TAG("pure")
KP_DETAIL_TAG("gang.true") __attribute__((__const__)) bool runs_device_code() noexcept;
#else
KP_DETAIL_INLINE bool runs_device_code() noexcept { return is_device_pass(); }
#endif

// Where the code that asks may run.
enum Side { device_side, either_side };

template <Side Where>
KP_DETAIL_INLINE constexpr bool is_on_device() {
  return Where == device_side || __builtin_is_constant_evaluated() || runs_device_code();
}

// Lets the compiler settle the question for all that it inlines after this.
KP_DETAIL_INLINE void assume_on_device() {
  if (!runs_device_code()) __builtin_unreachable();
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
