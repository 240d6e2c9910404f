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
  T offered[most_threads];
  std::fill_n(offered, divide_up(block.count(), warp_size) * warp_size, T());
  block.each([&](const Thread& thread) { offered[thread.rank()] = detail::own(value, thread); });
#endif
  return kpa::per_thread_of<T>(block, [&](const Thread& thread) {
    const unsigned by = detail::own(operand, thread);
    const int segment = detail::own(width, thread);
#if KPA_ON_GPU
    return detail::shuffle<Mode, T>(thread, as_lanes(detail::own(mask, thread)),
                                    detail::own(value, thread), by, segment);
#else
    const unsigned lane = thread.rank() % warp_size;
    return offered[thread.rank() - lane + source_lane<Mode>(lane, by, segment)];
#endif
  });
}

// `result` makes each thread's answer from the lanes whose predicate has the wanted value.
template <class Mask, class Predicate, class Result>
KPA_DETAIL_FN auto vote_all(const Block& block, const Mask& mask, const Predicate& predicate,
                            bool wanted, const Result& result) {
  const auto is_for = [&](const Thread& thread) {
    return (static_cast<int>(detail::own(predicate, thread)) != 0) == wanted;
  };
#if !KPA_ON_GPU
  unsigned votes[most_threads / warp_size] = {};
  block.each([&](const Thread& thread) {
    votes[thread.rank() / warp_size] |= unsigned{is_for(thread)} << thread.rank() % warp_size;
  });
#endif
  return kpa::per_thread_of(block, [&](const Thread& thread) {
#if KPA_ON_GPU
    return result(detail::vote(thread, as_lanes(detail::own(mask, thread)), is_for(thread)));
#else
    return result(votes[thread.rank() / warp_size] & mask_of(detail::own(mask, thread)));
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
