// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// <kp/solver.hpp> for C files, where kp::a::b<T> is called kp_a_b_T. In C++ these are the kp::
// names themselves.
#pragma once

#include <kp/c_api.h>
#include <kp/c/complex.h>
#include <kp/detail/library_versions.h>
#include <kp/c/blas.h>

#ifdef __cplusplus
#include <stdio.h>
extern "C++" {
#include <kp/solver.hpp>
}
#define kp_solver_Handle kp::solver::Handle
#define kp_solver_Parameters kp::solver::Parameters
#define kp_solver_EigenSweeps kp::solver::EigenSweeps
#define kp_solver_SingularSweeps kp::solver::SingularSweeps
#define kp_solver_Integer kp::solver::Integer
#define kp_solver_Status kp::solver::Status
#define kp_solver_success kp::solver::success
#define kp_solver_not_initialized kp::solver::not_initialized
#define kp_solver_allocation_failed kp::solver::allocation_failed
#define kp_solver_invalid_value kp::solver::invalid_value
#define kp_solver_architecture_mismatch kp::solver::architecture_mismatch
#define kp_solver_mapping_error kp::solver::mapping_error
#define kp_solver_execution_failed kp::solver::execution_failed
#define kp_solver_internal_error kp::solver::internal_error
#define kp_solver_matrix_type_not_supported kp::solver::matrix_type_not_supported
#define kp_solver_not_supported kp::solver::not_supported
#define kp_solver_zero_pivot kp::solver::zero_pivot
#define kp_solver_invalid_license kp::solver::invalid_license
#define kp_solver_invalid_workspace kp::solver::invalid_workspace
#define kp_solver_EigenMode kp::solver::EigenMode
#define kp_solver_values_only kp::solver::values_only
#define kp_solver_with_vectors kp::solver::with_vectors
#define kp_solver_EigenProblem kp::solver::EigenProblem
#define kp_solver_ax_bx kp::solver::ax_bx
#define kp_solver_abx_x kp::solver::abx_x
#define kp_solver_bax_x kp::solver::bax_x
#define kp_solver_EigenRange kp::solver::EigenRange
#define kp_solver_all_values kp::solver::all_values
#define kp_solver_by_index kp::solver::by_index
#define kp_solver_by_value kp::solver::by_value
#define kp_solver_Function kp::solver::Function
#define kp_solver_getrf_function kp::solver::getrf_function
#define kp_solver_Algorithm kp::solver::Algorithm
#define kp_solver_algorithm_0 kp::solver::algorithm_0
#define kp_solver_algorithm_1 kp::solver::algorithm_1
#define kp_solver_create kp::solver::create
#define kp_solver_destroy kp::solver::destroy
#define kp_solver_set_queue kp::solver::set_queue
#define kp_solver_get_queue kp::solver::get_queue
#define kp_solver_create_parameters kp::solver::create_parameters
#define kp_solver_destroy_parameters kp::solver::destroy_parameters
#define kp_solver_set_algorithm kp::solver::set_algorithm
#define kp_solver_create_eigen_sweeps kp::solver::create_eigen_sweeps
#define kp_solver_destroy_eigen_sweeps kp::solver::destroy_eigen_sweeps
#define kp_solver_set_eigen_tolerance kp::solver::set_eigen_tolerance
#define kp_solver_set_eigen_sweep_limit kp::solver::set_eigen_sweep_limit
#define kp_solver_set_eigen_sorting kp::solver::set_eigen_sorting
#define kp_solver_get_eigen_residual kp::solver::get_eigen_residual
#define kp_solver_get_eigen_sweep_count kp::solver::get_eigen_sweep_count
#define kp_solver_create_singular_sweeps kp::solver::create_singular_sweeps
#define kp_solver_destroy_singular_sweeps kp::solver::destroy_singular_sweeps
#define kp_solver_set_singular_tolerance kp::solver::set_singular_tolerance
#define kp_solver_set_singular_sweep_limit kp::solver::set_singular_sweep_limit
#define kp_solver_set_singular_sorting kp::solver::set_singular_sorting
#define kp_solver_get_singular_residual kp::solver::get_singular_residual
#define kp_solver_get_singular_sweep_count kp::solver::get_singular_sweep_count
#define kp_solver_potrf_work_size_float kp::solver::potrf_work_size<float>
#define kp_solver_potrf_work_size_double kp::solver::potrf_work_size<double>
#define kp_solver_potrf_work_size_float2 kp::solver::potrf_work_size<float2>
#define kp_solver_potrf_work_size_double2 kp::solver::potrf_work_size<double2>
#define kp_solver_potrf_float kp::solver::potrf<float>
#define kp_solver_potrf_double kp::solver::potrf<double>
#define kp_solver_potrf_float2 kp::solver::potrf<float2>
#define kp_solver_potrf_double2 kp::solver::potrf<double2>
#define kp_solver_potrs_float kp::solver::potrs<float>
#define kp_solver_potrs_double kp::solver::potrs<double>
#define kp_solver_potrs_float2 kp::solver::potrs<float2>
#define kp_solver_potrs_double2 kp::solver::potrs<double2>
#define kp_solver_potri_work_size_float kp::solver::potri_work_size<float>
#define kp_solver_potri_work_size_double kp::solver::potri_work_size<double>
#define kp_solver_potri_work_size_float2 kp::solver::potri_work_size<float2>
#define kp_solver_potri_work_size_double2 kp::solver::potri_work_size<double2>
#define kp_solver_potri_float kp::solver::potri<float>
#define kp_solver_potri_double kp::solver::potri<double>
#define kp_solver_potri_float2 kp::solver::potri<float2>
#define kp_solver_potri_double2 kp::solver::potri<double2>
#define kp_solver_potrf_batched_float kp::solver::potrf_batched<float>
#define kp_solver_potrf_batched_double kp::solver::potrf_batched<double>
#define kp_solver_potrf_batched_float2 kp::solver::potrf_batched<float2>
#define kp_solver_potrf_batched_double2 kp::solver::potrf_batched<double2>
#define kp_solver_potrs_batched_float kp::solver::potrs_batched<float>
#define kp_solver_potrs_batched_double kp::solver::potrs_batched<double>
#define kp_solver_potrs_batched_float2 kp::solver::potrs_batched<float2>
#define kp_solver_potrs_batched_double2 kp::solver::potrs_batched<double2>
#define kp_solver_getrf_work_size_float kp::solver::getrf_work_size<float>
#define kp_solver_getrf_work_size_double kp::solver::getrf_work_size<double>
#define kp_solver_getrf_work_size_float2 kp::solver::getrf_work_size<float2>
#define kp_solver_getrf_work_size_double2 kp::solver::getrf_work_size<double2>
#define kp_solver_getrf_float kp::solver::getrf<float>
#define kp_solver_getrf_double kp::solver::getrf<double>
#define kp_solver_getrf_float2 kp::solver::getrf<float2>
#define kp_solver_getrf_double2 kp::solver::getrf<double2>
#define kp_solver_getrs_float kp::solver::getrs<float>
#define kp_solver_getrs_double kp::solver::getrs<double>
#define kp_solver_getrs_float2 kp::solver::getrs<float2>
#define kp_solver_getrs_double2 kp::solver::getrs<double2>
#define kp_solver_geqrf_work_size_float kp::solver::geqrf_work_size<float>
#define kp_solver_geqrf_work_size_double kp::solver::geqrf_work_size<double>
#define kp_solver_geqrf_work_size_float2 kp::solver::geqrf_work_size<float2>
#define kp_solver_geqrf_work_size_double2 kp::solver::geqrf_work_size<double2>
#define kp_solver_geqrf_float kp::solver::geqrf<float>
#define kp_solver_geqrf_double kp::solver::geqrf<double>
#define kp_solver_geqrf_float2 kp::solver::geqrf<float2>
#define kp_solver_geqrf_double2 kp::solver::geqrf<double2>
#define kp_solver_ormqr_work_size_float kp::solver::ormqr_work_size<float>
#define kp_solver_ormqr_work_size_double kp::solver::ormqr_work_size<double>
#define kp_solver_ormqr_work_size_float2 kp::solver::ormqr_work_size<float2>
#define kp_solver_ormqr_work_size_double2 kp::solver::ormqr_work_size<double2>
#define kp_solver_ormqr_float kp::solver::ormqr<float>
#define kp_solver_ormqr_double kp::solver::ormqr<double>
#define kp_solver_ormqr_float2 kp::solver::ormqr<float2>
#define kp_solver_ormqr_double2 kp::solver::ormqr<double2>
#define kp_solver_orgqr_work_size_float kp::solver::orgqr_work_size<float>
#define kp_solver_orgqr_work_size_double kp::solver::orgqr_work_size<double>
#define kp_solver_orgqr_work_size_float2 kp::solver::orgqr_work_size<float2>
#define kp_solver_orgqr_work_size_double2 kp::solver::orgqr_work_size<double2>
#define kp_solver_orgqr_float kp::solver::orgqr<float>
#define kp_solver_orgqr_double kp::solver::orgqr<double>
#define kp_solver_orgqr_float2 kp::solver::orgqr<float2>
#define kp_solver_orgqr_double2 kp::solver::orgqr<double2>
#define kp_solver_sytrf_work_size_float kp::solver::sytrf_work_size<float>
#define kp_solver_sytrf_work_size_double kp::solver::sytrf_work_size<double>
#define kp_solver_sytrf_work_size_float2 kp::solver::sytrf_work_size<float2>
#define kp_solver_sytrf_work_size_double2 kp::solver::sytrf_work_size<double2>
#define kp_solver_sytrf_float kp::solver::sytrf<float>
#define kp_solver_sytrf_double kp::solver::sytrf<double>
#define kp_solver_sytrf_float2 kp::solver::sytrf<float2>
#define kp_solver_sytrf_double2 kp::solver::sytrf<double2>
#define kp_solver_gebrd_work_size_float kp::solver::gebrd_work_size<float>
#define kp_solver_gebrd_work_size_double kp::solver::gebrd_work_size<double>
#define kp_solver_gebrd_work_size_float2 kp::solver::gebrd_work_size<float2>
#define kp_solver_gebrd_work_size_double2 kp::solver::gebrd_work_size<double2>
#define kp_solver_gebrd_float kp::solver::gebrd<float>
#define kp_solver_gebrd_double kp::solver::gebrd<double>
#define kp_solver_gebrd_float2 kp::solver::gebrd<float2>
#define kp_solver_gebrd_double2 kp::solver::gebrd<double2>
#define kp_solver_orgbr_work_size_float kp::solver::orgbr_work_size<float>
#define kp_solver_orgbr_work_size_double kp::solver::orgbr_work_size<double>
#define kp_solver_orgbr_work_size_float2 kp::solver::orgbr_work_size<float2>
#define kp_solver_orgbr_work_size_double2 kp::solver::orgbr_work_size<double2>
#define kp_solver_orgbr_float kp::solver::orgbr<float>
#define kp_solver_orgbr_double kp::solver::orgbr<double>
#define kp_solver_orgbr_float2 kp::solver::orgbr<float2>
#define kp_solver_orgbr_double2 kp::solver::orgbr<double2>
#define kp_solver_sytrd_work_size_float kp::solver::sytrd_work_size<float>
#define kp_solver_sytrd_work_size_double kp::solver::sytrd_work_size<double>
#define kp_solver_sytrd_work_size_float2 kp::solver::sytrd_work_size<float2>
#define kp_solver_sytrd_work_size_double2 kp::solver::sytrd_work_size<double2>
#define kp_solver_sytrd_float kp::solver::sytrd<float>
#define kp_solver_sytrd_double kp::solver::sytrd<double>
#define kp_solver_sytrd_float2 kp::solver::sytrd<float2>
#define kp_solver_sytrd_double2 kp::solver::sytrd<double2>
#define kp_solver_orgtr_work_size_float kp::solver::orgtr_work_size<float>
#define kp_solver_orgtr_work_size_double kp::solver::orgtr_work_size<double>
#define kp_solver_orgtr_work_size_float2 kp::solver::orgtr_work_size<float2>
#define kp_solver_orgtr_work_size_double2 kp::solver::orgtr_work_size<double2>
#define kp_solver_orgtr_float kp::solver::orgtr<float>
#define kp_solver_orgtr_double kp::solver::orgtr<double>
#define kp_solver_orgtr_float2 kp::solver::orgtr<float2>
#define kp_solver_orgtr_double2 kp::solver::orgtr<double2>
#define kp_solver_gesv_work_size_float kp::solver::gesv_work_size<float>
#define kp_solver_gesv_work_size_double kp::solver::gesv_work_size<double>
#define kp_solver_gesv_work_size_float2 kp::solver::gesv_work_size<float2>
#define kp_solver_gesv_work_size_double2 kp::solver::gesv_work_size<double2>
#define kp_solver_gesv_float kp::solver::gesv<float>
#define kp_solver_gesv_double kp::solver::gesv<double>
#define kp_solver_gesv_float2 kp::solver::gesv<float2>
#define kp_solver_gesv_double2 kp::solver::gesv<double2>
#define kp_solver_gels_work_size_float kp::solver::gels_work_size<float>
#define kp_solver_gels_work_size_double kp::solver::gels_work_size<double>
#define kp_solver_gels_work_size_float2 kp::solver::gels_work_size<float2>
#define kp_solver_gels_work_size_double2 kp::solver::gels_work_size<double2>
#define kp_solver_gels_float kp::solver::gels<float>
#define kp_solver_gels_double kp::solver::gels<double>
#define kp_solver_gels_float2 kp::solver::gels<float2>
#define kp_solver_gels_double2 kp::solver::gels<double2>
#define kp_solver_syevd_work_size_float kp::solver::syevd_work_size<float>
#define kp_solver_syevd_work_size_double kp::solver::syevd_work_size<double>
#define kp_solver_syevd_work_size_float2 kp::solver::syevd_work_size<float2>
#define kp_solver_syevd_work_size_double2 kp::solver::syevd_work_size<double2>
#define kp_solver_syevd_float kp::solver::syevd<float>
#define kp_solver_syevd_double kp::solver::syevd<double>
#define kp_solver_syevd_float2 kp::solver::syevd<float2>
#define kp_solver_syevd_double2 kp::solver::syevd<double2>
#define kp_solver_syevdx_work_size_float kp::solver::syevdx_work_size<float>
#define kp_solver_syevdx_work_size_double kp::solver::syevdx_work_size<double>
#define kp_solver_syevdx_work_size_float2 kp::solver::syevdx_work_size<float2>
#define kp_solver_syevdx_work_size_double2 kp::solver::syevdx_work_size<double2>
#define kp_solver_syevdx_float kp::solver::syevdx<float>
#define kp_solver_syevdx_double kp::solver::syevdx<double>
#define kp_solver_syevdx_float2 kp::solver::syevdx<float2>
#define kp_solver_syevdx_double2 kp::solver::syevdx<double2>
#define kp_solver_sygvd_work_size_float kp::solver::sygvd_work_size<float>
#define kp_solver_sygvd_work_size_double kp::solver::sygvd_work_size<double>
#define kp_solver_sygvd_work_size_float2 kp::solver::sygvd_work_size<float2>
#define kp_solver_sygvd_work_size_double2 kp::solver::sygvd_work_size<double2>
#define kp_solver_sygvd_float kp::solver::sygvd<float>
#define kp_solver_sygvd_double kp::solver::sygvd<double>
#define kp_solver_sygvd_float2 kp::solver::sygvd<float2>
#define kp_solver_sygvd_double2 kp::solver::sygvd<double2>
#define kp_solver_syevj_work_size_float kp::solver::syevj_work_size<float>
#define kp_solver_syevj_work_size_double kp::solver::syevj_work_size<double>
#define kp_solver_syevj_work_size_float2 kp::solver::syevj_work_size<float2>
#define kp_solver_syevj_work_size_double2 kp::solver::syevj_work_size<double2>
#define kp_solver_syevj_float kp::solver::syevj<float>
#define kp_solver_syevj_double kp::solver::syevj<double>
#define kp_solver_syevj_float2 kp::solver::syevj<float2>
#define kp_solver_syevj_double2 kp::solver::syevj<double2>
#define kp_solver_syevj_batched_work_size_float kp::solver::syevj_batched_work_size<float>
#define kp_solver_syevj_batched_work_size_double kp::solver::syevj_batched_work_size<double>
#define kp_solver_syevj_batched_work_size_float2 kp::solver::syevj_batched_work_size<float2>
#define kp_solver_syevj_batched_work_size_double2 kp::solver::syevj_batched_work_size<double2>
#define kp_solver_syevj_batched_float kp::solver::syevj_batched<float>
#define kp_solver_syevj_batched_double kp::solver::syevj_batched<double>
#define kp_solver_syevj_batched_float2 kp::solver::syevj_batched<float2>
#define kp_solver_syevj_batched_double2 kp::solver::syevj_batched<double2>
#define kp_solver_sygvj_work_size_float kp::solver::sygvj_work_size<float>
#define kp_solver_sygvj_work_size_double kp::solver::sygvj_work_size<double>
#define kp_solver_sygvj_work_size_float2 kp::solver::sygvj_work_size<float2>
#define kp_solver_sygvj_work_size_double2 kp::solver::sygvj_work_size<double2>
#define kp_solver_sygvj_float kp::solver::sygvj<float>
#define kp_solver_sygvj_double kp::solver::sygvj<double>
#define kp_solver_sygvj_float2 kp::solver::sygvj<float2>
#define kp_solver_sygvj_double2 kp::solver::sygvj<double2>
#define kp_solver_gesvd_work_size_float kp::solver::gesvd_work_size<float>
#define kp_solver_gesvd_work_size_double kp::solver::gesvd_work_size<double>
#define kp_solver_gesvd_work_size_float2 kp::solver::gesvd_work_size<float2>
#define kp_solver_gesvd_work_size_double2 kp::solver::gesvd_work_size<double2>
#define kp_solver_gesvd_float kp::solver::gesvd<float>
#define kp_solver_gesvd_double kp::solver::gesvd<double>
#define kp_solver_gesvd_float2 kp::solver::gesvd<float2>
#define kp_solver_gesvd_double2 kp::solver::gesvd<double2>
#define kp_solver_gesvdj_work_size_float kp::solver::gesvdj_work_size<float>
#define kp_solver_gesvdj_work_size_double kp::solver::gesvdj_work_size<double>
#define kp_solver_gesvdj_work_size_float2 kp::solver::gesvdj_work_size<float2>
#define kp_solver_gesvdj_work_size_double2 kp::solver::gesvdj_work_size<double2>
#define kp_solver_gesvdj_float kp::solver::gesvdj<float>
#define kp_solver_gesvdj_double kp::solver::gesvdj<double>
#define kp_solver_gesvdj_float2 kp::solver::gesvdj<float2>
#define kp_solver_gesvdj_double2 kp::solver::gesvdj<double2>
#define kp_solver_gesvdj_batched_work_size_float kp::solver::gesvdj_batched_work_size<float>
#define kp_solver_gesvdj_batched_work_size_double kp::solver::gesvdj_batched_work_size<double>
#define kp_solver_gesvdj_batched_work_size_float2 kp::solver::gesvdj_batched_work_size<float2>
#define kp_solver_gesvdj_batched_work_size_double2 kp::solver::gesvdj_batched_work_size<double2>
#define kp_solver_gesvdj_batched_float kp::solver::gesvdj_batched<float>
#define kp_solver_gesvdj_batched_double kp::solver::gesvdj_batched<double>
#define kp_solver_gesvdj_batched_float2 kp::solver::gesvdj_batched<float2>
#define kp_solver_gesvdj_batched_double2 kp::solver::gesvdj_batched<double2>
#define kp_solver_gesvda_strided_batched_work_size_float kp::solver::gesvda_strided_batched_work_size<float>
#define kp_solver_gesvda_strided_batched_work_size_double kp::solver::gesvda_strided_batched_work_size<double>
#define kp_solver_gesvda_strided_batched_work_size_float2 kp::solver::gesvda_strided_batched_work_size<float2>
#define kp_solver_gesvda_strided_batched_work_size_double2 kp::solver::gesvda_strided_batched_work_size<double2>
#define kp_solver_gesvda_strided_batched_float kp::solver::gesvda_strided_batched<float>
#define kp_solver_gesvda_strided_batched_double kp::solver::gesvda_strided_batched<double>
#define kp_solver_gesvda_strided_batched_float2 kp::solver::gesvda_strided_batched<float2>
#define kp_solver_gesvda_strided_batched_double2 kp::solver::gesvda_strided_batched<double2>
#define kp_solver_potrf_ex_work_size kp::solver::potrf_ex_work_size
#define kp_solver_potrf_ex kp::solver::potrf_ex
#define kp_solver_potrs_ex kp::solver::potrs_ex
#define kp_solver_getrf_ex_work_size kp::solver::getrf_ex_work_size
#define kp_solver_getrf_ex kp::solver::getrf_ex
#define kp_solver_getrs_ex kp::solver::getrs_ex
#define kp_solver_geqrf_ex_work_size kp::solver::geqrf_ex_work_size
#define kp_solver_geqrf_ex kp::solver::geqrf_ex
#define kp_solver_trtri_ex_work_size kp::solver::trtri_ex_work_size
#define kp_solver_trtri_ex kp::solver::trtri_ex
#define kp_solver_syevd_ex_work_size kp::solver::syevd_ex_work_size
#define kp_solver_syevd_ex kp::solver::syevd_ex
#define kp_solver_syevdx_ex_work_size kp::solver::syevdx_ex_work_size
#define kp_solver_syevdx_ex kp::solver::syevdx_ex
#define kp_solver_gesvd_ex_work_size kp::solver::gesvd_ex_work_size
#define kp_solver_gesvd_ex kp::solver::gesvd_ex

#elif KP_DETAIL_HAS_TOOLKIT
#include <cusolverDn.h>
#define kp_solver_Handle cusolverDnHandle_t
#define kp_solver_Parameters cusolverDnParams_t
#define kp_solver_EigenSweeps syevjInfo_t
#define kp_solver_SingularSweeps gesvdjInfo_t
typedef int kp_solver_Integer;
#define kp_solver_Status cusolverStatus_t
#define kp_solver_success CUSOLVER_STATUS_SUCCESS
#define kp_solver_not_initialized CUSOLVER_STATUS_NOT_INITIALIZED
#define kp_solver_allocation_failed CUSOLVER_STATUS_ALLOC_FAILED
#define kp_solver_invalid_value CUSOLVER_STATUS_INVALID_VALUE
#define kp_solver_architecture_mismatch CUSOLVER_STATUS_ARCH_MISMATCH
#define kp_solver_mapping_error CUSOLVER_STATUS_MAPPING_ERROR
#define kp_solver_execution_failed CUSOLVER_STATUS_EXECUTION_FAILED
#define kp_solver_internal_error CUSOLVER_STATUS_INTERNAL_ERROR
#define kp_solver_matrix_type_not_supported CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED
#define kp_solver_not_supported CUSOLVER_STATUS_NOT_SUPPORTED
#define kp_solver_zero_pivot CUSOLVER_STATUS_ZERO_PIVOT
#define kp_solver_invalid_license CUSOLVER_STATUS_INVALID_LICENSE
#define kp_solver_invalid_workspace CUSOLVER_STATUS_INVALID_WORKSPACE
#define kp_solver_EigenMode cusolverEigMode_t
#define kp_solver_values_only CUSOLVER_EIG_MODE_NOVECTOR
#define kp_solver_with_vectors CUSOLVER_EIG_MODE_VECTOR
#define kp_solver_EigenProblem cusolverEigType_t
#define kp_solver_ax_bx CUSOLVER_EIG_TYPE_1
#define kp_solver_abx_x CUSOLVER_EIG_TYPE_2
#define kp_solver_bax_x CUSOLVER_EIG_TYPE_3
#define kp_solver_EigenRange cusolverEigRange_t
#define kp_solver_all_values CUSOLVER_EIG_RANGE_ALL
#define kp_solver_by_index CUSOLVER_EIG_RANGE_I
#define kp_solver_by_value CUSOLVER_EIG_RANGE_V
#define kp_solver_Function cusolverDnFunction_t
#define kp_solver_getrf_function CUSOLVERDN_GETRF
#define kp_solver_Algorithm cusolverAlgMode_t
#define kp_solver_algorithm_0 CUSOLVER_ALG_0
#define kp_solver_algorithm_1 CUSOLVER_ALG_1
#define kp_solver_create cusolverDnCreate
#define kp_solver_destroy cusolverDnDestroy
#define kp_solver_set_queue cusolverDnSetStream
#define kp_solver_get_queue cusolverDnGetStream
#define kp_solver_create_parameters cusolverDnCreateParams
#define kp_solver_destroy_parameters cusolverDnDestroyParams
#define kp_solver_set_algorithm cusolverDnSetAdvOptions
#define kp_solver_create_eigen_sweeps cusolverDnCreateSyevjInfo
#define kp_solver_destroy_eigen_sweeps cusolverDnDestroySyevjInfo
#define kp_solver_set_eigen_tolerance cusolverDnXsyevjSetTolerance
#define kp_solver_set_eigen_sweep_limit cusolverDnXsyevjSetMaxSweeps
#define kp_solver_set_eigen_sorting cusolverDnXsyevjSetSortEig
#define kp_solver_get_eigen_residual cusolverDnXsyevjGetResidual
#define kp_solver_get_eigen_sweep_count cusolverDnXsyevjGetSweeps
#define kp_solver_create_singular_sweeps cusolverDnCreateGesvdjInfo
#define kp_solver_destroy_singular_sweeps cusolverDnDestroyGesvdjInfo
#define kp_solver_set_singular_tolerance cusolverDnXgesvdjSetTolerance
#define kp_solver_set_singular_sweep_limit cusolverDnXgesvdjSetMaxSweeps
#define kp_solver_set_singular_sorting cusolverDnXgesvdjSetSortEig
#define kp_solver_get_singular_residual cusolverDnXgesvdjGetResidual
#define kp_solver_get_singular_sweep_count cusolverDnXgesvdjGetSweeps
#define kp_solver_potrf_work_size_float cusolverDnSpotrf_bufferSize
#define kp_solver_potrf_work_size_double cusolverDnDpotrf_bufferSize
#define kp_solver_potrf_work_size_float2 cusolverDnCpotrf_bufferSize
#define kp_solver_potrf_work_size_double2 cusolverDnZpotrf_bufferSize
#define kp_solver_potrf_float cusolverDnSpotrf
#define kp_solver_potrf_double cusolverDnDpotrf
#define kp_solver_potrf_float2 cusolverDnCpotrf
#define kp_solver_potrf_double2 cusolverDnZpotrf
#define kp_solver_potrs_float cusolverDnSpotrs
#define kp_solver_potrs_double cusolverDnDpotrs
#define kp_solver_potrs_float2 cusolverDnCpotrs
#define kp_solver_potrs_double2 cusolverDnZpotrs
#define kp_solver_potri_work_size_float cusolverDnSpotri_bufferSize
#define kp_solver_potri_work_size_double cusolverDnDpotri_bufferSize
#define kp_solver_potri_work_size_float2 cusolverDnCpotri_bufferSize
#define kp_solver_potri_work_size_double2 cusolverDnZpotri_bufferSize
#define kp_solver_potri_float cusolverDnSpotri
#define kp_solver_potri_double cusolverDnDpotri
#define kp_solver_potri_float2 cusolverDnCpotri
#define kp_solver_potri_double2 cusolverDnZpotri
#define kp_solver_potrf_batched_float cusolverDnSpotrfBatched
#define kp_solver_potrf_batched_double cusolverDnDpotrfBatched
#define kp_solver_potrf_batched_float2 cusolverDnCpotrfBatched
#define kp_solver_potrf_batched_double2 cusolverDnZpotrfBatched
#define kp_solver_potrs_batched_float cusolverDnSpotrsBatched
#define kp_solver_potrs_batched_double cusolverDnDpotrsBatched
#define kp_solver_potrs_batched_float2 cusolverDnCpotrsBatched
#define kp_solver_potrs_batched_double2 cusolverDnZpotrsBatched
#define kp_solver_getrf_work_size_float cusolverDnSgetrf_bufferSize
#define kp_solver_getrf_work_size_double cusolverDnDgetrf_bufferSize
#define kp_solver_getrf_work_size_float2 cusolverDnCgetrf_bufferSize
#define kp_solver_getrf_work_size_double2 cusolverDnZgetrf_bufferSize
#define kp_solver_getrf_float cusolverDnSgetrf
#define kp_solver_getrf_double cusolverDnDgetrf
#define kp_solver_getrf_float2 cusolverDnCgetrf
#define kp_solver_getrf_double2 cusolverDnZgetrf
#define kp_solver_getrs_float cusolverDnSgetrs
#define kp_solver_getrs_double cusolverDnDgetrs
#define kp_solver_getrs_float2 cusolverDnCgetrs
#define kp_solver_getrs_double2 cusolverDnZgetrs
#define kp_solver_geqrf_work_size_float cusolverDnSgeqrf_bufferSize
#define kp_solver_geqrf_work_size_double cusolverDnDgeqrf_bufferSize
#define kp_solver_geqrf_work_size_float2 cusolverDnCgeqrf_bufferSize
#define kp_solver_geqrf_work_size_double2 cusolverDnZgeqrf_bufferSize
#define kp_solver_geqrf_float cusolverDnSgeqrf
#define kp_solver_geqrf_double cusolverDnDgeqrf
#define kp_solver_geqrf_float2 cusolverDnCgeqrf
#define kp_solver_geqrf_double2 cusolverDnZgeqrf
#define kp_solver_ormqr_work_size_float cusolverDnSormqr_bufferSize
#define kp_solver_ormqr_work_size_double cusolverDnDormqr_bufferSize
#define kp_solver_ormqr_work_size_float2 cusolverDnCunmqr_bufferSize
#define kp_solver_ormqr_work_size_double2 cusolverDnZunmqr_bufferSize
#define kp_solver_ormqr_float cusolverDnSormqr
#define kp_solver_ormqr_double cusolverDnDormqr
#define kp_solver_ormqr_float2 cusolverDnCunmqr
#define kp_solver_ormqr_double2 cusolverDnZunmqr
#define kp_solver_orgqr_work_size_float cusolverDnSorgqr_bufferSize
#define kp_solver_orgqr_work_size_double cusolverDnDorgqr_bufferSize
#define kp_solver_orgqr_work_size_float2 cusolverDnCungqr_bufferSize
#define kp_solver_orgqr_work_size_double2 cusolverDnZungqr_bufferSize
#define kp_solver_orgqr_float cusolverDnSorgqr
#define kp_solver_orgqr_double cusolverDnDorgqr
#define kp_solver_orgqr_float2 cusolverDnCungqr
#define kp_solver_orgqr_double2 cusolverDnZungqr
#define kp_solver_sytrf_work_size_float cusolverDnSsytrf_bufferSize
#define kp_solver_sytrf_work_size_double cusolverDnDsytrf_bufferSize
#define kp_solver_sytrf_work_size_float2 cusolverDnCsytrf_bufferSize
#define kp_solver_sytrf_work_size_double2 cusolverDnZsytrf_bufferSize
#define kp_solver_sytrf_float cusolverDnSsytrf
#define kp_solver_sytrf_double cusolverDnDsytrf
#define kp_solver_sytrf_float2 cusolverDnCsytrf
#define kp_solver_sytrf_double2 cusolverDnZsytrf
#define kp_solver_gebrd_work_size_float cusolverDnSgebrd_bufferSize
#define kp_solver_gebrd_work_size_double cusolverDnDgebrd_bufferSize
#define kp_solver_gebrd_work_size_float2 cusolverDnCgebrd_bufferSize
#define kp_solver_gebrd_work_size_double2 cusolverDnZgebrd_bufferSize
#define kp_solver_gebrd_float cusolverDnSgebrd
#define kp_solver_gebrd_double cusolverDnDgebrd
#define kp_solver_gebrd_float2 cusolverDnCgebrd
#define kp_solver_gebrd_double2 cusolverDnZgebrd
#define kp_solver_orgbr_work_size_float cusolverDnSorgbr_bufferSize
#define kp_solver_orgbr_work_size_double cusolverDnDorgbr_bufferSize
#define kp_solver_orgbr_work_size_float2 cusolverDnCungbr_bufferSize
#define kp_solver_orgbr_work_size_double2 cusolverDnZungbr_bufferSize
#define kp_solver_orgbr_float cusolverDnSorgbr
#define kp_solver_orgbr_double cusolverDnDorgbr
#define kp_solver_orgbr_float2 cusolverDnCungbr
#define kp_solver_orgbr_double2 cusolverDnZungbr
#define kp_solver_sytrd_work_size_float cusolverDnSsytrd_bufferSize
#define kp_solver_sytrd_work_size_double cusolverDnDsytrd_bufferSize
#define kp_solver_sytrd_work_size_float2 cusolverDnChetrd_bufferSize
#define kp_solver_sytrd_work_size_double2 cusolverDnZhetrd_bufferSize
#define kp_solver_sytrd_float cusolverDnSsytrd
#define kp_solver_sytrd_double cusolverDnDsytrd
#define kp_solver_sytrd_float2 cusolverDnChetrd
#define kp_solver_sytrd_double2 cusolverDnZhetrd
#define kp_solver_orgtr_work_size_float cusolverDnSorgtr_bufferSize
#define kp_solver_orgtr_work_size_double cusolverDnDorgtr_bufferSize
#define kp_solver_orgtr_work_size_float2 cusolverDnCungtr_bufferSize
#define kp_solver_orgtr_work_size_double2 cusolverDnZungtr_bufferSize
#define kp_solver_orgtr_float cusolverDnSorgtr
#define kp_solver_orgtr_double cusolverDnDorgtr
#define kp_solver_orgtr_float2 cusolverDnCungtr
#define kp_solver_orgtr_double2 cusolverDnZungtr
#define kp_solver_gesv_work_size_float cusolverDnSSgesv_bufferSize
#define kp_solver_gesv_work_size_double cusolverDnDDgesv_bufferSize
#define kp_solver_gesv_work_size_float2 cusolverDnCCgesv_bufferSize
#define kp_solver_gesv_work_size_double2 cusolverDnZZgesv_bufferSize
#define kp_solver_gesv_float cusolverDnSSgesv
#define kp_solver_gesv_double cusolverDnDDgesv
#define kp_solver_gesv_float2 cusolverDnCCgesv
#define kp_solver_gesv_double2 cusolverDnZZgesv
#define kp_solver_gels_work_size_float cusolverDnSSgels_bufferSize
#define kp_solver_gels_work_size_double cusolverDnDDgels_bufferSize
#define kp_solver_gels_work_size_float2 cusolverDnCCgels_bufferSize
#define kp_solver_gels_work_size_double2 cusolverDnZZgels_bufferSize
#define kp_solver_gels_float cusolverDnSSgels
#define kp_solver_gels_double cusolverDnDDgels
#define kp_solver_gels_float2 cusolverDnCCgels
#define kp_solver_gels_double2 cusolverDnZZgels
#define kp_solver_syevd_work_size_float cusolverDnSsyevd_bufferSize
#define kp_solver_syevd_work_size_double cusolverDnDsyevd_bufferSize
#define kp_solver_syevd_work_size_float2 cusolverDnCheevd_bufferSize
#define kp_solver_syevd_work_size_double2 cusolverDnZheevd_bufferSize
#define kp_solver_syevd_float cusolverDnSsyevd
#define kp_solver_syevd_double cusolverDnDsyevd
#define kp_solver_syevd_float2 cusolverDnCheevd
#define kp_solver_syevd_double2 cusolverDnZheevd
#define kp_solver_syevdx_work_size_float cusolverDnSsyevdx_bufferSize
#define kp_solver_syevdx_work_size_double cusolverDnDsyevdx_bufferSize
#define kp_solver_syevdx_work_size_float2 cusolverDnCheevdx_bufferSize
#define kp_solver_syevdx_work_size_double2 cusolverDnZheevdx_bufferSize
#define kp_solver_syevdx_float cusolverDnSsyevdx
#define kp_solver_syevdx_double cusolverDnDsyevdx
#define kp_solver_syevdx_float2 cusolverDnCheevdx
#define kp_solver_syevdx_double2 cusolverDnZheevdx
#define kp_solver_sygvd_work_size_float cusolverDnSsygvd_bufferSize
#define kp_solver_sygvd_work_size_double cusolverDnDsygvd_bufferSize
#define kp_solver_sygvd_work_size_float2 cusolverDnChegvd_bufferSize
#define kp_solver_sygvd_work_size_double2 cusolverDnZhegvd_bufferSize
#define kp_solver_sygvd_float cusolverDnSsygvd
#define kp_solver_sygvd_double cusolverDnDsygvd
#define kp_solver_sygvd_float2 cusolverDnChegvd
#define kp_solver_sygvd_double2 cusolverDnZhegvd
#define kp_solver_syevj_work_size_float cusolverDnSsyevj_bufferSize
#define kp_solver_syevj_work_size_double cusolverDnDsyevj_bufferSize
#define kp_solver_syevj_work_size_float2 cusolverDnCheevj_bufferSize
#define kp_solver_syevj_work_size_double2 cusolverDnZheevj_bufferSize
#define kp_solver_syevj_float cusolverDnSsyevj
#define kp_solver_syevj_double cusolverDnDsyevj
#define kp_solver_syevj_float2 cusolverDnCheevj
#define kp_solver_syevj_double2 cusolverDnZheevj
#define kp_solver_syevj_batched_work_size_float cusolverDnSsyevjBatched_bufferSize
#define kp_solver_syevj_batched_work_size_double cusolverDnDsyevjBatched_bufferSize
#define kp_solver_syevj_batched_work_size_float2 cusolverDnCheevjBatched_bufferSize
#define kp_solver_syevj_batched_work_size_double2 cusolverDnZheevjBatched_bufferSize
#define kp_solver_syevj_batched_float cusolverDnSsyevjBatched
#define kp_solver_syevj_batched_double cusolverDnDsyevjBatched
#define kp_solver_syevj_batched_float2 cusolverDnCheevjBatched
#define kp_solver_syevj_batched_double2 cusolverDnZheevjBatched
#define kp_solver_sygvj_work_size_float cusolverDnSsygvj_bufferSize
#define kp_solver_sygvj_work_size_double cusolverDnDsygvj_bufferSize
#define kp_solver_sygvj_work_size_float2 cusolverDnChegvj_bufferSize
#define kp_solver_sygvj_work_size_double2 cusolverDnZhegvj_bufferSize
#define kp_solver_sygvj_float cusolverDnSsygvj
#define kp_solver_sygvj_double cusolverDnDsygvj
#define kp_solver_sygvj_float2 cusolverDnChegvj
#define kp_solver_sygvj_double2 cusolverDnZhegvj
#define kp_solver_gesvd_work_size_float cusolverDnSgesvd_bufferSize
#define kp_solver_gesvd_work_size_double cusolverDnDgesvd_bufferSize
#define kp_solver_gesvd_work_size_float2 cusolverDnCgesvd_bufferSize
#define kp_solver_gesvd_work_size_double2 cusolverDnZgesvd_bufferSize
#define kp_solver_gesvd_float cusolverDnSgesvd
#define kp_solver_gesvd_double cusolverDnDgesvd
#define kp_solver_gesvd_float2 cusolverDnCgesvd
#define kp_solver_gesvd_double2 cusolverDnZgesvd
#define kp_solver_gesvdj_work_size_float cusolverDnSgesvdj_bufferSize
#define kp_solver_gesvdj_work_size_double cusolverDnDgesvdj_bufferSize
#define kp_solver_gesvdj_work_size_float2 cusolverDnCgesvdj_bufferSize
#define kp_solver_gesvdj_work_size_double2 cusolverDnZgesvdj_bufferSize
#define kp_solver_gesvdj_float cusolverDnSgesvdj
#define kp_solver_gesvdj_double cusolverDnDgesvdj
#define kp_solver_gesvdj_float2 cusolverDnCgesvdj
#define kp_solver_gesvdj_double2 cusolverDnZgesvdj
#define kp_solver_gesvdj_batched_work_size_float cusolverDnSgesvdjBatched_bufferSize
#define kp_solver_gesvdj_batched_work_size_double cusolverDnDgesvdjBatched_bufferSize
#define kp_solver_gesvdj_batched_work_size_float2 cusolverDnCgesvdjBatched_bufferSize
#define kp_solver_gesvdj_batched_work_size_double2 cusolverDnZgesvdjBatched_bufferSize
#define kp_solver_gesvdj_batched_float cusolverDnSgesvdjBatched
#define kp_solver_gesvdj_batched_double cusolverDnDgesvdjBatched
#define kp_solver_gesvdj_batched_float2 cusolverDnCgesvdjBatched
#define kp_solver_gesvdj_batched_double2 cusolverDnZgesvdjBatched
#define kp_solver_gesvda_strided_batched_work_size_float cusolverDnSgesvdaStridedBatched_bufferSize
#define kp_solver_gesvda_strided_batched_work_size_double cusolverDnDgesvdaStridedBatched_bufferSize
#define kp_solver_gesvda_strided_batched_work_size_float2 cusolverDnCgesvdaStridedBatched_bufferSize
#define kp_solver_gesvda_strided_batched_work_size_double2 cusolverDnZgesvdaStridedBatched_bufferSize
#define kp_solver_gesvda_strided_batched_float cusolverDnSgesvdaStridedBatched
#define kp_solver_gesvda_strided_batched_double cusolverDnDgesvdaStridedBatched
#define kp_solver_gesvda_strided_batched_float2 cusolverDnCgesvdaStridedBatched
#define kp_solver_gesvda_strided_batched_double2 cusolverDnZgesvdaStridedBatched
#define kp_solver_potrf_ex_work_size cusolverDnXpotrf_bufferSize
#define kp_solver_potrf_ex cusolverDnXpotrf
#define kp_solver_potrs_ex cusolverDnXpotrs
#define kp_solver_getrf_ex_work_size cusolverDnXgetrf_bufferSize
#define kp_solver_getrf_ex cusolverDnXgetrf
#define kp_solver_getrs_ex cusolverDnXgetrs
#define kp_solver_geqrf_ex_work_size cusolverDnXgeqrf_bufferSize
#define kp_solver_geqrf_ex cusolverDnXgeqrf
#define kp_solver_trtri_ex_work_size cusolverDnXtrtri_bufferSize
#define kp_solver_trtri_ex cusolverDnXtrtri
#define kp_solver_syevd_ex_work_size cusolverDnXsyevd_bufferSize
#define kp_solver_syevd_ex cusolverDnXsyevd
#define kp_solver_syevdx_ex_work_size cusolverDnXsyevdx_bufferSize
#define kp_solver_syevdx_ex cusolverDnXsyevdx
#define kp_solver_gesvd_ex_work_size cusolverDnXgesvd_bufferSize
#define kp_solver_gesvd_ex cusolverDnXgesvd

#elif KP_DETAIL_HAS_ROCM
#include <kp/backend/hip_names_hide.inc>
#include <hipsolver/hipsolver.h>
#include <kp/backend/hip_names_restore.inc>
#define kp_solver_Handle hipsolverDnHandle_t
#define kp_solver_Parameters hipsolverDnParams_t
#define kp_solver_EigenSweeps hipsolverSyevjInfo_t
#define kp_solver_SingularSweeps hipsolverGesvdjInfo_t
typedef int kp_solver_Integer;
#define kp_solver_Status hipsolverStatus_t
#define kp_solver_success HIPSOLVER_STATUS_SUCCESS
#define kp_solver_not_initialized HIPSOLVER_STATUS_NOT_INITIALIZED
#define kp_solver_allocation_failed HIPSOLVER_STATUS_ALLOC_FAILED
#define kp_solver_invalid_value HIPSOLVER_STATUS_INVALID_VALUE
#define kp_solver_architecture_mismatch HIPSOLVER_STATUS_ARCH_MISMATCH
#define kp_solver_mapping_error HIPSOLVER_STATUS_MAPPING_ERROR
#define kp_solver_execution_failed HIPSOLVER_STATUS_EXECUTION_FAILED
#define kp_solver_internal_error HIPSOLVER_STATUS_INTERNAL_ERROR
#define kp_solver_matrix_type_not_supported HIPSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED
#define kp_solver_not_supported HIPSOLVER_STATUS_NOT_SUPPORTED
#define kp_solver_zero_pivot HIPSOLVER_STATUS_ZERO_PIVOT
#define kp_solver_EigenMode hipsolverEigMode_t
#define kp_solver_values_only HIPSOLVER_EIG_MODE_NOVECTOR
#define kp_solver_with_vectors HIPSOLVER_EIG_MODE_VECTOR
#define kp_solver_EigenProblem hipsolverEigType_t
#define kp_solver_ax_bx HIPSOLVER_EIG_TYPE_1
#define kp_solver_abx_x HIPSOLVER_EIG_TYPE_2
#define kp_solver_bax_x HIPSOLVER_EIG_TYPE_3
#define kp_solver_EigenRange hipsolverEigRange_t
#define kp_solver_all_values HIPSOLVER_EIG_RANGE_ALL
#define kp_solver_by_index HIPSOLVER_EIG_RANGE_I
#define kp_solver_by_value HIPSOLVER_EIG_RANGE_V
#define kp_solver_Function hipsolverDnFunction_t
#define kp_solver_getrf_function HIPSOLVERDN_GETRF
#define kp_solver_Algorithm hipsolverAlgMode_t
#define kp_solver_algorithm_0 HIPSOLVER_ALG_0
#define kp_solver_algorithm_1 HIPSOLVER_ALG_1
#define kp_solver_create hipsolverDnCreate
#define kp_solver_destroy hipsolverDnDestroy
#define kp_solver_set_queue hipsolverDnSetStream
#define kp_solver_get_queue hipsolverDnGetStream
#define kp_solver_create_parameters hipsolverDnCreateParams
#define kp_solver_destroy_parameters hipsolverDnDestroyParams
#define kp_solver_set_algorithm hipsolverDnSetAdvOptions
#define kp_solver_create_eigen_sweeps hipsolverDnCreateSyevjInfo
#define kp_solver_destroy_eigen_sweeps hipsolverDnDestroySyevjInfo
#define kp_solver_set_eigen_tolerance hipsolverDnXsyevjSetTolerance
#define kp_solver_set_eigen_sweep_limit hipsolverDnXsyevjSetMaxSweeps
#define kp_solver_set_eigen_sorting hipsolverDnXsyevjSetSortEig
#define kp_solver_get_eigen_residual hipsolverDnXsyevjGetResidual
#define kp_solver_get_eigen_sweep_count hipsolverDnXsyevjGetSweeps
#define kp_solver_create_singular_sweeps hipsolverDnCreateGesvdjInfo
#define kp_solver_destroy_singular_sweeps hipsolverDnDestroyGesvdjInfo
#define kp_solver_set_singular_tolerance hipsolverDnXgesvdjSetTolerance
#define kp_solver_set_singular_sweep_limit hipsolverDnXgesvdjSetMaxSweeps
#define kp_solver_set_singular_sorting hipsolverDnXgesvdjSetSortEig
#define kp_solver_get_singular_residual hipsolverDnXgesvdjGetResidual
#define kp_solver_get_singular_sweep_count hipsolverDnXgesvdjGetSweeps
#define kp_solver_potrf_work_size_float hipsolverDnSpotrf_bufferSize
#define kp_solver_potrf_work_size_double hipsolverDnDpotrf_bufferSize
#define kp_solver_potrf_work_size_float2 hipsolverDnCpotrf_bufferSize
#define kp_solver_potrf_work_size_double2 hipsolverDnZpotrf_bufferSize
#define kp_solver_potrf_float hipsolverDnSpotrf
#define kp_solver_potrf_double hipsolverDnDpotrf
#define kp_solver_potrf_float2 hipsolverDnCpotrf
#define kp_solver_potrf_double2 hipsolverDnZpotrf
#define kp_solver_potrs_float hipsolverDnSpotrs
#define kp_solver_potrs_double hipsolverDnDpotrs
#define kp_solver_potrs_float2 hipsolverDnCpotrs
#define kp_solver_potrs_double2 hipsolverDnZpotrs
#define kp_solver_potri_work_size_float hipsolverDnSpotri_bufferSize
#define kp_solver_potri_work_size_double hipsolverDnDpotri_bufferSize
#define kp_solver_potri_work_size_float2 hipsolverDnCpotri_bufferSize
#define kp_solver_potri_work_size_double2 hipsolverDnZpotri_bufferSize
#define kp_solver_potri_float hipsolverDnSpotri
#define kp_solver_potri_double hipsolverDnDpotri
#define kp_solver_potri_float2 hipsolverDnCpotri
#define kp_solver_potri_double2 hipsolverDnZpotri
#define kp_solver_potrf_batched_float hipsolverDnSpotrfBatched
#define kp_solver_potrf_batched_double hipsolverDnDpotrfBatched
#define kp_solver_potrf_batched_float2 hipsolverDnCpotrfBatched
#define kp_solver_potrf_batched_double2 hipsolverDnZpotrfBatched
#define kp_solver_potrs_batched_float hipsolverDnSpotrsBatched
#define kp_solver_potrs_batched_double hipsolverDnDpotrsBatched
#define kp_solver_potrs_batched_float2 hipsolverDnCpotrsBatched
#define kp_solver_potrs_batched_double2 hipsolverDnZpotrsBatched
#define kp_solver_getrf_work_size_float hipsolverDnSgetrf_bufferSize
#define kp_solver_getrf_work_size_double hipsolverDnDgetrf_bufferSize
#define kp_solver_getrf_work_size_float2 hipsolverDnCgetrf_bufferSize
#define kp_solver_getrf_work_size_double2 hipsolverDnZgetrf_bufferSize
#define kp_solver_getrf_float hipsolverDnSgetrf
#define kp_solver_getrf_double hipsolverDnDgetrf
#define kp_solver_getrf_float2 hipsolverDnCgetrf
#define kp_solver_getrf_double2 hipsolverDnZgetrf
#define kp_solver_getrs_float hipsolverDnSgetrs
#define kp_solver_getrs_double hipsolverDnDgetrs
#define kp_solver_getrs_float2 hipsolverDnCgetrs
#define kp_solver_getrs_double2 hipsolverDnZgetrs
#define kp_solver_geqrf_work_size_float hipsolverDnSgeqrf_bufferSize
#define kp_solver_geqrf_work_size_double hipsolverDnDgeqrf_bufferSize
#define kp_solver_geqrf_work_size_float2 hipsolverDnCgeqrf_bufferSize
#define kp_solver_geqrf_work_size_double2 hipsolverDnZgeqrf_bufferSize
#define kp_solver_geqrf_float hipsolverDnSgeqrf
#define kp_solver_geqrf_double hipsolverDnDgeqrf
#define kp_solver_geqrf_float2 hipsolverDnCgeqrf
#define kp_solver_geqrf_double2 hipsolverDnZgeqrf
#define kp_solver_ormqr_work_size_float hipsolverDnSormqr_bufferSize
#define kp_solver_ormqr_work_size_double hipsolverDnDormqr_bufferSize
#define kp_solver_ormqr_work_size_float2 hipsolverDnCunmqr_bufferSize
#define kp_solver_ormqr_work_size_double2 hipsolverDnZunmqr_bufferSize
#define kp_solver_ormqr_float hipsolverDnSormqr
#define kp_solver_ormqr_double hipsolverDnDormqr
#define kp_solver_ormqr_float2 hipsolverDnCunmqr
#define kp_solver_ormqr_double2 hipsolverDnZunmqr
#define kp_solver_orgqr_work_size_float hipsolverDnSorgqr_bufferSize
#define kp_solver_orgqr_work_size_double hipsolverDnDorgqr_bufferSize
#define kp_solver_orgqr_work_size_float2 hipsolverDnCungqr_bufferSize
#define kp_solver_orgqr_work_size_double2 hipsolverDnZungqr_bufferSize
#define kp_solver_orgqr_float hipsolverDnSorgqr
#define kp_solver_orgqr_double hipsolverDnDorgqr
#define kp_solver_orgqr_float2 hipsolverDnCungqr
#define kp_solver_orgqr_double2 hipsolverDnZungqr
#define kp_solver_sytrf_work_size_float hipsolverDnSsytrf_bufferSize
#define kp_solver_sytrf_work_size_double hipsolverDnDsytrf_bufferSize
#define kp_solver_sytrf_work_size_float2 hipsolverDnCsytrf_bufferSize
#define kp_solver_sytrf_work_size_double2 hipsolverDnZsytrf_bufferSize
#define kp_solver_sytrf_float hipsolverDnSsytrf
#define kp_solver_sytrf_double hipsolverDnDsytrf
#define kp_solver_sytrf_float2 hipsolverDnCsytrf
#define kp_solver_sytrf_double2 hipsolverDnZsytrf
#define kp_solver_gebrd_work_size_float hipsolverDnSgebrd_bufferSize
#define kp_solver_gebrd_work_size_double hipsolverDnDgebrd_bufferSize
#define kp_solver_gebrd_work_size_float2 hipsolverDnCgebrd_bufferSize
#define kp_solver_gebrd_work_size_double2 hipsolverDnZgebrd_bufferSize
#define kp_solver_gebrd_float hipsolverDnSgebrd
#define kp_solver_gebrd_double hipsolverDnDgebrd
#define kp_solver_gebrd_float2 hipsolverDnCgebrd
#define kp_solver_gebrd_double2 hipsolverDnZgebrd
#define kp_solver_orgbr_work_size_float hipsolverDnSorgbr_bufferSize
#define kp_solver_orgbr_work_size_double hipsolverDnDorgbr_bufferSize
#define kp_solver_orgbr_work_size_float2 hipsolverDnCungbr_bufferSize
#define kp_solver_orgbr_work_size_double2 hipsolverDnZungbr_bufferSize
#define kp_solver_orgbr_float hipsolverDnSorgbr
#define kp_solver_orgbr_double hipsolverDnDorgbr
#define kp_solver_orgbr_float2 hipsolverDnCungbr
#define kp_solver_orgbr_double2 hipsolverDnZungbr
#define kp_solver_sytrd_work_size_float hipsolverDnSsytrd_bufferSize
#define kp_solver_sytrd_work_size_double hipsolverDnDsytrd_bufferSize
#define kp_solver_sytrd_work_size_float2 hipsolverDnChetrd_bufferSize
#define kp_solver_sytrd_work_size_double2 hipsolverDnZhetrd_bufferSize
#define kp_solver_sytrd_float hipsolverDnSsytrd
#define kp_solver_sytrd_double hipsolverDnDsytrd
#define kp_solver_sytrd_float2 hipsolverDnChetrd
#define kp_solver_sytrd_double2 hipsolverDnZhetrd
#define kp_solver_orgtr_work_size_float hipsolverDnSorgtr_bufferSize
#define kp_solver_orgtr_work_size_double hipsolverDnDorgtr_bufferSize
#define kp_solver_orgtr_work_size_float2 hipsolverDnCungtr_bufferSize
#define kp_solver_orgtr_work_size_double2 hipsolverDnZungtr_bufferSize
#define kp_solver_orgtr_float hipsolverDnSorgtr
#define kp_solver_orgtr_double hipsolverDnDorgtr
#define kp_solver_orgtr_float2 hipsolverDnCungtr
#define kp_solver_orgtr_double2 hipsolverDnZungtr
#define kp_solver_gesv_work_size_float hipsolverDnSSgesv_bufferSize
#define kp_solver_gesv_work_size_double hipsolverDnDDgesv_bufferSize
#define kp_solver_gesv_work_size_float2 hipsolverDnCCgesv_bufferSize
#define kp_solver_gesv_work_size_double2 hipsolverDnZZgesv_bufferSize
#define kp_solver_gesv_float hipsolverDnSSgesv
#define kp_solver_gesv_double hipsolverDnDDgesv
#define kp_solver_gesv_float2 hipsolverDnCCgesv
#define kp_solver_gesv_double2 hipsolverDnZZgesv
#define kp_solver_gels_work_size_float hipsolverDnSSgels_bufferSize
#define kp_solver_gels_work_size_double hipsolverDnDDgels_bufferSize
#define kp_solver_gels_work_size_float2 hipsolverDnCCgels_bufferSize
#define kp_solver_gels_work_size_double2 hipsolverDnZZgels_bufferSize
#define kp_solver_gels_float hipsolverDnSSgels
#define kp_solver_gels_double hipsolverDnDDgels
#define kp_solver_gels_float2 hipsolverDnCCgels
#define kp_solver_gels_double2 hipsolverDnZZgels
#define kp_solver_syevd_work_size_float hipsolverDnSsyevd_bufferSize
#define kp_solver_syevd_work_size_double hipsolverDnDsyevd_bufferSize
#define kp_solver_syevd_work_size_float2 hipsolverDnCheevd_bufferSize
#define kp_solver_syevd_work_size_double2 hipsolverDnZheevd_bufferSize
#define kp_solver_syevd_float hipsolverDnSsyevd
#define kp_solver_syevd_double hipsolverDnDsyevd
#define kp_solver_syevd_float2 hipsolverDnCheevd
#define kp_solver_syevd_double2 hipsolverDnZheevd
#define kp_solver_syevdx_work_size_float hipsolverDnSsyevdx_bufferSize
#define kp_solver_syevdx_work_size_double hipsolverDnDsyevdx_bufferSize
#define kp_solver_syevdx_work_size_float2 hipsolverDnCheevdx_bufferSize
#define kp_solver_syevdx_work_size_double2 hipsolverDnZheevdx_bufferSize
#define kp_solver_syevdx_float hipsolverDnSsyevdx
#define kp_solver_syevdx_double hipsolverDnDsyevdx
#define kp_solver_syevdx_float2 hipsolverDnCheevdx
#define kp_solver_syevdx_double2 hipsolverDnZheevdx
#define kp_solver_sygvd_work_size_float hipsolverDnSsygvd_bufferSize
#define kp_solver_sygvd_work_size_double hipsolverDnDsygvd_bufferSize
#define kp_solver_sygvd_work_size_float2 hipsolverDnChegvd_bufferSize
#define kp_solver_sygvd_work_size_double2 hipsolverDnZhegvd_bufferSize
#define kp_solver_sygvd_float hipsolverDnSsygvd
#define kp_solver_sygvd_double hipsolverDnDsygvd
#define kp_solver_sygvd_float2 hipsolverDnChegvd
#define kp_solver_sygvd_double2 hipsolverDnZhegvd
#define kp_solver_syevj_work_size_float hipsolverDnSsyevj_bufferSize
#define kp_solver_syevj_work_size_double hipsolverDnDsyevj_bufferSize
#define kp_solver_syevj_work_size_float2 hipsolverDnCheevj_bufferSize
#define kp_solver_syevj_work_size_double2 hipsolverDnZheevj_bufferSize
#define kp_solver_syevj_float hipsolverDnSsyevj
#define kp_solver_syevj_double hipsolverDnDsyevj
#define kp_solver_syevj_float2 hipsolverDnCheevj
#define kp_solver_syevj_double2 hipsolverDnZheevj
#define kp_solver_syevj_batched_work_size_float hipsolverDnSsyevjBatched_bufferSize
#define kp_solver_syevj_batched_work_size_double hipsolverDnDsyevjBatched_bufferSize
#define kp_solver_syevj_batched_work_size_float2 hipsolverDnCheevjBatched_bufferSize
#define kp_solver_syevj_batched_work_size_double2 hipsolverDnZheevjBatched_bufferSize
#define kp_solver_syevj_batched_float hipsolverDnSsyevjBatched
#define kp_solver_syevj_batched_double hipsolverDnDsyevjBatched
#define kp_solver_syevj_batched_float2 hipsolverDnCheevjBatched
#define kp_solver_syevj_batched_double2 hipsolverDnZheevjBatched
#define kp_solver_sygvj_work_size_float hipsolverDnSsygvj_bufferSize
#define kp_solver_sygvj_work_size_double hipsolverDnDsygvj_bufferSize
#define kp_solver_sygvj_work_size_float2 hipsolverDnChegvj_bufferSize
#define kp_solver_sygvj_work_size_double2 hipsolverDnZhegvj_bufferSize
#define kp_solver_sygvj_float hipsolverDnSsygvj
#define kp_solver_sygvj_double hipsolverDnDsygvj
#define kp_solver_sygvj_float2 hipsolverDnChegvj
#define kp_solver_sygvj_double2 hipsolverDnZhegvj
#define kp_solver_gesvd_work_size_float hipsolverDnSgesvd_bufferSize
#define kp_solver_gesvd_work_size_double hipsolverDnDgesvd_bufferSize
#define kp_solver_gesvd_work_size_float2 hipsolverDnCgesvd_bufferSize
#define kp_solver_gesvd_work_size_double2 hipsolverDnZgesvd_bufferSize
#define kp_solver_gesvd_float hipsolverDnSgesvd
#define kp_solver_gesvd_double hipsolverDnDgesvd
#define kp_solver_gesvd_float2 hipsolverDnCgesvd
#define kp_solver_gesvd_double2 hipsolverDnZgesvd
#define kp_solver_gesvdj_work_size_float hipsolverDnSgesvdj_bufferSize
#define kp_solver_gesvdj_work_size_double hipsolverDnDgesvdj_bufferSize
#define kp_solver_gesvdj_work_size_float2 hipsolverDnCgesvdj_bufferSize
#define kp_solver_gesvdj_work_size_double2 hipsolverDnZgesvdj_bufferSize
#define kp_solver_gesvdj_float hipsolverDnSgesvdj
#define kp_solver_gesvdj_double hipsolverDnDgesvdj
#define kp_solver_gesvdj_float2 hipsolverDnCgesvdj
#define kp_solver_gesvdj_double2 hipsolverDnZgesvdj
#define kp_solver_gesvdj_batched_work_size_float hipsolverDnSgesvdjBatched_bufferSize
#define kp_solver_gesvdj_batched_work_size_double hipsolverDnDgesvdjBatched_bufferSize
#define kp_solver_gesvdj_batched_work_size_float2 hipsolverDnCgesvdjBatched_bufferSize
#define kp_solver_gesvdj_batched_work_size_double2 hipsolverDnZgesvdjBatched_bufferSize
#define kp_solver_gesvdj_batched_float hipsolverDnSgesvdjBatched
#define kp_solver_gesvdj_batched_double hipsolverDnDgesvdjBatched
#define kp_solver_gesvdj_batched_float2 hipsolverDnCgesvdjBatched
#define kp_solver_gesvdj_batched_double2 hipsolverDnZgesvdjBatched
#define kp_solver_gesvda_strided_batched_work_size_float hipsolverDnSgesvdaStridedBatched_bufferSize
#define kp_solver_gesvda_strided_batched_work_size_double hipsolverDnDgesvdaStridedBatched_bufferSize
#define kp_solver_gesvda_strided_batched_work_size_float2 hipsolverDnCgesvdaStridedBatched_bufferSize
#define kp_solver_gesvda_strided_batched_work_size_double2 hipsolverDnZgesvdaStridedBatched_bufferSize
#define kp_solver_gesvda_strided_batched_float hipsolverDnSgesvdaStridedBatched
#define kp_solver_gesvda_strided_batched_double hipsolverDnDgesvdaStridedBatched
#define kp_solver_gesvda_strided_batched_float2 hipsolverDnCgesvdaStridedBatched
#define kp_solver_gesvda_strided_batched_double2 hipsolverDnZgesvdaStridedBatched
#define kp_solver_potrf_ex_work_size hipsolverDnXpotrf_bufferSize
#define kp_solver_potrf_ex hipsolverDnXpotrf
#define kp_solver_potrs_ex hipsolverDnXpotrs
#define kp_solver_getrf_ex_work_size hipsolverDnXgetrf_bufferSize
#define kp_solver_getrf_ex hipsolverDnXgetrf
#define kp_solver_getrs_ex hipsolverDnXgetrs
#define kp_solver_geqrf_ex_work_size hipsolverDnXgeqrf_bufferSize
#define kp_solver_geqrf_ex hipsolverDnXgeqrf
#define kp_solver_trtri_ex_work_size hipsolverDnXtrtri_bufferSize
#define kp_solver_trtri_ex hipsolverDnXtrtri
#define kp_solver_syevd_ex_work_size hipsolverDnXsyevd_bufferSize
#define kp_solver_syevd_ex hipsolverDnXsyevd
#define kp_solver_syevdx_ex_work_size hipsolverDnXsyevdx_bufferSize
#define kp_solver_syevdx_ex hipsolverDnXsyevdx
#define kp_solver_gesvd_ex_work_size hipsolverDnXgesvd_bufferSize
#define kp_solver_gesvd_ex hipsolverDnXgesvd

#else
typedef struct kp_solver_Context* kp_solver_Handle;
typedef struct kp_solver_ParameterSet* kp_solver_Parameters;
typedef struct kp_solver_Sweeps* kp_solver_EigenSweeps;
typedef struct kp_solver_Sweeps* kp_solver_SingularSweeps;
typedef int kp_solver_Integer;
typedef enum kp_solver_Status {
  kp_solver_success = 0,
  kp_solver_not_initialized = 1,
  kp_solver_allocation_failed = 2,
  kp_solver_invalid_value = 3,
  kp_solver_architecture_mismatch = 4,
  kp_solver_mapping_error = 5,
  kp_solver_execution_failed = 6,
  kp_solver_internal_error = 7,
  kp_solver_matrix_type_not_supported = 8,
  kp_solver_not_supported = 9,
  kp_solver_zero_pivot = 10,
  kp_solver_invalid_license = 11,
  kp_solver_invalid_workspace = 31,
} kp_solver_Status;
typedef enum kp_solver_EigenMode {
  kp_solver_values_only = 0,
  kp_solver_with_vectors = 1,
} kp_solver_EigenMode;
typedef enum kp_solver_EigenProblem {
  kp_solver_ax_bx = 1,
  kp_solver_abx_x = 2,
  kp_solver_bax_x = 3,
} kp_solver_EigenProblem;
typedef enum kp_solver_EigenRange {
  kp_solver_all_values = 1001,
  kp_solver_by_index = 1002,
  kp_solver_by_value = 1003,
} kp_solver_EigenRange;
typedef enum kp_solver_Function {
  kp_solver_getrf_function = 0,
} kp_solver_Function;
typedef enum kp_solver_Algorithm {
  kp_solver_algorithm_0 = 0,
  kp_solver_algorithm_1 = 1,
} kp_solver_Algorithm;
kp_solver_Status kp_solver_create(kp_solver_Handle*);
kp_solver_Status kp_solver_destroy(kp_solver_Handle);
kp_solver_Status kp_solver_set_queue(kp_solver_Handle, kp_QueueHandle);
kp_solver_Status kp_solver_get_queue(kp_solver_Handle, kp_QueueHandle*);
kp_solver_Status kp_solver_create_parameters(kp_solver_Parameters*);
kp_solver_Status kp_solver_destroy_parameters(kp_solver_Parameters);
kp_solver_Status kp_solver_set_algorithm(kp_solver_Parameters, kp_solver_Function, kp_solver_Algorithm);
kp_solver_Status kp_solver_create_eigen_sweeps(kp_solver_EigenSweeps*);
kp_solver_Status kp_solver_destroy_eigen_sweeps(kp_solver_EigenSweeps);
kp_solver_Status kp_solver_set_eigen_tolerance(kp_solver_EigenSweeps, double);
kp_solver_Status kp_solver_set_eigen_sweep_limit(kp_solver_EigenSweeps, int);
kp_solver_Status kp_solver_set_eigen_sorting(kp_solver_EigenSweeps, int);
kp_solver_Status kp_solver_get_eigen_residual(kp_solver_Handle, kp_solver_EigenSweeps, double*);
kp_solver_Status kp_solver_get_eigen_sweep_count(kp_solver_Handle, kp_solver_EigenSweeps, int*);
kp_solver_Status kp_solver_create_singular_sweeps(kp_solver_SingularSweeps*);
kp_solver_Status kp_solver_destroy_singular_sweeps(kp_solver_SingularSweeps);
kp_solver_Status kp_solver_set_singular_tolerance(kp_solver_SingularSweeps, double);
kp_solver_Status kp_solver_set_singular_sweep_limit(kp_solver_SingularSweeps, int);
kp_solver_Status kp_solver_set_singular_sorting(kp_solver_SingularSweeps, int);
kp_solver_Status kp_solver_get_singular_residual(kp_solver_Handle, kp_solver_SingularSweeps, double*);
kp_solver_Status kp_solver_get_singular_sweep_count(kp_solver_Handle, kp_solver_SingularSweeps, int*);
kp_solver_Status kp_solver_potrf_work_size_float(kp_solver_Handle, kp_blas_FillMode, int, float*, int, int*);
kp_solver_Status kp_solver_potrf_work_size_double(kp_solver_Handle, kp_blas_FillMode, int, double*, int, int*);
kp_solver_Status kp_solver_potrf_work_size_float2(kp_solver_Handle, kp_blas_FillMode, int, float2*, int, int*);
kp_solver_Status kp_solver_potrf_work_size_double2(kp_solver_Handle, kp_blas_FillMode, int, double2*, int, int*);
kp_solver_Status kp_solver_potrf_float(kp_solver_Handle, kp_blas_FillMode, int, float*, int, float*, int, int*);
kp_solver_Status kp_solver_potrf_double(kp_solver_Handle, kp_blas_FillMode, int, double*, int, double*, int, int*);
kp_solver_Status kp_solver_potrf_float2(kp_solver_Handle, kp_blas_FillMode, int, float2*, int, float2*, int, int*);
kp_solver_Status kp_solver_potrf_double2(kp_solver_Handle, kp_blas_FillMode, int, double2*, int, double2*, int, int*);
kp_solver_Status kp_solver_potrs_float(kp_solver_Handle, kp_blas_FillMode, int, int, const float*, int, float*, int, int*);
kp_solver_Status kp_solver_potrs_double(kp_solver_Handle, kp_blas_FillMode, int, int, const double*, int, double*, int, int*);
kp_solver_Status kp_solver_potrs_float2(kp_solver_Handle, kp_blas_FillMode, int, int, const float2*, int, float2*, int, int*);
kp_solver_Status kp_solver_potrs_double2(kp_solver_Handle, kp_blas_FillMode, int, int, const double2*, int, double2*, int, int*);
kp_solver_Status kp_solver_potri_work_size_float(kp_solver_Handle, kp_blas_FillMode, int, float*, int, int*);
kp_solver_Status kp_solver_potri_work_size_double(kp_solver_Handle, kp_blas_FillMode, int, double*, int, int*);
kp_solver_Status kp_solver_potri_work_size_float2(kp_solver_Handle, kp_blas_FillMode, int, float2*, int, int*);
kp_solver_Status kp_solver_potri_work_size_double2(kp_solver_Handle, kp_blas_FillMode, int, double2*, int, int*);
kp_solver_Status kp_solver_potri_float(kp_solver_Handle, kp_blas_FillMode, int, float*, int, float*, int, int*);
kp_solver_Status kp_solver_potri_double(kp_solver_Handle, kp_blas_FillMode, int, double*, int, double*, int, int*);
kp_solver_Status kp_solver_potri_float2(kp_solver_Handle, kp_blas_FillMode, int, float2*, int, float2*, int, int*);
kp_solver_Status kp_solver_potri_double2(kp_solver_Handle, kp_blas_FillMode, int, double2*, int, double2*, int, int*);
kp_solver_Status kp_solver_potrf_batched_float(kp_solver_Handle, kp_blas_FillMode, int, float**, int, int*, int);
kp_solver_Status kp_solver_potrf_batched_double(kp_solver_Handle, kp_blas_FillMode, int, double**, int, int*, int);
kp_solver_Status kp_solver_potrf_batched_float2(kp_solver_Handle, kp_blas_FillMode, int, float2**, int, int*, int);
kp_solver_Status kp_solver_potrf_batched_double2(kp_solver_Handle, kp_blas_FillMode, int, double2**, int, int*, int);
kp_solver_Status kp_solver_potrs_batched_float(kp_solver_Handle, kp_blas_FillMode, int, int, float**, int, float**, int, int*, int);
kp_solver_Status kp_solver_potrs_batched_double(kp_solver_Handle, kp_blas_FillMode, int, int, double**, int, double**, int, int*, int);
kp_solver_Status kp_solver_potrs_batched_float2(kp_solver_Handle, kp_blas_FillMode, int, int, float2**, int, float2**, int, int*, int);
kp_solver_Status kp_solver_potrs_batched_double2(kp_solver_Handle, kp_blas_FillMode, int, int, double2**, int, double2**, int, int*, int);
kp_solver_Status kp_solver_getrf_work_size_float(kp_solver_Handle, int, int, float*, int, int*);
kp_solver_Status kp_solver_getrf_work_size_double(kp_solver_Handle, int, int, double*, int, int*);
kp_solver_Status kp_solver_getrf_work_size_float2(kp_solver_Handle, int, int, float2*, int, int*);
kp_solver_Status kp_solver_getrf_work_size_double2(kp_solver_Handle, int, int, double2*, int, int*);
kp_solver_Status kp_solver_getrf_float(kp_solver_Handle, int, int, float*, int, float*, int*, int*);
kp_solver_Status kp_solver_getrf_double(kp_solver_Handle, int, int, double*, int, double*, int*, int*);
kp_solver_Status kp_solver_getrf_float2(kp_solver_Handle, int, int, float2*, int, float2*, int*, int*);
kp_solver_Status kp_solver_getrf_double2(kp_solver_Handle, int, int, double2*, int, double2*, int*, int*);
kp_solver_Status kp_solver_getrs_float(kp_solver_Handle, kp_blas_Operation, int, int, const float*, int, const int*, float*, int, int*);
kp_solver_Status kp_solver_getrs_double(kp_solver_Handle, kp_blas_Operation, int, int, const double*, int, const int*, double*, int, int*);
kp_solver_Status kp_solver_getrs_float2(kp_solver_Handle, kp_blas_Operation, int, int, const float2*, int, const int*, float2*, int, int*);
kp_solver_Status kp_solver_getrs_double2(kp_solver_Handle, kp_blas_Operation, int, int, const double2*, int, const int*, double2*, int, int*);
kp_solver_Status kp_solver_geqrf_work_size_float(kp_solver_Handle, int, int, float*, int, int*);
kp_solver_Status kp_solver_geqrf_work_size_double(kp_solver_Handle, int, int, double*, int, int*);
kp_solver_Status kp_solver_geqrf_work_size_float2(kp_solver_Handle, int, int, float2*, int, int*);
kp_solver_Status kp_solver_geqrf_work_size_double2(kp_solver_Handle, int, int, double2*, int, int*);
kp_solver_Status kp_solver_geqrf_float(kp_solver_Handle, int, int, float*, int, float*, float*, int, int*);
kp_solver_Status kp_solver_geqrf_double(kp_solver_Handle, int, int, double*, int, double*, double*, int, int*);
kp_solver_Status kp_solver_geqrf_float2(kp_solver_Handle, int, int, float2*, int, float2*, float2*, int, int*);
kp_solver_Status kp_solver_geqrf_double2(kp_solver_Handle, int, int, double2*, int, double2*, double2*, int, int*);
kp_solver_Status kp_solver_ormqr_work_size_float(kp_solver_Handle, kp_blas_Side, kp_blas_Operation, int, int, int, const float*, int, const float*, const float*, int, int*);
kp_solver_Status kp_solver_ormqr_work_size_double(kp_solver_Handle, kp_blas_Side, kp_blas_Operation, int, int, int, const double*, int, const double*, const double*, int, int*);
kp_solver_Status kp_solver_ormqr_work_size_float2(kp_solver_Handle, kp_blas_Side, kp_blas_Operation, int, int, int, const float2*, int, const float2*, const float2*, int, int*);
kp_solver_Status kp_solver_ormqr_work_size_double2(kp_solver_Handle, kp_blas_Side, kp_blas_Operation, int, int, int, const double2*, int, const double2*, const double2*, int, int*);
kp_solver_Status kp_solver_ormqr_float(kp_solver_Handle, kp_blas_Side, kp_blas_Operation, int, int, int, const float*, int, const float*, float*, int, float*, int, int*);
kp_solver_Status kp_solver_ormqr_double(kp_solver_Handle, kp_blas_Side, kp_blas_Operation, int, int, int, const double*, int, const double*, double*, int, double*, int, int*);
kp_solver_Status kp_solver_ormqr_float2(kp_solver_Handle, kp_blas_Side, kp_blas_Operation, int, int, int, const float2*, int, const float2*, float2*, int, float2*, int, int*);
kp_solver_Status kp_solver_ormqr_double2(kp_solver_Handle, kp_blas_Side, kp_blas_Operation, int, int, int, const double2*, int, const double2*, double2*, int, double2*, int, int*);
kp_solver_Status kp_solver_orgqr_work_size_float(kp_solver_Handle, int, int, int, const float*, int, const float*, int*);
kp_solver_Status kp_solver_orgqr_work_size_double(kp_solver_Handle, int, int, int, const double*, int, const double*, int*);
kp_solver_Status kp_solver_orgqr_work_size_float2(kp_solver_Handle, int, int, int, const float2*, int, const float2*, int*);
kp_solver_Status kp_solver_orgqr_work_size_double2(kp_solver_Handle, int, int, int, const double2*, int, const double2*, int*);
kp_solver_Status kp_solver_orgqr_float(kp_solver_Handle, int, int, int, float*, int, const float*, float*, int, int*);
kp_solver_Status kp_solver_orgqr_double(kp_solver_Handle, int, int, int, double*, int, const double*, double*, int, int*);
kp_solver_Status kp_solver_orgqr_float2(kp_solver_Handle, int, int, int, float2*, int, const float2*, float2*, int, int*);
kp_solver_Status kp_solver_orgqr_double2(kp_solver_Handle, int, int, int, double2*, int, const double2*, double2*, int, int*);
kp_solver_Status kp_solver_sytrf_work_size_float(kp_solver_Handle, int, float*, int, int*);
kp_solver_Status kp_solver_sytrf_work_size_double(kp_solver_Handle, int, double*, int, int*);
kp_solver_Status kp_solver_sytrf_work_size_float2(kp_solver_Handle, int, float2*, int, int*);
kp_solver_Status kp_solver_sytrf_work_size_double2(kp_solver_Handle, int, double2*, int, int*);
kp_solver_Status kp_solver_sytrf_float(kp_solver_Handle, kp_blas_FillMode, int, float*, int, int*, float*, int, int*);
kp_solver_Status kp_solver_sytrf_double(kp_solver_Handle, kp_blas_FillMode, int, double*, int, int*, double*, int, int*);
kp_solver_Status kp_solver_sytrf_float2(kp_solver_Handle, kp_blas_FillMode, int, float2*, int, int*, float2*, int, int*);
kp_solver_Status kp_solver_sytrf_double2(kp_solver_Handle, kp_blas_FillMode, int, double2*, int, int*, double2*, int, int*);
kp_solver_Status kp_solver_gebrd_work_size_float(kp_solver_Handle, int, int, int*);
kp_solver_Status kp_solver_gebrd_work_size_double(kp_solver_Handle, int, int, int*);
kp_solver_Status kp_solver_gebrd_work_size_float2(kp_solver_Handle, int, int, int*);
kp_solver_Status kp_solver_gebrd_work_size_double2(kp_solver_Handle, int, int, int*);
kp_solver_Status kp_solver_gebrd_float(kp_solver_Handle, int, int, float*, int, float*, float*, float*, float*, float*, int, int*);
kp_solver_Status kp_solver_gebrd_double(kp_solver_Handle, int, int, double*, int, double*, double*, double*, double*, double*, int, int*);
kp_solver_Status kp_solver_gebrd_float2(kp_solver_Handle, int, int, float2*, int, float*, float*, float2*, float2*, float2*, int, int*);
kp_solver_Status kp_solver_gebrd_double2(kp_solver_Handle, int, int, double2*, int, double*, double*, double2*, double2*, double2*, int, int*);
kp_solver_Status kp_solver_orgbr_work_size_float(kp_solver_Handle, kp_blas_Side, int, int, int, const float*, int, const float*, int*);
kp_solver_Status kp_solver_orgbr_work_size_double(kp_solver_Handle, kp_blas_Side, int, int, int, const double*, int, const double*, int*);
kp_solver_Status kp_solver_orgbr_work_size_float2(kp_solver_Handle, kp_blas_Side, int, int, int, const float2*, int, const float2*, int*);
kp_solver_Status kp_solver_orgbr_work_size_double2(kp_solver_Handle, kp_blas_Side, int, int, int, const double2*, int, const double2*, int*);
kp_solver_Status kp_solver_orgbr_float(kp_solver_Handle, kp_blas_Side, int, int, int, float*, int, const float*, float*, int, int*);
kp_solver_Status kp_solver_orgbr_double(kp_solver_Handle, kp_blas_Side, int, int, int, double*, int, const double*, double*, int, int*);
kp_solver_Status kp_solver_orgbr_float2(kp_solver_Handle, kp_blas_Side, int, int, int, float2*, int, const float2*, float2*, int, int*);
kp_solver_Status kp_solver_orgbr_double2(kp_solver_Handle, kp_blas_Side, int, int, int, double2*, int, const double2*, double2*, int, int*);
kp_solver_Status kp_solver_sytrd_work_size_float(kp_solver_Handle, kp_blas_FillMode, int, const float*, int, const float*, const float*, const float*, int*);
kp_solver_Status kp_solver_sytrd_work_size_double(kp_solver_Handle, kp_blas_FillMode, int, const double*, int, const double*, const double*, const double*, int*);
kp_solver_Status kp_solver_sytrd_work_size_float2(kp_solver_Handle, kp_blas_FillMode, int, const float2*, int, const float*, const float*, const float2*, int*);
kp_solver_Status kp_solver_sytrd_work_size_double2(kp_solver_Handle, kp_blas_FillMode, int, const double2*, int, const double*, const double*, const double2*, int*);
kp_solver_Status kp_solver_sytrd_float(kp_solver_Handle, kp_blas_FillMode, int, float*, int, float*, float*, float*, float*, int, int*);
kp_solver_Status kp_solver_sytrd_double(kp_solver_Handle, kp_blas_FillMode, int, double*, int, double*, double*, double*, double*, int, int*);
kp_solver_Status kp_solver_sytrd_float2(kp_solver_Handle, kp_blas_FillMode, int, float2*, int, float*, float*, float2*, float2*, int, int*);
kp_solver_Status kp_solver_sytrd_double2(kp_solver_Handle, kp_blas_FillMode, int, double2*, int, double*, double*, double2*, double2*, int, int*);
kp_solver_Status kp_solver_orgtr_work_size_float(kp_solver_Handle, kp_blas_FillMode, int, const float*, int, const float*, int*);
kp_solver_Status kp_solver_orgtr_work_size_double(kp_solver_Handle, kp_blas_FillMode, int, const double*, int, const double*, int*);
kp_solver_Status kp_solver_orgtr_work_size_float2(kp_solver_Handle, kp_blas_FillMode, int, const float2*, int, const float2*, int*);
kp_solver_Status kp_solver_orgtr_work_size_double2(kp_solver_Handle, kp_blas_FillMode, int, const double2*, int, const double2*, int*);
kp_solver_Status kp_solver_orgtr_float(kp_solver_Handle, kp_blas_FillMode, int, float*, int, const float*, float*, int, int*);
kp_solver_Status kp_solver_orgtr_double(kp_solver_Handle, kp_blas_FillMode, int, double*, int, const double*, double*, int, int*);
kp_solver_Status kp_solver_orgtr_float2(kp_solver_Handle, kp_blas_FillMode, int, float2*, int, const float2*, float2*, int, int*);
kp_solver_Status kp_solver_orgtr_double2(kp_solver_Handle, kp_blas_FillMode, int, double2*, int, const double2*, double2*, int, int*);
kp_solver_Status kp_solver_gesv_work_size_float(kp_solver_Handle, int, int, float*, int, int*, float*, int, float*, int, void*, size_t*);
kp_solver_Status kp_solver_gesv_work_size_double(kp_solver_Handle, int, int, double*, int, int*, double*, int, double*, int, void*, size_t*);
kp_solver_Status kp_solver_gesv_work_size_float2(kp_solver_Handle, int, int, float2*, int, int*, float2*, int, float2*, int, void*, size_t*);
kp_solver_Status kp_solver_gesv_work_size_double2(kp_solver_Handle, int, int, double2*, int, int*, double2*, int, double2*, int, void*, size_t*);
kp_solver_Status kp_solver_gesv_float(kp_solver_Handle, int, int, float*, int, int*, float*, int, float*, int, void*, size_t, int*, int*);
kp_solver_Status kp_solver_gesv_double(kp_solver_Handle, int, int, double*, int, int*, double*, int, double*, int, void*, size_t, int*, int*);
kp_solver_Status kp_solver_gesv_float2(kp_solver_Handle, int, int, float2*, int, int*, float2*, int, float2*, int, void*, size_t, int*, int*);
kp_solver_Status kp_solver_gesv_double2(kp_solver_Handle, int, int, double2*, int, int*, double2*, int, double2*, int, void*, size_t, int*, int*);
kp_solver_Status kp_solver_gels_work_size_float(kp_solver_Handle, int, int, int, float*, int, float*, int, float*, int, void*, size_t*);
kp_solver_Status kp_solver_gels_work_size_double(kp_solver_Handle, int, int, int, double*, int, double*, int, double*, int, void*, size_t*);
kp_solver_Status kp_solver_gels_work_size_float2(kp_solver_Handle, int, int, int, float2*, int, float2*, int, float2*, int, void*, size_t*);
kp_solver_Status kp_solver_gels_work_size_double2(kp_solver_Handle, int, int, int, double2*, int, double2*, int, double2*, int, void*, size_t*);
kp_solver_Status kp_solver_gels_float(kp_solver_Handle, int, int, int, float*, int, float*, int, float*, int, void*, size_t, int*, int*);
kp_solver_Status kp_solver_gels_double(kp_solver_Handle, int, int, int, double*, int, double*, int, double*, int, void*, size_t, int*, int*);
kp_solver_Status kp_solver_gels_float2(kp_solver_Handle, int, int, int, float2*, int, float2*, int, float2*, int, void*, size_t, int*, int*);
kp_solver_Status kp_solver_gels_double2(kp_solver_Handle, int, int, int, double2*, int, double2*, int, double2*, int, void*, size_t, int*, int*);
kp_solver_Status kp_solver_syevd_work_size_float(kp_solver_Handle, kp_solver_EigenMode, kp_blas_FillMode, int, const float*, int, const float*, int*);
kp_solver_Status kp_solver_syevd_work_size_double(kp_solver_Handle, kp_solver_EigenMode, kp_blas_FillMode, int, const double*, int, const double*, int*);
kp_solver_Status kp_solver_syevd_work_size_float2(kp_solver_Handle, kp_solver_EigenMode, kp_blas_FillMode, int, const float2*, int, const float*, int*);
kp_solver_Status kp_solver_syevd_work_size_double2(kp_solver_Handle, kp_solver_EigenMode, kp_blas_FillMode, int, const double2*, int, const double*, int*);
kp_solver_Status kp_solver_syevd_float(kp_solver_Handle, kp_solver_EigenMode, kp_blas_FillMode, int, float*, int, float*, float*, int, int*);
kp_solver_Status kp_solver_syevd_double(kp_solver_Handle, kp_solver_EigenMode, kp_blas_FillMode, int, double*, int, double*, double*, int, int*);
kp_solver_Status kp_solver_syevd_float2(kp_solver_Handle, kp_solver_EigenMode, kp_blas_FillMode, int, float2*, int, float*, float2*, int, int*);
kp_solver_Status kp_solver_syevd_double2(kp_solver_Handle, kp_solver_EigenMode, kp_blas_FillMode, int, double2*, int, double*, double2*, int, int*);
kp_solver_Status kp_solver_syevdx_work_size_float(kp_solver_Handle, kp_solver_EigenMode, kp_solver_EigenRange, kp_blas_FillMode, int, const float*, int, float, float, int, int, int*, const float*, int*);
kp_solver_Status kp_solver_syevdx_work_size_double(kp_solver_Handle, kp_solver_EigenMode, kp_solver_EigenRange, kp_blas_FillMode, int, const double*, int, double, double, int, int, int*, const double*, int*);
kp_solver_Status kp_solver_syevdx_work_size_float2(kp_solver_Handle, kp_solver_EigenMode, kp_solver_EigenRange, kp_blas_FillMode, int, const float2*, int, float, float, int, int, int*, const float*, int*);
kp_solver_Status kp_solver_syevdx_work_size_double2(kp_solver_Handle, kp_solver_EigenMode, kp_solver_EigenRange, kp_blas_FillMode, int, const double2*, int, double, double, int, int, int*, const double*, int*);
kp_solver_Status kp_solver_syevdx_float(kp_solver_Handle, kp_solver_EigenMode, kp_solver_EigenRange, kp_blas_FillMode, int, float*, int, float, float, int, int, int*, float*, float*, int, int*);
kp_solver_Status kp_solver_syevdx_double(kp_solver_Handle, kp_solver_EigenMode, kp_solver_EigenRange, kp_blas_FillMode, int, double*, int, double, double, int, int, int*, double*, double*, int, int*);
kp_solver_Status kp_solver_syevdx_float2(kp_solver_Handle, kp_solver_EigenMode, kp_solver_EigenRange, kp_blas_FillMode, int, float2*, int, float, float, int, int, int*, float*, float2*, int, int*);
kp_solver_Status kp_solver_syevdx_double2(kp_solver_Handle, kp_solver_EigenMode, kp_solver_EigenRange, kp_blas_FillMode, int, double2*, int, double, double, int, int, int*, double*, double2*, int, int*);
kp_solver_Status kp_solver_sygvd_work_size_float(kp_solver_Handle, kp_solver_EigenProblem, kp_solver_EigenMode, kp_blas_FillMode, int, const float*, int, const float*, int, const float*, int*);
kp_solver_Status kp_solver_sygvd_work_size_double(kp_solver_Handle, kp_solver_EigenProblem, kp_solver_EigenMode, kp_blas_FillMode, int, const double*, int, const double*, int, const double*, int*);
kp_solver_Status kp_solver_sygvd_work_size_float2(kp_solver_Handle, kp_solver_EigenProblem, kp_solver_EigenMode, kp_blas_FillMode, int, const float2*, int, const float2*, int, const float*, int*);
kp_solver_Status kp_solver_sygvd_work_size_double2(kp_solver_Handle, kp_solver_EigenProblem, kp_solver_EigenMode, kp_blas_FillMode, int, const double2*, int, const double2*, int, const double*, int*);
kp_solver_Status kp_solver_sygvd_float(kp_solver_Handle, kp_solver_EigenProblem, kp_solver_EigenMode, kp_blas_FillMode, int, float*, int, float*, int, float*, float*, int, int*);
kp_solver_Status kp_solver_sygvd_double(kp_solver_Handle, kp_solver_EigenProblem, kp_solver_EigenMode, kp_blas_FillMode, int, double*, int, double*, int, double*, double*, int, int*);
kp_solver_Status kp_solver_sygvd_float2(kp_solver_Handle, kp_solver_EigenProblem, kp_solver_EigenMode, kp_blas_FillMode, int, float2*, int, float2*, int, float*, float2*, int, int*);
kp_solver_Status kp_solver_sygvd_double2(kp_solver_Handle, kp_solver_EigenProblem, kp_solver_EigenMode, kp_blas_FillMode, int, double2*, int, double2*, int, double*, double2*, int, int*);
kp_solver_Status kp_solver_syevj_work_size_float(kp_solver_Handle, kp_solver_EigenMode, kp_blas_FillMode, int, const float*, int, const float*, int*, kp_solver_EigenSweeps);
kp_solver_Status kp_solver_syevj_work_size_double(kp_solver_Handle, kp_solver_EigenMode, kp_blas_FillMode, int, const double*, int, const double*, int*, kp_solver_EigenSweeps);
kp_solver_Status kp_solver_syevj_work_size_float2(kp_solver_Handle, kp_solver_EigenMode, kp_blas_FillMode, int, const float2*, int, const float*, int*, kp_solver_EigenSweeps);
kp_solver_Status kp_solver_syevj_work_size_double2(kp_solver_Handle, kp_solver_EigenMode, kp_blas_FillMode, int, const double2*, int, const double*, int*, kp_solver_EigenSweeps);
kp_solver_Status kp_solver_syevj_float(kp_solver_Handle, kp_solver_EigenMode, kp_blas_FillMode, int, float*, int, float*, float*, int, int*, kp_solver_EigenSweeps);
kp_solver_Status kp_solver_syevj_double(kp_solver_Handle, kp_solver_EigenMode, kp_blas_FillMode, int, double*, int, double*, double*, int, int*, kp_solver_EigenSweeps);
kp_solver_Status kp_solver_syevj_float2(kp_solver_Handle, kp_solver_EigenMode, kp_blas_FillMode, int, float2*, int, float*, float2*, int, int*, kp_solver_EigenSweeps);
kp_solver_Status kp_solver_syevj_double2(kp_solver_Handle, kp_solver_EigenMode, kp_blas_FillMode, int, double2*, int, double*, double2*, int, int*, kp_solver_EigenSweeps);
kp_solver_Status kp_solver_syevj_batched_work_size_float(kp_solver_Handle, kp_solver_EigenMode, kp_blas_FillMode, int, const float*, int, const float*, int*, kp_solver_EigenSweeps, int);
kp_solver_Status kp_solver_syevj_batched_work_size_double(kp_solver_Handle, kp_solver_EigenMode, kp_blas_FillMode, int, const double*, int, const double*, int*, kp_solver_EigenSweeps, int);
kp_solver_Status kp_solver_syevj_batched_work_size_float2(kp_solver_Handle, kp_solver_EigenMode, kp_blas_FillMode, int, const float2*, int, const float*, int*, kp_solver_EigenSweeps, int);
kp_solver_Status kp_solver_syevj_batched_work_size_double2(kp_solver_Handle, kp_solver_EigenMode, kp_blas_FillMode, int, const double2*, int, const double*, int*, kp_solver_EigenSweeps, int);
kp_solver_Status kp_solver_syevj_batched_float(kp_solver_Handle, kp_solver_EigenMode, kp_blas_FillMode, int, float*, int, float*, float*, int, int*, kp_solver_EigenSweeps, int);
kp_solver_Status kp_solver_syevj_batched_double(kp_solver_Handle, kp_solver_EigenMode, kp_blas_FillMode, int, double*, int, double*, double*, int, int*, kp_solver_EigenSweeps, int);
kp_solver_Status kp_solver_syevj_batched_float2(kp_solver_Handle, kp_solver_EigenMode, kp_blas_FillMode, int, float2*, int, float*, float2*, int, int*, kp_solver_EigenSweeps, int);
kp_solver_Status kp_solver_syevj_batched_double2(kp_solver_Handle, kp_solver_EigenMode, kp_blas_FillMode, int, double2*, int, double*, double2*, int, int*, kp_solver_EigenSweeps, int);
kp_solver_Status kp_solver_sygvj_work_size_float(kp_solver_Handle, kp_solver_EigenProblem, kp_solver_EigenMode, kp_blas_FillMode, int, const float*, int, const float*, int, const float*, int*, kp_solver_EigenSweeps);
kp_solver_Status kp_solver_sygvj_work_size_double(kp_solver_Handle, kp_solver_EigenProblem, kp_solver_EigenMode, kp_blas_FillMode, int, const double*, int, const double*, int, const double*, int*, kp_solver_EigenSweeps);
kp_solver_Status kp_solver_sygvj_work_size_float2(kp_solver_Handle, kp_solver_EigenProblem, kp_solver_EigenMode, kp_blas_FillMode, int, const float2*, int, const float2*, int, const float*, int*, kp_solver_EigenSweeps);
kp_solver_Status kp_solver_sygvj_work_size_double2(kp_solver_Handle, kp_solver_EigenProblem, kp_solver_EigenMode, kp_blas_FillMode, int, const double2*, int, const double2*, int, const double*, int*, kp_solver_EigenSweeps);
kp_solver_Status kp_solver_sygvj_float(kp_solver_Handle, kp_solver_EigenProblem, kp_solver_EigenMode, kp_blas_FillMode, int, float*, int, float*, int, float*, float*, int, int*, kp_solver_EigenSweeps);
kp_solver_Status kp_solver_sygvj_double(kp_solver_Handle, kp_solver_EigenProblem, kp_solver_EigenMode, kp_blas_FillMode, int, double*, int, double*, int, double*, double*, int, int*, kp_solver_EigenSweeps);
kp_solver_Status kp_solver_sygvj_float2(kp_solver_Handle, kp_solver_EigenProblem, kp_solver_EigenMode, kp_blas_FillMode, int, float2*, int, float2*, int, float*, float2*, int, int*, kp_solver_EigenSweeps);
kp_solver_Status kp_solver_sygvj_double2(kp_solver_Handle, kp_solver_EigenProblem, kp_solver_EigenMode, kp_blas_FillMode, int, double2*, int, double2*, int, double*, double2*, int, int*, kp_solver_EigenSweeps);
kp_solver_Status kp_solver_gesvd_work_size_float(kp_solver_Handle, int, int, int*);
kp_solver_Status kp_solver_gesvd_work_size_double(kp_solver_Handle, int, int, int*);
kp_solver_Status kp_solver_gesvd_work_size_float2(kp_solver_Handle, int, int, int*);
kp_solver_Status kp_solver_gesvd_work_size_double2(kp_solver_Handle, int, int, int*);
kp_solver_Status kp_solver_gesvd_float(kp_solver_Handle, signed char, signed char, int, int, float*, int, float*, float*, int, float*, int, float*, int, float*, int*);
kp_solver_Status kp_solver_gesvd_double(kp_solver_Handle, signed char, signed char, int, int, double*, int, double*, double*, int, double*, int, double*, int, double*, int*);
kp_solver_Status kp_solver_gesvd_float2(kp_solver_Handle, signed char, signed char, int, int, float2*, int, float*, float2*, int, float2*, int, float2*, int, float*, int*);
kp_solver_Status kp_solver_gesvd_double2(kp_solver_Handle, signed char, signed char, int, int, double2*, int, double*, double2*, int, double2*, int, double2*, int, double*, int*);
kp_solver_Status kp_solver_gesvdj_work_size_float(kp_solver_Handle, kp_solver_EigenMode, int, int, int, const float*, int, const float*, const float*, int, const float*, int, int*, kp_solver_SingularSweeps);
kp_solver_Status kp_solver_gesvdj_work_size_double(kp_solver_Handle, kp_solver_EigenMode, int, int, int, const double*, int, const double*, const double*, int, const double*, int, int*, kp_solver_SingularSweeps);
kp_solver_Status kp_solver_gesvdj_work_size_float2(kp_solver_Handle, kp_solver_EigenMode, int, int, int, const float2*, int, const float*, const float2*, int, const float2*, int, int*, kp_solver_SingularSweeps);
kp_solver_Status kp_solver_gesvdj_work_size_double2(kp_solver_Handle, kp_solver_EigenMode, int, int, int, const double2*, int, const double*, const double2*, int, const double2*, int, int*, kp_solver_SingularSweeps);
kp_solver_Status kp_solver_gesvdj_float(kp_solver_Handle, kp_solver_EigenMode, int, int, int, float*, int, float*, float*, int, float*, int, float*, int, int*, kp_solver_SingularSweeps);
kp_solver_Status kp_solver_gesvdj_double(kp_solver_Handle, kp_solver_EigenMode, int, int, int, double*, int, double*, double*, int, double*, int, double*, int, int*, kp_solver_SingularSweeps);
kp_solver_Status kp_solver_gesvdj_float2(kp_solver_Handle, kp_solver_EigenMode, int, int, int, float2*, int, float*, float2*, int, float2*, int, float2*, int, int*, kp_solver_SingularSweeps);
kp_solver_Status kp_solver_gesvdj_double2(kp_solver_Handle, kp_solver_EigenMode, int, int, int, double2*, int, double*, double2*, int, double2*, int, double2*, int, int*, kp_solver_SingularSweeps);
kp_solver_Status kp_solver_gesvdj_batched_work_size_float(kp_solver_Handle, kp_solver_EigenMode, int, int, const float*, int, const float*, const float*, int, const float*, int, int*, kp_solver_SingularSweeps, int);
kp_solver_Status kp_solver_gesvdj_batched_work_size_double(kp_solver_Handle, kp_solver_EigenMode, int, int, const double*, int, const double*, const double*, int, const double*, int, int*, kp_solver_SingularSweeps, int);
kp_solver_Status kp_solver_gesvdj_batched_work_size_float2(kp_solver_Handle, kp_solver_EigenMode, int, int, const float2*, int, const float*, const float2*, int, const float2*, int, int*, kp_solver_SingularSweeps, int);
kp_solver_Status kp_solver_gesvdj_batched_work_size_double2(kp_solver_Handle, kp_solver_EigenMode, int, int, const double2*, int, const double*, const double2*, int, const double2*, int, int*, kp_solver_SingularSweeps, int);
kp_solver_Status kp_solver_gesvdj_batched_float(kp_solver_Handle, kp_solver_EigenMode, int, int, float*, int, float*, float*, int, float*, int, float*, int, int*, kp_solver_SingularSweeps, int);
kp_solver_Status kp_solver_gesvdj_batched_double(kp_solver_Handle, kp_solver_EigenMode, int, int, double*, int, double*, double*, int, double*, int, double*, int, int*, kp_solver_SingularSweeps, int);
kp_solver_Status kp_solver_gesvdj_batched_float2(kp_solver_Handle, kp_solver_EigenMode, int, int, float2*, int, float*, float2*, int, float2*, int, float2*, int, int*, kp_solver_SingularSweeps, int);
kp_solver_Status kp_solver_gesvdj_batched_double2(kp_solver_Handle, kp_solver_EigenMode, int, int, double2*, int, double*, double2*, int, double2*, int, double2*, int, int*, kp_solver_SingularSweeps, int);
kp_solver_Status kp_solver_gesvda_strided_batched_work_size_float(kp_solver_Handle, kp_solver_EigenMode, int, int, int, const float*, int, long long, const float*, long long, const float*, int, long long, const float*, int, long long, int*, int);
kp_solver_Status kp_solver_gesvda_strided_batched_work_size_double(kp_solver_Handle, kp_solver_EigenMode, int, int, int, const double*, int, long long, const double*, long long, const double*, int, long long, const double*, int, long long, int*, int);
kp_solver_Status kp_solver_gesvda_strided_batched_work_size_float2(kp_solver_Handle, kp_solver_EigenMode, int, int, int, const float2*, int, long long, const float*, long long, const float2*, int, long long, const float2*, int, long long, int*, int);
kp_solver_Status kp_solver_gesvda_strided_batched_work_size_double2(kp_solver_Handle, kp_solver_EigenMode, int, int, int, const double2*, int, long long, const double*, long long, const double2*, int, long long, const double2*, int, long long, int*, int);
kp_solver_Status kp_solver_gesvda_strided_batched_float(kp_solver_Handle, kp_solver_EigenMode, int, int, int, const float*, int, long long, float*, long long, float*, int, long long, float*, int, long long, float*, int, int*, double*, int);
kp_solver_Status kp_solver_gesvda_strided_batched_double(kp_solver_Handle, kp_solver_EigenMode, int, int, int, const double*, int, long long, double*, long long, double*, int, long long, double*, int, long long, double*, int, int*, double*, int);
kp_solver_Status kp_solver_gesvda_strided_batched_float2(kp_solver_Handle, kp_solver_EigenMode, int, int, int, const float2*, int, long long, float*, long long, float2*, int, long long, float2*, int, long long, float2*, int, int*, double*, int);
kp_solver_Status kp_solver_gesvda_strided_batched_double2(kp_solver_Handle, kp_solver_EigenMode, int, int, int, const double2*, int, long long, double*, long long, double2*, int, long long, double2*, int, long long, double2*, int, int*, double*, int);
kp_solver_Status kp_solver_potrf_ex_work_size(kp_solver_Handle, kp_solver_Parameters, kp_blas_FillMode, int64_t, kp_DataType, const void*, int64_t, kp_DataType, size_t*, size_t*);
kp_solver_Status kp_solver_potrf_ex(kp_solver_Handle, kp_solver_Parameters, kp_blas_FillMode, int64_t, kp_DataType, void*, int64_t, kp_DataType, void*, size_t, void*, size_t, int*);
kp_solver_Status kp_solver_potrs_ex(kp_solver_Handle, kp_solver_Parameters, kp_blas_FillMode, int64_t, int64_t, kp_DataType, const void*, int64_t, kp_DataType, void*, int64_t, int*);
kp_solver_Status kp_solver_getrf_ex_work_size(kp_solver_Handle, kp_solver_Parameters, int64_t, int64_t, kp_DataType, const void*, int64_t, kp_DataType, size_t*, size_t*);
kp_solver_Status kp_solver_getrf_ex(kp_solver_Handle, kp_solver_Parameters, int64_t, int64_t, kp_DataType, void*, int64_t, int64_t*, kp_DataType, void*, size_t, void*, size_t, int*);
kp_solver_Status kp_solver_getrs_ex(kp_solver_Handle, kp_solver_Parameters, kp_blas_Operation, int64_t, int64_t, kp_DataType, const void*, int64_t, const int64_t*, kp_DataType, void*, int64_t, int*);
kp_solver_Status kp_solver_geqrf_ex_work_size(kp_solver_Handle, kp_solver_Parameters, int64_t, int64_t, kp_DataType, const void*, int64_t, kp_DataType, const void*, kp_DataType, size_t*, size_t*);
kp_solver_Status kp_solver_geqrf_ex(kp_solver_Handle, kp_solver_Parameters, int64_t, int64_t, kp_DataType, void*, int64_t, kp_DataType, void*, kp_DataType, void*, size_t, void*, size_t, int*);
kp_solver_Status kp_solver_trtri_ex_work_size(kp_solver_Handle, kp_blas_FillMode, kp_blas_Diagonal, int64_t, kp_DataType, void*, int64_t, size_t*, size_t*);
kp_solver_Status kp_solver_trtri_ex(kp_solver_Handle, kp_blas_FillMode, kp_blas_Diagonal, int64_t, kp_DataType, void*, int64_t, void*, size_t, void*, size_t, int*);
kp_solver_Status kp_solver_syevd_ex_work_size(kp_solver_Handle, kp_solver_Parameters, kp_solver_EigenMode, kp_blas_FillMode, int64_t, kp_DataType, const void*, int64_t, kp_DataType, const void*, kp_DataType, size_t*, size_t*);
kp_solver_Status kp_solver_syevd_ex(kp_solver_Handle, kp_solver_Parameters, kp_solver_EigenMode, kp_blas_FillMode, int64_t, kp_DataType, void*, int64_t, kp_DataType, void*, kp_DataType, void*, size_t, void*, size_t, int*);
kp_solver_Status kp_solver_syevdx_ex_work_size(kp_solver_Handle, kp_solver_Parameters, kp_solver_EigenMode, kp_solver_EigenRange, kp_blas_FillMode, int64_t, kp_DataType, const void*, int64_t, void*, void*, int64_t, int64_t, int64_t*, kp_DataType, const void*, kp_DataType, size_t*, size_t*);
kp_solver_Status kp_solver_syevdx_ex(kp_solver_Handle, kp_solver_Parameters, kp_solver_EigenMode, kp_solver_EigenRange, kp_blas_FillMode, int64_t, kp_DataType, void*, int64_t, void*, void*, int64_t, int64_t, int64_t*, kp_DataType, void*, kp_DataType, void*, size_t, void*, size_t, int*);
kp_solver_Status kp_solver_gesvd_ex_work_size(kp_solver_Handle, kp_solver_Parameters, signed char, signed char, int64_t, int64_t, kp_DataType, const void*, int64_t, kp_DataType, const void*, kp_DataType, const void*, int64_t, kp_DataType, const void*, int64_t, kp_DataType, size_t*, size_t*);
kp_solver_Status kp_solver_gesvd_ex(kp_solver_Handle, kp_solver_Parameters, signed char, signed char, int64_t, int64_t, kp_DataType, void*, int64_t, kp_DataType, void*, kp_DataType, void*, int64_t, kp_DataType, void*, int64_t, kp_DataType, void*, size_t, void*, size_t, int*);
#endif
