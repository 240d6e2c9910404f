// CUDA's qualifiers and complex types, for a system header. The rest of this folder is generated.
#pragma once

#include <kp/c/complex.h>

#define CUDART_VERSION KP_RUNTIME_VERSION
#define CUDARTAPI
#define CUDART_CB
// HIP has its own of these.
#ifndef __host__
#define __host__
#define __device__
#define __forceinline__ inline
#define __align__(bytes) __attribute__((__aligned__(bytes)))
#endif

typedef float2 cuComplex, cuFloatComplex;
typedef double2 cuDoubleComplex;
