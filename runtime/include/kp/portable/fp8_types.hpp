// The 8-bit floating-point types where the toolkit's are not used. They only convert. The includer
// has declared the vector types.
#ifndef KP_PORTABLE_FP8_TYPES
#define KP_PORTABLE_FP8_TYPES

#include "bfloat16_types.hpp"
#include "fp8_arithmetic.hpp"

using __nv_fp8_storage_t = unsigned char;
using __nv_fp8x2_storage_t = unsigned short;
using __nv_fp8x4_storage_t = unsigned;
enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE };
enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 };
enum cudaRoundMode { cudaRoundNearest, cudaRoundZero, cudaRoundPosInf, cudaRoundMinInf };

namespace kp_narrow {

KP_DETAIL_ANYWHERE float sticky(__half value) { return wide(value); }
KP_DETAIL_ANYWHERE float sticky(__nv_bfloat16 value) { return wide(value); }

template <class T>
KP_DETAIL_ANYWHERE unsigned to_fp8(T value, __nv_saturation_t saturation,
                                   __nv_fp8_interpretation_t format) {
  const bool saturates = saturation == __NV_SATFINITE;
  return format == __NV_E4M3 ? E4m3::nearest(sticky(value), saturates)
                             : E5m2::nearest(sticky(value), saturates);
}
template <class Pair>
KP_DETAIL_ANYWHERE unsigned to_fp8x2(Pair pair, __nv_saturation_t saturation,
                                     __nv_fp8_interpretation_t format) {
  return to_fp8(pair.x, saturation, format) | to_fp8(pair.y, saturation, format) << 8;
}
KP_DETAIL_ANYWHERE float from_fp8(unsigned bits, __nv_fp8_interpretation_t format) {
  return format == __NV_E4M3 ? E4m3::widen(bits) : E5m2::widen(bits);
}
KP_DETAIL_ANYWHERE Bits half_from_fp8(unsigned bits, __nv_fp8_interpretation_t format) {
  return Half::nearest(from_fp8(bits, format));
}

// E8M0 is a power of two with no sign, as a float's exponent. It is rounded up, or else towards
// zero.
KP_DETAIL_ANYWHERE unsigned to_scale(float value, __nv_saturation_t saturation,
                                     cudaRoundMode rounding) {
  const unsigned size = bits_of(value) & 0x7fffffff;
  if (size > 0x7f800000) return 0xff;
  const unsigned exponent =
      (size >> 23) + (rounding == cudaRoundPosInf && size % (1 << 23) != 0 && size > 0x400000);
  return exponent == 0xff && saturation == __NV_SATFINITE ? 0xfe : exponent;
}
KP_DETAIL_ANYWHERE unsigned to_scale(double value, __nv_saturation_t saturation,
                                     cudaRoundMode rounding) {
  return to_scale(sticky(value), saturation, rounding);
}
KP_DETAIL_ANYWHERE unsigned to_scale(__nv_bfloat16 value, __nv_saturation_t saturation,
                                     cudaRoundMode rounding) {
  return to_scale(wide(value), saturation, rounding);
}
template <class Pair>
KP_DETAIL_ANYWHERE unsigned to_scales(Pair pair, __nv_saturation_t saturation,
                                      cudaRoundMode rounding) {
  return to_scale(pair.x, saturation, rounding) | to_scale(pair.y, saturation, rounding) << 8;
}
KP_DETAIL_ANYWHERE Bits bfloat16_from_scale(unsigned char bits) {
  return bits == 0xff ? 0x7fff : bits == 0 ? 0x40 : bits << 7;
}

}  // namespace kp_narrow

struct __nv_fp8_e8m0 {
  __nv_fp8_e8m0() = default;
  template <class T>
  KP_DETAIL_ANYWHERE explicit __nv_fp8_e8m0(T value)
      : __x(kp_narrow::to_scale(kp_narrow::sticky(value), __NV_SATFINITE, cudaRoundPosInf)) {}
  KP_DETAIL_ANYWHERE explicit operator __nv_bfloat16() const {
    return __nv_bfloat16_raw{kp_narrow::bfloat16_from_scale(__x)};
  }
  KP_DETAIL_ANYWHERE explicit operator float() const {
    return kp_narrow::Bfloat16::widen(kp_narrow::bfloat16_from_scale(__x));
  }
  KP_DETAIL_ANYWHERE explicit operator double() const { return float(*this); }

  __nv_fp8_storage_t __x;
};

#define KP_FP8_TO(T, ...) \
  KP_DETAIL_ANYWHERE explicit operator T() const { return __VA_ARGS__; }
#define KP_FP8_TO_INTEGER(T) \
  KP_FP8_TO(T, kp_narrow::to_integer<T, kp_narrow::Round::rz>(float(*this)))
#define KP_FP8_PART(format, index) kp_narrow::from_fp8(__x >> 8 * index, format)
#define KP_FP8_PAIR(format, pair) kp_narrow::to_fp8x2(pair, __NV_SATFINITE, format)
#define KP_FP8_TYPES(One, Two, Four, format)                                                   \
  struct One {                                                                                 \
    One() = default;                                                                           \
    template <class T>                                                                         \
    KP_DETAIL_ANYWHERE explicit One(T value)                                                   \
        : __x(kp_narrow::to_fp8(value, __NV_SATFINITE, format)) {}                             \
    KP_FP8_TO(float, KP_FP8_PART(format, 0))                                                   \
    KP_FP8_TO(double, float(*this))                                                            \
    KP_FP8_TO(bool, (__x & 0x7f) != 0)                                                         \
    KP_FP8_TO(__half, __half_raw{kp_narrow::half_from_fp8(__x, format)})                       \
    KP_FP8_TO(__nv_bfloat16, __nv_bfloat16_raw{kp_narrow::Bfloat16::nearest(float(*this))})    \
    KP_FP8_TO_INTEGER(char);                                                                   \
    KP_FP8_TO_INTEGER(signed char);                                                            \
    KP_FP8_TO_INTEGER(unsigned char);                                                          \
    KP_FP8_TO_INTEGER(short);                                                                  \
    KP_FP8_TO_INTEGER(unsigned short);                                                         \
    KP_FP8_TO_INTEGER(int);                                                                    \
    KP_FP8_TO_INTEGER(unsigned);                                                               \
    KP_FP8_TO_INTEGER(long);                                                                   \
    KP_FP8_TO_INTEGER(unsigned long);                                                          \
    KP_FP8_TO_INTEGER(long long);                                                              \
    KP_FP8_TO_INTEGER(unsigned long long);                                                     \
    __nv_fp8_storage_t __x;                                                                    \
  };                                                                                           \
  struct Two {                                                                                 \
    Two() = default;                                                                           \
    template <class Pair>                                                                      \
    KP_DETAIL_ANYWHERE explicit Two(Pair pair) : __x(KP_FP8_PAIR(format, pair)) {}             \
    KP_FP8_TO(float2, {KP_FP8_PART(format, 0), KP_FP8_PART(format, 1)})                        \
    KP_FP8_TO(__half2, __half2_raw{kp_narrow::half_from_fp8(__x, format),                      \
                                   kp_narrow::half_from_fp8(__x >> 8, format)})                \
    __nv_fp8x2_storage_t __x;                                                                  \
  };                                                                                           \
  struct Four {                                                                                \
    Four() = default;                                                                          \
    template <class Pair>                                                                      \
    KP_DETAIL_ANYWHERE explicit Four(Pair low, Pair high)                                      \
        : __x(KP_FP8_PAIR(format, low) | KP_FP8_PAIR(format, high) << 16) {}                   \
    template <class Quad>                                                                      \
    KP_DETAIL_ANYWHERE explicit Four(Quad all)                                                 \
        : Four(double2{all.x, all.y}, double2{all.z, all.w}) {}                                \
    KP_FP8_TO(float4, {KP_FP8_PART(format, 0), KP_FP8_PART(format, 1), KP_FP8_PART(format, 2), \
                       KP_FP8_PART(format, 3)})                                                \
    __nv_fp8x4_storage_t __x;                                                                  \
  };
KP_FP8_TYPES(__nv_fp8_e4m3, __nv_fp8x2_e4m3, __nv_fp8x4_e4m3, __NV_E4M3)
KP_FP8_TYPES(__nv_fp8_e5m2, __nv_fp8x2_e5m2, __nv_fp8x4_e5m2, __NV_E5M2)
#undef KP_FP8_TYPES
#undef KP_FP8_PAIR
#undef KP_FP8_PART
#undef KP_FP8_TO_INTEGER
#undef KP_FP8_TO

#endif
