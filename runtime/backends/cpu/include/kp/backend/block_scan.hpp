// On a CPU one pass over the threads of a block scans it.
#pragma once

#include <kp/backend/collectives.hpp>
#include <kp/detail/scanned.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <class T, class Combine>
Scanned<T> scan_block(const Acc& acc, const T& value, const Combine& combine) {
  KP_SHARED Uninitialised<T, max_block_threads> values;
  const dim3 size = acc.block_size();
  const int rank = rank_of(acc), count = size.x * size.y * size.z;
  values[rank] = value;
  kp::sync_block_threads(acc);
  if (rank == 0)
    for (int next = 1; next < count; ++next) values[next] = combine(values[next - 1], values[next]);
  kp::sync_block_threads(acc);
  const Scanned<T> scanned = {values[rank], values[count - 1], values[rank - (rank > 0)],
                              rank == 0};
  // The next call uses the same memory.
  kp::sync_block_threads(acc);
  return scanned;
}

// Calls `keep(scanned, results...)` for each thread, whose total is not known yet, and gives it.
template <class T, class Layout, class Combine, class Keep, class... Results>
KP_DETAIL_FLATTEN T scan_threads(const Block& block, const per_thread<T, Layout>& values,
                                 const Combine& combine, const Keep& keep, Results&... results) {
  Uninitialised<T, 1> running = {};
  bool is_first = true;
  const auto add = [&](int, const T& value, auto&... own) {
    const T inclusive = is_first ? value : static_cast<T>(combine(running[0], value));
    keep(Scanned<T>{inclusive, inclusive, running[0], is_first}, own...);
    running[0] = inclusive;
    is_first = false;
  };
  detail::for_each_rank<false>(block, add, values, results...);
  return running[0];
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
