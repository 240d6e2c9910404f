// The C math library for device code, to which derived text directs its calls. These set no errno,
// and a compiler can vectorise them without -ffast-math. The host keeps the library's own.
#pragma once

#include <type_traits>

#include <kp/backend/side.hpp>

#if !KP_DETAIL_HAS_WORKERS
#include <cmath>
#endif

// For the runtime's own functions.
#define KP_DETAIL_MATH(name) ::kp::detail::Math<::kp::detail::either_side>::name

// Clang finds libmvec's variants through -fveclib.
#if !defined(__clang__) && defined(__x86_64__) && defined(__GLIBC__) && !defined(KP_SCALAR_MATH)
#define KP_DETAIL_SIMD_SINCE(minor) KP_DETAIL_SIMD_SINCE_##minor
#define KP_DETAIL_SIMD_SINCE_22 __attribute__((__simd__("notinbranch")))
#if __GLIBC_PREREQ(2, 35)
#define KP_DETAIL_SIMD_SINCE_35 KP_DETAIL_SIMD_SINCE_22
#else
#define KP_DETAIL_SIMD_SINCE_35
#endif
#else
#define KP_DETAIL_SIMD_SINCE(minor)
#endif

// Each with the minor version of the glibc whose libmvec first had it.
// clang-format off
#define KP_DETAIL_UNARY_FUNCTIONS(X)                                                         \
  X(sin, 22) X(cos, 22) X(exp, 22) X(log, 22) X(tan, 35) X(asin, 35) X(acos, 35) X(atan, 35) \
  X(sinh, 35) X(cosh, 35) X(tanh, 35) X(asinh, 35) X(acosh, 35) X(atanh, 35) X(exp2, 35)     \
  X(expm1, 35) X(log2, 35) X(log10, 35) X(log1p, 35) X(cbrt, 35) X(erf, 35) X(erfc, 35)
#define KP_DETAIL_BINARY_FUNCTIONS(X) X(atan2, 35) X(hypot, 35)
// clang-format on

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace libm {

#if !KP_DETAIL_HAS_WORKERS
// The compiler brings a library for its device.
#define KP_DETAIL_DECLARE(name, minor, Double, Float) using std::name;
#else
// The library's function under a name that the compiler does not know. So g++ does not merge a sine
// and a cosine into a call that it cannot vectorise.
#define KP_DETAIL_DECLARE(name, minor, Double, Float)                    \
  KP_DETAIL_SIMD_SINCE(minor)                                            \
  __attribute__((__const__)) double name Double noexcept __asm__(#name); \
  KP_DETAIL_SIMD_SINCE(minor)                                            \
  __attribute__((__const__)) float name Float noexcept __asm__(#name "f");
#endif
#define KP_DETAIL_UNARY(name, minor) KP_DETAIL_DECLARE(name, minor, (double), (float))
#define KP_DETAIL_BINARY(name, minor) \
  KP_DETAIL_DECLARE(name, minor, (double, double), (float, float))
KP_DETAIL_UNARY_FUNCTIONS(KP_DETAIL_UNARY)
KP_DETAIL_BINARY_FUNCTIONS(KP_DETAIL_BINARY)
KP_DETAIL_BINARY(pow, 22)
#if KP_DETAIL_HAS_WORKERS
KP_DETAIL_UNARY(exp10, 35)
#else
template <class T>
KP_DETAIL_INLINE T exp10(T exponent) {
  return static_cast<T>(std::pow(10.0, exponent));
}
#endif

#ifdef __clang__
KP_DETAIL_UNARY(sqrt, 22)
KP_DETAIL_BINARY(fmin, 22)
KP_DETAIL_BINARY(fmax, 22)
#else
// g++ has the instruction only for its builtin, and vectorises it only if the call is const.
KP_DETAIL_INLINE float sqrt(float value) {
  __attribute__((__const__)) float (*const root)(float) = __builtin_sqrtf;
  return root(value);
}
KP_DETAIL_INLINE double sqrt(double value) {
  __attribute__((__const__)) double (*const root)(double) = __builtin_sqrt;
  return root(value);
}
template <class T>
KP_DETAIL_INLINE T fmin(T lhs, T rhs) {
  return (lhs < rhs) | (rhs != rhs) ? lhs : rhs;
}
template <class T>
KP_DETAIL_INLINE T fmax(T lhs, T rhs) {
  return (lhs > rhs) | (rhs != rhs) ? lhs : rhs;
}
#endif

template <class T>
KP_DETAIL_INLINE T power(T base, T exponent) {
  if (__builtin_constant_p(exponent) && exponent == 2) return base * base;
  if (__builtin_constant_p(exponent) && exponent == -1) return 1 / base;
  return libm::pow(base, exponent);
}

#undef KP_DETAIL_BINARY
#undef KP_DETAIL_UNARY
#undef KP_DETAIL_DECLARE

}  // namespace libm

// Has the names and result types of <cmath>. The compiler works out a function of constants.
template <Side Where>
struct Math {
  template <class... Types>
  static KP_DETAIL_INLINE constexpr bool is_for_device(Types... values) {
    return !__builtin_is_constant_evaluated() && !(__builtin_constant_p(values) && ...) &&
           is_on_device<Where>();
  }

#ifdef __SYCL_DEVICE_ONLY__
// As in CUDA, device code has no more than double precision.
#define KP_DETAIL_OF_LONG(name) __builtin_##name
#else
#define KP_DETAIL_OF_LONG(name) __builtin_##name##l
#endif
#define KP_DETAIL_FUNCTION(name, on_device)                           \
  template <class... Types>                                           \
  static KP_DETAIL_INLINE constexpr float name##f(Types... values) {  \
    return is_for_device(values...) ? on_device(float(values)...)     \
                                    : __builtin_##name##f(values...); \
  }                                                                   \
  template <class... Types>                                           \
  static KP_DETAIL_INLINE constexpr auto name(Types... values) {      \
    if constexpr ((std::is_same_v<Types, long double> || ...))        \
      return KP_DETAIL_OF_LONG(name)(values...);                      \
    else if constexpr ((std::is_same_v<Types, float> && ...))         \
      return name##f(values...);                                      \
    else                                                              \
      return is_for_device(values...) ? on_device(double(values)...)  \
                                      : __builtin_##name(values...);  \
  }
#define KP_DETAIL_PLAIN(name, minor) KP_DETAIL_FUNCTION(name, libm::name)
  KP_DETAIL_UNARY_FUNCTIONS(KP_DETAIL_PLAIN)
  KP_DETAIL_BINARY_FUNCTIONS(KP_DETAIL_PLAIN)
  KP_DETAIL_FUNCTION(sqrt, libm::sqrt)
  KP_DETAIL_FUNCTION(fmin, libm::fmin)
  KP_DETAIL_FUNCTION(fmax, libm::fmax)
  KP_DETAIL_FUNCTION(exp10, libm::exp10)
  KP_DETAIL_FUNCTION(pow, libm::power)
#undef KP_DETAIL_PLAIN
#undef KP_DETAIL_FUNCTION
#undef KP_DETAIL_OF_LONG

  // The lowest integer stays negative.
  template <class T>
  static KP_DETAIL_INLINE constexpr auto abs(T value) {
    using Bits = std::make_unsigned_t<decltype(+value)>;
    return decltype(+value)(value < 0 ? 0 - Bits(value) : Bits(value));
  }

  static KP_DETAIL_INLINE void sincosf(float angle, float* sine, float* cosine) {
    *sine = sinf(angle);
    *cosine = cosf(angle);
  }
  template <class Angle, class T>
  static KP_DETAIL_INLINE void sincos(Angle angle, T* sine, T* cosine) {
    *sine = sin(T(angle));
    *cosine = cos(T(angle));
  }
};

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
