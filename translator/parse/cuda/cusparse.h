// The part of cuSPARSE that is translated.
#pragma once

#ifdef KERNPORT_TOOLKIT_HEADERS  // Under --keep-cuda-only.
#include_next <cusparse.h>
#else
#define CUSPARSE_VERSION 12507
#define CUSPARSE_VER_MAJOR 12
#define CUSPARSE_VER_MINOR 5

#include <stdint.h>
#include <stdio.h>

#include "cuComplex.h"
#include "cuda_runtime.h"

#ifdef __cplusplus
#include "cuda_fp16.h"
#endif

#ifdef __cplusplus
extern "C" {
#endif

#include "kernport/api/sparse_types.h"

#include "kernport/api/sparse_functions.h"

#ifdef __cplusplus
}
#endif
#endif
