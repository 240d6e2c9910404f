// <kp/complex.hpp> for C files.
#pragma once

#ifdef __cplusplus
extern "C++" {
#include <kp/complex.hpp>
}
#define kp_complex_real kp::complex_real
#define kp_complex_imag kp::complex_imag
#define kp_complex_abs kp::complex_abs
#define kp_complex_conjugate kp::complex_conjugate
#define kp_complex_add kp::complex_add
#define kp_complex_subtract kp::complex_subtract
#define kp_complex_multiply kp::complex_multiply
#define kp_complex_divide kp::complex_divide
#define kp_complex_fma kp::complex_fma
#define kp_complex_to_double kp::complex_to_double
#define kp_complex_to_float kp::complex_to_float
#else

#include <kp/detail/c_prelude.h>

#define KP_DETAIL_COMPLEX(Complex, Real)                            \
  static inline Real _Complex kp_detail_from_##Complex(Complex a) { \
    return __builtin_complex(a.x, a.y);                             \
  }                                                                 \
  static inline Complex kp_detail_to_##Complex(Real _Complex a) {   \
    const Complex parts = {__real__ a, __imag__ a};                 \
    return parts;                                                   \
  }
KP_DETAIL_COMPLEX(float2, float)
KP_DETAIL_COMPLEX(double2, double)
#undef KP_DETAIL_COMPLEX

// C's own complex numbers do the arithmetic.
#define KP_DETAIL_NUMBER(a) \
  _Generic((a).x, float: kp_detail_from_float2, double: kp_detail_from_double2)(a)
#define KP_DETAIL_LIKE(a, number) \
  _Generic((a).x, float: kp_detail_to_float2, double: kp_detail_to_double2)(number)
#define kp_complex_real(a) ((a).x)
#define kp_complex_imag(a) ((a).y)
#define kp_complex_abs(a) \
  _Generic((a).x, float: __builtin_cabsf, double: __builtin_cabs)(KP_DETAIL_NUMBER(a))
#define kp_complex_conjugate(a) KP_DETAIL_LIKE(a, ~KP_DETAIL_NUMBER(a))
#define kp_complex_add(a, b) KP_DETAIL_LIKE(a, KP_DETAIL_NUMBER(a) + KP_DETAIL_NUMBER(b))
#define kp_complex_subtract(a, b) KP_DETAIL_LIKE(a, KP_DETAIL_NUMBER(a) - KP_DETAIL_NUMBER(b))
#define kp_complex_multiply(a, b) KP_DETAIL_LIKE(a, KP_DETAIL_NUMBER(a) * KP_DETAIL_NUMBER(b))
#define kp_complex_divide(a, b) KP_DETAIL_LIKE(a, KP_DETAIL_NUMBER(a) / KP_DETAIL_NUMBER(b))
#define kp_complex_fma(a, b, c) \
  KP_DETAIL_LIKE(a, KP_DETAIL_NUMBER(a) * KP_DETAIL_NUMBER(b) + KP_DETAIL_NUMBER(c))
#define kp_complex_to_double(a) kp_detail_to_double2(KP_DETAIL_NUMBER(a))
#define kp_complex_to_float(a) kp_detail_to_float2(KP_DETAIL_NUMBER(a))

#endif
