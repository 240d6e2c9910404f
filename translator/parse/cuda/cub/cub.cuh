// CUB. Each of its other headers includes this one.
#pragma once

#include <cuda_runtime.h>

#include <algorithm>
#include <chrono>
#include <iostream>

#include "../cuda_bf16.h"
#include "../kernport/cxx_std.h"

#define CUB_VERSION 200700
#define CUB_MAJOR_VERSION 2
#define CUB_MINOR_VERSION 7
#define CUB_MAX(a, b) (((b) > (a)) ? (b) : (a))
#define CUB_MIN(a, b) (((b) < (a)) ? (b) : (a))
#define CUB_QUOTIENT_CEILING(count, part) (((count) + (part) - 1) / (part))

namespace cub {
#include "../kernport/portable/cub_utilities.inc"
}

#ifdef __CUDA__
#include "../kernport/cub_collectives.h"
#include "../kernport/cub_device.h"
#endif
