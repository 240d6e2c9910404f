// The operations that C++ has no operator for. Each takes lanes, or scalars of a uniform value.
#pragma once

#include <kp/backend/arithmetic.hpp>
#include <kp/backend/gang/conversions.hpp>
#include <kp/backend/math.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::gang {

template <class V>
struct ElementOf {
  using Type = V;
  static constexpr int lanes = 0;
};
template <class T, int N>
struct ElementOf<Lanes<T, N>> {
  using Type = T;
  static constexpr int lanes = N;
};
template <class V>
using Element = typename ElementOf<V>::Type;
template <class V>
inline constexpr int lane_count = ElementOf<V>::lanes;

template <class V, class Function, class... Others>
KP_DETAIL_GANG V in_each_lane(const Function& function, const V& first, const Others&... others) {
  if constexpr (lane_count<V> == 0)
    return function(first, others...);
  else
    return by_lanes<Element<V>, lane_count<V>>(AllLanes(), function, first, others...);
}

// One expression, which a compiler fuses unless it is told not to.
template <class V>
KP_DETAIL_GANG V multiply_add(const V& lhs, const V& rhs, const V& addend) {
  if constexpr (lane_count<V> == 0)
    return lhs * rhs + addend;
  else
    return KP_DETAIL_BY_PARTS(Element<V>, lane_count<V>,
                              lhs.parts[at] * rhs.parts[at] + addend.parts[at]);
}

#if KP_DETAIL_X86_LEVEL == 4
#define KP_DETAIL_ROUND "vrndscale"
#else
#define KP_DETAIL_ROUND "vround"
#endif

// `name` lacks its ending for the type. `result` starts as the value of `last`.
#define KP_DETAIL_INSTRUCTION(name, ...)                                   \
  by_parts<Element<V>, lane_count<V>>([&](auto at) KP_DETAIL_GANG_LAMBDA { \
    Part<Element<V>, lane_count<V>> result = last.parts[at];               \
    KP_DETAIL_BY_WIDTH(Element<V>, name "ps", name "pd", __VA_ARGS__);     \
    return result;                                                         \
  })
#define KP_DETAIL_ROUNDING(name, mode)                                                     \
  template <class V>                                                                       \
  KP_DETAIL_GANG V name(const V& last) {                                                   \
    if constexpr (std::is_same_v<V, f32>)                                                  \
      return __builtin_##name##f(last);                                                    \
    else if constexpr (std::is_same_v<V, f64>)                                             \
      return __builtin_##name(last);                                                       \
    else                                                                                   \
      return KP_DETAIL_INSTRUCTION(KP_DETAIL_ROUND,                                        \
                                   " {%1, %0, %0|%0, %0, %1}" : "+v"(result) : "i"(mode)); \
  }

KP_DETAIL_ROUNDING(rint, 8)
KP_DETAIL_ROUNDING(floor, 9)
KP_DETAIL_ROUNDING(ceil, 10)
KP_DETAIL_ROUNDING(trunc, 11)

template <class V>
KP_DETAIL_GANG V fma(const V& lhs, const V& rhs, const V& last) {
  if constexpr (std::is_same_v<V, f32>)
    return __builtin_fmaf(lhs, rhs, last);
  else if constexpr (std::is_same_v<V, f64>)
    return __builtin_fma(lhs, rhs, last);
  else
    return KP_DETAIL_INSTRUCTION("vfmadd231",
                                 " {%2, %1, %0|%0, %1, %2}" : "+v"(result) : "v"(lhs.parts[at]),
                                 "v"(rhs.parts[at]));
}

template <class V>
KP_DETAIL_GANG V sqrt(const V& last) {
  if constexpr (lane_count<V> == 0)
    return libm::sqrt(last);
  else
    return KP_DETAIL_INSTRUCTION("vsqrt", " %0, %0" : "+v"(result));
}

#undef KP_DETAIL_ROUNDING
#undef KP_DETAIL_INSTRUCTION
#undef KP_DETAIL_ROUND

template <class V>
KP_DETAIL_GANG V copysign(const V& magnitude, const V& sign) {
  using Word = Unsigned<Element<V>>;
  constexpr Word rest = ~Word(0) >> 1;
  return as<Element<V>>((as<Word>(magnitude) & rest) | (as<Word>(sign) & ~rest));
}

template <class V>
KP_DETAIL_GANG V fabs(const V& x) {
  using Word = Unsigned<Element<V>>;
  return as<Element<V>>(as<Word>(x) & (~Word(0) >> 1));
}

template <class V>
KP_DETAIL_GANG V round(const V& x) {
  constexpr f64 below_half = sizeof(Element<V>) == 4 ? 0x1.fffffep-2 : 0x1.fffffffffffffp-2;
  return gang::trunc(x + gang::copysign(like(x, below_half), x));
}

template <class V>
KP_DETAIL_GANG V min(const V& lhs, const V& rhs) {
  if constexpr (lane_count<V> == 0)
    return lhs < rhs ? lhs : rhs;
  else
    return KP_DETAIL_BY_PARTS(Element<V>, lane_count<V>,
                              lhs.parts[at] < rhs.parts[at] ? lhs.parts[at] : rhs.parts[at]);
}
template <class V>
KP_DETAIL_GANG V max(const V& lhs, const V& rhs) {
  if constexpr (lane_count<V> == 0)
    return lhs > rhs ? lhs : rhs;
  else
    return KP_DETAIL_BY_PARTS(Element<V>, lane_count<V>,
                              lhs.parts[at] > rhs.parts[at] ? lhs.parts[at] : rhs.parts[at]);
}

// NOLINTBEGIN(misc-redundant-expression): only a NaN differs from itself.
template <class V>
KP_DETAIL_GANG V fmin(const V& lhs, const V& rhs) {
  return select(rhs != rhs, lhs, gang::min(lhs, rhs));
}
template <class V>
KP_DETAIL_GANG V fmax(const V& lhs, const V& rhs) {
  return select(rhs != rhs, lhs, gang::max(lhs, rhs));
}
// NOLINTEND(misc-redundant-expression)

// The divisor may be anything, as in a lane that takes no part.
template <class V>
KP_DETAIL_GANG V quotient(const V& dividend, const V& divisor) {
  using T = Element<V>;
  if constexpr (lane_count<V> == 0 || sizeof(T) == 8) {
    return in_each_lane([](T lhs, T rhs) { return detail::device_quotient(lhs, rhs); }, dividend,
                        divisor);
  } else {
    // Doubles divide these exactly, and only a divisor of 1 can give more than an int holds.
    const V result = as<T>(convert<i32>(convert<f64>(dividend) / convert<f64>(divisor)));
    return select(divisor == 0, like(result, -1),
                  std::is_signed_v<T> ? result : select(divisor == 1, dividend, result));
  }
}

template <class V>
KP_DETAIL_GANG V remainder(const V& dividend, const V& divisor) {
  using T = Element<V>;
  if constexpr (lane_count<V> == 0 || sizeof(T) == 8)
    return in_each_lane([](T lhs, T rhs) { return detail::device_remainder(lhs, rhs); }, dividend,
                        divisor);
  else
    return select(
        divisor == 0, like(dividend, -1),
        as<T>(as<u32>(dividend) - as<u32>(quotient(dividend, divisor)) * as<u32>(divisor)));
}

template <class V>
KP_DETAIL_GANG V count_ones(const V& x) {
  using T = Element<V>;
  if constexpr (lane_count<V> == 0) {
    return __builtin_popcountll(x);
  } else {
    constexpr T ones = ~T(0);
    const V pairs = x - ((x >> 1) & ones / 3);
    const V nibbles = (pairs & ones / 5) + ((pairs >> 2) & ones / 5);
    return (((nibbles + (nibbles >> 4)) & ones / 17) * (ones / 255)) >> (8 * sizeof(T) - 8);
  }
}

template <class V>
KP_DETAIL_GANG V count_trailing_zeros(const V& x) {
  return count_ones((x - 1) & (x ^ ~Element<V>(0)));
}

template <class V>
KP_DETAIL_GANG V count_leading_zeros(const V& x) {
  using T = Element<V>;
  return in_each_lane(
      [](T one) KP_DETAIL_GANG_LAMBDA {
        return T(one == 0 ? 64 : __builtin_clzll(one)) - T(64 - 8 * sizeof(T));
      },
      x);
}

// Clang would pass the vectors in memory, unless the whole unit is compiled for AVX. It finds these
// functions itself, for the loop over lanes.
#if defined(__GLIBC__) && !defined(KP_SCALAR_MATH) && !defined(__clang__)
#define KP_DETAIL_HAS_LIBMVEC(minor) __GLIBC_PREREQ(2, minor)
#else
#define KP_DETAIL_HAS_LIBMVEC(minor) 0
#endif

#define KP_DETAIL_VECTOR_FUNCTION __attribute__((__const__, KP_DETAIL_TARGET(KP_DETAIL_X86_LEVEL)))
#define KP_DETAIL_VARIANT(name, operands, T, count, symbol) \
  KP_DETAIL_VECTOR_FUNCTION Vector<T, count> name operands(T, count) noexcept __asm__(symbol);
#define KP_DETAIL_LIBRARY(name, minor, letters, operands)                           \
  namespace libmvec {                                                               \
  KP_DETAIL_VARIANT(name, operands, f32, 8, "_ZGVdN8" letters #name "f")            \
  KP_DETAIL_VARIANT(name, operands, f64, 4, "_ZGVdN4" letters #name)                \
  KP_DETAIL_VARIANT(name, operands, f32, 16, "_ZGVeN16" letters #name "f")          \
  KP_DETAIL_VARIANT(name, operands, f64, 8, "_ZGVeN8" letters #name)                \
  }                                                                                 \
  template <class V, class... Others>                                               \
  KP_DETAIL_GANG V name(const V& x, const Others&... y) {                           \
    if constexpr (lane_count<V> != 0 && KP_DETAIL_HAS_LIBMVEC(minor))               \
      return KP_DETAIL_BY_PARTS(Element<V>, lane_count<V>,                          \
                                libmvec::name(x.parts[at], y.parts[at]...));        \
    else                                                                            \
      return in_each_lane([](auto... one) { return libm::name(one...); }, x, y...); \
  }
#define KP_DETAIL_ONE(T, count) (Vector<T, count>)
#define KP_DETAIL_TWO(T, count) (Vector<T, count>, Vector<T, count>)
#define KP_DETAIL_UNARY(name, minor) KP_DETAIL_LIBRARY(name, minor, "v_", KP_DETAIL_ONE)
#define KP_DETAIL_BINARY(name, minor) KP_DETAIL_LIBRARY(name, minor, "vv_", KP_DETAIL_TWO)

KP_DETAIL_UNARY_FUNCTIONS(KP_DETAIL_UNARY)
KP_DETAIL_BINARY_FUNCTIONS(KP_DETAIL_BINARY)
KP_DETAIL_BINARY(pow, 22)
KP_DETAIL_UNARY(exp10, 35)

#undef KP_DETAIL_BINARY
#undef KP_DETAIL_UNARY
#undef KP_DETAIL_TWO
#undef KP_DETAIL_ONE
#undef KP_DETAIL_LIBRARY
#undef KP_DETAIL_VARIANT
#undef KP_DETAIL_VECTOR_FUNCTION
#undef KP_DETAIL_HAS_LIBMVEC

// What the lanes of a warp read from each other.
template <class T>
KP_DETAIL_GANG Lanes<T, 32> shuffle(const Lanes<T, 32>& value, const Lanes<u32, 32>& source) {
  if constexpr (sizeof(T) == 8) {
    const auto word = [&](const Lanes<u64, 32>& low) KP_DETAIL_GANG_LAMBDA {
      return convert<u64>(gang::shuffle(convert<u32>(low), source));
    };
    return as<T>(word(as<u64>(value)) | word(as<u64>(value) >> 32) << 32);
  } else {
#if KP_DETAIL_GANG_512
    return KP_DETAIL_BY_PARTS(T, 32,
                              __builtin_shuffle(value.parts[0], value.parts[1], source.parts[at]));
#else
    using Words = Part<i32, 32>;
    const auto pick = [&](const Words& index) KP_DETAIL_GANG_LAMBDA {
      const auto from = [&](int part) KP_DETAIL_GANG_LAMBDA {
        return __builtin_ia32_permvarsi256(Words(value.parts[part]), index);
      };
      const Words is_odd = (index & 8) != 0;
      return (index & 16) != 0 ? (is_odd ? from(3) : from(2)) : (is_odd ? from(1) : from(0));
    };
    return KP_DETAIL_BY_PARTS(T, 32, pick(Words(source.parts[at])));
#endif
  }
}

}  // namespace detail::gang
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
