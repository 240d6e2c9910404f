// Warp primitives on NVIDIA GPUs, where each is one instruction.
#pragma once

#include <kp/acc.hpp>
#include <kp/detail/warp_operation.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

KP_FN_ACC inline unsigned lanes_of(const Acc&, ActiveLanes) { return __activemask(); }

KP_FN_ACC inline void sync_lanes(const Acc&, NamedLanes lanes) { __syncwarp(lanes.mask); }

KP_FN_ACC inline unsigned native_vote(unsigned mask, int predicate) {
  return __ballot_sync(mask, predicate);
}

template <Shuffle Mode, class T>
KP_FN_ACC inline T native_shuffle(unsigned mask, T value, unsigned operand, int width) {
  switch (Mode) {
    case Shuffle::index: return __shfl_sync(mask, value, static_cast<int>(operand), width);
    case Shuffle::up: return __shfl_up_sync(mask, value, operand, width);
    case Shuffle::down: return __shfl_down_sync(mask, value, operand, width);
    default: return __shfl_xor_sync(mask, value, static_cast<int>(operand), width);
  }
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
