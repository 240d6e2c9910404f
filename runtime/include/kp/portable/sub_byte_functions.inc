// The conversions of the 6-bit and 4-bit types, as a table. The includer defines
// KP_CONVERSION(result, name, parameters, arguments, value).

#define KP_FROM(family, one, One, AsOne, two, Two, AsTwo) \
  KP_CONVERSION(__nv_##family##_storage_t, cvt_##one##_to_##family, (One value, __nv_##family##_interpretation_t format, cudaRoundMode rounding), \
                (value, format, rounding), kp_narrow::SubByte(format).narrow(kp_narrow::sticky(AsOne(value)), rounding == cudaRoundNearest)) \
  KP_CONVERSION(__nv_##family##x2_storage_t, cvt_##two##_to_##family##x2, (Two value, __nv_##family##_interpretation_t format, cudaRoundMode rounding), \
                (value, format, rounding), kp_narrow::SubByte(format).narrow_pair(AsTwo(value), rounding == cudaRoundNearest))
#define KP_FAMILY(family) \
  KP_FROM(family, float, float, float, float2, float2, float2) \
  KP_FROM(family, double, double, double, double2, double2, double2) \
  KP_FROM(family, halfraw, __half_raw, __half, halfraw2, __half2_raw, __half2) \
  KP_FROM(family, bfloat16raw, __nv_bfloat16_raw, __nv_bfloat16, bfloat16raw2, __nv_bfloat162_raw, __nv_bfloat162) \
  KP_CONVERSION(__half_raw, cvt_##family##_to_halfraw, (__nv_##family##_storage_t bits, __nv_##family##_interpretation_t format), (bits, format), \
                __half_raw{kp_narrow::SubByte(format).halves(bits).x}) \
  KP_CONVERSION(__half2_raw, cvt_##family##x2_to_halfraw2, (__nv_##family##x2_storage_t bits, __nv_##family##_interpretation_t format), (bits, format), \
                kp_narrow::SubByte(format).halves(bits))
KP_FAMILY(fp4)
KP_FAMILY(fp6)
#undef KP_FAMILY
#undef KP_FROM
#undef KP_CONVERSION
