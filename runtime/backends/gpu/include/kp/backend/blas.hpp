// BLAS on a GPU: each name stands for that of cuBLAS or hipBLAS, with the native types.
#pragma once

#include <kp/data_type.hpp>

#ifdef KP_BACKEND_CUDA
#if !__has_include(<cublas_v2.h>)
#error "This program needs cuBLAS on the cuda back end: install libcublas-dev"
#endif
#include <kp/backend/tables/blas_cuda.hpp>
#else
#if !__has_include(<hipblas/hipblas.h>)
#error "This program needs hipBLAS of ROCm 6.2 or later on the hip back end: install libhipblas-dev"
#endif
#include <kp/backend/tables/blas_hip.hpp>
#endif

#ifdef KP_BACKEND_CUDA
#define KP_DETAIL_NAME(name) cublas##name
#else
#define KP_DETAIL_NAME(name) hipblas##name
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace blas {
namespace detail {

// Before CUDA 11 the type of a computation was an element type.
struct AnyComputeType {
  constexpr AnyComputeType(ComputeType given) : type(given) {}
  constexpr AnyComputeType(DataType given)
      : type(given == real_16f                           ? compute_16f
             : given == real_32i                         ? compute_32i
             : given == real_64f || given == complex_64f ? compute_64f
                                                         : compute_32f) {}

  ComputeType type;
};

}  // namespace detail

inline Status gemm_ex(Handle handle, Operation op_a, Operation op_b, int m, int n, int k,
                      const void* alpha, const void* a, DataType type_a, int lda, const void* b,
                      DataType type_b, int ldb, const void* beta, void* c, DataType type_c, int ldc,
                      detail::AnyComputeType compute, Algorithm algorithm) {
  return KP_DETAIL_NAME(GemmEx)(handle, op_a, op_b, m, n, k, alpha, a, type_a, lda, b, type_b, ldb,
                                beta, c, type_c, ldc, compute.type, algorithm);
}

inline Status gemm_batched_ex(Handle handle, Operation op_a, Operation op_b, int m, int n, int k,
                              const void* alpha, const void* const* a, DataType type_a, int lda,
                              const void* const* b, DataType type_b, int ldb, const void* beta,
                              void* const* c, DataType type_c, int ldc, int count,
                              detail::AnyComputeType compute, Algorithm algorithm) {
  return KP_DETAIL_NAME(GemmBatchedEx)(
      handle, op_a, op_b, m, n, k, alpha, const_cast<const void**>(a), type_a, lda,
      const_cast<const void**>(b), type_b, ldb, beta, const_cast<void**>(c), type_c, ldc, count,
      compute.type, algorithm);
}

inline Status gemm_strided_batched_ex(Handle handle, Operation op_a, Operation op_b, int m, int n,
                                      int k, const void* alpha, const void* a, DataType type_a,
                                      int lda, long long stride_a, const void* b, DataType type_b,
                                      int ldb, long long stride_b, const void* beta, void* c,
                                      DataType type_c, int ldc, long long stride_c, int count,
                                      detail::AnyComputeType compute, Algorithm algorithm) {
  return KP_DETAIL_NAME(GemmStridedBatchedEx)(handle, op_a, op_b, m, n, k, alpha, a, type_a, lda,
                                              stride_a, b, type_b, ldb, stride_b, beta, c, type_c,
                                              ldc, stride_c, count, compute.type, algorithm);
}

}  // namespace blas
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#undef KP_DETAIL_NAME
