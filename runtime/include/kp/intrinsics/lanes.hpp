// A 32-bit word seen as two 16-bit or four 8-bit lanes. T is a lane's type.
#pragma once

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::portable {

template <class T>
constexpr int lane_bits = 8 * sizeof(T);

template <class T>
KP_FN_HOST_ACC inline int lane(unsigned word, int index) {
  return T(word >> index * lane_bits<T>);
}

// Packs the low bits of operation(lanes...) for each lane.
template <class T, class Operation, class... Words>
KP_FN_HOST_ACC inline unsigned map_lanes(Operation operation, Words... words) {
  constexpr unsigned mask = ~0U >> (32 - lane_bits<T>);
  unsigned result = 0;
  for (int index = 0; index * lane_bits<T> < 32; ++index) {
    result |= (unsigned(operation(lane<T>(words, index)...)) & mask) << index * lane_bits<T>;
  }
  return result;
}

template <class T>
KP_FN_HOST_ACC inline T smaller(T lhs, T rhs) {
  return lhs < rhs ? lhs : rhs;
}

template <class T>
KP_FN_HOST_ACC inline T larger(T lhs, T rhs) {
  return lhs < rhs ? rhs : lhs;
}

template <class T>
KP_FN_HOST_ACC inline int saturate(int value) {
  constexpr int lowest = T(-1) < 0 ? -(1 << (lane_bits<T> - 1)) : 0;
  return smaller(larger(value, lowest), lowest + (1 << lane_bits<T>)-1);
}

KP_FN_HOST_ACC inline int magnitude(int value) { return value < 0 ? -value : value; }

}  // namespace detail::portable
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
