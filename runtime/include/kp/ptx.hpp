// What inline PTX becomes: a function for each instruction, with its types as template arguments
// and its operands in PTX's order, results first.
#pragma once

#include <kp/detail/scope.hpp>
#include <kp/ptx/arithmetic.hpp>
#include <kp/ptx/matrix.hpp>
#include <kp/ptx/memory.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace ptx {

using Shuffle = detail::Shuffle;

#if KP_DETAIL_NVIDIA_PASS
#define KP_DETAIL_REGISTER(function, name, portable) \
  KP_FN_ACC inline unsigned function(const Acc&) {   \
    unsigned value;                                  \
    asm("mov.u32 %0, %%" #name ";" : "=r"(value));   \
    return value;                                    \
  }
#else
#define KP_DETAIL_REGISTER(function, name, portable) \
  KP_FN_ACC inline unsigned function(const Acc& acc) { return portable; }
#endif
KP_DETAIL_REGISTER(lane_id, laneid, detail::lane_in_warp(acc))
KP_DETAIL_REGISTER(lanemask_eq, lanemask_eq, 1U << lane_id(acc))
KP_DETAIL_REGISTER(lanemask_lt, lanemask_lt, lanemask_eq(acc) - 1)
KP_DETAIL_REGISTER(lanemask_le, lanemask_le, 2 * lanemask_eq(acc) - 1)
KP_DETAIL_REGISTER(lanemask_gt, lanemask_gt, ~lanemask_le(acc))
KP_DETAIL_REGISTER(lanemask_ge, lanemask_ge, ~lanemask_lt(acc))
#undef KP_DETAIL_REGISTER
KP_FN_ACC inline unsigned warp_id(const Acc& acc) { return detail::rank_in_block(acc) / warp_size; }

// `limits` holds the mask of the segments in its second byte, and the furthest lane in its first.
template <Shuffle Mode, class Target, class Predicate>
KP_FN_ACC inline void shfl(const Acc& acc, Target&& d, Predicate&& in_range,
                           detail::In<unsigned> value, unsigned operand, unsigned limits,
                           unsigned mask) {
  const int lane = lane_id(acc), amount = operand & 31, segment = limits >> 8 & 31;
  const int first = lane & segment, limit = first | (limits & 31 & ~segment);
  const int source = Mode == Shuffle::up          ? lane - amount
                     : Mode == Shuffle::down      ? lane + amount
                     : Mode == Shuffle::butterfly ? lane ^ amount
                                                  : first | (amount & ~segment);
  const bool is_in_range = Mode == Shuffle::up ? source >= limit : source <= limit;
  detail::put(d, kp::shfl(acc, mask, value.value, is_in_range ? source : lane));
  detail::put(in_range, is_in_range);
}
template <Shuffle Mode, class Target>
KP_FN_ACC inline void shfl(const Acc& acc, Target&& d, detail::In<unsigned> value, unsigned operand,
                           unsigned limits, unsigned mask) {
  ptx::shfl<Mode>(acc, d, Sink(), value, operand, limits, mask);
}

#define KP_DETAIL_VOTE(name)                                                                 \
  template <class Target>                                                                    \
  KP_FN_ACC inline void vote_##name(const Acc& acc, Target&& d, bool holds, unsigned mask) { \
    detail::put(d, kp::name(acc, mask, holds));                                              \
  }
KP_DETAIL_VOTE(ballot)
KP_DETAIL_VOTE(any)
KP_DETAIL_VOTE(all)
KP_DETAIL_VOTE(uni)
#undef KP_DETAIL_VOTE

// With no count of threads, a barrier of any number is the whole block's.
KP_FN_ACC inline void bar_sync(const Acc& acc, unsigned) { kp::sync_block_threads(acc); }

}  // namespace ptx
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
