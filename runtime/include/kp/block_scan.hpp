// Reductions and prefix sums over the threads of a block, in the order of their ranks. Every thread
// must make the call, which waits as a barrier does. `combine` must be associative.
//
// With an Acc they take and give a value. With a Block they take a per_thread, and a scan gives
// one.
#pragma once

#include <kp/backend/block_scan.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

struct Plus {
  template <class T>
  KP_FN_ACC T operator()(const T& left, const T& right) const {
    return left + right;
  }
};

}  // namespace detail

// Every thread gets the result.
template <class T, class Combine = detail::Plus>
KP_FN_ACC T block_reduce(const Acc& acc, T value, Combine combine = {}) {
  return detail::scan_block(acc, value, combine).total;
}

template <class T, class Combine = detail::Plus>
KP_FN_ACC T block_inclusive_scan(const Acc& acc, T value, Combine combine = {}) {
  return detail::scan_block(acc, value, combine).inclusive;
}

template <class T, class Combine = detail::Plus>
KP_FN_ACC T block_exclusive_scan(const Acc& acc, T value,
                                 typename detail::Identity<T>::Type initial = {},
                                 Combine combine = {}) {
  const detail::Scanned<T> scanned = detail::scan_block(acc, value, combine);
  return scanned.is_first ? initial : static_cast<T>(combine(initial, scanned.before));
}

template <class T, class Layout, class Combine = detail::Plus>
KP_DETAIL_FLATTEN T block_reduce(const Block& block, const per_thread<T, Layout>& values,
                                 Combine combine = {}) {
  return detail::scan_threads(block, values, combine, [](const detail::Scanned<T>&) {});
}

template <class T, class Layout, class Combine = detail::Plus>
KP_DETAIL_FLATTEN per_thread<T> block_inclusive_scan(const Block& block,
                                                     const per_thread<T, Layout>& values,
                                                     Combine combine = {}) {
  per_thread<T> results;
  const auto keep = [](const detail::Scanned<T>& scanned, T& result) {
    result = scanned.inclusive;
  };
  detail::scan_threads(block, values, combine, keep, results);
  return results;
}

template <class T, class Layout, class Combine = detail::Plus>
KP_DETAIL_FLATTEN per_thread<T> block_exclusive_scan(
    const Block& block, const per_thread<T, Layout>& values,
    typename detail::Identity<T>::Type initial = {}, Combine combine = {}) {
  per_thread<T> results;
  const auto keep = [&](const detail::Scanned<T>& scanned, T& result) {
    result = scanned.is_first ? initial : static_cast<T>(combine(initial, scanned.before));
  };
  detail::scan_threads(block, values, combine, keep, results);
  return results;
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
