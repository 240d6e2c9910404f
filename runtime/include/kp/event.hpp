// Events, which mark a point in a queue. On a GPU a handle is the native event.
#pragma once

#include <kp/api/event.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

inline Error create_event(EventHandle* event, unsigned flags) {
  return create_event_with_flags(event, flags);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
