// On a GPU each warp scans by shuffles, and the warps' totals meet in shared memory. CUB's and
// rocPRIM's block scans need the block's size at compile time.
#pragma once

#include <kp/detail/scanned.hpp>
#include <kp/warp.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <class T>
KP_FN_ACC T from_lane_below(const Acc& acc, unsigned mask, T value, unsigned distance) {
  unsigned words[(sizeof(T) + 3) / 4] = {};
  __builtin_memcpy(words, &value, sizeof(T));
  for (unsigned& word : words) word = kp::shfl_up(acc, mask, word, distance);
  __builtin_memcpy(&value, words, sizeof(T));
  return value;
}

template <class T, class Combine>
KP_FN_ACC Scanned<T> scan_block(const Acc& acc, T value, const Combine& combine) {
  KP_SHARED Uninitialised<T, warp_size> totals;
  const dim3 size = acc.block_size();
  const int rank = acc.thread().x + size.x * (acc.thread().y + size.y * acc.thread().z);
  const int count = size.x * size.y * size.z, warp = rank / warp_size, lane = rank % warp_size;
  const int lanes = count - warp * warp_size < warp_size ? count - warp * warp_size : warp_size;
  const unsigned mask = all_lanes >> (warp_size - lanes);
  for (int distance = 1; distance < warp_size; distance *= 2) {
    const T below = detail::from_lane_below(acc, mask, value, distance);
    if (lane >= distance) value = combine(below, value);
  }
  T before = detail::from_lane_below(acc, mask, value, 1);
  if (lane == lanes - 1) totals[warp] = value;
  kp::sync_block_threads(acc);

  T total = totals[0];
  for (int next = 1; next * warp_size < count; ++next) {
    if (next == warp) {
      value = combine(total, value);
      before = lane == 0 ? total : static_cast<T>(combine(total, before));
    }
    total = combine(total, totals[next]);
  }
  // The next call uses the same memory.
  kp::sync_block_threads(acc);
  return {value, total, before, rank == 0};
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
