// The part of the driver API that is translated, and the first calls for modules, which are not.
#ifdef KERNPORT_TOOLKIT_HEADERS  // Under --keep-cuda-only.
#include <driver_types.h>
#define CU_UUID_HAS_BEEN_DEFINED
typedef struct CUuuid_st CUuuid;
#include_next <cuda.h>
#undef CUDA_VERSION
#endif
#define CUDA_VERSION 12080

#ifndef __cuda_cuda_h__
#define __cuda_cuda_h__

#include <stdint.h>
#include <stdlib.h>

#include "driver_types.h"

#ifdef __cplusplus
extern "C" {
#endif

#include "kernport/api/driver_api_types.h"

typedef struct CUmod_st* CUmodule;
typedef struct CUfunc_st* CUfunction;
CUresult cuModuleLoad(CUmodule*, const char*);
CUresult cuModuleLoadData(CUmodule*, const void*);
CUresult cuModuleGetFunction(CUfunction*, CUmodule, const char*);
CUresult cuModuleUnload(CUmodule);
CUresult cuLaunchKernel(CUfunction, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned,
                        unsigned, CUstream, void**, void**);

#include "kernport/api/driver_api_functions.h"

#ifdef __cplusplus
}
#endif

#endif
