// Lets g++ vectorise loops that call the C math library, without -ffast-math. Clang needs no
// declarations: it inlines fmin and fmax, and takes -fveclib=libmvec.
#pragma once

#include <math.h>

#if defined(__GNUC__) && !defined(__clang__)

// A body used only for inlining. The function's address is still the C library's.
#define KP_DETAIL_INLINE_LIBM extern "C" inline __attribute__((gnu_inline, always_inline))

#define KP_DETAIL_MIN_MAX(T, suffix)                            \
  KP_DETAIL_INLINE_LIBM T fmin##suffix(T lhs, T rhs) noexcept { \
    return (lhs < rhs) | (rhs != rhs) ? lhs : rhs;              \
  }                                                             \
  KP_DETAIL_INLINE_LIBM T fmax##suffix(T lhs, T rhs) noexcept { \
    return (lhs > rhs) | (rhs != rhs) ? lhs : rhs;              \
  }
KP_DETAIL_MIN_MAX(float, f)
KP_DETAIL_MIN_MAX(double, )
#undef KP_DETAIL_MIN_MAX

// Under -ffast-math glibc declares its vector variants itself.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__FAST_MATH__) && !defined(KP_SCALAR_MATH)

#define KP_DETAIL_SIMD extern "C" __attribute__((simd("notinbranch")))
#define KP_DETAIL_UNARY(name)                  \
  KP_DETAIL_SIMD double name(double) noexcept; \
  KP_DETAIL_SIMD float name##f(float) noexcept;
#define KP_DETAIL_BINARY(name)                         \
  KP_DETAIL_SIMD double name(double, double) noexcept; \
  KP_DETAIL_SIMD float name##f(float, float) noexcept;

KP_DETAIL_UNARY(sin)
KP_DETAIL_UNARY(cos)
KP_DETAIL_UNARY(exp)
KP_DETAIL_UNARY(log)
KP_DETAIL_BINARY(pow)
#if __GLIBC_PREREQ(2, 35)
KP_DETAIL_UNARY(tan)
KP_DETAIL_UNARY(asin)
KP_DETAIL_UNARY(acos)
KP_DETAIL_UNARY(atan)
KP_DETAIL_UNARY(sinh)
KP_DETAIL_UNARY(cosh)
KP_DETAIL_UNARY(tanh)
KP_DETAIL_UNARY(asinh)
KP_DETAIL_UNARY(acosh)
KP_DETAIL_UNARY(atanh)
KP_DETAIL_UNARY(exp2)
KP_DETAIL_UNARY(exp10)
KP_DETAIL_UNARY(expm1)
KP_DETAIL_UNARY(log2)
KP_DETAIL_UNARY(log10)
KP_DETAIL_UNARY(log1p)
KP_DETAIL_UNARY(cbrt)
KP_DETAIL_UNARY(erf)
KP_DETAIL_UNARY(erfc)
KP_DETAIL_BINARY(atan2)
KP_DETAIL_BINARY(hypot)
#endif

// g++ merges the sine and cosine of one angle into a call that it cannot vectorise. It does not
// recognise the cosine under another name.
#define KP_DETAIL_SPLIT_SINCOS(T, suffix)                                                         \
  KP_DETAIL_SIMD                                                                                  \
  __attribute__((const)) T kp_detail_cos##suffix(T) noexcept __asm__("cos" #suffix);              \
  KP_DETAIL_INLINE_LIBM T cos##suffix(T angle) noexcept {                                         \
    return __builtin_constant_p(angle) ? T(__builtin_cosl(angle)) : kp_detail_cos##suffix(angle); \
  }                                                                                               \
  KP_DETAIL_INLINE_LIBM void sincos##suffix(T angle, T* sine, T* cosine) noexcept {               \
    *sine = sin##suffix(angle);                                                                   \
    *cosine = cos##suffix(angle);                                                                 \
  }
KP_DETAIL_SPLIT_SINCOS(float, f)
KP_DETAIL_SPLIT_SINCOS(double, )

#undef KP_DETAIL_SPLIT_SINCOS
#undef KP_DETAIL_BINARY
#undef KP_DETAIL_UNARY
#undef KP_DETAIL_SIMD
#endif

#undef KP_DETAIL_INLINE_LIBM
#endif
