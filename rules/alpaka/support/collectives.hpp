// Barriers and warp operations for all the threads of a Block at once.
namespace kpa {
inline namespace KPA_NAMESPACE {
namespace detail {

KPA_DETAIL_FN NamedLanes as_lanes(unsigned mask) { return {mask}; }
KPA_DETAIL_FN ActiveLanes as_lanes(ActiveLanes lanes) { return lanes; }
KPA_DETAIL_FN unsigned mask_of(unsigned mask) { return mask; }
KPA_DETAIL_FN unsigned mask_of(ActiveLanes) { return all_lanes; }

template <Shuffle Mode, class Mask, class Value, class Operand, class Width>
KPA_DETAIL_FN auto shuffle_all(const Block& block, [[maybe_unused]] const Mask& mask,
                               const Value& value, const Operand& operand, const Width& width) {
  using T = decltype(+detail::own(value, detail::any_thread()));
#if !KPA_ON_GPU
  // With a margin, so that a shift needs no test before its load.
  T room[most_threads + 2 * warp_size];
  T* const offered = room + warp_size;
  const auto [first, last] = block.warp_ranks();
  std::fill(room + first, offered + last + warp_size, T());
  block.each(
      [&](const Thread& thread) { offered[thread.wide_rank()] = detail::own(value, thread); });
#endif
  return kpa::per_thread_of<T>(block, [&](const Thread& thread) {
    const unsigned by = detail::own(operand, thread);
    const int segment = detail::own(width, thread);
#if KPA_ON_GPU
    return detail::shuffle<Mode, T>(thread, as_lanes(detail::own(mask, thread)),
                                    detail::own(value, thread), by, segment);
#else
    const unsigned lane = thread.rank() % warp_size, source = source_lane<Mode>(lane, by, segment);
    if constexpr (Mode == Shuffle::up || Mode == Shuffle::down) {
      const T* shifted = Mode == Shuffle::up ? offered - by % warp_size : offered + by % warp_size;
      const T kept = offered[thread.wide_rank()], moved = shifted[thread.wide_rank()];
      return source == lane ? kept : moved;
    } else {
      return offered[thread.rank() - lane + source];
    }
#endif
  });
}

// A table, since a CPU's vectors may have no shift by a count for each element.
inline constexpr auto lane_bits = [] {
  std::array<unsigned, warp_size> bits{};
  for (unsigned lane = 0; lane < bits.size(); ++lane) bits[lane] = 1U << lane;
  return bits;
}();

// `result` makes each thread's answer from the lanes whose predicate has the wanted value.
template <class Mask, class Predicate, class Result>
KPA_DETAIL_FN auto vote_all(const Block& block, const Mask& mask, const Predicate& predicate,
                            bool wanted, const Result& result) {
  const auto is_for = [&](const Thread& thread) {
    return (static_cast<int>(detail::own(predicate, thread)) != 0) == wanted;
  };
#if !KPA_ON_GPU
  unsigned votes[most_threads];
  const auto [first, last] = block.warp_ranks();
  std::fill(votes + first, votes + last, 0);
  block.each([&](const Thread& thread) { votes[thread.wide_rank()] = is_for(thread) ? ~0U : 0; });
  for (unsigned* warp = votes + first; warp < votes + last; warp += warp_size) {
    unsigned bits = 0;
    for (int lane = 0; lane < warp_size; ++lane) bits |= warp[lane] & lane_bits[lane];
    std::fill_n(warp, warp_size, bits);
  }
#endif
  return kpa::per_thread_of(block, [&](const Thread& thread) {
#if KPA_ON_GPU
    return result(detail::vote(thread, as_lanes(detail::own(mask, thread)), is_for(thread)));
#else
    return result(votes[thread.wide_rank()] & mask_of(detail::own(mask, thread)));
#endif
  });
}

// A barrier that counts the threads whose predicate has the wanted value.
template <class Predicate>
KPA_DETAIL_FN int count_at_barrier(const Block& block, const Predicate& predicate, bool wanted) {
  int count = 0;
  block.each([&](const Thread& thread) {
    const bool is_for = (static_cast<int>(detail::own(predicate, thread)) != 0) == wanted;
    count += KPA_DETAIL_ON_GPU(kpa::sync_block_threads_count(thread, is_for), is_for);
  });
  return count;
}

}  // namespace detail

// A CPU runs the regions of a block one after the other, so it has nothing to wait for there.
KPA_DETAIL_FN void sync_block_threads(const Block& block) {
  if (KPA_ON_GPU) block.each([](const Thread& thread) { kpa::sync_block_threads(thread); });
}
template <class Predicate>
KPA_DETAIL_FN int sync_block_threads_count(const Block& block, Predicate&& predicate) {
  return detail::count_at_barrier(block, predicate, true);
}
template <class Predicate>
KPA_DETAIL_FN int sync_block_threads_or(const Block& block, Predicate&& predicate) {
  return detail::count_at_barrier(block, predicate, true) != 0;
}
template <class Predicate>
KPA_DETAIL_FN int sync_block_threads_and(const Block& block, Predicate&& predicate) {
  return detail::count_at_barrier(block, predicate, false) == 0;
}

template <class Mask = unsigned>
KPA_DETAIL_FN void sync_warps(const Block& block, KPA_DETAIL_NUMBER(Mask) mask = ~0U) {
  if (KPA_ON_GPU)
    block.each([&](const Thread& thread) { kpa::sync_warp(thread, detail::own(mask, thread)); });
}

// In the place of a mask: the lanes that get there together.
KPA_DETAIL_FN detail::ActiveLanes arrived_lanes() { return {}; }

#define KPA_DETAIL_SHUFFLE(name, mode)                                                 \
  template <class Mask, class Value, class Operand, class Width = int>                 \
  KPA_DETAIL_FN auto name##_warps(const Block& block, KPA_DETAIL_NUMBER(Mask) mask,    \
                                  const Value& value, KPA_DETAIL_NUMBER(Operand) by,   \
                                  KPA_DETAIL_NUMBER(Width) width = Width{warp_size}) { \
    return detail::shuffle_all<detail::Shuffle::mode>(block, mask, value, by, width);  \
  }
KPA_DETAIL_SHUFFLE(shfl, index)
KPA_DETAIL_SHUFFLE(shfl_up, up)
KPA_DETAIL_SHUFFLE(shfl_down, down)
KPA_DETAIL_SHUFFLE(shfl_xor, butterfly)

#define KPA_DETAIL_VOTE(T, name, wanted, test)                                      \
  template <class Mask, class Predicate>                                            \
  KPA_DETAIL_FN auto name##_warps(const Block& block, KPA_DETAIL_NUMBER(Mask) mask, \
                                  const Predicate& predicate) {                     \
    return detail::vote_all(block, mask, predicate, wanted,                         \
                            [](unsigned votes) -> T { return votes test; });        \
  }
KPA_DETAIL_VOTE(unsigned, ballot, true, )
KPA_DETAIL_VOTE(int, any, true, != 0)
KPA_DETAIL_VOTE(int, all, false, == 0)

}  // namespace KPA_NAMESPACE
}  // namespace kpa
