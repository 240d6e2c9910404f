// Conversions from floating point to integers as an NVIDIA GPU does them, for host and device.
#pragma once

#include <type_traits>

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <class T>
constexpr T lowest_integer = std::is_signed_v<T> ? T(1ULL << (8 * sizeof(T) - 1)) : T(0);

// One more than the highest Integer: a power of two, which Floating holds exactly.
template <class Floating, class Integer>
constexpr Floating integer_limit = 2 * Floating((Integer(~lowest_integer<Integer>) >> 1) + 1);

// PTX's cvt.rzi, which saturates. A NaN gives 0 between 32-bit types, or else the top bit alone.
template <class T, class From>
KP_FN_HOST_ACC constexpr T truncate_to(From value) {
  constexpr T from_nan = sizeof(T) == 4 && sizeof(From) == 4 ? 0 : T(1ULL << (8 * sizeof(T) - 1));
  const bool above = value >= integer_limit<From, T>;
  const bool in_range = (value >= From(lowest_integer<T>)) & !above;
  const T converted = T(in_range ? value : From(lowest_integer<T>));
  const T saturated = above ? T(~lowest_integer<T>) : converted;
  return __builtin_isnan(value) ? from_nan : saturated;
}

}  // namespace detail

// A cast that gives the nearest end of the type's range for a value beyond it. As under nvcc, a
// type narrower than int gets the low bits of what int or unsigned would.
template <class T, class From>
KP_FN_HOST_ACC constexpr T saturating_cast(From value) {
  if constexpr (KP_DETAIL_NVIDIA_PASS || !std::is_floating_point_v<From> ||
                !std::is_integral_v<T> || std::is_same_v<T, bool> || sizeof(T) > 8)
    return static_cast<T>(value);
  else if constexpr (sizeof(T) < 4)
    return T(detail::truncate_to<std::conditional_t<std::is_signed_v<T>, int, unsigned>>(value));
  else
    return detail::truncate_to<T>(value);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
