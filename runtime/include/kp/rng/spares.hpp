// What the pseudo-random states have in common.
#pragma once

#include <kp/detail/config.hpp>

// Normal numbers come in pairs, and a state keeps the second. These are members rather than a base
// class so that states have cuRAND's layout.
#define KP_DETAIL_SPARES                     \
  int boxmuller_flag, boxmuller_flag_double; \
  float boxmuller_extra;                     \
  double boxmuller_extra_double

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace rng {

// As kp::types, this keeps argument-dependent lookup from finding the functions.
namespace types {}
using namespace types;

}  // namespace rng
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
