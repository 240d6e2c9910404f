// A scan over a work-group, in steps that double, through its local memory.
#pragma once

#include <kp/backend/collectives.hpp>
#include <kp/detail/scanned.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <class T, class Combine>
KP_DETAIL_FLATTEN Scanned<T> scan_block(const Acc& acc, const T& value, const Combine& combine) {
  struct Sums : Uninitialised<T, max_block_threads> {};
  Sums& sums = detail::shared<Sums>();
  const int rank = own_rank(), count = acc.block_size().x * acc.block_size().y * acc.block_size().z;
  T sum = value;
  for (int step = 1;; step *= 2) {
    sums[rank] = sum;
    meet_in_group();
    if (step >= count) break;
    if (rank >= step) sum = combine(sums[rank - step], sum);
    meet_in_group();
  }
  const Scanned<T> scanned = {sum, sums[count - 1], sums[rank - (rank > 0)], rank == 0};
  // The next call uses the same memory.
  meet_in_group();
  return scanned;
}

template <class T, class Layout, class Combine, class Keep, class... Results>
KP_DETAIL_FLATTEN T scan_threads(const Block&, const per_thread<T, Layout>& values,
                                 const Combine& combine, const Keep& keep, Results&... results) {
  const Scanned<T> scanned = detail::scan_block(Acc(), values[Acc()], combine);
  keep(scanned, results[Acc()]...);
  return scanned.total;
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
