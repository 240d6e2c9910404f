#pragma once

#include <kp/acc.hpp>
#include <kp/backend/fiber_switch.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
Handover KP_DETAIL_WAIT(wait_at_barrier)(bool vote);
}  // namespace detail

KP_DETAIL_TAG("barrier")
KP_DETAIL_TAG("gang.barrier") KP_DETAIL_INLINE void sync_block_threads(const Acc&) {
  detail::hand_over(detail::KP_DETAIL_WAIT(wait_at_barrier)(false));
}

KP_DETAIL_TAG("barrier")
KP_DETAIL_TAG("gang.count") inline int sync_block_threads_count(const Acc&, int predicate) {
  detail::hand_over(detail::KP_DETAIL_WAIT(wait_at_barrier)(predicate != 0));
  return detail::thread_state.barrier_votes;
}

KP_DETAIL_TAG("barrier") inline int sync_block_threads_and(const Acc& acc, int predicate) {
  return kp::sync_block_threads_count(acc, !predicate) == 0;
}

KP_DETAIL_TAG("barrier") inline int sync_block_threads_or(const Acc& acc, int predicate) {
  return kp::sync_block_threads_count(acc, predicate) != 0;
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
