// The barrier of a whole grid is the vendor's.
#pragma once

#include <kp/detail/scope.hpp>

#ifdef KP_BACKEND_CUDA
#include <cooperative_groups.h>
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

#ifdef KP_BACKEND_CUDA
KP_FN_ACC inline void sync_grid(const Block&) { ::cooperative_groups::this_grid().sync(); }
KP_FN_ACC inline bool in_cooperative_launch() {
  return ::cooperative_groups::this_grid().is_valid();
}
#else
KP_FN_ACC inline void sync_grid(const Block&) { __ockl_grid_sync(); }
KP_FN_ACC inline bool in_cooperative_launch() { return __ockl_grid_is_valid(); }
#endif

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
