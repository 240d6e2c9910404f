// Arithmetic on float2 and double2 as complex numbers: x is the real part.
#pragma once

#include <math.h>

#include <kp/math/vector_types.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Both operands are first divided by the size of `b`, so that no square overflows.
template <class Complex>
KP_FN_HOST_ACC Complex scaled_quotient(Complex a, Complex b) {
  const auto scale = 1 / (::fabs(b.x) + ::fabs(b.y));
  a = {a.x * scale, a.y * scale};
  b = {b.x * scale, b.y * scale};
  const auto inverse = 1 / (b.x * b.x + b.y * b.y);
  return {(a.x * b.x + a.y * b.y) * inverse, (a.y * b.x - a.x * b.y) * inverse};
}

}  // namespace detail

// Plain functions, so that they take whatever converts to a complex number.
#define KP_DETAIL_COMPLEX(Complex, Real, hypot)                                      \
  KP_FN_HOST_ACC inline Real complex_real(Complex a) { return a.x; }                 \
  KP_FN_HOST_ACC inline Real complex_imag(Complex a) { return a.y; }                 \
  KP_FN_HOST_ACC inline Real complex_abs(Complex a) { return ::hypot(a.x, a.y); }    \
  KP_FN_HOST_ACC inline Complex complex_conjugate(Complex a) { return {a.x, -a.y}; } \
  KP_FN_HOST_ACC inline Complex complex_add(Complex a, Complex b) {                  \
    return {a.x + b.x, a.y + b.y};                                                   \
  }                                                                                  \
  KP_FN_HOST_ACC inline Complex complex_subtract(Complex a, Complex b) {             \
    return {a.x - b.x, a.y - b.y};                                                   \
  }                                                                                  \
  KP_FN_HOST_ACC inline Complex complex_multiply(Complex a, Complex b) {             \
    return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};                           \
  }                                                                                  \
  KP_FN_HOST_ACC inline Complex complex_divide(Complex a, Complex b) {               \
    return detail::scaled_quotient(a, b);                                            \
  }                                                                                  \
  KP_FN_HOST_ACC inline Complex complex_fma(Complex a, Complex b, Complex c) {       \
    return {a.x * b.x + c.x - a.y * b.y, a.x * b.y + c.y + a.y * b.x};               \
  }
KP_DETAIL_COMPLEX(float2, float, hypotf)
KP_DETAIL_COMPLEX(double2, double, hypot)
#undef KP_DETAIL_COMPLEX

KP_FN_HOST_ACC inline double2 complex_to_double(float2 a) { return {a.x, a.y}; }
KP_FN_HOST_ACC inline float2 complex_to_float(double2 a) {
  return {static_cast<float>(a.x), static_cast<float>(a.y)};
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
