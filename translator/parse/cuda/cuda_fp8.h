// The 8-bit floating-point types.
#pragma once

#ifdef __cplusplus
#include "cuda_bf16.h"
#include "kernport/portable/fp8_types.hpp"

#define KP_CONVERSION(Result, name, parameters, arguments, value) \
  KP_DETAIL_ANYWHERE Result __nv_##name parameters { return value; }
#include "kernport/portable/fp8_functions.inc"
#endif
