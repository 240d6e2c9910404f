// The second half of a fiber switch, which is inlined into the waiting kernel.
//
// The core's waits end in a tail call to the switch, which jumps straight to here. A return
// instruction in between would be mispredicted at every switch.
#pragma once

#include <kp/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// The context of the fiber that has just stopped, and where it wants that kept.
struct [[nodiscard]] Resumption {
  void* previous;
  void** slot;
};

KP_FORCE_INLINE void resume(Resumption resumption) {
  if (resumption.slot) *resumption.slot = resumption.previous;
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
