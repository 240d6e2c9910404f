// Barriers, and operations among the 32 lanes of a warp. alpaka's own warp operations take no mask,
// and see one lane on a CPU and up to 64 on an AMD GPU. Each comes for a Thread and for a Block.
namespace kpa {
inline namespace KPA_NAMESPACE {
namespace detail {

enum class Shuffle { index, up, down, butterfly };

// A source beyond the end of the lane's segment is the lane itself.
KPA_DETAIL_FN unsigned source_lane(Shuffle mode, const Thread& thread, unsigned by, int width) {
  const unsigned lane = thread.rank() % warp_size, within = (width - 1) & 31;
  const unsigned first = lane & ~within;
  by %= warp_size;
  if (mode == Shuffle::index) return first | (by & within);
  if (mode == Shuffle::up) return lane >= first + by ? lane - by : lane;
  const unsigned source = mode == Shuffle::down ? lane + by : lane ^ by;
  return source <= (first | within) ? source : lane;
}

#if defined(ALPAKA_ACC_GPU_CUDA_ENABLED)
KPA_DETAIL_FN unsigned mask_of(Lanes lanes) {
  return lanes.is_position ? __activemask() : lanes.key;
}
KPA_DETAIL_FN unsigned vote(const Thread&, Lanes lanes, bool yes) {
  return __ballot_sync(mask_of(lanes), yes);
}
template <class T>
KPA_DETAIL_FN T read_lane(Lanes lanes, T value, unsigned source) {
  return __shfl_sync(mask_of(lanes), value, source);
}
#elif KPA_ON_GPU
// Each half of a wave of 64 lanes is a warp.
KPA_DETAIL_FN unsigned vote(const Thread& thread, Lanes lanes, bool yes) {
  const unsigned half = thread.rank() % warpSize / warp_size;
  return __ballot(yes) >> half * warp_size & (lanes.is_position ? ~0U : lanes.key);
}
template <class T>
KPA_DETAIL_FN T read_lane(Lanes, T value, unsigned source) {
  return __shfl(value, source, warp_size);
}
#else
inline unsigned vote(const Thread&, Lanes lanes, bool yes) {
  const Offers offers = Fibers::of_kernel().meet(lanes, yes);
  unsigned votes = 0;
  for (int lane = 0; lane < warp_size; ++lane) votes |= unsigned{offers.values[lane] != 0} << lane;
  return votes;
}
template <class T>
T read_lane(Lanes lanes, T value, unsigned source) {
  unsigned long long bits = 0;
  ::memcpy(&bits, &value, sizeof value);
  bits = Fibers::of_kernel().meet(lanes, bits).values[source];
  ::memcpy(&value, &bits, sizeof value);
  return value;
}
#endif

// Gives `visit` each lane of the mask with its value.
template <class T, class Visit>
KPA_DETAIL_FN void visit_lanes(const Thread& thread, unsigned mask, T value, const Visit& visit) {
  const unsigned present = vote(thread, {mask}, true);
  for (unsigned lane = 0; lane < warp_size; ++lane)
    if (present >> lane & 1) visit(lane, detail::read_lane({present}, value, lane));
}

struct ArrivedLanes {};
KPA_DETAIL_FN Lanes lanes_of(unsigned mask) { return {mask}; }
KPA_DETAIL_FN Lanes lanes_of(ArrivedLanes) { return {~0U, true}; }

template <class Mask, class Value, class Operand, class Width>
KPA_DETAIL_FN auto shuffle_all(Shuffle mode, const Block& block, [[maybe_unused]] const Mask& mask,
                               const Value& value, const Operand& operand, const Width& width) {
  using T = decltype(+detail::own(value, std::declval<Thread>()));
#if !KPA_ON_GPU
  T offered[most_threads];
  std::fill_n(offered, divide_up(block.count(), warp_size) * warp_size, T());
  block.each([&](const Thread& thread) { offered[thread.rank()] = detail::own(value, thread); });
#endif
  return kpa::per_thread_of<T>(block, [&](const Thread& thread) {
    const unsigned source =
        source_lane(mode, thread, detail::own(operand, thread), detail::own(width, thread));
#if KPA_ON_GPU
    return read_lane<T>(lanes_of(detail::own(mask, thread)), detail::own(value, thread), source);
#else
    return offered[thread.rank() / warp_size * warp_size + source];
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
    const Lanes lanes = detail::lanes_of(detail::own(mask, thread));
#if KPA_ON_GPU
    return result(vote(thread, lanes, is_for(thread)));
#else
    return result(votes[thread.rank() / warp_size] & lanes.key);
#endif
  });
}

// A barrier that counts the threads whose predicate has the wanted value.
KPA_DETAIL_FN int count_at_barrier(const Thread&, int predicate, bool wanted) {
#if KPA_ON_GPU
  return alpaka::syncBlockThreadsPredicate<alpaka::BlockCount>(
      alpaka::BlockSyncUniformCudaHipBuiltIn(), (predicate != 0) == wanted);
#else
  return Fibers::of_kernel().wait_at_barrier((predicate != 0) == wanted);
#endif
}
template <class Predicate>
KPA_DETAIL_FN int count_at_barrier(const Block& block, const Predicate& predicate, bool wanted) {
  int count = 0;
  block.each([&](const Thread& thread) {
    const int own = detail::own(predicate, thread);
    count += KPA_ON_GPU ? count_at_barrier(thread, own, wanted) : (own != 0) == wanted;
  });
  return count;
}

}  // namespace detail

// A CPU runs the regions of a block one after the other, so it has nothing to wait for there.
template <class Who>
KPA_DETAIL_FN void sync_block_threads([[maybe_unused]] const Who& who) {
#if KPA_ON_GPU
  alpaka::syncBlockThreads(alpaka::BlockSyncUniformCudaHipBuiltIn());
#else
  if constexpr (std::is_same_v<Who, Thread>) detail::count_at_barrier(who, 0, true);
#endif
}
template <class Who, class Predicate>
KPA_DETAIL_FN int sync_block_threads_count(const Who& who, Predicate&& predicate) {
  return detail::count_at_barrier(who, predicate, true);
}
template <class Who, class Predicate>
KPA_DETAIL_FN int sync_block_threads_or(const Who& who, Predicate&& predicate) {
  return detail::count_at_barrier(who, predicate, true) != 0;
}
template <class Who, class Predicate>
KPA_DETAIL_FN int sync_block_threads_and(const Who& who, Predicate&& predicate) {
  return detail::count_at_barrier(who, predicate, false) == 0;
}

KPA_DETAIL_FN void sync_warp([[maybe_unused]] const Thread& thread, unsigned mask = ~0U) {
#if defined(ALPAKA_ACC_GPU_HIP_ENABLED)
  __threadfence_block();
#endif
  KPA_DETAIL_ON_CUDA(__syncwarp(mask), detail::vote(thread, {mask}, true));
}
template <class Mask = unsigned>
KPA_DETAIL_FN void sync_warps(const Block& block, KPA_DETAIL_NUMBER(Mask) mask = ~0U) {
  if (KPA_ON_GPU)
    block.each([&](const Thread& thread) { kpa::sync_warp(thread, detail::own(mask, thread)); });
}

// In the place of a mask, and in the active_ forms: the lanes that get there together.
KPA_DETAIL_FN detail::ArrivedLanes arrived_lanes() { return {}; }

#define KPA_DETAIL_SHUFFLE(name, mode)                                                       \
  template <class T>                                                                         \
  KPA_DETAIL_FN auto name(const Thread& thread, unsigned mask, T value, unsigned by,         \
                          int width = warp_size) {                                           \
    return detail::read_lane({mask}, +value,                                                 \
                             detail::source_lane(detail::Shuffle::mode, thread, by, width)); \
  }                                                                                          \
  template <class T>                                                                         \
  KPA_DETAIL_FN auto active_##name(const Thread& thread, T value, unsigned by,               \
                                   int width = warp_size, unsigned line = KPA_DETAIL_LINE) { \
    return detail::read_lane({2 * line, true}, +value,                                       \
                             detail::source_lane(detail::Shuffle::mode, thread, by, width)); \
  }                                                                                          \
  template <class Mask, class Value, class Operand, class Width = int>                       \
  KPA_DETAIL_FN auto name##_warps(const Block& block, KPA_DETAIL_NUMBER(Mask) mask,          \
                                  const Value& value, KPA_DETAIL_NUMBER(Operand) by,         \
                                  KPA_DETAIL_NUMBER(Width) width = Width{warp_size}) {       \
    return detail::shuffle_all(detail::Shuffle::mode, block, mask, value, by, width);        \
  }
KPA_DETAIL_SHUFFLE(shfl, index)
KPA_DETAIL_SHUFFLE(shfl_up, up)
KPA_DETAIL_SHUFFLE(shfl_down, down)
KPA_DETAIL_SHUFFLE(shfl_xor, butterfly)

#define KPA_DETAIL_VOTE(T, name, wanted, test)                                      \
  KPA_DETAIL_FN T name(const Thread& thread, unsigned mask, int predicate) {        \
    return detail::vote(thread, {mask}, (predicate != 0) == wanted) test;           \
  }                                                                                 \
  KPA_DETAIL_FN T active_##name(const Thread& thread, int predicate,                \
                                unsigned line = KPA_DETAIL_LINE) {                  \
    return detail::vote(thread, {2 * line, true}, (predicate != 0) == wanted) test; \
  }                                                                                 \
  template <class Mask, class Predicate>                                            \
  KPA_DETAIL_FN auto name##_warps(const Block& block, KPA_DETAIL_NUMBER(Mask) mask, \
                                  const Predicate& predicate) {                     \
    return detail::vote_all(block, mask, predicate, wanted,                         \
                            [](unsigned votes) -> T { return votes test; });        \
  }
KPA_DETAIL_VOTE(unsigned, ballot, true, )
KPA_DETAIL_VOTE(int, any, true, != 0)
KPA_DETAIL_VOTE(int, all, false, == 0)

KPA_DETAIL_FN unsigned active_mask(const Thread& thread, unsigned line = KPA_DETAIL_LINE) {
  return kpa::active_ballot(thread, 1, line);
}
KPA_DETAIL_FN int uni(const Thread& thread, unsigned mask, int predicate) {
  return !kpa::any(thread, mask, predicate) || kpa::all(thread, mask, predicate);
}

template <class T>
KPA_DETAIL_FN unsigned match_any(const Thread& thread, unsigned mask, T value) {
  const auto promoted = +value;
  unsigned long long bits = 0;
  ::memcpy(&bits, &promoted, sizeof promoted);
  unsigned same = 0;
  detail::visit_lanes(thread, mask, bits, [&](unsigned lane, unsigned long long theirs) {
    same |= unsigned{theirs == bits} << lane;
  });
  return same;
}
template <class T>
KPA_DETAIL_FN unsigned match_all(const Thread& thread, unsigned mask, T value, int* matched) {
  const unsigned same = kpa::match_any(thread, mask, value);
  *matched = same == kpa::ballot(thread, mask, 1);
  return *matched ? mask : 0;
}

#define KPA_DETAIL_REDUCE(name, T, start, ...)                                                \
  KPA_DETAIL_FN T warp_reduce_##name(const Thread& thread, unsigned mask, T value) {          \
    T total = start;                                                                          \
    detail::visit_lanes(thread, mask, value, [&](unsigned, T next) { total = __VA_ARGS__; }); \
    return total;                                                                             \
  }
KPA_DETAIL_REDUCE(add, int, 0, 0U + total + next)
KPA_DETAIL_REDUCE(add, unsigned, 0, total + next)
KPA_DETAIL_REDUCE(min, int, value, next < total ? next : total)
KPA_DETAIL_REDUCE(min, unsigned, value, next < total ? next : total)
KPA_DETAIL_REDUCE(max, int, value, next > total ? next : total)
KPA_DETAIL_REDUCE(max, unsigned, value, next > total ? next : total)
KPA_DETAIL_REDUCE(and, unsigned, value, (total & next))
KPA_DETAIL_REDUCE(or, unsigned, value, total | next)
KPA_DETAIL_REDUCE(xor, unsigned, 0, total ^ next)

}  // namespace KPA_NAMESPACE
}  // namespace kpa
