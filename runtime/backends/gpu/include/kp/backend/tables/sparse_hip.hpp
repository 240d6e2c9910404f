// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// Sparse products, triangular solves, incomplete factorisations and conversions.
#pragma once

#include <kp/backend/native_library.hpp>

#define KP_DETAIL_HIP_SPSM(...) hipsparseSpSM_solve(__VA_ARGS__, 0)
#include <kp/backend/hip_names_hide.inc>
#include <hipsparse/hipsparse.h>
#include <kp/backend/hip_names_restore.inc>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace sparse {

using Handle = hipsparseHandle_t;
using Matrix = hipsparseSpMatDescr_t;
using ConstMatrix = const std::remove_pointer_t<Matrix>*;
using Vector = hipsparseSpVecDescr_t;
using ConstVector = const std::remove_pointer_t<Vector>*;
using DenseMatrix = hipsparseDnMatDescr_t;
using ConstDenseMatrix = const std::remove_pointer_t<DenseMatrix>*;
using DenseVector = hipsparseDnVecDescr_t;
using ConstDenseVector = const std::remove_pointer_t<DenseVector>*;
using VectorSolve = hipsparseSpSVDescr_t;
using MatrixSolve = hipsparseSpSMDescr_t;
using Product = hipsparseSpGEMMDescr_t;
using Shape = hipsparseMatDescr_t;
using LuInfo = csrilu02Info_t;
using CholeskyInfo = csric02Info_t;
using Status = hipsparseStatus_t;
inline constexpr Status success = HIPSPARSE_STATUS_SUCCESS;
inline constexpr Status not_initialized = HIPSPARSE_STATUS_NOT_INITIALIZED;
inline constexpr Status allocation_failed = HIPSPARSE_STATUS_ALLOC_FAILED;
inline constexpr Status invalid_value = HIPSPARSE_STATUS_INVALID_VALUE;
inline constexpr Status architecture_mismatch = HIPSPARSE_STATUS_ARCH_MISMATCH;
inline constexpr Status mapping_error = HIPSPARSE_STATUS_MAPPING_ERROR;
inline constexpr Status execution_failed = HIPSPARSE_STATUS_EXECUTION_FAILED;
inline constexpr Status internal_error = HIPSPARSE_STATUS_INTERNAL_ERROR;
inline constexpr Status matrix_type_not_supported = HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED;
inline constexpr Status zero_pivot = HIPSPARSE_STATUS_ZERO_PIVOT;
inline constexpr Status not_supported = HIPSPARSE_STATUS_NOT_SUPPORTED;
inline constexpr Status insufficient_resources = HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES;
using PointerMode = hipsparsePointerMode_t;
inline constexpr PointerMode host_pointers = HIPSPARSE_POINTER_MODE_HOST;
inline constexpr PointerMode device_pointers = HIPSPARSE_POINTER_MODE_DEVICE;
using Operation = hipsparseOperation_t;
inline constexpr Operation no_transpose = HIPSPARSE_OPERATION_NON_TRANSPOSE;
inline constexpr Operation transpose = HIPSPARSE_OPERATION_TRANSPOSE;
inline constexpr Operation conjugate_transpose = HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE;
using IndexBase = hipsparseIndexBase_t;
inline constexpr IndexBase from_zero = HIPSPARSE_INDEX_BASE_ZERO;
inline constexpr IndexBase from_one = HIPSPARSE_INDEX_BASE_ONE;
using IndexType = hipsparseIndexType_t;
inline constexpr IndexType index_16u = HIPSPARSE_INDEX_16U;
inline constexpr IndexType index_32i = HIPSPARSE_INDEX_32I;
inline constexpr IndexType index_64i = HIPSPARSE_INDEX_64I;
using Format = hipsparseFormat_t;
inline constexpr Format csr = HIPSPARSE_FORMAT_CSR;
inline constexpr Format csc = HIPSPARSE_FORMAT_CSC;
inline constexpr Format coo = HIPSPARSE_FORMAT_COO;
using Order = hipsparseOrder_t;
inline constexpr auto by_columns = static_cast<Order>(1);
inline constexpr auto by_rows = static_cast<Order>(2);
using FillMode = hipsparseFillMode_t;
inline constexpr FillMode lower = HIPSPARSE_FILL_MODE_LOWER;
inline constexpr FillMode upper = HIPSPARSE_FILL_MODE_UPPER;
using Diagonal = hipsparseDiagType_t;
inline constexpr Diagonal non_unit = HIPSPARSE_DIAG_TYPE_NON_UNIT;
inline constexpr Diagonal unit = HIPSPARSE_DIAG_TYPE_UNIT;
using MatrixType = hipsparseMatrixType_t;
inline constexpr MatrixType general = HIPSPARSE_MATRIX_TYPE_GENERAL;
inline constexpr MatrixType symmetric = HIPSPARSE_MATRIX_TYPE_SYMMETRIC;
inline constexpr MatrixType hermitian = HIPSPARSE_MATRIX_TYPE_HERMITIAN;
inline constexpr MatrixType triangular = HIPSPARSE_MATRIX_TYPE_TRIANGULAR;
using Action = hipsparseAction_t;
inline constexpr Action symbolic = HIPSPARSE_ACTION_SYMBOLIC;
inline constexpr Action numeric = HIPSPARSE_ACTION_NUMERIC;
using Policy = hipsparseSolvePolicy_t;
inline constexpr Policy without_levels = HIPSPARSE_SOLVE_POLICY_NO_LEVEL;
inline constexpr Policy with_levels = HIPSPARSE_SOLVE_POLICY_USE_LEVEL;
using Attribute = hipsparseSpMatAttribute_t;
inline constexpr Attribute fill_mode_attribute = HIPSPARSE_SPMAT_FILL_MODE;
inline constexpr Attribute diagonal_attribute = HIPSPARSE_SPMAT_DIAG_TYPE;
using SpmvAlgorithm = hipsparseSpMVAlg_t;
inline constexpr SpmvAlgorithm spmv_default = HIPSPARSE_SPMV_ALG_DEFAULT;
inline constexpr SpmvAlgorithm spmv_csr_1 = HIPSPARSE_SPMV_CSR_ALG1;
inline constexpr SpmvAlgorithm spmv_csr_2 = HIPSPARSE_SPMV_CSR_ALG2;
inline constexpr SpmvAlgorithm spmv_coo_1 = HIPSPARSE_SPMV_COO_ALG1;
inline constexpr SpmvAlgorithm spmv_coo_2 = HIPSPARSE_SPMV_COO_ALG2;
using SpmmAlgorithm = hipsparseSpMMAlg_t;
inline constexpr SpmmAlgorithm spmm_default = HIPSPARSE_SPMM_ALG_DEFAULT;
inline constexpr SpmmAlgorithm spmm_coo_1 = HIPSPARSE_SPMM_COO_ALG1;
inline constexpr SpmmAlgorithm spmm_coo_2 = HIPSPARSE_SPMM_COO_ALG2;
inline constexpr SpmmAlgorithm spmm_coo_3 = HIPSPARSE_SPMM_COO_ALG3;
inline constexpr SpmmAlgorithm spmm_coo_4 = HIPSPARSE_SPMM_COO_ALG4;
inline constexpr SpmmAlgorithm spmm_csr_1 = HIPSPARSE_SPMM_CSR_ALG1;
inline constexpr SpmmAlgorithm spmm_csr_2 = HIPSPARSE_SPMM_CSR_ALG2;
inline constexpr SpmmAlgorithm spmm_csr_3 = HIPSPARSE_SPMM_CSR_ALG3;
using SpsvAlgorithm = hipsparseSpSVAlg_t;
inline constexpr SpsvAlgorithm spsv_default = HIPSPARSE_SPSV_ALG_DEFAULT;
using SpsmAlgorithm = hipsparseSpSMAlg_t;
inline constexpr SpsmAlgorithm spsm_default = HIPSPARSE_SPSM_ALG_DEFAULT;
using SpgemmAlgorithm = hipsparseSpGEMMAlg_t;
inline constexpr SpgemmAlgorithm spgemm_default = HIPSPARSE_SPGEMM_DEFAULT;
using SddmmAlgorithm = hipsparseSDDMMAlg_t;
inline constexpr SddmmAlgorithm sddmm_default = HIPSPARSE_SDDMM_ALG_DEFAULT;
using ToDenseAlgorithm = hipsparseSparseToDenseAlg_t;
inline constexpr ToDenseAlgorithm to_dense_default = HIPSPARSE_SPARSETODENSE_ALG_DEFAULT;
using FromDenseAlgorithm = hipsparseDenseToSparseAlg_t;
inline constexpr FromDenseAlgorithm from_dense_default = HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT;
using ToCscAlgorithm = hipsparseCsr2CscAlg_t;
inline constexpr auto to_csc_default = static_cast<ToCscAlgorithm>(1);
inline constexpr auto to_csc_1 = static_cast<ToCscAlgorithm>(1);
inline constexpr auto create = hipsparseCreate;
inline constexpr auto destroy = hipsparseDestroy;
inline constexpr auto set_queue = hipsparseSetStream;
inline constexpr auto get_queue = hipsparseGetStream;
inline constexpr auto set_pointer_mode = hipsparseSetPointerMode;
inline constexpr auto get_pointer_mode = hipsparseGetPointerMode;
inline constexpr auto get_version = hipsparseGetVersion;
template <class T = void>
const char* get_status_name(Status p0) { return hipsparseGetErrorName(kp::detail::passed<T>(p0)); }
template <class T = void>
const char* get_status_string(Status p0) { return hipsparseGetErrorString(kp::detail::passed<T>(p0)); }
inline constexpr auto create_shape = hipsparseCreateMatDescr;
inline constexpr auto destroy_shape = hipsparseDestroyMatDescr;
inline constexpr auto set_matrix_type = hipsparseSetMatType;
inline constexpr auto set_index_base = hipsparseSetMatIndexBase;
inline constexpr auto set_fill_mode = hipsparseSetMatFillMode;
inline constexpr auto set_diagonal = hipsparseSetMatDiagType;
inline constexpr auto create_csr = hipsparseCreateCsr;
template <class T = void>
Status create_const_csr(ConstMatrix* p0, int64_t p1, int64_t p2, int64_t p3, const void* p4, const void* p5, const void* p6, IndexType p7, IndexType p8, IndexBase p9, DataType p10) { return hipsparseCreateConstCsr(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10)); }
inline constexpr auto create_csc = hipsparseCreateCsc;
template <class T = void>
Status create_const_csc(ConstMatrix* p0, int64_t p1, int64_t p2, int64_t p3, const void* p4, const void* p5, const void* p6, IndexType p7, IndexType p8, IndexBase p9, DataType p10) { return hipsparseCreateConstCsc(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10)); }
inline constexpr auto create_coo = hipsparseCreateCoo;
template <class T = void>
Status create_const_coo(ConstMatrix* p0, int64_t p1, int64_t p2, int64_t p3, const void* p4, const void* p5, const void* p6, IndexType p7, IndexBase p8, DataType p9) { return hipsparseCreateConstCoo(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9)); }
inline constexpr auto create_vector = hipsparseCreateSpVec;
template <class T = void>
Status create_const_vector(ConstVector* p0, int64_t p1, int64_t p2, const void* p3, const void* p4, IndexType p5, IndexBase p6, DataType p7) { return hipsparseCreateConstSpVec(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7)); }
inline constexpr auto create_dense_vector = hipsparseCreateDnVec;
template <class T = void>
Status create_const_dense_vector(ConstDenseVector* p0, int64_t p1, const void* p2, DataType p3) { return hipsparseCreateConstDnVec(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3)); }
inline constexpr auto create_dense_matrix = hipsparseCreateDnMat;
template <class T = void>
Status create_const_dense_matrix(ConstDenseMatrix* p0, int64_t p1, int64_t p2, int64_t p3, const void* p4, DataType p5, Order p6) { return hipsparseCreateConstDnMat(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6)); }
inline constexpr auto destroy_matrix = hipsparseDestroySpMat;
inline constexpr auto destroy_vector = hipsparseDestroySpVec;
inline constexpr auto destroy_dense_vector = hipsparseDestroyDnVec;
inline constexpr auto destroy_dense_matrix = hipsparseDestroyDnMat;
inline constexpr auto set_csr_pointers = hipsparseCsrSetPointers;
inline constexpr auto set_csc_pointers = hipsparseCscSetPointers;
inline constexpr auto set_coo_pointers = hipsparseCooSetPointers;
inline constexpr auto get_csr = hipsparseCsrGet;
template <class T = void>
Status get_size(ConstMatrix p0, int64_t* p1, int64_t* p2, int64_t* p3) { return hipsparseSpMatGetSize(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3)); }
template <class T = void>
Status get_format(ConstMatrix p0, Format* p1) { return hipsparseSpMatGetFormat(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1)); }
inline constexpr auto get_values = hipsparseSpMatGetValues;
inline constexpr auto set_values = hipsparseSpMatSetValues;
template <class T = void>
Status get_attribute(ConstMatrix p0, Attribute p1, void* p2, size_t p3) { return hipsparseSpMatGetAttribute(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3)); }
inline constexpr auto set_attribute = hipsparseSpMatSetAttribute;
inline constexpr auto set_csr_batch = hipsparseCsrSetStridedBatch;
inline constexpr auto set_coo_batch = hipsparseCooSetStridedBatch;
inline constexpr auto get_vector_values = hipsparseDnVecGetValues;
inline constexpr auto set_vector_values = hipsparseDnVecSetValues;
inline constexpr auto get_matrix_values = hipsparseDnMatGetValues;
inline constexpr auto set_matrix_values = hipsparseDnMatSetValues;
inline constexpr auto set_dense_batch = hipsparseDnMatSetStridedBatch;
template <class T = void>
Status axpby(Handle p0, const void* p1, ConstVector p2, const void* p3, DenseVector p4) { return hipsparseAxpby(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4)); }
template <class T = void>
Status gather(Handle p0, ConstDenseVector p1, Vector p2) { return hipsparseGather(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2)); }
template <class T = void>
Status scatter(Handle p0, ConstVector p1, DenseVector p2) { return hipsparseScatter(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2)); }
template <class T = void>
Status spvv_work_size(Handle p0, Operation p1, ConstVector p2, ConstDenseVector p3, const void* p4, DataType p5, size_t* p6) { return hipsparseSpVV_bufferSize(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6)); }
template <class T = void>
Status spvv(Handle p0, Operation p1, ConstVector p2, ConstDenseVector p3, void* p4, DataType p5, void* p6) { return hipsparseSpVV(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6)); }
template <class T = void>
Status spmv_work_size(Handle p0, Operation p1, const void* p2, ConstMatrix p3, ConstDenseVector p4, const void* p5, DenseVector p6, DataType p7, SpmvAlgorithm p8, size_t* p9) { return hipsparseSpMV_bufferSize(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9)); }
template <class T = void>
Status prepare_spmv(Handle p0, Operation p1, const void* p2, ConstMatrix p3, ConstDenseVector p4, const void* p5, DenseVector p6, DataType p7, SpmvAlgorithm p8, void* p9) { return hipsparseSpMV_preprocess(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9)); }
template <class T = void>
Status spmv(Handle p0, Operation p1, const void* p2, ConstMatrix p3, ConstDenseVector p4, const void* p5, DenseVector p6, DataType p7, SpmvAlgorithm p8, void* p9) { return hipsparseSpMV(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9)); }
template <class T = void>
Status spmm_work_size(Handle p0, Operation p1, Operation p2, const void* p3, ConstMatrix p4, ConstDenseMatrix p5, const void* p6, DenseMatrix p7, DataType p8, SpmmAlgorithm p9, size_t* p10) { return hipsparseSpMM_bufferSize(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10)); }
template <class T = void>
Status prepare_spmm(Handle p0, Operation p1, Operation p2, const void* p3, ConstMatrix p4, ConstDenseMatrix p5, const void* p6, DenseMatrix p7, DataType p8, SpmmAlgorithm p9, void* p10) { return hipsparseSpMM_preprocess(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10)); }
template <class T = void>
Status spmm(Handle p0, Operation p1, Operation p2, const void* p3, ConstMatrix p4, ConstDenseMatrix p5, const void* p6, DenseMatrix p7, DataType p8, SpmmAlgorithm p9, void* p10) { return hipsparseSpMM(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10)); }
template <class T = void>
Status sddmm_work_size(Handle p0, Operation p1, Operation p2, const void* p3, ConstDenseMatrix p4, ConstDenseMatrix p5, const void* p6, Matrix p7, DataType p8, SddmmAlgorithm p9, size_t* p10) { return hipsparseSDDMM_bufferSize(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10)); }
template <class T = void>
Status prepare_sddmm(Handle p0, Operation p1, Operation p2, const void* p3, ConstDenseMatrix p4, ConstDenseMatrix p5, const void* p6, Matrix p7, DataType p8, SddmmAlgorithm p9, void* p10) { return hipsparseSDDMM_preprocess(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10)); }
template <class T = void>
Status sddmm(Handle p0, Operation p1, Operation p2, const void* p3, ConstDenseMatrix p4, ConstDenseMatrix p5, const void* p6, Matrix p7, DataType p8, SddmmAlgorithm p9, void* p10) { return hipsparseSDDMM(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10)); }
inline constexpr auto create_spsv = hipsparseSpSV_createDescr;
inline constexpr auto destroy_spsv = hipsparseSpSV_destroyDescr;
template <class T = void>
Status spsv_work_size(Handle p0, Operation p1, const void* p2, ConstMatrix p3, ConstDenseVector p4, DenseVector p5, DataType p6, SpsvAlgorithm p7, VectorSolve p8, size_t* p9) { return hipsparseSpSV_bufferSize(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9)); }
template <class T = void>
Status prepare_spsv(Handle p0, Operation p1, const void* p2, ConstMatrix p3, ConstDenseVector p4, DenseVector p5, DataType p6, SpsvAlgorithm p7, VectorSolve p8, void* p9) { return hipsparseSpSV_analysis(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9)); }
template <class T = void>
Status spsv(Handle p0, Operation p1, const void* p2, ConstMatrix p3, ConstDenseVector p4, DenseVector p5, DataType p6, SpsvAlgorithm p7, VectorSolve p8) { return hipsparseSpSV_solve(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8)); }
inline constexpr auto create_spsm = hipsparseSpSM_createDescr;
inline constexpr auto destroy_spsm = hipsparseSpSM_destroyDescr;
template <class T = void>
Status spsm_work_size(Handle p0, Operation p1, Operation p2, const void* p3, ConstMatrix p4, ConstDenseMatrix p5, DenseMatrix p6, DataType p7, SpsmAlgorithm p8, MatrixSolve p9, size_t* p10) { return hipsparseSpSM_bufferSize(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10)); }
template <class T = void>
Status prepare_spsm(Handle p0, Operation p1, Operation p2, const void* p3, ConstMatrix p4, ConstDenseMatrix p5, DenseMatrix p6, DataType p7, SpsmAlgorithm p8, MatrixSolve p9, void* p10) { return hipsparseSpSM_analysis(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10)); }
template <class T = void>
Status spsm(Handle p0, Operation p1, Operation p2, const void* p3, ConstMatrix p4, ConstDenseMatrix p5, DenseMatrix p6, DataType p7, SpsmAlgorithm p8, MatrixSolve p9) { return KP_DETAIL_HIP_SPSM(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9)); }
inline constexpr auto create_spgemm = hipsparseSpGEMM_createDescr;
inline constexpr auto destroy_spgemm = hipsparseSpGEMM_destroyDescr;
template <class T = void>
Status prepare_spgemm(Handle p0, Operation p1, Operation p2, const void* p3, ConstMatrix p4, ConstMatrix p5, const void* p6, Matrix p7, DataType p8, SpgemmAlgorithm p9, Product p10, size_t* p11, void* p12) { return hipsparseSpGEMM_workEstimation(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12)); }
template <class T = void>
Status spgemm(Handle p0, Operation p1, Operation p2, const void* p3, ConstMatrix p4, ConstMatrix p5, const void* p6, Matrix p7, DataType p8, SpgemmAlgorithm p9, Product p10, size_t* p11, void* p12) { return hipsparseSpGEMM_compute(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12)); }
template <class T = void>
Status copy_spgemm(Handle p0, Operation p1, Operation p2, const void* p3, ConstMatrix p4, ConstMatrix p5, const void* p6, Matrix p7, DataType p8, SpgemmAlgorithm p9, Product p10) { return hipsparseSpGEMM_copy(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10)); }
template <class T = void>
Status to_dense_work_size(Handle p0, ConstMatrix p1, DenseMatrix p2, ToDenseAlgorithm p3, size_t* p4) { return hipsparseSparseToDense_bufferSize(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4)); }
template <class T = void>
Status to_dense(Handle p0, ConstMatrix p1, DenseMatrix p2, ToDenseAlgorithm p3, void* p4) { return hipsparseSparseToDense(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4)); }
template <class T = void>
Status from_dense_work_size(Handle p0, ConstDenseMatrix p1, Matrix p2, FromDenseAlgorithm p3, size_t* p4) { return hipsparseDenseToSparse_bufferSize(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4)); }
template <class T = void>
Status prepare_from_dense(Handle p0, ConstDenseMatrix p1, Matrix p2, FromDenseAlgorithm p3, void* p4) { return hipsparseDenseToSparse_analysis(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4)); }
template <class T = void>
Status from_dense(Handle p0, ConstDenseMatrix p1, Matrix p2, FromDenseAlgorithm p3, void* p4) { return hipsparseDenseToSparse_convert(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4)); }
template <class T = void>
Status csr_to_csc_work_size(Handle p0, int p1, int p2, int p3, const void* p4, const int* p5, const int* p6, void* p7, int* p8, int* p9, DataType p10, Action p11, IndexBase p12, ToCscAlgorithm p13, size_t* p14) { return hipsparseCsr2cscEx2_bufferSize(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13), kp::detail::passed<T>(p14)); }
template <class T = void>
Status csr_to_csc(Handle p0, int p1, int p2, int p3, const void* p4, const int* p5, const int* p6, void* p7, int* p8, int* p9, DataType p10, Action p11, IndexBase p12, ToCscAlgorithm p13, void* p14) { return hipsparseCsr2cscEx2(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9), kp::detail::passed<T>(p10), kp::detail::passed<T>(p11), kp::detail::passed<T>(p12), kp::detail::passed<T>(p13), kp::detail::passed<T>(p14)); }
inline constexpr auto coo_to_csr = hipsparseXcoo2csr;
inline constexpr auto csr_to_coo = hipsparseXcsr2coo;
inline constexpr auto make_identity = hipsparseCreateIdentityPermutation;
inline constexpr auto sort_coo_work_size = hipsparseXcoosort_bufferSizeExt;
inline constexpr auto sort_coo_by_row = hipsparseXcoosortByRow;
inline constexpr auto sort_coo_by_column = hipsparseXcoosortByColumn;
inline constexpr auto sort_csr_work_size = hipsparseXcsrsort_bufferSizeExt;
inline constexpr auto sort_csr = hipsparseXcsrsort;
inline constexpr auto create_lu_info = hipsparseCreateCsrilu02Info;
inline constexpr auto destroy_lu_info = hipsparseDestroyCsrilu02Info;
inline constexpr auto find_lu_zero_pivot = hipsparseXcsrilu02_zeroPivot;
inline constexpr auto create_cholesky_info = hipsparseCreateCsric02Info;
inline constexpr auto destroy_cholesky_info = hipsparseDestroyCsric02Info;
inline constexpr auto find_cholesky_zero_pivot = hipsparseXcsric02_zeroPivot;
template <class T>
Status incomplete_lu_work_size(Handle p0, int p1, int p2, Shape p3, kp::detail::Given<T>* p4, const int* p5, const int* p6, LuInfo p7, int* p8) {
  if constexpr (std::is_same_v<T, float>) return hipsparseScsrilu02_bufferSize(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8));
  if constexpr (std::is_same_v<T, double>) return hipsparseDcsrilu02_bufferSize(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8));
  if constexpr (std::is_same_v<T, float2>) return hipsparseCcsrilu02_bufferSize(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8));
  if constexpr (std::is_same_v<T, double2>) return hipsparseZcsrilu02_bufferSize(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8));
}
template <class T>
Status prepare_incomplete_lu(Handle p0, int p1, int p2, Shape p3, const kp::detail::Given<T>* p4, const int* p5, const int* p6, LuInfo p7, Policy p8, void* p9) {
  if constexpr (std::is_same_v<T, float>) return hipsparseScsrilu02_analysis(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9));
  if constexpr (std::is_same_v<T, double>) return hipsparseDcsrilu02_analysis(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9));
  if constexpr (std::is_same_v<T, float2>) return hipsparseCcsrilu02_analysis(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9));
  if constexpr (std::is_same_v<T, double2>) return hipsparseZcsrilu02_analysis(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9));
}
template <class T>
Status incomplete_lu(Handle p0, int p1, int p2, Shape p3, kp::detail::Given<T>* p4, const int* p5, const int* p6, LuInfo p7, Policy p8, void* p9) {
  if constexpr (std::is_same_v<T, float>) return hipsparseScsrilu02(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9));
  if constexpr (std::is_same_v<T, double>) return hipsparseDcsrilu02(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9));
  if constexpr (std::is_same_v<T, float2>) return hipsparseCcsrilu02(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9));
  if constexpr (std::is_same_v<T, double2>) return hipsparseZcsrilu02(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9));
}
template <class T>
Status incomplete_cholesky_work_size(Handle p0, int p1, int p2, Shape p3, kp::detail::Given<T>* p4, const int* p5, const int* p6, CholeskyInfo p7, int* p8) {
  if constexpr (std::is_same_v<T, float>) return hipsparseScsric02_bufferSize(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8));
  if constexpr (std::is_same_v<T, double>) return hipsparseDcsric02_bufferSize(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8));
  if constexpr (std::is_same_v<T, float2>) return hipsparseCcsric02_bufferSize(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8));
  if constexpr (std::is_same_v<T, double2>) return hipsparseZcsric02_bufferSize(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8));
}
template <class T>
Status prepare_incomplete_cholesky(Handle p0, int p1, int p2, Shape p3, const kp::detail::Given<T>* p4, const int* p5, const int* p6, CholeskyInfo p7, Policy p8, void* p9) {
  if constexpr (std::is_same_v<T, float>) return hipsparseScsric02_analysis(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9));
  if constexpr (std::is_same_v<T, double>) return hipsparseDcsric02_analysis(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9));
  if constexpr (std::is_same_v<T, float2>) return hipsparseCcsric02_analysis(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9));
  if constexpr (std::is_same_v<T, double2>) return hipsparseZcsric02_analysis(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9));
}
template <class T>
Status incomplete_cholesky(Handle p0, int p1, int p2, Shape p3, kp::detail::Given<T>* p4, const int* p5, const int* p6, CholeskyInfo p7, Policy p8, void* p9) {
  if constexpr (std::is_same_v<T, float>) return hipsparseScsric02(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9));
  if constexpr (std::is_same_v<T, double>) return hipsparseDcsric02(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9));
  if constexpr (std::is_same_v<T, float2>) return hipsparseCcsric02(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9));
  if constexpr (std::is_same_v<T, double2>) return hipsparseZcsric02(kp::detail::passed<T>(p0), kp::detail::passed<T>(p1), kp::detail::passed<T>(p2), kp::detail::passed<T>(p3), kp::detail::passed<T>(p4), kp::detail::passed<T>(p5), kp::detail::passed<T>(p6), kp::detail::passed<T>(p7), kp::detail::passed<T>(p8), kp::detail::passed<T>(p9));
}

}  // namespace sparse
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
