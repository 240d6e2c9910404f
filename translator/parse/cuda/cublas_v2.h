// The part of cuBLAS that is translated. The libraries of the toolkit folder define it too.
#pragma once
#define CUBLAS_API_H_
#define CUBLAS_V2_H_
#define CUBLAS_VERSION 120800
#define CUBLAS_VER_MAJOR 12
#define CUBLAS_VER_MINOR 8
#define CUBLAS_VER_PATCH 0

#include "cuComplex.h"
#include "cuda_runtime.h"

#ifdef __cplusplus
#include "cuda_bf16.h"
#include "cuda_fp16.h"
#endif

#ifdef __cplusplus
extern "C" {
#endif

#include "kernport/api/blas_types.h"

// Before CUDA 11 the type of a computation was an element type, and C++ still takes either.
#ifdef __cplusplus
struct kernport_compute_type {
  kernport_compute_type(cublasComputeType_t type) : value(type) {}
  kernport_compute_type(cudaDataType type) : value(type) {}
  int value;
};
#else
typedef cublasComputeType_t kernport_compute_type;
#endif

#include "kernport/api/blas_functions.h"

#ifdef __cplusplus
}
#endif
