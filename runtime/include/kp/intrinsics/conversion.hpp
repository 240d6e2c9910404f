// Conversions with a stated rounding mode: float2int_rn, ll2double_rz and so on.
#pragma once

#include <kp/intrinsics/rounding.hpp>
#include <kp/intrinsics/saturation.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

#if !KP_DETAIL_HAS_TOOLKIT
namespace detail::portable {

template <Round Mode, class T>
KP_FN_ACC inline T whole(T value) {
  if (Mode == Round::rn) return std::rint(value);
  if (Mode == Round::ru) return std::ceil(value);
  if (Mode == Round::rd) return std::floor(value);
  return value;
}

template <Round Mode, class T, class From>
KP_FN_ACC inline T to_integer(From value) {
  return truncate_to<T>(whole<Mode>(value));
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
