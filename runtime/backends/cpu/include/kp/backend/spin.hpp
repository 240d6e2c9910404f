#pragma once

#include <kp/backend/fiber_switch.hpp>

// As a default argument, this is the line of the call.
#define KP_DETAIL_CALLER_LINE __builtin_LINE()

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

Handover KP_DETAIL_WAIT(wait_for_turn)();
Handover KP_DETAIL_WAIT(wait_for_convergence)(int line, bool end_of_statement);

KP_DETAIL_TAG("gang.converge") KP_DETAIL_INLINE void converge(int line, bool end_of_statement) {
  hand_over(KP_DETAIL_WAIT(wait_for_convergence)(line, end_of_statement));
}

}  // namespace detail

inline void yield() { detail::hand_over(detail::KP_DETAIL_WAIT(wait_for_turn)()); }

// CUDA allows a sleep to be as short as nothing.
inline void nanosleep(unsigned) { kp::yield(); }

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
