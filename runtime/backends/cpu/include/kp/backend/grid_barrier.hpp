// The barrier of a whole grid. In a cooperative launch each block has an OS thread, which sleeps.
#pragma once

#include <kp/detail/scope.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// In any other launch this fails the kernel.
void wait_for_grid();
bool in_cooperative_launch();

template <class Scope>
inline void sync_grid(const Scope& scope) {
  kp::sync_block_threads(scope);
  detail::share_out(scope, 1, [](int) { wait_for_grid(); });
  kp::sync_block_threads(scope);
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
