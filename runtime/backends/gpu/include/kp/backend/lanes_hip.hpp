// Warp primitives on AMD GPUs. A wave of 64 lanes is two warps. Its lanes run in step, so nothing
// waits: a mask only selects.
#pragma once

#include <kp/acc.hpp>
#include <kp/detail/warp_operation.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Where the caller's warp starts in its wave.
KP_FN_ACC inline unsigned first_lane() { return __lane_id() & 32; }

KP_FN_ACC inline unsigned native_vote(unsigned mask, int predicate) {
  return static_cast<unsigned>(__ballot(predicate) >> first_lane()) & mask;
}

KP_FN_ACC inline unsigned lanes_of(const Acc&, ActiveLanes) { return native_vote(~0U, 1); }

KP_FN_ACC inline void sync_lanes(const Acc&, NamedLanes) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

template <Shuffle Mode, class T>
KP_FN_ACC inline T native_shuffle(unsigned, T value, unsigned operand, int width) {
  const unsigned source = first_lane() + source_lane<Mode>(__lane_id() % warp_size, operand, width);
  return __shfl(value, static_cast<int>(source));
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
