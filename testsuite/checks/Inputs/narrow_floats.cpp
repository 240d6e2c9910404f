// Prints a digest of each host-callable function's results: for every 16-bit value, and for wider
// values at and beside every tie. Built against the toolkit's headers and against ours.
#include <cuda_fp4.h>

#include <cmath>
#include <cstdio>
#include <cstring>

template <class T>
unsigned long long bits_of(T value) {
  unsigned long long bits = 0;
  if constexpr (std::is_same_v<T, float>) value = std::isnan(value) ? 0.125F : value;
  std::memcpy(&bits, static_cast<void*>(&value), sizeof value);
  return bits;
}

unsigned long long scrambled(unsigned long long seed) {
  seed = (seed + 1) * 0x9e3779b97f4a7c15;
  return (seed ^ seed >> 29) * 0xbf58476d1ce4e5b9;
}

template <class Function>
void digest(const char* name, Function function) {
  unsigned long long sum = 0;
  for (unsigned i = 0; i < 0x10000; ++i) sum = scrambled(sum ^ bits_of(function(i)));
  std::printf("%s %llx\n", name, sum);
}
#define DIGEST(...) digest(#__VA_ARGS__, [&](unsigned i) { return __VA_ARGS__; });

#define MODES(name, value) \
  DIGEST(name##_rn(value)) DIGEST(name##_rz(value)) DIGEST(name##_ru(value)) DIGEST(name##_rd(value))
#define BINARY(name) DIGEST(name(at(i), other(i)))
#define PAIRS(name) DIGEST(name(pair(i), pair(scrambled(i) % 3 ? i + 1 : i)))
#define TESTS(name) \
  BINARY(__h##name) BINARY(__h##name##u) PAIRS(__h##name##2) PAIRS(__hb##name##u2) PAIRS(__h##name##2_mask)

#define FORMAT(h, T)                                                                              \
  const auto at = [](unsigned i) { return __ushort_as_##h(i); };                                  \
  const auto other = [&](unsigned i) { return at(i ^ (scrambled(i) >> (48 + i % 16)) ^ (i & 16) << 11); }; \
  const auto pair = [&](unsigned i) { return make_##h##2(at(i), other(i)); };                     \
  const auto tie = [&](unsigned i) { return (double(float(at(i))) + float(at(i + 1))) / 2; };     \
  const auto whole = [](unsigned i) { return scrambled(i) >> i % 64; };                           \
  DIGEST(__##h##2float(at(i)))                                                                    \
  MODES(__float2##h, float(at(i)))                                                                \
  MODES(__float2##h, float(tie(i)))                                                               \
  MODES(__float2##h, std::nextafter(float(tie(i)), 0.0F))                                         \
  MODES(__float2##h, std::nextafter(float(tie(i)), 1e38F))                                        \
  MODES(__float2##h, std::ldexp(float(short(i)), int(i % 280) - 160))                             \
  DIGEST(__double2##h(tie(i) * (1 + 1e-15)))                                                      \
  DIGEST(__double2##h(tie(i) * (1 - 1e-15)))                                                      \
  DIGEST(T(short(i))) DIGEST(T(int(whole(i)))) DIGEST(T(whole(i)))                                \
  DIGEST(T(-1 - static_cast<long long>(i % 512) * (1LL << 53)))                                   \
  DIGEST(short(at(i))) DIGEST(int(at(i))) DIGEST(unsigned(at(i))) DIGEST(bool(at(i)))             \
  DIGEST(__##h##2uchar_rz(at(i))) DIGEST(__##h##2ll_rz(at(i))) DIGEST(__##h##2ull_rz(at(i)))      \
  DIGEST(__habs(at(i))) DIGEST(__hneg(at(i))) DIGEST(__hisinf(at(i))) DIGEST(__hisnan2(pair(i)))  \
  BINARY(__hadd) BINARY(__hsub) BINARY(__hmul) BINARY(__hdiv) BINARY(__hadd_sat)                  \
  BINARY(__hmul_sat) BINARY(__hmax) BINARY(__hmin) BINARY(__hmax_nan) BINARY(__hmin_nan)          \
  BINARY(operator*) BINARY(operator!=) PAIRS(operator-) PAIRS(operator!=) PAIRS(operator<)        \
  PAIRS(__hadd2) PAIRS(__h2div) PAIRS(__hmin2) PAIRS(__highs2##h##2)                              \
  DIGEST(__lowhigh2highlow(pair(i)))                                                              \
  TESTS(eq) TESTS(ne) TESTS(lt) TESTS(le) TESTS(gt) TESTS(ge)

void halves() {
  FORMAT(half, __half)
  MODES(__int2half, int(whole(i)))
  MODES(__ull2half, whole(i))
}

void bfloats() {
  FORMAT(bfloat16, __nv_bfloat16)
  DIGEST(__half(at(i)))
}

#define BYTES(format, T, Four)                                                                 \
  DIGEST(__nv_cvt_halfraw_to_fp8(__half_raw{static_cast<unsigned short>(i)}, __NV_NOSAT, format)) \
  DIGEST(T(__ushort_as_bfloat16(i)))                                                           \
  DIGEST(T(float(__ushort_as_half(i)) * (1 + 1e-15)))                                          \
  DIGEST(__nv_cvt_fp8x2_to_halfraw2(i, format))                                                \
  DIGEST(int(T(short(i))))                                                                     \
  DIGEST(float4(Four(float4{1, 2, float(i) / 64, 4})).z)

void bytes() {
  BYTES(__NV_E4M3, __nv_fp8_e4m3, __nv_fp8x4_e4m3)
  BYTES(__NV_E5M2, __nv_fp8_e5m2, __nv_fp8x4_e5m2)
}

#define PARTS(family, format, kind)                                                                  \
  DIGEST(__nv_cvt_float_to_##family(float(__ushort_as_half(i)), format, cudaRoundZero))              \
  DIGEST(__nv_##family##_##kind(__ushort_as_bfloat16(i)))                                            \
  DIGEST(__nv_##family##_##kind(float(__ushort_as_half(i)) * (1 + 1e-15)))                           \
  DIGEST(__nv_cvt_##family##x2_to_halfraw2(i & 0x3f3f, format))                                      \
  DIGEST(__nv_##family##x4_##kind(float4{1, -2, float(i) / 4096, 4}))

void parts_of_bytes() {
  PARTS(fp4, __NV_E2M1, e2m1)
  PARTS(fp6, __NV_E2M3, e2m3)
  PARTS(fp6, __NV_E3M2, e3m2)
  DIGEST(__nv_cvt_float_to_e8m0(float(__ushort_as_bfloat16(i)), __NV_SATFINITE, cudaRoundPosInf))
  DIGEST(__nv_cvt_float_to_e8m0(float(__ushort_as_bfloat16(i)), __NV_NOSAT, cudaRoundZero))
  DIGEST(__nv_cvt_e8m0_to_bf16raw(i))
  DIGEST(float(__nv_fp8_e8m0(float(__ushort_as_half(i)))))
}

int main() {
  parts_of_bytes();
  bytes();
  halves();
  bfloats();
}
