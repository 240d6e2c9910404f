// On a CPU a region is a loop over runs of neighbouring threads.
#pragma once

#include <limits>

#include <kp/backend/per_thread.hpp>
#include <kp/backend/prefetch.hpp>

// Marks a block-form function. Inlined, it sees the block's size as a constant.
#if defined(__clang__)
#define KP_FN_BLOCK __attribute__((always_inline))
#else
#define KP_FN_BLOCK
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Whether an operand that rises by one from thread to thread does so over the whole run as a T,
// without wrapping round.
template <class T, class Operand>
KP_DETAIL_FLATTEN bool rises_throughout(const Block& block, const Operand& operand,
                                        const Run& run) {
  const T first = detail::value_at(block, operand, run, run.begin);
  const T last = detail::value_at(block, operand, run, run.end - 1);
  using Distance = std::make_unsigned_t<T>;
  return first <= last && static_cast<Distance>(last) - static_cast<Distance>(first) ==
                              static_cast<Distance>(run.end - 1 - run.begin);
}

// How many of `count` consecutive values from `first` are below `bound`.
template <class T>
KP_DETAIL_FLATTEN int count_below(T first, int count, T bound) {
  using Distance = std::make_unsigned_t<T>;
  const Distance distance = static_cast<Distance>(bound) - static_cast<Distance>(first);
  return bound <= first ? 0 : distance < static_cast<Distance>(count) ? distance : count;
}

template <class Visit>
KP_DETAIL_FLATTEN void narrow(const Block&, NoGuard, const Run& run, const Visit& visit) {
  visit(run);
}

template <Comparison Kind, class Index, class Bound, class Visit>
KP_DETAIL_FLATTEN void narrow(const Block& block, const Guard<Kind, Index, Bound>& guard,
                              const Run& run, const Visit& visit) {
  using T = decltype(ValueOf<Index>() + guard.bound);
  const int step = detail::rises_throughout<T>(block, guard.index, run) ? run.end - run.begin : 1;
  const auto bound = static_cast<T>(guard.bound);
  for (int begin = run.begin; begin < run.end; begin += step) {
    const T first = detail::value_at(block, guard.index, run, begin);
    const int below = detail::count_below(first, step, bound);
    const int at_most = below + (first <= bound && below < step);
    Run part = run;
    part.begin = begin + (Kind == Comparison::above   ? at_most
                          : Kind >= Comparison::equal ? below
                                                      : 0);
    part.end = begin + (Kind == Comparison::below   ? below
                        : Kind <= Comparison::equal ? at_most
                                                    : step);
    if (part.begin >= part.end) continue;
    if constexpr (Kind == Comparison::equal) part.end = part.begin + 1;
    if (part.begin < 0 || part.end > max_block_threads) __builtin_unreachable();
    visit(part);
  }
}

template <class Bound, class Visit>
KP_DETAIL_FLATTEN void narrow(const Block&, const Guard<Comparison::equal, LaneX, Bound>& guard,
                              const Run& run, const Visit& visit) {
  const auto lane = static_cast<decltype(0U + guard.bound)>(guard.bound);
  if (lane < 0 || lane >= warp_size) return;
  Run part = run;
  for (part.begin += (static_cast<int>(lane) - run.begin) & (warp_size - 1); part.begin < run.end;
       part.begin += warp_size) {
    part.end = part.begin + 1;
    visit(part);
  }
}

template <class First, class Second, class Visit>
KP_DETAIL_FLATTEN void narrow(const Block& block, const BothGuards<First, Second>& guards,
                              const Run& run, const Visit& visit) {
  narrow(block, guards.first, run, [&](const Run& part) KP_DETAIL_INLINE_LAMBDA {
    detail::narrow(block, guards.second, part, visit);
  });
}

template <class Cursor>
inline constexpr bool is_clamped = false;
template <class Formula>
inline constexpr bool is_clamped<Clamped<Formula>> = true;

#if !defined(__clang__)
template <>
inline constexpr bool is_clamped<SteppingCursor<int, 1>> = true;
KP_DETAIL_FLATTEN bool is_unclamped(const Block&, const SteppingCursor<int, 1>& cursor,
                                    const Run&) {
  return cursor.first <= INT_MAX - max_block_threads;
}
KP_DETAIL_FLATTEN SteppingCursor<int, 1, false> unclamped(const Block&,
                                                          const SteppingCursor<int, 1>& cursor,
                                                          const Run&) {
  return {cursor.row, cursor.first, cursor.begin};
}
#endif

template <class Cursor>
KP_DETAIL_FLATTEN bool is_unclamped(const Block& block, const Cursor& cursor, const Run& run) {
  if constexpr (is_clamped<Cursor>)
    return detail::rises_throughout<ValueOf<Cursor>>(block, cursor, run);
  return true;
}

template <class Cursor>
KP_DETAIL_FLATTEN auto unclamped(const Block& block, const Cursor& cursor, const Run& run) {
  if constexpr (is_clamped<Cursor>)
    return RisingCursor<ValueOf<Cursor>>{detail::value_at(block, cursor, run, run.begin),
                                         run.begin};
  else
    return cursor;
}

// Away from the edges that an index is clamped to, it is consecutive and needs no gather.
template <bool Simd, class Body, class... Cursors>
KP_DETAIL_FLATTEN void run_cursors(const Block& block, const Run& run, const Body& body,
                                   const Cursors&... cursors) {
  if constexpr (Simd && (is_clamped<Cursors> || ...)) {
    if ((detail::is_unclamped(block, cursors, run) && ...))
      detail::run_lanes<true>(block, run, body, detail::unclamped(block, cursors, run)...);
    else
      detail::run_lanes<false>(block, run, body, cursors...);
  } else {
    detail::run_lanes<Simd>(block, run, body, cursors...);
  }
}

template <bool Simd, class GuardOption, size_t... Positions, class... Variables, class Body,
          class... Leading>
KP_DETAIL_FLATTEN void run_part(
    const Block& block, const Run& run,
    const Options<Simd, GuardOption, With<std::index_sequence<Positions...>, Variables...>>&
        options,
    const Body& body, const Leading&... leading) {
  detail::run_cursors<Simd>(
      block, run, body, leading...,
      detail::cursor_of(static_cast<const Named<Positions, Variables>&>(options.with).variable,
                        run)...);
}

template <class GuardOption>
inline constexpr bool may_admit_whole_rows = false;
template <class Earlier, Comparison Kind, class Index, class Bound>
inline constexpr bool may_admit_whole_rows<BothGuards<Earlier, Guard<Kind, Index, Bound>>> =
    Kind != Comparison::equal;

// A short row is a few vectors with no loop round them, but only if its length is a constant. So
// where a guard or a branch may shorten rows, those that are whole get code of their own.
template <bool IsPart, bool Simd, class GuardOption, class WithOption, class Body>
KP_DETAIL_FLATTEN void run_region(const Block& block,
                                  const Options<Simd, GuardOption, WithOption>& options,
                                  const Body& body) {
  constexpr int short_row = 64;
  const int width = block.size().x;
  detail::share_runs(block, [&](const Run& run) KP_DETAIL_INLINE_LAMBDA {
    detail::narrow(block, options.guard, run, [&](const Run& part) KP_DETAIL_INLINE_LAMBDA {
      if constexpr (Simd && (IsPart || may_admit_whole_rows<GuardOption>))
        if (__builtin_constant_p(width) && width <= short_row && part.end - part.begin == width)
          return detail::run_part(block, {run.y, run.z, run.first_rank, 0, width}, options, body);
      detail::run_part(block, part, options, body);
    });
  });
}

template <size_t... Positions, class... Variables, class Body>
auto result_of(const With<std::index_sequence<Positions...>, Variables...>&, const Body& body)
    -> std::decay_t<decltype(body(
        Acc(), detail::cursor_of(std::declval<Variables&>(), Run{}).lend(Acc(), 0).get()...))>;

// Clang copies a local into a deduced return type, so the type is spelled out.
template <
    class Wanted, class Layout, class Found, class Body,
    class T = std::conditional_t<
        std::is_void_v<Wanted>,
        decltype(detail::result_of(std::declval<Found>().with, std::declval<Body>())), Wanted>>
KP_DETAIL_FLATTEN per_thread<T, Layout> collect(const Block& block, const Found& options,
                                                const Body& body) {
  per_thread<T, Layout> results;
  const auto keep = [&](const Acc& acc, T& result, auto&... values) KP_DETAIL_INLINE_LAMBDA {
    detail::initialise(result, body(acc, values...));
  };
  detail::share_runs(block, [&](const Run& run) KP_DETAIL_INLINE_LAMBDA {
    detail::run_part(block, run, options, keep, results.cursor(run));
  });
  return results;
}

template <class Index>
KP_DETAIL_FLATTEN void prefetch_round(NoGuard, const Acc&, Index, int) {}
template <size_t... Positions, class... Addresses, class Index>
KP_DETAIL_FLATTEN void prefetch_round(
    const Prefetching<With<std::index_sequence<Positions...>, Addresses...>>& hints, const Acc& acc,
    Index index, int count) {
  (detail::prefetch_elements(
       detail::taking_acc(
           static_cast<const Named<Positions, Addresses>&>(hints.addresses).variable)(acc, index),
       0, count),
   ...);
}

// Each thread takes its elements in its own order, but the threads of a run take turns, so that
// memory is walked in order. Where an index could wrap round, they go one after the other.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wsign-compare"
#pragma GCC diagnostic ignored "-Wtype-limits"
template <class Index, class First, class Count, class Stride, class Found, class Body>
KP_DETAIL_FLATTEN void run_elements(const Block& block, const First& first, Count count,
                                    Stride stride, const Found& options, const Body& body) {
  using Wide = unsigned long long;
  constexpr auto most = static_cast<Wide>(std::numeric_limits<Index>::max());
  const bool ends_in_range = count >= 0 && stride > 0 && static_cast<Wide>(stride) <= most &&
                             static_cast<Wide>(count) <= most - static_cast<Wide>(stride);
  detail::share_runs(block, [&](const Run& run) KP_DETAIL_INLINE_LAMBDA {
    const bool together = ends_in_range && detail::rises_throughout<Index>(block, first, run) &&
                          static_cast<Index>(detail::value_at(block, first, run, run.begin)) >= 0;
    const int step = together ? run.end - run.begin : 1;
    for (Run part = run; part.begin < run.end; part.begin += step) {
      const Index start = detail::value_at(block, first, run, part.begin);
      // Past this block's last round comes the first of the next block.
      Wide ahead = start + prefetch_rounds_ahead * static_cast<Wide>(stride);
      for (Index base = start; base < count; base += stride, ahead += stride) {
        if (ahead >= static_cast<Wide>(count)) ahead = static_cast<Wide>(start) + step;
        detail::prefetch_round(options.guard, acc_at(block, run, part.begin),
                               static_cast<Index>(ahead), step);
        const int size = together ? detail::count_below<Index>(base, step, count) : 1;
        part.end = part.begin + size;
        if (part.begin < 0 || part.end > max_block_threads) __builtin_unreachable();
        detail::run_part(block, part, options, body, RisingCursor<Index>{base, part.begin});
      }
    }
  });
}
#pragma GCC diagnostic pop

// Pushes the runs of the threads of `run` whose flag is set onto the worker's stack of runs. Kept
// in a Threads itself, they would hold the whole object in memory, the block's size included.
#if KP_DETAIL_HAS_WORKERS
void push_runs(Run run, const unsigned char* flags);
#else
inline void push_runs(Run run, const unsigned char* flags) {
  for (int begin = run.begin, end; begin < run.end; begin = end + 1) {
    for (end = begin; end < run.end && flags[end];) ++end;
    if (end == begin) continue;
    if (thread_state.free_runs == thread_state.runs_end) __builtin_trap();
    *thread_state.free_runs++ = {run.y, run.z, run.first_rank, begin, end};
  }
}
#endif

}  // namespace detail

namespace types {

template <class T, class Layout>
template <class Source>
KP_DETAIL_FLATTEN per_thread<T, Layout>::per_thread(const Block& block, const Source& source) {
  // By value, since a reference cannot drop a parameter's __restrict__.
  const auto copy = [](const Acc&, T& target, T value)
                        KP_DETAIL_INLINE_LAMBDA { detail::initialise(target, value); };
  detail::for_each_run(block, [&](const detail::Run& run) KP_DETAIL_INLINE_LAMBDA {
    detail::run_lanes<false>(block, run, copy, cursor(run), detail::cursor_of(source, run));
  });
}

class Threads : public Block {
 public:
  template <class Condition>
  KP_DETAIL_FLATTEN Threads(const Block& block, const Condition& condition, bool wanted)
      : Block(block) {
    alignas(64) unsigned char flags[detail::max_block_threads];
    const auto note = [&](const Acc& acc, const auto& holds) KP_DETAIL_INLINE_LAMBDA {
      flags[acc.thread().x] = static_cast<bool>(holds) == wanted;
    };
    detail::Run* const first = detail::thread_state.free_runs;
    detail::for_each_run(block, [&](const detail::Run& run) KP_DETAIL_INLINE_LAMBDA {
      detail::run_lanes<false>(block, run, note, detail::cursor_of(condition, run));
      detail::push_runs(run, flags);
    });
    if (!first) __builtin_unreachable();
    runs_ = first;
    run_count_ = static_cast<int>(detail::thread_state.free_runs - first);
  }
  Threads(const Threads&) = delete;
  KP_DETAIL_FLATTEN ~Threads() { detail::thread_state.free_runs -= run_count_; }

  KP_DETAIL_FLATTEN explicit operator bool() const { return run_count_ > 0; }
};

}  // namespace types
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
