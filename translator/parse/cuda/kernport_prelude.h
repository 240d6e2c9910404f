// What nvcc makes visible in every .cu file. The translator parses against these declarations, so
// it needs no toolkit; they are never compiled.
#pragma once
#pragma clang system_header

#define __CUDACC__ 1
#define __NVCC__ 1
#define __CUDACC_VER_MAJOR__ 12
#define __CUDACC_VER_MINOR__ 8
#define __CUDACC_VER_BUILD__ 0
#define __CUDACC_EXTENDED_LAMBDA__ 1
#define __CUDACC_RELAXED_CONSTEXPR__ 1

// The analyses read these tags. A device function without one is a pure function of its arguments
// and of what they point to.
#define KERNPORT_BARRIER __attribute__((annotate("kernport.barrier")))
#define KERNPORT_WARP __attribute__((annotate("kernport.warp")))
#define KERNPORT_ATOMIC __attribute__((annotate("kernport.atomic")))
#define KERNPORT_FENCE __attribute__((annotate("kernport.fence")))
#define KERNPORT_WAIT __attribute__((annotate("kernport.wait")))
#define KERNPORT_EFFECT __attribute__((annotate("kernport.effect")))

#include <host_defines.h>

#include <kernport/before_libc.h>

// The same list as in <kp/kp.hpp>, so that the parser sees the names that the output will see.
#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <cmath>
#include <cstdlib>
#include <new>
#include <type_traits>
#include <utility>

#include <cuda_runtime.h>

extern const __device__ uint3 threadIdx, blockIdx;
extern const __device__ dim3 blockDim, gridDim;
constexpr int warpSize = 32;

#include <kernport/device_library.h>
#include <kernport/device_sync.h>
