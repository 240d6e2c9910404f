// The part of dense cuSOLVER that is translated.
#pragma once

#ifdef KERNPORT_TOOLKIT_HEADERS  // Under --keep-cuda-only.
#include_next <cusolverDn.h>
#else
#include <stdint.h>
#include <stdio.h>

#include "cublas_v2.h"

#ifdef __cplusplus
extern "C" {
#endif

#include "kernport/api/solver_types.h"

#include "kernport/api/solver_functions.h"

#ifdef __cplusplus
}
#endif
#endif
