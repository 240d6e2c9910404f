// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The functions of <kp/c/sparse.h>.
#include <kp/detail/config.hpp>

#if !KP_DETAIL_HAS_TOOLKIT && !KP_DETAIL_HAS_ROCM
#include <kp/c/sparse.h>

extern "C" {
#undef kp_sparse_create
kp_sparse_Status kp_sparse_create(kp_sparse_Handle* p0) { return kp::sparse::create(p0); }
#undef kp_sparse_destroy
kp_sparse_Status kp_sparse_destroy(kp_sparse_Handle p0) { return kp::sparse::destroy(p0); }
#undef kp_sparse_set_queue
kp_sparse_Status kp_sparse_set_queue(kp_sparse_Handle p0, kp_QueueHandle p1) { return kp::sparse::set_queue(p0, p1); }
#undef kp_sparse_get_queue
kp_sparse_Status kp_sparse_get_queue(kp_sparse_Handle p0, kp_QueueHandle* p1) { return kp::sparse::get_queue(p0, p1); }
#undef kp_sparse_set_pointer_mode
kp_sparse_Status kp_sparse_set_pointer_mode(kp_sparse_Handle p0, kp_sparse_PointerMode p1) { return kp::sparse::set_pointer_mode(p0, p1); }
#undef kp_sparse_get_pointer_mode
kp_sparse_Status kp_sparse_get_pointer_mode(kp_sparse_Handle p0, kp_sparse_PointerMode* p1) { return kp::sparse::get_pointer_mode(p0, p1); }
#undef kp_sparse_get_version
kp_sparse_Status kp_sparse_get_version(kp_sparse_Handle p0, int* p1) { return kp::sparse::get_version(p0, p1); }
#undef kp_sparse_get_status_name
const char* kp_sparse_get_status_name(kp_sparse_Status p0) { return kp::sparse::get_status_name(p0); }
#undef kp_sparse_get_status_string
const char* kp_sparse_get_status_string(kp_sparse_Status p0) { return kp::sparse::get_status_string(p0); }
#undef kp_sparse_create_shape
kp_sparse_Status kp_sparse_create_shape(kp_sparse_Shape* p0) { return kp::sparse::create_shape(p0); }
#undef kp_sparse_destroy_shape
kp_sparse_Status kp_sparse_destroy_shape(kp_sparse_Shape p0) { return kp::sparse::destroy_shape(p0); }
#undef kp_sparse_set_matrix_type
kp_sparse_Status kp_sparse_set_matrix_type(kp_sparse_Shape p0, kp_sparse_MatrixType p1) { return kp::sparse::set_matrix_type(p0, p1); }
#undef kp_sparse_set_index_base
kp_sparse_Status kp_sparse_set_index_base(kp_sparse_Shape p0, kp_sparse_IndexBase p1) { return kp::sparse::set_index_base(p0, p1); }
#undef kp_sparse_set_fill_mode
kp_sparse_Status kp_sparse_set_fill_mode(kp_sparse_Shape p0, kp_sparse_FillMode p1) { return kp::sparse::set_fill_mode(p0, p1); }
#undef kp_sparse_set_diagonal
kp_sparse_Status kp_sparse_set_diagonal(kp_sparse_Shape p0, kp_sparse_Diagonal p1) { return kp::sparse::set_diagonal(p0, p1); }
#undef kp_sparse_create_csr
kp_sparse_Status kp_sparse_create_csr(kp_sparse_Matrix* p0, int64_t p1, int64_t p2, int64_t p3, void* p4, void* p5, void* p6, kp_sparse_IndexType p7, kp_sparse_IndexType p8, kp_sparse_IndexBase p9, kp_DataType p10) { return kp::sparse::create_csr(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_sparse_create_const_csr
kp_sparse_Status kp_sparse_create_const_csr(kp_sparse_ConstMatrix* p0, int64_t p1, int64_t p2, int64_t p3, const void* p4, const void* p5, const void* p6, kp_sparse_IndexType p7, kp_sparse_IndexType p8, kp_sparse_IndexBase p9, kp_DataType p10) { return kp::sparse::create_const_csr(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_sparse_create_csc
kp_sparse_Status kp_sparse_create_csc(kp_sparse_Matrix* p0, int64_t p1, int64_t p2, int64_t p3, void* p4, void* p5, void* p6, kp_sparse_IndexType p7, kp_sparse_IndexType p8, kp_sparse_IndexBase p9, kp_DataType p10) { return kp::sparse::create_csc(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_sparse_create_const_csc
kp_sparse_Status kp_sparse_create_const_csc(kp_sparse_ConstMatrix* p0, int64_t p1, int64_t p2, int64_t p3, const void* p4, const void* p5, const void* p6, kp_sparse_IndexType p7, kp_sparse_IndexType p8, kp_sparse_IndexBase p9, kp_DataType p10) { return kp::sparse::create_const_csc(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_sparse_create_coo
kp_sparse_Status kp_sparse_create_coo(kp_sparse_Matrix* p0, int64_t p1, int64_t p2, int64_t p3, void* p4, void* p5, void* p6, kp_sparse_IndexType p7, kp_sparse_IndexBase p8, kp_DataType p9) { return kp::sparse::create_coo(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_sparse_create_const_coo
kp_sparse_Status kp_sparse_create_const_coo(kp_sparse_ConstMatrix* p0, int64_t p1, int64_t p2, int64_t p3, const void* p4, const void* p5, const void* p6, kp_sparse_IndexType p7, kp_sparse_IndexBase p8, kp_DataType p9) { return kp::sparse::create_const_coo(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_sparse_create_vector
kp_sparse_Status kp_sparse_create_vector(kp_sparse_Vector* p0, int64_t p1, int64_t p2, void* p3, void* p4, kp_sparse_IndexType p5, kp_sparse_IndexBase p6, kp_DataType p7) { return kp::sparse::create_vector(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_sparse_create_const_vector
kp_sparse_Status kp_sparse_create_const_vector(kp_sparse_ConstVector* p0, int64_t p1, int64_t p2, const void* p3, const void* p4, kp_sparse_IndexType p5, kp_sparse_IndexBase p6, kp_DataType p7) { return kp::sparse::create_const_vector(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_sparse_create_dense_vector
kp_sparse_Status kp_sparse_create_dense_vector(kp_sparse_DenseVector* p0, int64_t p1, void* p2, kp_DataType p3) { return kp::sparse::create_dense_vector(p0, p1, p2, p3); }
#undef kp_sparse_create_const_dense_vector
kp_sparse_Status kp_sparse_create_const_dense_vector(kp_sparse_ConstDenseVector* p0, int64_t p1, const void* p2, kp_DataType p3) { return kp::sparse::create_const_dense_vector(p0, p1, p2, p3); }
#undef kp_sparse_create_dense_matrix
kp_sparse_Status kp_sparse_create_dense_matrix(kp_sparse_DenseMatrix* p0, int64_t p1, int64_t p2, int64_t p3, void* p4, kp_DataType p5, kp_sparse_Order p6) { return kp::sparse::create_dense_matrix(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_sparse_create_const_dense_matrix
kp_sparse_Status kp_sparse_create_const_dense_matrix(kp_sparse_ConstDenseMatrix* p0, int64_t p1, int64_t p2, int64_t p3, const void* p4, kp_DataType p5, kp_sparse_Order p6) { return kp::sparse::create_const_dense_matrix(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_sparse_destroy_matrix
kp_sparse_Status kp_sparse_destroy_matrix(kp_sparse_ConstMatrix p0) { return kp::sparse::destroy_matrix(p0); }
#undef kp_sparse_destroy_vector
kp_sparse_Status kp_sparse_destroy_vector(kp_sparse_ConstVector p0) { return kp::sparse::destroy_vector(p0); }
#undef kp_sparse_destroy_dense_vector
kp_sparse_Status kp_sparse_destroy_dense_vector(kp_sparse_ConstDenseVector p0) { return kp::sparse::destroy_dense_vector(p0); }
#undef kp_sparse_destroy_dense_matrix
kp_sparse_Status kp_sparse_destroy_dense_matrix(kp_sparse_ConstDenseMatrix p0) { return kp::sparse::destroy_dense_matrix(p0); }
#undef kp_sparse_set_csr_pointers
kp_sparse_Status kp_sparse_set_csr_pointers(kp_sparse_Matrix p0, void* p1, void* p2, void* p3) { return kp::sparse::set_csr_pointers(p0, p1, p2, p3); }
#undef kp_sparse_set_csc_pointers
kp_sparse_Status kp_sparse_set_csc_pointers(kp_sparse_Matrix p0, void* p1, void* p2, void* p3) { return kp::sparse::set_csc_pointers(p0, p1, p2, p3); }
#undef kp_sparse_set_coo_pointers
kp_sparse_Status kp_sparse_set_coo_pointers(kp_sparse_Matrix p0, void* p1, void* p2, void* p3) { return kp::sparse::set_coo_pointers(p0, p1, p2, p3); }
#undef kp_sparse_get_csr
kp_sparse_Status kp_sparse_get_csr(kp_sparse_Matrix p0, int64_t* p1, int64_t* p2, int64_t* p3, void** p4, void** p5, void** p6, kp_sparse_IndexType* p7, kp_sparse_IndexType* p8, kp_sparse_IndexBase* p9, kp_DataType* p10) { return kp::sparse::get_csr(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_sparse_get_size
kp_sparse_Status kp_sparse_get_size(kp_sparse_ConstMatrix p0, int64_t* p1, int64_t* p2, int64_t* p3) { return kp::sparse::get_size(p0, p1, p2, p3); }
#undef kp_sparse_get_format
kp_sparse_Status kp_sparse_get_format(kp_sparse_ConstMatrix p0, kp_sparse_Format* p1) { return kp::sparse::get_format(p0, p1); }
#undef kp_sparse_get_values
kp_sparse_Status kp_sparse_get_values(kp_sparse_Matrix p0, void** p1) { return kp::sparse::get_values(p0, p1); }
#undef kp_sparse_set_values
kp_sparse_Status kp_sparse_set_values(kp_sparse_Matrix p0, void* p1) { return kp::sparse::set_values(p0, p1); }
#undef kp_sparse_get_attribute
kp_sparse_Status kp_sparse_get_attribute(kp_sparse_ConstMatrix p0, kp_sparse_Attribute p1, void* p2, size_t p3) { return kp::sparse::get_attribute(p0, p1, p2, p3); }
#undef kp_sparse_set_attribute
kp_sparse_Status kp_sparse_set_attribute(kp_sparse_Matrix p0, kp_sparse_Attribute p1, void* p2, size_t p3) { return kp::sparse::set_attribute(p0, p1, p2, p3); }
#undef kp_sparse_set_csr_batch
kp_sparse_Status kp_sparse_set_csr_batch(kp_sparse_Matrix p0, int p1, int64_t p2, int64_t p3) { return kp::sparse::set_csr_batch(p0, p1, p2, p3); }
#undef kp_sparse_set_coo_batch
kp_sparse_Status kp_sparse_set_coo_batch(kp_sparse_Matrix p0, int p1, int64_t p2) { return kp::sparse::set_coo_batch(p0, p1, p2); }
#undef kp_sparse_get_vector_values
kp_sparse_Status kp_sparse_get_vector_values(kp_sparse_DenseVector p0, void** p1) { return kp::sparse::get_vector_values(p0, p1); }
#undef kp_sparse_set_vector_values
kp_sparse_Status kp_sparse_set_vector_values(kp_sparse_DenseVector p0, void* p1) { return kp::sparse::set_vector_values(p0, p1); }
#undef kp_sparse_get_matrix_values
kp_sparse_Status kp_sparse_get_matrix_values(kp_sparse_DenseMatrix p0, void** p1) { return kp::sparse::get_matrix_values(p0, p1); }
#undef kp_sparse_set_matrix_values
kp_sparse_Status kp_sparse_set_matrix_values(kp_sparse_DenseMatrix p0, void* p1) { return kp::sparse::set_matrix_values(p0, p1); }
#undef kp_sparse_set_dense_batch
kp_sparse_Status kp_sparse_set_dense_batch(kp_sparse_DenseMatrix p0, int p1, int64_t p2) { return kp::sparse::set_dense_batch(p0, p1, p2); }
#undef kp_sparse_axpby
kp_sparse_Status kp_sparse_axpby(kp_sparse_Handle p0, const void* p1, kp_sparse_ConstVector p2, const void* p3, kp_sparse_DenseVector p4) { return kp::sparse::axpby(p0, p1, p2, p3, p4); }
#undef kp_sparse_gather
kp_sparse_Status kp_sparse_gather(kp_sparse_Handle p0, kp_sparse_ConstDenseVector p1, kp_sparse_Vector p2) { return kp::sparse::gather(p0, p1, p2); }
#undef kp_sparse_scatter
kp_sparse_Status kp_sparse_scatter(kp_sparse_Handle p0, kp_sparse_ConstVector p1, kp_sparse_DenseVector p2) { return kp::sparse::scatter(p0, p1, p2); }
#undef kp_sparse_spvv_work_size
kp_sparse_Status kp_sparse_spvv_work_size(kp_sparse_Handle p0, kp_sparse_Operation p1, kp_sparse_ConstVector p2, kp_sparse_ConstDenseVector p3, const void* p4, kp_DataType p5, size_t* p6) { return kp::sparse::spvv_work_size(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_sparse_spvv
kp_sparse_Status kp_sparse_spvv(kp_sparse_Handle p0, kp_sparse_Operation p1, kp_sparse_ConstVector p2, kp_sparse_ConstDenseVector p3, void* p4, kp_DataType p5, void* p6) { return kp::sparse::spvv(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_sparse_spmv_work_size
kp_sparse_Status kp_sparse_spmv_work_size(kp_sparse_Handle p0, kp_sparse_Operation p1, const void* p2, kp_sparse_ConstMatrix p3, kp_sparse_ConstDenseVector p4, const void* p5, kp_sparse_DenseVector p6, kp_DataType p7, kp_sparse_SpmvAlgorithm p8, size_t* p9) { return kp::sparse::spmv_work_size(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_sparse_prepare_spmv
kp_sparse_Status kp_sparse_prepare_spmv(kp_sparse_Handle p0, kp_sparse_Operation p1, const void* p2, kp_sparse_ConstMatrix p3, kp_sparse_ConstDenseVector p4, const void* p5, kp_sparse_DenseVector p6, kp_DataType p7, kp_sparse_SpmvAlgorithm p8, void* p9) { return kp::sparse::prepare_spmv(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_sparse_spmv
kp_sparse_Status kp_sparse_spmv(kp_sparse_Handle p0, kp_sparse_Operation p1, const void* p2, kp_sparse_ConstMatrix p3, kp_sparse_ConstDenseVector p4, const void* p5, kp_sparse_DenseVector p6, kp_DataType p7, kp_sparse_SpmvAlgorithm p8, void* p9) { return kp::sparse::spmv(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_sparse_spmm_work_size
kp_sparse_Status kp_sparse_spmm_work_size(kp_sparse_Handle p0, kp_sparse_Operation p1, kp_sparse_Operation p2, const void* p3, kp_sparse_ConstMatrix p4, kp_sparse_ConstDenseMatrix p5, const void* p6, kp_sparse_DenseMatrix p7, kp_DataType p8, kp_sparse_SpmmAlgorithm p9, size_t* p10) { return kp::sparse::spmm_work_size(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_sparse_prepare_spmm
kp_sparse_Status kp_sparse_prepare_spmm(kp_sparse_Handle p0, kp_sparse_Operation p1, kp_sparse_Operation p2, const void* p3, kp_sparse_ConstMatrix p4, kp_sparse_ConstDenseMatrix p5, const void* p6, kp_sparse_DenseMatrix p7, kp_DataType p8, kp_sparse_SpmmAlgorithm p9, void* p10) { return kp::sparse::prepare_spmm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_sparse_spmm
kp_sparse_Status kp_sparse_spmm(kp_sparse_Handle p0, kp_sparse_Operation p1, kp_sparse_Operation p2, const void* p3, kp_sparse_ConstMatrix p4, kp_sparse_ConstDenseMatrix p5, const void* p6, kp_sparse_DenseMatrix p7, kp_DataType p8, kp_sparse_SpmmAlgorithm p9, void* p10) { return kp::sparse::spmm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_sparse_sddmm_work_size
kp_sparse_Status kp_sparse_sddmm_work_size(kp_sparse_Handle p0, kp_sparse_Operation p1, kp_sparse_Operation p2, const void* p3, kp_sparse_ConstDenseMatrix p4, kp_sparse_ConstDenseMatrix p5, const void* p6, kp_sparse_Matrix p7, kp_DataType p8, kp_sparse_SddmmAlgorithm p9, size_t* p10) { return kp::sparse::sddmm_work_size(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_sparse_prepare_sddmm
kp_sparse_Status kp_sparse_prepare_sddmm(kp_sparse_Handle p0, kp_sparse_Operation p1, kp_sparse_Operation p2, const void* p3, kp_sparse_ConstDenseMatrix p4, kp_sparse_ConstDenseMatrix p5, const void* p6, kp_sparse_Matrix p7, kp_DataType p8, kp_sparse_SddmmAlgorithm p9, void* p10) { return kp::sparse::prepare_sddmm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_sparse_sddmm
kp_sparse_Status kp_sparse_sddmm(kp_sparse_Handle p0, kp_sparse_Operation p1, kp_sparse_Operation p2, const void* p3, kp_sparse_ConstDenseMatrix p4, kp_sparse_ConstDenseMatrix p5, const void* p6, kp_sparse_Matrix p7, kp_DataType p8, kp_sparse_SddmmAlgorithm p9, void* p10) { return kp::sparse::sddmm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_sparse_create_spsv
kp_sparse_Status kp_sparse_create_spsv(kp_sparse_VectorSolve* p0) { return kp::sparse::create_spsv(p0); }
#undef kp_sparse_destroy_spsv
kp_sparse_Status kp_sparse_destroy_spsv(kp_sparse_VectorSolve p0) { return kp::sparse::destroy_spsv(p0); }
#undef kp_sparse_spsv_work_size
kp_sparse_Status kp_sparse_spsv_work_size(kp_sparse_Handle p0, kp_sparse_Operation p1, const void* p2, kp_sparse_ConstMatrix p3, kp_sparse_ConstDenseVector p4, kp_sparse_DenseVector p5, kp_DataType p6, kp_sparse_SpsvAlgorithm p7, kp_sparse_VectorSolve p8, size_t* p9) { return kp::sparse::spsv_work_size(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_sparse_prepare_spsv
kp_sparse_Status kp_sparse_prepare_spsv(kp_sparse_Handle p0, kp_sparse_Operation p1, const void* p2, kp_sparse_ConstMatrix p3, kp_sparse_ConstDenseVector p4, kp_sparse_DenseVector p5, kp_DataType p6, kp_sparse_SpsvAlgorithm p7, kp_sparse_VectorSolve p8, void* p9) { return kp::sparse::prepare_spsv(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_sparse_spsv
kp_sparse_Status kp_sparse_spsv(kp_sparse_Handle p0, kp_sparse_Operation p1, const void* p2, kp_sparse_ConstMatrix p3, kp_sparse_ConstDenseVector p4, kp_sparse_DenseVector p5, kp_DataType p6, kp_sparse_SpsvAlgorithm p7, kp_sparse_VectorSolve p8) { return kp::sparse::spsv(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_sparse_create_spsm
kp_sparse_Status kp_sparse_create_spsm(kp_sparse_MatrixSolve* p0) { return kp::sparse::create_spsm(p0); }
#undef kp_sparse_destroy_spsm
kp_sparse_Status kp_sparse_destroy_spsm(kp_sparse_MatrixSolve p0) { return kp::sparse::destroy_spsm(p0); }
#undef kp_sparse_spsm_work_size
kp_sparse_Status kp_sparse_spsm_work_size(kp_sparse_Handle p0, kp_sparse_Operation p1, kp_sparse_Operation p2, const void* p3, kp_sparse_ConstMatrix p4, kp_sparse_ConstDenseMatrix p5, kp_sparse_DenseMatrix p6, kp_DataType p7, kp_sparse_SpsmAlgorithm p8, kp_sparse_MatrixSolve p9, size_t* p10) { return kp::sparse::spsm_work_size(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_sparse_prepare_spsm
kp_sparse_Status kp_sparse_prepare_spsm(kp_sparse_Handle p0, kp_sparse_Operation p1, kp_sparse_Operation p2, const void* p3, kp_sparse_ConstMatrix p4, kp_sparse_ConstDenseMatrix p5, kp_sparse_DenseMatrix p6, kp_DataType p7, kp_sparse_SpsmAlgorithm p8, kp_sparse_MatrixSolve p9, void* p10) { return kp::sparse::prepare_spsm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_sparse_spsm
kp_sparse_Status kp_sparse_spsm(kp_sparse_Handle p0, kp_sparse_Operation p1, kp_sparse_Operation p2, const void* p3, kp_sparse_ConstMatrix p4, kp_sparse_ConstDenseMatrix p5, kp_sparse_DenseMatrix p6, kp_DataType p7, kp_sparse_SpsmAlgorithm p8, kp_sparse_MatrixSolve p9) { return kp::sparse::spsm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_sparse_create_spgemm
kp_sparse_Status kp_sparse_create_spgemm(kp_sparse_Product* p0) { return kp::sparse::create_spgemm(p0); }
#undef kp_sparse_destroy_spgemm
kp_sparse_Status kp_sparse_destroy_spgemm(kp_sparse_Product p0) { return kp::sparse::destroy_spgemm(p0); }
#undef kp_sparse_prepare_spgemm
kp_sparse_Status kp_sparse_prepare_spgemm(kp_sparse_Handle p0, kp_sparse_Operation p1, kp_sparse_Operation p2, const void* p3, kp_sparse_ConstMatrix p4, kp_sparse_ConstMatrix p5, const void* p6, kp_sparse_Matrix p7, kp_DataType p8, kp_sparse_SpgemmAlgorithm p9, kp_sparse_Product p10, size_t* p11, void* p12) { return kp::sparse::prepare_spgemm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_sparse_spgemm
kp_sparse_Status kp_sparse_spgemm(kp_sparse_Handle p0, kp_sparse_Operation p1, kp_sparse_Operation p2, const void* p3, kp_sparse_ConstMatrix p4, kp_sparse_ConstMatrix p5, const void* p6, kp_sparse_Matrix p7, kp_DataType p8, kp_sparse_SpgemmAlgorithm p9, kp_sparse_Product p10, size_t* p11, void* p12) { return kp::sparse::spgemm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12); }
#undef kp_sparse_copy_spgemm
kp_sparse_Status kp_sparse_copy_spgemm(kp_sparse_Handle p0, kp_sparse_Operation p1, kp_sparse_Operation p2, const void* p3, kp_sparse_ConstMatrix p4, kp_sparse_ConstMatrix p5, const void* p6, kp_sparse_Matrix p7, kp_DataType p8, kp_sparse_SpgemmAlgorithm p9, kp_sparse_Product p10) { return kp::sparse::copy_spgemm(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10); }
#undef kp_sparse_to_dense_work_size
kp_sparse_Status kp_sparse_to_dense_work_size(kp_sparse_Handle p0, kp_sparse_ConstMatrix p1, kp_sparse_DenseMatrix p2, kp_sparse_ToDenseAlgorithm p3, size_t* p4) { return kp::sparse::to_dense_work_size(p0, p1, p2, p3, p4); }
#undef kp_sparse_to_dense
kp_sparse_Status kp_sparse_to_dense(kp_sparse_Handle p0, kp_sparse_ConstMatrix p1, kp_sparse_DenseMatrix p2, kp_sparse_ToDenseAlgorithm p3, void* p4) { return kp::sparse::to_dense(p0, p1, p2, p3, p4); }
#undef kp_sparse_from_dense_work_size
kp_sparse_Status kp_sparse_from_dense_work_size(kp_sparse_Handle p0, kp_sparse_ConstDenseMatrix p1, kp_sparse_Matrix p2, kp_sparse_FromDenseAlgorithm p3, size_t* p4) { return kp::sparse::from_dense_work_size(p0, p1, p2, p3, p4); }
#undef kp_sparse_prepare_from_dense
kp_sparse_Status kp_sparse_prepare_from_dense(kp_sparse_Handle p0, kp_sparse_ConstDenseMatrix p1, kp_sparse_Matrix p2, kp_sparse_FromDenseAlgorithm p3, void* p4) { return kp::sparse::prepare_from_dense(p0, p1, p2, p3, p4); }
#undef kp_sparse_from_dense
kp_sparse_Status kp_sparse_from_dense(kp_sparse_Handle p0, kp_sparse_ConstDenseMatrix p1, kp_sparse_Matrix p2, kp_sparse_FromDenseAlgorithm p3, void* p4) { return kp::sparse::from_dense(p0, p1, p2, p3, p4); }
#undef kp_sparse_csr_to_csc_work_size
kp_sparse_Status kp_sparse_csr_to_csc_work_size(kp_sparse_Handle p0, int p1, int p2, int p3, const void* p4, const int* p5, const int* p6, void* p7, int* p8, int* p9, kp_DataType p10, kp_sparse_Action p11, kp_sparse_IndexBase p12, kp_sparse_ToCscAlgorithm p13, size_t* p14) { return kp::sparse::csr_to_csc_work_size(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14); }
#undef kp_sparse_csr_to_csc
kp_sparse_Status kp_sparse_csr_to_csc(kp_sparse_Handle p0, int p1, int p2, int p3, const void* p4, const int* p5, const int* p6, void* p7, int* p8, int* p9, kp_DataType p10, kp_sparse_Action p11, kp_sparse_IndexBase p12, kp_sparse_ToCscAlgorithm p13, void* p14) { return kp::sparse::csr_to_csc(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9, p10, p11, p12, p13, p14); }
#undef kp_sparse_coo_to_csr
kp_sparse_Status kp_sparse_coo_to_csr(kp_sparse_Handle p0, const int* p1, int p2, int p3, int* p4, kp_sparse_IndexBase p5) { return kp::sparse::coo_to_csr(p0, p1, p2, p3, p4, p5); }
#undef kp_sparse_csr_to_coo
kp_sparse_Status kp_sparse_csr_to_coo(kp_sparse_Handle p0, const int* p1, int p2, int p3, int* p4, kp_sparse_IndexBase p5) { return kp::sparse::csr_to_coo(p0, p1, p2, p3, p4, p5); }
#undef kp_sparse_make_identity
kp_sparse_Status kp_sparse_make_identity(kp_sparse_Handle p0, int p1, int* p2) { return kp::sparse::make_identity(p0, p1, p2); }
#undef kp_sparse_sort_coo_work_size
kp_sparse_Status kp_sparse_sort_coo_work_size(kp_sparse_Handle p0, int p1, int p2, int p3, const int* p4, const int* p5, size_t* p6) { return kp::sparse::sort_coo_work_size(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_sparse_sort_coo_by_row
kp_sparse_Status kp_sparse_sort_coo_by_row(kp_sparse_Handle p0, int p1, int p2, int p3, int* p4, int* p5, int* p6, void* p7) { return kp::sparse::sort_coo_by_row(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_sparse_sort_coo_by_column
kp_sparse_Status kp_sparse_sort_coo_by_column(kp_sparse_Handle p0, int p1, int p2, int p3, int* p4, int* p5, int* p6, void* p7) { return kp::sparse::sort_coo_by_column(p0, p1, p2, p3, p4, p5, p6, p7); }
#undef kp_sparse_sort_csr_work_size
kp_sparse_Status kp_sparse_sort_csr_work_size(kp_sparse_Handle p0, int p1, int p2, int p3, const int* p4, const int* p5, size_t* p6) { return kp::sparse::sort_csr_work_size(p0, p1, p2, p3, p4, p5, p6); }
#undef kp_sparse_sort_csr
kp_sparse_Status kp_sparse_sort_csr(kp_sparse_Handle p0, int p1, int p2, int p3, kp_sparse_Shape p4, const int* p5, int* p6, int* p7, void* p8) { return kp::sparse::sort_csr(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_sparse_create_lu_info
kp_sparse_Status kp_sparse_create_lu_info(kp_sparse_LuInfo* p0) { return kp::sparse::create_lu_info(p0); }
#undef kp_sparse_destroy_lu_info
kp_sparse_Status kp_sparse_destroy_lu_info(kp_sparse_LuInfo p0) { return kp::sparse::destroy_lu_info(p0); }
#undef kp_sparse_find_lu_zero_pivot
kp_sparse_Status kp_sparse_find_lu_zero_pivot(kp_sparse_Handle p0, kp_sparse_LuInfo p1, int* p2) { return kp::sparse::find_lu_zero_pivot(p0, p1, p2); }
#undef kp_sparse_create_cholesky_info
kp_sparse_Status kp_sparse_create_cholesky_info(kp_sparse_CholeskyInfo* p0) { return kp::sparse::create_cholesky_info(p0); }
#undef kp_sparse_destroy_cholesky_info
kp_sparse_Status kp_sparse_destroy_cholesky_info(kp_sparse_CholeskyInfo p0) { return kp::sparse::destroy_cholesky_info(p0); }
#undef kp_sparse_find_cholesky_zero_pivot
kp_sparse_Status kp_sparse_find_cholesky_zero_pivot(kp_sparse_Handle p0, kp_sparse_CholeskyInfo p1, int* p2) { return kp::sparse::find_cholesky_zero_pivot(p0, p1, p2); }
#undef kp_sparse_incomplete_lu_work_size_float
kp_sparse_Status kp_sparse_incomplete_lu_work_size_float(kp_sparse_Handle p0, int p1, int p2, kp_sparse_Shape p3, float* p4, const int* p5, const int* p6, kp_sparse_LuInfo p7, int* p8) { return kp::sparse::incomplete_lu_work_size<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_sparse_incomplete_lu_work_size_double
kp_sparse_Status kp_sparse_incomplete_lu_work_size_double(kp_sparse_Handle p0, int p1, int p2, kp_sparse_Shape p3, double* p4, const int* p5, const int* p6, kp_sparse_LuInfo p7, int* p8) { return kp::sparse::incomplete_lu_work_size<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_sparse_incomplete_lu_work_size_float2
kp_sparse_Status kp_sparse_incomplete_lu_work_size_float2(kp_sparse_Handle p0, int p1, int p2, kp_sparse_Shape p3, float2* p4, const int* p5, const int* p6, kp_sparse_LuInfo p7, int* p8) { return kp::sparse::incomplete_lu_work_size<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_sparse_incomplete_lu_work_size_double2
kp_sparse_Status kp_sparse_incomplete_lu_work_size_double2(kp_sparse_Handle p0, int p1, int p2, kp_sparse_Shape p3, double2* p4, const int* p5, const int* p6, kp_sparse_LuInfo p7, int* p8) { return kp::sparse::incomplete_lu_work_size<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_sparse_prepare_incomplete_lu_float
kp_sparse_Status kp_sparse_prepare_incomplete_lu_float(kp_sparse_Handle p0, int p1, int p2, kp_sparse_Shape p3, const float* p4, const int* p5, const int* p6, kp_sparse_LuInfo p7, kp_sparse_Policy p8, void* p9) { return kp::sparse::prepare_incomplete_lu<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_sparse_prepare_incomplete_lu_double
kp_sparse_Status kp_sparse_prepare_incomplete_lu_double(kp_sparse_Handle p0, int p1, int p2, kp_sparse_Shape p3, const double* p4, const int* p5, const int* p6, kp_sparse_LuInfo p7, kp_sparse_Policy p8, void* p9) { return kp::sparse::prepare_incomplete_lu<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_sparse_prepare_incomplete_lu_float2
kp_sparse_Status kp_sparse_prepare_incomplete_lu_float2(kp_sparse_Handle p0, int p1, int p2, kp_sparse_Shape p3, const float2* p4, const int* p5, const int* p6, kp_sparse_LuInfo p7, kp_sparse_Policy p8, void* p9) { return kp::sparse::prepare_incomplete_lu<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_sparse_prepare_incomplete_lu_double2
kp_sparse_Status kp_sparse_prepare_incomplete_lu_double2(kp_sparse_Handle p0, int p1, int p2, kp_sparse_Shape p3, const double2* p4, const int* p5, const int* p6, kp_sparse_LuInfo p7, kp_sparse_Policy p8, void* p9) { return kp::sparse::prepare_incomplete_lu<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_sparse_incomplete_lu_float
kp_sparse_Status kp_sparse_incomplete_lu_float(kp_sparse_Handle p0, int p1, int p2, kp_sparse_Shape p3, float* p4, const int* p5, const int* p6, kp_sparse_LuInfo p7, kp_sparse_Policy p8, void* p9) { return kp::sparse::incomplete_lu<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_sparse_incomplete_lu_double
kp_sparse_Status kp_sparse_incomplete_lu_double(kp_sparse_Handle p0, int p1, int p2, kp_sparse_Shape p3, double* p4, const int* p5, const int* p6, kp_sparse_LuInfo p7, kp_sparse_Policy p8, void* p9) { return kp::sparse::incomplete_lu<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_sparse_incomplete_lu_float2
kp_sparse_Status kp_sparse_incomplete_lu_float2(kp_sparse_Handle p0, int p1, int p2, kp_sparse_Shape p3, float2* p4, const int* p5, const int* p6, kp_sparse_LuInfo p7, kp_sparse_Policy p8, void* p9) { return kp::sparse::incomplete_lu<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_sparse_incomplete_lu_double2
kp_sparse_Status kp_sparse_incomplete_lu_double2(kp_sparse_Handle p0, int p1, int p2, kp_sparse_Shape p3, double2* p4, const int* p5, const int* p6, kp_sparse_LuInfo p7, kp_sparse_Policy p8, void* p9) { return kp::sparse::incomplete_lu<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_sparse_incomplete_cholesky_work_size_float
kp_sparse_Status kp_sparse_incomplete_cholesky_work_size_float(kp_sparse_Handle p0, int p1, int p2, kp_sparse_Shape p3, float* p4, const int* p5, const int* p6, kp_sparse_CholeskyInfo p7, int* p8) { return kp::sparse::incomplete_cholesky_work_size<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_sparse_incomplete_cholesky_work_size_double
kp_sparse_Status kp_sparse_incomplete_cholesky_work_size_double(kp_sparse_Handle p0, int p1, int p2, kp_sparse_Shape p3, double* p4, const int* p5, const int* p6, kp_sparse_CholeskyInfo p7, int* p8) { return kp::sparse::incomplete_cholesky_work_size<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_sparse_incomplete_cholesky_work_size_float2
kp_sparse_Status kp_sparse_incomplete_cholesky_work_size_float2(kp_sparse_Handle p0, int p1, int p2, kp_sparse_Shape p3, float2* p4, const int* p5, const int* p6, kp_sparse_CholeskyInfo p7, int* p8) { return kp::sparse::incomplete_cholesky_work_size<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_sparse_incomplete_cholesky_work_size_double2
kp_sparse_Status kp_sparse_incomplete_cholesky_work_size_double2(kp_sparse_Handle p0, int p1, int p2, kp_sparse_Shape p3, double2* p4, const int* p5, const int* p6, kp_sparse_CholeskyInfo p7, int* p8) { return kp::sparse::incomplete_cholesky_work_size<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8); }
#undef kp_sparse_prepare_incomplete_cholesky_float
kp_sparse_Status kp_sparse_prepare_incomplete_cholesky_float(kp_sparse_Handle p0, int p1, int p2, kp_sparse_Shape p3, const float* p4, const int* p5, const int* p6, kp_sparse_CholeskyInfo p7, kp_sparse_Policy p8, void* p9) { return kp::sparse::prepare_incomplete_cholesky<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_sparse_prepare_incomplete_cholesky_double
kp_sparse_Status kp_sparse_prepare_incomplete_cholesky_double(kp_sparse_Handle p0, int p1, int p2, kp_sparse_Shape p3, const double* p4, const int* p5, const int* p6, kp_sparse_CholeskyInfo p7, kp_sparse_Policy p8, void* p9) { return kp::sparse::prepare_incomplete_cholesky<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_sparse_prepare_incomplete_cholesky_float2
kp_sparse_Status kp_sparse_prepare_incomplete_cholesky_float2(kp_sparse_Handle p0, int p1, int p2, kp_sparse_Shape p3, const float2* p4, const int* p5, const int* p6, kp_sparse_CholeskyInfo p7, kp_sparse_Policy p8, void* p9) { return kp::sparse::prepare_incomplete_cholesky<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_sparse_prepare_incomplete_cholesky_double2
kp_sparse_Status kp_sparse_prepare_incomplete_cholesky_double2(kp_sparse_Handle p0, int p1, int p2, kp_sparse_Shape p3, const double2* p4, const int* p5, const int* p6, kp_sparse_CholeskyInfo p7, kp_sparse_Policy p8, void* p9) { return kp::sparse::prepare_incomplete_cholesky<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_sparse_incomplete_cholesky_float
kp_sparse_Status kp_sparse_incomplete_cholesky_float(kp_sparse_Handle p0, int p1, int p2, kp_sparse_Shape p3, float* p4, const int* p5, const int* p6, kp_sparse_CholeskyInfo p7, kp_sparse_Policy p8, void* p9) { return kp::sparse::incomplete_cholesky<float>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_sparse_incomplete_cholesky_double
kp_sparse_Status kp_sparse_incomplete_cholesky_double(kp_sparse_Handle p0, int p1, int p2, kp_sparse_Shape p3, double* p4, const int* p5, const int* p6, kp_sparse_CholeskyInfo p7, kp_sparse_Policy p8, void* p9) { return kp::sparse::incomplete_cholesky<double>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_sparse_incomplete_cholesky_float2
kp_sparse_Status kp_sparse_incomplete_cholesky_float2(kp_sparse_Handle p0, int p1, int p2, kp_sparse_Shape p3, float2* p4, const int* p5, const int* p6, kp_sparse_CholeskyInfo p7, kp_sparse_Policy p8, void* p9) { return kp::sparse::incomplete_cholesky<float2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
#undef kp_sparse_incomplete_cholesky_double2
kp_sparse_Status kp_sparse_incomplete_cholesky_double2(kp_sparse_Handle p0, int p1, int p2, kp_sparse_Shape p3, double2* p4, const int* p5, const int* p6, kp_sparse_CholeskyInfo p7, kp_sparse_Policy p8, void* p9) { return kp::sparse::incomplete_cholesky<double2>(p0, p1, p2, p3, p4, p5, p6, p7, p8, p9); }
}
#endif
