// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// Dense linear algebra.
#pragma once

#include <kp/backend/native_library.hpp>

#define HIPBLAS_V2
#include <kp/backend/hip_names_hide.inc>
#include <hipblas/hipblas.h>
#include <kp/backend/hip_names_restore.inc>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace blas {

using Handle = hipblasHandle_t;
using Status = hipblasStatus_t;
inline constexpr Status license_error = HIPBLAS_STATUS_UNKNOWN;
using Operation = hipblasOperation_t;
inline constexpr Operation no_transpose = HIPBLAS_OP_N;
inline constexpr Operation transpose = HIPBLAS_OP_T;
inline constexpr Operation conjugate_transpose = HIPBLAS_OP_C;
using FillMode = hipblasFillMode_t;
inline constexpr FillMode lower = HIPBLAS_FILL_MODE_LOWER;
inline constexpr FillMode upper = HIPBLAS_FILL_MODE_UPPER;
inline constexpr FillMode full = HIPBLAS_FILL_MODE_FULL;
using Diagonal = hipblasDiagType_t;
inline constexpr Diagonal non_unit = HIPBLAS_DIAG_NON_UNIT;
inline constexpr Diagonal unit = HIPBLAS_DIAG_UNIT;
using Side = hipblasSideMode_t;
inline constexpr Side left = HIPBLAS_SIDE_LEFT;
inline constexpr Side right = HIPBLAS_SIDE_RIGHT;
using PointerMode = hipblasPointerMode_t;
inline constexpr PointerMode host_pointers = HIPBLAS_POINTER_MODE_HOST;
inline constexpr PointerMode device_pointers = HIPBLAS_POINTER_MODE_DEVICE;
using AtomicsMode = hipblasAtomicsMode_t;
inline constexpr AtomicsMode atomics_not_allowed = HIPBLAS_ATOMICS_NOT_ALLOWED;
inline constexpr AtomicsMode atomics_allowed = HIPBLAS_ATOMICS_ALLOWED;
using MathMode = hipblasMath_t;
inline constexpr MathMode default_math = HIPBLAS_DEFAULT_MATH;
inline constexpr MathMode tensor_math = HIPBLAS_TENSOR_OP_MATH;
inline constexpr MathMode pedantic_math = HIPBLAS_PEDANTIC_MATH;
inline constexpr MathMode tf32_math = HIPBLAS_TF32_TENSOR_OP_MATH;
inline constexpr MathMode full_precision_reduction = HIPBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION;
using ComputeType = hipblasComputeType_t;
inline constexpr ComputeType compute_16f = HIPBLAS_COMPUTE_16F;
inline constexpr ComputeType compute_32f = HIPBLAS_COMPUTE_32F;
inline constexpr ComputeType compute_64f = HIPBLAS_COMPUTE_64F;
inline constexpr ComputeType compute_32i = HIPBLAS_COMPUTE_32I;
using Algorithm = hipblasGemmAlgo_t;
inline constexpr Algorithm default_algorithm = HIPBLAS_GEMM_DEFAULT;
inline constexpr Algorithm default_tensor_algorithm = HIPBLAS_GEMM_DEFAULT;
using ElementType = DataType;
inline constexpr auto create = hipblasCreate;
inline constexpr auto destroy = hipblasDestroy;
inline constexpr auto set_queue = hipblasSetStream;
inline constexpr auto get_queue = hipblasGetStream;
inline constexpr auto set_pointer_mode = hipblasSetPointerMode;
inline constexpr auto get_pointer_mode = hipblasGetPointerMode;
inline constexpr auto set_math_mode = hipblasSetMathMode;
inline constexpr auto get_math_mode = hipblasGetMathMode;
inline constexpr auto set_atomics_mode = hipblasSetAtomicsMode;
inline constexpr auto get_atomics_mode = hipblasGetAtomicsMode;
inline constexpr auto set_vector = hipblasSetVector;
inline constexpr auto get_vector = hipblasGetVector;
inline constexpr auto set_matrix = hipblasSetMatrix;
inline constexpr auto get_matrix = hipblasGetMatrix;
inline constexpr auto set_vector_async = hipblasSetVectorAsync;
inline constexpr auto get_vector_async = hipblasGetVectorAsync;
inline constexpr auto set_matrix_async = hipblasSetMatrixAsync;
inline constexpr auto get_matrix_async = hipblasGetMatrixAsync;
inline constexpr auto get_status_string = hipblasStatusToString;
template <class T = void>
Status set_workspace(Handle p0, void* p1, size_t p2) { return hipblasSetWorkspace(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2)); }
template <class T = void>
Status get_version(Handle p0, int* p1) { return hipblasGetVersion(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1)); }
inline constexpr auto get_status_name = hipblasStatusToString;
template <class T>
Status axpy(Handle p0, int p1, const kp::detail::Given<T>* p2, const kp::detail::Given<T>* p3, int p4, kp::detail::Given<T>* p5, int p6) {
  if constexpr (std::is_same_v<T, float>) return hipblasSaxpy(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6));
  if constexpr (std::is_same_v<T, double>) return hipblasDaxpy(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6));
  if constexpr (std::is_same_v<T, float2>) return hipblasCaxpy(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6));
  if constexpr (std::is_same_v<T, double2>) return hipblasZaxpy(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6));
}
template <class T>
Status copy(Handle p0, int p1, const kp::detail::Given<T>* p2, int p3, kp::detail::Given<T>* p4, int p5) {
  if constexpr (std::is_same_v<T, float>) return hipblasScopy(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5));
  if constexpr (std::is_same_v<T, double>) return hipblasDcopy(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5));
  if constexpr (std::is_same_v<T, float2>) return hipblasCcopy(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5));
  if constexpr (std::is_same_v<T, double2>) return hipblasZcopy(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5));
}
template <class T>
Status swap(Handle p0, int p1, kp::detail::Given<T>* p2, int p3, kp::detail::Given<T>* p4, int p5) {
  if constexpr (std::is_same_v<T, float>) return hipblasSswap(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5));
  if constexpr (std::is_same_v<T, double>) return hipblasDswap(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5));
  if constexpr (std::is_same_v<T, float2>) return hipblasCswap(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5));
  if constexpr (std::is_same_v<T, double2>) return hipblasZswap(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5));
}
template <class T>
Status scal(Handle p0, int p1, const kp::detail::Given<T>* p2, kp::detail::Given<T>* p3, int p4) {
  if constexpr (std::is_same_v<T, float>) return hipblasSscal(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4));
  if constexpr (std::is_same_v<T, double>) return hipblasDscal(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4));
  if constexpr (std::is_same_v<T, float2>) return hipblasCscal(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4));
  if constexpr (std::is_same_v<T, double2>) return hipblasZscal(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4));
}
template <class T>
Status rot(Handle p0, int p1, kp::detail::Given<T>* p2, int p3, kp::detail::Given<T>* p4, int p5, const kp::detail::Given<T>* p6, const kp::detail::Given<T>* p7) {
  if constexpr (std::is_same_v<T, float>) return hipblasSrot(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7));
  if constexpr (std::is_same_v<T, double>) return hipblasDrot(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7));
}
template <class T>
Status dot(Handle p0, int p1, const kp::detail::Given<T>* p2, int p3, const kp::detail::Given<T>* p4, int p5, kp::detail::Given<T>* p6) {
  if constexpr (std::is_same_v<T, float>) return hipblasSdot(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6));
  if constexpr (std::is_same_v<T, double>) return hipblasDdot(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6));
}
template <class T>
Status dotu(Handle p0, int p1, const kp::detail::Given<T>* p2, int p3, const kp::detail::Given<T>* p4, int p5, kp::detail::Given<T>* p6) {
  if constexpr (std::is_same_v<T, float2>) return hipblasCdotu(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6));
  if constexpr (std::is_same_v<T, double2>) return hipblasZdotu(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6));
}
template <class T>
Status dotc(Handle p0, int p1, const kp::detail::Given<T>* p2, int p3, const kp::detail::Given<T>* p4, int p5, kp::detail::Given<T>* p6) {
  if constexpr (std::is_same_v<T, float2>) return hipblasCdotc(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6));
  if constexpr (std::is_same_v<T, double2>) return hipblasZdotc(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6));
}
template <class T>
Status gemv(Handle p0, Operation p1, int p2, int p3, const kp::detail::Given<T>* p4, const kp::detail::Given<T>* p5, int p6, const kp::detail::Given<T>* p7, int p8, const kp::detail::Given<T>* p9, kp::detail::Given<T>* p10, int p11) {
  if constexpr (std::is_same_v<T, float>) return hipblasSgemv(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11));
  if constexpr (std::is_same_v<T, double>) return hipblasDgemv(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11));
  if constexpr (std::is_same_v<T, float2>) return hipblasCgemv(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11));
  if constexpr (std::is_same_v<T, double2>) return hipblasZgemv(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11));
}
template <class T>
Status gbmv(Handle p0, Operation p1, int p2, int p3, int p4, int p5, const kp::detail::Given<T>* p6, const kp::detail::Given<T>* p7, int p8, const kp::detail::Given<T>* p9, int p10, const kp::detail::Given<T>* p11, kp::detail::Given<T>* p12, int p13) {
  if constexpr (std::is_same_v<T, float>) return hipblasSgbmv(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13));
  if constexpr (std::is_same_v<T, double>) return hipblasDgbmv(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13));
  if constexpr (std::is_same_v<T, float2>) return hipblasCgbmv(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13));
  if constexpr (std::is_same_v<T, double2>) return hipblasZgbmv(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13));
}
template <class T>
Status ger(Handle p0, int p1, int p2, const kp::detail::Given<T>* p3, const kp::detail::Given<T>* p4, int p5, const kp::detail::Given<T>* p6, int p7, kp::detail::Given<T>* p8, int p9) {
  if constexpr (std::is_same_v<T, float>) return hipblasSger(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9));
  if constexpr (std::is_same_v<T, double>) return hipblasDger(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9));
}
template <class T>
Status geru(Handle p0, int p1, int p2, const kp::detail::Given<T>* p3, const kp::detail::Given<T>* p4, int p5, const kp::detail::Given<T>* p6, int p7, kp::detail::Given<T>* p8, int p9) {
  if constexpr (std::is_same_v<T, float2>) return hipblasCgeru(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9));
  if constexpr (std::is_same_v<T, double2>) return hipblasZgeru(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9));
}
template <class T>
Status gerc(Handle p0, int p1, int p2, const kp::detail::Given<T>* p3, const kp::detail::Given<T>* p4, int p5, const kp::detail::Given<T>* p6, int p7, kp::detail::Given<T>* p8, int p9) {
  if constexpr (std::is_same_v<T, float2>) return hipblasCgerc(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9));
  if constexpr (std::is_same_v<T, double2>) return hipblasZgerc(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9));
}
template <class T>
Status symv(Handle p0, FillMode p1, int p2, const kp::detail::Given<T>* p3, const kp::detail::Given<T>* p4, int p5, const kp::detail::Given<T>* p6, int p7, const kp::detail::Given<T>* p8, kp::detail::Given<T>* p9, int p10) {
  if constexpr (std::is_same_v<T, float>) return hipblasSsymv(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10));
  if constexpr (std::is_same_v<T, double>) return hipblasDsymv(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10));
}
template <class T>
Status hemv(Handle p0, FillMode p1, int p2, const kp::detail::Given<T>* p3, const kp::detail::Given<T>* p4, int p5, const kp::detail::Given<T>* p6, int p7, const kp::detail::Given<T>* p8, kp::detail::Given<T>* p9, int p10) {
  if constexpr (std::is_same_v<T, float2>) return hipblasChemv(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10));
  if constexpr (std::is_same_v<T, double2>) return hipblasZhemv(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10));
}
template <class T>
Status syr(Handle p0, FillMode p1, int p2, const kp::detail::Given<T>* p3, const kp::detail::Given<T>* p4, int p5, kp::detail::Given<T>* p6, int p7) {
  if constexpr (std::is_same_v<T, float>) return hipblasSsyr(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7));
  if constexpr (std::is_same_v<T, double>) return hipblasDsyr(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7));
}
template <class T>
Status syr2(Handle p0, FillMode p1, int p2, const kp::detail::Given<T>* p3, const kp::detail::Given<T>* p4, int p5, const kp::detail::Given<T>* p6, int p7, kp::detail::Given<T>* p8, int p9) {
  if constexpr (std::is_same_v<T, float>) return hipblasSsyr2(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9));
  if constexpr (std::is_same_v<T, double>) return hipblasDsyr2(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9));
}
template <class T>
Status trmv(Handle p0, FillMode p1, Operation p2, Diagonal p3, int p4, const kp::detail::Given<T>* p5, int p6, kp::detail::Given<T>* p7, int p8) {
  if constexpr (std::is_same_v<T, float>) return hipblasStrmv(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8));
  if constexpr (std::is_same_v<T, double>) return hipblasDtrmv(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8));
  if constexpr (std::is_same_v<T, float2>) return hipblasCtrmv(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8));
  if constexpr (std::is_same_v<T, double2>) return hipblasZtrmv(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8));
}
template <class T>
Status trsv(Handle p0, FillMode p1, Operation p2, Diagonal p3, int p4, const kp::detail::Given<T>* p5, int p6, kp::detail::Given<T>* p7, int p8) {
  if constexpr (std::is_same_v<T, float>) return hipblasStrsv(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8));
  if constexpr (std::is_same_v<T, double>) return hipblasDtrsv(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8));
  if constexpr (std::is_same_v<T, float2>) return hipblasCtrsv(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8));
  if constexpr (std::is_same_v<T, double2>) return hipblasZtrsv(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8));
}
template <class T>
Status gemm(Handle p0, Operation p1, Operation p2, int p3, int p4, int p5, const kp::detail::Given<T>* p6, const kp::detail::Given<T>* p7, int p8, const kp::detail::Given<T>* p9, int p10, const kp::detail::Given<T>* p11, kp::detail::Given<T>* p12, int p13) {
  if constexpr (std::is_same_v<T, float>) return hipblasSgemm(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13));
  if constexpr (std::is_same_v<T, double>) return hipblasDgemm(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13));
  if constexpr (std::is_same_v<T, float2>) return hipblasCgemm(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13));
  if constexpr (std::is_same_v<T, double2>) return hipblasZgemm(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13));
  if constexpr (std::is_same_v<T, half>) return hipblasHgemm(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13));
}
template <class T>
Status symm(Handle p0, Side p1, FillMode p2, int p3, int p4, const kp::detail::Given<T>* p5, const kp::detail::Given<T>* p6, int p7, const kp::detail::Given<T>* p8, int p9, const kp::detail::Given<T>* p10, kp::detail::Given<T>* p11, int p12) {
  if constexpr (std::is_same_v<T, float>) return hipblasSsymm(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12));
  if constexpr (std::is_same_v<T, double>) return hipblasDsymm(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12));
  if constexpr (std::is_same_v<T, float2>) return hipblasCsymm(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12));
  if constexpr (std::is_same_v<T, double2>) return hipblasZsymm(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12));
}
template <class T>
Status hemm(Handle p0, Side p1, FillMode p2, int p3, int p4, const kp::detail::Given<T>* p5, const kp::detail::Given<T>* p6, int p7, const kp::detail::Given<T>* p8, int p9, const kp::detail::Given<T>* p10, kp::detail::Given<T>* p11, int p12) {
  if constexpr (std::is_same_v<T, float2>) return hipblasChemm(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12));
  if constexpr (std::is_same_v<T, double2>) return hipblasZhemm(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12));
}
template <class T>
Status syrk(Handle p0, FillMode p1, Operation p2, int p3, int p4, const kp::detail::Given<T>* p5, const kp::detail::Given<T>* p6, int p7, const kp::detail::Given<T>* p8, kp::detail::Given<T>* p9, int p10) {
  if constexpr (std::is_same_v<T, float>) return hipblasSsyrk(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10));
  if constexpr (std::is_same_v<T, double>) return hipblasDsyrk(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10));
  if constexpr (std::is_same_v<T, float2>) return hipblasCsyrk(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10));
  if constexpr (std::is_same_v<T, double2>) return hipblasZsyrk(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10));
}
template <class T>
Status herk(Handle p0, FillMode p1, Operation p2, int p3, int p4, const kp::detail::RealOf<kp::detail::Given<T>>* p5, const kp::detail::Given<T>* p6, int p7, const kp::detail::RealOf<kp::detail::Given<T>>* p8, kp::detail::Given<T>* p9, int p10) {
  if constexpr (std::is_same_v<T, float2>) return hipblasCherk(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10));
  if constexpr (std::is_same_v<T, double2>) return hipblasZherk(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10));
}
template <class T>
Status syr2k(Handle p0, FillMode p1, Operation p2, int p3, int p4, const kp::detail::Given<T>* p5, const kp::detail::Given<T>* p6, int p7, const kp::detail::Given<T>* p8, int p9, const kp::detail::Given<T>* p10, kp::detail::Given<T>* p11, int p12) {
  if constexpr (std::is_same_v<T, float>) return hipblasSsyr2k(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12));
  if constexpr (std::is_same_v<T, double>) return hipblasDsyr2k(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12));
  if constexpr (std::is_same_v<T, float2>) return hipblasCsyr2k(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12));
  if constexpr (std::is_same_v<T, double2>) return hipblasZsyr2k(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12));
}
template <class T>
Status trsm(Handle p0, Side p1, FillMode p2, Operation p3, Diagonal p4, int p5, int p6, const kp::detail::Given<T>* p7, const kp::detail::Given<T>* p8, int p9, kp::detail::Given<T>* p10, int p11) {
  if constexpr (std::is_same_v<T, float>) return hipblasStrsm(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11));
  if constexpr (std::is_same_v<T, double>) return hipblasDtrsm(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11));
  if constexpr (std::is_same_v<T, float2>) return hipblasCtrsm(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11));
  if constexpr (std::is_same_v<T, double2>) return hipblasZtrsm(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11));
}
template <class T>
Status trmm(Handle p0, Side p1, FillMode p2, Operation p3, Diagonal p4, int p5, int p6, const kp::detail::Given<T>* p7, const kp::detail::Given<T>* p8, int p9, const kp::detail::Given<T>* p10, int p11, kp::detail::Given<T>* p12, int p13) {
  if constexpr (std::is_same_v<T, float>) return hipblasStrmm(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13));
  if constexpr (std::is_same_v<T, double>) return hipblasDtrmm(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13));
  if constexpr (std::is_same_v<T, float2>) return hipblasCtrmm(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13));
  if constexpr (std::is_same_v<T, double2>) return hipblasZtrmm(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13));
}
template <class T>
Status geam(Handle p0, Operation p1, Operation p2, int p3, int p4, const kp::detail::Given<T>* p5, const kp::detail::Given<T>* p6, int p7, const kp::detail::Given<T>* p8, const kp::detail::Given<T>* p9, int p10, kp::detail::Given<T>* p11, int p12) {
  if constexpr (std::is_same_v<T, float>) return hipblasSgeam(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12));
  if constexpr (std::is_same_v<T, double>) return hipblasDgeam(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12));
  if constexpr (std::is_same_v<T, float2>) return hipblasCgeam(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12));
  if constexpr (std::is_same_v<T, double2>) return hipblasZgeam(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12));
}
template <class T>
Status dgmm(Handle p0, Side p1, int p2, int p3, const kp::detail::Given<T>* p4, int p5, const kp::detail::Given<T>* p6, int p7, kp::detail::Given<T>* p8, int p9) {
  if constexpr (std::is_same_v<T, float>) return hipblasSdgmm(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9));
  if constexpr (std::is_same_v<T, double>) return hipblasDdgmm(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9));
  if constexpr (std::is_same_v<T, float2>) return hipblasCdgmm(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9));
  if constexpr (std::is_same_v<T, double2>) return hipblasZdgmm(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9));
}
template <class T>
Status gemm_batched(Handle p0, Operation p1, Operation p2, int p3, int p4, int p5, const kp::detail::Given<T>* p6, const kp::detail::Given<T>* const* p7, int p8, const kp::detail::Given<T>* const* p9, int p10, const kp::detail::Given<T>* p11, kp::detail::Given<T>* const* p12, int p13, int p14) {
  if constexpr (std::is_same_v<T, float>) return hipblasSgemmBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13), kp::detail::passed<T>(p14));
  if constexpr (std::is_same_v<T, double>) return hipblasDgemmBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13), kp::detail::passed<T>(p14));
  if constexpr (std::is_same_v<T, float2>) return hipblasCgemmBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13), kp::detail::passed<T>(p14));
  if constexpr (std::is_same_v<T, double2>) return hipblasZgemmBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13), kp::detail::passed<T>(p14));
  if constexpr (std::is_same_v<T, half>) return hipblasHgemmBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13), kp::detail::passed<T>(p14));
}
template <class T>
Status gemm_strided_batched(Handle p0, Operation p1, Operation p2, int p3, int p4, int p5, const kp::detail::Given<T>* p6, const kp::detail::Given<T>* p7, int p8, long long p9, const kp::detail::Given<T>* p10, int p11, long long p12, const kp::detail::Given<T>* p13, kp::detail::Given<T>* p14, int p15, long long p16, int p17) {
  if constexpr (std::is_same_v<T, float>) return hipblasSgemmStridedBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13), kp::detail::passed<T>(p14), kp::detail::passed<T>(p15), kp::detail::passed<T>(p16), kp::detail::passed<T>(p17));
  if constexpr (std::is_same_v<T, double>) return hipblasDgemmStridedBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13), kp::detail::passed<T>(p14), kp::detail::passed<T>(p15), kp::detail::passed<T>(p16), kp::detail::passed<T>(p17));
  if constexpr (std::is_same_v<T, float2>) return hipblasCgemmStridedBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13), kp::detail::passed<T>(p14), kp::detail::passed<T>(p15), kp::detail::passed<T>(p16), kp::detail::passed<T>(p17));
  if constexpr (std::is_same_v<T, double2>) return hipblasZgemmStridedBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13), kp::detail::passed<T>(p14), kp::detail::passed<T>(p15), kp::detail::passed<T>(p16), kp::detail::passed<T>(p17));
  if constexpr (std::is_same_v<T, half>) return hipblasHgemmStridedBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13), kp::detail::passed<T>(p14), kp::detail::passed<T>(p15), kp::detail::passed<T>(p16), kp::detail::passed<T>(p17));
}
template <class T>
Status trsm_batched(Handle p0, Side p1, FillMode p2, Operation p3, Diagonal p4, int p5, int p6, const kp::detail::Given<T>* p7, const kp::detail::Given<T>* const* p8, int p9, kp::detail::Given<T>* const* p10, int p11, int p12) {
  if constexpr (std::is_same_v<T, float>) return hipblasStrsmBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12));
  if constexpr (std::is_same_v<T, double>) return hipblasDtrsmBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12));
  if constexpr (std::is_same_v<T, float2>) return hipblasCtrsmBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12));
  if constexpr (std::is_same_v<T, double2>) return hipblasZtrsmBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12));
}
template <class T>
Status getrf_batched(Handle p0, int p1, kp::detail::Given<T>* const* p2, int p3, int* p4, int* p5, int p6) {
  if constexpr (std::is_same_v<T, float>) return hipblasSgetrfBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6));
  if constexpr (std::is_same_v<T, double>) return hipblasDgetrfBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6));
  if constexpr (std::is_same_v<T, float2>) return hipblasCgetrfBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6));
  if constexpr (std::is_same_v<T, double2>) return hipblasZgetrfBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6));
}
template <class T>
Status getrs_batched(Handle p0, Operation p1, int p2, int p3, const kp::detail::Given<T>* const* p4, int p5, const int* p6, kp::detail::Given<T>* const* p7, int p8, int* p9, int p10) {
  if constexpr (std::is_same_v<T, float>) return hipblasSgetrsBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10));
  if constexpr (std::is_same_v<T, double>) return hipblasDgetrsBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10));
  if constexpr (std::is_same_v<T, float2>) return hipblasCgetrsBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10));
  if constexpr (std::is_same_v<T, double2>) return hipblasZgetrsBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10));
}
template <class T>
Status getri_batched(Handle p0, int p1, const kp::detail::Given<T>* const* p2, int p3, const int* p4, kp::detail::Given<T>* const* p5, int p6, int* p7, int p8) {
  if constexpr (std::is_same_v<T, float>) return hipblasSgetriBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8));
  if constexpr (std::is_same_v<T, double>) return hipblasDgetriBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8));
  if constexpr (std::is_same_v<T, float2>) return hipblasCgetriBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8));
  if constexpr (std::is_same_v<T, double2>) return hipblasZgetriBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8));
}
template <class T>
Status gels_batched(Handle p0, Operation p1, int p2, int p3, int p4, kp::detail::Given<T>* const* p5, int p6, kp::detail::Given<T>* const* p7, int p8, int* p9, int* p10, int p11) {
  if constexpr (std::is_same_v<T, float>) return hipblasSgelsBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11));
  if constexpr (std::is_same_v<T, double>) return hipblasDgelsBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11));
  if constexpr (std::is_same_v<T, float2>) return hipblasCgelsBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11));
  if constexpr (std::is_same_v<T, double2>) return hipblasZgelsBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11));
}
template <class T>
Status nrm2(Handle p0, int p1, const kp::detail::Given<T>* p2, int p3, kp::detail::RealOf<kp::detail::Given<T>>* p4) {
  if constexpr (std::is_same_v<T, float>) return hipblasSnrm2(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4));
  if constexpr (std::is_same_v<T, double>) return hipblasDnrm2(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4));
  if constexpr (std::is_same_v<T, float2>) return hipblasScnrm2(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4));
  if constexpr (std::is_same_v<T, double2>) return hipblasDznrm2(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4));
}
template <class T>
Status asum(Handle p0, int p1, const kp::detail::Given<T>* p2, int p3, kp::detail::RealOf<kp::detail::Given<T>>* p4) {
  if constexpr (std::is_same_v<T, float>) return hipblasSasum(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4));
  if constexpr (std::is_same_v<T, double>) return hipblasDasum(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4));
  if constexpr (std::is_same_v<T, float2>) return hipblasScasum(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4));
  if constexpr (std::is_same_v<T, double2>) return hipblasDzasum(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4));
}
template <class T>
Status iamax(Handle p0, int p1, const kp::detail::Given<T>* p2, int p3, int* p4) {
  if constexpr (std::is_same_v<T, float>) return hipblasIsamax(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4));
  if constexpr (std::is_same_v<T, double>) return hipblasIdamax(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4));
  if constexpr (std::is_same_v<T, float2>) return hipblasIcamax(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4));
  if constexpr (std::is_same_v<T, double2>) return hipblasIzamax(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4));
}
template <class T>
Status iamin(Handle p0, int p1, const kp::detail::Given<T>* p2, int p3, int* p4) {
  if constexpr (std::is_same_v<T, float>) return hipblasIsamin(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4));
  if constexpr (std::is_same_v<T, double>) return hipblasIdamin(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4));
  if constexpr (std::is_same_v<T, float2>) return hipblasIcamin(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4));
  if constexpr (std::is_same_v<T, double2>) return hipblasIzamin(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4));
}
template <class T>
Status scal_by_real(Handle p0, int p1, const kp::detail::RealOf<kp::detail::Given<T>>* p2, kp::detail::Given<T>* p3, int p4) {
  if constexpr (std::is_same_v<T, float2>) return hipblasCsscal(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4));
  if constexpr (std::is_same_v<T, double2>) return hipblasZdscal(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4));
}
inline constexpr auto dot_ex = hipblasDotEx;
template <class T>
Status gemv_batched(Handle p0, Operation p1, int p2, int p3, const kp::detail::Given<T>* p4, const kp::detail::Given<T>* const* p5, int p6, const kp::detail::Given<T>* const* p7, int p8, const kp::detail::Given<T>* p9, kp::detail::Given<T>* const* p10, int p11, int p12) {
  if constexpr (std::is_same_v<T, float>) return hipblasSgemvBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12));
  if constexpr (std::is_same_v<T, double>) return hipblasDgemvBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12));
  if constexpr (std::is_same_v<T, float2>) return hipblasCgemvBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12));
  if constexpr (std::is_same_v<T, double2>) return hipblasZgemvBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12));
}
template <class T>
Status gemv_strided_batched(Handle p0, Operation p1, int p2, int p3, const kp::detail::Given<T>* p4, const kp::detail::Given<T>* p5, int p6, long long p7, const kp::detail::Given<T>* p8, int p9, long long p10, const kp::detail::Given<T>* p11, kp::detail::Given<T>* p12, int p13, long long p14, int p15) {
  if constexpr (std::is_same_v<T, float>) return hipblasSgemvStridedBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13), kp::detail::passed<T>(p14), kp::detail::passed<T>(p15));
  if constexpr (std::is_same_v<T, double>) return hipblasDgemvStridedBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13), kp::detail::passed<T>(p14), kp::detail::passed<T>(p15));
  if constexpr (std::is_same_v<T, float2>) return hipblasCgemvStridedBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13), kp::detail::passed<T>(p14), kp::detail::passed<T>(p15));
  if constexpr (std::is_same_v<T, double2>) return hipblasZgemvStridedBatched(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13), kp::detail::passed<T>(p14), kp::detail::passed<T>(p15));
}

}  // namespace blas
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
