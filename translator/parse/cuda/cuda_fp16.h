// Half precision.
#pragma once

#ifdef __cplusplus
#define __CUDA_FP16_H__
#define __CUDA_FP16_TYPES_EXIST__

#include "host_defines.h"
#include "kernport/portable/half_types.hpp"
#include "vector_types.h"

#define KP_TABLE(table) table(half, __half, __half2, kp_narrow::Half, KP_ANYWHERE, KP_ANYWHERE)
#include "kernport/narrow_intrinsics.inc"

#define CUDART_INF_FP16 __ushort_as_half(0x7c00)
#define CUDART_NAN_FP16 __ushort_as_half(0x7fff)
#define CUDART_MIN_DENORM_FP16 __ushort_as_half(0x0001)
#define CUDART_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)
#define CUDART_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define CUDART_ZERO_FP16 __ushort_as_half(0x0000)
#define CUDART_ONE_FP16 __ushort_as_half(0x3c00)
#endif
