// PTX's instructions that take floating-point types, some of which take integers too.
#pragma once

#include <kp/math/all.hpp>
#include <kp/ptx/integer.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <class T, class Formula, class... Values>
KP_FN_ACC inline T wrapping_or_real(Formula formula, Values... values) {
  if constexpr (std::is_integral_v<T>)
    return T(formula(Modular<T>(values)...));
  else
    return detail::by_parts(formula, values...);
}

template <class T>
KP_FN_ACC inline T flushed(T value) {
  const T least_normal = sizeof(T) == 4 ? 0x1p-126 : 0x1p-1022;
  return value < least_normal && value > -least_normal ? value * 0 : value;
}

template <class T>
KP_FN_ACC inline T fused(T left, T right, T addend) {
  if constexpr (std::is_arithmetic_v<T>)
    return ::fma(left, right, addend);
  else
    return by_parts(
        [](auto... parts) { return kp_narrow::multiply_add<typename T::Format>(parts...); }, left,
        right, addend);
}

template <class T>
KP_FN_ACC inline auto widened(T value) {
  if constexpr (std::is_arithmetic_v<T>)
    return value;
  else
    return T::Format::widen(value.bits);
}

template <class T, class From>
KP_FN_ACC inline T converted(From value) {
  if constexpr (std::is_arithmetic_v<T>)
    return static_cast<T>(widened(value));
  else
    return {kp_narrow::narrow<typename T::Format, kp_narrow::Round::rn>(widened(value))};
}

// From a whole number. A NaN gives 0 between types of up to 32 bits, and else the top bit alone.
template <class T, class From>
KP_FN_ACC inline T saturated(From value) {
  if constexpr (std::is_integral_v<T>) {
    const T top = T(1ULL << (bits_in<T> - 1)), lowest = std::is_signed_v<T> ? top : T(0);
    if (value != value) return sizeof(T) == 8 || sizeof(From) == 8 ? top : T(0);
    return value >= From(T(~lowest)) ? T(~lowest) : value <= From(lowest) ? lowest : T(value);
  } else {
    return converted<T>(value);
  }
}

}  // namespace detail

namespace ptx {

#define KP_DETAIL_OF_ONE(name, ...) \
  KP_DETAIL_PTX_1(name, detail::by_parts([](auto x) -> decltype(x) { return __VA_ARGS__; }, a))
#define KP_DETAIL_OF_TWO(name, ...) \
  KP_DETAIL_PTX_2(                  \
      name, T, detail::by_parts([](auto x, auto y) -> decltype(x) { return __VA_ARGS__; }, a, b))
KP_DETAIL_PTX_2(add, T, detail::wrapping_or_real<T>([](auto x, auto y) { return x + y; }, a, b))
KP_DETAIL_PTX_2(sub, T, detail::wrapping_or_real<T>([](auto x, auto y) { return x - y; }, a, b))
KP_DETAIL_PTX_1(neg, detail::wrapping_or_real<T>([](auto x) { return -x; }, a))
KP_DETAIL_OF_TWO(mul, x* y)
KP_DETAIL_OF_ONE(abs, x <= 0 ? 0 - x : x)
KP_DETAIL_OF_TWO(min, x < y || y != y ? x : y)
KP_DETAIL_OF_TWO(max, x > y || y != y ? x : y)

// With a stated rounding, which is never fused.
#define KP_DETAIL_ROUNDED(mode)                                                               \
  KP_DETAIL_OF_TWO(add_##mode, sizeof x == 4 ? kp::fadd_##mode(x, y) : kp::dadd_##mode(x, y)) \
  KP_DETAIL_OF_TWO(sub_##mode, sizeof x == 4 ? kp::fsub_##mode(x, y) : kp::dsub_##mode(x, y)) \
  KP_DETAIL_OF_TWO(mul_##mode, sizeof x == 4 ? kp::fmul_##mode(x, y) : kp::dmul_##mode(x, y)) \
  KP_DETAIL_OF_TWO(div_##mode, sizeof x == 4 ? kp::fdiv_##mode(x, y) : kp::ddiv_##mode(x, y)) \
  KP_DETAIL_OF_ONE(rcp_##mode, sizeof x == 4 ? kp::frcp_##mode(x) : kp::drcp_##mode(x))       \
  KP_DETAIL_OF_ONE(sqrt_##mode, sizeof x == 4 ? kp::fsqrt_##mode(x) : kp::dsqrt_##mode(x))
#define KP_DETAIL_DIRECTED(mode)    \
  KP_DETAIL_ROUNDED(mode)           \
  KP_DETAIL_PTX_3(fma_##mode, T, T, \
                  T(sizeof(T) == 4 ? kp::fmaf_##mode(a, b, c) : kp::fma_##mode(a, b, c)))
KP_DETAIL_ROUNDED(rn)
KP_DETAIL_PTX_3(fma_rn, T, T, detail::fused(a, b, c))
KP_DETAIL_DIRECTED(rz)
KP_DETAIL_DIRECTED(ru)
KP_DETAIL_DIRECTED(rd)

// Off CUDA, and for types other than float, these are more exact than PTX promises.
#define KP_DETAIL_APPROXIMATE(name, formula)                                           \
  KP_DETAIL_OF_ONE(name##_exact, formula)                                              \
  KP_DETAIL_OF_ONE(name##_flushed, (x = detail::flushed(x), detail::flushed(formula))) \
  KP_DETAIL_INSTRUCTION(name, name##_exact, #name ".approx")                           \
  KP_DETAIL_INSTRUCTION(name##_ftz, name##_flushed, #name ".approx.ftz")
#if KP_DETAIL_HAS_TOOLKIT
#define KP_DETAIL_INSTRUCTION(name, portable, opcode)       \
  template <class T, class Target>                          \
  KP_FN_ACC inline void name(Target&& d, detail::In<T> a) { \
    if constexpr (std::is_same_v<T, float>) {               \
      asm(opcode ".f32 %0, %0;" : "+f"(a.value));           \
      detail::put(d, a.value);                              \
    } else {                                                \
      portable<T>(d, a.value);                              \
    }                                                       \
  }
#else
#define KP_DETAIL_INSTRUCTION(name, portable, opcode)       \
  template <class T, class Target>                          \
  KP_FN_ACC inline void name(Target&& d, detail::In<T> a) { \
    portable<T>(d, a.value);                                \
  }
#endif
KP_DETAIL_APPROXIMATE(ex2, KP_DETAIL_MATH(exp2)(x))
KP_DETAIL_APPROXIMATE(lg2, KP_DETAIL_MATH(log2)(x))
KP_DETAIL_APPROXIMATE(sin, KP_DETAIL_MATH(sin)(x))
KP_DETAIL_APPROXIMATE(cos, KP_DETAIL_MATH(cos)(x))
KP_DETAIL_APPROXIMATE(tanh, KP_DETAIL_MATH(tanh)(x))
KP_DETAIL_APPROXIMATE(rcp, 1 / x)
KP_DETAIL_APPROXIMATE(sqrt, KP_DETAIL_MATH(sqrt)(x))
KP_DETAIL_APPROXIMATE(rsqrt, 1 / KP_DETAIL_MATH(sqrt)(x))
KP_DETAIL_OF_TWO(div_approx, kp::fast_fdividef(x, y))
KP_DETAIL_OF_TWO(div_full, x / y)

#define KP_DETAIL_TEST(name, ...)                      \
  KP_DETAIL_PTX_2(setp_##name, T, [](auto x, auto y) { \
    return __VA_ARGS__;                                \
  }(detail::widened(a), detail::widened(b)))
KP_DETAIL_TEST(eq, x == y)
KP_DETAIL_TEST(ne, x<y || x> y)
KP_DETAIL_TEST(lt, x < y)
KP_DETAIL_TEST(le, x <= y)
KP_DETAIL_TEST(gt, x > y)
KP_DETAIL_TEST(ge, x >= y)
KP_DETAIL_TEST(neu, x != y)

#define KP_DETAIL_CONVERSION(name, ...)                        \
  template <class T, class From, class Target>                 \
  KP_FN_ACC inline void name(Target&& d, detail::In<From> a) { \
    const auto x = detail::widened(a.value);                   \
    detail::put(d, __VA_ARGS__);                               \
  }
KP_DETAIL_CONVERSION(cvt, detail::converted<T>(x))
KP_DETAIL_CONVERSION(cvt_rni, detail::saturated<T>(::rint(x)))
KP_DETAIL_CONVERSION(cvt_rzi, detail::saturated<T>(::trunc(x)))
KP_DETAIL_CONVERSION(cvt_rmi, detail::saturated<T>(::floor(x)))
KP_DETAIL_CONVERSION(cvt_rpi, detail::saturated<T>(::ceil(x)))

template <class T, class From, class Target>
KP_FN_ACC inline void cvt(Target&& d, detail::In<From> high, detail::In<From> low) {
  detail::put(d, unsigned{T::Format::nearest(high.value)} << 16 | T::Format::nearest(low.value));
}

#undef KP_DETAIL_CONVERSION
#undef KP_DETAIL_TEST
#undef KP_DETAIL_INSTRUCTION
#undef KP_DETAIL_APPROXIMATE
#undef KP_DETAIL_DIRECTED
#undef KP_DETAIL_ROUNDED
#undef KP_DETAIL_OF_TWO
#undef KP_DETAIL_OF_ONE

}  // namespace ptx
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
