// The host's pass compiles the thread form of device functions too, though nothing calls it there.
#include <kp/backend/barrier.hpp>
#include <kp/backend/warp.hpp>

#include "../../cpu/src/status.hpp"

#if !KP_DETAIL_HAS_WORKERS

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

Handover wait_at_barrier(bool) { fatal("host code has reached a barrier"); }
Handover wait_for_lanes(NamedLanes, Exchange, unsigned long long, unsigned) {
  return wait_at_barrier(false);
}
Handover wait_for_lanes(ActiveLanes, Exchange, unsigned long long, unsigned) {
  return wait_at_barrier(false);
}
Handover (*const jump_to_fiber)(void*, void**) = nullptr;

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#endif
