// CUDA's global min and max. Mixed signedness compares as unsigned, and a NaN loses to a number.
#pragma once

#include <math.h>

#include <kp/backend/math.hpp>

#define KP_DETAIL_OVERLOAD(name, T, Lhs, Rhs, result)   \
  template <int = 0>                                    \
  KP_FN_HOST_ACC inline T name(Lhs first, Rhs second) { \
    const T lhs = first;                                \
    const T rhs = second;                               \
    return result;                                      \
  }
#define KP_DETAIL_INTEGER(prefix, T, Lhs, Rhs)                        \
  KP_DETAIL_OVERLOAD(prefix##min, T, Lhs, Rhs, lhs < rhs ? lhs : rhs) \
  KP_DETAIL_OVERLOAD(prefix##max, T, Lhs, Rhs, lhs > rhs ? lhs : rhs)
#define KP_DETAIL_INTEGERS(Signed, Unsigned)        \
  KP_DETAIL_INTEGER(, Signed, Signed, Signed)       \
  KP_DETAIL_INTEGER(, Unsigned, Unsigned, Unsigned) \
  KP_DETAIL_INTEGER(, Unsigned, Signed, Unsigned)   \
  KP_DETAIL_INTEGER(, Unsigned, Unsigned, Signed)
#define KP_DETAIL_FLOATING(suffix, T, Lhs, Rhs)                                \
  KP_DETAIL_OVERLOAD(min, T, Lhs, Rhs, KP_DETAIL_MATH(fmin##suffix)(lhs, rhs)) \
  KP_DETAIL_OVERLOAD(max, T, Lhs, Rhs, KP_DETAIL_MATH(fmax##suffix)(lhs, rhs))

KP_DETAIL_INTEGERS(int, unsigned)
KP_DETAIL_INTEGERS(long, unsigned long)
KP_DETAIL_INTEGERS(long long, unsigned long long)
KP_DETAIL_INTEGER(u, unsigned, unsigned, unsigned)
KP_DETAIL_INTEGER(ll, long long, long long, long long)
KP_DETAIL_INTEGER(ull, unsigned long long, unsigned long long, unsigned long long)
KP_DETAIL_FLOATING(f, float, float, float)
KP_DETAIL_FLOATING(, double, double, double)
KP_DETAIL_FLOATING(, double, float, double)
KP_DETAIL_FLOATING(, double, double, float)

#undef KP_DETAIL_FLOATING
#undef KP_DETAIL_INTEGERS
#undef KP_DETAIL_INTEGER
#undef KP_DETAIL_OVERLOAD
