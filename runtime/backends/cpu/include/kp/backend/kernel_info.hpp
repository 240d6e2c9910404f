// What the core keeps for each kernel.
#pragma once

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

inline constexpr int default_shared_limit = 48 << 10;

// The compiler's text for this function, which holds the name.
template <class Named>
constexpr const char* spelling() {
  return __PRETTY_FUNCTION__;
}

// All but the first two are accessed atomically.
struct KernelInfo {
  int max_threads;
  const char* spelling = nullptr;
  mutable bool was_brief = false;  // Its last launch took less time than waking other threads does.
  // These are set through the kernel's handle.
  int max_dynamic_shared = default_shared_limit;
  int carveout = -1;
};

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
