// PTX's instructions on integers and bits, and its chains of carries.
#pragma once

#include <kp/backend/ptx_state.hpp>
#include <kp/intrinsics/all.hpp>
#include <kp/ptx/operands.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Arithmetic in this type wraps round, and its low bits are right.
template <class T>
using Modular = std::conditional_t<sizeof(T) == 8, unsigned long long, unsigned>;
template <class T, class Signed = std::conditional_t<sizeof(T) == 2, int, long long>>
using Doubled = std::conditional_t<std::is_signed_v<T>, Signed, Unsigned<Signed>>;

template <class T>
KP_FN_ACC inline T low_product(T left, T right) {
  return T(Modular<T>(left) * Modular<T>(right));
}
template <class T>
KP_FN_ACC inline T high_product(T left, T right) {
  if constexpr (sizeof(T) < 8)
    return T(Doubled<T>(left) * right >> bits_in<T>);
  else if constexpr (std::is_signed_v<T>)
    return kp::mul64hi(left, right);
  else
    return kp::umul64hi(left, right);
}
template <class T>
KP_FN_ACC inline T wrapped_sum(T left, T right) {
  return T(Modular<T>(left) + Modular<T>(right));
}

// Shifts by more than the width are allowed.
template <class T>
KP_FN_ACC inline T shifted_left(T value, unsigned count) {
  return count >= bits_in<T> ? T(0) : T(Modular<T>(value) << count);
}
template <class T>
KP_FN_ACC inline T shifted_right(T value, unsigned count) {
  return count >= bits_in<T> ? T(value >> (bits_in<T> - 1) >> 1) : T(value >> count);
}

template <class T>
KP_FN_ACC inline T bit_field(T value, unsigned start, unsigned length) {
  if (length == 0) return 0;
  const unsigned spare = length < bits_in<T> ? bits_in<T> - length : 0;
  return shifted_right(shifted_left(shifted_right(value, start), spare), spare);
}

template <class T>
KP_FN_ACC inline unsigned leading_zeros(T value) {
  return sizeof(T) == 8 ? kp::clzll(static_cast<long long>(value))
                        : kp::clz(static_cast<int>(value));
}
// The highest bit that differs from the sign, or all ones if there is none.
template <class T>
KP_FN_ACC inline unsigned top_bit(T value) {
  if constexpr (std::is_signed_v<T>) value = value < 0 ? ~value : value;
  return bits_in<T> - 1 - leading_zeros(value);
}

// The top bit of a selector's digit spreads the sign of the byte.
KP_FN_ACC inline unsigned permuted(unsigned low, unsigned high, unsigned selector) {
  unsigned bytes = kp::byte_perm(low, high, selector & 0x7777);
  for (unsigned at = 0; at < 32; at += 8)
    if (selector >> at / 2 & 8)
      bytes = bytes >> at & 0x80 ? bytes | 0xffU << at : bytes & ~(0xffU << at);
  return bytes;
}

template <class T, int Parts>
KP_FN_ACC inline int packed_part(unsigned word, int part) {
  return bit_field(T(word), 32 / Parts * part, 32 / Parts);
}

}  // namespace detail

namespace ptx {

KP_DETAIL_PTX_1(mov, a)
KP_DETAIL_PTX_3(selp, T, bool, c ? a : b)
KP_DETAIL_PTX_2(mul_lo, T, detail::low_product(a, b))
KP_DETAIL_PTX_2(mul_hi, T, detail::high_product(a, b))
KP_DETAIL_PTX_2(mul_wide, T, detail::Doubled<T>(a) * b)
KP_DETAIL_PTX_3(mad_lo, T, T, detail::wrapped_sum(detail::low_product(a, b), c))
KP_DETAIL_PTX_3(mad_hi, T, T, detail::wrapped_sum(detail::high_product(a, b), c))
KP_DETAIL_PTX_3(mad_wide, T, detail::Doubled<T>, detail::wrapped_sum(detail::Doubled<T>(a) * b, c))
KP_DETAIL_PTX_2(mul24_lo, T,
                detail::low_product(detail::bit_field(a, 0, 24), detail::bit_field(b, 0, 24)))
KP_DETAIL_PTX_2(div, T, T(b == 0 ? T(-1) : a / b))
KP_DETAIL_PTX_2(rem, T, T(b == 0 ? T(-1) : a % b))
KP_DETAIL_PTX_3(sad, T, T, T(detail::Modular<T>(a < b ? b : a) - (a < b ? a : b) + c))

KP_DETAIL_PTX_2(bit_and, T, T(a& b))
KP_DETAIL_PTX_2(bit_or, T, T(a | b))
KP_DETAIL_PTX_2(bit_xor, T, T(a ^ b))
KP_DETAIL_PTX_1(bit_not, T(a ^ T(-1)))
KP_DETAIL_PTX_1(cnot, T(a == 0))
KP_DETAIL_PTX_2(shl, unsigned, detail::shifted_left(a, b))
KP_DETAIL_PTX_2(shr, unsigned, detail::shifted_right(a, b))
KP_DETAIL_PTX_3(shf_l_wrap, T, T, kp::funnelshift_l(a, b, c))
KP_DETAIL_PTX_3(shf_r_wrap, T, T, kp::funnelshift_r(a, b, c))
KP_DETAIL_PTX_3(shf_l_clamp, T, T, kp::funnelshift_lc(a, b, c))
KP_DETAIL_PTX_3(shf_r_clamp, T, T, kp::funnelshift_rc(a, b, c))
KP_DETAIL_PTX_3(prmt, T, T, detail::permuted(a, b, c))
KP_DETAIL_PTX_1(popc, kp::popcll(a))
KP_DETAIL_PTX_1(clz, detail::leading_zeros(a))
KP_DETAIL_PTX_1(brev, T(sizeof(T) == 8 ? kp::brevll(a) : kp::brev(a)))
KP_DETAIL_PTX_1(bfind, detail::top_bit(a))
KP_DETAIL_PTX_1(bfind_shiftamt,
                detail::top_bit(a) == ~0U ? ~0U : detail::bits_in<T> - 1 - detail::top_bit(a))
KP_DETAIL_PTX_3(bfe, unsigned, unsigned, detail::bit_field(a, b & 0xff, c & 0xff))

template <class T, class Target>
KP_FN_ACC inline void bfi(Target&& d, detail::In<T> field, detail::In<T> base, unsigned start,
                          unsigned length) {
  const T mask =
      detail::shifted_left(T(detail::shifted_left(T(1), length & 0xff) - 1), start & 0xff);
  detail::put(d,
              T((base.value & ~mask) | (detail::shifted_left(field.value, start & 0xff) & mask)));
}

template <class T, class Target>
KP_FN_ACC inline void lop3(Target&& d, detail::In<T> a, detail::In<T> b, detail::In<T> c,
                           unsigned table) {
  T result = 0;
  KP_UNROLL
  for (unsigned row = 0; row < 8; ++row)
    if (table >> row & 1)
      result |= (row & 4 ? a.value : ~a.value) & (row & 2 ? b.value : ~b.value) &
                (row & 1 ? c.value : ~c.value);
  detail::put(d, result);
}

template <class TypeA, class TypeB, class Target>
KP_FN_ACC inline void dp4a(Target&& d, unsigned a, unsigned b, unsigned sum) {
  for (int i = 0; i < 4; ++i)
    sum += detail::packed_part<TypeA, 4>(a, i) * detail::packed_part<TypeB, 4>(b, i);
  detail::put(d, sum);
}

// vabsdiff2 and vabsdiff4 with .add.
template <int Parts, class T, class TypeA, class TypeB, class Target>
KP_FN_ACC inline void vabsdiff_add(Target&& d, unsigned a, unsigned b, unsigned sum) {
  for (int i = 0; i < Parts; ++i) {
    const int difference =
        detail::packed_part<TypeA, Parts>(a, i) - detail::packed_part<TypeB, Parts>(b, i);
    sum += difference < 0 ? -difference : difference;
  }
  detail::put(d, sum);
}

// A chain's carry passes from one call to the next, as it does between asm statements.
#define KP_DETAIL_CARRIES(name, subtracts, reads, writes)                                          \
  template <class T, class Target>                                                                 \
  KP_FN_ACC inline void name(Target&& d, detail::In<T> a, detail::In<T> b) {                       \
    detail::put(d,                                                                                 \
                detail::carried<subtracts, reads, writes, detail::Unsigned<T>>(a.value, b.value)); \
  }
#define KP_DETAIL_PRODUCT_CARRIES(name, sum, product)                                         \
  template <class T, class Target>                                                            \
  KP_FN_ACC inline void name(Target&& d, detail::In<T> a, detail::In<T> b, detail::In<T> c) { \
    ptx::sum<T>(d, detail::product(a.value, b.value), c.value);                               \
  }
KP_DETAIL_CARRIES(add_cc, false, false, true)
KP_DETAIL_CARRIES(addc, false, true, false)
KP_DETAIL_CARRIES(addc_cc, false, true, true)
KP_DETAIL_CARRIES(sub_cc, true, false, true)
KP_DETAIL_CARRIES(subc, true, true, false)
KP_DETAIL_CARRIES(subc_cc, true, true, true)
KP_DETAIL_PRODUCT_CARRIES(mad_lo_cc, add_cc, low_product)
KP_DETAIL_PRODUCT_CARRIES(mad_hi_cc, add_cc, high_product)
KP_DETAIL_PRODUCT_CARRIES(madc_lo, addc, low_product)
KP_DETAIL_PRODUCT_CARRIES(madc_hi, addc, high_product)
KP_DETAIL_PRODUCT_CARRIES(madc_lo_cc, addc_cc, low_product)
KP_DETAIL_PRODUCT_CARRIES(madc_hi_cc, addc_cc, high_product)
#undef KP_DETAIL_PRODUCT_CARRIES
#undef KP_DETAIL_CARRIES

}  // namespace ptx
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
