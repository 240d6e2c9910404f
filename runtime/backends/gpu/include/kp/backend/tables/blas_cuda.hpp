// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// Dense linear algebra.
#pragma once

#include <kp/backend/native_library.hpp>

#include <cublas_v2.h>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace blas {

using Handle = cublasHandle_t;
using Status = cublasStatus_t;
inline constexpr Status success = CUBLAS_STATUS_SUCCESS;
inline constexpr Status not_initialized = CUBLAS_STATUS_NOT_INITIALIZED;
inline constexpr Status allocation_failed = CUBLAS_STATUS_ALLOC_FAILED;
inline constexpr Status invalid_value = CUBLAS_STATUS_INVALID_VALUE;
inline constexpr Status architecture_mismatch = CUBLAS_STATUS_ARCH_MISMATCH;
inline constexpr Status mapping_error = CUBLAS_STATUS_MAPPING_ERROR;
inline constexpr Status execution_failed = CUBLAS_STATUS_EXECUTION_FAILED;
inline constexpr Status internal_error = CUBLAS_STATUS_INTERNAL_ERROR;
inline constexpr Status not_supported = CUBLAS_STATUS_NOT_SUPPORTED;
inline constexpr Status license_error = CUBLAS_STATUS_LICENSE_ERROR;
using Operation = cublasOperation_t;
inline constexpr Operation no_transpose = CUBLAS_OP_N;
inline constexpr Operation transpose = CUBLAS_OP_T;
inline constexpr Operation conjugate_transpose = CUBLAS_OP_C;
using FillMode = cublasFillMode_t;
inline constexpr FillMode lower = CUBLAS_FILL_MODE_LOWER;
inline constexpr FillMode upper = CUBLAS_FILL_MODE_UPPER;
inline constexpr FillMode full = CUBLAS_FILL_MODE_FULL;
using Diagonal = cublasDiagType_t;
inline constexpr Diagonal non_unit = CUBLAS_DIAG_NON_UNIT;
inline constexpr Diagonal unit = CUBLAS_DIAG_UNIT;
using Side = cublasSideMode_t;
inline constexpr Side left = CUBLAS_SIDE_LEFT;
inline constexpr Side right = CUBLAS_SIDE_RIGHT;
using PointerMode = cublasPointerMode_t;
inline constexpr PointerMode host_pointers = CUBLAS_POINTER_MODE_HOST;
inline constexpr PointerMode device_pointers = CUBLAS_POINTER_MODE_DEVICE;
using AtomicsMode = cublasAtomicsMode_t;
inline constexpr AtomicsMode atomics_not_allowed = CUBLAS_ATOMICS_NOT_ALLOWED;
inline constexpr AtomicsMode atomics_allowed = CUBLAS_ATOMICS_ALLOWED;
using MathMode = cublasMath_t;
inline constexpr MathMode default_math = CUBLAS_DEFAULT_MATH;
inline constexpr MathMode tensor_math = CUBLAS_TENSOR_OP_MATH;
inline constexpr MathMode pedantic_math = CUBLAS_PEDANTIC_MATH;
inline constexpr MathMode tf32_math = CUBLAS_TF32_TENSOR_OP_MATH;
inline constexpr MathMode full_precision_reduction = CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION;
using ComputeType = cublasComputeType_t;
inline constexpr ComputeType compute_16f = CUBLAS_COMPUTE_16F;
inline constexpr ComputeType compute_16f_pedantic = CUBLAS_COMPUTE_16F_PEDANTIC;
inline constexpr ComputeType compute_32f = CUBLAS_COMPUTE_32F;
inline constexpr ComputeType compute_32f_pedantic = CUBLAS_COMPUTE_32F_PEDANTIC;
inline constexpr ComputeType compute_64f = CUBLAS_COMPUTE_64F;
inline constexpr ComputeType compute_64f_pedantic = CUBLAS_COMPUTE_64F_PEDANTIC;
inline constexpr ComputeType compute_32i = CUBLAS_COMPUTE_32I;
inline constexpr ComputeType compute_32i_pedantic = CUBLAS_COMPUTE_32I_PEDANTIC;
inline constexpr ComputeType compute_32f_fast_16f = CUBLAS_COMPUTE_32F_FAST_16F;
inline constexpr ComputeType compute_32f_fast_16bf = CUBLAS_COMPUTE_32F_FAST_16BF;
inline constexpr ComputeType compute_32f_fast_tf32 = CUBLAS_COMPUTE_32F_FAST_TF32;
using Algorithm = cublasGemmAlgo_t;
inline constexpr Algorithm default_algorithm = CUBLAS_GEMM_DEFAULT;
inline constexpr Algorithm default_tensor_algorithm = CUBLAS_GEMM_DEFAULT_TENSOR_OP;
using ElementType = DataType;
inline constexpr auto create = cublasCreate;
inline constexpr auto destroy = cublasDestroy;
inline constexpr auto set_queue = cublasSetStream;
inline constexpr auto get_queue = cublasGetStream;
inline constexpr auto set_pointer_mode = cublasSetPointerMode;
inline constexpr auto get_pointer_mode = cublasGetPointerMode;
inline constexpr auto set_math_mode = cublasSetMathMode;
inline constexpr auto get_math_mode = cublasGetMathMode;
inline constexpr auto set_atomics_mode = cublasSetAtomicsMode;
inline constexpr auto get_atomics_mode = cublasGetAtomicsMode;
inline constexpr auto set_vector = cublasSetVector;
inline constexpr auto get_vector = cublasGetVector;
inline constexpr auto set_matrix = cublasSetMatrix;
inline constexpr auto get_matrix = cublasGetMatrix;
inline constexpr auto set_vector_async = cublasSetVectorAsync;
inline constexpr auto get_vector_async = cublasGetVectorAsync;
inline constexpr auto set_matrix_async = cublasSetMatrixAsync;
inline constexpr auto get_matrix_async = cublasGetMatrixAsync;
inline constexpr auto get_status_string = cublasGetStatusString;
inline constexpr auto set_workspace = cublasSetWorkspace;
inline constexpr auto get_version = cublasGetVersion;
inline constexpr auto get_status_name = cublasGetStatusName;
template <class T>
Status axpy(Handle p0, int p1, const kp::detail::Given<T>* p2, const kp::detail::Given<T>* p3, int p4, kp::detail::Given<T>* p5, int p6) {
  if constexpr (std::is_same_v<T, float>) return cublasSaxpy(p0, p1, p2, p3, p4, p5, p6);
  if constexpr (std::is_same_v<T, double>) return cublasDaxpy(p0, p1, p2, p3, p4, p5, p6);
  if constexpr (std::is_same_v<T, float2>) return cublasCaxpy(p0, p1, p2, p3, p4, p5, p6);
  if constexpr (std::is_same_v<T, double2>) return cublasZaxpy(p0, p1, p2, p3, p4, p5, p6);
}
template <class T>
Status copy(Handle p0, int p1, const kp::detail::Given<T>* p2, int p3, kp::detail::Given<T>* p4, int p5) {
  if constexpr (std::is_same_v<T, float>) return cublasScopy(p0, p1, p2, p3, p4, p5);
  if constexpr (std::is_same_v<T, double>) return cublasDcopy(p0, p1, p2, p3, p4, p5);
  if constexpr (std::is_same_v<T, float2>) return cublasCcopy(p0, p1, p2, p3, p4, p5);
  if constexpr (std::is_same_v<T, double2>) return cublasZcopy(p0, p1, p2, p3, p4, p5);
}
template <class T>
Status swap(Handle p0, int p1, kp::detail::Given<T>* p2, int p3, kp::detail::Given<T>* p4, int p5) {
  if constexpr (std::is_same_v<T, float>) return cublasSswap(p0, p1, p2, p3, p4, p5);
  if constexpr (std::is_same_v<T, double>) return cublasDswap(p0, p1, p2, p3, p4, p5);
  if constexpr (std::is_same_v<T, float2>) return cublasCswap(p0, p1, p2, p3, p4, p5);
  if constexpr (std::is_same_v<T, double2>) return cublasZswap(p0, p1, p2, p3, p4, p5);
}
template <class T>
Status scal(Handle p0, int p1, const kp::detail::Given<T>* p2, kp::detail::Given<T>* p3, int p4) {
  if constexpr (std::is_same_v<T, float>) return cublasSscal(p0, p1, p2, p3, p4);
  if constexpr (std::is_same_v<T, double>) return cublasDscal(p0, p1, p2, p3, p4);
  if constexpr (std::is_same_v<T, float2>) return cublasCscal(p0, p1, p2, p3, p4);
  if constexpr (std::is_same_v<T, double2>) return cublasZscal(p0, p1, p2, p3, p4);
}
template <class T>
Status rot(Handle p0, int p1, kp::detail::Given<T>* p2, int p3, kp::detail::Given<T>* p4, int p5, const kp::detail::Given<T>* p6, const kp::detail::Given<T>* p7) {
  if constexpr (std::is_same_v<T, float>) return cublasSrot(p0, p1, p2, p3, p4, p5, p6, p7);
  if constexpr (std::is_same_v<T, double>) return cublasDrot(p0, p1, p2, p3, p4, p5, p6, p7);
}
template <class T>
Status dot(Handle p0, int p1, const kp::detail::Given<T>* p2, int p3, const kp::detail::Given<T>* p4, int p5, kp::detail::Given<T>* p6) {
  if constexpr (std::is_same_v<T, float>) return cublasSdot(p0, p1, p2, p3, p4, p5, p6);
  if constexpr (std::is_same_v<T, double>) return cublasDdot(p0, p1, p2, p3, p4, p5, p6);
}
template <class T>
Status dotu(Handle p0, int p1, const kp::detail::Given<T>* p2, int p3, const kp::detail::Given<T>* p4, int p5, kp::detail::Given<T>* p6) {
  if constexpr (std::is_same_v<T, float2>) return cublasCdotu(p0, p1, p2, p3, p4, p5, p6);
  if constexpr (std::is_same_v<T, double2>) return cublasZdotu(p0, p1, p2, p3, p4, p5, p6);
}
template <class T>
Status dotc(Handle p0, int p1, const kp::detail::Given<T>* p2, int p3, const kp::detail::Given<T>* p4, int p5, kp::detail::Given<T>* p6) {
  if constexpr (std::is_same_v<T, float2>) return cublasCdotc(p0, p1, p2, p3, p4, p5, p6);
  if constexpr (std::is_same_v<T, double2>) return cublasZdotc(p0, p1, p2, p3, p4, p5, p6);
}
template <class T>
Status gemv(Handle p0, Operation p1, int p2, int p3, const kp::detail::Given<T>* p4, const kp::detail::Given<T>* p5, int p6, const kp::detail::Given<T>* p7, int p8, const kp::detail::Given<T>* p9, kp::detail::Given<T>* p10, int p11) {
  if constexpr (std::is_same_v<T, float>) return cublasSgemv(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  if constexpr (std::is_same_v<T, double>) return cublasDgemv(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  if constexpr (std::is_same_v<T, float2>) return cublasCgemv(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  if constexpr (std::is_same_v<T, double2>) return cublasZgemv(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
}
template <class T>
Status gbmv(Handle p0, Operation p1, int p2, int p3, int p4, int p5, const kp::detail::Given<T>* p6, const kp::detail::Given<T>* p7, int p8, const kp::detail::Given<T>* p9, int p10, const kp::detail::Given<T>* p11, kp::detail::Given<T>* p12, int p13) {
  if constexpr (std::is_same_v<T, float>) return cublasSgbmv(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, double>) return cublasDgbmv(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, float2>) return cublasCgbmv(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, double2>) return cublasZgbmv(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
}
template <class T>
Status ger(Handle p0, int p1, int p2, const kp::detail::Given<T>* p3, const kp::detail::Given<T>* p4, int p5, const kp::detail::Given<T>* p6, int p7, kp::detail::Given<T>* p8, int p9) {
  if constexpr (std::is_same_v<T, float>) return cublasSger(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, double>) return cublasDger(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
}
template <class T>
Status geru(Handle p0, int p1, int p2, const kp::detail::Given<T>* p3, const kp::detail::Given<T>* p4, int p5, const kp::detail::Given<T>* p6, int p7, kp::detail::Given<T>* p8, int p9) {
  if constexpr (std::is_same_v<T, float2>) return cublasCgeru(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, double2>) return cublasZgeru(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
}
template <class T>
Status gerc(Handle p0, int p1, int p2, const kp::detail::Given<T>* p3, const kp::detail::Given<T>* p4, int p5, const kp::detail::Given<T>* p6, int p7, kp::detail::Given<T>* p8, int p9) {
  if constexpr (std::is_same_v<T, float2>) return cublasCgerc(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, double2>) return cublasZgerc(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
}
template <class T>
Status symv(Handle p0, FillMode p1, int p2, const kp::detail::Given<T>* p3, const kp::detail::Given<T>* p4, int p5, const kp::detail::Given<T>* p6, int p7, const kp::detail::Given<T>* p8, kp::detail::Given<T>* p9, int p10) {
  if constexpr (std::is_same_v<T, float>) return cublasSsymv(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  if constexpr (std::is_same_v<T, double>) return cublasDsymv(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
}
template <class T>
Status hemv(Handle p0, FillMode p1, int p2, const kp::detail::Given<T>* p3, const kp::detail::Given<T>* p4, int p5, const kp::detail::Given<T>* p6, int p7, const kp::detail::Given<T>* p8, kp::detail::Given<T>* p9, int p10) {
  if constexpr (std::is_same_v<T, float2>) return cublasChemv(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  if constexpr (std::is_same_v<T, double2>) return cublasZhemv(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
}
template <class T>
Status syr(Handle p0, FillMode p1, int p2, const kp::detail::Given<T>* p3, const kp::detail::Given<T>* p4, int p5, kp::detail::Given<T>* p6, int p7) {
  if constexpr (std::is_same_v<T, float>) return cublasSsyr(p0, p1, p2, p3, p4, p5, p6, p7);
  if constexpr (std::is_same_v<T, double>) return cublasDsyr(p0, p1, p2, p3, p4, p5, p6, p7);
}
template <class T>
Status syr2(Handle p0, FillMode p1, int p2, const kp::detail::Given<T>* p3, const kp::detail::Given<T>* p4, int p5, const kp::detail::Given<T>* p6, int p7, kp::detail::Given<T>* p8, int p9) {
  if constexpr (std::is_same_v<T, float>) return cublasSsyr2(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, double>) return cublasDsyr2(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
}
template <class T>
Status trmv(Handle p0, FillMode p1, Operation p2, Diagonal p3, int p4, const kp::detail::Given<T>* p5, int p6, kp::detail::Given<T>* p7, int p8) {
  if constexpr (std::is_same_v<T, float>) return cublasStrmv(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, double>) return cublasDtrmv(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, float2>) return cublasCtrmv(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, double2>) return cublasZtrmv(p0, p1, p2, p3, p4, p5, p6, p7, p8);
}
template <class T>
Status trsv(Handle p0, FillMode p1, Operation p2, Diagonal p3, int p4, const kp::detail::Given<T>* p5, int p6, kp::detail::Given<T>* p7, int p8) {
  if constexpr (std::is_same_v<T, float>) return cublasStrsv(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, double>) return cublasDtrsv(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, float2>) return cublasCtrsv(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, double2>) return cublasZtrsv(p0, p1, p2, p3, p4, p5, p6, p7, p8);
}
template <class T>
Status gemm(Handle p0, Operation p1, Operation p2, int p3, int p4, int p5, const kp::detail::Given<T>* p6, const kp::detail::Given<T>* p7, int p8, const kp::detail::Given<T>* p9, int p10, const kp::detail::Given<T>* p11, kp::detail::Given<T>* p12, int p13) {
  if constexpr (std::is_same_v<T, float>) return cublasSgemm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, double>) return cublasDgemm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, float2>) return cublasCgemm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, double2>) return cublasZgemm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, half>) return cublasHgemm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
}
template <class T>
Status symm(Handle p0, Side p1, FillMode p2, int p3, int p4, const kp::detail::Given<T>* p5, const kp::detail::Given<T>* p6, int p7, const kp::detail::Given<T>* p8, int p9, const kp::detail::Given<T>* p10, kp::detail::Given<T>* p11, int p12) {
  if constexpr (std::is_same_v<T, float>) return cublasSsymm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
  if constexpr (std::is_same_v<T, double>) return cublasDsymm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
  if constexpr (std::is_same_v<T, float2>) return cublasCsymm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
  if constexpr (std::is_same_v<T, double2>) return cublasZsymm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
}
template <class T>
Status hemm(Handle p0, Side p1, FillMode p2, int p3, int p4, const kp::detail::Given<T>* p5, const kp::detail::Given<T>* p6, int p7, const kp::detail::Given<T>* p8, int p9, const kp::detail::Given<T>* p10, kp::detail::Given<T>* p11, int p12) {
  if constexpr (std::is_same_v<T, float2>) return cublasChemm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
  if constexpr (std::is_same_v<T, double2>) return cublasZhemm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
}
template <class T>
Status syrk(Handle p0, FillMode p1, Operation p2, int p3, int p4, const kp::detail::Given<T>* p5, const kp::detail::Given<T>* p6, int p7, const kp::detail::Given<T>* p8, kp::detail::Given<T>* p9, int p10) {
  if constexpr (std::is_same_v<T, float>) return cublasSsyrk(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  if constexpr (std::is_same_v<T, double>) return cublasDsyrk(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  if constexpr (std::is_same_v<T, float2>) return cublasCsyrk(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  if constexpr (std::is_same_v<T, double2>) return cublasZsyrk(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
}
template <class T>
Status herk(Handle p0, FillMode p1, Operation p2, int p3, int p4, const kp::detail::RealOf<kp::detail::Given<T>>* p5, const kp::detail::Given<T>* p6, int p7, const kp::detail::RealOf<kp::detail::Given<T>>* p8, kp::detail::Given<T>* p9, int p10) {
  if constexpr (std::is_same_v<T, float2>) return cublasCherk(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  if constexpr (std::is_same_v<T, double2>) return cublasZherk(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
}
template <class T>
Status syr2k(Handle p0, FillMode p1, Operation p2, int p3, int p4, const kp::detail::Given<T>* p5, const kp::detail::Given<T>* p6, int p7, const kp::detail::Given<T>* p8, int p9, const kp::detail::Given<T>* p10, kp::detail::Given<T>* p11, int p12) {
  if constexpr (std::is_same_v<T, float>) return cublasSsyr2k(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
  if constexpr (std::is_same_v<T, double>) return cublasDsyr2k(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
  if constexpr (std::is_same_v<T, float2>) return cublasCsyr2k(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
  if constexpr (std::is_same_v<T, double2>) return cublasZsyr2k(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
}
template <class T>
Status trsm(Handle p0, Side p1, FillMode p2, Operation p3, Diagonal p4, int p5, int p6, const kp::detail::Given<T>* p7, const kp::detail::Given<T>* p8, int p9, kp::detail::Given<T>* p10, int p11) {
  if constexpr (std::is_same_v<T, float>) return cublasStrsm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  if constexpr (std::is_same_v<T, double>) return cublasDtrsm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  if constexpr (std::is_same_v<T, float2>) return cublasCtrsm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  if constexpr (std::is_same_v<T, double2>) return cublasZtrsm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
}
template <class T>
Status trmm(Handle p0, Side p1, FillMode p2, Operation p3, Diagonal p4, int p5, int p6, const kp::detail::Given<T>* p7, const kp::detail::Given<T>* p8, int p9, const kp::detail::Given<T>* p10, int p11, kp::detail::Given<T>* p12, int p13) {
  if constexpr (std::is_same_v<T, float>) return cublasStrmm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, double>) return cublasDtrmm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, float2>) return cublasCtrmm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, double2>) return cublasZtrmm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
}
template <class T>
Status geam(Handle p0, Operation p1, Operation p2, int p3, int p4, const kp::detail::Given<T>* p5, const kp::detail::Given<T>* p6, int p7, const kp::detail::Given<T>* p8, const kp::detail::Given<T>* p9, int p10, kp::detail::Given<T>* p11, int p12) {
  if constexpr (std::is_same_v<T, float>) return cublasSgeam(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
  if constexpr (std::is_same_v<T, double>) return cublasDgeam(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
  if constexpr (std::is_same_v<T, float2>) return cublasCgeam(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
  if constexpr (std::is_same_v<T, double2>) return cublasZgeam(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
}
template <class T>
Status dgmm(Handle p0, Side p1, int p2, int p3, const kp::detail::Given<T>* p4, int p5, const kp::detail::Given<T>* p6, int p7, kp::detail::Given<T>* p8, int p9) {
  if constexpr (std::is_same_v<T, float>) return cublasSdgmm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, double>) return cublasDdgmm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, float2>) return cublasCdgmm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, double2>) return cublasZdgmm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
}
template <class T>
Status gemm_batched(Handle p0, Operation p1, Operation p2, int p3, int p4, int p5, const kp::detail::Given<T>* p6, const kp::detail::Given<T>* const* p7, int p8, const kp::detail::Given<T>* const* p9, int p10, const kp::detail::Given<T>* p11, kp::detail::Given<T>* const* p12, int p13, int p14) {
  if constexpr (std::is_same_v<T, float>) return cublasSgemmBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14);
  if constexpr (std::is_same_v<T, double>) return cublasDgemmBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14);
  if constexpr (std::is_same_v<T, float2>) return cublasCgemmBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14);
  if constexpr (std::is_same_v<T, double2>) return cublasZgemmBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14);
  if constexpr (std::is_same_v<T, half>) return cublasHgemmBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14);
}
template <class T>
Status gemm_strided_batched(Handle p0, Operation p1, Operation p2, int p3, int p4, int p5, const kp::detail::Given<T>* p6, const kp::detail::Given<T>* p7, int p8, long long p9, const kp::detail::Given<T>* p10, int p11, long long p12, const kp::detail::Given<T>* p13, kp::detail::Given<T>* p14, int p15, long long p16, int p17) {
  if constexpr (std::is_same_v<T, float>) return cublasSgemmStridedBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17);
  if constexpr (std::is_same_v<T, double>) return cublasDgemmStridedBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17);
  if constexpr (std::is_same_v<T, float2>) return cublasCgemmStridedBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17);
  if constexpr (std::is_same_v<T, double2>) return cublasZgemmStridedBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17);
  if constexpr (std::is_same_v<T, half>) return cublasHgemmStridedBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17);
}
template <class T>
Status trsm_batched(Handle p0, Side p1, FillMode p2, Operation p3, Diagonal p4, int p5, int p6, const kp::detail::Given<T>* p7, const kp::detail::Given<T>* const* p8, int p9, kp::detail::Given<T>* const* p10, int p11, int p12) {
  if constexpr (std::is_same_v<T, float>) return cublasStrsmBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
  if constexpr (std::is_same_v<T, double>) return cublasDtrsmBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
  if constexpr (std::is_same_v<T, float2>) return cublasCtrsmBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
  if constexpr (std::is_same_v<T, double2>) return cublasZtrsmBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
}
template <class T>
Status getrf_batched(Handle p0, int p1, kp::detail::Given<T>* const* p2, int p3, int* p4, int* p5, int p6) {
  if constexpr (std::is_same_v<T, float>) return cublasSgetrfBatched(p0, p1, p2, p3, p4, p5, p6);
  if constexpr (std::is_same_v<T, double>) return cublasDgetrfBatched(p0, p1, p2, p3, p4, p5, p6);
  if constexpr (std::is_same_v<T, float2>) return cublasCgetrfBatched(p0, p1, p2, p3, p4, p5, p6);
  if constexpr (std::is_same_v<T, double2>) return cublasZgetrfBatched(p0, p1, p2, p3, p4, p5, p6);
}
template <class T>
Status getrs_batched(Handle p0, Operation p1, int p2, int p3, const kp::detail::Given<T>* const* p4, int p5, const int* p6, kp::detail::Given<T>* const* p7, int p8, int* p9, int p10) {
  if constexpr (std::is_same_v<T, float>) return cublasSgetrsBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  if constexpr (std::is_same_v<T, double>) return cublasDgetrsBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  if constexpr (std::is_same_v<T, float2>) return cublasCgetrsBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  if constexpr (std::is_same_v<T, double2>) return cublasZgetrsBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
}
template <class T>
Status getri_batched(Handle p0, int p1, const kp::detail::Given<T>* const* p2, int p3, const int* p4, kp::detail::Given<T>* const* p5, int p6, int* p7, int p8) {
  if constexpr (std::is_same_v<T, float>) return cublasSgetriBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, double>) return cublasDgetriBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, float2>) return cublasCgetriBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, double2>) return cublasZgetriBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8);
}
template <class T>
Status gels_batched(Handle p0, Operation p1, int p2, int p3, int p4, kp::detail::Given<T>* const* p5, int p6, kp::detail::Given<T>* const* p7, int p8, int* p9, int* p10, int p11) {
  if constexpr (std::is_same_v<T, float>) return cublasSgelsBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  if constexpr (std::is_same_v<T, double>) return cublasDgelsBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  if constexpr (std::is_same_v<T, float2>) return cublasCgelsBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  if constexpr (std::is_same_v<T, double2>) return cublasZgelsBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
}
template <class T>
Status nrm2(Handle p0, int p1, const kp::detail::Given<T>* p2, int p3, kp::detail::RealOf<kp::detail::Given<T>>* p4) {
  if constexpr (std::is_same_v<T, float>) return cublasSnrm2(p0, p1, p2, p3, p4);
  if constexpr (std::is_same_v<T, double>) return cublasDnrm2(p0, p1, p2, p3, p4);
  if constexpr (std::is_same_v<T, float2>) return cublasScnrm2(p0, p1, p2, p3, p4);
  if constexpr (std::is_same_v<T, double2>) return cublasDznrm2(p0, p1, p2, p3, p4);
}
template <class T>
Status asum(Handle p0, int p1, const kp::detail::Given<T>* p2, int p3, kp::detail::RealOf<kp::detail::Given<T>>* p4) {
  if constexpr (std::is_same_v<T, float>) return cublasSasum(p0, p1, p2, p3, p4);
  if constexpr (std::is_same_v<T, double>) return cublasDasum(p0, p1, p2, p3, p4);
  if constexpr (std::is_same_v<T, float2>) return cublasScasum(p0, p1, p2, p3, p4);
  if constexpr (std::is_same_v<T, double2>) return cublasDzasum(p0, p1, p2, p3, p4);
}
template <class T>
Status iamax(Handle p0, int p1, const kp::detail::Given<T>* p2, int p3, int* p4) {
  if constexpr (std::is_same_v<T, float>) return cublasIsamax(p0, p1, p2, p3, p4);
  if constexpr (std::is_same_v<T, double>) return cublasIdamax(p0, p1, p2, p3, p4);
  if constexpr (std::is_same_v<T, float2>) return cublasIcamax(p0, p1, p2, p3, p4);
  if constexpr (std::is_same_v<T, double2>) return cublasIzamax(p0, p1, p2, p3, p4);
}
template <class T>
Status iamin(Handle p0, int p1, const kp::detail::Given<T>* p2, int p3, int* p4) {
  if constexpr (std::is_same_v<T, float>) return cublasIsamin(p0, p1, p2, p3, p4);
  if constexpr (std::is_same_v<T, double>) return cublasIdamin(p0, p1, p2, p3, p4);
  if constexpr (std::is_same_v<T, float2>) return cublasIcamin(p0, p1, p2, p3, p4);
  if constexpr (std::is_same_v<T, double2>) return cublasIzamin(p0, p1, p2, p3, p4);
}
template <class T>
Status scal_by_real(Handle p0, int p1, const kp::detail::RealOf<kp::detail::Given<T>>* p2, kp::detail::Given<T>* p3, int p4) {
  if constexpr (std::is_same_v<T, float2>) return cublasCsscal(p0, p1, p2, p3, p4);
  if constexpr (std::is_same_v<T, double2>) return cublasZdscal(p0, p1, p2, p3, p4);
}
inline constexpr auto dot_ex = cublasDotEx;
template <class T>
Status gemv_batched(Handle p0, Operation p1, int p2, int p3, const kp::detail::Given<T>* p4, const kp::detail::Given<T>* const* p5, int p6, const kp::detail::Given<T>* const* p7, int p8, const kp::detail::Given<T>* p9, kp::detail::Given<T>* const* p10, int p11, int p12) {
  if constexpr (std::is_same_v<T, float>) return cublasSgemvBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
  if constexpr (std::is_same_v<T, double>) return cublasDgemvBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
  if constexpr (std::is_same_v<T, float2>) return cublasCgemvBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
  if constexpr (std::is_same_v<T, double2>) return cublasZgemvBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
}
template <class T>
Status gemv_strided_batched(Handle p0, Operation p1, int p2, int p3, const kp::detail::Given<T>* p4, const kp::detail::Given<T>* p5, int p6, long long p7, const kp::detail::Given<T>* p8, int p9, long long p10, const kp::detail::Given<T>* p11, kp::detail::Given<T>* p12, int p13, long long p14, int p15) {
  if constexpr (std::is_same_v<T, float>) return cublasSgemvStridedBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15);
  if constexpr (std::is_same_v<T, double>) return cublasDgemvStridedBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15);
  if constexpr (std::is_same_v<T, float2>) return cublasCgemvStridedBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15);
  if constexpr (std::is_same_v<T, double2>) return cublasZgemvStridedBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15);
}

}  // namespace blas
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
