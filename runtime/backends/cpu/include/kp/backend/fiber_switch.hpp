// A wait is two steps: the core picks the next fiber, and the waiting kernel makes the switch
// itself. A return instruction between the switch and the kernel would be mispredicted every time.
#pragma once

#include <kp/detail/config.hpp>

// The checker has a twin of each of the core's waits.
#if KP_CHECKED
#define KP_DETAIL_WAIT(name) checked_##name
#else
#define KP_DETAIL_WAIT(name) name
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Where to go, or null to stay, and where the context of the stopping fiber is to be kept.
struct [[nodiscard]] Handover {
  void* context;
  void** slot;
};

// Boost.Context's jump. It returns when this fiber is resumed, with the context of the fiber that
// stopped and that fiber's slot.
extern Handover (*const jump_to_fiber)(void* context, void** slot);

KP_DETAIL_INLINE void keep_context(Handover stopped) {
  if (stopped.slot) *stopped.slot = stopped.context;
}

KP_DETAIL_INLINE void hand_over(Handover next) {
  if (next.context) keep_context(jump_to_fiber(next.context, next.slot));
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
