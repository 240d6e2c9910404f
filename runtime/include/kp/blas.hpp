// Dense linear algebra with cuBLAS's parameters, in kp::blas: cublasSgemm is gemm<float>.
// libraries.json says what it links. docs/reference/host-libraries.md lists the routines.
#pragma once

#include <kp/detail/library_versions.h>

#define KP_BLAS_API 1

#include <kp/bfloat16.hpp>
#include <kp/complex.hpp>
#include <kp/half.hpp>
#include <kp/host.hpp>

#include <kp/backend/blas.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace blas {

inline Status sgemm_ex(Handle handle, Operation op_a, Operation op_b, int m, int n, int k,
                       const float* alpha, const void* a, DataType type_a, int lda, const void* b,
                       DataType type_b, int ldb, const float* beta, void* c, DataType type_c,
                       int ldc) {
  return gemm_ex(handle, op_a, op_b, m, n, k, alpha, a, type_a, lda, b, type_b, ldb, beta, c,
                 type_c, ldc, compute_32f, default_algorithm);
}

}  // namespace blas
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
