// Single-precision exp and log for device code. On a CPU they are inline arithmetic, which
// vectorises at full width and keeps within CUDA's documented error: 2 ulp for exp and 1 ulp for
// log. The C library's vector logf does not.
#pragma once

#include <math.h>

#include <kp/backend/native_or_portable.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// The first part has so few bits that its product with an exponent is exact.
inline constexpr float ln2_leading = 0.693115234375F, ln2_trailing = 3.19461849453e-05F;

// A choice with no branch, which GCC could thread into control flow that it does not vectorise.
KP_DETAIL_INLINE float select(bool condition, float chosen, float otherwise) {
#if defined(__clang__)
  return condition ? chosen : otherwise;
#else
  const unsigned mask = -static_cast<unsigned>(condition);
  return __builtin_bit_cast(float, (__builtin_bit_cast(unsigned, chosen) & mask) |
                                       (__builtin_bit_cast(unsigned, otherwise) & ~mask));
#endif
}

KP_DETAIL_INLINE float power_of_two(int exponent) {
  return __builtin_bit_cast(float, static_cast<unsigned>(exponent + 127) << 23);
}

KP_DETAIL_INLINE float inline_exp(float value) {
  // Beyond these the result is 0 or infinite. A NaN passes both tests.
  const float clamped = select(value < -104.0F, -104.0F, select(value > 89.0F, 89.0F, value));
  const int exponent =
      static_cast<int>(select(value == value, clamped, 0) * 1.44269504F + 256.5F) - 256;
  const auto scale = static_cast<float>(exponent);
  const float rest = clamped - scale * ln2_leading - scale * ln2_trailing;
  const float tail = 1.0F / 120 + rest * (1.0F / 720 + rest * (1.0F / 5040));
  const float series = 1.0F / 2 + rest * (1.0F / 6 + rest * (1.0F / 24 + rest * tail));
  // Two factors, so that a subnormal result is rounded once and the largest does not overflow.
  const int half = exponent >> 1;
  return (1 + (rest + rest * rest * series)) * power_of_two(half) * power_of_two(exponent - half);
}

KP_DETAIL_INLINE float inline_log(float value) {
  constexpr unsigned root_half_bits = 0x3f3504f3;
  const bool is_subnormal = value < 0x1p-126F;
  const auto bits = __builtin_bit_cast(unsigned, select(is_subnormal, value * 0x1p23F, value));
  const int exponent = static_cast<int>(bits - root_half_bits) >> 23;
  const float excess =
      __builtin_bit_cast(float, bits - (static_cast<unsigned>(exponent) << 23)) - 1;
  // log(1 + excess) is 2 atanh(ratio). Its series is arranged so that the large terms are exact.
  const float ratio = excess / (2 + excess), square = ratio * ratio;
  const float series =
      square * (2.0F / 3 + square * (2.0F / 5 + square * (2.0F / 7 + square * (2.0F / 9))));
  const float second_term = 0.5F * excess * excess;
  const auto scale = static_cast<float>(exponent) - select(is_subnormal, 23, 0);
  const float small_terms = ratio * (second_term + series) + scale * ln2_trailing - second_term;
  const float result = small_terms + excess + scale * ln2_leading;
  const float special = select(value == 0, -INFINITY, select(value < 0, NAN, value));
  return select(value > 0, select(value < INFINITY, result, special), special);
}

}  // namespace detail

KP_FN_HOST_ACC KP_DETAIL_INLINE float expf(float value) {
  return KP_DETAIL_ON_GPU(::expf, detail::inline_exp)(value);
}

KP_FN_HOST_ACC KP_DETAIL_INLINE float logf(float value) {
  return KP_DETAIL_ON_GPU(::logf, detail::inline_log)(value);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
