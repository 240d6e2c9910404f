// Profiler control.
#ifndef __CUDA_PROFILER_API_H__
#define __CUDA_PROFILER_API_H__

#include "driver_types.h"

#ifdef __cplusplus
extern "C" {
#endif

#include "kernport/api/profiler_functions.h"

#ifdef __cplusplus
}
#endif

#endif
