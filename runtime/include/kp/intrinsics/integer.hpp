// Bit manipulation and integer arithmetic. Results that overflow wrap round.
#pragma once

#include <kp/backend/native_or_portable.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::portable {

KP_FN_ACC inline unsigned long long join(unsigned low, unsigned high) {
  return static_cast<unsigned long long>(high) << 32 | low;
}

KP_FN_ACC inline unsigned at_most_32(unsigned shift) { return shift < 32 ? shift : 32; }

KP_FN_ACC inline unsigned sign_extend_24(int value) { return int(unsigned(value) << 8) >> 8; }

template <class T>
KP_FN_ACC inline unsigned distance(T lhs, T rhs) {
  return lhs < rhs ? unsigned(rhs) - unsigned(lhs) : unsigned(lhs) - unsigned(rhs);
}

template <class T>
KP_FN_ACC inline T reverse_bits(T bits) {
  T mask = ~T(0);
  for (unsigned width = 4 * sizeof(T); width > 0; width /= 2) {
    mask ^= mask << width;
    bits = (bits >> width & mask) | (bits & mask) << width;
  }
  return bits;
}

KP_FN_ACC inline unsigned select_bytes(unsigned long long bytes, unsigned selector) {
  unsigned result = 0;
  for (int index = 0; index < 4; ++index) {
    result |= unsigned(bytes >> 8 * (selector >> 4 * index & 7) & 0xff) << 8 * index;
  }
  return result;
}

KP_FN_ACC inline unsigned find_nth_set(unsigned mask, unsigned base, int offset) {
  if (offset == 0) return base < 32 && (mask >> base & 1) ? base : ~0U;
  const int step = offset > 0 ? 1 : -1;
  for (unsigned position = base; position < 32; position += step) {
    if (mask >> position & 1) offset -= step;
    if (offset == 0) return position;
  }
  return ~0U;
}

}  // namespace detail::portable

#define KP_DETAIL_INTRINSIC(where, T, name, parameters, arguments, result)   \
  KP_FN_ACC inline T name parameters {                                       \
    using namespace detail::portable;                                        \
    return KP_DETAIL_ON_##where(__##name arguments, static_cast<T>(result)); \
  }
#define KP_DETAIL_UNARY(T, name, Operand, result) \
  KP_DETAIL_INTRINSIC(GPU, T, name, (Operand bits), (bits), result)
#define KP_DETAIL_BINARY(T, name, result) \
  KP_DETAIL_INTRINSIC(CUDA, T, name, (T lhs, T rhs), (lhs, rhs), result)
#define KP_DETAIL_TERNARY(name, Operand, Third, result)                              \
  KP_DETAIL_INTRINSIC(CUDA, unsigned, name, (Operand lhs, Operand rhs, Third third), \
                      (lhs, rhs, third), result)

KP_DETAIL_UNARY(int, popc, unsigned, __builtin_popcount(bits))
KP_DETAIL_UNARY(int, popcll, unsigned long long, __builtin_popcountll(bits))
KP_DETAIL_UNARY(int, clz, int, bits == 0 ? 32 : __builtin_clz(bits))
KP_DETAIL_UNARY(int, clzll, long long, bits == 0 ? 64 : __builtin_clzll(bits))
KP_DETAIL_UNARY(int, ffs, int, __builtin_ffs(bits))
KP_DETAIL_UNARY(int, ffsll, long long, __builtin_ffsll(bits))
KP_DETAIL_UNARY(unsigned, brev, unsigned, reverse_bits(bits))
KP_DETAIL_UNARY(unsigned long long, brevll, unsigned long long, reverse_bits(bits))

KP_DETAIL_BINARY(int, mul24, sign_extend_24(lhs) * sign_extend_24(rhs))
KP_DETAIL_BINARY(unsigned, umul24, (0xffffffU & lhs) * (0xffffffU & rhs))
KP_DETAIL_BINARY(int, mulhi, 1LL * lhs * rhs >> 32)
KP_DETAIL_BINARY(unsigned, umulhi, 1ULL * lhs * rhs >> 32)
#ifdef KP_DETAIL_LACKS_WIDE_TYPES
namespace detail {
constexpr unsigned long long high_product(unsigned long long lhs, unsigned long long rhs) {
  constexpr unsigned long long low = 0xffffffff;
  const unsigned long long inner = (lhs >> 32) * (rhs & low) + ((lhs & low) * (rhs & low) >> 32);
  const unsigned long long outer = (lhs & low) * (rhs >> 32) + (inner & low);
  return (lhs >> 32) * (rhs >> 32) + (inner >> 32) + (outer >> 32);
}
}  // namespace detail
KP_DETAIL_BINARY(long long, mul64hi,
                 detail::high_product(lhs, rhs) - (lhs < 0 ? rhs : 0) - (rhs < 0 ? lhs : 0))
KP_DETAIL_BINARY(unsigned long long, umul64hi, detail::high_product(lhs, rhs))
#else
KP_DETAIL_BINARY(long long, mul64hi, __int128_t(lhs) * rhs >> 64)
KP_DETAIL_BINARY(unsigned long long, umul64hi, __uint128_t(lhs) * rhs >> 64)
#endif
KP_DETAIL_BINARY(int, hadd, (0LL + lhs + rhs) >> 1)
KP_DETAIL_BINARY(int, rhadd, (1LL + lhs + rhs) >> 1)
KP_DETAIL_BINARY(unsigned, uhadd, (0ULL + lhs + rhs) >> 1)
KP_DETAIL_BINARY(unsigned, urhadd, (1ULL + lhs + rhs) >> 1)

KP_DETAIL_TERNARY(sad, int, unsigned, distance(lhs, rhs) + third)
KP_DETAIL_TERNARY(usad, unsigned, unsigned, distance(lhs, rhs) + third)
KP_DETAIL_TERNARY(fns, unsigned, int, find_nth_set(lhs, rhs, third))
KP_DETAIL_TERNARY(byte_perm, unsigned, unsigned, select_bytes(join(lhs, rhs), third))
KP_DETAIL_TERNARY(funnelshift_l, unsigned, unsigned, join(lhs, rhs) << (third & 31) >> 32)
KP_DETAIL_TERNARY(funnelshift_lc, unsigned, unsigned, join(lhs, rhs) << at_most_32(third) >> 32)
KP_DETAIL_TERNARY(funnelshift_r, unsigned, unsigned, join(lhs, rhs) >> (third & 31))
KP_DETAIL_TERNARY(funnelshift_rc, unsigned, unsigned, join(lhs, rhs) >> at_most_32(third))

#undef KP_DETAIL_TERNARY
#undef KP_DETAIL_BINARY
#undef KP_DETAIL_UNARY
#undef KP_DETAIL_INTRINSIC

KP_FN_HOST_ACC inline unsigned short bswap16(unsigned short bytes) {
  return static_cast<unsigned short>(bytes << 8 | bytes >> 8);
}
KP_FN_HOST_ACC inline unsigned bswap32(unsigned bytes) {
  return bytes << 24 | (bytes & 0xff00) << 8 | (bytes >> 8 & 0xff00) | bytes >> 24;
}
KP_FN_HOST_ACC inline unsigned long long bswap64(unsigned long long bytes) {
  return static_cast<unsigned long long>(bswap32(unsigned(bytes))) << 32 |
         bswap32(unsigned(bytes >> 32));
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
