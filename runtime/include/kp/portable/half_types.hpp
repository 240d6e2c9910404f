// The half types where the toolkit's are not used.
#ifndef KP_PORTABLE_HALF_TYPES
#define KP_PORTABLE_HALF_TYPES

#include "narrow_arithmetic.hpp"

#define KP_SINGLE __half
#define KP_SINGLE_RAW __half_raw
#define KP_PAIR __half2
#define KP_PAIR_RAW __half2_raw
#define KP_FORMAT kp_narrow::Half
#ifdef __CUDA_NO_HALF_CONVERSIONS__
#define KP_NO_CONVERSIONS 1
#else
#define KP_NO_CONVERSIONS 0
#endif
#ifdef __CUDA_NO_HALF_OPERATORS__
#define KP_NO_OPERATORS 1
#else
#define KP_NO_OPERATORS 0
#endif
#ifdef __CUDA_NO_HALF2_OPERATORS__
#define KP_NO_PAIR_OPERATORS 1
#else
#define KP_NO_PAIR_OPERATORS 0
#endif
#include "narrow_types.inc"

using half = __half;
using half2 = __half2;
using nv_half = __half;
using nv_half2 = __half2;
using __nv_half = __half;
using __nv_half2 = __half2;

KP_DETAIL_ANYWHERE __half2 make_half2(__half low, __half high) { return {low, high}; }

#endif
