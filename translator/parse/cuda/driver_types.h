// The types and constants of the CUDA runtime API. Valid as CUDA, C++ and C.
#ifndef __DRIVER_TYPES_H__
#define __DRIVER_TYPES_H__

#include <limits.h>
#include <stddef.h>

#include "host_defines.h"
#include "library_types.h"
#include "vector_types.h"

#define CUDART_CB
#define CUDARTAPI

#include "kernport/api/runtime_types.h"

#define cudaStreamTailLaunch ((cudaStream_t)3)
#define cudaStreamFireAndForget ((cudaStream_t)4)

#include "kernport/unsupported_types.h"

#endif
