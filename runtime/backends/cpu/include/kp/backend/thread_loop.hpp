// The loops over the threads of a block, in index order.
#pragma once

#include <limits.h>

#include <kp/detail/region.hpp>
#include <kp/kernel/marks.hpp>

#define KP_DETAIL_INLINE_LAMBDA __attribute__((always_inline, flatten))

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

KP_DETAIL_FLATTEN int rank_of(const Acc& acc) {
  const uint3 thread = acc.thread();
  return thread.x + acc.block_size().x * (thread.y + acc.block_size().y * thread.z);
}

// Loads and stores have unit stride only if the compiler can prove that an index does not wrap,
// whatever type the kernel gives it. So columns are signed, and their bounds are made visible.
template <class Visit>
KP_DETAIL_FLATTEN void for_each_run(const Block& block, const Visit& visit) {
  const dim3 size = block.size();
  const int width = size.x < max_block_threads ? size.x : max_block_threads;
  const int count = block.runs_ ? block.run_count_ : static_cast<int>(size.y * size.z);
  Run row = {0, 0, 0, 0, width};
  for (int index = 0; index < count; ++index) {
    const Run run = block.runs_ ? block.runs_[index] : row;
    if (run.begin < 0 || run.end > width || run.y >= size.y) __builtin_unreachable();
    visit(run);
    row.first_rank += width;
    if (++row.y == size.y && size.z > 1) {
      row.y = 0;
      ++row.z;
    }
  }
}

// The same, for runs that need no order.
template <class Visit>
KP_DETAIL_FLATTEN void share_runs(const Block& block, const Visit& visit) {
#if KP_DETAIL_HAS_WORKERS
  detail::for_each_run(block, visit);
#else
  detail::share_among_team(block, visit);
#endif
}

KP_DETAIL_FLATTEN Acc acc_at(const Block& block, const Run& run, int column) {
  return Acc(block, {static_cast<unsigned>(column), run.y, run.z});
}

// The Acc is built outside the SIMD loop's own text, where GCC would make it an array a lane.
template <class Body, class... Cursors>
KP_DETAIL_FLATTEN void run_lane(const Block& block, const Run& run, int column, const Body& body,
                                const Cursors&... cursors) {
  const Acc acc = acc_at(block, run, column);
  body(acc, cursors.lend(acc, column).get()...);
}

// GCC gathers whatever is loaded under a condition, unless it can first split the loop where the
// condition changes. It does that only for a loop whose end it does not know.
KP_DETAIL_FLATTEN int splittable(int end) {
#if !defined(__clang__)
  constexpr int short_row = 32;
  if (__builtin_constant_p(end) && end > short_row) {
    __asm__("" : "+r"(end));
    if (end > max_block_threads) __builtin_unreachable();
  }
#endif
  return end;
}

template <class T>
struct RisingCursor;
template <class Cursor>
inline constexpr bool is_rising = false;
template <class T>
inline constexpr bool is_rising<RisingCursor<T>> = true;

template <bool Simd, class Body, class... Cursors>
KP_DETAIL_FLATTEN void run_lanes(const Block& block, const Run& run, const Body& body,
                                 const Cursors&... cursors) {
  const int begin = run.begin, end = Simd ? splittable(run.end) : run.end;
  if constexpr (Simd) {
#if defined(__clang__)
    // A short row that was unrolled first would not be vectorised at all.
#pragma clang loop vectorize(assume_safety) unroll(disable)
#else
#pragma omp simd
#endif
    for (int column = begin; column < end; ++column)
      detail::run_lane(block, run, column, body, cursors...);
  } else if constexpr ((is_rising<Cursors> || ...)) {
    // An element loop that is not vectorised tends to be a short update, as in a histogram.
#pragma GCC unroll 4
    for (int column = begin; column < end; ++column)
      detail::run_lane(block, run, column, body, cursors...);
  } else {
    for (int column = begin; column < end; ++column)
      detail::run_lane(block, run, column, body, cursors...);
  }
}

template <bool Simd, class Body>
KP_DETAIL_FLATTEN void loop_over_threads(const Block& block, const Body& body) {
  detail::for_each_run(block, [&](const Run& run) KP_DETAIL_INLINE_LAMBDA {
    detail::run_lanes<Simd>(block, run, body);
  });
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
