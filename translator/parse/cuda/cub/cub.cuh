// CUB. Each of its other headers includes this one.
#pragma once

#include <cuda_runtime.h>

#include <algorithm>
#include <chrono>
#include <iostream>
#include <iterator>

#include "../cuda_bf16.h"
#include "../kernport/cxx_std.h"

#define CUB_VERSION 200700
#define CUB_MAJOR_VERSION 2
#define CUB_MINOR_VERSION 7
#define CUB_MAX(a, b) (((b) > (a)) ? (b) : (a))
#define CUB_MIN(a, b) (((b) < (a)) ? (b) : (a))
#define CUB_QUOTIENT_CEILING(count, part) (((count) + (part) - 1) / (part))
#define CUB_QUOTIENT_FLOOR(count, part) ((count) / (part))
#define CUB_ROUND_UP_NEAREST(count, part) (((count) + (part) - 1) / (part) * (part))
#define CUB_ROUND_DOWN_NEAREST(count, part) ((count) / (part) * (part))
#define CUB_LOG_WARP_THREADS(architecture) 5
#define CUB_WARP_THREADS(architecture) 32
#define CUB_PTX_LOG_WARP_THREADS 5
#define CUB_PTX_WARP_THREADS 32
#define CUB_STATIC_ASSERT(test, text) static_assert(test, text)
#define CUB_RUNTIME_FUNCTION __host__
#define CubDebug(status) ::cub::Debug((cudaError_t)(status), __FILE__, __LINE__)
#define CubDebugExit(status) if (CubDebug(status)) exit(1)
#define _CubLog(...) printf(__VA_ARGS__)

namespace cub {
#include "../kernport/portable/cub_utilities.inc"

#include "../kernport/portable/cub_traits.inc"

#include "../kernport/portable/cub_threads.inc"

cudaError_t Debug(cudaError_t status, const char* file, int line);
int CurrentDevice(), DeviceCount();
cudaError_t PtxVersion(int& version, int device = 0), SmVersion(int& version, int device = 0);
cudaError_t SyncStream(cudaStream_t stream);
}  // namespace cub

#ifdef __CUDA__
#include "../kernport/cub_collectives.h"
#include "../kernport/cub_device.h"
#endif
