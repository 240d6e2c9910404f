#pragma once

#include <assert.h>
#include <time.h>

#include <kp/detail/config.hpp>

// Going through assert follows NDEBUG as it stands at each use.
#define KP_ASSERT(...)    \
  assert((__VA_ARGS__) || \
         ::kp::detail::assertion_failed(#__VA_ARGS__, __FILE__, __LINE__, __PRETTY_FUNCTION__))
#define KP_DETAIL_FAIL_ASSERTION(text) \
  static_cast<void>(::kp::detail::assertion_failed(text, __FILE__, __LINE__, __PRETTY_FUNCTION__))

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
[[noreturn]] bool assertion_failed(const char* condition, const char* file, int line,
                                   const char* function);
}  // namespace detail

[[noreturn]] void trap();
int printf(const char* format, ...) __attribute__((format(__printf__, 1, 2)));
clock_t clock();
long long clock64();

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
