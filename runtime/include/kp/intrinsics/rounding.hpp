// IEEE arithmetic in all four rounding modes, without touching the floating-point environment,
// which compilers reorder code around and HIP does not offer. Each operation rounds to nearest,
// finds the sign of the error exactly, and moves to the neighbouring number if the mode asks.
#pragma once

#include <math.h>

#include <kp/backend/math.hpp>
#include <kp/intrinsics/bit_cast.hpp>
#include <type_traits>

#if !KP_DETAIL_HAS_TOOLKIT
namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::portable {

// To nearest even, towards zero, up and down.
enum class Round { rn, rz, ru, rd };

// The identity, but for a NaN's payload. A product that passes through it is not fused into a sum,
// and unlike an asm barrier it vectorises.
template <class T>
KP_FN_ACC inline T unfused(T value) {
  return __builtin_isnan(value) ? T(__builtin_nanf("")) : value;
}

// `error` has the sign of the exact result minus `nearest`, or is zero or NaN if they are equal.
template <Round Mode, class T, class Error>
KP_FN_ACC inline T redirect(T nearest, Error error) {
  using Bits = std::conditional_t<sizeof(T) == sizeof(int), int, long long>;
  const Bits bits = bit_cast<Bits>(nearest);
  const bool negative = bits < 0;
  const bool outwards = Mode == (negative ? Round::rd : Round::ru);
  const bool exact_is_outside = negative ? error < 0 : error > 0;
  const bool exact_is_inside = negative ? error > 0 : error < 0;
  if (Mode == Round::rn) return nearest;
  return bit_cast<T>(bits + (outwards ? Bits(exact_is_outside) : -Bits(exact_is_inside)));
}

template <Round Mode>
KP_FN_ACC inline float narrow(double value) {
  const auto nearest = float(value);
  return redirect<Mode>(nearest, value - double(nearest));
}

// The exact error of sum = lhs + rhs. If the sum overflowed, it is the opposite infinity.
KP_FN_ACC inline double sum_error(double lhs, double rhs, double sum) {
  return __builtin_fabs(lhs) < __builtin_fabs(rhs) ? lhs - (sum - rhs) : rhs - (sum - lhs);
}

// fraction * 2^exponent. Errors are computed on fractions, where they cannot underflow.
struct Split {
  int exponent = 0;
  double fraction;
  KP_FN_ACC explicit Split(double value) : fraction(::frexp(value, &exponent)) {}
};

// Not every device's ldexp keeps an infinity.
KP_FN_ACC inline double scaled_by(double value, int exponent) {
  return __builtin_isinf(value) ? value : ::ldexp(value, exponent);
}

KP_FN_ACC inline bool is_regular(double value) { return value != 0 && __builtin_isfinite(value); }

template <Round Mode>
KP_FN_ACC inline double add(double first, double second) {
  const double lhs = unfused(first);
  const double rhs = unfused(second);
  const double sum = lhs + rhs;
  // Terms that cancel give -0 when rounding down, and +0 otherwise.
  if (Mode == Round::rd && sum == 0) {
    return __builtin_signbit(lhs) || __builtin_signbit(rhs) ? -0.0 : 0.0;
  }
  return redirect<Mode>(sum, sum_error(lhs, rhs, sum));
}

template <Round Mode>
KP_FN_ACC inline double multiply(double lhs, double rhs) {
  const double product = unfused(lhs * rhs);
  if (Mode == Round::rn || !is_regular(lhs) || !is_regular(rhs)) return product;
  const Split left(lhs);
  const Split right(rhs);
  const double scaled = scaled_by(product, -left.exponent - right.exponent);
  return redirect<Mode>(product, __builtin_fma(left.fraction, right.fraction, -scaled));
}

template <Round Mode>
KP_FN_ACC inline double divide(double lhs, double rhs) {
  const double quotient = lhs / rhs;
  if (Mode == Round::rn || !is_regular(lhs) || !is_regular(rhs)) return quotient;
  const Split left(lhs);
  const Split right(rhs);
  const double scaled = scaled_by(quotient, right.exponent - left.exponent);
  const double remainder = __builtin_fma(-scaled, right.fraction, left.fraction);
  return redirect<Mode>(quotient, remainder * right.fraction);
}

template <Round Mode>
KP_FN_ACC inline double square_root(double value) {
  const double root = KP_DETAIL_MATH(sqrt)(value);
  if (Mode == Round::rn || !is_regular(root)) return root;
  const Split split(root);
  const double scaled = ::ldexp(value, -2 * split.exponent);
  return redirect<Mode>(root, __builtin_fma(-split.fraction, split.fraction, scaled));
}

// A number with the sign of the exact sum. The terms are rewritten, with no change to their sum,
// until they do not overlap; then the largest decides.
KP_FN_ACC inline double sign_of_sum(double (&terms)[4]) {
  for (int last = 1; last < 4; ++last) {
    for (int index = 0; index < last; ++index) {
      const double sum = terms[index] + terms[last];
      terms[index] = sum_error(terms[index], terms[last], sum);
      terms[last] = sum;
    }
  }
  double largest = 0;
  for (const double term : terms) largest = term != 0 ? term : largest;
  return largest;
}

template <Round Mode>
KP_FN_ACC inline double multiply_add(double lhs, double rhs, double addend) {
  const double result = __builtin_fma(lhs, rhs, addend);
  if (Mode == Round::rn || !__builtin_isfinite(addend)) return result;
  if (!is_regular(lhs) || !is_regular(rhs)) return add<Mode>(lhs * rhs, addend);
  if (addend == 0) return multiply<Mode>(lhs, rhs);
  if (__builtin_isinf(result)) return redirect<Mode>(result, -result);

  const Split left(lhs);
  const Split right(rhs);
  const Split extra(addend);
  const int exponent = left.exponent + right.exponent;
  const double high = unfused(left.fraction * right.fraction);
  // Of a term this far below the other, only the sign matters.
  constexpr int far = 200;
  const int gap = extra.exponent - exponent;
  if (gap > far) return redirect<Mode>(result, high);
  double terms[] = {__builtin_fma(left.fraction, right.fraction, -high), high,
                    ::ldexp(extra.fraction, gap < -far ? -far : gap), -::ldexp(result, -exponent)};
  const double error = sign_of_sum(terms);
  if (Mode == Round::rd && result == 0 && error == 0) return -0.0;
  return redirect<Mode>(result, error);
}

// Rounding twice in one direction is the same as rounding once. The product of two floats is exact
// as a double, and a quotient or root that is not a float does not round to one as a double.
template <Round Mode>
KP_FN_ACC inline float add(float lhs, float rhs) {
  if (Mode == Round::rn) return unfused(lhs) + unfused(rhs);
  return narrow<Mode>(add<Mode>(double(lhs), double(rhs)));
}

template <Round Mode>
KP_FN_ACC inline float multiply(float lhs, float rhs) {
  return Mode == Round::rn ? unfused(lhs * rhs) : narrow<Mode>(double(lhs) * double(rhs));
}

template <Round Mode>
KP_FN_ACC inline float divide(float lhs, float rhs) {
  return Mode == Round::rn ? lhs / rhs : narrow<Mode>(double(lhs) / double(rhs));
}

template <Round Mode>
KP_FN_ACC inline float square_root(float value) {
  // HIP's sqrtf is not correctly rounded in every release.
  if (Mode == Round::rn)
    return KP_DETAIL_ON_GPU(float(::sqrt(double(value))), KP_DETAIL_MATH(sqrtf)(value));
  return narrow<Mode>(::sqrt(double(value)));
}

template <Round Mode>
KP_FN_ACC inline float multiply_add(float lhs, float rhs, float addend) {
  if (Mode == Round::rn) return __builtin_fmaf(lhs, rhs, addend);
  return narrow<Mode>(add<Mode>(double(lhs) * double(rhs), double(addend)));
}

}  // namespace detail::portable
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
#endif
