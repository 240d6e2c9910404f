// The 6-bit and 4-bit floating-point types.
#pragma once

#include "cuda_fp8.h"

#ifdef __cplusplus
#include "kernport/portable/sub_byte_types.hpp"

#define KP_CONVERSION(Result, name, parameters, arguments, value) \
  KP_DETAIL_ANYWHERE Result __nv_##name parameters { return value; }
#include "kernport/portable/sub_byte_functions.inc"
#endif
