// The numerical methods behind <kp/math/special.hpp>. T is wider than the caller's type, in both
// precision and range, so none of them needs scaling or compensation unless the device lacks such a
// type.
#pragma once

#include <cmath>

#include <kp/backend/math.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::math {

// Whether the caller's type may be T itself.
template <class T>
constexpr bool is_widest =
#ifdef KP_DETAIL_LACKS_WIDE_TYPES
    sizeof(T) == sizeof(double);
#else
    false;
#endif

template <class T>
constexpr T pi = T(3.14159265358979323846264338327950288L);
template <class T>
constexpr T half_sqrt_pi = T(0.88622692545275801364908374167057259L);
template <class T>
constexpr T sqrt_two = T(1.41421356237309504880168872420969808L);

// sin(pi * value + quarter_turns * pi / 2). The reduction to [-1/4, 1/4] is exact.
template <class T>
inline T shifted_sin_pi(T value, int quarter_turns) {
  const T halves = std::rint(2 * value);
  const T angle = pi<T> * (value - halves / 2);
  const T quadrant = halves - 4 * std::floor(halves / 4) + T(quarter_turns);
  const T magnitude =
      quadrant == 1 || quadrant == 3 ? KP_DETAIL_MATH(cos)(angle) : KP_DETAIL_MATH(sin)(angle);
  return quadrant == 2 || quadrant == 3 ? -magnitude : magnitude;
}

template <class T>
inline T sin_pi(T value) {
  const T result = shifted_sin_pi(value, 0);
  return result == 0 ? std::copysign(T(0), value) : result;
}

template <class T>
inline T cos_pi(T value) {
  const T result = shifted_sin_pi(value, 1);
  return result == 0 ? T(0) : result;
}

// The root of erf(root) = area, where tail = 1 - area and both are positive. Only the smaller of
// the two need be exact.
template <class T>
T solve_erf(T area, T tail) {
  const bool central = area < tail;
  // Winitzki's approximation starts within 0.2%.
  const double log_term =
      central ? std::log1p(double(-area * area)) : std::log(double(tail * (1 + area)));
  const double shift = 4.3307 + log_term / 2;
  T root = area < T(0.01) ? area * half_sqrt_pi<T>
                          : T(std::sqrt(std::sqrt(shift * shift - log_term / 0.147) - shift));
  // Newton's method squares the error, so a step this small leaves none that the caller can see.
  const T tolerance = sizeof(T) > sizeof(double) || is_widest<T> ? T(1e-10) : T(1e-5);
  for (int round = 0; round < 8; ++round) {
    T step = half_sqrt_pi<T> * std::exp(root * root);
    if (central) {
      step *= area - std::erf(root);
    } else {
      // In the tail the logarithm of erfc is far closer to a line than erfc is.
      const T reached = std::erfc(root);
      step *= reached * std::log(reached / tail);
    }
    root += step;
    if (std::fabs(step) <= tolerance * root) break;
  }
  return root;
}

template <class T>
T inverse_erf(T value) {
  const T area = std::fabs(value);
  if (!(area <= 1)) return T(NAN);
  return std::copysign(area == 1 ? T(INFINITY) : solve_erf(area, 1 - area), value);
}

template <class T>
T inverse_erfc(T value) {
  if (!(value > T(0) && value < T(1))) return value < 0 ? T(NAN) : inverse_erf(1 - value);
  return solve_erf(1 - value, value);
}

template <class T>
T inverse_normal_cdf(T value) {
  return 0 - sqrt_two<T> * inverse_erfc(2 * value);
}

inline double normal_cdf(float value) {
  return KP_DETAIL_MATH(erfc)(-value / sqrt_two<double>) / 2;
}

// This is hot in pricing codes, so it avoids long double. Far in the tail erfc magnifies the
// rounding error of its argument, and a first-order term takes that out.
inline double normal_cdf(double value) {
  constexpr double high = 0.7071067811865476;
  constexpr double low = -4.833646656726457e-17;
  const double argument = -value * high;
  const double lost = std::fma(-value, high, -argument) - value * low;
  const double correction = argument > 0 && argument < 30 ? 2 * argument * lost : 0;
  const double result = KP_DETAIL_MATH(erfc)(argument) / 2;
  return result - result * correction;
}

template <class T>
T scaled_erfc(T value) {
  if (!(value >= 25)) {
    const T square = value * value, result = std::exp(square) * std::erfc(value);
    return is_widest<T> && std::isfinite(result) ? result + result * std::fma(value, value, -square)
                                                 : result;
  }
  T series = 1;
  for (int odd = 19; odd > 0; odd -= 2) series = 1 - series * T(odd) / (2 * value * value);
  return series / (2 * half_sqrt_pi<T> * value);
}

// The power series of order 0 or 1. Its terms have one sign, so nothing cancels.
template <class T>
T bessel_i(int order, T value) {
  T term = order == 0 ? T(1) : value / 2;
  if (!(std::fabs(value) < 720)) return term * std::fabs(value) * T(INFINITY);
  T sum = term;
  for (int index = 1; std::fabs(term) > std::fabs(sum) * T(1e-20); ++index) {
    term *= value * value / T(4 * index * (index + order));
    sum += term;
  }
  return sum;
}

// As in hypot, an infinite coordinate wins over a NaN.
template <class T, class Coordinate>
inline T length(int count, const Coordinate* values) {
  T sum = 0;
  bool infinite = false;
  for (int index = 0; index < count; ++index) {
    sum = is_widest<T> ? std::hypot(sum, T(values[index]))
                       : sum + T(values[index]) * T(values[index]);
    infinite |= std::isinf(values[index]);
  }
  return infinite ? T(INFINITY) : is_widest<T> ? sum : KP_DETAIL_MATH(sqrt)(sum);
}

template <class T, class... Coordinates>
inline T length_of(Coordinates... coordinates) {
  const T values[] = {coordinates...};
  return length<T>(sizeof...(coordinates), values);
}

}  // namespace detail::math
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
