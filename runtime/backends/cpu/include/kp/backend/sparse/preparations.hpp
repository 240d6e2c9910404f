// No routine needs a workspace, and these need no analysis.
#pragma once

#include <kp/backend/sparse/solves.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace sparse {

inline Status spvv_work_size(Handle handle, Operation, ConstVector, ConstDenseVector, const void*,
                             DataType, size_t* size) {
  return detail::least_work(handle, size);
}
inline Status spmv_work_size(Handle handle, Operation, const void*, ConstMatrix, ConstDenseVector,
                             const void*, DenseVector, DataType, SpmvAlgorithm, size_t* size) {
  return detail::least_work(handle, size);
}
inline Status spmm_work_size(Handle handle, Operation, Operation, const void*, ConstMatrix,
                             ConstDenseMatrix, const void*, DenseMatrix, DataType, SpmmAlgorithm,
                             size_t* size) {
  return detail::least_work(handle, size);
}
inline Status sddmm_work_size(Handle handle, Operation, Operation, const void*, ConstDenseMatrix,
                              ConstDenseMatrix, const void*, Matrix, DataType, SddmmAlgorithm,
                              size_t* size) {
  return detail::least_work(handle, size);
}
inline Status spsv_work_size(Handle handle, Operation, const void*, ConstMatrix, ConstDenseVector,
                             DenseVector, DataType, SpsvAlgorithm, VectorSolve, size_t* size) {
  return detail::least_work(handle, size);
}
inline Status spsm_work_size(Handle handle, Operation, Operation, const void*, ConstMatrix,
                             ConstDenseMatrix, DenseMatrix, DataType, SpsmAlgorithm, MatrixSolve,
                             size_t* size) {
  return detail::least_work(handle, size);
}
inline Status to_dense_work_size(Handle handle, ConstMatrix, DenseMatrix, ToDenseAlgorithm,
                                 size_t* size) {
  return detail::least_work(handle, size);
}
inline Status from_dense_work_size(Handle handle, ConstDenseMatrix, Matrix, FromDenseAlgorithm,
                                   size_t* size) {
  return detail::least_work(handle, size);
}
inline Status csr_to_csc_work_size(Handle handle, int, int, int, const void*, const int*,
                                   const int*, void*, int*, int*, DataType, Action, IndexBase,
                                   ToCscAlgorithm, size_t* size) {
  return detail::least_work(handle, size);
}
inline Status sort_coo_work_size(Handle handle, int, int, int, const int*, const int*,
                                 size_t* size) {
  return detail::least_work(handle, size);
}
inline Status sort_csr_work_size(Handle handle, int, int, int, const int*, const int*,
                                 size_t* size) {
  return detail::least_work(handle, size);
}
template <class T>
Status incomplete_lu_work_size(Handle handle, int, int, Shape, T*, const int*, const int*, LuInfo,
                               int* size) {
  return detail::least_work(handle, size);
}
template <class T>
Status incomplete_cholesky_work_size(Handle handle, int, int, Shape, T*, const int*, const int*,
                                     CholeskyInfo, int* size) {
  return detail::least_work(handle, size);
}

inline Status prepare_spmv(Handle handle, Operation, const void*, ConstMatrix, ConstDenseVector,
                           const void*, DenseVector, DataType, SpmvAlgorithm, void*) {
  return handle ? success : not_initialized;
}
inline Status prepare_spmm(Handle handle, Operation, Operation, const void*, ConstMatrix,
                           ConstDenseMatrix, const void*, DenseMatrix, DataType, SpmmAlgorithm,
                           void*) {
  return handle ? success : not_initialized;
}
inline Status prepare_sddmm(Handle handle, Operation, Operation, const void*, ConstDenseMatrix,
                            ConstDenseMatrix, const void*, Matrix, DataType, SddmmAlgorithm,
                            void*) {
  return handle ? success : not_initialized;
}
inline Status prepare_spsv(Handle handle, Operation, const void*, ConstMatrix, ConstDenseVector,
                           DenseVector, DataType, SpsvAlgorithm, VectorSolve, void*) {
  return handle ? success : not_initialized;
}
inline Status prepare_spsm(Handle handle, Operation, Operation, const void*, ConstMatrix,
                           ConstDenseMatrix, DenseMatrix, DataType, SpsmAlgorithm, MatrixSolve,
                           void*) {
  return handle ? success : not_initialized;
}

}  // namespace sparse
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
