#pragma once

#include <kp/acc.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

KP_FN_ACC inline void sync_block_threads(const Acc&) { __syncthreads(); }
KP_FN_ACC inline int sync_block_threads_count(const Acc&, int predicate) {
  return __syncthreads_count(predicate);
}
KP_FN_ACC inline int sync_block_threads_and(const Acc&, int predicate) {
  return __syncthreads_and(predicate);
}
KP_FN_ACC inline int sync_block_threads_or(const Acc&, int predicate) {
  return __syncthreads_or(predicate);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
