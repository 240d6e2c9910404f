// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// Sparse products, triangular solves, incomplete factorisations and conversions.
#pragma once

#include <kp/backend/native_library.hpp>

#include <cusparse.h>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace sparse {

using Handle = cusparseHandle_t;
using Matrix = cusparseSpMatDescr_t;
using ConstMatrix = const std::remove_pointer_t<Matrix>*;
using Vector = cusparseSpVecDescr_t;
using ConstVector = const std::remove_pointer_t<Vector>*;
using DenseMatrix = cusparseDnMatDescr_t;
using ConstDenseMatrix = const std::remove_pointer_t<DenseMatrix>*;
using DenseVector = cusparseDnVecDescr_t;
using ConstDenseVector = const std::remove_pointer_t<DenseVector>*;
using VectorSolve = cusparseSpSVDescr_t;
using MatrixSolve = cusparseSpSMDescr_t;
using Product = cusparseSpGEMMDescr_t;
using Shape = cusparseMatDescr_t;
using LuInfo = csrilu02Info_t;
using CholeskyInfo = csric02Info_t;
using Status = cusparseStatus_t;
inline constexpr Status success = CUSPARSE_STATUS_SUCCESS;
inline constexpr Status not_initialized = CUSPARSE_STATUS_NOT_INITIALIZED;
inline constexpr Status allocation_failed = CUSPARSE_STATUS_ALLOC_FAILED;
inline constexpr Status invalid_value = CUSPARSE_STATUS_INVALID_VALUE;
inline constexpr Status architecture_mismatch = CUSPARSE_STATUS_ARCH_MISMATCH;
inline constexpr Status mapping_error = CUSPARSE_STATUS_MAPPING_ERROR;
inline constexpr Status execution_failed = CUSPARSE_STATUS_EXECUTION_FAILED;
inline constexpr Status internal_error = CUSPARSE_STATUS_INTERNAL_ERROR;
inline constexpr Status matrix_type_not_supported = CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED;
inline constexpr Status zero_pivot = CUSPARSE_STATUS_ZERO_PIVOT;
inline constexpr Status not_supported = CUSPARSE_STATUS_NOT_SUPPORTED;
inline constexpr Status insufficient_resources = CUSPARSE_STATUS_INSUFFICIENT_RESOURCES;
using PointerMode = cusparsePointerMode_t;
inline constexpr PointerMode host_pointers = CUSPARSE_POINTER_MODE_HOST;
inline constexpr PointerMode device_pointers = CUSPARSE_POINTER_MODE_DEVICE;
using Operation = cusparseOperation_t;
inline constexpr Operation no_transpose = CUSPARSE_OPERATION_NON_TRANSPOSE;
inline constexpr Operation transpose = CUSPARSE_OPERATION_TRANSPOSE;
inline constexpr Operation conjugate_transpose = CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE;
using IndexBase = cusparseIndexBase_t;
inline constexpr IndexBase from_zero = CUSPARSE_INDEX_BASE_ZERO;
inline constexpr IndexBase from_one = CUSPARSE_INDEX_BASE_ONE;
using IndexType = cusparseIndexType_t;
inline constexpr IndexType index_16u = CUSPARSE_INDEX_16U;
inline constexpr IndexType index_32i = CUSPARSE_INDEX_32I;
inline constexpr IndexType index_64i = CUSPARSE_INDEX_64I;
using Format = cusparseFormat_t;
inline constexpr Format csr = CUSPARSE_FORMAT_CSR;
inline constexpr Format csc = CUSPARSE_FORMAT_CSC;
inline constexpr Format coo = CUSPARSE_FORMAT_COO;
using Order = cusparseOrder_t;
inline constexpr auto by_columns = static_cast<Order>(1);
inline constexpr auto by_rows = static_cast<Order>(2);
using FillMode = cusparseFillMode_t;
inline constexpr FillMode lower = CUSPARSE_FILL_MODE_LOWER;
inline constexpr FillMode upper = CUSPARSE_FILL_MODE_UPPER;
using Diagonal = cusparseDiagType_t;
inline constexpr Diagonal non_unit = CUSPARSE_DIAG_TYPE_NON_UNIT;
inline constexpr Diagonal unit = CUSPARSE_DIAG_TYPE_UNIT;
using MatrixType = cusparseMatrixType_t;
inline constexpr MatrixType general = CUSPARSE_MATRIX_TYPE_GENERAL;
inline constexpr MatrixType symmetric = CUSPARSE_MATRIX_TYPE_SYMMETRIC;
inline constexpr MatrixType hermitian = CUSPARSE_MATRIX_TYPE_HERMITIAN;
inline constexpr MatrixType triangular = CUSPARSE_MATRIX_TYPE_TRIANGULAR;
using Action = cusparseAction_t;
inline constexpr Action symbolic = CUSPARSE_ACTION_SYMBOLIC;
inline constexpr Action numeric = CUSPARSE_ACTION_NUMERIC;
using Policy = cusparseSolvePolicy_t;
inline constexpr Policy without_levels = CUSPARSE_SOLVE_POLICY_NO_LEVEL;
inline constexpr Policy with_levels = CUSPARSE_SOLVE_POLICY_USE_LEVEL;
using Attribute = cusparseSpMatAttribute_t;
inline constexpr Attribute fill_mode_attribute = CUSPARSE_SPMAT_FILL_MODE;
inline constexpr Attribute diagonal_attribute = CUSPARSE_SPMAT_DIAG_TYPE;
using SpmvAlgorithm = cusparseSpMVAlg_t;
inline constexpr SpmvAlgorithm spmv_default = CUSPARSE_SPMV_ALG_DEFAULT;
inline constexpr SpmvAlgorithm spmv_csr_1 = CUSPARSE_SPMV_CSR_ALG1;
inline constexpr SpmvAlgorithm spmv_csr_2 = CUSPARSE_SPMV_CSR_ALG2;
inline constexpr SpmvAlgorithm spmv_coo_1 = CUSPARSE_SPMV_COO_ALG1;
inline constexpr SpmvAlgorithm spmv_coo_2 = CUSPARSE_SPMV_COO_ALG2;
using SpmmAlgorithm = cusparseSpMMAlg_t;
inline constexpr SpmmAlgorithm spmm_default = CUSPARSE_SPMM_ALG_DEFAULT;
inline constexpr SpmmAlgorithm spmm_coo_1 = CUSPARSE_SPMM_COO_ALG1;
inline constexpr SpmmAlgorithm spmm_coo_2 = CUSPARSE_SPMM_COO_ALG2;
inline constexpr SpmmAlgorithm spmm_coo_3 = CUSPARSE_SPMM_COO_ALG3;
inline constexpr SpmmAlgorithm spmm_coo_4 = CUSPARSE_SPMM_COO_ALG4;
inline constexpr SpmmAlgorithm spmm_csr_1 = CUSPARSE_SPMM_CSR_ALG1;
inline constexpr SpmmAlgorithm spmm_csr_2 = CUSPARSE_SPMM_CSR_ALG2;
inline constexpr SpmmAlgorithm spmm_csr_3 = CUSPARSE_SPMM_CSR_ALG3;
using SpsvAlgorithm = cusparseSpSVAlg_t;
inline constexpr SpsvAlgorithm spsv_default = CUSPARSE_SPSV_ALG_DEFAULT;
using SpsmAlgorithm = cusparseSpSMAlg_t;
inline constexpr SpsmAlgorithm spsm_default = CUSPARSE_SPSM_ALG_DEFAULT;
using SpgemmAlgorithm = cusparseSpGEMMAlg_t;
inline constexpr SpgemmAlgorithm spgemm_default = CUSPARSE_SPGEMM_DEFAULT;
inline constexpr SpgemmAlgorithm spgemm_1 = CUSPARSE_SPGEMM_ALG1;
using SddmmAlgorithm = cusparseSDDMMAlg_t;
inline constexpr SddmmAlgorithm sddmm_default = CUSPARSE_SDDMM_ALG_DEFAULT;
using ToDenseAlgorithm = cusparseSparseToDenseAlg_t;
inline constexpr ToDenseAlgorithm to_dense_default = CUSPARSE_SPARSETODENSE_ALG_DEFAULT;
using FromDenseAlgorithm = cusparseDenseToSparseAlg_t;
inline constexpr FromDenseAlgorithm from_dense_default = CUSPARSE_DENSETOSPARSE_ALG_DEFAULT;
using ToCscAlgorithm = cusparseCsr2CscAlg_t;
inline constexpr auto to_csc_default = static_cast<ToCscAlgorithm>(1);
inline constexpr auto to_csc_1 = static_cast<ToCscAlgorithm>(1);
inline constexpr auto create = cusparseCreate;
inline constexpr auto destroy = cusparseDestroy;
inline constexpr auto set_queue = cusparseSetStream;
inline constexpr auto get_queue = cusparseGetStream;
inline constexpr auto set_pointer_mode = cusparseSetPointerMode;
inline constexpr auto get_pointer_mode = cusparseGetPointerMode;
inline constexpr auto get_version = cusparseGetVersion;
inline constexpr auto get_status_name = cusparseGetErrorName;
inline constexpr auto get_status_string = cusparseGetErrorString;
inline constexpr auto create_shape = cusparseCreateMatDescr;
inline constexpr auto destroy_shape = cusparseDestroyMatDescr;
inline constexpr auto set_matrix_type = cusparseSetMatType;
inline constexpr auto set_index_base = cusparseSetMatIndexBase;
inline constexpr auto set_fill_mode = cusparseSetMatFillMode;
inline constexpr auto set_diagonal = cusparseSetMatDiagType;
inline constexpr auto create_csr = cusparseCreateCsr;
inline constexpr auto create_const_csr = cusparseCreateConstCsr;
inline constexpr auto create_csc = cusparseCreateCsc;
inline constexpr auto create_const_csc = cusparseCreateConstCsc;
inline constexpr auto create_coo = cusparseCreateCoo;
inline constexpr auto create_const_coo = cusparseCreateConstCoo;
inline constexpr auto create_vector = cusparseCreateSpVec;
inline constexpr auto create_const_vector = cusparseCreateConstSpVec;
inline constexpr auto create_dense_vector = cusparseCreateDnVec;
inline constexpr auto create_const_dense_vector = cusparseCreateConstDnVec;
inline constexpr auto create_dense_matrix = cusparseCreateDnMat;
inline constexpr auto create_const_dense_matrix = cusparseCreateConstDnMat;
inline constexpr auto destroy_matrix = cusparseDestroySpMat;
inline constexpr auto destroy_vector = cusparseDestroySpVec;
inline constexpr auto destroy_dense_vector = cusparseDestroyDnVec;
inline constexpr auto destroy_dense_matrix = cusparseDestroyDnMat;
inline constexpr auto set_csr_pointers = cusparseCsrSetPointers;
inline constexpr auto set_csc_pointers = cusparseCscSetPointers;
inline constexpr auto set_coo_pointers = cusparseCooSetPointers;
inline constexpr auto get_csr = cusparseCsrGet;
inline constexpr auto get_size = cusparseSpMatGetSize;
inline constexpr auto get_format = cusparseSpMatGetFormat;
inline constexpr auto get_values = cusparseSpMatGetValues;
inline constexpr auto set_values = cusparseSpMatSetValues;
inline constexpr auto get_attribute = cusparseSpMatGetAttribute;
inline constexpr auto set_attribute = cusparseSpMatSetAttribute;
inline constexpr auto set_csr_batch = cusparseCsrSetStridedBatch;
inline constexpr auto set_coo_batch = cusparseCooSetStridedBatch;
inline constexpr auto get_vector_values = cusparseDnVecGetValues;
inline constexpr auto set_vector_values = cusparseDnVecSetValues;
inline constexpr auto get_matrix_values = cusparseDnMatGetValues;
inline constexpr auto set_matrix_values = cusparseDnMatSetValues;
inline constexpr auto set_dense_batch = cusparseDnMatSetStridedBatch;
inline constexpr auto axpby = cusparseAxpby;
inline constexpr auto gather = cusparseGather;
inline constexpr auto scatter = cusparseScatter;
inline constexpr auto spvv_work_size = cusparseSpVV_bufferSize;
inline constexpr auto spvv = cusparseSpVV;
inline constexpr auto spmv_work_size = cusparseSpMV_bufferSize;
inline constexpr auto prepare_spmv = cusparseSpMV_preprocess;
inline constexpr auto spmv = cusparseSpMV;
inline constexpr auto spmm_work_size = cusparseSpMM_bufferSize;
inline constexpr auto prepare_spmm = cusparseSpMM_preprocess;
inline constexpr auto spmm = cusparseSpMM;
inline constexpr auto sddmm_work_size = cusparseSDDMM_bufferSize;
inline constexpr auto prepare_sddmm = cusparseSDDMM_preprocess;
inline constexpr auto sddmm = cusparseSDDMM;
inline constexpr auto create_spsv = cusparseSpSV_createDescr;
inline constexpr auto destroy_spsv = cusparseSpSV_destroyDescr;
inline constexpr auto spsv_work_size = cusparseSpSV_bufferSize;
inline constexpr auto prepare_spsv = cusparseSpSV_analysis;
inline constexpr auto spsv = cusparseSpSV_solve;
inline constexpr auto create_spsm = cusparseSpSM_createDescr;
inline constexpr auto destroy_spsm = cusparseSpSM_destroyDescr;
inline constexpr auto spsm_work_size = cusparseSpSM_bufferSize;
inline constexpr auto prepare_spsm = cusparseSpSM_analysis;
inline constexpr auto spsm = cusparseSpSM_solve;
inline constexpr auto create_spgemm = cusparseSpGEMM_createDescr;
inline constexpr auto destroy_spgemm = cusparseSpGEMM_destroyDescr;
inline constexpr auto prepare_spgemm = cusparseSpGEMM_workEstimation;
inline constexpr auto spgemm = cusparseSpGEMM_compute;
inline constexpr auto copy_spgemm = cusparseSpGEMM_copy;
inline constexpr auto to_dense_work_size = cusparseSparseToDense_bufferSize;
inline constexpr auto to_dense = cusparseSparseToDense;
inline constexpr auto from_dense_work_size = cusparseDenseToSparse_bufferSize;
inline constexpr auto prepare_from_dense = cusparseDenseToSparse_analysis;
inline constexpr auto from_dense = cusparseDenseToSparse_convert;
inline constexpr auto csr_to_csc_work_size = cusparseCsr2cscEx2_bufferSize;
inline constexpr auto csr_to_csc = cusparseCsr2cscEx2;
inline constexpr auto coo_to_csr = cusparseXcoo2csr;
inline constexpr auto csr_to_coo = cusparseXcsr2coo;
inline constexpr auto make_identity = cusparseCreateIdentityPermutation;
inline constexpr auto sort_coo_work_size = cusparseXcoosort_bufferSizeExt;
inline constexpr auto sort_coo_by_row = cusparseXcoosortByRow;
inline constexpr auto sort_coo_by_column = cusparseXcoosortByColumn;
inline constexpr auto sort_csr_work_size = cusparseXcsrsort_bufferSizeExt;
inline constexpr auto sort_csr = cusparseXcsrsort;
inline constexpr auto create_lu_info = cusparseCreateCsrilu02Info;
inline constexpr auto destroy_lu_info = cusparseDestroyCsrilu02Info;
inline constexpr auto find_lu_zero_pivot = cusparseXcsrilu02_zeroPivot;
inline constexpr auto create_cholesky_info = cusparseCreateCsric02Info;
inline constexpr auto destroy_cholesky_info = cusparseDestroyCsric02Info;
inline constexpr auto find_cholesky_zero_pivot = cusparseXcsric02_zeroPivot;
template <class T>
Status incomplete_lu_work_size(Handle p0, int p1, int p2, Shape p3, kp::detail::Given<T>* p4, const int* p5, const int* p6, LuInfo p7, int* p8) {
  if constexpr (std::is_same_v<T, float>) return cusparseScsrilu02_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, double>) return cusparseDcsrilu02_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, float2>) return cusparseCcsrilu02_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, double2>) return cusparseZcsrilu02_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8);
}
template <class T>
Status prepare_incomplete_lu(Handle p0, int p1, int p2, Shape p3, const kp::detail::Given<T>* p4, const int* p5, const int* p6, LuInfo p7, Policy p8, void* p9) {
  if constexpr (std::is_same_v<T, float>) return cusparseScsrilu02_analysis(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, double>) return cusparseDcsrilu02_analysis(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, float2>) return cusparseCcsrilu02_analysis(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, double2>) return cusparseZcsrilu02_analysis(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
}
template <class T>
Status incomplete_lu(Handle p0, int p1, int p2, Shape p3, kp::detail::Given<T>* p4, const int* p5, const int* p6, LuInfo p7, Policy p8, void* p9) {
  if constexpr (std::is_same_v<T, float>) return cusparseScsrilu02(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, double>) return cusparseDcsrilu02(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, float2>) return cusparseCcsrilu02(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, double2>) return cusparseZcsrilu02(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
}
template <class T>
Status incomplete_cholesky_work_size(Handle p0, int p1, int p2, Shape p3, kp::detail::Given<T>* p4, const int* p5, const int* p6, CholeskyInfo p7, int* p8) {
  if constexpr (std::is_same_v<T, float>) return cusparseScsric02_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, double>) return cusparseDcsric02_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, float2>) return cusparseCcsric02_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8);
  if constexpr (std::is_same_v<T, double2>) return cusparseZcsric02_bufferSize(p0, p1, p2, p3, p4, p5, p6, p7, p8);
}
template <class T>
Status prepare_incomplete_cholesky(Handle p0, int p1, int p2, Shape p3, const kp::detail::Given<T>* p4, const int* p5, const int* p6, CholeskyInfo p7, Policy p8, void* p9) {
  if constexpr (std::is_same_v<T, float>) return cusparseScsric02_analysis(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, double>) return cusparseDcsric02_analysis(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, float2>) return cusparseCcsric02_analysis(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, double2>) return cusparseZcsric02_analysis(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
}
template <class T>
Status incomplete_cholesky(Handle p0, int p1, int p2, Shape p3, kp::detail::Given<T>* p4, const int* p5, const int* p6, CholeskyInfo p7, Policy p8, void* p9) {
  if constexpr (std::is_same_v<T, float>) return cusparseScsric02(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, double>) return cusparseDcsric02(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, float2>) return cusparseCcsric02(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
  if constexpr (std::is_same_v<T, double2>) return cusparseZcsric02(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9);
}

}  // namespace sparse
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
