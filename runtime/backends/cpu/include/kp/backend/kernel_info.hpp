// What the core keeps for each kernel.
#pragma once

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

inline constexpr int default_shared_limit = 48 << 10;

// The last two are set through the kernel's handle, and accessed atomically.
struct KernelInfo {
  int max_threads;
  int max_dynamic_shared = default_shared_limit;
  int carveout = -1;
};

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
