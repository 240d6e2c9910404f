// The functions that CUDA adds to the C math library. On HIP these serve host code, and HIP's own
// serve device code.
#pragma once

#include <kp/math/algorithms.hpp>

#define KP_DETAIL_FUNCTION(T, signature, result) \
  template <int = 0>                             \
  inline T signature {                           \
    using namespace kp::detail::math;            \
    return static_cast<T>(result);               \
  }

// Computing in the type Wide and rounding once keeps a result within one ulp.
// clang-format off
#define KP_DETAIL_FUNCTIONS(T, suffix, Wide)                                                       \
  KP_DETAIL_FUNCTION(T, rsqrt##suffix(T value), 1 / KP_DETAIL_MATH(sqrt)(value))                   \
  KP_DETAIL_FUNCTION(T, rcbrt##suffix(T value), 1 / KP_DETAIL_MATH(cbrt)((Wide)value))             \
  KP_DETAIL_FUNCTION(T, sinpi##suffix(T value), sin_pi<Wide>(value))                               \
  KP_DETAIL_FUNCTION(T, cospi##suffix(T value), cos_pi<Wide>(value))                               \
  KP_DETAIL_FUNCTION(T, erfinv##suffix(T value), inverse_erf<Wide>(value))                         \
  KP_DETAIL_FUNCTION(T, erfcinv##suffix(T value), inverse_erfc<Wide>(value))                       \
  KP_DETAIL_FUNCTION(T, erfcx##suffix(T value), scaled_erfc<Wide>(value))                          \
  KP_DETAIL_FUNCTION(T, normcdf##suffix(T value), normal_cdf(value))                               \
  KP_DETAIL_FUNCTION(T, normcdfinv##suffix(T value), inverse_normal_cdf<Wide>(value))              \
  KP_DETAIL_FUNCTION(T, cyl_bessel_i0##suffix(T value), bessel_i<Wide>(0, value))                  \
  KP_DETAIL_FUNCTION(T, cyl_bessel_i1##suffix(T value), bessel_i<Wide>(1, value))                  \
  KP_DETAIL_FUNCTION(T, norm##suffix(int count, const T* values), length<Wide>(count, values))     \
  KP_DETAIL_FUNCTION(T, rnorm##suffix(int count, const T* values), 1 / length<Wide>(count, values))\
  KP_DETAIL_FUNCTION(T, rhypot##suffix(T vx, T vy), 1 / length_of<Wide>(vx, vy))                   \
  KP_DETAIL_FUNCTION(T, norm3d##suffix(T vx, T vy, T vz), length_of<Wide>(vx, vy, vz))             \
  KP_DETAIL_FUNCTION(T, rnorm3d##suffix(T vx, T vy, T vz), 1 / length_of<Wide>(vx, vy, vz))        \
  KP_DETAIL_FUNCTION(T, norm4d##suffix(T vx, T vy, T vz, T vw), length_of<Wide>(vx, vy, vz, vw))   \
  KP_DETAIL_FUNCTION(T, rnorm4d##suffix(T vx, T vy, T vz, T vw),                                   \
                     1 / length_of<Wide>(vx, vy, vz, vw))                                          \
  template <int = 0>                                                                               \
  inline void sincospi##suffix(T value, T* sine, T* cosine) {                                      \
    *sine = sinpi##suffix(value);                                                                  \
    *cosine = cospi##suffix(value);                                                                \
  }
// clang-format on

KP_DETAIL_FUNCTIONS(float, f, double)
#ifdef KP_DETAIL_LACKS_WIDE_TYPES
KP_DETAIL_FUNCTIONS(double, , double)
#else
KP_DETAIL_FUNCTIONS(double, , long double)
#endif

#undef KP_DETAIL_FUNCTIONS
#undef KP_DETAIL_FUNCTION

template <int = 0>
KP_FN_HOST_ACC inline float fdividef(float lhs, float rhs) {
  return lhs / rhs;
}
template <int = 0>
KP_FN_HOST_ACC inline double fdivide(double lhs, double rhs) {
  return lhs / rhs;
}

// The float overloads of names for which <cmath> has none.
#define KP_DETAIL_OVERLOAD(T, name, parameters, arguments) \
  template <int = 0>                                       \
  KP_FN_HOST_ACC inline T name parameters {                \
    return name##f arguments;                              \
  }
#define KP_DETAIL_UNARY(name) KP_DETAIL_OVERLOAD(float, name, (float value), (value))

KP_DETAIL_UNARY(rsqrt)
KP_DETAIL_UNARY(rcbrt)
KP_DETAIL_UNARY(sinpi)
KP_DETAIL_UNARY(cospi)
KP_DETAIL_UNARY(exp10)
KP_DETAIL_UNARY(erfinv)
KP_DETAIL_UNARY(erfcinv)
KP_DETAIL_UNARY(erfcx)
KP_DETAIL_UNARY(normcdf)
KP_DETAIL_UNARY(normcdfinv)
KP_DETAIL_UNARY(cyl_bessel_i0)
KP_DETAIL_UNARY(cyl_bessel_i1)
KP_DETAIL_UNARY(j0)
KP_DETAIL_UNARY(j1)
KP_DETAIL_UNARY(y0)
KP_DETAIL_UNARY(y1)
KP_DETAIL_OVERLOAD(float, jn, (int order, float value), (order, value))
KP_DETAIL_OVERLOAD(float, yn, (int order, float value), (order, value))
KP_DETAIL_OVERLOAD(void, sincos, (float value, float* sine, float* cosine), (value, sine, cosine))
KP_DETAIL_OVERLOAD(void, sincospi, (float value, float* sine, float* cosine), (value, sine, cosine))

#undef KP_DETAIL_UNARY
#undef KP_DETAIL_OVERLOAD
