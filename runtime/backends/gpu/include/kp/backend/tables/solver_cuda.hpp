// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// Dense factorisations, solves, eigenproblems and singular values.
#pragma once

#include <kp/backend/native_library.hpp>

#include <cusolverDn.h>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace solver {

using Handle = cusolverDnHandle_t;
using Parameters = cusolverDnParams_t;
using EigenSweeps = syevjInfo_t;
using SingularSweeps = gesvdjInfo_t;
using Integer = int;
using Status = cusolverStatus_t;
inline constexpr Status success = CUSOLVER_STATUS_SUCCESS;
inline constexpr Status not_initialized = CUSOLVER_STATUS_NOT_INITIALIZED;
inline constexpr Status allocation_failed = CUSOLVER_STATUS_ALLOC_FAILED;
inline constexpr Status invalid_value = CUSOLVER_STATUS_INVALID_VALUE;
inline constexpr Status architecture_mismatch = CUSOLVER_STATUS_ARCH_MISMATCH;
inline constexpr Status mapping_error = CUSOLVER_STATUS_MAPPING_ERROR;
inline constexpr Status execution_failed = CUSOLVER_STATUS_EXECUTION_FAILED;
inline constexpr Status internal_error = CUSOLVER_STATUS_INTERNAL_ERROR;
inline constexpr Status matrix_type_not_supported = CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED;
inline constexpr Status not_supported = CUSOLVER_STATUS_NOT_SUPPORTED;
inline constexpr Status zero_pivot = CUSOLVER_STATUS_ZERO_PIVOT;
inline constexpr Status invalid_license = CUSOLVER_STATUS_INVALID_LICENSE;
inline constexpr Status invalid_workspace = CUSOLVER_STATUS_INVALID_WORKSPACE;
using EigenMode = cusolverEigMode_t;
inline constexpr EigenMode values_only = CUSOLVER_EIG_MODE_NOVECTOR;
inline constexpr EigenMode with_vectors = CUSOLVER_EIG_MODE_VECTOR;
using EigenProblem = cusolverEigType_t;
inline constexpr EigenProblem ax_bx = CUSOLVER_EIG_TYPE_1;
inline constexpr EigenProblem abx_x = CUSOLVER_EIG_TYPE_2;
inline constexpr EigenProblem bax_x = CUSOLVER_EIG_TYPE_3;
using EigenRange = cusolverEigRange_t;
inline constexpr EigenRange all_values = CUSOLVER_EIG_RANGE_ALL;
inline constexpr EigenRange by_index = CUSOLVER_EIG_RANGE_I;
inline constexpr EigenRange by_value = CUSOLVER_EIG_RANGE_V;
using Function = cusolverDnFunction_t;
inline constexpr Function getrf_function = CUSOLVERDN_GETRF;
using Algorithm = cusolverAlgMode_t;
inline constexpr Algorithm algorithm_0 = CUSOLVER_ALG_0;
inline constexpr Algorithm algorithm_1 = CUSOLVER_ALG_1;
inline constexpr auto create = cusolverDnCreate;
inline constexpr auto destroy = cusolverDnDestroy;
inline constexpr auto set_queue = cusolverDnSetStream;
inline constexpr auto get_queue = cusolverDnGetStream;
inline constexpr auto create_parameters = cusolverDnCreateParams;
inline constexpr auto destroy_parameters = cusolverDnDestroyParams;
inline constexpr auto set_algorithm = cusolverDnSetAdvOptions;
inline constexpr auto create_eigen_sweeps = cusolverDnCreateSyevjInfo;
inline constexpr auto destroy_eigen_sweeps = cusolverDnDestroySyevjInfo;
inline constexpr auto set_eigen_tolerance = cusolverDnXsyevjSetTolerance;
inline constexpr auto set_eigen_sweep_limit = cusolverDnXsyevjSetMaxSweeps;
inline constexpr auto set_eigen_sorting = cusolverDnXsyevjSetSortEig;
inline constexpr auto get_eigen_residual = cusolverDnXsyevjGetResidual;
inline constexpr auto get_eigen_sweep_count = cusolverDnXsyevjGetSweeps;
inline constexpr auto create_singular_sweeps = cusolverDnCreateGesvdjInfo;
inline constexpr auto destroy_singular_sweeps = cusolverDnDestroyGesvdjInfo;
inline constexpr auto set_singular_tolerance = cusolverDnXgesvdjSetTolerance;
inline constexpr auto set_singular_sweep_limit = cusolverDnXgesvdjSetMaxSweeps;
inline constexpr auto set_singular_sorting = cusolverDnXgesvdjSetSortEig;
inline constexpr auto get_singular_residual = cusolverDnXgesvdjGetResidual;
inline constexpr auto get_singular_sweep_count = cusolverDnXgesvdjGetSweeps;
template <class T>
Status potrf_work_size(Handle p0, blas::FillMode p1, int p2, kp::detail::Given<T>* p3, int p4, int* p5) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSpotrf_bufferSize(p0, p1, p2, p3, p4, p5);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDpotrf_bufferSize(p0, p1, p2, p3, p4, p5);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCpotrf_bufferSize(p0, p1, p2, p3, p4, p5);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZpotrf_bufferSize(p0, p1, p2, p3, p4, p5);
}
template <class T>
Status potrf(Handle p0, blas::FillMode p1, int p2, kp::detail::Given<T>* p3, int p4, kp::detail::Given<T>* p5, int p6, int* p7) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSpotrf(p0, p1, p2, p3, p4, p5, p6, p7);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDpotrf(p0, p1, p2, p3, p4, p5, p6, p7);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCpotrf(p0, p1, p2, p3, p4, p5, p6, p7);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZpotrf(p0, p1, p2, p3, p4, p5, p6, p7);
}
template <class T>
Status potrs(Handle p0, blas::FillMode p1, int p2, int p3, const kp::detail::Given<T>* p4, int p5, kp::detail::Given<T>* p6, int p7, int* p8) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSpotrs(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDpotrs(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCpotrs(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZpotrs(p0, p1, p2, p3, p4, p5, p6, p7, p8);
}
template <class T>
Status potri_work_size(Handle p0, blas::FillMode p1, int p2, kp::detail::Given<T>* p3, int p4, int* p5) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSpotri_bufferSize(p0, p1, p2, p3, p4, p5);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDpotri_bufferSize(p0, p1, p2, p3, p4, p5);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCpotri_bufferSize(p0, p1, p2, p3, p4, p5);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZpotri_bufferSize(p0, p1, p2, p3, p4, p5);
}
template <class T>
Status potri(Handle p0, blas::FillMode p1, int p2, kp::detail::Given<T>* p3, int p4, kp::detail::Given<T>* p5, int p6, int* p7) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSpotri(p0, p1, p2, p3, p4, p5, p6, p7);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDpotri(p0, p1, p2, p3, p4, p5, p6, p7);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCpotri(p0, p1, p2, p3, p4, p5, p6, p7);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZpotri(p0, p1, p2, p3, p4, p5, p6, p7);
}
template <class T>
Status potrf_batched(Handle p0, blas::FillMode p1, int p2, kp::detail::Given<T>** p3, int p4, int* p5, int p6) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSpotrfBatched(p0, p1, p2, p3, p4, p5, p6);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDpotrfBatched(p0, p1, p2, p3, p4, p5, p6);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCpotrfBatched(p0, p1, p2, p3, p4, p5, p6);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZpotrfBatched(p0, p1, p2, p3, p4, p5, p6);
}
template <class T>
Status potrs_batched(Handle p0, blas::FillMode p1, int p2, int p3, kp::detail::Given<T>** p4, int p5, kp::detail::Given<T>** p6, int p7, int* p8, int p9) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSpotrsBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDpotrsBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCpotrsBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZpotrsBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
}
template <class T>
Status getrf_work_size(Handle p0, int p1, int p2, kp::detail::Given<T>* p3, int p4, int* p5) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSgetrf_bufferSize(p0, p1, p2, p3, p4, p5);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDgetrf_bufferSize(p0, p1, p2, p3, p4, p5);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCgetrf_bufferSize(p0, p1, p2, p3, p4, p5);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZgetrf_bufferSize(p0, p1, p2, p3, p4, p5);
}
template <class T>
Status getrf(Handle p0, int p1, int p2, kp::detail::Given<T>* p3, int p4, kp::detail::Given<T>* p5, int* p6, int* p7) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSgetrf(p0, p1, p2, p3, p4, p5, p6, p7);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDgetrf(p0, p1, p2, p3, p4, p5, p6, p7);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCgetrf(p0, p1, p2, p3, p4, p5, p6, p7);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZgetrf(p0, p1, p2, p3, p4, p5, p6, p7);
}
template <class T>
Status getrs(Handle p0, blas::Operation p1, int p2, int p3, const kp::detail::Given<T>* p4, int p5, const int* p6, kp::detail::Given<T>* p7, int p8, int* p9) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSgetrs(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDgetrs(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCgetrs(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZgetrs(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
}
template <class T>
Status geqrf_work_size(Handle p0, int p1, int p2, kp::detail::Given<T>* p3, int p4, int* p5) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSgeqrf_bufferSize(p0, p1, p2, p3, p4, p5);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDgeqrf_bufferSize(p0, p1, p2, p3, p4, p5);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCgeqrf_bufferSize(p0, p1, p2, p3, p4, p5);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZgeqrf_bufferSize(p0, p1, p2, p3, p4, p5);
}
template <class T>
Status geqrf(Handle p0, int p1, int p2, kp::detail::Given<T>* p3, int p4, kp::detail::Given<T>* p5, kp::detail::Given<T>* p6, int p7, int* p8) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSgeqrf(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDgeqrf(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCgeqrf(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZgeqrf(p0, p1, p2, p3, p4, p5, p6, p7, p8);
}
template <class T>
Status ormqr_work_size(Handle p0, blas::Side p1, blas::Operation p2, int p3, int p4, int p5, const kp::detail::Given<T>* p6, int p7, const kp::detail::Given<T>* p8, const kp::detail::Given<T>* p9, int p10, int* p11) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSormqr_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDormqr_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCunmqr_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZunmqr_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
}
template <class T>
Status ormqr(Handle p0, blas::Side p1, blas::Operation p2, int p3, int p4, int p5, const kp::detail::Given<T>* p6, int p7, const kp::detail::Given<T>* p8, kp::detail::Given<T>* p9, int p10, kp::detail::Given<T>* p11, int p12, int* p13) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSormqr(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDormqr(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCunmqr(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZunmqr(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
}
template <class T>
Status orgqr_work_size(Handle p0, int p1, int p2, int p3, const kp::detail::Given<T>* p4, int p5, const kp::detail::Given<T>* p6, int* p7) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSorgqr_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDorgqr_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCungqr_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZungqr_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7);
}
template <class T>
Status orgqr(Handle p0, int p1, int p2, int p3, kp::detail::Given<T>* p4, int p5, const kp::detail::Given<T>* p6, kp::detail::Given<T>* p7, int p8, int* p9) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSorgqr(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDorgqr(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCungqr(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZungqr(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
}
template <class T>
Status sytrf_work_size(Handle p0, int p1, kp::detail::Given<T>* p2, int p3, int* p4) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSsytrf_bufferSize(p0, p1, p2, p3, p4);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDsytrf_bufferSize(p0, p1, p2, p3, p4);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCsytrf_bufferSize(p0, p1, p2, p3, p4);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZsytrf_bufferSize(p0, p1, p2, p3, p4);
}
template <class T>
Status sytrf(Handle p0, blas::FillMode p1, int p2, kp::detail::Given<T>* p3, int p4, int* p5, kp::detail::Given<T>* p6, int p7, int* p8) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSsytrf(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDsytrf(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCsytrf(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZsytrf(p0, p1, p2, p3, p4, p5, p6, p7, p8);
}
template <class T>
Status gebrd_work_size(Handle p0, int p1, int p2, int* p3) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSgebrd_bufferSize(p0, p1, p2, p3);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDgebrd_bufferSize(p0, p1, p2, p3);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCgebrd_bufferSize(p0, p1, p2, p3);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZgebrd_bufferSize(p0, p1, p2, p3);
}
template <class T>
Status gebrd(Handle p0, int p1, int p2, kp::detail::Given<T>* p3, int p4, kp::detail::RealOf<kp::detail::Given<T>>* p5, kp::detail::RealOf<kp::detail::Given<T>>* p6, kp::detail::Given<T>* p7, kp::detail::Given<T>* p8, kp::detail::Given<T>* p9, int p10, int* p11) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSgebrd(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDgebrd(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCgebrd(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZgebrd(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
}
template <class T>
Status orgbr_work_size(Handle p0, blas::Side p1, int p2, int p3, int p4, const kp::detail::Given<T>* p5, int p6, const kp::detail::Given<T>* p7, int* p8) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSorgbr_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDorgbr_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCungbr_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZungbr_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8);
}
template <class T>
Status orgbr(Handle p0, blas::Side p1, int p2, int p3, int p4, kp::detail::Given<T>* p5, int p6, const kp::detail::Given<T>* p7, kp::detail::Given<T>* p8, int p9, int* p10) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSorgbr(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDorgbr(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCungbr(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZungbr(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
}
template <class T>
Status sytrd_work_size(Handle p0, blas::FillMode p1, int p2, const kp::detail::Given<T>* p3, int p4, const kp::detail::RealOf<kp::detail::Given<T>>* p5, const kp::detail::RealOf<kp::detail::Given<T>>* p6, const kp::detail::Given<T>* p7, int* p8) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSsytrd_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDsytrd_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnChetrd_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZhetrd_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8);
}
template <class T>
Status sytrd(Handle p0, blas::FillMode p1, int p2, kp::detail::Given<T>* p3, int p4, kp::detail::RealOf<kp::detail::Given<T>>* p5, kp::detail::RealOf<kp::detail::Given<T>>* p6, kp::detail::Given<T>* p7, kp::detail::Given<T>* p8, int p9, int* p10) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSsytrd(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDsytrd(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnChetrd(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZhetrd(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
}
template <class T>
Status orgtr_work_size(Handle p0, blas::FillMode p1, int p2, const kp::detail::Given<T>* p3, int p4, const kp::detail::Given<T>* p5, int* p6) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSorgtr_bufferSize(p0, p1, p2, p3, p4, p5, p6);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDorgtr_bufferSize(p0, p1, p2, p3, p4, p5, p6);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCungtr_bufferSize(p0, p1, p2, p3, p4, p5, p6);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZungtr_bufferSize(p0, p1, p2, p3, p4, p5, p6);
}
template <class T>
Status orgtr(Handle p0, blas::FillMode p1, int p2, kp::detail::Given<T>* p3, int p4, const kp::detail::Given<T>* p5, kp::detail::Given<T>* p6, int p7, int* p8) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSorgtr(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDorgtr(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCungtr(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZungtr(p0, p1, p2, p3, p4, p5, p6, p7, p8);
}
template <class T>
Status gesv_work_size(Handle p0, int p1, int p2, kp::detail::Given<T>* p3, int p4, int* p5, kp::detail::Given<T>* p6, int p7, kp::detail::Given<T>* p8, int p9, void* p10, size_t* p11) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSSgesv_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDDgesv_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCCgesv_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZZgesv_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
}
template <class T>
Status gesv(Handle p0, int p1, int p2, kp::detail::Given<T>* p3, int p4, int* p5, kp::detail::Given<T>* p6, int p7, kp::detail::Given<T>* p8, int p9, void* p10, size_t p11, int* p12, int* p13) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSSgesv(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDDgesv(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCCgesv(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZZgesv(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
}
template <class T>
Status gels_work_size(Handle p0, int p1, int p2, int p3, kp::detail::Given<T>* p4, int p5, kp::detail::Given<T>* p6, int p7, kp::detail::Given<T>* p8, int p9, void* p10, size_t* p11) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSSgels_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDDgels_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCCgels_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZZgels_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
}
template <class T>
Status gels(Handle p0, int p1, int p2, int p3, kp::detail::Given<T>* p4, int p5, kp::detail::Given<T>* p6, int p7, kp::detail::Given<T>* p8, int p9, void* p10, size_t p11, int* p12, int* p13) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSSgels(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDDgels(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCCgels(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZZgels(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
}
template <class T>
Status syevd_work_size(Handle p0, EigenMode p1, blas::FillMode p2, int p3, const kp::detail::Given<T>* p4, int p5, const kp::detail::RealOf<kp::detail::Given<T>>* p6, int* p7) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSsyevd_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDsyevd_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCheevd_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZheevd_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7);
}
template <class T>
Status syevd(Handle p0, EigenMode p1, blas::FillMode p2, int p3, kp::detail::Given<T>* p4, int p5, kp::detail::RealOf<kp::detail::Given<T>>* p6, kp::detail::Given<T>* p7, int p8, int* p9) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSsyevd(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDsyevd(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCheevd(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZheevd(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
}
template <class T>
Status syevdx_work_size(Handle p0, EigenMode p1, EigenRange p2, blas::FillMode p3, int p4, const kp::detail::Given<T>* p5, int p6, kp::detail::RealOf<kp::detail::Given<T>> p7, kp::detail::RealOf<kp::detail::Given<T>> p8, int p9, int p10, int* p11, const kp::detail::RealOf<kp::detail::Given<T>>* p12, int* p13) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSsyevdx_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDsyevdx_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCheevdx_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZheevdx_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
}
template <class T>
Status syevdx(Handle p0, EigenMode p1, EigenRange p2, blas::FillMode p3, int p4, kp::detail::Given<T>* p5, int p6, kp::detail::RealOf<kp::detail::Given<T>> p7, kp::detail::RealOf<kp::detail::Given<T>> p8, int p9, int p10, int* p11, kp::detail::RealOf<kp::detail::Given<T>>* p12, kp::detail::Given<T>* p13, int p14, int* p15) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSsyevdx(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDsyevdx(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCheevdx(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZheevdx(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15);
}
template <class T>
Status sygvd_work_size(Handle p0, EigenProblem p1, EigenMode p2, blas::FillMode p3, int p4, const kp::detail::Given<T>* p5, int p6, const kp::detail::Given<T>* p7, int p8, const kp::detail::RealOf<kp::detail::Given<T>>* p9, int* p10) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSsygvd_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDsygvd_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnChegvd_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZhegvd_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
}
template <class T>
Status sygvd(Handle p0, EigenProblem p1, EigenMode p2, blas::FillMode p3, int p4, kp::detail::Given<T>* p5, int p6, kp::detail::Given<T>* p7, int p8, kp::detail::RealOf<kp::detail::Given<T>>* p9, kp::detail::Given<T>* p10, int p11, int* p12) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSsygvd(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDsygvd(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnChegvd(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZhegvd(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12);
}
template <class T>
Status syevj_work_size(Handle p0, EigenMode p1, blas::FillMode p2, int p3, const kp::detail::Given<T>* p4, int p5, const kp::detail::RealOf<kp::detail::Given<T>>* p6, int* p7, EigenSweeps p8) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSsyevj_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDsyevj_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCheevj_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZheevj_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8);
}
template <class T>
Status syevj(Handle p0, EigenMode p1, blas::FillMode p2, int p3, kp::detail::Given<T>* p4, int p5, kp::detail::RealOf<kp::detail::Given<T>>* p6, kp::detail::Given<T>* p7, int p8, int* p9, EigenSweeps p10) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSsyevj(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDsyevj(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCheevj(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZheevj(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10);
}
template <class T>
Status syevj_batched_work_size(Handle p0, EigenMode p1, blas::FillMode p2, int p3, const kp::detail::Given<T>* p4, int p5, const kp::detail::RealOf<kp::detail::Given<T>>* p6, int* p7, EigenSweeps p8, int p9) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSsyevjBatched_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDsyevjBatched_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCheevjBatched_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZheevjBatched_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
}
template <class T>
Status syevj_batched(Handle p0, EigenMode p1, blas::FillMode p2, int p3, kp::detail::Given<T>* p4, int p5, kp::detail::RealOf<kp::detail::Given<T>>* p6, kp::detail::Given<T>* p7, int p8, int* p9, EigenSweeps p10, int p11) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSsyevjBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDsyevjBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCheevjBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZheevjBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
}
template <class T>
Status sygvj_work_size(Handle p0, EigenProblem p1, EigenMode p2, blas::FillMode p3, int p4, const kp::detail::Given<T>* p5, int p6, const kp::detail::Given<T>* p7, int p8, const kp::detail::RealOf<kp::detail::Given<T>>* p9, int* p10, EigenSweeps p11) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSsygvj_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDsygvj_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnChegvj_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZhegvj_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11);
}
template <class T>
Status sygvj(Handle p0, EigenProblem p1, EigenMode p2, blas::FillMode p3, int p4, kp::detail::Given<T>* p5, int p6, kp::detail::Given<T>* p7, int p8, kp::detail::RealOf<kp::detail::Given<T>>* p9, kp::detail::Given<T>* p10, int p11, int* p12, EigenSweeps p13) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSsygvj(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDsygvj(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnChegvj(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZhegvj(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
}
template <class T>
Status gesvd_work_size(Handle p0, int p1, int p2, int* p3) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSgesvd_bufferSize(p0, p1, p2, p3);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDgesvd_bufferSize(p0, p1, p2, p3);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCgesvd_bufferSize(p0, p1, p2, p3);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZgesvd_bufferSize(p0, p1, p2, p3);
}
template <class T>
Status gesvd(Handle p0, signed char p1, signed char p2, int p3, int p4, kp::detail::Given<T>* p5, int p6, kp::detail::RealOf<kp::detail::Given<T>>* p7, kp::detail::Given<T>* p8, int p9, kp::detail::Given<T>* p10, int p11, kp::detail::Given<T>* p12, int p13, kp::detail::RealOf<kp::detail::Given<T>>* p14, int* p15) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSgesvd(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDgesvd(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCgesvd(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZgesvd(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15);
}
template <class T>
Status gesvdj_work_size(Handle p0, EigenMode p1, int p2, int p3, int p4, const kp::detail::Given<T>* p5, int p6, const kp::detail::RealOf<kp::detail::Given<T>>* p7, const kp::detail::Given<T>* p8, int p9, const kp::detail::Given<T>* p10, int p11, int* p12, SingularSweeps p13) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSgesvdj_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDgesvdj_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCgesvdj_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZgesvdj_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
}
template <class T>
Status gesvdj(Handle p0, EigenMode p1, int p2, int p3, int p4, kp::detail::Given<T>* p5, int p6, kp::detail::RealOf<kp::detail::Given<T>>* p7, kp::detail::Given<T>* p8, int p9, kp::detail::Given<T>* p10, int p11, kp::detail::Given<T>* p12, int p13, int* p14, SingularSweeps p15) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSgesvdj(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDgesvdj(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCgesvdj(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZgesvdj(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15);
}
template <class T>
Status gesvdj_batched_work_size(Handle p0, EigenMode p1, int p2, int p3, const kp::detail::Given<T>* p4, int p5, const kp::detail::RealOf<kp::detail::Given<T>>* p6, const kp::detail::Given<T>* p7, int p8, const kp::detail::Given<T>* p9, int p10, int* p11, SingularSweeps p12, int p13) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSgesvdjBatched_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDgesvdjBatched_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCgesvdjBatched_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZgesvdjBatched_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13);
}
template <class T>
Status gesvdj_batched(Handle p0, EigenMode p1, int p2, int p3, kp::detail::Given<T>* p4, int p5, kp::detail::RealOf<kp::detail::Given<T>>* p6, kp::detail::Given<T>* p7, int p8, kp::detail::Given<T>* p9, int p10, kp::detail::Given<T>* p11, int p12, int* p13, SingularSweeps p14, int p15) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSgesvdjBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDgesvdjBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCgesvdjBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZgesvdjBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15);
}
template <class T>
Status gesvda_strided_batched_work_size(Handle p0, EigenMode p1, int p2, int p3, int p4, const kp::detail::Given<T>* p5, int p6, long long p7, const kp::detail::RealOf<kp::detail::Given<T>>* p8, long long p9, const kp::detail::Given<T>* p10, int p11, long long p12, const kp::detail::Given<T>* p13, int p14, long long p15, int* p16, int p17) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSgesvdaStridedBatched_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDgesvdaStridedBatched_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCgesvdaStridedBatched_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZgesvdaStridedBatched_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17);
}
template <class T>
Status gesvda_strided_batched(Handle p0, EigenMode p1, int p2, int p3, int p4, const kp::detail::Given<T>* p5, int p6, long long p7, kp::detail::RealOf<kp::detail::Given<T>>* p8, long long p9, kp::detail::Given<T>* p10, int p11, long long p12, kp::detail::Given<T>* p13, int p14, long long p15, kp::detail::Given<T>* p16, int p17, int* p18, double* p19, int p20) {
  if constexpr (std::is_same_v<T, float>) return cusolverDnSgesvdaStridedBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17, p18, p19, p20);
  if constexpr (std::is_same_v<T, double>) return cusolverDnDgesvdaStridedBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17, p18, p19, p20);
  if constexpr (std::is_same_v<T, float2>) return cusolverDnCgesvdaStridedBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17, p18, p19, p20);
  if constexpr (std::is_same_v<T, double2>) return cusolverDnZgesvdaStridedBatched(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14, p15, p16, p17, p18, p19, p20);
}
inline constexpr auto potrf_ex_work_size = cusolverDnXpotrf_bufferSize;
inline constexpr auto potrf_ex = cusolverDnXpotrf;
inline constexpr auto potrs_ex = cusolverDnXpotrs;
inline constexpr auto getrf_ex_work_size = cusolverDnXgetrf_bufferSize;
inline constexpr auto getrf_ex = cusolverDnXgetrf;
inline constexpr auto getrs_ex = cusolverDnXgetrs;
inline constexpr auto geqrf_ex_work_size = cusolverDnXgeqrf_bufferSize;
inline constexpr auto geqrf_ex = cusolverDnXgeqrf;
inline constexpr auto trtri_ex_work_size = cusolverDnXtrtri_bufferSize;
inline constexpr auto trtri_ex = cusolverDnXtrtri;
inline constexpr auto syevd_ex_work_size = cusolverDnXsyevd_bufferSize;
inline constexpr auto syevd_ex = cusolverDnXsyevd;
inline constexpr auto syevdx_ex_work_size = cusolverDnXsyevdx_bufferSize;
inline constexpr auto syevdx_ex = cusolverDnXsyevdx;
inline constexpr auto gesvd_ex_work_size = cusolverDnXgesvd_bufferSize;
inline constexpr auto gesvd_ex = cusolverDnXgesvd;

}  // namespace solver
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
