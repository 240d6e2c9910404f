#pragma once

#include <kp/detail/config.hpp>

// The hardware reconverges lanes, so no line is needed.
#define KP_DETAIL_CALLER_LINE 0

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
KP_FN_HOST_ACC inline void converge(int, bool) {}
}  // namespace detail

KP_FN_HOST_ACC inline void yield() {}

KP_FN_HOST_ACC inline void nanosleep([[maybe_unused]] unsigned nanoseconds) {
#if KP_DEVICE_PASS && defined(KP_BACKEND_HIP)
  // A step is about 64 cycles.
  for (unsigned slept = 64; slept <= nanoseconds && slept <= 1000000; slept += 64)
    __builtin_amdgcn_s_sleep(1);
#elif KP_DEVICE_PASS && KP_ARCH >= 700
  __nanosleep(nanoseconds);
#endif
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
