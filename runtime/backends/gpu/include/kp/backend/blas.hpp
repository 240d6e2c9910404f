// BLAS on a GPU: each name stands for that of cuBLAS or hipBLAS, with the native types.
#pragma once

#include <tuple>

#include <kp/backend/native_library.hpp>
#include <kp/data_type.hpp>

#ifdef KP_BACKEND_CUDA
#if !__has_include(<cublas_v2.h>)
#error "This program needs cuBLAS on the cuda back end: install libcublas-dev"
#endif
#include <cublas_v2.h>
#define KP_DETAIL_NAME(name) cublas##name
#define KP_DETAIL_CONSTANT(name) CUBLAS_##name
#else
#if !__has_include(<hipblas/hipblas.h>)
#error "This program needs hipBLAS of ROCm 6.2 or later on the hip back end: install libhipblas-dev"
#endif
#define HIPBLAS_V2
// clang-format off
#include <kp/backend/hip_names_hide.inc>
#include <hipblas/hipblas.h>
#include <kp/backend/hip_names_restore.inc>
// clang-format on
#define KP_DETAIL_NAME(name) hipblas##name
#define KP_DETAIL_CONSTANT(name) HIPBLAS_##name
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace blas {

using Handle = KP_DETAIL_NAME(Handle_t);

using Status = KP_DETAIL_NAME(Status_t);
inline constexpr Status success = KP_DETAIL_CONSTANT(STATUS_SUCCESS);
inline constexpr Status not_initialized = KP_DETAIL_CONSTANT(STATUS_NOT_INITIALIZED);
inline constexpr Status allocation_failed = KP_DETAIL_CONSTANT(STATUS_ALLOC_FAILED);
inline constexpr Status invalid_value = KP_DETAIL_CONSTANT(STATUS_INVALID_VALUE);
inline constexpr Status architecture_mismatch = KP_DETAIL_CONSTANT(STATUS_ARCH_MISMATCH);
inline constexpr Status mapping_error = KP_DETAIL_CONSTANT(STATUS_MAPPING_ERROR);
inline constexpr Status execution_failed = KP_DETAIL_CONSTANT(STATUS_EXECUTION_FAILED);
inline constexpr Status internal_error = KP_DETAIL_CONSTANT(STATUS_INTERNAL_ERROR);
inline constexpr Status not_supported = KP_DETAIL_CONSTANT(STATUS_NOT_SUPPORTED);

using Operation = KP_DETAIL_NAME(Operation_t);
inline constexpr Operation no_transpose = KP_DETAIL_CONSTANT(OP_N);
inline constexpr Operation transpose = KP_DETAIL_CONSTANT(OP_T);
inline constexpr Operation conjugate_transpose = KP_DETAIL_CONSTANT(OP_C);

using FillMode = KP_DETAIL_NAME(FillMode_t);
inline constexpr FillMode lower = KP_DETAIL_CONSTANT(FILL_MODE_LOWER);
inline constexpr FillMode upper = KP_DETAIL_CONSTANT(FILL_MODE_UPPER);
inline constexpr FillMode full = KP_DETAIL_CONSTANT(FILL_MODE_FULL);

using Diagonal = KP_DETAIL_NAME(DiagType_t);
inline constexpr Diagonal non_unit = KP_DETAIL_CONSTANT(DIAG_NON_UNIT);
inline constexpr Diagonal unit = KP_DETAIL_CONSTANT(DIAG_UNIT);

using Side = KP_DETAIL_NAME(SideMode_t);
inline constexpr Side left = KP_DETAIL_CONSTANT(SIDE_LEFT);
inline constexpr Side right = KP_DETAIL_CONSTANT(SIDE_RIGHT);

using PointerMode = KP_DETAIL_NAME(PointerMode_t);
inline constexpr PointerMode host_pointers = KP_DETAIL_CONSTANT(POINTER_MODE_HOST);
inline constexpr PointerMode device_pointers = KP_DETAIL_CONSTANT(POINTER_MODE_DEVICE);

using AtomicsMode = KP_DETAIL_NAME(AtomicsMode_t);
inline constexpr AtomicsMode atomics_not_allowed = KP_DETAIL_CONSTANT(ATOMICS_NOT_ALLOWED);
inline constexpr AtomicsMode atomics_allowed = KP_DETAIL_CONSTANT(ATOMICS_ALLOWED);

using MathMode = KP_DETAIL_NAME(Math_t);
inline constexpr MathMode default_math = KP_DETAIL_CONSTANT(DEFAULT_MATH);
inline constexpr MathMode tensor_math = KP_DETAIL_CONSTANT(TENSOR_OP_MATH);
inline constexpr MathMode pedantic_math = KP_DETAIL_CONSTANT(PEDANTIC_MATH);
inline constexpr MathMode tf32_math = KP_DETAIL_CONSTANT(TF32_TENSOR_OP_MATH);
inline constexpr MathMode full_precision_reduction =
    KP_DETAIL_CONSTANT(MATH_DISALLOW_REDUCED_PRECISION_REDUCTION);

using ComputeType = KP_DETAIL_NAME(ComputeType_t);
inline constexpr ComputeType compute_16f = KP_DETAIL_CONSTANT(COMPUTE_16F);
inline constexpr ComputeType compute_16f_pedantic = KP_DETAIL_CONSTANT(COMPUTE_16F_PEDANTIC);
inline constexpr ComputeType compute_32f = KP_DETAIL_CONSTANT(COMPUTE_32F);
inline constexpr ComputeType compute_32f_pedantic = KP_DETAIL_CONSTANT(COMPUTE_32F_PEDANTIC);
inline constexpr ComputeType compute_64f = KP_DETAIL_CONSTANT(COMPUTE_64F);
inline constexpr ComputeType compute_64f_pedantic = KP_DETAIL_CONSTANT(COMPUTE_64F_PEDANTIC);
inline constexpr ComputeType compute_32i = KP_DETAIL_CONSTANT(COMPUTE_32I);
inline constexpr ComputeType compute_32i_pedantic = KP_DETAIL_CONSTANT(COMPUTE_32I_PEDANTIC);
inline constexpr ComputeType compute_32f_fast_16f = KP_DETAIL_CONSTANT(COMPUTE_32F_FAST_16F);
inline constexpr ComputeType compute_32f_fast_16bf = KP_DETAIL_CONSTANT(COMPUTE_32F_FAST_16BF);
inline constexpr ComputeType compute_32f_fast_tf32 = KP_DETAIL_CONSTANT(COMPUTE_32F_FAST_TF32);

using Algorithm = KP_DETAIL_NAME(GemmAlgo_t);
inline constexpr Algorithm default_algorithm = KP_DETAIL_CONSTANT(GEMM_DEFAULT);

#ifdef KP_BACKEND_CUDA
inline constexpr Status license_error = CUBLAS_STATUS_LICENSE_ERROR;
inline constexpr Algorithm default_tensor_algorithm = CUBLAS_GEMM_DEFAULT_TENSOR_OP;
inline constexpr auto get_status_string = cublasGetStatusString;
#else
inline constexpr Status license_error = HIPBLAS_STATUS_UNKNOWN;
inline constexpr Algorithm default_tensor_algorithm = HIPBLAS_GEMM_DEFAULT;
inline constexpr auto get_status_string = hipblasStatusToString;
#endif

inline constexpr auto create = KP_DETAIL_NAME(Create);
inline constexpr auto destroy = KP_DETAIL_NAME(Destroy);
inline constexpr auto set_queue = KP_DETAIL_NAME(SetStream);
inline constexpr auto get_queue = KP_DETAIL_NAME(GetStream);
inline constexpr auto set_pointer_mode = KP_DETAIL_NAME(SetPointerMode);
inline constexpr auto get_pointer_mode = KP_DETAIL_NAME(GetPointerMode);
inline constexpr auto set_math_mode = KP_DETAIL_NAME(SetMathMode);
inline constexpr auto get_math_mode = KP_DETAIL_NAME(GetMathMode);
inline constexpr auto set_atomics_mode = KP_DETAIL_NAME(SetAtomicsMode);
inline constexpr auto get_atomics_mode = KP_DETAIL_NAME(GetAtomicsMode);
inline constexpr auto set_vector = KP_DETAIL_NAME(SetVector);
inline constexpr auto get_vector = KP_DETAIL_NAME(GetVector);
inline constexpr auto set_matrix = KP_DETAIL_NAME(SetMatrix);
inline constexpr auto get_matrix = KP_DETAIL_NAME(GetMatrix);
inline constexpr auto set_vector_async = KP_DETAIL_NAME(SetVectorAsync);
inline constexpr auto get_vector_async = KP_DETAIL_NAME(GetVectorAsync);
inline constexpr auto set_matrix_async = KP_DETAIL_NAME(SetMatrixAsync);
inline constexpr auto get_matrix_async = KP_DETAIL_NAME(GetMatrixAsync);
inline constexpr auto dot_ex = KP_DETAIL_NAME(DotEx);

// Types and the native functions for them, in turn.
#define KP_DETAIL_FOR(T, function) kp::detail::Choice<T, KP_DETAIL_NAME(function)>
#define KP_DETAIL_PAIR(A, a, B, b) KP_DETAIL_FOR(A, a), KP_DETAIL_FOR(B, b)
#define KP_DETAIL_REAL(stem) KP_DETAIL_PAIR(float, S##stem, double, D##stem)
#define KP_DETAIL_COMPLEX(stem) KP_DETAIL_PAIR(float2, C##stem, double2, Z##stem)
#define KP_DETAIL_ANY(stem) KP_DETAIL_REAL(stem), KP_DETAIL_COMPLEX(stem)
#define KP_DETAIL_PRODUCT(stem) KP_DETAIL_ANY(stem), KP_DETAIL_FOR(half, H##stem)
#define KP_DETAIL_NORM(stem) \
  KP_DETAIL_REAL(stem), KP_DETAIL_PAIR(float2, Sc##stem, double2, Dz##stem)
#define KP_DETAIL_INDEX(stem)                        \
  KP_DETAIL_PAIR(float, Is##stem, double, Id##stem), \
      KP_DETAIL_PAIR(float2, Ic##stem, double2, Iz##stem)
#define KP_DETAIL_ROUTINE(name, ...) \
  template <class T>                 \
  inline constexpr auto name = kp::detail::chosen<T, __VA_ARGS__>

KP_DETAIL_ROUTINE(axpy, KP_DETAIL_ANY(axpy));
KP_DETAIL_ROUTINE(copy, KP_DETAIL_ANY(copy));
KP_DETAIL_ROUTINE(swap, KP_DETAIL_ANY(swap));
KP_DETAIL_ROUTINE(scal, KP_DETAIL_ANY(scal));
KP_DETAIL_ROUTINE(rot, KP_DETAIL_REAL(rot));
KP_DETAIL_ROUTINE(dot, KP_DETAIL_REAL(dot));
KP_DETAIL_ROUTINE(dotu, KP_DETAIL_COMPLEX(dotu));
KP_DETAIL_ROUTINE(dotc, KP_DETAIL_COMPLEX(dotc));
KP_DETAIL_ROUTINE(gemv, KP_DETAIL_ANY(gemv));
KP_DETAIL_ROUTINE(gbmv, KP_DETAIL_ANY(gbmv));
KP_DETAIL_ROUTINE(ger, KP_DETAIL_REAL(ger));
KP_DETAIL_ROUTINE(geru, KP_DETAIL_COMPLEX(geru));
KP_DETAIL_ROUTINE(gerc, KP_DETAIL_COMPLEX(gerc));
KP_DETAIL_ROUTINE(symv, KP_DETAIL_REAL(symv));
KP_DETAIL_ROUTINE(hemv, KP_DETAIL_COMPLEX(hemv));
KP_DETAIL_ROUTINE(syr, KP_DETAIL_REAL(syr));
KP_DETAIL_ROUTINE(syr2, KP_DETAIL_REAL(syr2));
KP_DETAIL_ROUTINE(trmv, KP_DETAIL_ANY(trmv));
KP_DETAIL_ROUTINE(trsv, KP_DETAIL_ANY(trsv));
KP_DETAIL_ROUTINE(gemm, KP_DETAIL_PRODUCT(gemm));
KP_DETAIL_ROUTINE(symm, KP_DETAIL_ANY(symm));
KP_DETAIL_ROUTINE(hemm, KP_DETAIL_COMPLEX(hemm));
KP_DETAIL_ROUTINE(syrk, KP_DETAIL_ANY(syrk));
KP_DETAIL_ROUTINE(herk, KP_DETAIL_COMPLEX(herk));
KP_DETAIL_ROUTINE(syr2k, KP_DETAIL_ANY(syr2k));
KP_DETAIL_ROUTINE(trsm, KP_DETAIL_ANY(trsm));
KP_DETAIL_ROUTINE(trmm, KP_DETAIL_ANY(trmm));
KP_DETAIL_ROUTINE(geam, KP_DETAIL_ANY(geam));
KP_DETAIL_ROUTINE(dgmm, KP_DETAIL_ANY(dgmm));
KP_DETAIL_ROUTINE(gemm_batched, KP_DETAIL_PRODUCT(gemmBatched));
KP_DETAIL_ROUTINE(gemm_strided_batched, KP_DETAIL_PRODUCT(gemmStridedBatched));
KP_DETAIL_ROUTINE(trsm_batched, KP_DETAIL_ANY(trsmBatched));
KP_DETAIL_ROUTINE(getrf_batched, KP_DETAIL_ANY(getrfBatched));
KP_DETAIL_ROUTINE(getrs_batched, KP_DETAIL_ANY(getrsBatched));
KP_DETAIL_ROUTINE(getri_batched, KP_DETAIL_ANY(getriBatched));
KP_DETAIL_ROUTINE(gels_batched, KP_DETAIL_ANY(gelsBatched));
KP_DETAIL_ROUTINE(nrm2, KP_DETAIL_NORM(nrm2));
KP_DETAIL_ROUTINE(asum, KP_DETAIL_NORM(asum));
KP_DETAIL_ROUTINE(iamax, KP_DETAIL_INDEX(amax));
KP_DETAIL_ROUTINE(iamin, KP_DETAIL_INDEX(amin));
KP_DETAIL_ROUTINE(scal_by_real, KP_DETAIL_PAIR(float2, Csscal, double2, Zdscal));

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
#undef KP_DETAIL_CONSTANT
#undef KP_DETAIL_FOR
#undef KP_DETAIL_PAIR
#undef KP_DETAIL_REAL
#undef KP_DETAIL_COMPLEX
#undef KP_DETAIL_ANY
#undef KP_DETAIL_PRODUCT
#undef KP_DETAIL_NORM
#undef KP_DETAIL_INDEX
#undef KP_DETAIL_ROUTINE
