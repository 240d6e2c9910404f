// Shifts as an NVIDIA GPU does them, for host and device.
#pragma once

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

struct ShiftCount {
  template <class T>
  friend KP_FN_HOST_ACC constexpr auto operator<<(T value, ShiftCount by) -> decltype(value << 0) {
    return by.bits < 8 * sizeof(+value) ? value << by.bits : 0;
  }
  // A negative value ends as -1, so the last bit is a step of its own.
  template <class T>
  friend KP_FN_HOST_ACC constexpr auto operator>>(T value, ShiftCount by) -> decltype(value >> 0) {
    constexpr unsigned width = 8 * sizeof(+value);
    return by.bits < width ? value >> by.bits : value >> (width - 1) >> 1;
  }
  template <class T>
  friend KP_FN_HOST_ACC constexpr T& operator<<=(T& value, ShiftCount by) {
    value = static_cast<T>(value << by);
    return value;
  }
  template <class T>
  friend KP_FN_HOST_ACC constexpr T& operator>>=(T& value, ShiftCount by) {
    value = static_cast<T>(value >> by);
    return value;
  }

  unsigned bits;
};

}  // namespace detail

// As in `x << clamped_shift(n)`: a count of the value's width or more shifts every bit out.
#if KP_DETAIL_NVIDIA_PASS
template <class Count>
KP_FN_HOST_ACC constexpr Count clamped_shift(Count bits) {
  return bits;
}
#else
KP_FN_HOST_ACC constexpr detail::ShiftCount clamped_shift(unsigned bits) { return {bits}; }
#endif

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
