// The collectives of block form, each of which every work-item of the group reaches.
#pragma once

#include <kp/backend/region.hpp>
#include <kp/barrier.hpp>
#include <kp/kernel/marks.hpp>
#include <kp/shared_memory.hpp>
#include <kp/warp.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

struct ArrivedLanes {
  KP_DETAIL_FLATTEN operator unsigned() const { return all_lanes; }
};

// A lane that sits the operation out gives zero, as on a CPU.
template <class T, class Value>
KP_DETAIL_FLATTEN T offered(const Block& block, const Value& value) {
  alignas(T) unsigned char bytes[sizeof(T)] = {};
  if (has_caller(block)) {
    const T own_value = detail::own(value);
    __builtin_memcpy(bytes, static_cast<const void*>(&own_value), sizeof(T));
  }
  return *reinterpret_cast<T*>(bytes);
}

// An operand of a thread that sits out may never have been set.
template <class Operand>
KP_DETAIL_FLATTEN unsigned number_of(const Block& block, const Operand& operand) {
  return has_caller(block) ? static_cast<unsigned>(detail::own(operand)) : 0;
}

template <Shuffle Mode, class T, class Value, class Operand, class Width>
KP_DETAIL_FLATTEN per_thread<T> shuffle_as(const Block& block, const Value& value,
                                           const Operand& operand, const Width& width) {
  const unsigned source =
      source_lane<Mode>(own_rank() % warp_size, number_of(block, operand), number_of(block, width));
  return {block, detail::value_of_lane(detail::offered<T>(block, value), source)};
}

KP_DETAIL_FLATTEN void block_barrier(const Block&) { meet_in_group(); }

// The whole group meets, since all its work-items read what decides the branches.
template <class Mask>
KP_DETAIL_FLATTEN void warp_barrier(const Block&, const Mask&) {
  meet_in_group();
}

template <Vote Kind, class Predicate>
KP_DETAIL_FLATTEN bool votes_for(const Block& block, const Predicate& predicate) {
  return has_caller(block) &&
         (static_cast<int>(detail::own(predicate)) != 0) != (Kind == Vote::all);
}

template <Vote Kind, class Predicate>
KP_DETAIL_FLATTEN int block_vote(const Block& block, const Predicate& predicate) {
  const int count = kp::sync_block_threads_count(Acc(), votes_for<Kind>(block, predicate));
  return Kind == Vote::count ? count : (count != 0) != (Kind == Vote::all);
}

template <Shuffle Mode, class Mask, class Value, class Operand, class Width>
KP_DETAIL_FLATTEN auto shuffle_all(const Block& block, const Mask&, const Value& value,
                                   const Operand& operand, const Width& width) {
  return detail::shuffle_as<Mode, LaneValue<std::decay_t<decltype(detail::own(value))>>>(
      block, value, operand, width);
}

template <Vote Kind, class Mask, class Predicate>
KP_DETAIL_FLATTEN auto vote_all(const Block& block, const Mask& mask, const Predicate& predicate) {
  const unsigned votes = lanes_where(votes_for<Kind>(block, predicate)) & number_of(block, mask);
  if constexpr (Kind == Vote::ballot)
    return per_thread<unsigned>(block, votes);
  else
    return per_thread<int>(block, int{(votes != 0) != (Kind == Vote::all)});
}

template <class Mask>
KP_DETAIL_FLATTEN unsigned lanes_taking_part(const Block& block, const Mask& mask) {
  return lanes_where(has_caller(block)) & number_of(block, mask);
}

template <class Mask, class Value>
KP_DETAIL_FLATTEN auto match_lanes(const Block& block, const Mask& mask, const Value& value) {
  using T = LaneValue<std::decay_t<decltype(detail::own(value))>>;
  return per_thread<unsigned>(
      block, detail::lanes_with(detail::offered<T>(block, value), lanes_taking_part(block, mask)));
}

template <Reduction Kind, class Mask, class Value>
KP_DETAIL_FLATTEN auto reduce_all(const Block& block, const Mask& mask, const Value& value) {
  using Given = LaneValue<std::decay_t<decltype(detail::own(value))>>;
  using T = std::conditional_t<(Kind > Reduction::max), unsigned, Given>;
  return per_thread<T>(block, detail::total_of_lanes<Kind>(detail::offered<T>(block, value),
                                                           lanes_taking_part(block, mask)));
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
