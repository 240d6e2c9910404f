// The two 8-bit floating-point formats, on their bits. A NaN result is 0x7f.
#ifndef KP_PORTABLE_FP8_ARITHMETIC
#define KP_PORTABLE_FP8_ARITHMETIC

#include "narrow_arithmetic.hpp"

namespace kp_narrow {

template <int Digits, int Bias, unsigned Largest, unsigned Overflow>
struct Fp8 {
  static KP_DETAIL_ANYWHERE float widen(unsigned bits) {
    const unsigned size = bits & 0x7f;
    if (size > Largest)
      return float_of(size == 0x7c ? 0x7f800000 | (bits & 0x80) << 24 : 0x7fffffff);
    const unsigned normal = (size << (23 - Digits)) + ((127U - Bias) << 23);
    const unsigned tiny = bits_of(float(int(size)) / (1 << (Bias - 1 + Digits)));
    return float_of((size >> Digits == 0 ? tiny : normal) | (bits & 0x80) << 24);
  }

  static KP_DETAIL_ANYWHERE unsigned char nearest(float value, bool saturates = true) {
    constexpr int dropped = 23 - Digits;
    const unsigned size = bits_of(value) & 0x7fffffff, sign = bits_of(value) >> 24 & 0x80;
    const unsigned normal =
        (size - ((127U - Bias) << 23) + (1U << (dropped - 1)) - 1 + (size >> dropped & 1)) >>
        dropped;
    // Floats from this one upwards are as far apart as the format's subnormals.
    constexpr unsigned coarse = (128U - Bias + dropped) << 23;
    const unsigned tiny = bits_of(float_of(size) + float_of(coarse)) - coarse;
    const unsigned rounded = size < (128U - Bias) << 23 ? tiny : normal;
    if (size > 0x7f800000) return 0x7f;
    return sign | (rounded <= Largest ? rounded : saturates ? Largest : Overflow);
  }
};

using E4m3 = Fp8<3, 7, 0x7e, 0x7f>;
using E5m2 = Fp8<2, 15, 0x7b, 0x7c>;

}  // namespace kp_narrow

#endif
