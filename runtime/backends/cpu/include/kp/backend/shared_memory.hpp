#pragma once

#include <kp/acc.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

inline void* dynamic_shared_memory() {
  return __builtin_assume_aligned(thread_state.dynamic_shared, 128);
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
