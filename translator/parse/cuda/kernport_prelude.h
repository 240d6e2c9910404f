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
#define __CUDA_API_VER_MAJOR__ 12
#define __CUDA_API_VER_MINOR__ 8
#define CUDA_DOUBLE_MATH_FUNCTIONS 1
#ifdef KP_PORTABLE_ARCH
#define __CUDA_ARCH_LIST__ KP_PORTABLE_ARCH
#else
#define __CUDA_ARCH_LIST__ 750
#endif

// Clang names its GPU target, and no compiler that builds the output does.
#undef __PTX__
#undef __NVPTX__

// The analyses read these tags. A device function without one is a pure function of its arguments
// and of what they point to.
#define KERNPORT_BARRIER __attribute__((annotate("kernport.barrier")))
#define KERNPORT_WARP __attribute__((annotate("kernport.warp")))
#define KERNPORT_ATOMIC __attribute__((annotate("kernport.atomic")))
#define KERNPORT_FENCE __attribute__((annotate("kernport.fence")))
#define KERNPORT_WAIT __attribute__((annotate("kernport.wait")))
#define KERNPORT_EFFECT __attribute__((annotate("kernport.effect")))

// Properties of what the device libraries declare, written after any tag.
//   OF_THREAD   A call gets the thread's acc.
//   OF_BLOCK    So does this, but its result is the same in all threads of a block, and it can be
//               given the block instead. On a parameter: block form needs one value for the block.
//   BLOCK_FORM  A collective that can also be given the block, and a value for each thread.
//   STATELESS   A member that ignores what its object was constructed from.
//   HANDLE      A class that its members and other functions never change.
#define KERNPORT_OF_THREAD __attribute__((annotate("kernport.of-thread")))
#define KERNPORT_OF_BLOCK __attribute__((annotate("kernport.of-block")))
#define KERNPORT_BLOCK_FORM KERNPORT_OF_THREAD __attribute__((annotate("kernport.block-form")))
#define KERNPORT_STATELESS __attribute__((annotate("kernport.stateless")))
#define KERNPORT_HANDLE __attribute__((annotate("kernport.handle")))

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
// nvcc only declares it, so a program may give the definition.
#ifndef KERNPORT_NO_WARP_SIZE
constexpr int warpSize = 32;
#endif

#include <kernport/device_library.h>
#include <kernport/device_sync.h>
#include <kernport/lambda_traits.h>
