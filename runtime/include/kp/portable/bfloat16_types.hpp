// The bfloat16 types where the toolkit's are not used.
#ifndef KP_PORTABLE_BFLOAT16_TYPES
#define KP_PORTABLE_BFLOAT16_TYPES

#include "half_types.hpp"

#define KP_SINGLE __nv_bfloat16
#define KP_SINGLE_RAW __nv_bfloat16_raw
#define KP_PAIR __nv_bfloat162
#define KP_PAIR_RAW __nv_bfloat162_raw
#define KP_FORMAT kp_narrow::Bfloat16
#ifdef __CUDA_NO_BFLOAT16_CONVERSIONS__
#define KP_NO_CONVERSIONS 1
#else
#define KP_NO_CONVERSIONS 0
#endif
#ifdef __CUDA_NO_BFLOAT16_OPERATORS__
#define KP_NO_OPERATORS 1
#else
#define KP_NO_OPERATORS 0
#endif
#ifdef __CUDA_NO_BFLOAT162_OPERATORS__
#define KP_NO_PAIR_OPERATORS 1
#else
#define KP_NO_PAIR_OPERATORS 0
#endif
#include "narrow_types.inc"

using nv_bfloat16 = __nv_bfloat16;
using nv_bfloat162 = __nv_bfloat162;

KP_DETAIL_ANYWHERE __nv_bfloat162 make_bfloat162(__nv_bfloat16 low, __nv_bfloat16 high) {
  return {low, high};
}

#endif
