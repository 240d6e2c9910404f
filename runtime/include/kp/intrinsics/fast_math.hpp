// The hardware's approximate math functions. A CPU uses the accurate ones, which vectorise.
#pragma once

#include <kp/backend/native_or_portable.hpp>
#include <kp/math/all.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

KP_FN_ACC inline float fast_expf(float value) { return KP_DETAIL_ON_GPU(__expf, kp::expf)(value); }
KP_FN_ACC inline float fast_exp10f(float value) {
  return KP_DETAIL_ON_GPU(__exp10f, KP_DETAIL_MATH(exp10f))(value);
}
KP_FN_ACC inline float fast_logf(float value) { return KP_DETAIL_ON_GPU(__logf, kp::logf)(value); }
KP_FN_ACC inline float fast_log2f(float value) {
  return KP_DETAIL_ON_GPU(__log2f, KP_DETAIL_MATH(log2f))(value);
}
KP_FN_ACC inline float fast_log10f(float value) {
  return KP_DETAIL_ON_GPU(__log10f, KP_DETAIL_MATH(log10f))(value);
}
KP_FN_ACC inline float fast_sinf(float angle) {
  return KP_DETAIL_ON_GPU(__sinf, KP_DETAIL_MATH(sinf))(angle);
}
KP_FN_ACC inline float fast_cosf(float angle) {
  return KP_DETAIL_ON_GPU(__cosf, KP_DETAIL_MATH(cosf))(angle);
}
KP_FN_ACC inline float fast_tanf(float angle) {
  return KP_DETAIL_ON_GPU(__tanf, KP_DETAIL_MATH(tanf))(angle);
}

KP_FN_ACC inline void fast_sincosf(float angle, float* sine, float* cosine) {
  *sine = fast_sinf(angle);
  *cosine = fast_cosf(angle);
}

KP_FN_ACC inline float fast_tanhf(float value) {
#if KP_DETAIL_HAS_TOOLKIT && CUDART_VERSION >= 12080
  return __tanhf(value);
#else
  return KP_DETAIL_MATH(tanhf)(value);
#endif
}

// CUDA computes exp2(exponent * log2(base)), so a negative base has no power.
KP_FN_ACC inline float fast_powf(float base, float exponent) {
  return KP_DETAIL_ON_CUDA(__powf(base, exponent),
                           KP_DETAIL_MATH(powf)(base, exponent) + (base < 0 ? NAN : 0.0F));
}

// CUDA multiplies by the reciprocal, which is flushed to zero for a divisor above 2^126.
KP_FN_ACC inline float fast_fdividef(float lhs, float rhs) {
  return KP_DETAIL_ON_CUDA(__fdividef(lhs, rhs),
                           lhs / (::fabsf(rhs) > 0x1p126F ? rhs * INFINITY : rhs));
}

// Clamps to [0, 1]. A NaN becomes 0.
KP_FN_ACC inline float saturatef(float value) {
  return KP_DETAIL_ON_CUDA(__saturatef(value), value > 0 ? (value < 1 ? value : 1.0F) : 0.0F);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
