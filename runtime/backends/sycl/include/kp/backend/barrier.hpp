#pragma once

#include <kp/acc.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

KP_DETAIL_INLINE void sync_block_threads(const Acc&) { detail::meet_in_group(); }

KP_DETAIL_INLINE int sync_block_threads_count(const Acc&, int predicate) {
  const int vote = predicate != 0;
  detail::meet_in_group();
  return KP_DETAIL_SYCL(
      ::sycl::reduce_over_group(detail::work_item().get_group(), vote, ::sycl::plus<int>()), vote);
}

KP_DETAIL_INLINE int sync_block_threads_and(const Acc& acc, int predicate) {
  return kp::sync_block_threads_count(acc, !predicate) == 0;
}

KP_DETAIL_INLINE int sync_block_threads_or(const Acc& acc, int predicate) {
  return kp::sync_block_threads_count(acc, predicate) != 0;
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
