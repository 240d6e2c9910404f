// Barriers and warp operations in block form. An operand is a per_thread, a from_indices value, or
// a plain value that all threads share. A warp operation gives a per_thread.
#pragma once

#include <kp/backend/collectives.hpp>
#include <kp/kernel/block_form.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

KP_DETAIL_FLATTEN void sync_block_threads(const Block& block) { detail::block_barrier(block); }

// An Acc converts to a Block, and must not come here for the sake of a predicate that is no int.
template <class Whole>
using IfNotAcc = std::enable_if_t<!std::is_same_v<Whole, Acc>, int>;

template <class Whole, class Predicate, IfNotAcc<Whole> = 0>
KP_DETAIL_FLATTEN int sync_block_threads_count(const Whole& block, const Predicate& predicate) {
  return detail::block_vote<detail::Vote::count>(block, predicate);
}
template <class Whole, class Predicate, IfNotAcc<Whole> = 0>
KP_DETAIL_FLATTEN int sync_block_threads_and(const Whole& block, const Predicate& predicate) {
  return detail::block_vote<detail::Vote::all>(block, predicate);
}
template <class Whole, class Predicate, IfNotAcc<Whole> = 0>
KP_DETAIL_FLATTEN int sync_block_threads_or(const Whole& block, const Predicate& predicate) {
  return detail::block_vote<detail::Vote::any>(block, predicate);
}

// A mask of the lanes that reach the operation together.
KP_DETAIL_FLATTEN detail::ArrivedLanes arrived_lanes() { return {}; }

template <class Mask = unsigned>
KP_DETAIL_FLATTEN void sync_warps(const Block& block,
                                  KP_DETAIL_NUMBER(Mask) mask = Mask{all_lanes}) {
  detail::warp_barrier(block, mask);
}

#define KP_DETAIL_SHUFFLE(name, mode)                                                              \
  template <class Mask, class Value, class Operand, class Width = int>                             \
  KP_DETAIL_FLATTEN auto name(const Block& block, KP_DETAIL_NUMBER(Mask) mask, const Value& value, \
                              KP_DETAIL_NUMBER(Operand) operand,                                   \
                              KP_DETAIL_NUMBER(Width) width = Width{warp_size}) {                  \
    return detail::shuffle_all<detail::Shuffle::mode>(block, mask, value, operand, width);         \
  }
KP_DETAIL_SHUFFLE(shfl_warps, index)
KP_DETAIL_SHUFFLE(shfl_up_warps, up)
KP_DETAIL_SHUFFLE(shfl_down_warps, down)
KP_DETAIL_SHUFFLE(shfl_xor_warps, butterfly)
#undef KP_DETAIL_SHUFFLE

template <class Mask, class Value>
KP_DETAIL_FLATTEN auto match_any_warps(const Block& block, KP_DETAIL_NUMBER(Mask) mask,
                                       const Value& value) {
  return detail::match_lanes(block, mask, value);
}

#define KP_DETAIL_REDUCE(name, kind)                                           \
  template <class Mask, class Value>                                           \
  KP_DETAIL_FLATTEN auto name(const Block& block, KP_DETAIL_NUMBER(Mask) mask, \
                              const Value& value) {                            \
    return detail::reduce_all<detail::Reduction::kind>(block, mask, value);    \
  }
KP_DETAIL_REDUCE(reduce_add_warps, add)
KP_DETAIL_REDUCE(reduce_min_warps, min)
KP_DETAIL_REDUCE(reduce_max_warps, max)
KP_DETAIL_REDUCE(reduce_and_warps, bit_and)
KP_DETAIL_REDUCE(reduce_or_warps, bit_or)
KP_DETAIL_REDUCE(reduce_xor_warps, bit_xor)
#undef KP_DETAIL_REDUCE

#define KP_DETAIL_VOTE(name, kind)                                             \
  template <class Mask, class Predicate>                                       \
  KP_DETAIL_FLATTEN auto name(const Block& block, KP_DETAIL_NUMBER(Mask) mask, \
                              const Predicate& predicate) {                    \
    return detail::vote_all<detail::Vote::kind>(block, mask, predicate);       \
  }
KP_DETAIL_VOTE(ballot_warps, ballot)
KP_DETAIL_VOTE(any_warps, any)
KP_DETAIL_VOTE(all_warps, all)
#undef KP_DETAIL_VOTE

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
