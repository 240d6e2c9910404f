// The 6-bit and 4-bit floating-point types where the toolkit's are not used. They only convert, and
// have no infinity and no NaN: both become the largest number, a NaN with a positive sign.
#ifndef KP_PORTABLE_SUB_BYTE_TYPES
#define KP_PORTABLE_SUB_BYTE_TYPES

#include "fp8_types.hpp"

using __nv_fp4_storage_t = unsigned char;
using __nv_fp4x2_storage_t = unsigned char;
using __nv_fp4x4_storage_t = unsigned short;
using __nv_fp6_storage_t = unsigned char;
using __nv_fp6x2_storage_t = unsigned short;
using __nv_fp6x4_storage_t = unsigned;
enum __nv_fp4_interpretation_t { __NV_E2M1 };
enum __nv_fp6_interpretation_t { __NV_E2M3, __NV_E3M2 };

namespace kp_narrow {

struct SubByte {
  KP_DETAIL_ANYWHERE constexpr SubByte(__nv_fp4_interpretation_t)
      : bits(4), digits(1), bias(1), place(4) {}
  KP_DETAIL_ANYWHERE constexpr SubByte(__nv_fp6_interpretation_t format)
      : bits(6), digits(format == __NV_E2M3 ? 3 : 2), bias(format == __NV_E2M3 ? 1 : 3), place(8) {}

  KP_DETAIL_ANYWHERE float widen(unsigned word, int index = 0) const {
    const unsigned code = word >> place * index, size = code & largest(), exponent = size >> digits;
    const unsigned steps =
        exponent == 0 ? size : ((size & ((1U << digits) - 1)) | 1U << digits) << (exponent - 1);
    const float value = static_cast<float>(steps) / static_cast<float>(1 << (bias - 1 + digits));
    return code >> (bits - 1) & 1 ? -value : value;
  }

  // To the nearest, or else towards zero.
  KP_DETAIL_ANYWHERE unsigned narrow(float value, bool is_nearest = true) const {
    if (value != value) return largest();
    const float size = float_of(bits_of(value) & 0x7fffffff);
    unsigned code = 0;
    for (unsigned step = 1U << (bits - 2); step != 0; step /= 2)
      if (widen(code + step) <= size) code += step;
    if (is_nearest && code < largest()) {
      const float middle = (widen(code) + widen(code + 1)) / 2;
      code += size > middle || (size == middle && code % 2 != 0);
    }
    return code | bits_of(value) >> 31 << (bits - 1);
  }

  template <class Pair>
  KP_DETAIL_ANYWHERE unsigned narrow_pair(Pair pair, bool is_nearest = true) const {
    return narrow(sticky(pair.x), is_nearest) | narrow(sticky(pair.y), is_nearest) << place;
  }
  KP_DETAIL_ANYWHERE __half2_raw halves(unsigned word) const {
    return {Half::nearest(widen(word)), Half::nearest(widen(word, 1))};
  }
  KP_DETAIL_ANYWHERE unsigned largest() const { return (1U << (bits - 1)) - 1; }

  int bits, digits, bias, place;  // `place` is how far apart two are in a pair.
};

}  // namespace kp_narrow

#define KP_SUB_BYTE_TO(T, ...) \
  KP_DETAIL_ANYWHERE explicit operator T() const { return __VA_ARGS__; }
#define KP_SUB_BYTE_TYPES(family, kind, which)                                                     \
  struct __nv_##family##_##kind {                                                                  \
    __nv_##family##_##kind() = default;                                                            \
    template <class T>                                                                             \
    KP_DETAIL_ANYWHERE explicit __nv_##family##_##kind(T value)                                    \
        : __x(kp_narrow::SubByte(which).narrow(kp_narrow::sticky(value))) {}                       \
    KP_SUB_BYTE_TO(float, kp_narrow::SubByte(which).widen(__x))                                    \
    KP_SUB_BYTE_TO(double, float(*this))                                                           \
    KP_SUB_BYTE_TO(__half_raw, {kp_narrow::Half::nearest(float(*this))})                           \
    KP_SUB_BYTE_TO(__nv_bfloat16_raw, {kp_narrow::Bfloat16::nearest(float(*this))})                \
    __nv_##family##_storage_t __x;                                                                 \
  };                                                                                               \
  struct __nv_##family##x2_##kind {                                                                \
    __nv_##family##x2_##kind() = default;                                                          \
    template <class Pair>                                                                          \
    KP_DETAIL_ANYWHERE explicit __nv_##family##x2_##kind(Pair pair)                                \
        : __x(kp_narrow::SubByte(which).narrow_pair(pair)) {}                                      \
    KP_SUB_BYTE_TO(float2, {kp_narrow::SubByte(which).widen(__x),                                  \
                            kp_narrow::SubByte(which).widen(__x, 1)})                              \
    KP_SUB_BYTE_TO(__half2_raw, kp_narrow::SubByte(which).halves(__x))                             \
    __nv_##family##x2_storage_t __x;                                                               \
  };                                                                                               \
  struct __nv_##family##x4_##kind {                                                                \
    __nv_##family##x4_##kind() = default;                                                          \
    template <class Pair>                                                                          \
    KP_DETAIL_ANYWHERE explicit __nv_##family##x4_##kind(Pair low, Pair high)                      \
        : __x(kp_narrow::SubByte(which).narrow_pair(low) |                                         \
              kp_narrow::SubByte(which).narrow_pair(high)                                          \
                  << 2 * kp_narrow::SubByte(which).place) {}                                       \
    template <class Quad>                                                                          \
    KP_DETAIL_ANYWHERE explicit __nv_##family##x4_##kind(Quad all)                                 \
        : __nv_##family##x4_##kind(double2{all.x, all.y}, double2{all.z, all.w}) {}                \
    KP_SUB_BYTE_TO(float4,                                                                         \
                   {kp_narrow::SubByte(which).widen(__x), kp_narrow::SubByte(which).widen(__x, 1), \
                    kp_narrow::SubByte(which).widen(__x, 2),                                       \
                    kp_narrow::SubByte(which).widen(__x, 3)})                                      \
    __nv_##family##x4_storage_t __x;                                                               \
  };
KP_SUB_BYTE_TYPES(fp4, e2m1, __NV_E2M1)
KP_SUB_BYTE_TYPES(fp6, e2m3, __NV_E2M3)
KP_SUB_BYTE_TYPES(fp6, e3m2, __NV_E3M2)
#undef KP_SUB_BYTE_TYPES
#undef KP_SUB_BYTE_TO

#endif
