// Floating-point numbers from a state. Each uses up the same integers as cuRAND's does. Uniform
// numbers lie in (0, 1].
#pragma once

#include <math.h>

#include <type_traits>

#include <kp/detail/config.hpp>
#if !KP_DETAIL_HAS_TOOLKIT
#include <kp/math/special.hpp>
#endif
#include <kp/rng/mrg32k3a.hpp>
#include <kp/rng/philox.hpp>
#include <kp/rng/sobol.hpp>
#include <kp/rng/xorwow.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace rng {
namespace detail {

template <class State>
inline constexpr bool is_quasi = std::is_same_v<State, Sobol32> || std::is_same_v<State, Sobol64>;

KP_FN_HOST_ACC inline float unit_float(unsigned word) { return word * 0x1p-32F + 0x1p-33F; }
KP_FN_HOST_ACC inline double unit_double(unsigned long long bits53) {
  return bits53 * 0x1p-53 + 0x1p-54;
}

template <class State>
KP_FN_HOST_ACC double full_double(State* state) {
  if constexpr (std::is_same_v<State, Mrg32k3a>) {
    return combined(state) * 2.3283065498378288e-10;
  } else {
    const unsigned low = rng::next(state);
    return unit_double(low ^ static_cast<unsigned long long>(rng::next(state)) << 21);
  }
}

enum Spare { no_spare, normal_spare, log_normal_spare };

// The first of a pair, or the second if one of this kind is still kept.
template <class T, class Draw>
KP_FN_HOST_ACC T one_of_pair(Spare kind, int& kept, T& spare, const Draw& draw) {
  kept = kept == kind ? no_spare : kind;
  if (kept == no_spare) return spare;
  const auto pair = draw();
  spare = pair.y;
  return pair.x;
}

}  // namespace detail

template <class State>
KP_FN_HOST_ACC float uniform(State* state) {
  if constexpr (std::is_same_v<State, Mrg32k3a>)
    return static_cast<float>(detail::full_double(state));
  else if constexpr (std::is_same_v<State, Sobol64>)
    return detail::unit_float(rng::next(state) >> 32);
  else
    return detail::unit_float(rng::next(state));
}

template <class State>
KP_FN_HOST_ACC double uniform_double(State* state) {
  if constexpr (std::is_same_v<State, Philox> || std::is_same_v<State, Sobol32>)
    return rng::next(state) * 0x1p-32 + 0x1p-32;
  else if constexpr (std::is_same_v<State, Sobol64>)
    return detail::unit_double(rng::next(state) >> 11);
  else
    return detail::full_double(state);
}

KP_FN_HOST_ACC inline float4 uniform4(Philox* state) {
  const uint4 words = next4(state);
  return {detail::unit_float(words.x), detail::unit_float(words.y), detail::unit_float(words.z),
          detail::unit_float(words.w)};
}
KP_FN_HOST_ACC inline double2 uniform2_double(Philox* state) {
  return {detail::full_double(state), detail::full_double(state)};
}

// By Box and Muller's method.
template <class State>
KP_FN_HOST_ACC float2 normal2(State* state) {
  const float radius = ::sqrtf(-2 * ::logf(rng::uniform(state)));
  const float angle = rng::uniform(state) * 6.2831855F;
  return {::sinf(angle) * radius, ::cosf(angle) * radius};
}

template <class State>
KP_FN_HOST_ACC double2 normal2_double(State* state) {
  const double radius = ::sqrt(-2 * ::log(detail::full_double(state)));
  const double angle = detail::full_double(state) * 6.283185307179586;
  return {::sin(angle) * radius, ::cos(angle) * radius};
}

KP_FN_HOST_ACC inline float4 normal4(Philox* state) {
  const float2 first = normal2(state), second = normal2(state);
  return {first.x, first.y, second.x, second.y};
}

// Templates, since CUDA 13 warns of any mention of double4.
template <class State>
KP_FN_HOST_ACC auto uniform4_double(State* state) {
  const double2 first = rng::uniform2_double(state), second = rng::uniform2_double(state);
  return make_double4(first.x, first.y, second.x, second.y);
}
template <class State>
KP_FN_HOST_ACC auto normal4_double(State* state) {
  const double2 first = rng::normal2_double(state), second = rng::normal2_double(state);
  return make_double4(first.x, first.y, second.x, second.y);
}

// Pairs would spoil the even spread of a quasi-random sequence, so it takes the quantile.
template <class State>
KP_FN_HOST_ACC double normal_double(State* state) {
  if constexpr (std::is_same_v<State, Sobol32>)
    return normcdfinv(rng::next(state) * 0x1p-32 + 0x1p-33);
  else if constexpr (std::is_same_v<State, Sobol64>)
    return normcdfinv((rng::next(state) >> 12) * 0x1p-52 + 0x1p-53);
  else
    return detail::one_of_pair(detail::normal_spare, state->boxmuller_flag_double,
                               state->boxmuller_extra_double,
                               [&] { return rng::normal2_double(state); });
}

template <class State>
KP_FN_HOST_ACC float normal(State* state) {
  if constexpr (std::is_same_v<State, Sobol64>)
    return static_cast<float>(normcdfinv((rng::next(state) >> 32) * 0x1p-32 + 0x1p-33));
  else if constexpr (std::is_same_v<State, Sobol32>)
    return static_cast<float>(rng::normal_double(state));
  else
    return detail::one_of_pair(detail::normal_spare, state->boxmuller_flag, state->boxmuller_extra,
                               [&] { return rng::normal2(state); });
}

template <class State>
KP_FN_HOST_ACC float2 log_normal2(State* state, float mean, float deviation) {
  const float2 pair = rng::normal2(state);
  return {::expf(mean + deviation * pair.x), ::expf(mean + deviation * pair.y)};
}
template <class State>
KP_FN_HOST_ACC double2 log_normal2_double(State* state, double mean, double deviation) {
  const double2 pair = rng::normal2_double(state);
  return {::exp(mean + deviation * pair.x), ::exp(mean + deviation * pair.y)};
}
KP_FN_HOST_ACC inline float4 log_normal4(Philox* state, float mean, float deviation) {
  const float2 first = log_normal2(state, mean, deviation),
               second = log_normal2(state, mean, deviation);
  return {first.x, first.y, second.x, second.y};
}

template <class State>
KP_FN_HOST_ACC float log_normal(State* state, float mean, float deviation) {
  if constexpr (detail::is_quasi<State>)
    return ::expf(mean + deviation * rng::normal(state));
  else
    return detail::one_of_pair(detail::log_normal_spare, state->boxmuller_flag,
                               state->boxmuller_extra,
                               [&] { return rng::log_normal2(state, mean, deviation); });
}

template <class State>
KP_FN_HOST_ACC double log_normal_double(State* state, double mean, double deviation) {
  if constexpr (detail::is_quasi<State>)
    return ::exp(mean + deviation * rng::normal_double(state));
  else
    return detail::one_of_pair(detail::log_normal_spare, state->boxmuller_flag_double,
                               state->boxmuller_extra_double,
                               [&] { return rng::log_normal2_double(state, mean, deviation); });
}

}  // namespace rng
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
