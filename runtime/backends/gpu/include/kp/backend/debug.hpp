#pragma once

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include <kp/detail/config.hpp>

#define KP_ASSERT(...) assert((__VA_ARGS__))
#define KP_DETAIL_FAIL_ASSERTION(text) __assert_fail(text, __FILE__, __LINE__, __PRETTY_FUNCTION__)

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

using ::clock;
using ::printf;

KP_FN_HOST_ACC inline long long clock64() {
#if KP_DEVICE_PASS
  return ::clock64();
#else
  return ::clock();
#endif
}

KP_FN_HOST_ACC inline void trap() {
#if !KP_DEVICE_PASS
  abort();
#elif defined(KP_BACKEND_CUDA)
  __trap();
#else
  __builtin_trap();
#endif
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
