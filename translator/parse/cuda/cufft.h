// The part of cuFFT that is translated.
#pragma once
#define _CUFFT_H_

#include "cuComplex.h"
#include "cuda_runtime.h"

#ifdef __cplusplus
extern "C" {
#endif

#include "kernport/api/fft_types.h"

typedef float cufftReal;
typedef double cufftDoubleReal;
typedef float2 cufftComplex;
typedef double2 cufftDoubleComplex;

#include "kernport/api/fft_functions.h"

#ifdef __cplusplus
}
#endif
