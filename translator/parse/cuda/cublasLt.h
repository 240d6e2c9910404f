// The part of cuBLASLt that is translated.
#pragma once

#include <stdint.h>

#include "cublas_v2.h"

#ifdef __cplusplus
extern "C" {
#endif

#include "kernport/api/blas_lt_types.h"

#include "kernport/api/blas_lt_functions.h"

#ifdef __cplusplus
}
#endif
