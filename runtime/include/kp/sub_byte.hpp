// The 6-bit and 4-bit floating-point types, and their conversions. On CUDA they need 12.8 or later.
#pragma once

#include <kp/fp8.hpp>

#if KP_DETAIL_HAS_TOOLKIT
#include <cuda_fp4.h>
#include <cuda_fp6.h>
#else
#include <kp/portable/sub_byte_types.hpp>
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

using fp4_e2m1 = ::__nv_fp4_e2m1;
using fp4_storage_t = ::__nv_fp4_storage_t;
using fp4x2_e2m1 = ::__nv_fp4x2_e2m1;
using fp4x2_storage_t = ::__nv_fp4x2_storage_t;
using fp4x4_e2m1 = ::__nv_fp4x4_e2m1;
using fp4x4_storage_t = ::__nv_fp4x4_storage_t;
using fp6_e2m3 = ::__nv_fp6_e2m3;
using fp6_e3m2 = ::__nv_fp6_e3m2;
using fp6_storage_t = ::__nv_fp6_storage_t;
using fp6x2_e2m3 = ::__nv_fp6x2_e2m3;
using fp6x2_e3m2 = ::__nv_fp6x2_e3m2;
using fp6x2_storage_t = ::__nv_fp6x2_storage_t;
using fp6x4_e2m3 = ::__nv_fp6x4_e2m3;
using fp6x4_e3m2 = ::__nv_fp6x4_e3m2;
using fp6x4_storage_t = ::__nv_fp6x4_storage_t;
using fp4_interpretation_t = ::__nv_fp4_interpretation_t;
using fp6_interpretation_t = ::__nv_fp6_interpretation_t;
inline constexpr fp4_interpretation_t e2m1 = __NV_E2M1;
inline constexpr fp6_interpretation_t e2m3 = __NV_E2M3, e3m2 = __NV_E3M2;

#define KP_CONVERSION(Result, name, parameters, arguments, value) \
  KP_FN_HOST_ACC inline Result name parameters {                  \
    return KP_DETAIL_ON_CUDA(::__nv_##name arguments, value);     \
  }
#include <kp/portable/sub_byte_functions.inc>

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
