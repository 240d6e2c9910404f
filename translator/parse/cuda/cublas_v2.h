// The part of cuBLAS that is translated. The libraries of the toolkit folder define it too.
#pragma once
#define CUBLAS_API_H_
#define CUBLAS_V2_H_

#include "cuComplex.h"
#include "cuda_runtime.h"

#ifdef __cplusplus
#include "cuda_bf16.h"
#include "cuda_fp16.h"

extern "C" {
#endif

typedef struct cublasContext* cublasHandle_t;

typedef enum {
  CUBLAS_STATUS_SUCCESS = 0,
  CUBLAS_STATUS_NOT_INITIALIZED = 1,
  CUBLAS_STATUS_ALLOC_FAILED = 3,
  CUBLAS_STATUS_INVALID_VALUE = 7,
  CUBLAS_STATUS_ARCH_MISMATCH = 8,
  CUBLAS_STATUS_MAPPING_ERROR = 11,
  CUBLAS_STATUS_EXECUTION_FAILED = 13,
  CUBLAS_STATUS_INTERNAL_ERROR = 14,
  CUBLAS_STATUS_NOT_SUPPORTED = 15,
  CUBLAS_STATUS_LICENSE_ERROR = 16,
} cublasStatus_t;

typedef enum {
  CUBLAS_OP_N = 0,
  CUBLAS_OP_T = 1,
  CUBLAS_OP_C = 2,
  CUBLAS_OP_HERMITAN = 2,
} cublasOperation_t;

typedef enum {
  CUBLAS_FILL_MODE_LOWER = 0,
  CUBLAS_FILL_MODE_UPPER = 1,
  CUBLAS_FILL_MODE_FULL = 2,
} cublasFillMode_t;

typedef enum {
  CUBLAS_DIAG_NON_UNIT = 0,
  CUBLAS_DIAG_UNIT = 1,
} cublasDiagType_t;

typedef enum {
  CUBLAS_SIDE_LEFT = 0,
  CUBLAS_SIDE_RIGHT = 1,
} cublasSideMode_t;

typedef enum {
  CUBLAS_POINTER_MODE_HOST = 0,
  CUBLAS_POINTER_MODE_DEVICE = 1,
} cublasPointerMode_t;

typedef enum {
  CUBLAS_ATOMICS_NOT_ALLOWED = 0,
  CUBLAS_ATOMICS_ALLOWED = 1,
} cublasAtomicsMode_t;

typedef enum {
  CUBLAS_DEFAULT_MATH = 0,
  CUBLAS_TENSOR_OP_MATH = 1,
  CUBLAS_PEDANTIC_MATH = 2,
  CUBLAS_TF32_TENSOR_OP_MATH = 3,
  CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 16,
} cublasMath_t;

typedef enum {
  CUBLAS_COMPUTE_16F = 64,
  CUBLAS_COMPUTE_16F_PEDANTIC = 65,
  CUBLAS_COMPUTE_32F = 68,
  CUBLAS_COMPUTE_32F_PEDANTIC = 69,
  CUBLAS_COMPUTE_64F = 70,
  CUBLAS_COMPUTE_64F_PEDANTIC = 71,
  CUBLAS_COMPUTE_32I = 72,
  CUBLAS_COMPUTE_32I_PEDANTIC = 73,
  CUBLAS_COMPUTE_32F_FAST_16F = 74,
  CUBLAS_COMPUTE_32F_FAST_16BF = 75,
  CUBLAS_COMPUTE_32F_FAST_TF32 = 77,
} cublasComputeType_t;

typedef enum {
  CUBLAS_GEMM_DEFAULT = -1,
  CUBLAS_GEMM_DFALT = -1,
  CUBLAS_GEMM_DEFAULT_TENSOR_OP = 99,
  CUBLAS_GEMM_DFALT_TENSOR_OP = 99,
} cublasGemmAlgo_t;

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

cublasStatus_t cublasCreate(cublasHandle_t*);
cublasStatus_t cublasDestroy(cublasHandle_t);
const char* cublasGetStatusString(cublasStatus_t);

#define KERNPORT_SETTING(name, T)                    \
  cublasStatus_t cublasSet##name(cublasHandle_t, T); \
  cublasStatus_t cublasGet##name(cublasHandle_t, T*);
KERNPORT_SETTING(Stream, cudaStream_t)
KERNPORT_SETTING(PointerMode, cublasPointerMode_t)
KERNPORT_SETTING(MathMode, cublasMath_t)
KERNPORT_SETTING(AtomicsMode, cublasAtomicsMode_t)

#define KERNPORT_COPIES(way)                                                                     \
  cublasStatus_t cublas##way##Vector(int, int, const void*, int, void*, int);                    \
  cublasStatus_t cublas##way##VectorAsync(int, int, const void*, int, void*, int, cudaStream_t); \
  cublasStatus_t cublas##way##Matrix(int, int, int, const void*, int, void*, int);               \
  cublasStatus_t cublas##way##MatrixAsync(int, int, int, const void*, int, void*, int,           \
                                          cudaStream_t);
KERNPORT_COPIES(Set)
KERNPORT_COPIES(Get)

// P is the letter for elements of type T, and R is the type of their magnitudes.
#define KERNPORT_PRODUCTS(P, T)                                                                   \
  cublasStatus_t P##gemm(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int,     \
                         const T*, const T*, int, const T*, int, const T*, T*, int);              \
  cublasStatus_t P##gemmBatched(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int,   \
                                int, const T*, const T* const*, int, const T* const*, int,        \
                                const T*, T* const*, int, int);                                   \
  cublasStatus_t P##gemmStridedBatched(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, \
                                       int, int, const T*, const T*, int, long long, const T*,    \
                                       int, long long, const T*, T*, int, long long, int);

#define KERNPORT_GENERAL(P, T)                                                                     \
  KERNPORT_PRODUCTS(P, T)                                                                          \
  cublasStatus_t P##axpy(cublasHandle_t, int, const T*, const T*, int, T*, int);                   \
  cublasStatus_t P##copy(cublasHandle_t, int, const T*, int, T*, int);                             \
  cublasStatus_t P##swap(cublasHandle_t, int, T*, int, T*, int);                                   \
  cublasStatus_t P##scal(cublasHandle_t, int, const T*, T*, int);                                  \
  cublasStatus_t P##gemv(cublasHandle_t, cublasOperation_t, int, int, const T*, const T*, int,     \
                         const T*, int, const T*, T*, int);                                        \
  cublasStatus_t P##gbmv(cublasHandle_t, cublasOperation_t, int, int, int, int, const T*,          \
                         const T*, int, const T*, int, const T*, T*, int);                         \
  cublasStatus_t P##trmv(cublasHandle_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t,    \
                         int, const T*, int, T*, int);                                             \
  cublasStatus_t P##trsv(cublasHandle_t, cublasFillMode_t, cublasOperation_t, cublasDiagType_t,    \
                         int, const T*, int, T*, int);                                             \
  cublasStatus_t P##symm(cublasHandle_t, cublasSideMode_t, cublasFillMode_t, int, int, const T*,   \
                         const T*, int, const T*, int, const T*, T*, int);                         \
  cublasStatus_t P##syrk(cublasHandle_t, cublasFillMode_t, cublasOperation_t, int, int, const T*,  \
                         const T*, int, const T*, T*, int);                                        \
  cublasStatus_t P##syr2k(cublasHandle_t, cublasFillMode_t, cublasOperation_t, int, int, const T*, \
                          const T*, int, const T*, int, const T*, T*, int);                        \
  cublasStatus_t P##trsm(cublasHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t,    \
                         cublasDiagType_t, int, int, const T*, const T*, int, T*, int);            \
  cublasStatus_t P##trmm(cublasHandle_t, cublasSideMode_t, cublasFillMode_t, cublasOperation_t,    \
                         cublasDiagType_t, int, int, const T*, const T*, int, const T*, int, T*,   \
                         int);                                                                     \
  cublasStatus_t P##geam(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, const T*, \
                         const T*, int, const T*, const T*, int, T*, int);                         \
  cublasStatus_t P##dgmm(cublasHandle_t, cublasSideMode_t, int, int, const T*, int, const T*, int, \
                         T*, int);                                                                 \
  cublasStatus_t P##trsmBatched(cublasHandle_t, cublasSideMode_t, cublasFillMode_t,                \
                                cublasOperation_t, cublasDiagType_t, int, int, const T*,           \
                                const T* const*, int, T* const*, int, int);                        \
  cublasStatus_t P##getrfBatched(cublasHandle_t, int, T* const*, int, int*, int*, int);            \
  cublasStatus_t P##getrsBatched(cublasHandle_t, cublasOperation_t, int, int, const T* const*,     \
                                 int, const int*, T* const*, int, int*, int);                      \
  cublasStatus_t P##getriBatched(cublasHandle_t, int, const T* const*, int, const int*, T* const*, \
                                 int, int*, int);                                                  \
  cublasStatus_t P##gelsBatched(cublasHandle_t, cublasOperation_t, int, int, int, T* const*, int,  \
                                T* const*, int, int*, int*, int);

#define KERNPORT_REAL(P, T)                                                                        \
  KERNPORT_GENERAL(P, T)                                                                           \
  cublasStatus_t P##rot(cublasHandle_t, int, T*, int, T*, int, const T*, const T*);                \
  cublasStatus_t P##dot(cublasHandle_t, int, const T*, int, const T*, int, T*);                    \
  cublasStatus_t P##ger(cublasHandle_t, int, int, const T*, const T*, int, const T*, int, T*,      \
                        int);                                                                      \
  cublasStatus_t P##symv(cublasHandle_t, cublasFillMode_t, int, const T*, const T*, int, const T*, \
                         int, const T*, T*, int);                                                  \
  cublasStatus_t P##syr(cublasHandle_t, cublasFillMode_t, int, const T*, const T*, int, T*, int);  \
  cublasStatus_t P##syr2(cublasHandle_t, cublasFillMode_t, int, const T*, const T*, int, const T*, \
                         int, T*, int);

#define KERNPORT_COMPLEX(P, T, R)                                                                  \
  KERNPORT_GENERAL(P, T)                                                                           \
  cublasStatus_t P##dotu(cublasHandle_t, int, const T*, int, const T*, int, T*);                   \
  cublasStatus_t P##dotc(cublasHandle_t, int, const T*, int, const T*, int, T*);                   \
  cublasStatus_t P##geru(cublasHandle_t, int, int, const T*, const T*, int, const T*, int, T*,     \
                         int);                                                                     \
  cublasStatus_t P##gerc(cublasHandle_t, int, int, const T*, const T*, int, const T*, int, T*,     \
                         int);                                                                     \
  cublasStatus_t P##hemv(cublasHandle_t, cublasFillMode_t, int, const T*, const T*, int, const T*, \
                         int, const T*, T*, int);                                                  \
  cublasStatus_t P##hemm(cublasHandle_t, cublasSideMode_t, cublasFillMode_t, int, int, const T*,   \
                         const T*, int, const T*, int, const T*, T*, int);                         \
  cublasStatus_t P##herk(cublasHandle_t, cublasFillMode_t, cublasOperation_t, int, int, const R*,  \
                         const T*, int, const R*, T*, int);

#define KERNPORT_MAGNITUDES(P, p, T, R)                                      \
  cublasStatus_t P##nrm2(cublasHandle_t, int, const T*, int, R*);            \
  cublasStatus_t P##asum(cublasHandle_t, int, const T*, int, R*);            \
  cublasStatus_t cublasI##p##amax(cublasHandle_t, int, const T*, int, int*); \
  cublasStatus_t cublasI##p##amin(cublasHandle_t, int, const T*, int, int*);

cublasStatus_t cublasGemmEx(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int,
                            const void*, const void*, cudaDataType, int, const void*, cudaDataType,
                            int, const void*, void*, cudaDataType, int, kernport_compute_type,
                            cublasGemmAlgo_t);
cublasStatus_t cublasGemmBatchedEx(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int,
                                   int, const void*, const void* const*, cudaDataType, int,
                                   const void* const*, cudaDataType, int, const void*, void* const*,
                                   cudaDataType, int, int, kernport_compute_type, cublasGemmAlgo_t);
cublasStatus_t cublasGemmStridedBatchedEx(cublasHandle_t, cublasOperation_t, cublasOperation_t, int,
                                          int, int, const void*, const void*, cudaDataType, int,
                                          long long, const void*, cudaDataType, int, long long,
                                          const void*, void*, cudaDataType, int, long long, int,
                                          kernport_compute_type, cublasGemmAlgo_t);

KERNPORT_REAL(cublasS, float)
KERNPORT_REAL(cublasD, double)
KERNPORT_COMPLEX(cublasC, cuComplex, float)
KERNPORT_COMPLEX(cublasZ, cuDoubleComplex, double)
KERNPORT_MAGNITUDES(cublasS, s, float, float)
KERNPORT_MAGNITUDES(cublasD, d, double, double)
KERNPORT_MAGNITUDES(cublasSc, c, cuComplex, float)
KERNPORT_MAGNITUDES(cublasDz, z, cuDoubleComplex, double)

cublasStatus_t cublasCsscal(cublasHandle_t, int, const float*, cuComplex*, int);
cublasStatus_t cublasZdscal(cublasHandle_t, int, const double*, cuDoubleComplex*, int);
cublasStatus_t cublasDotEx(cublasHandle_t, int, const void*, cudaDataType, int, const void*,
                           cudaDataType, int, void*, cudaDataType, cudaDataType);
cublasStatus_t cublasSgemmEx(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int,
                             const float*, const void*, cudaDataType, int, const void*,
                             cudaDataType, int, const float*, void*, cudaDataType, int);

__typeof__(cublasCreate) cublasCreate_v2;
__typeof__(cublasDestroy) cublasDestroy_v2;
__typeof__(cublasSetStream) cublasSetStream_v2;
__typeof__(cublasSgemm) cublasSgemm_v2;
__typeof__(cublasDgemm) cublasDgemm_v2;
__typeof__(cublasCgemm) cublasCgemm_v2;
__typeof__(cublasZgemm) cublasZgemm_v2;

#ifdef __cplusplus
KERNPORT_PRODUCTS(cublasH, __half)
}
#endif
