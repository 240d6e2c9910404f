// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// Sparse products, triangular solves, incomplete factorisations and conversions.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include <type_traits>

#include <kp/queue.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace sparse {

// As kp::types, this keeps argument-dependent lookup from finding the calls.
namespace types {
struct Context;
using Handle = Context*;
struct MatrixState;
using Matrix = MatrixState*;
using ConstMatrix = const std::remove_pointer_t<Matrix>*;
struct VectorState;
using Vector = VectorState*;
using ConstVector = const std::remove_pointer_t<Vector>*;
struct DenseState;
using DenseMatrix = DenseState*;
using ConstDenseMatrix = const std::remove_pointer_t<DenseMatrix>*;
using DenseVector = DenseState*;
using ConstDenseVector = const std::remove_pointer_t<DenseVector>*;
struct SolveState;
using VectorSolve = SolveState*;
using MatrixSolve = SolveState*;
struct ProductState;
using Product = ProductState*;
struct ShapeState;
using Shape = ShapeState*;
struct PivotState;
using LuInfo = PivotState*;
using CholeskyInfo = PivotState*;
enum Status {
  success = 0,
  not_initialized = 1,
  allocation_failed = 2,
  invalid_value = 3,
  architecture_mismatch = 4,
  mapping_error = 5,
  execution_failed = 6,
  internal_error = 7,
  matrix_type_not_supported = 8,
  zero_pivot = 9,
  not_supported = 10,
  insufficient_resources = 11,
};
enum PointerMode {
  host_pointers = 0,
  device_pointers = 1,
};
enum Operation {
  no_transpose = 0,
  transpose = 1,
  conjugate_transpose = 2,
};
enum IndexBase {
  from_zero = 0,
  from_one = 1,
};
enum IndexType {
  index_16u = 1,
  index_32i = 2,
  index_64i = 3,
};
enum Format {
  csr = 1,
  csc = 2,
  coo = 3,
};
enum Order {
  by_columns = 1,
  by_rows = 2,
};
enum FillMode {
  lower = 0,
  upper = 1,
};
enum Diagonal {
  non_unit = 0,
  unit = 1,
};
enum MatrixType {
  general = 0,
  symmetric = 1,
  hermitian = 2,
  triangular = 3,
};
enum Action {
  symbolic = 0,
  numeric = 1,
};
enum Policy {
  without_levels = 0,
  with_levels = 1,
};
enum Attribute {
  fill_mode_attribute = 0,
  diagonal_attribute = 1,
};
enum SpmvAlgorithm {
  spmv_default = 0,
  spmv_csr_1 = 2,
  spmv_csr_2 = 3,
  spmv_coo_1 = 1,
  spmv_coo_2 = 4,
};
enum SpmmAlgorithm {
  spmm_default = 0,
  spmm_coo_1 = 1,
  spmm_coo_2 = 2,
  spmm_coo_3 = 3,
  spmm_coo_4 = 5,
  spmm_csr_1 = 4,
  spmm_csr_2 = 6,
  spmm_csr_3 = 12,
};
enum SpsvAlgorithm {
  spsv_default = 0,
};
enum SpsmAlgorithm {
  spsm_default = 0,
};
enum SpgemmAlgorithm {
  spgemm_default = 0,
  spgemm_1 = 3,
};
enum SddmmAlgorithm {
  sddmm_default = 0,
};
enum ToDenseAlgorithm {
  to_dense_default = 0,
};
enum FromDenseAlgorithm {
  from_dense_default = 0,
};
enum ToCscAlgorithm {
  to_csc_default = 1,
  to_csc_1 = 1,
};
}  // namespace types
using namespace types;


}  // namespace sparse
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
