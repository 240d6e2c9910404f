// A warp is a sub-group of 32. Every work-item of the group reaches each of these: block form sees
// to that, and kernport proves it of a kernel that stays in thread form.
#pragma once

#include <kp/backend/shared_memory.hpp>
#include <kp/detail/warp_operation.hpp>
#include <kp/kernel/marks.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

KP_DETAIL_INLINE unsigned place_in_block(const Acc& acc) {
  const uint3 thread = acc.thread();
  return thread.x + acc.block_size().x * (thread.y + acc.block_size().y * thread.z);
}

KP_DETAIL_INLINE unsigned lane_of(const Acc& acc) { return place_in_block(acc) % warp_size; }

KP_DETAIL_INLINE unsigned own_rank() { return place_in_block(Acc()); }

// A sub-group does not span rows, as a warp does. Where that matters, the lanes go through memory.
KP_DETAIL_INLINE bool warps_are_sub_groups() {
  const dim3 size = Block().size();
  return size.x % warp_size == 0 || size.y * size.z == 1;
}

struct OfferedWords {
  unsigned words[max_block_threads];
};

// Calls `use(words, count)` with the words of the caller's warp.
template <class Use>
KP_DETAIL_INLINE unsigned through_memory(unsigned word, const Use& use) {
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
KP_DETAIL_INLINE unsigned word_from(unsigned word, unsigned lane) {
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

KP_DETAIL_INLINE unsigned lanes_where(bool holds) {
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

template <class T>
KP_DETAIL_INLINE T value_of_lane(const T& value, unsigned lane) {
  unsigned words[(sizeof(T) + 3) / 4] = {};
  __builtin_memcpy(words, static_cast<const void*>(&value), sizeof(T));
#pragma unroll
  for (unsigned& word : words) word = word_from(word, lane);
  alignas(T) unsigned char bytes[sizeof(T)];
  __builtin_memcpy(bytes, words, sizeof(T));
  return *reinterpret_cast<T*>(bytes);
}

KP_DETAIL_INLINE void sync_lanes(const Acc&, NamedLanes) { meet_in_group(); }

KP_DETAIL_INLINE unsigned named(NamedLanes lanes) { return lanes.mask; }
KP_DETAIL_INLINE unsigned named(ActiveLanes) { return ~0U; }

template <Shuffle Mode, class T, class Lanes>
KP_DETAIL_INLINE T shuffle(const Acc& acc, Lanes, T value, unsigned operand, int width) {
  return detail::value_of_lane(value, source_lane<Mode>(lane_of(acc), operand, width));
}

template <class Lanes>
KP_DETAIL_INLINE unsigned vote(const Acc&, Lanes lanes, int predicate) {
  return lanes_where(predicate != 0) & named(lanes);
}

KP_DETAIL_INLINE unsigned lanes_of(const Acc& acc, ActiveLanes lanes) {
  return vote(acc, lanes, 1);
}

// `lanes` are those that take part.
template <class T>
KP_DETAIL_INLINE unsigned lanes_with(T value, unsigned lanes) {
  unsigned same = 0;
  for (unsigned lane = 0; lane < warp_size; ++lane)
    same |= unsigned{to_lane_bits(detail::value_of_lane(value, lane)) == to_lane_bits(value)}
            << lane;
  return same & lanes;
}

template <Reduction Kind, class T>
KP_DETAIL_INLINE T total_of_lanes(T value, unsigned lanes) {
  T total = 0;
  for (unsigned lane = 0; lane < warp_size; ++lane) {
    const T other = detail::value_of_lane(value, lane);
    if (lanes >> lane & 1)
      total = (lanes & ((1U << lane) - 1)) == 0 ? other : combine(Kind, total, other);
  }
  return total;
}

template <class T>
KP_DETAIL_INLINE unsigned match(const Acc& acc, NamedLanes lanes, T value) {
  return detail::lanes_with(value, vote(acc, lanes, 1));
}

template <Reduction Kind, class T>
KP_DETAIL_INLINE T reduce(const Acc& acc, NamedLanes lanes, T value) {
  return detail::total_of_lanes<Kind>(value, vote(acc, lanes, 1));
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
