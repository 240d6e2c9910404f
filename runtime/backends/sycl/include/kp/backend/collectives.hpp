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

KP_DETAIL_FLATTEN unsigned own_rank() { return place_in_block(Acc()); }

// A sub-group does not span rows, as a warp does. Where that matters, the lanes go through memory.
KP_DETAIL_FLATTEN bool warps_are_sub_groups() {
  const dim3 size = Block().size();
  return size.x % warp_size == 0 || size.y * size.z == 1;
}

struct OfferedWords {
  unsigned words[max_block_threads];
};

// Calls `use(words, count)` with the words of the caller's warp.
template <class Use>
KP_DETAIL_FLATTEN unsigned through_memory(unsigned word, const Use& use) {
  unsigned* const words = detail::shared<OfferedWords>().words;
  const dim3 size = Block().size();
  const unsigned rank = own_rank(), first = rank / warp_size * warp_size,
                 left = size.x * size.y * size.z - first;
  words[rank] = word;
  meet_in_group();
  const unsigned result = use(words + first, left < warp_size ? left : warp_size);
  meet_in_group();
  return result;
}

// A lane that does not exist gives zero.
KP_DETAIL_FLATTEN unsigned word_from(unsigned word, unsigned lane) {
#ifdef __SYCL_DEVICE_ONLY__
  if (warps_are_sub_groups()) {
    const ::sycl::sub_group group = work_item().get_sub_group();
    const bool exists = lane < group.get_local_linear_range();
    const unsigned taken = ::sycl::select_from_group(group, word, exists ? lane : 0);
    return exists ? taken : 0;
  }
#endif
  return through_memory(
      word, [&](const unsigned* words, unsigned count) { return lane < count ? words[lane] : 0; });
}

KP_DETAIL_FLATTEN unsigned lanes_where(bool holds) {
  const unsigned bit = unsigned{holds} << own_rank() % warp_size;
#ifdef __SYCL_DEVICE_ONLY__
  if (warps_are_sub_groups())
    return ::sycl::reduce_over_group(work_item().get_sub_group(), bit, ::sycl::bit_or<unsigned>());
#endif
  return through_memory(bit, [](const unsigned* words, unsigned count) {
    unsigned all = 0;
    for (unsigned lane = 0; lane < count; ++lane) all |= words[lane];
    return all;
  });
}

// A lane that sits the operation out gives zero, as on a CPU.
template <class T, class Value>
KP_DETAIL_FLATTEN T value_from(const Block& block, const Value& value, unsigned lane) {
  unsigned words[(sizeof(T) + 3) / 4] = {};
  if (has_caller(block)) {
    const T offered = detail::own(value);
    __builtin_memcpy(words, static_cast<const void*>(&offered), sizeof(T));
  }
#pragma unroll
  for (unsigned& word : words) word = word_from(word, lane);
  alignas(T) unsigned char bytes[sizeof(T)];
  __builtin_memcpy(bytes, words, sizeof(T));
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
  return {block, detail::value_from<T>(block, value, source)};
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
  const int own_vote = votes_for<Kind>(block, predicate);
  meet_in_group();
  const int count = KP_DETAIL_SYCL(
      ::sycl::reduce_over_group(work_item().get_group(), own_vote, ::sycl::plus<int>()), own_vote);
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

// Calls `visit(lane, value)` for each lane that the caller's mask names and that takes part.
template <class T, class Mask, class Value, class Visit>
KP_DETAIL_FLATTEN void visit_lanes(const Block& block, const Mask& mask, const Value& value,
                                   const Visit& visit) {
  const unsigned named = lanes_where(has_caller(block)) & number_of(block, mask);
  for (unsigned lane = 0; lane < warp_size; ++lane) {
    const T other = detail::value_from<T>(block, value, lane);
    if (named >> lane & 1) visit(lane, other);
  }
}

template <class Mask, class Value>
KP_DETAIL_FLATTEN auto match_lanes(const Block& block, const Mask& mask, const Value& value) {
  using T = LaneValue<std::decay_t<decltype(detail::own(value))>>;
  unsigned same = 0;
  detail::visit_lanes<T>(block, mask, value, [&](unsigned lane, T other) {
    same |= unsigned{to_lane_bits(other) == to_lane_bits<T>(detail::own(value))} << lane;
  });
  return per_thread<unsigned>(block, same);
}

template <Reduction Kind, class Mask, class Value>
KP_DETAIL_FLATTEN auto reduce_all(const Block& block, const Mask& mask, const Value& value) {
  using Given = LaneValue<std::decay_t<decltype(detail::own(value))>>;
  using T = std::conditional_t<(Kind > Reduction::max), unsigned, Given>;
  T total = 0;
  bool is_first = true;
  detail::visit_lanes<T>(block, mask, value, [&](unsigned, T other) {
    total = is_first ? other : combine(Kind, total, other);
    is_first = false;
  });
  return per_thread<T>(block, total);
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
