// The 8-bit floating-point types E4M3 and E5M2, and their conversions.
#pragma once

#include <kp/bfloat16.hpp>

#if KP_DETAIL_HAS_TOOLKIT
#include <cuda_fp8.h>
#else
#include <kp/portable/fp8_types.hpp>
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

using fp8_e4m3 = ::__nv_fp8_e4m3;
using fp8_e5m2 = ::__nv_fp8_e5m2;
using fp8_storage_t = ::__nv_fp8_storage_t;
using fp8x2_e4m3 = ::__nv_fp8x2_e4m3;
using fp8x2_e5m2 = ::__nv_fp8x2_e5m2;
using fp8x2_storage_t = ::__nv_fp8x2_storage_t;
using fp8x4_e4m3 = ::__nv_fp8x4_e4m3;
using fp8x4_e5m2 = ::__nv_fp8x4_e5m2;
using fp8x4_storage_t = ::__nv_fp8x4_storage_t;
#if !defined(CUDART_VERSION) || CUDART_VERSION >= 12080
using fp8_e8m0 = ::__nv_fp8_e8m0;
#endif
using rounding_t = ::cudaRoundMode;
inline constexpr rounding_t round_to_nearest = cudaRoundNearest, round_to_zero = cudaRoundZero,
                            round_upwards = cudaRoundPosInf, round_downwards = cudaRoundMinInf;
using saturation_t = ::__nv_saturation_t;
using fp8_interpretation_t = ::__nv_fp8_interpretation_t;
inline constexpr saturation_t no_saturation = __NV_NOSAT, saturate_finite = __NV_SATFINITE;
inline constexpr fp8_interpretation_t e4m3 = __NV_E4M3, e5m2 = __NV_E5M2;

#define KP_CONVERSION(Result, name, parameters, arguments, value) \
  KP_FN_HOST_ACC inline Result name parameters {                  \
    return KP_DETAIL_ON_CUDA(::__nv_##name arguments, value);     \
  }
#include <kp/portable/fp8_functions.inc>

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
