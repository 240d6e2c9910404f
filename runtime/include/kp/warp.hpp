// Operations among the 32 lanes of a warp. The lanes of `mask` that have not returned must all
// make the same call. The active_ forms act on the lanes that reach the call together.
#pragma once

#include <kp/acc.hpp>
#include <kp/backend/warp.hpp>
#include <kp/spin.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

#define KP_DETAIL_OF_WARP KP_FN_ACC KP_DETAIL_TAG("warp") inline

inline constexpr unsigned all_lanes = 0xffffffff;

KP_DETAIL_OF_WARP void sync_warp(const Acc& acc, unsigned mask = all_lanes) {
  detail::sync_lanes(acc, {mask});
}

#define KP_DETAIL_SHUFFLE(name, mode, Operand)                                                   \
  template <class T>                                                                             \
  KP_DETAIL_OF_WARP detail::LaneValue<T> name(const Acc& acc, unsigned mask, T value,            \
                                              Operand operand, int width = warp_size) {          \
    return detail::shuffle<detail::Shuffle::mode, detail::LaneValue<T>>(                         \
        acc, detail::NamedLanes{mask}, value, operand, width);                                   \
  }                                                                                              \
  template <class T>                                                                             \
  KP_DETAIL_OF_WARP detail::LaneValue<T> active_##name(const Acc& acc, T value, Operand operand, \
                                                       int width = warp_size,                    \
                                                       int line = KP_DETAIL_CALLER_LINE) {       \
    return detail::shuffle<detail::Shuffle::mode, detail::LaneValue<T>>(                         \
        acc, detail::ActiveLanes{line}, value, operand, width);                                  \
  }
KP_DETAIL_SHUFFLE(shfl, index, int)
KP_DETAIL_SHUFFLE(shfl_up, up, unsigned)
KP_DETAIL_SHUFFLE(shfl_down, down, unsigned)
KP_DETAIL_SHUFFLE(shfl_xor, butterfly, int)
#undef KP_DETAIL_SHUFFLE

KP_DETAIL_OF_WARP unsigned ballot(const Acc& acc, unsigned mask, int predicate) {
  return detail::vote(acc, detail::NamedLanes{mask}, predicate);
}
// `uni` tells whether all lanes agree.
#if KP_DETAIL_NVIDIA_PASS
KP_DETAIL_OF_WARP int any(const Acc&, unsigned mask, int predicate) {
  return __any_sync(mask, predicate);
}
KP_DETAIL_OF_WARP int all(const Acc&, unsigned mask, int predicate) {
  return __all_sync(mask, predicate);
}
KP_DETAIL_OF_WARP int uni(const Acc&, unsigned mask, int predicate) {
  return __uni_sync(mask, predicate);
}
#else
KP_DETAIL_OF_WARP int any(const Acc& acc, unsigned mask, int predicate) {
  return kp::ballot(acc, mask, predicate) != 0;
}
KP_DETAIL_OF_WARP int all(const Acc& acc, unsigned mask, int predicate) {
  return kp::ballot(acc, mask, !predicate) == 0;
}
KP_DETAIL_OF_WARP int uni(const Acc& acc, unsigned mask, int predicate) {
  return !kp::any(acc, mask, predicate) || kp::all(acc, mask, predicate);
}
#endif

KP_DETAIL_OF_WARP unsigned active_ballot(const Acc& acc, int predicate,
                                         int line = KP_DETAIL_CALLER_LINE) {
  return detail::vote(acc, detail::ActiveLanes{line}, predicate);
}
KP_DETAIL_OF_WARP int active_any(const Acc& acc, int predicate, int line = KP_DETAIL_CALLER_LINE) {
  return kp::active_ballot(acc, predicate, line) != 0;
}
KP_DETAIL_OF_WARP int active_all(const Acc& acc, int predicate, int line = KP_DETAIL_CALLER_LINE) {
  return kp::active_ballot(acc, !predicate, line) == 0;
}
KP_DETAIL_OF_WARP unsigned active_mask(const Acc& acc, int line = KP_DETAIL_CALLER_LINE) {
  return detail::lanes_of(acc, detail::ActiveLanes{line});
}

// The lanes whose value has the same bits as the caller's.
template <class T>
KP_DETAIL_OF_WARP unsigned match_any(const Acc& acc, unsigned mask, T value) {
  return detail::match<detail::LaneValue<T>>(acc, {mask}, value);
}

namespace detail {
KP_FN_ACC inline unsigned all_matched(unsigned same, unsigned present, unsigned mask,
                                      int* matched) {
  *matched = same == present;
  return *matched ? mask : 0;
}
KP_FN_ACC inline int all_agree(unsigned votes, unsigned present) {
  return votes == 0 || votes == present;
}
}  // namespace detail

// The mask if all lanes match, or else 0.
template <class T>
KP_DETAIL_OF_WARP unsigned match_all(const Acc& acc, unsigned mask, T value, int* matched) {
#if KP_DETAIL_NVIDIA_PASS && KP_ARCH >= 700
  static_cast<void>(acc);
  return __match_all_sync(mask, detail::LaneValue<T>(value), matched);
#else
  const unsigned same = kp::match_any(acc, mask, value);
  return detail::all_matched(same, kp::ballot(acc, mask, 1), mask, matched);
#endif
}

#define KP_DETAIL_REDUCE(name, reduction, T)                                       \
  KP_DETAIL_OF_WARP T warp_reduce_##name(const Acc& acc, unsigned mask, T value) { \
    return detail::reduce<detail::Reduction::reduction>(acc, {mask}, value);       \
  }
KP_DETAIL_REDUCE(add, add, int)
KP_DETAIL_REDUCE(add, add, unsigned)
KP_DETAIL_REDUCE(min, min, int)
KP_DETAIL_REDUCE(min, min, unsigned)
KP_DETAIL_REDUCE(max, max, int)
KP_DETAIL_REDUCE(max, max, unsigned)
#undef KP_DETAIL_REDUCE

KP_DETAIL_OF_WARP unsigned warp_reduce_and(const Acc& acc, unsigned mask, unsigned value) {
  return detail::reduce<detail::Reduction::bit_and>(acc, {mask}, value);
}
KP_DETAIL_OF_WARP unsigned warp_reduce_or(const Acc& acc, unsigned mask, unsigned value) {
  return detail::reduce<detail::Reduction::bit_or>(acc, {mask}, value);
}
KP_DETAIL_OF_WARP unsigned warp_reduce_xor(const Acc& acc, unsigned mask, unsigned value) {
  return detail::reduce<detail::Reduction::bit_xor>(acc, {mask}, value);
}

#undef KP_DETAIL_OF_WARP

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
