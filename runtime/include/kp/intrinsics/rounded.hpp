// Arithmetic with a stated rounding mode: fadd_rn, dmul_ru, fmaf_rz and so on. A sum or product is
// never fused with its neighbours.
#pragma once

#include <kp/intrinsics/rounding.hpp>
#include <kp/math/vector_types.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

// clang-format off
#define KP_DETAIL_ROUNDED(T, name, mode, parameters, arguments, operation, operands)         \
  KP_FN_ACC inline T name##_##mode parameters {                                              \
    return KP_DETAIL_ON_CUDA(__##name##_##mode arguments,                                    \
                             detail::portable::operation<detail::portable::Round::mode> operands); \
  }
#define KP_DETAIL_MODES(T, name, ...)         \
  KP_DETAIL_ROUNDED(T, name, rn, __VA_ARGS__) \
  KP_DETAIL_ROUNDED(T, name, rz, __VA_ARGS__) \
  KP_DETAIL_ROUNDED(T, name, ru, __VA_ARGS__) \
  KP_DETAIL_ROUNDED(T, name, rd, __VA_ARGS__)
#define KP_DETAIL_BINARY(T, name, ...) \
  KP_DETAIL_MODES(T, name, (T lhs, T rhs), (lhs, rhs), __VA_ARGS__)
#define KP_DETAIL_UNARY(T, name, ...) KP_DETAIL_MODES(T, name, (T value), (value), __VA_ARGS__)
#define KP_DETAIL_FUSED(T, name)                                                       \
  KP_DETAIL_MODES(T, name, (T lhs, T rhs, T addend), (lhs, rhs, addend), multiply_add, \
                  (lhs, rhs, addend))
// clang-format on

KP_DETAIL_BINARY(float, fadd, add, (lhs, rhs))
KP_DETAIL_BINARY(float, fsub, add, (lhs, -rhs))
KP_DETAIL_BINARY(float, fmul, multiply, (lhs, rhs))
KP_DETAIL_BINARY(float, fdiv, divide, (lhs, rhs))
KP_DETAIL_UNARY(float, frcp, divide, (1.0F, value))
KP_DETAIL_UNARY(float, fsqrt, square_root, (value))
KP_DETAIL_FUSED(float, fmaf)
KP_DETAIL_FUSED(float, fmaf_ieee)

KP_DETAIL_BINARY(double, dadd, add, (lhs, rhs))
KP_DETAIL_BINARY(double, dsub, add, (lhs, -rhs))
KP_DETAIL_BINARY(double, dmul, multiply, (lhs, rhs))
KP_DETAIL_BINARY(double, ddiv, divide, (lhs, rhs))
KP_DETAIL_UNARY(double, drcp, divide, (1.0, value))
KP_DETAIL_UNARY(double, dsqrt, square_root, (value))
KP_DETAIL_FUSED(double, fma)

#undef KP_DETAIL_FUSED
#undef KP_DETAIL_UNARY
#undef KP_DETAIL_BINARY
#undef KP_DETAIL_MODES
#undef KP_DETAIL_ROUNDED

// By parts, since only the newest GPUs have these.
#define KP_DETAIL_PAIRS(mode)                                                          \
  KP_FN_ACC inline float2 fadd2_##mode(float2 lhs, float2 rhs) {                       \
    return {fadd_##mode(lhs.x, rhs.x), fadd_##mode(lhs.y, rhs.y)};                     \
  }                                                                                    \
  KP_FN_ACC inline float2 fmul2_##mode(float2 lhs, float2 rhs) {                       \
    return {fmul_##mode(lhs.x, rhs.x), fmul_##mode(lhs.y, rhs.y)};                     \
  }                                                                                    \
  KP_FN_ACC inline float2 ffma2_##mode(float2 lhs, float2 rhs, float2 addend) {        \
    return {fmaf_##mode(lhs.x, rhs.x, addend.x), fmaf_##mode(lhs.y, rhs.y, addend.y)}; \
  }
KP_DETAIL_PAIRS(rn)
KP_DETAIL_PAIRS(rz)
KP_DETAIL_PAIRS(ru)
KP_DETAIL_PAIRS(rd)
#undef KP_DETAIL_PAIRS

KP_FN_ACC inline float frsqrt_rn(float value) {
  return KP_DETAIL_ON_CUDA(__frsqrt_rn(value), float(1 / KP_DETAIL_MATH(sqrt)(double(value))));
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
