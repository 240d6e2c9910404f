// Reinterpreting floating-point numbers as integers, and back.
#pragma once

#include <kp/backend/native_or_portable.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::portable {

template <class T, class From>
KP_FN_ACC inline T bit_cast(From from) {
  static_assert(sizeof(T) == sizeof(From));
  T result;
  __builtin_memcpy(static_cast<void*>(&result), &from, sizeof(T));
  return result;
}

}  // namespace detail::portable

#define KP_DETAIL_BIT_CAST(T, name, From)                                     \
  KP_FN_ACC inline T name(From value) {                                       \
    return KP_DETAIL_ON_CUDA(__##name, detail::portable::bit_cast<T>)(value); \
  }
KP_DETAIL_BIT_CAST(int, float_as_int, float)
KP_DETAIL_BIT_CAST(unsigned, float_as_uint, float)
KP_DETAIL_BIT_CAST(float, int_as_float, int)
KP_DETAIL_BIT_CAST(float, uint_as_float, unsigned)
KP_DETAIL_BIT_CAST(long long, double_as_longlong, double)
KP_DETAIL_BIT_CAST(double, longlong_as_double, long long)
#undef KP_DETAIL_BIT_CAST

KP_FN_ACC inline int double2hiint(double value) {
  return KP_DETAIL_ON_CUDA(__double2hiint(value), int(double_as_longlong(value) >> 32));
}
KP_FN_ACC inline int double2loint(double value) {
  return KP_DETAIL_ON_CUDA(__double2loint(value), int(double_as_longlong(value)));
}
KP_FN_ACC inline double hiloint2double(int high, int low) {
  return KP_DETAIL_ON_CUDA(__hiloint2double(high, low),
                           longlong_as_double(high * (1LL << 32) + unsigned(low)));
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
