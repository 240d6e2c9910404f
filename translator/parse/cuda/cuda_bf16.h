// bfloat16.
#pragma once

#ifdef __cplusplus
#define __CUDA_BF16_H__
#define __CUDA_BF16_TYPES_EXIST__

#include "cuda_fp16.h"
#include "kernport/portable/bfloat16_types.hpp"

#define KP_TABLE(table) \
  table(bfloat16, __nv_bfloat16, __nv_bfloat162, kp_narrow::Bfloat16, KP_ANYWHERE, KP_ANYWHERE)
#include "kernport/narrow_intrinsics.inc"

#define CUDART_INF_BF16 __ushort_as_bfloat16(0x7f80)
#define CUDART_NAN_BF16 __ushort_as_bfloat16(0x7fff)
#define CUDART_MIN_DENORM_BF16 __ushort_as_bfloat16(0x0001)
#define CUDART_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7f7f)
#define CUDART_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define CUDART_ZERO_BF16 __ushort_as_bfloat16(0x0000)
#define CUDART_ONE_BF16 __ushort_as_bfloat16(0x3f80)
#endif
