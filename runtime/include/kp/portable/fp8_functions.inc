// The conversions of the 8-bit types, as a table. The includer defines
// KP_CONVERSION(result, name, parameters, arguments, value).

#define KP_TO_FP8(Result, name, From, function, As)                                          \
  KP_CONVERSION(Result, name, (From value, __nv_saturation_t saturation, __nv_fp8_interpretation_t format), \
                (value, saturation, format), kp_narrow::function(As(value), saturation, format))
KP_TO_FP8(unsigned char, cvt_float_to_fp8, float, to_fp8, float)
KP_TO_FP8(unsigned char, cvt_double_to_fp8, double, to_fp8, double)
KP_TO_FP8(unsigned char, cvt_halfraw_to_fp8, __half_raw, to_fp8, __half)
KP_TO_FP8(unsigned char, cvt_bfloat16raw_to_fp8, __nv_bfloat16_raw, to_fp8, __nv_bfloat16)
KP_TO_FP8(unsigned short, cvt_float2_to_fp8x2, float2, to_fp8x2, float2)
KP_TO_FP8(unsigned short, cvt_double2_to_fp8x2, double2, to_fp8x2, double2)
KP_TO_FP8(unsigned short, cvt_halfraw2_to_fp8x2, __half2_raw, to_fp8x2, __half2)
KP_TO_FP8(unsigned short, cvt_bfloat16raw2_to_fp8x2, __nv_bfloat162_raw, to_fp8x2, __nv_bfloat162)
#undef KP_TO_FP8

KP_CONVERSION(__half_raw, cvt_fp8_to_halfraw, (unsigned char bits, __nv_fp8_interpretation_t format), (bits, format),
              __half_raw{kp_narrow::half_from_fp8(bits, format)})
KP_CONVERSION(__half2_raw, cvt_fp8x2_to_halfraw2, (unsigned short bits, __nv_fp8_interpretation_t format), (bits, format),
              (__half2_raw{kp_narrow::half_from_fp8(bits, format), kp_narrow::half_from_fp8(bits >> 8, format)}))

// CUDA has had these since 12.8.
#if !defined(CUDART_VERSION) || CUDART_VERSION >= 12080
#define KP_TO_SCALE(Result, name, From, function, As) \
  KP_CONVERSION(Result, name, (From value, __nv_saturation_t saturation, cudaRoundMode rounding), \
                (value, saturation, rounding), kp_narrow::function(As(value), saturation, rounding))
KP_TO_SCALE(unsigned char, cvt_float_to_e8m0, float, to_scale, float)
KP_TO_SCALE(unsigned char, cvt_double_to_e8m0, double, to_scale, double)
KP_TO_SCALE(unsigned char, cvt_bfloat16raw_to_e8m0, __nv_bfloat16_raw, to_scale, __nv_bfloat16)
KP_TO_SCALE(unsigned short, cvt_float2_to_e8m0x2, float2, to_scales, float2)
KP_TO_SCALE(unsigned short, cvt_double2_to_e8m0x2, double2, to_scales, double2)
KP_TO_SCALE(unsigned short, cvt_bfloat162raw_to_e8m0x2, __nv_bfloat162_raw, to_scales, __nv_bfloat162)
#undef KP_TO_SCALE
KP_CONVERSION(__nv_bfloat16_raw, cvt_e8m0_to_bf16raw, (unsigned char bits), (bits), __nv_bfloat16_raw{kp_narrow::bfloat16_from_scale(bits)})
KP_CONVERSION(__nv_bfloat162_raw, cvt_e8m0x2_to_bf162raw, (unsigned short bits), (bits),
              (__nv_bfloat162_raw{kp_narrow::bfloat16_from_scale(bits), kp_narrow::bfloat16_from_scale(bits >> 8)}))
#endif
#undef KP_CONVERSION
