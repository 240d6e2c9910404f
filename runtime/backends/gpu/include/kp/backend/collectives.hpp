// On a GPU a collective of block form is the caller's own thread-form operation.
#pragma once

#include <kp/backend/region.hpp>
#include <kp/barrier.hpp>
#include <kp/warp.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

struct ArrivedLanes {
  KP_DETAIL_FLATTEN operator unsigned() const { return kp::active_mask(Acc()); }
};

KP_DETAIL_FLATTEN void block_barrier(const Block&) { kp::sync_block_threads(Acc()); }

template <Vote Kind, class Predicate>
KP_DETAIL_FLATTEN int block_vote(const Block&, const Predicate& predicate) {
  if constexpr (Kind == Vote::any) return kp::sync_block_threads_or(Acc(), detail::own(predicate));
  if constexpr (Kind == Vote::all) return kp::sync_block_threads_and(Acc(), detail::own(predicate));
  if constexpr (Kind == Vote::count)
    return kp::sync_block_threads_count(Acc(), detail::own(predicate));
}

template <class Mask>
KP_DETAIL_FLATTEN void warp_barrier(const Block&, const Mask& mask) {
  kp::sync_warp(Acc(), detail::own(mask));
}

template <Shuffle Mode, class Mask, class Value, class Operand, class Width>
KP_DETAIL_FLATTEN auto shuffle_all(const Block& block, const Mask& mask, const Value& value,
                                   const Operand& operand, const Width& width) {
  using T = LaneValue<std::decay_t<decltype(detail::own(value))>>;
  return per_thread<T>(block, detail::shuffle<Mode, T>(
                                  Acc(), NamedLanes{static_cast<unsigned>(detail::own(mask))},
                                  detail::own(value), detail::own(operand), detail::own(width)));
}

template <Vote Kind, class Mask, class Predicate>
KP_DETAIL_FLATTEN auto vote_all(const Block& block, const Mask& mask, const Predicate& predicate) {
  const unsigned lanes = detail::own(mask);
  const int vote = detail::own(predicate);
  if constexpr (Kind == Vote::ballot)
    return per_thread<unsigned>(block, kp::ballot(Acc(), lanes, vote));
  else
    return per_thread<int>(
        block, Kind == Vote::any ? kp::any(Acc(), lanes, vote) : kp::all(Acc(), lanes, vote));
}

template <class Mask, class Value>
KP_DETAIL_FLATTEN auto match_lanes(const Block& block, const Mask& mask, const Value& value) {
  return per_thread<unsigned>(block, kp::match_any(Acc(), detail::own(mask), detail::own(value)));
}

template <Reduction Kind, class Mask, class Value>
KP_DETAIL_FLATTEN auto reduce_all(const Block& block, const Mask& mask, const Value& value) {
  using Given = LaneValue<std::decay_t<decltype(detail::own(value))>>;
  using T = std::conditional_t<(Kind > Reduction::max), unsigned, Given>;
  const NamedLanes lanes{static_cast<unsigned>(detail::own(mask))};
  return per_thread<T>(block,
                       detail::reduce<Kind>(Acc(), lanes, static_cast<T>(detail::own(value))));
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
