// Tells the checker that the caller's block orders its threads by flags or locks of its own.
#pragma once

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

void checked_handshake();

KP_FN_HOST_ACC KP_DETAIL_INLINE void note_handshake() {
#if KP_CHECKED
  checked_handshake();
#endif
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
