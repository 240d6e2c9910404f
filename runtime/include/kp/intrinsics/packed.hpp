// Arithmetic on the lanes of a word: vadd2, vcmpgtu4, dp4a and so on. The digit counts the lanes.
#pragma once

#include <kp/intrinsics/bit_cast.hpp>
#include <kp/intrinsics/lanes.hpp>
#include <kp/math/vector_types.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::portable {

template <class T>
KP_FN_ACC inline unsigned sum_of_distances(unsigned lhs, unsigned rhs) {
  unsigned sum = 0;
  for (int index = 0; index * lane_bits<T> < 32; ++index) {
    sum += magnitude(lane<T>(lhs, index) - lane<T>(rhs, index));
  }
  return sum;
}

// Adds the products of all lanes of `lhs` with the bytes of `rhs` from `first` on.
template <class T, class Byte>
KP_FN_ACC inline unsigned dot(unsigned lhs, unsigned rhs, int first, unsigned sum) {
  for (int index = 0; index * lane_bits<T> < 32; ++index) {
    sum += lane<T>(lhs, index) * lane<Byte>(rhs, first + index);
  }
  return sum;
}

}  // namespace detail::portable

// These are templates only so that a unit does not pay to compile those it does not call.
// clang-format off
#define KP_DETAIL_PACKED(name, Lane, parameters, arguments, result) \
  template <class T = Lane>                                         \
  KP_FN_ACC inline unsigned name parameters {                       \
    using namespace detail::portable;                               \
    return KP_DETAIL_ON_CUDA(__##name arguments, result);           \
  }
#define KP_DETAIL_WIDTHS(name, sign, ...)            \
  KP_DETAIL_PACKED(name##2, sign short, __VA_ARGS__) \
  KP_DETAIL_PACKED(name##4, sign char, __VA_ARGS__)
#define KP_DETAIL_UNARY(name, result)                       \
  KP_DETAIL_WIDTHS(name, signed, (unsigned word), (word),   \
                   map_lanes<T>([](int value) { return result; }, word))
#define KP_DETAIL_WORDS(name, sign, result) \
  KP_DETAIL_WIDTHS(name, sign, (unsigned first, unsigned second), (first, second), result)
#define KP_DETAIL_BINARY(name, sign, result) \
  KP_DETAIL_WORDS(name, sign, map_lanes<T>([](int lhs, int rhs) { return result; }, first, second))
#define KP_DETAIL_BOTH_SIGNS(name, result)  \
  KP_DETAIL_BINARY(name##s, signed, result) \
  KP_DETAIL_BINARY(name##u, unsigned, result)
// A lane that compares true is all ones after vcmp, and 1 after vset.
#define KP_DETAIL_COMPARE(name, sign, condition)      \
  KP_DETAIL_BINARY(vcmp##name, sign, -int(condition)) \
  KP_DETAIL_BINARY(vset##name, sign, int(condition))
#define KP_DETAIL_ORDER(name, condition)        \
  KP_DETAIL_COMPARE(name##s, signed, condition) \
  KP_DETAIL_COMPARE(name##u, unsigned, condition)
// clang-format on

KP_DETAIL_UNARY(vabs, magnitude(value))
KP_DETAIL_UNARY(vabsss, saturate<T>(magnitude(value)))
KP_DETAIL_UNARY(vneg, -value)
KP_DETAIL_UNARY(vnegss, saturate<T>(-value))
KP_DETAIL_BINARY(vadd, unsigned, lhs + rhs)
KP_DETAIL_BINARY(vaddss, signed, saturate<T>(lhs + rhs))
KP_DETAIL_BINARY(vaddus, unsigned, saturate<T>(lhs + rhs))
KP_DETAIL_BINARY(vsub, unsigned, lhs - rhs)
KP_DETAIL_BINARY(vsubss, signed, saturate<T>(lhs - rhs))
KP_DETAIL_BINARY(vsubus, unsigned, saturate<T>(lhs - rhs))
KP_DETAIL_BINARY(vhaddu, unsigned, (lhs + rhs) >> 1)
KP_DETAIL_BOTH_SIGNS(vavg, (lhs + rhs + int(lhs + rhs >= 0)) >> 1)
KP_DETAIL_BOTH_SIGNS(vabsdiff, magnitude(lhs - rhs))
KP_DETAIL_BOTH_SIGNS(vmin, smaller(lhs, rhs))
KP_DETAIL_BOTH_SIGNS(vmax, larger(lhs, rhs))
KP_DETAIL_WORDS(vsads, signed, sum_of_distances<T>(first, second))
KP_DETAIL_WORDS(vsadu, unsigned, sum_of_distances<T>(first, second))
KP_DETAIL_COMPARE(eq, unsigned, lhs == rhs)
KP_DETAIL_COMPARE(ne, unsigned, lhs != rhs)
KP_DETAIL_ORDER(lt, lhs < rhs)
KP_DETAIL_ORDER(le, lhs <= rhs)
KP_DETAIL_ORDER(gt, lhs > rhs)
KP_DETAIL_ORDER(ge, lhs >= rhs)

#define KP_DETAIL_DOT(name, sign, Lane, first, Lhs, Rhs)                                           \
  KP_FN_ACC inline sign name(sign lhs, sign rhs, sign sum) {                                       \
    return KP_DETAIL_ON_CUDA(__##name(lhs, rhs, sum),                                              \
                             (detail::portable::dot<sign Lane, sign char>(lhs, rhs, first, sum))); \
  }                                                                                                \
  KP_FN_ACC inline sign name(Lhs lhs, Rhs rhs, sign sum) {                                         \
    using detail::portable::bit_cast;                                                              \
    return KP_DETAIL_ON_CUDA(__##name(lhs, rhs, sum),                                              \
                             name(bit_cast<sign>(lhs), bit_cast<sign>(rhs), sum));                 \
  }
KP_DETAIL_DOT(dp4a, signed, char, 0, char4, char4)
KP_DETAIL_DOT(dp4a, unsigned, char, 0, uchar4, uchar4)
KP_DETAIL_DOT(dp2a_lo, signed, short, 0, short2, char4)
KP_DETAIL_DOT(dp2a_lo, unsigned, short, 0, ushort2, uchar4)
KP_DETAIL_DOT(dp2a_hi, signed, short, 2, short2, char4)
KP_DETAIL_DOT(dp2a_hi, unsigned, short, 2, ushort2, uchar4)

#undef KP_DETAIL_DOT
#undef KP_DETAIL_ORDER
#undef KP_DETAIL_COMPARE
#undef KP_DETAIL_BOTH_SIGNS
#undef KP_DETAIL_BINARY
#undef KP_DETAIL_WORDS
#undef KP_DETAIL_UNARY
#undef KP_DETAIL_WIDTHS
#undef KP_DETAIL_PACKED

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
