// Conversions with a stated rounding mode: float2int_rn, ll2double_rz and so on.
#pragma once

#include <kp/intrinsics/rounding.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

#if !KP_DETAIL_HAS_TOOLKIT
namespace detail::portable {

template <class T>
constexpr T lowest_integer = std::is_signed_v<T> ? T(1ULL << (8 * sizeof(T) - 1)) : T(0);

// One more than the highest Integer: a power of two, which Floating holds exactly.
template <class Floating, class Integer>
constexpr Floating integer_limit = 2 * Floating((Integer(~lowest_integer<Integer>) >> 1) + 1);

template <Round Mode, class T>
KP_FN_ACC inline T whole(T value) {
  if (Mode == Round::rn) return std::rint(value);
  if (Mode == Round::ru) return std::ceil(value);
  if (Mode == Round::rd) return std::floor(value);
  return value;
}

// Saturates. As on NVIDIA GPUs, a NaN gives 0 between 32-bit types and the top bit alone otherwise.
template <Round Mode, class T, class From>
KP_FN_ACC inline T to_integer(From value) {
  constexpr T from_nan = sizeof(T) == 4 && sizeof(From) == 4 ? 0 : T(1ULL << (8 * sizeof(T) - 1));
  const From rounded = whole<Mode>(value);
  const bool above = rounded >= integer_limit<From, T>;
  const bool in_range = (rounded >= From(lowest_integer<T>)) & !above;
  const T converted = T(in_range ? rounded : From(lowest_integer<T>));
  const T saturated = above ? T(~lowest_integer<T>) : converted;
  return __builtin_isnan(value) ? from_nan : saturated;
}

template <Round Mode, class T, class From>
KP_FN_ACC inline T to_floating(From value) {
  if constexpr (std::is_floating_point_v<From>) {
    return narrow<Mode>(value);
  } else {
    const T nearest = T(value);
    if (Mode == Round::rn) return nearest;
    if (nearest >= integer_limit<T, From>) return redirect<Mode>(nearest, -1);
    return redirect<Mode>(nearest, int(value > From(nearest)) - int(value < From(nearest)));
  }
}

}  // namespace detail::portable
#endif

#define KP_DETAIL_CONVERSION(T, name, From, method, mode)                                          \
  KP_FN_ACC inline T name##_##mode(From value) {                                                   \
    return KP_DETAIL_ON_CUDA(__##name##_##mode,                                                    \
                             (detail::portable::method<detail::portable::Round::mode, T>))(value); \
  }
#define KP_DETAIL_MODES(...)            \
  KP_DETAIL_CONVERSION(__VA_ARGS__, rn) \
  KP_DETAIL_CONVERSION(__VA_ARGS__, rz) \
  KP_DETAIL_CONVERSION(__VA_ARGS__, ru) \
  KP_DETAIL_CONVERSION(__VA_ARGS__, rd)

KP_DETAIL_MODES(int, float2int, float, to_integer)
KP_DETAIL_MODES(unsigned, float2uint, float, to_integer)
KP_DETAIL_MODES(long long, float2ll, float, to_integer)
KP_DETAIL_MODES(unsigned long long, float2ull, float, to_integer)
KP_DETAIL_MODES(int, double2int, double, to_integer)
KP_DETAIL_MODES(unsigned, double2uint, double, to_integer)
KP_DETAIL_MODES(long long, double2ll, double, to_integer)
KP_DETAIL_MODES(unsigned long long, double2ull, double, to_integer)

KP_DETAIL_MODES(float, int2float, int, to_floating)
KP_DETAIL_MODES(float, uint2float, unsigned, to_floating)
KP_DETAIL_MODES(float, ll2float, long long, to_floating)
KP_DETAIL_MODES(float, ull2float, unsigned long long, to_floating)
KP_DETAIL_MODES(float, double2float, double, to_floating)
KP_DETAIL_MODES(double, ll2double, long long, to_floating)
KP_DETAIL_MODES(double, ull2double, unsigned long long, to_floating)
KP_DETAIL_CONVERSION(double, int2double, int, to_floating, rn)
KP_DETAIL_CONVERSION(double, uint2double, unsigned, to_floating, rn)

#undef KP_DETAIL_MODES
#undef KP_DETAIL_CONVERSION

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
