// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// <kp/blas.hpp> for C files, where kp::a::b<T> is called kp_a_b_T. In C++ these are the kp:: names
// themselves.
#pragma once

#include <kp/c_api.h>
#include <kp/c/complex.h>
#include <kp/detail/library_versions.h>
#include <kp/c/data_type.h>

#ifdef __cplusplus
#include <stdio.h>
extern "C++" {
#include <kp/blas.hpp>
}
#define kp_blas_Handle kp::blas::Handle
#define kp_blas_Status kp::blas::Status
#define kp_blas_success kp::blas::success
#define kp_blas_not_initialized kp::blas::not_initialized
#define kp_blas_allocation_failed kp::blas::allocation_failed
#define kp_blas_invalid_value kp::blas::invalid_value
#define kp_blas_architecture_mismatch kp::blas::architecture_mismatch
#define kp_blas_mapping_error kp::blas::mapping_error
#define kp_blas_execution_failed kp::blas::execution_failed
#define kp_blas_internal_error kp::blas::internal_error
#define kp_blas_not_supported kp::blas::not_supported
#define kp_blas_license_error kp::blas::license_error
#define kp_blas_Operation kp::blas::Operation
#define kp_blas_no_transpose kp::blas::no_transpose
#define kp_blas_transpose kp::blas::transpose
#define kp_blas_conjugate_transpose kp::blas::conjugate_transpose
#define kp_blas_FillMode kp::blas::FillMode
#define kp_blas_lower kp::blas::lower
#define kp_blas_upper kp::blas::upper
#define kp_blas_full kp::blas::full
#define kp_blas_Diagonal kp::blas::Diagonal
#define kp_blas_non_unit kp::blas::non_unit
#define kp_blas_unit kp::blas::unit
#define kp_blas_Side kp::blas::Side
#define kp_blas_left kp::blas::left
#define kp_blas_right kp::blas::right
#define kp_blas_PointerMode kp::blas::PointerMode
#define kp_blas_host_pointers kp::blas::host_pointers
#define kp_blas_device_pointers kp::blas::device_pointers
#define kp_blas_AtomicsMode kp::blas::AtomicsMode
#define kp_blas_atomics_not_allowed kp::blas::atomics_not_allowed
#define kp_blas_atomics_allowed kp::blas::atomics_allowed
#define kp_blas_MathMode kp::blas::MathMode
#define kp_blas_default_math kp::blas::default_math
#define kp_blas_tensor_math kp::blas::tensor_math
#define kp_blas_pedantic_math kp::blas::pedantic_math
#define kp_blas_tf32_math kp::blas::tf32_math
#define kp_blas_full_precision_reduction kp::blas::full_precision_reduction
#define kp_blas_ComputeType kp::blas::ComputeType
#define kp_blas_compute_16f kp::blas::compute_16f
#define kp_blas_compute_16f_pedantic kp::blas::compute_16f_pedantic
#define kp_blas_compute_32f kp::blas::compute_32f
#define kp_blas_compute_32f_pedantic kp::blas::compute_32f_pedantic
#define kp_blas_compute_64f kp::blas::compute_64f
#define kp_blas_compute_64f_pedantic kp::blas::compute_64f_pedantic
#define kp_blas_compute_32i kp::blas::compute_32i
#define kp_blas_compute_32i_pedantic kp::blas::compute_32i_pedantic
#define kp_blas_compute_32f_fast_16f kp::blas::compute_32f_fast_16f
#define kp_blas_compute_32f_fast_16bf kp::blas::compute_32f_fast_16bf
#define kp_blas_compute_32f_fast_tf32 kp::blas::compute_32f_fast_tf32
#define kp_blas_Algorithm kp::blas::Algorithm
#define kp_blas_default_algorithm kp::blas::default_algorithm
#define kp_blas_default_tensor_algorithm kp::blas::default_tensor_algorithm
#define kp_blas_ElementType kp::blas::ElementType
#define kp_blas_create kp::blas::create
#define kp_blas_destroy kp::blas::destroy
#define kp_blas_set_queue kp::blas::set_queue
#define kp_blas_get_queue kp::blas::get_queue
#define kp_blas_set_pointer_mode kp::blas::set_pointer_mode
#define kp_blas_get_pointer_mode kp::blas::get_pointer_mode
#define kp_blas_set_math_mode kp::blas::set_math_mode
#define kp_blas_get_math_mode kp::blas::get_math_mode
#define kp_blas_set_atomics_mode kp::blas::set_atomics_mode
#define kp_blas_get_atomics_mode kp::blas::get_atomics_mode
#define kp_blas_set_vector kp::blas::set_vector
#define kp_blas_get_vector kp::blas::get_vector
#define kp_blas_set_matrix kp::blas::set_matrix
#define kp_blas_get_matrix kp::blas::get_matrix
#define kp_blas_set_vector_async kp::blas::set_vector_async
#define kp_blas_get_vector_async kp::blas::get_vector_async
#define kp_blas_set_matrix_async kp::blas::set_matrix_async
#define kp_blas_get_matrix_async kp::blas::get_matrix_async
#define kp_blas_get_status_string kp::blas::get_status_string
#define kp_blas_set_workspace kp::blas::set_workspace
#define kp_blas_get_version kp::blas::get_version
#define kp_blas_get_status_name kp::blas::get_status_name
#define kp_blas_axpy_float kp::blas::axpy<float>
#define kp_blas_axpy_double kp::blas::axpy<double>
#define kp_blas_axpy_float2 kp::blas::axpy<float2>
#define kp_blas_axpy_double2 kp::blas::axpy<double2>
#define kp_blas_copy_float kp::blas::copy<float>
#define kp_blas_copy_double kp::blas::copy<double>
#define kp_blas_copy_float2 kp::blas::copy<float2>
#define kp_blas_copy_double2 kp::blas::copy<double2>
#define kp_blas_swap_float kp::blas::swap<float>
#define kp_blas_swap_double kp::blas::swap<double>
#define kp_blas_swap_float2 kp::blas::swap<float2>
#define kp_blas_swap_double2 kp::blas::swap<double2>
#define kp_blas_scal_float kp::blas::scal<float>
#define kp_blas_scal_double kp::blas::scal<double>
#define kp_blas_scal_float2 kp::blas::scal<float2>
#define kp_blas_scal_double2 kp::blas::scal<double2>
#define kp_blas_rot_float kp::blas::rot<float>
#define kp_blas_rot_double kp::blas::rot<double>
#define kp_blas_dot_float kp::blas::dot<float>
#define kp_blas_dot_double kp::blas::dot<double>
#define kp_blas_dotu_float2 kp::blas::dotu<float2>
#define kp_blas_dotu_double2 kp::blas::dotu<double2>
#define kp_blas_dotc_float2 kp::blas::dotc<float2>
#define kp_blas_dotc_double2 kp::blas::dotc<double2>
#define kp_blas_gemv_float kp::blas::gemv<float>
#define kp_blas_gemv_double kp::blas::gemv<double>
#define kp_blas_gemv_float2 kp::blas::gemv<float2>
#define kp_blas_gemv_double2 kp::blas::gemv<double2>
#define kp_blas_gbmv_float kp::blas::gbmv<float>
#define kp_blas_gbmv_double kp::blas::gbmv<double>
#define kp_blas_gbmv_float2 kp::blas::gbmv<float2>
#define kp_blas_gbmv_double2 kp::blas::gbmv<double2>
#define kp_blas_ger_float kp::blas::ger<float>
#define kp_blas_ger_double kp::blas::ger<double>
#define kp_blas_geru_float2 kp::blas::geru<float2>
#define kp_blas_geru_double2 kp::blas::geru<double2>
#define kp_blas_gerc_float2 kp::blas::gerc<float2>
#define kp_blas_gerc_double2 kp::blas::gerc<double2>
#define kp_blas_symv_float kp::blas::symv<float>
#define kp_blas_symv_double kp::blas::symv<double>
#define kp_blas_hemv_float2 kp::blas::hemv<float2>
#define kp_blas_hemv_double2 kp::blas::hemv<double2>
#define kp_blas_syr_float kp::blas::syr<float>
#define kp_blas_syr_double kp::blas::syr<double>
#define kp_blas_syr2_float kp::blas::syr2<float>
#define kp_blas_syr2_double kp::blas::syr2<double>
#define kp_blas_trmv_float kp::blas::trmv<float>
#define kp_blas_trmv_double kp::blas::trmv<double>
#define kp_blas_trmv_float2 kp::blas::trmv<float2>
#define kp_blas_trmv_double2 kp::blas::trmv<double2>
#define kp_blas_trsv_float kp::blas::trsv<float>
#define kp_blas_trsv_double kp::blas::trsv<double>
#define kp_blas_trsv_float2 kp::blas::trsv<float2>
#define kp_blas_trsv_double2 kp::blas::trsv<double2>
#define kp_blas_gemm_float kp::blas::gemm<float>
#define kp_blas_gemm_double kp::blas::gemm<double>
#define kp_blas_gemm_float2 kp::blas::gemm<float2>
#define kp_blas_gemm_double2 kp::blas::gemm<double2>
#define kp_blas_gemm_half kp::blas::gemm<kp::half>
#define kp_blas_symm_float kp::blas::symm<float>
#define kp_blas_symm_double kp::blas::symm<double>
#define kp_blas_symm_float2 kp::blas::symm<float2>
#define kp_blas_symm_double2 kp::blas::symm<double2>
#define kp_blas_hemm_float2 kp::blas::hemm<float2>
#define kp_blas_hemm_double2 kp::blas::hemm<double2>
#define kp_blas_syrk_float kp::blas::syrk<float>
#define kp_blas_syrk_double kp::blas::syrk<double>
#define kp_blas_syrk_float2 kp::blas::syrk<float2>
#define kp_blas_syrk_double2 kp::blas::syrk<double2>
#define kp_blas_herk_float2 kp::blas::herk<float2>
#define kp_blas_herk_double2 kp::blas::herk<double2>
#define kp_blas_syr2k_float kp::blas::syr2k<float>
#define kp_blas_syr2k_double kp::blas::syr2k<double>
#define kp_blas_syr2k_float2 kp::blas::syr2k<float2>
#define kp_blas_syr2k_double2 kp::blas::syr2k<double2>
#define kp_blas_trsm_float kp::blas::trsm<float>
#define kp_blas_trsm_double kp::blas::trsm<double>
#define kp_blas_trsm_float2 kp::blas::trsm<float2>
#define kp_blas_trsm_double2 kp::blas::trsm<double2>
#define kp_blas_trmm_float kp::blas::trmm<float>
#define kp_blas_trmm_double kp::blas::trmm<double>
#define kp_blas_trmm_float2 kp::blas::trmm<float2>
#define kp_blas_trmm_double2 kp::blas::trmm<double2>
#define kp_blas_geam_float kp::blas::geam<float>
#define kp_blas_geam_double kp::blas::geam<double>
#define kp_blas_geam_float2 kp::blas::geam<float2>
#define kp_blas_geam_double2 kp::blas::geam<double2>
#define kp_blas_dgmm_float kp::blas::dgmm<float>
#define kp_blas_dgmm_double kp::blas::dgmm<double>
#define kp_blas_dgmm_float2 kp::blas::dgmm<float2>
#define kp_blas_dgmm_double2 kp::blas::dgmm<double2>
#define kp_blas_gemm_batched_float kp::blas::gemm_batched<float>
#define kp_blas_gemm_batched_double kp::blas::gemm_batched<double>
#define kp_blas_gemm_batched_float2 kp::blas::gemm_batched<float2>
#define kp_blas_gemm_batched_double2 kp::blas::gemm_batched<double2>
#define kp_blas_gemm_batched_half kp::blas::gemm_batched<kp::half>
#define kp_blas_gemm_strided_batched_float kp::blas::gemm_strided_batched<float>
#define kp_blas_gemm_strided_batched_double kp::blas::gemm_strided_batched<double>
#define kp_blas_gemm_strided_batched_float2 kp::blas::gemm_strided_batched<float2>
#define kp_blas_gemm_strided_batched_double2 kp::blas::gemm_strided_batched<double2>
#define kp_blas_gemm_strided_batched_half kp::blas::gemm_strided_batched<kp::half>
#define kp_blas_trsm_batched_float kp::blas::trsm_batched<float>
#define kp_blas_trsm_batched_double kp::blas::trsm_batched<double>
#define kp_blas_trsm_batched_float2 kp::blas::trsm_batched<float2>
#define kp_blas_trsm_batched_double2 kp::blas::trsm_batched<double2>
#define kp_blas_getrf_batched_float kp::blas::getrf_batched<float>
#define kp_blas_getrf_batched_double kp::blas::getrf_batched<double>
#define kp_blas_getrf_batched_float2 kp::blas::getrf_batched<float2>
#define kp_blas_getrf_batched_double2 kp::blas::getrf_batched<double2>
#define kp_blas_getrs_batched_float kp::blas::getrs_batched<float>
#define kp_blas_getrs_batched_double kp::blas::getrs_batched<double>
#define kp_blas_getrs_batched_float2 kp::blas::getrs_batched<float2>
#define kp_blas_getrs_batched_double2 kp::blas::getrs_batched<double2>
#define kp_blas_getri_batched_float kp::blas::getri_batched<float>
#define kp_blas_getri_batched_double kp::blas::getri_batched<double>
#define kp_blas_getri_batched_float2 kp::blas::getri_batched<float2>
#define kp_blas_getri_batched_double2 kp::blas::getri_batched<double2>
#define kp_blas_gels_batched_float kp::blas::gels_batched<float>
#define kp_blas_gels_batched_double kp::blas::gels_batched<double>
#define kp_blas_gels_batched_float2 kp::blas::gels_batched<float2>
#define kp_blas_gels_batched_double2 kp::blas::gels_batched<double2>
#define kp_blas_nrm2_float kp::blas::nrm2<float>
#define kp_blas_nrm2_double kp::blas::nrm2<double>
#define kp_blas_nrm2_float2 kp::blas::nrm2<float2>
#define kp_blas_nrm2_double2 kp::blas::nrm2<double2>
#define kp_blas_asum_float kp::blas::asum<float>
#define kp_blas_asum_double kp::blas::asum<double>
#define kp_blas_asum_float2 kp::blas::asum<float2>
#define kp_blas_asum_double2 kp::blas::asum<double2>
#define kp_blas_iamax_float kp::blas::iamax<float>
#define kp_blas_iamax_double kp::blas::iamax<double>
#define kp_blas_iamax_float2 kp::blas::iamax<float2>
#define kp_blas_iamax_double2 kp::blas::iamax<double2>
#define kp_blas_iamin_float kp::blas::iamin<float>
#define kp_blas_iamin_double kp::blas::iamin<double>
#define kp_blas_iamin_float2 kp::blas::iamin<float2>
#define kp_blas_iamin_double2 kp::blas::iamin<double2>
#define kp_blas_scal_by_real_float2 kp::blas::scal_by_real<float2>
#define kp_blas_scal_by_real_double2 kp::blas::scal_by_real<double2>
#define kp_blas_gemm_ex kp::blas::gemm_ex
#define kp_blas_gemm_batched_ex kp::blas::gemm_batched_ex
#define kp_blas_gemm_strided_batched_ex kp::blas::gemm_strided_batched_ex
#define kp_blas_dot_ex kp::blas::dot_ex
#define kp_blas_sgemm_ex kp::blas::sgemm_ex
#define kp_blas_gemv_batched_float kp::blas::gemv_batched<float>
#define kp_blas_gemv_batched_double kp::blas::gemv_batched<double>
#define kp_blas_gemv_batched_float2 kp::blas::gemv_batched<float2>
#define kp_blas_gemv_batched_double2 kp::blas::gemv_batched<double2>
#define kp_blas_gemv_strided_batched_float kp::blas::gemv_strided_batched<float>
#define kp_blas_gemv_strided_batched_double kp::blas::gemv_strided_batched<double>
#define kp_blas_gemv_strided_batched_float2 kp::blas::gemv_strided_batched<float2>
#define kp_blas_gemv_strided_batched_double2 kp::blas::gemv_strided_batched<double2>

#elif KP_DETAIL_HAS_TOOLKIT
#include <cublas_v2.h>
#define kp_blas_Handle cublasHandle_t
#define kp_blas_Status cublasStatus_t
#define kp_blas_success CUBLAS_STATUS_SUCCESS
#define kp_blas_not_initialized CUBLAS_STATUS_NOT_INITIALIZED
#define kp_blas_allocation_failed CUBLAS_STATUS_ALLOC_FAILED
#define kp_blas_invalid_value CUBLAS_STATUS_INVALID_VALUE
#define kp_blas_architecture_mismatch CUBLAS_STATUS_ARCH_MISMATCH
#define kp_blas_mapping_error CUBLAS_STATUS_MAPPING_ERROR
#define kp_blas_execution_failed CUBLAS_STATUS_EXECUTION_FAILED
#define kp_blas_internal_error CUBLAS_STATUS_INTERNAL_ERROR
#define kp_blas_not_supported CUBLAS_STATUS_NOT_SUPPORTED
#define kp_blas_license_error CUBLAS_STATUS_LICENSE_ERROR
#define kp_blas_Operation cublasOperation_t
#define kp_blas_no_transpose CUBLAS_OP_N
#define kp_blas_transpose CUBLAS_OP_T
#define kp_blas_conjugate_transpose CUBLAS_OP_C
#define kp_blas_FillMode cublasFillMode_t
#define kp_blas_lower CUBLAS_FILL_MODE_LOWER
#define kp_blas_upper CUBLAS_FILL_MODE_UPPER
#define kp_blas_full CUBLAS_FILL_MODE_FULL
#define kp_blas_Diagonal cublasDiagType_t
#define kp_blas_non_unit CUBLAS_DIAG_NON_UNIT
#define kp_blas_unit CUBLAS_DIAG_UNIT
#define kp_blas_Side cublasSideMode_t
#define kp_blas_left CUBLAS_SIDE_LEFT
#define kp_blas_right CUBLAS_SIDE_RIGHT
#define kp_blas_PointerMode cublasPointerMode_t
#define kp_blas_host_pointers CUBLAS_POINTER_MODE_HOST
#define kp_blas_device_pointers CUBLAS_POINTER_MODE_DEVICE
#define kp_blas_AtomicsMode cublasAtomicsMode_t
#define kp_blas_atomics_not_allowed CUBLAS_ATOMICS_NOT_ALLOWED
#define kp_blas_atomics_allowed CUBLAS_ATOMICS_ALLOWED
#define kp_blas_MathMode cublasMath_t
#define kp_blas_default_math CUBLAS_DEFAULT_MATH
#define kp_blas_tensor_math CUBLAS_TENSOR_OP_MATH
#define kp_blas_pedantic_math CUBLAS_PEDANTIC_MATH
#define kp_blas_tf32_math CUBLAS_TF32_TENSOR_OP_MATH
#define kp_blas_full_precision_reduction CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION
#define kp_blas_ComputeType cublasComputeType_t
#define kp_blas_compute_16f CUBLAS_COMPUTE_16F
#define kp_blas_compute_16f_pedantic CUBLAS_COMPUTE_16F_PEDANTIC
#define kp_blas_compute_32f CUBLAS_COMPUTE_32F
#define kp_blas_compute_32f_pedantic CUBLAS_COMPUTE_32F_PEDANTIC
#define kp_blas_compute_64f CUBLAS_COMPUTE_64F
#define kp_blas_compute_64f_pedantic CUBLAS_COMPUTE_64F_PEDANTIC
#define kp_blas_compute_32i CUBLAS_COMPUTE_32I
#define kp_blas_compute_32i_pedantic CUBLAS_COMPUTE_32I_PEDANTIC
#define kp_blas_compute_32f_fast_16f CUBLAS_COMPUTE_32F_FAST_16F
#define kp_blas_compute_32f_fast_16bf CUBLAS_COMPUTE_32F_FAST_16BF
#define kp_blas_compute_32f_fast_tf32 CUBLAS_COMPUTE_32F_FAST_TF32
#define kp_blas_Algorithm cublasGemmAlgo_t
#define kp_blas_default_algorithm CUBLAS_GEMM_DEFAULT
#define kp_blas_default_tensor_algorithm CUBLAS_GEMM_DEFAULT_TENSOR_OP
typedef kp_DataType kp_blas_ElementType;
#define kp_blas_create cublasCreate
#define kp_blas_destroy cublasDestroy
#define kp_blas_set_queue cublasSetStream
#define kp_blas_get_queue cublasGetStream
#define kp_blas_set_pointer_mode cublasSetPointerMode
#define kp_blas_get_pointer_mode cublasGetPointerMode
#define kp_blas_set_math_mode cublasSetMathMode
#define kp_blas_get_math_mode cublasGetMathMode
#define kp_blas_set_atomics_mode cublasSetAtomicsMode
#define kp_blas_get_atomics_mode cublasGetAtomicsMode
#define kp_blas_set_vector cublasSetVector
#define kp_blas_get_vector cublasGetVector
#define kp_blas_set_matrix cublasSetMatrix
#define kp_blas_get_matrix cublasGetMatrix
#define kp_blas_set_vector_async cublasSetVectorAsync
#define kp_blas_get_vector_async cublasGetVectorAsync
#define kp_blas_set_matrix_async cublasSetMatrixAsync
#define kp_blas_get_matrix_async cublasGetMatrixAsync
#define kp_blas_get_status_string cublasGetStatusString
#define kp_blas_set_workspace cublasSetWorkspace
#define kp_blas_get_version cublasGetVersion
#define kp_blas_get_status_name cublasGetStatusName
#define kp_blas_axpy_float cublasSaxpy
#define kp_blas_axpy_double cublasDaxpy
#define kp_blas_axpy_float2 cublasCaxpy
#define kp_blas_axpy_double2 cublasZaxpy
#define kp_blas_copy_float cublasScopy
#define kp_blas_copy_double cublasDcopy
#define kp_blas_copy_float2 cublasCcopy
#define kp_blas_copy_double2 cublasZcopy
#define kp_blas_swap_float cublasSswap
#define kp_blas_swap_double cublasDswap
#define kp_blas_swap_float2 cublasCswap
#define kp_blas_swap_double2 cublasZswap
#define kp_blas_scal_float cublasSscal
#define kp_blas_scal_double cublasDscal
#define kp_blas_scal_float2 cublasCscal
#define kp_blas_scal_double2 cublasZscal
#define kp_blas_rot_float cublasSrot
#define kp_blas_rot_double cublasDrot
#define kp_blas_dot_float cublasSdot
#define kp_blas_dot_double cublasDdot
#define kp_blas_dotu_float2 cublasCdotu
#define kp_blas_dotu_double2 cublasZdotu
#define kp_blas_dotc_float2 cublasCdotc
#define kp_blas_dotc_double2 cublasZdotc
#define kp_blas_gemv_float cublasSgemv
#define kp_blas_gemv_double cublasDgemv
#define kp_blas_gemv_float2 cublasCgemv
#define kp_blas_gemv_double2 cublasZgemv
#define kp_blas_gbmv_float cublasSgbmv
#define kp_blas_gbmv_double cublasDgbmv
#define kp_blas_gbmv_float2 cublasCgbmv
#define kp_blas_gbmv_double2 cublasZgbmv
#define kp_blas_ger_float cublasSger
#define kp_blas_ger_double cublasDger
#define kp_blas_geru_float2 cublasCgeru
#define kp_blas_geru_double2 cublasZgeru
#define kp_blas_gerc_float2 cublasCgerc
#define kp_blas_gerc_double2 cublasZgerc
#define kp_blas_symv_float cublasSsymv
#define kp_blas_symv_double cublasDsymv
#define kp_blas_hemv_float2 cublasChemv
#define kp_blas_hemv_double2 cublasZhemv
#define kp_blas_syr_float cublasSsyr
#define kp_blas_syr_double cublasDsyr
#define kp_blas_syr2_float cublasSsyr2
#define kp_blas_syr2_double cublasDsyr2
#define kp_blas_trmv_float cublasStrmv
#define kp_blas_trmv_double cublasDtrmv
#define kp_blas_trmv_float2 cublasCtrmv
#define kp_blas_trmv_double2 cublasZtrmv
#define kp_blas_trsv_float cublasStrsv
#define kp_blas_trsv_double cublasDtrsv
#define kp_blas_trsv_float2 cublasCtrsv
#define kp_blas_trsv_double2 cublasZtrsv
#define kp_blas_gemm_float cublasSgemm
#define kp_blas_gemm_double cublasDgemm
#define kp_blas_gemm_float2 cublasCgemm
#define kp_blas_gemm_double2 cublasZgemm
#define kp_blas_gemm_half cublasHgemm
#define kp_blas_symm_float cublasSsymm
#define kp_blas_symm_double cublasDsymm
#define kp_blas_symm_float2 cublasCsymm
#define kp_blas_symm_double2 cublasZsymm
#define kp_blas_hemm_float2 cublasChemm
#define kp_blas_hemm_double2 cublasZhemm
#define kp_blas_syrk_float cublasSsyrk
#define kp_blas_syrk_double cublasDsyrk
#define kp_blas_syrk_float2 cublasCsyrk
#define kp_blas_syrk_double2 cublasZsyrk
#define kp_blas_herk_float2 cublasCherk
#define kp_blas_herk_double2 cublasZherk
#define kp_blas_syr2k_float cublasSsyr2k
#define kp_blas_syr2k_double cublasDsyr2k
#define kp_blas_syr2k_float2 cublasCsyr2k
#define kp_blas_syr2k_double2 cublasZsyr2k
#define kp_blas_trsm_float cublasStrsm
#define kp_blas_trsm_double cublasDtrsm
#define kp_blas_trsm_float2 cublasCtrsm
#define kp_blas_trsm_double2 cublasZtrsm
#define kp_blas_trmm_float cublasStrmm
#define kp_blas_trmm_double cublasDtrmm
#define kp_blas_trmm_float2 cublasCtrmm
#define kp_blas_trmm_double2 cublasZtrmm
#define kp_blas_geam_float cublasSgeam
#define kp_blas_geam_double cublasDgeam
#define kp_blas_geam_float2 cublasCgeam
#define kp_blas_geam_double2 cublasZgeam
#define kp_blas_dgmm_float cublasSdgmm
#define kp_blas_dgmm_double cublasDdgmm
#define kp_blas_dgmm_float2 cublasCdgmm
#define kp_blas_dgmm_double2 cublasZdgmm
#define kp_blas_gemm_batched_float cublasSgemmBatched
#define kp_blas_gemm_batched_double cublasDgemmBatched
#define kp_blas_gemm_batched_float2 cublasCgemmBatched
#define kp_blas_gemm_batched_double2 cublasZgemmBatched
#define kp_blas_gemm_batched_half cublasHgemmBatched
#define kp_blas_gemm_strided_batched_float cublasSgemmStridedBatched
#define kp_blas_gemm_strided_batched_double cublasDgemmStridedBatched
#define kp_blas_gemm_strided_batched_float2 cublasCgemmStridedBatched
#define kp_blas_gemm_strided_batched_double2 cublasZgemmStridedBatched
#define kp_blas_gemm_strided_batched_half cublasHgemmStridedBatched
#define kp_blas_trsm_batched_float cublasStrsmBatched
#define kp_blas_trsm_batched_double cublasDtrsmBatched
#define kp_blas_trsm_batched_float2 cublasCtrsmBatched
#define kp_blas_trsm_batched_double2 cublasZtrsmBatched
#define kp_blas_getrf_batched_float cublasSgetrfBatched
#define kp_blas_getrf_batched_double cublasDgetrfBatched
#define kp_blas_getrf_batched_float2 cublasCgetrfBatched
#define kp_blas_getrf_batched_double2 cublasZgetrfBatched
#define kp_blas_getrs_batched_float cublasSgetrsBatched
#define kp_blas_getrs_batched_double cublasDgetrsBatched
#define kp_blas_getrs_batched_float2 cublasCgetrsBatched
#define kp_blas_getrs_batched_double2 cublasZgetrsBatched
#define kp_blas_getri_batched_float cublasSgetriBatched
#define kp_blas_getri_batched_double cublasDgetriBatched
#define kp_blas_getri_batched_float2 cublasCgetriBatched
#define kp_blas_getri_batched_double2 cublasZgetriBatched
#define kp_blas_gels_batched_float cublasSgelsBatched
#define kp_blas_gels_batched_double cublasDgelsBatched
#define kp_blas_gels_batched_float2 cublasCgelsBatched
#define kp_blas_gels_batched_double2 cublasZgelsBatched
#define kp_blas_nrm2_float cublasSnrm2
#define kp_blas_nrm2_double cublasDnrm2
#define kp_blas_nrm2_float2 cublasScnrm2
#define kp_blas_nrm2_double2 cublasDznrm2
#define kp_blas_asum_float cublasSasum
#define kp_blas_asum_double cublasDasum
#define kp_blas_asum_float2 cublasScasum
#define kp_blas_asum_double2 cublasDzasum
#define kp_blas_iamax_float cublasIsamax
#define kp_blas_iamax_double cublasIdamax
#define kp_blas_iamax_float2 cublasIcamax
#define kp_blas_iamax_double2 cublasIzamax
#define kp_blas_iamin_float cublasIsamin
#define kp_blas_iamin_double cublasIdamin
#define kp_blas_iamin_float2 cublasIcamin
#define kp_blas_iamin_double2 cublasIzamin
#define kp_blas_scal_by_real_float2 cublasCsscal
#define kp_blas_scal_by_real_double2 cublasZdscal
#define kp_blas_gemm_ex cublasGemmEx
#define kp_blas_gemm_batched_ex cublasGemmBatchedEx
#define kp_blas_gemm_strided_batched_ex cublasGemmStridedBatchedEx
#define kp_blas_dot_ex cublasDotEx
#define kp_blas_sgemm_ex cublasSgemmEx
#define kp_blas_gemv_batched_float cublasSgemvBatched
#define kp_blas_gemv_batched_double cublasDgemvBatched
#define kp_blas_gemv_batched_float2 cublasCgemvBatched
#define kp_blas_gemv_batched_double2 cublasZgemvBatched
#define kp_blas_gemv_strided_batched_float cublasSgemvStridedBatched
#define kp_blas_gemv_strided_batched_double cublasDgemvStridedBatched
#define kp_blas_gemv_strided_batched_float2 cublasCgemvStridedBatched
#define kp_blas_gemv_strided_batched_double2 cublasZgemvStridedBatched

#elif KP_DETAIL_HAS_ROCM
#define HIPBLAS_V2
#include <kp/backend/hip_names_hide.inc>
#include <hipblas/hipblas.h>
#include <kp/backend/hip_names_restore.inc>
#define kp_blas_Handle hipblasHandle_t
#define kp_blas_Status hipblasStatus_t
#define kp_blas_license_error HIPBLAS_STATUS_UNKNOWN
#define kp_blas_Operation hipblasOperation_t
#define kp_blas_no_transpose HIPBLAS_OP_N
#define kp_blas_transpose HIPBLAS_OP_T
#define kp_blas_conjugate_transpose HIPBLAS_OP_C
#define kp_blas_FillMode hipblasFillMode_t
#define kp_blas_lower HIPBLAS_FILL_MODE_LOWER
#define kp_blas_upper HIPBLAS_FILL_MODE_UPPER
#define kp_blas_full HIPBLAS_FILL_MODE_FULL
#define kp_blas_Diagonal hipblasDiagType_t
#define kp_blas_non_unit HIPBLAS_DIAG_NON_UNIT
#define kp_blas_unit HIPBLAS_DIAG_UNIT
#define kp_blas_Side hipblasSideMode_t
#define kp_blas_left HIPBLAS_SIDE_LEFT
#define kp_blas_right HIPBLAS_SIDE_RIGHT
#define kp_blas_PointerMode hipblasPointerMode_t
#define kp_blas_host_pointers HIPBLAS_POINTER_MODE_HOST
#define kp_blas_device_pointers HIPBLAS_POINTER_MODE_DEVICE
#define kp_blas_AtomicsMode hipblasAtomicsMode_t
#define kp_blas_atomics_not_allowed HIPBLAS_ATOMICS_NOT_ALLOWED
#define kp_blas_atomics_allowed HIPBLAS_ATOMICS_ALLOWED
#define kp_blas_MathMode hipblasMath_t
#define kp_blas_default_math HIPBLAS_DEFAULT_MATH
#define kp_blas_tensor_math HIPBLAS_TENSOR_OP_MATH
#define kp_blas_pedantic_math HIPBLAS_PEDANTIC_MATH
#define kp_blas_tf32_math HIPBLAS_TF32_TENSOR_OP_MATH
#define kp_blas_full_precision_reduction HIPBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION
#define kp_blas_ComputeType hipblasComputeType_t
#define kp_blas_compute_16f HIPBLAS_COMPUTE_16F
#define kp_blas_compute_32f HIPBLAS_COMPUTE_32F
#define kp_blas_compute_64f HIPBLAS_COMPUTE_64F
#define kp_blas_compute_32i HIPBLAS_COMPUTE_32I
#define kp_blas_Algorithm hipblasGemmAlgo_t
#define kp_blas_default_algorithm HIPBLAS_GEMM_DEFAULT
#define kp_blas_default_tensor_algorithm HIPBLAS_GEMM_DEFAULT
typedef kp_DataType kp_blas_ElementType;
#define kp_blas_create hipblasCreate
#define kp_blas_destroy hipblasDestroy
#define kp_blas_set_queue hipblasSetStream
#define kp_blas_get_queue hipblasGetStream
#define kp_blas_set_pointer_mode hipblasSetPointerMode
#define kp_blas_get_pointer_mode hipblasGetPointerMode
#define kp_blas_set_math_mode hipblasSetMathMode
#define kp_blas_get_math_mode hipblasGetMathMode
#define kp_blas_set_atomics_mode hipblasSetAtomicsMode
#define kp_blas_get_atomics_mode hipblasGetAtomicsMode
#define kp_blas_set_vector hipblasSetVector
#define kp_blas_get_vector hipblasGetVector
#define kp_blas_set_matrix hipblasSetMatrix
#define kp_blas_get_matrix hipblasGetMatrix
#define kp_blas_set_vector_async hipblasSetVectorAsync
#define kp_blas_get_vector_async hipblasGetVectorAsync
#define kp_blas_set_matrix_async hipblasSetMatrixAsync
#define kp_blas_get_matrix_async hipblasGetMatrixAsync
#define kp_blas_get_status_string hipblasStatusToString
#define kp_blas_set_workspace hipblasSetWorkspace
#define kp_blas_get_version hipblasGetVersion
#define kp_blas_get_status_name hipblasStatusToString
#define kp_blas_axpy_float hipblasSaxpy
#define kp_blas_axpy_double hipblasDaxpy
#define kp_blas_axpy_float2 hipblasCaxpy
#define kp_blas_axpy_double2 hipblasZaxpy
#define kp_blas_copy_float hipblasScopy
#define kp_blas_copy_double hipblasDcopy
#define kp_blas_copy_float2 hipblasCcopy
#define kp_blas_copy_double2 hipblasZcopy
#define kp_blas_swap_float hipblasSswap
#define kp_blas_swap_double hipblasDswap
#define kp_blas_swap_float2 hipblasCswap
#define kp_blas_swap_double2 hipblasZswap
#define kp_blas_scal_float hipblasSscal
#define kp_blas_scal_double hipblasDscal
#define kp_blas_scal_float2 hipblasCscal
#define kp_blas_scal_double2 hipblasZscal
#define kp_blas_rot_float hipblasSrot
#define kp_blas_rot_double hipblasDrot
#define kp_blas_dot_float hipblasSdot
#define kp_blas_dot_double hipblasDdot
#define kp_blas_dotu_float2 hipblasCdotu
#define kp_blas_dotu_double2 hipblasZdotu
#define kp_blas_dotc_float2 hipblasCdotc
#define kp_blas_dotc_double2 hipblasZdotc
#define kp_blas_gemv_float hipblasSgemv
#define kp_blas_gemv_double hipblasDgemv
#define kp_blas_gemv_float2 hipblasCgemv
#define kp_blas_gemv_double2 hipblasZgemv
#define kp_blas_gbmv_float hipblasSgbmv
#define kp_blas_gbmv_double hipblasDgbmv
#define kp_blas_gbmv_float2 hipblasCgbmv
#define kp_blas_gbmv_double2 hipblasZgbmv
#define kp_blas_ger_float hipblasSger
#define kp_blas_ger_double hipblasDger
#define kp_blas_geru_float2 hipblasCgeru
#define kp_blas_geru_double2 hipblasZgeru
#define kp_blas_gerc_float2 hipblasCgerc
#define kp_blas_gerc_double2 hipblasZgerc
#define kp_blas_symv_float hipblasSsymv
#define kp_blas_symv_double hipblasDsymv
#define kp_blas_hemv_float2 hipblasChemv
#define kp_blas_hemv_double2 hipblasZhemv
#define kp_blas_syr_float hipblasSsyr
#define kp_blas_syr_double hipblasDsyr
#define kp_blas_syr2_float hipblasSsyr2
#define kp_blas_syr2_double hipblasDsyr2
#define kp_blas_trmv_float hipblasStrmv
#define kp_blas_trmv_double hipblasDtrmv
#define kp_blas_trmv_float2 hipblasCtrmv
#define kp_blas_trmv_double2 hipblasZtrmv
#define kp_blas_trsv_float hipblasStrsv
#define kp_blas_trsv_double hipblasDtrsv
#define kp_blas_trsv_float2 hipblasCtrsv
#define kp_blas_trsv_double2 hipblasZtrsv
#define kp_blas_gemm_float hipblasSgemm
#define kp_blas_gemm_double hipblasDgemm
#define kp_blas_gemm_float2 hipblasCgemm
#define kp_blas_gemm_double2 hipblasZgemm
#define kp_blas_gemm_half hipblasHgemm
#define kp_blas_symm_float hipblasSsymm
#define kp_blas_symm_double hipblasDsymm
#define kp_blas_symm_float2 hipblasCsymm
#define kp_blas_symm_double2 hipblasZsymm
#define kp_blas_hemm_float2 hipblasChemm
#define kp_blas_hemm_double2 hipblasZhemm
#define kp_blas_syrk_float hipblasSsyrk
#define kp_blas_syrk_double hipblasDsyrk
#define kp_blas_syrk_float2 hipblasCsyrk
#define kp_blas_syrk_double2 hipblasZsyrk
#define kp_blas_herk_float2 hipblasCherk
#define kp_blas_herk_double2 hipblasZherk
#define kp_blas_syr2k_float hipblasSsyr2k
#define kp_blas_syr2k_double hipblasDsyr2k
#define kp_blas_syr2k_float2 hipblasCsyr2k
#define kp_blas_syr2k_double2 hipblasZsyr2k
#define kp_blas_trsm_float hipblasStrsm
#define kp_blas_trsm_double hipblasDtrsm
#define kp_blas_trsm_float2 hipblasCtrsm
#define kp_blas_trsm_double2 hipblasZtrsm
#define kp_blas_trmm_float hipblasStrmm
#define kp_blas_trmm_double hipblasDtrmm
#define kp_blas_trmm_float2 hipblasCtrmm
#define kp_blas_trmm_double2 hipblasZtrmm
#define kp_blas_geam_float hipblasSgeam
#define kp_blas_geam_double hipblasDgeam
#define kp_blas_geam_float2 hipblasCgeam
#define kp_blas_geam_double2 hipblasZgeam
#define kp_blas_dgmm_float hipblasSdgmm
#define kp_blas_dgmm_double hipblasDdgmm
#define kp_blas_dgmm_float2 hipblasCdgmm
#define kp_blas_dgmm_double2 hipblasZdgmm
#define kp_blas_gemm_batched_float hipblasSgemmBatched
#define kp_blas_gemm_batched_double hipblasDgemmBatched
#define kp_blas_gemm_batched_float2 hipblasCgemmBatched
#define kp_blas_gemm_batched_double2 hipblasZgemmBatched
#define kp_blas_gemm_batched_half hipblasHgemmBatched
#define kp_blas_gemm_strided_batched_float hipblasSgemmStridedBatched
#define kp_blas_gemm_strided_batched_double hipblasDgemmStridedBatched
#define kp_blas_gemm_strided_batched_float2 hipblasCgemmStridedBatched
#define kp_blas_gemm_strided_batched_double2 hipblasZgemmStridedBatched
#define kp_blas_gemm_strided_batched_half hipblasHgemmStridedBatched
#define kp_blas_trsm_batched_float hipblasStrsmBatched
#define kp_blas_trsm_batched_double hipblasDtrsmBatched
#define kp_blas_trsm_batched_float2 hipblasCtrsmBatched
#define kp_blas_trsm_batched_double2 hipblasZtrsmBatched
#define kp_blas_getrf_batched_float hipblasSgetrfBatched
#define kp_blas_getrf_batched_double hipblasDgetrfBatched
#define kp_blas_getrf_batched_float2 hipblasCgetrfBatched
#define kp_blas_getrf_batched_double2 hipblasZgetrfBatched
#define kp_blas_getrs_batched_float hipblasSgetrsBatched
#define kp_blas_getrs_batched_double hipblasDgetrsBatched
#define kp_blas_getrs_batched_float2 hipblasCgetrsBatched
#define kp_blas_getrs_batched_double2 hipblasZgetrsBatched
#define kp_blas_getri_batched_float hipblasSgetriBatched
#define kp_blas_getri_batched_double hipblasDgetriBatched
#define kp_blas_getri_batched_float2 hipblasCgetriBatched
#define kp_blas_getri_batched_double2 hipblasZgetriBatched
#define kp_blas_gels_batched_float hipblasSgelsBatched
#define kp_blas_gels_batched_double hipblasDgelsBatched
#define kp_blas_gels_batched_float2 hipblasCgelsBatched
#define kp_blas_gels_batched_double2 hipblasZgelsBatched
#define kp_blas_nrm2_float hipblasSnrm2
#define kp_blas_nrm2_double hipblasDnrm2
#define kp_blas_nrm2_float2 hipblasScnrm2
#define kp_blas_nrm2_double2 hipblasDznrm2
#define kp_blas_asum_float hipblasSasum
#define kp_blas_asum_double hipblasDasum
#define kp_blas_asum_float2 hipblasScasum
#define kp_blas_asum_double2 hipblasDzasum
#define kp_blas_iamax_float hipblasIsamax
#define kp_blas_iamax_double hipblasIdamax
#define kp_blas_iamax_float2 hipblasIcamax
#define kp_blas_iamax_double2 hipblasIzamax
#define kp_blas_iamin_float hipblasIsamin
#define kp_blas_iamin_double hipblasIdamin
#define kp_blas_iamin_float2 hipblasIcamin
#define kp_blas_iamin_double2 hipblasIzamin
#define kp_blas_scal_by_real_float2 hipblasCsscal
#define kp_blas_scal_by_real_double2 hipblasZdscal
#define kp_blas_gemm_ex hipblasGemmEx
#define kp_blas_gemm_batched_ex hipblasGemmBatchedEx
#define kp_blas_gemm_strided_batched_ex hipblasGemmStridedBatchedEx
#define kp_blas_dot_ex hipblasDotEx
#define kp_blas_sgemm_ex hipblasSgemmEx
#define kp_blas_gemv_batched_float hipblasSgemvBatched
#define kp_blas_gemv_batched_double hipblasDgemvBatched
#define kp_blas_gemv_batched_float2 hipblasCgemvBatched
#define kp_blas_gemv_batched_double2 hipblasZgemvBatched
#define kp_blas_gemv_strided_batched_float hipblasSgemvStridedBatched
#define kp_blas_gemv_strided_batched_double hipblasDgemvStridedBatched
#define kp_blas_gemv_strided_batched_float2 hipblasCgemvStridedBatched
#define kp_blas_gemv_strided_batched_double2 hipblasZgemvStridedBatched

#else
typedef struct kp_blas_Context* kp_blas_Handle;
typedef enum kp_blas_Status {
  kp_blas_success = 0,
  kp_blas_not_initialized = 1,
  kp_blas_allocation_failed = 3,
  kp_blas_invalid_value = 7,
  kp_blas_architecture_mismatch = 8,
  kp_blas_mapping_error = 11,
  kp_blas_execution_failed = 13,
  kp_blas_internal_error = 14,
  kp_blas_not_supported = 15,
  kp_blas_license_error = 16,
} kp_blas_Status;
typedef enum kp_blas_Operation {
  kp_blas_no_transpose = 0,
  kp_blas_transpose = 1,
  kp_blas_conjugate_transpose = 2,
} kp_blas_Operation;
typedef enum kp_blas_FillMode {
  kp_blas_lower = 0,
  kp_blas_upper = 1,
  kp_blas_full = 2,
} kp_blas_FillMode;
typedef enum kp_blas_Diagonal {
  kp_blas_non_unit = 0,
  kp_blas_unit = 1,
} kp_blas_Diagonal;
typedef enum kp_blas_Side {
  kp_blas_left = 0,
  kp_blas_right = 1,
} kp_blas_Side;
typedef enum kp_blas_PointerMode {
  kp_blas_host_pointers = 0,
  kp_blas_device_pointers = 1,
} kp_blas_PointerMode;
typedef enum kp_blas_AtomicsMode {
  kp_blas_atomics_not_allowed = 0,
  kp_blas_atomics_allowed = 1,
} kp_blas_AtomicsMode;
typedef enum kp_blas_MathMode {
  kp_blas_default_math = 0,
  kp_blas_tensor_math = 1,
  kp_blas_pedantic_math = 2,
  kp_blas_tf32_math = 3,
  kp_blas_full_precision_reduction = 16,
} kp_blas_MathMode;
typedef enum kp_blas_ComputeType {
  kp_blas_compute_16f = 64,
  kp_blas_compute_16f_pedantic = 65,
  kp_blas_compute_32f = 68,
  kp_blas_compute_32f_pedantic = 69,
  kp_blas_compute_64f = 70,
  kp_blas_compute_64f_pedantic = 71,
  kp_blas_compute_32i = 72,
  kp_blas_compute_32i_pedantic = 73,
  kp_blas_compute_32f_fast_16f = 74,
  kp_blas_compute_32f_fast_16bf = 75,
  kp_blas_compute_32f_fast_tf32 = 77,
} kp_blas_ComputeType;
typedef enum kp_blas_Algorithm {
  kp_blas_default_algorithm = -1,
  kp_blas_default_tensor_algorithm = 99,
} kp_blas_Algorithm;
typedef kp_DataType kp_blas_ElementType;
kp_blas_Status kp_blas_create(kp_blas_Handle*);
kp_blas_Status kp_blas_destroy(kp_blas_Handle);
kp_blas_Status kp_blas_set_queue(kp_blas_Handle, kp_QueueHandle);
kp_blas_Status kp_blas_get_queue(kp_blas_Handle, kp_QueueHandle*);
kp_blas_Status kp_blas_set_pointer_mode(kp_blas_Handle, kp_blas_PointerMode);
kp_blas_Status kp_blas_get_pointer_mode(kp_blas_Handle, kp_blas_PointerMode*);
kp_blas_Status kp_blas_set_math_mode(kp_blas_Handle, kp_blas_MathMode);
kp_blas_Status kp_blas_get_math_mode(kp_blas_Handle, kp_blas_MathMode*);
kp_blas_Status kp_blas_set_atomics_mode(kp_blas_Handle, kp_blas_AtomicsMode);
kp_blas_Status kp_blas_get_atomics_mode(kp_blas_Handle, kp_blas_AtomicsMode*);
kp_blas_Status kp_blas_set_vector(int, int, const void*, int, void*, int);
kp_blas_Status kp_blas_get_vector(int, int, const void*, int, void*, int);
kp_blas_Status kp_blas_set_matrix(int, int, int, const void*, int, void*, int);
kp_blas_Status kp_blas_get_matrix(int, int, int, const void*, int, void*, int);
kp_blas_Status kp_blas_set_vector_async(int, int, const void*, int, void*, int, kp_QueueHandle);
kp_blas_Status kp_blas_get_vector_async(int, int, const void*, int, void*, int, kp_QueueHandle);
kp_blas_Status kp_blas_set_matrix_async(int, int, int, const void*, int, void*, int, kp_QueueHandle);
kp_blas_Status kp_blas_get_matrix_async(int, int, int, const void*, int, void*, int, kp_QueueHandle);
const char* kp_blas_get_status_string(kp_blas_Status);
kp_blas_Status kp_blas_set_workspace(kp_blas_Handle, void*, size_t);
kp_blas_Status kp_blas_get_version(kp_blas_Handle, int*);
const char* kp_blas_get_status_name(kp_blas_Status);
kp_blas_Status kp_blas_axpy_float(kp_blas_Handle, int, const float*, const float*, int, float*, int);
kp_blas_Status kp_blas_axpy_double(kp_blas_Handle, int, const double*, const double*, int, double*, int);
kp_blas_Status kp_blas_axpy_float2(kp_blas_Handle, int, const float2*, const float2*, int, float2*, int);
kp_blas_Status kp_blas_axpy_double2(kp_blas_Handle, int, const double2*, const double2*, int, double2*, int);
kp_blas_Status kp_blas_copy_float(kp_blas_Handle, int, const float*, int, float*, int);
kp_blas_Status kp_blas_copy_double(kp_blas_Handle, int, const double*, int, double*, int);
kp_blas_Status kp_blas_copy_float2(kp_blas_Handle, int, const float2*, int, float2*, int);
kp_blas_Status kp_blas_copy_double2(kp_blas_Handle, int, const double2*, int, double2*, int);
kp_blas_Status kp_blas_swap_float(kp_blas_Handle, int, float*, int, float*, int);
kp_blas_Status kp_blas_swap_double(kp_blas_Handle, int, double*, int, double*, int);
kp_blas_Status kp_blas_swap_float2(kp_blas_Handle, int, float2*, int, float2*, int);
kp_blas_Status kp_blas_swap_double2(kp_blas_Handle, int, double2*, int, double2*, int);
kp_blas_Status kp_blas_scal_float(kp_blas_Handle, int, const float*, float*, int);
kp_blas_Status kp_blas_scal_double(kp_blas_Handle, int, const double*, double*, int);
kp_blas_Status kp_blas_scal_float2(kp_blas_Handle, int, const float2*, float2*, int);
kp_blas_Status kp_blas_scal_double2(kp_blas_Handle, int, const double2*, double2*, int);
kp_blas_Status kp_blas_rot_float(kp_blas_Handle, int, float*, int, float*, int, const float*, const float*);
kp_blas_Status kp_blas_rot_double(kp_blas_Handle, int, double*, int, double*, int, const double*, const double*);
kp_blas_Status kp_blas_dot_float(kp_blas_Handle, int, const float*, int, const float*, int, float*);
kp_blas_Status kp_blas_dot_double(kp_blas_Handle, int, const double*, int, const double*, int, double*);
kp_blas_Status kp_blas_dotu_float2(kp_blas_Handle, int, const float2*, int, const float2*, int, float2*);
kp_blas_Status kp_blas_dotu_double2(kp_blas_Handle, int, const double2*, int, const double2*, int, double2*);
kp_blas_Status kp_blas_dotc_float2(kp_blas_Handle, int, const float2*, int, const float2*, int, float2*);
kp_blas_Status kp_blas_dotc_double2(kp_blas_Handle, int, const double2*, int, const double2*, int, double2*);
kp_blas_Status kp_blas_gemv_float(kp_blas_Handle, kp_blas_Operation, int, int, const float*, const float*, int, const float*, int, const float*, float*, int);
kp_blas_Status kp_blas_gemv_double(kp_blas_Handle, kp_blas_Operation, int, int, const double*, const double*, int, const double*, int, const double*, double*, int);
kp_blas_Status kp_blas_gemv_float2(kp_blas_Handle, kp_blas_Operation, int, int, const float2*, const float2*, int, const float2*, int, const float2*, float2*, int);
kp_blas_Status kp_blas_gemv_double2(kp_blas_Handle, kp_blas_Operation, int, int, const double2*, const double2*, int, const double2*, int, const double2*, double2*, int);
kp_blas_Status kp_blas_gbmv_float(kp_blas_Handle, kp_blas_Operation, int, int, int, int, const float*, const float*, int, const float*, int, const float*, float*, int);
kp_blas_Status kp_blas_gbmv_double(kp_blas_Handle, kp_blas_Operation, int, int, int, int, const double*, const double*, int, const double*, int, const double*, double*, int);
kp_blas_Status kp_blas_gbmv_float2(kp_blas_Handle, kp_blas_Operation, int, int, int, int, const float2*, const float2*, int, const float2*, int, const float2*, float2*, int);
kp_blas_Status kp_blas_gbmv_double2(kp_blas_Handle, kp_blas_Operation, int, int, int, int, const double2*, const double2*, int, const double2*, int, const double2*, double2*, int);
kp_blas_Status kp_blas_ger_float(kp_blas_Handle, int, int, const float*, const float*, int, const float*, int, float*, int);
kp_blas_Status kp_blas_ger_double(kp_blas_Handle, int, int, const double*, const double*, int, const double*, int, double*, int);
kp_blas_Status kp_blas_geru_float2(kp_blas_Handle, int, int, const float2*, const float2*, int, const float2*, int, float2*, int);
kp_blas_Status kp_blas_geru_double2(kp_blas_Handle, int, int, const double2*, const double2*, int, const double2*, int, double2*, int);
kp_blas_Status kp_blas_gerc_float2(kp_blas_Handle, int, int, const float2*, const float2*, int, const float2*, int, float2*, int);
kp_blas_Status kp_blas_gerc_double2(kp_blas_Handle, int, int, const double2*, const double2*, int, const double2*, int, double2*, int);
kp_blas_Status kp_blas_symv_float(kp_blas_Handle, kp_blas_FillMode, int, const float*, const float*, int, const float*, int, const float*, float*, int);
kp_blas_Status kp_blas_symv_double(kp_blas_Handle, kp_blas_FillMode, int, const double*, const double*, int, const double*, int, const double*, double*, int);
kp_blas_Status kp_blas_hemv_float2(kp_blas_Handle, kp_blas_FillMode, int, const float2*, const float2*, int, const float2*, int, const float2*, float2*, int);
kp_blas_Status kp_blas_hemv_double2(kp_blas_Handle, kp_blas_FillMode, int, const double2*, const double2*, int, const double2*, int, const double2*, double2*, int);
kp_blas_Status kp_blas_syr_float(kp_blas_Handle, kp_blas_FillMode, int, const float*, const float*, int, float*, int);
kp_blas_Status kp_blas_syr_double(kp_blas_Handle, kp_blas_FillMode, int, const double*, const double*, int, double*, int);
kp_blas_Status kp_blas_syr2_float(kp_blas_Handle, kp_blas_FillMode, int, const float*, const float*, int, const float*, int, float*, int);
kp_blas_Status kp_blas_syr2_double(kp_blas_Handle, kp_blas_FillMode, int, const double*, const double*, int, const double*, int, double*, int);
kp_blas_Status kp_blas_trmv_float(kp_blas_Handle, kp_blas_FillMode, kp_blas_Operation, kp_blas_Diagonal, int, const float*, int, float*, int);
kp_blas_Status kp_blas_trmv_double(kp_blas_Handle, kp_blas_FillMode, kp_blas_Operation, kp_blas_Diagonal, int, const double*, int, double*, int);
kp_blas_Status kp_blas_trmv_float2(kp_blas_Handle, kp_blas_FillMode, kp_blas_Operation, kp_blas_Diagonal, int, const float2*, int, float2*, int);
kp_blas_Status kp_blas_trmv_double2(kp_blas_Handle, kp_blas_FillMode, kp_blas_Operation, kp_blas_Diagonal, int, const double2*, int, double2*, int);
kp_blas_Status kp_blas_trsv_float(kp_blas_Handle, kp_blas_FillMode, kp_blas_Operation, kp_blas_Diagonal, int, const float*, int, float*, int);
kp_blas_Status kp_blas_trsv_double(kp_blas_Handle, kp_blas_FillMode, kp_blas_Operation, kp_blas_Diagonal, int, const double*, int, double*, int);
kp_blas_Status kp_blas_trsv_float2(kp_blas_Handle, kp_blas_FillMode, kp_blas_Operation, kp_blas_Diagonal, int, const float2*, int, float2*, int);
kp_blas_Status kp_blas_trsv_double2(kp_blas_Handle, kp_blas_FillMode, kp_blas_Operation, kp_blas_Diagonal, int, const double2*, int, double2*, int);
kp_blas_Status kp_blas_gemm_float(kp_blas_Handle, kp_blas_Operation, kp_blas_Operation, int, int, int, const float*, const float*, int, const float*, int, const float*, float*, int);
kp_blas_Status kp_blas_gemm_double(kp_blas_Handle, kp_blas_Operation, kp_blas_Operation, int, int, int, const double*, const double*, int, const double*, int, const double*, double*, int);
kp_blas_Status kp_blas_gemm_float2(kp_blas_Handle, kp_blas_Operation, kp_blas_Operation, int, int, int, const float2*, const float2*, int, const float2*, int, const float2*, float2*, int);
kp_blas_Status kp_blas_gemm_double2(kp_blas_Handle, kp_blas_Operation, kp_blas_Operation, int, int, int, const double2*, const double2*, int, const double2*, int, const double2*, double2*, int);
kp_blas_Status kp_blas_symm_float(kp_blas_Handle, kp_blas_Side, kp_blas_FillMode, int, int, const float*, const float*, int, const float*, int, const float*, float*, int);
kp_blas_Status kp_blas_symm_double(kp_blas_Handle, kp_blas_Side, kp_blas_FillMode, int, int, const double*, const double*, int, const double*, int, const double*, double*, int);
kp_blas_Status kp_blas_symm_float2(kp_blas_Handle, kp_blas_Side, kp_blas_FillMode, int, int, const float2*, const float2*, int, const float2*, int, const float2*, float2*, int);
kp_blas_Status kp_blas_symm_double2(kp_blas_Handle, kp_blas_Side, kp_blas_FillMode, int, int, const double2*, const double2*, int, const double2*, int, const double2*, double2*, int);
kp_blas_Status kp_blas_hemm_float2(kp_blas_Handle, kp_blas_Side, kp_blas_FillMode, int, int, const float2*, const float2*, int, const float2*, int, const float2*, float2*, int);
kp_blas_Status kp_blas_hemm_double2(kp_blas_Handle, kp_blas_Side, kp_blas_FillMode, int, int, const double2*, const double2*, int, const double2*, int, const double2*, double2*, int);
kp_blas_Status kp_blas_syrk_float(kp_blas_Handle, kp_blas_FillMode, kp_blas_Operation, int, int, const float*, const float*, int, const float*, float*, int);
kp_blas_Status kp_blas_syrk_double(kp_blas_Handle, kp_blas_FillMode, kp_blas_Operation, int, int, const double*, const double*, int, const double*, double*, int);
kp_blas_Status kp_blas_syrk_float2(kp_blas_Handle, kp_blas_FillMode, kp_blas_Operation, int, int, const float2*, const float2*, int, const float2*, float2*, int);
kp_blas_Status kp_blas_syrk_double2(kp_blas_Handle, kp_blas_FillMode, kp_blas_Operation, int, int, const double2*, const double2*, int, const double2*, double2*, int);
kp_blas_Status kp_blas_herk_float2(kp_blas_Handle, kp_blas_FillMode, kp_blas_Operation, int, int, const float*, const float2*, int, const float*, float2*, int);
kp_blas_Status kp_blas_herk_double2(kp_blas_Handle, kp_blas_FillMode, kp_blas_Operation, int, int, const double*, const double2*, int, const double*, double2*, int);
kp_blas_Status kp_blas_syr2k_float(kp_blas_Handle, kp_blas_FillMode, kp_blas_Operation, int, int, const float*, const float*, int, const float*, int, const float*, float*, int);
kp_blas_Status kp_blas_syr2k_double(kp_blas_Handle, kp_blas_FillMode, kp_blas_Operation, int, int, const double*, const double*, int, const double*, int, const double*, double*, int);
kp_blas_Status kp_blas_syr2k_float2(kp_blas_Handle, kp_blas_FillMode, kp_blas_Operation, int, int, const float2*, const float2*, int, const float2*, int, const float2*, float2*, int);
kp_blas_Status kp_blas_syr2k_double2(kp_blas_Handle, kp_blas_FillMode, kp_blas_Operation, int, int, const double2*, const double2*, int, const double2*, int, const double2*, double2*, int);
kp_blas_Status kp_blas_trsm_float(kp_blas_Handle, kp_blas_Side, kp_blas_FillMode, kp_blas_Operation, kp_blas_Diagonal, int, int, const float*, const float*, int, float*, int);
kp_blas_Status kp_blas_trsm_double(kp_blas_Handle, kp_blas_Side, kp_blas_FillMode, kp_blas_Operation, kp_blas_Diagonal, int, int, const double*, const double*, int, double*, int);
kp_blas_Status kp_blas_trsm_float2(kp_blas_Handle, kp_blas_Side, kp_blas_FillMode, kp_blas_Operation, kp_blas_Diagonal, int, int, const float2*, const float2*, int, float2*, int);
kp_blas_Status kp_blas_trsm_double2(kp_blas_Handle, kp_blas_Side, kp_blas_FillMode, kp_blas_Operation, kp_blas_Diagonal, int, int, const double2*, const double2*, int, double2*, int);
kp_blas_Status kp_blas_trmm_float(kp_blas_Handle, kp_blas_Side, kp_blas_FillMode, kp_blas_Operation, kp_blas_Diagonal, int, int, const float*, const float*, int, const float*, int, float*, int);
kp_blas_Status kp_blas_trmm_double(kp_blas_Handle, kp_blas_Side, kp_blas_FillMode, kp_blas_Operation, kp_blas_Diagonal, int, int, const double*, const double*, int, const double*, int, double*, int);
kp_blas_Status kp_blas_trmm_float2(kp_blas_Handle, kp_blas_Side, kp_blas_FillMode, kp_blas_Operation, kp_blas_Diagonal, int, int, const float2*, const float2*, int, const float2*, int, float2*, int);
kp_blas_Status kp_blas_trmm_double2(kp_blas_Handle, kp_blas_Side, kp_blas_FillMode, kp_blas_Operation, kp_blas_Diagonal, int, int, const double2*, const double2*, int, const double2*, int, double2*, int);
kp_blas_Status kp_blas_geam_float(kp_blas_Handle, kp_blas_Operation, kp_blas_Operation, int, int, const float*, const float*, int, const float*, const float*, int, float*, int);
kp_blas_Status kp_blas_geam_double(kp_blas_Handle, kp_blas_Operation, kp_blas_Operation, int, int, const double*, const double*, int, const double*, const double*, int, double*, int);
kp_blas_Status kp_blas_geam_float2(kp_blas_Handle, kp_blas_Operation, kp_blas_Operation, int, int, const float2*, const float2*, int, const float2*, const float2*, int, float2*, int);
kp_blas_Status kp_blas_geam_double2(kp_blas_Handle, kp_blas_Operation, kp_blas_Operation, int, int, const double2*, const double2*, int, const double2*, const double2*, int, double2*, int);
kp_blas_Status kp_blas_dgmm_float(kp_blas_Handle, kp_blas_Side, int, int, const float*, int, const float*, int, float*, int);
kp_blas_Status kp_blas_dgmm_double(kp_blas_Handle, kp_blas_Side, int, int, const double*, int, const double*, int, double*, int);
kp_blas_Status kp_blas_dgmm_float2(kp_blas_Handle, kp_blas_Side, int, int, const float2*, int, const float2*, int, float2*, int);
kp_blas_Status kp_blas_dgmm_double2(kp_blas_Handle, kp_blas_Side, int, int, const double2*, int, const double2*, int, double2*, int);
kp_blas_Status kp_blas_gemm_batched_float(kp_blas_Handle, kp_blas_Operation, kp_blas_Operation, int, int, int, const float*, const float* const*, int, const float* const*, int, const float*, float* const*, int, int);
kp_blas_Status kp_blas_gemm_batched_double(kp_blas_Handle, kp_blas_Operation, kp_blas_Operation, int, int, int, const double*, const double* const*, int, const double* const*, int, const double*, double* const*, int, int);
kp_blas_Status kp_blas_gemm_batched_float2(kp_blas_Handle, kp_blas_Operation, kp_blas_Operation, int, int, int, const float2*, const float2* const*, int, const float2* const*, int, const float2*, float2* const*, int, int);
kp_blas_Status kp_blas_gemm_batched_double2(kp_blas_Handle, kp_blas_Operation, kp_blas_Operation, int, int, int, const double2*, const double2* const*, int, const double2* const*, int, const double2*, double2* const*, int, int);
kp_blas_Status kp_blas_gemm_strided_batched_float(kp_blas_Handle, kp_blas_Operation, kp_blas_Operation, int, int, int, const float*, const float*, int, long long, const float*, int, long long, const float*, float*, int, long long, int);
kp_blas_Status kp_blas_gemm_strided_batched_double(kp_blas_Handle, kp_blas_Operation, kp_blas_Operation, int, int, int, const double*, const double*, int, long long, const double*, int, long long, const double*, double*, int, long long, int);
kp_blas_Status kp_blas_gemm_strided_batched_float2(kp_blas_Handle, kp_blas_Operation, kp_blas_Operation, int, int, int, const float2*, const float2*, int, long long, const float2*, int, long long, const float2*, float2*, int, long long, int);
kp_blas_Status kp_blas_gemm_strided_batched_double2(kp_blas_Handle, kp_blas_Operation, kp_blas_Operation, int, int, int, const double2*, const double2*, int, long long, const double2*, int, long long, const double2*, double2*, int, long long, int);
kp_blas_Status kp_blas_trsm_batched_float(kp_blas_Handle, kp_blas_Side, kp_blas_FillMode, kp_blas_Operation, kp_blas_Diagonal, int, int, const float*, const float* const*, int, float* const*, int, int);
kp_blas_Status kp_blas_trsm_batched_double(kp_blas_Handle, kp_blas_Side, kp_blas_FillMode, kp_blas_Operation, kp_blas_Diagonal, int, int, const double*, const double* const*, int, double* const*, int, int);
kp_blas_Status kp_blas_trsm_batched_float2(kp_blas_Handle, kp_blas_Side, kp_blas_FillMode, kp_blas_Operation, kp_blas_Diagonal, int, int, const float2*, const float2* const*, int, float2* const*, int, int);
kp_blas_Status kp_blas_trsm_batched_double2(kp_blas_Handle, kp_blas_Side, kp_blas_FillMode, kp_blas_Operation, kp_blas_Diagonal, int, int, const double2*, const double2* const*, int, double2* const*, int, int);
kp_blas_Status kp_blas_getrf_batched_float(kp_blas_Handle, int, float* const*, int, int*, int*, int);
kp_blas_Status kp_blas_getrf_batched_double(kp_blas_Handle, int, double* const*, int, int*, int*, int);
kp_blas_Status kp_blas_getrf_batched_float2(kp_blas_Handle, int, float2* const*, int, int*, int*, int);
kp_blas_Status kp_blas_getrf_batched_double2(kp_blas_Handle, int, double2* const*, int, int*, int*, int);
kp_blas_Status kp_blas_getrs_batched_float(kp_blas_Handle, kp_blas_Operation, int, int, const float* const*, int, const int*, float* const*, int, int*, int);
kp_blas_Status kp_blas_getrs_batched_double(kp_blas_Handle, kp_blas_Operation, int, int, const double* const*, int, const int*, double* const*, int, int*, int);
kp_blas_Status kp_blas_getrs_batched_float2(kp_blas_Handle, kp_blas_Operation, int, int, const float2* const*, int, const int*, float2* const*, int, int*, int);
kp_blas_Status kp_blas_getrs_batched_double2(kp_blas_Handle, kp_blas_Operation, int, int, const double2* const*, int, const int*, double2* const*, int, int*, int);
kp_blas_Status kp_blas_getri_batched_float(kp_blas_Handle, int, const float* const*, int, const int*, float* const*, int, int*, int);
kp_blas_Status kp_blas_getri_batched_double(kp_blas_Handle, int, const double* const*, int, const int*, double* const*, int, int*, int);
kp_blas_Status kp_blas_getri_batched_float2(kp_blas_Handle, int, const float2* const*, int, const int*, float2* const*, int, int*, int);
kp_blas_Status kp_blas_getri_batched_double2(kp_blas_Handle, int, const double2* const*, int, const int*, double2* const*, int, int*, int);
kp_blas_Status kp_blas_gels_batched_float(kp_blas_Handle, kp_blas_Operation, int, int, int, float* const*, int, float* const*, int, int*, int*, int);
kp_blas_Status kp_blas_gels_batched_double(kp_blas_Handle, kp_blas_Operation, int, int, int, double* const*, int, double* const*, int, int*, int*, int);
kp_blas_Status kp_blas_gels_batched_float2(kp_blas_Handle, kp_blas_Operation, int, int, int, float2* const*, int, float2* const*, int, int*, int*, int);
kp_blas_Status kp_blas_gels_batched_double2(kp_blas_Handle, kp_blas_Operation, int, int, int, double2* const*, int, double2* const*, int, int*, int*, int);
kp_blas_Status kp_blas_nrm2_float(kp_blas_Handle, int, const float*, int, float*);
kp_blas_Status kp_blas_nrm2_double(kp_blas_Handle, int, const double*, int, double*);
kp_blas_Status kp_blas_nrm2_float2(kp_blas_Handle, int, const float2*, int, float*);
kp_blas_Status kp_blas_nrm2_double2(kp_blas_Handle, int, const double2*, int, double*);
kp_blas_Status kp_blas_asum_float(kp_blas_Handle, int, const float*, int, float*);
kp_blas_Status kp_blas_asum_double(kp_blas_Handle, int, const double*, int, double*);
kp_blas_Status kp_blas_asum_float2(kp_blas_Handle, int, const float2*, int, float*);
kp_blas_Status kp_blas_asum_double2(kp_blas_Handle, int, const double2*, int, double*);
kp_blas_Status kp_blas_iamax_float(kp_blas_Handle, int, const float*, int, int*);
kp_blas_Status kp_blas_iamax_double(kp_blas_Handle, int, const double*, int, int*);
kp_blas_Status kp_blas_iamax_float2(kp_blas_Handle, int, const float2*, int, int*);
kp_blas_Status kp_blas_iamax_double2(kp_blas_Handle, int, const double2*, int, int*);
kp_blas_Status kp_blas_iamin_float(kp_blas_Handle, int, const float*, int, int*);
kp_blas_Status kp_blas_iamin_double(kp_blas_Handle, int, const double*, int, int*);
kp_blas_Status kp_blas_iamin_float2(kp_blas_Handle, int, const float2*, int, int*);
kp_blas_Status kp_blas_iamin_double2(kp_blas_Handle, int, const double2*, int, int*);
kp_blas_Status kp_blas_scal_by_real_float2(kp_blas_Handle, int, const float*, float2*, int);
kp_blas_Status kp_blas_scal_by_real_double2(kp_blas_Handle, int, const double*, double2*, int);
kp_blas_Status kp_blas_gemm_ex(kp_blas_Handle, kp_blas_Operation, kp_blas_Operation, int, int, int, const void*, const void*, kp_DataType, int, const void*, kp_DataType, int, const void*, void*, kp_DataType, int, kp_blas_ComputeType, kp_blas_Algorithm);
kp_blas_Status kp_blas_gemm_batched_ex(kp_blas_Handle, kp_blas_Operation, kp_blas_Operation, int, int, int, const void*, const void* const*, kp_DataType, int, const void* const*, kp_DataType, int, const void*, void* const*, kp_DataType, int, int, kp_blas_ComputeType, kp_blas_Algorithm);
kp_blas_Status kp_blas_gemm_strided_batched_ex(kp_blas_Handle, kp_blas_Operation, kp_blas_Operation, int, int, int, const void*, const void*, kp_DataType, int, long long, const void*, kp_DataType, int, long long, const void*, void*, kp_DataType, int, long long, int, kp_blas_ComputeType, kp_blas_Algorithm);
kp_blas_Status kp_blas_dot_ex(kp_blas_Handle, int, const void*, kp_DataType, int, const void*, kp_DataType, int, void*, kp_DataType, kp_DataType);
kp_blas_Status kp_blas_sgemm_ex(kp_blas_Handle, kp_blas_Operation, kp_blas_Operation, int, int, int, const float*, const void*, kp_DataType, int, const void*, kp_DataType, int, const float*, void*, kp_DataType, int);
kp_blas_Status kp_blas_gemv_batched_float(kp_blas_Handle, kp_blas_Operation, int, int, const float*, const float* const*, int, const float* const*, int, const float*, float* const*, int, int);
kp_blas_Status kp_blas_gemv_batched_double(kp_blas_Handle, kp_blas_Operation, int, int, const double*, const double* const*, int, const double* const*, int, const double*, double* const*, int, int);
kp_blas_Status kp_blas_gemv_batched_float2(kp_blas_Handle, kp_blas_Operation, int, int, const float2*, const float2* const*, int, const float2* const*, int, const float2*, float2* const*, int, int);
kp_blas_Status kp_blas_gemv_batched_double2(kp_blas_Handle, kp_blas_Operation, int, int, const double2*, const double2* const*, int, const double2* const*, int, const double2*, double2* const*, int, int);
kp_blas_Status kp_blas_gemv_strided_batched_float(kp_blas_Handle, kp_blas_Operation, int, int, const float*, const float*, int, long long, const float*, int, long long, const float*, float*, int, long long, int);
kp_blas_Status kp_blas_gemv_strided_batched_double(kp_blas_Handle, kp_blas_Operation, int, int, const double*, const double*, int, long long, const double*, int, long long, const double*, double*, int, long long, int);
kp_blas_Status kp_blas_gemv_strided_batched_float2(kp_blas_Handle, kp_blas_Operation, int, int, const float2*, const float2*, int, long long, const float2*, int, long long, const float2*, float2*, int, long long, int);
kp_blas_Status kp_blas_gemv_strided_batched_double2(kp_blas_Handle, kp_blas_Operation, int, int, const double2*, const double2*, int, long long, const double2*, int, long long, const double2*, double2*, int, long long, int);
#endif
