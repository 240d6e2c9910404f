// The rounding behind the 16-bit floating-point types, on their bits. A NaN result is 0x7fff, as
// on NVIDIA's GPUs.
#ifndef KP_PORTABLE_NARROW_ARITHMETIC
#define KP_PORTABLE_NARROW_ARITHMETIC

#include <math.h>

#include "qualifiers.hpp"

// Where the compiler converts with an instruction, and still vectorises.
#if defined(__clang__) && __clang_major__ >= 15 && !defined(__CUDA__) && \
    (defined(__F16C__) || KP_DETAIL_X86_LEVEL >= 3 || defined(__aarch64__) || defined(__AMDGCN__))
#define KP_DETAIL_HAS_FLOAT16 1
#endif

// Outside kp's back-end namespace, since the types are the same on all and in plain host files.
namespace kp_narrow {

// It has a member Type for PyTorch's class of a format, which then converts both ways.
template <class Other, class Format>
struct SameBits {};

enum class Round { rn, rz, ru, rd };
using Bits = unsigned short;

KP_DETAIL_ANYWHERE unsigned bits_of(float value) { return __builtin_bit_cast(unsigned, value); }
KP_DETAIL_ANYWHERE float float_of(unsigned bits) { return __builtin_bit_cast(float, bits); }

struct Half {
  using Exact = float;  // Holds any product.

  static KP_DETAIL_ANYWHERE float widen(Bits bits) {
#ifdef KP_DETAIL_HAS_FLOAT16
    return __builtin_bit_cast(_Float16, bits);
#else
    const unsigned size = bits & 0x7fffU;
    const unsigned normal = (size << 13) + (size >= 0x7c00 ? 224U << 23 : 112U << 23);
    const unsigned tiny = bits_of(float(int(size)) * (1.0F / (1 << 24)));
    return float_of((size < 0x400 ? tiny : normal) | (bits & 0x8000U) << 16);
#endif
  }

  static KP_DETAIL_ANYWHERE Bits nearest(float value) {
#ifdef KP_DETAIL_HAS_FLOAT16
    return __builtin_isnan(value) ? 0x7fff : __builtin_bit_cast(Bits, _Float16(value));
#else
    const unsigned size = bits_of(value) & 0x7fffffff;
    const unsigned normal = (size - (112U << 23) + 0xfff + (size >> 13 & 1)) >> 13;
    // Floats from one half upwards are as far apart as subnormal halves.
    const unsigned tiny = bits_of(float_of(size) + 0.5F) - bits_of(0.5F);
    const unsigned rounded = size < 113U << 23 ? tiny : size < 143U << 23 ? normal : 0x7c00;
    return Bits(size > 0x7f800000 ? 0x7fff : rounded | (bits_of(value) >> 16 & 0x8000));
#endif
  }
};

struct Bfloat16 {
  using Exact = double;

  static KP_DETAIL_ANYWHERE float widen(Bits bits) { return float_of(unsigned(bits) << 16); }
  static KP_DETAIL_ANYWHERE Bits nearest(float value) {
    const unsigned bits = bits_of(value);
    return Bits(__builtin_isnan(value) ? 0x7fff : (bits + 0x7fff + (bits >> 16 & 1)) >> 16);
  }
};

// Of the two floats round an inexact number, the odd one. Rounding that to a narrower type gives
// what rounding the number itself would. `error` has the sign of the number minus `nearest`.
template <class Error>
KP_DETAIL_ANYWHERE float to_odd(float nearest, Error error) {
  const unsigned bits = bits_of(nearest);
  const bool is_inside = bits >> 31 ? error > 0 : error < 0;
  return float_of((bits - is_inside) | unsigned(error < 0 || error > 0));
}

KP_DETAIL_ANYWHERE float sticky(float value) { return value; }
KP_DETAIL_ANYWHERE float sticky(double value) { return to_odd(float(value), value - float(value)); }
template <class Integer>
KP_DETAIL_ANYWHERE float sticky(Integer value) {
  const bool fits = sizeof value < 8 || fabs(double(value)) < 9e15;
  const Integer lost = value & Integer(2047);
  return sticky(double(fits || lost == 0 ? value : (value - lost) | Integer(2048)));
}

template <class Format, Round Mode, class T>
KP_DETAIL_ANYWHERE Bits narrow(T number) {
  const float value = sticky(number);
  const Bits bits = Format::nearest(value);
  if (Mode == Round::rn) return bits;
  const float wanted = fabsf(value), found = fabsf(Format::widen(bits));
  const bool outwards = Mode == (bits >> 15 ? Round::rd : Round::ru);
  return Bits(outwards ? bits + (found < wanted) : bits - (found > wanted));
}

// Saturates. A NaN gives the top bit of a 64-bit integer, and otherwise 0.
template <class T, Round Mode>
KP_DETAIL_ANYWHERE T to_integer(float value) {
  const T lowest = T(-1) < 0 ? T(1ULL << (8 * sizeof(T) - 1)) : T(0), highest = T(~lowest);
  const float whole = Mode == Round::rn   ? rintf(value)
                      : Mode == Round::ru ? ceilf(value)
                      : Mode == Round::rd ? floorf(value)
                                          : value;
  if (__builtin_isnan(value)) return sizeof(T) == 8 ? T(1ULL << 63) : T(0);
  return whole >= float(highest) ? highest : whole <= float(lowest) ? lowest : T(whole);
}

template <class Format>
KP_DETAIL_ANYWHERE float multiply_add(float left, float right, float addend) {
  using Exact = typename Format::Exact;
  const Exact product = Exact(left) * right, sum = product + addend, part = sum - product;
  const Exact error = (product - (sum - part)) + (addend - part);
  return to_odd(float(sum), (sum - float(sum)) + error);
}

KP_DETAIL_ANYWHERE float saturate(float value) { return value > 1 ? 1 : value > 0 ? value : 0; }
KP_DETAIL_ANYWHERE float rectify(float value) { return value <= 0 ? 0 : value; }

// Here +0 is above -0, and a number wins over a NaN.
KP_DETAIL_ANYWHERE float larger(float left, float right) {
  if (left == right) return float_of(bits_of(left) & bits_of(right));
  return left > right || __builtin_isnan(right) ? left : right;
}
KP_DETAIL_ANYWHERE float smaller(float left, float right) { return -larger(-left, -right); }

}  // namespace kp_narrow

#undef KP_DETAIL_HAS_FLOAT16
#endif
