// The minima and maxima that dynamic programming uses (DPX): vimax3_s32, viaddmin_u16x2 and so on.
// A _relu form also clamps at zero from below.
#pragma once

#include <kp/backend/native_or_portable.hpp>
#include <kp/intrinsics/lanes.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

// These are templates only so that a unit does not pay to compile those it does not call.
// clang-format off
#define KP_DETAIL_FUNCTION(Word, name, Lane, parameters, arguments, result) \
  template <class T = Lane>                                                 \
  KP_FN_HOST_ACC inline Word name parameters {                              \
    using namespace detail::portable;                                       \
    return KP_DETAIL_ON_CUDA(__##name arguments, Word(result));             \
  }
#define KP_DETAIL_TERNARY(Word, name, Lane, result)                                        \
  KP_DETAIL_FUNCTION(Word, name, Lane, (Word first, Word second, Word third),              \
                     (first, second, third),                                               \
                     map_lanes<T>([](T lhs, T mid, T rhs) { return result; }, first, second, third))
#define KP_DETAIL_ANY_SIGN(extreme, pick, Word, suffix, Lane)                                    \
  KP_DETAIL_TERNARY(Word, vi##extreme##3##suffix, Lane, pick(pick(lhs, mid), rhs))               \
  KP_DETAIL_TERNARY(Word, viadd##extreme##suffix, Lane, pick(T(unsigned(lhs) + mid), rhs))
#define KP_DETAIL_SIGNED(extreme, pick, Word, suffix, Lane)                                      \
  KP_DETAIL_ANY_SIGN(extreme, pick, Word, suffix, Lane)                                          \
  KP_DETAIL_TERNARY(Word, vi##extreme##3##suffix##_relu, Lane,                                   \
                    larger(pick(pick(lhs, mid), rhs), T(0)))                                     \
  KP_DETAIL_TERNARY(Word, viadd##extreme##suffix##_relu, Lane,                                   \
                    larger(pick(T(unsigned(lhs) + mid), rhs), T(0)))                             \
  KP_DETAIL_FUNCTION(Word, vi##extreme##suffix##_relu, Lane, (Word first, Word second),          \
                     (first, second),                                                            \
                     map_lanes<T>([](T lhs, T rhs) { return larger(pick(lhs, rhs), T(0)); },     \
                                  first, second))
// A vib form also says, for each lane, whether the first operand won.
#define KP_DETAIL_WHICH(extreme, pick, sign, letter)                                             \
  KP_FN_HOST_ACC inline sign vib##extreme##_##letter##32(sign lhs, sign rhs, bool* first_won) {  \
    const sign result = detail::portable::pick(lhs, rhs);                                        \
    *first_won = result == lhs;                                                                  \
    return result;                                                                               \
  }                                                                                              \
  template <class T = sign short>                                                                \
  KP_FN_HOST_ACC inline unsigned vib##extreme##_##letter##16x2(unsigned lhs, unsigned rhs,       \
                                                               bool* high_won, bool* low_won) {  \
    using namespace detail::portable;                                                            \
    const int high = pick(lane<T>(lhs, 1), lane<T>(rhs, 1));                                     \
    const int low = pick(lane<T>(lhs, 0), lane<T>(rhs, 0));                                      \
    *high_won = high == lane<T>(lhs, 1);                                                         \
    *low_won = low == lane<T>(lhs, 0);                                                           \
    return unsigned(high) << 16 | (low & 0xffff);                                                \
  }
#define KP_DETAIL_FAMILY(extreme, pick)                               \
  KP_DETAIL_SIGNED(extreme, pick, int, _s32, int)                     \
  KP_DETAIL_SIGNED(extreme, pick, unsigned, _s16x2, short)            \
  KP_DETAIL_ANY_SIGN(extreme, pick, unsigned, _u32, unsigned)         \
  KP_DETAIL_ANY_SIGN(extreme, pick, unsigned, _u16x2, unsigned short) \
  KP_DETAIL_WHICH(extreme, pick, signed, s)                           \
  KP_DETAIL_WHICH(extreme, pick, unsigned, u)
// clang-format on

KP_DETAIL_FAMILY(min, smaller)
KP_DETAIL_FAMILY(max, larger)

#undef KP_DETAIL_FAMILY
#undef KP_DETAIL_WHICH
#undef KP_DETAIL_SIGNED
#undef KP_DETAIL_ANY_SIGN
#undef KP_DETAIL_TERNARY
#undef KP_DETAIL_FUNCTION

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
