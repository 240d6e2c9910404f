// Triangular solves, and incomplete factorisations that add no elements.
#pragma once

#include <kp/backend/sparse/rows.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace sparse {
namespace types {

struct SolveState {};

struct PivotState {
  std::shared_ptr<int> first_zero =
      std::make_shared<int>(-1);  // Queued work sets it, in the matrix's base.
};

}  // namespace types

namespace detail {

template <class T>
using NumberOf =
    std::conditional_t<std::is_same_v<T, float2>, std::complex<float>,
                       std::conditional_t<std::is_same_v<T, double2>, std::complex<double>, T>>;

inline int diagonal_at(const Indices& starts, const Indices& columns, int row) {
  for (int64_t at = starts[row]; at < starts[row + 1]; ++at)
    if (columns[at] == row) return static_cast<int>(at);
  return -1;
}

inline Status find_missing_pivot(Handle handle, int n, int count, Shape shape, const void*,
                                 const int* starts, const int* columns, PivotState* info) {
  if (!shape || !info) return invalid_value;
  return submit(handle, n >= 0 && count >= 0, [=, base = shape->base, zero = info->first_zero] {
    *zero = -1;
    for (int row = n - 1; row >= 0; --row)
      if (diagonal_at(indices(starts, base), indices(columns, base), row) < 0) *zero = row + base;
  });
}

// Each row's columns are in order. Cholesky's reads and writes the lower triangle alone.
template <bool IsCholesky, class T>
Status factor_in_place(Handle handle, int n, int count, Shape shape, T* elements,
                       const int* row_starts, const int* column_of, PivotState* info) {
  using Number = NumberOf<T>;
  if (!shape || !info) return invalid_value;
  return submit(handle, n >= 0 && count >= 0, [=, base = shape->base, zero = info->first_zero] {
    const Indices starts = indices(row_starts, base), columns = indices(column_of, base);
    auto* const a = reinterpret_cast<Number*>(elements);
    std::vector<int64_t> diagonals(n), in_row(n, -1);
    *zero = -1;
    for (int row = 0; row < n; ++row) {
      for (int64_t at = starts[row]; at < starts[row + 1]; ++at) in_row[columns[at]] = at;
      const int64_t diagonal = diagonals[row] = in_row[row];
      for (int64_t at = starts[row]; at < diagonal; ++at) {
        const int64_t k = columns[at], pivot = diagonals[k];
        if constexpr (IsCholesky) {
          for (int64_t other = starts[k]; other < pivot; ++other)
            if (const int64_t mine = in_row[columns[other]]; mine >= 0)
              a[at] -= a[mine] * conjugated(a[other]);
          a[at] /= a[pivot];
          a[diagonal] -= std::norm(a[at]);
        } else {
          a[at] /= a[pivot];
          for (int64_t other = pivot + 1; other < starts[k + 1]; ++other)
            if (const int64_t mine = in_row[columns[other]]; mine >= 0) a[mine] -= a[at] * a[other];
        }
      }
      if (diagonal < 0 || a[diagonal] == Number(0) || (IsCholesky && std::real(a[diagonal]) < 0)) {
        *zero = row + base;
        return;
      }
      if (IsCholesky) a[diagonal] = std::sqrt(std::real(a[diagonal]));
      for (int64_t at = starts[row]; at < starts[row + 1]; ++at) in_row[columns[at]] = -1;
    }
  });
}

inline Status find_zero_pivot(Handle handle, PivotState* info, int* position) {
  if (const Status status =
          wait(handle, submit(handle, info && position, [=] { *position = *info->first_zero; })))
    return status;
  return *info->first_zero < 0 ? success : zero_pivot;
}

}  // namespace detail

inline constexpr auto create_spsv = detail::make_default<SolveState>, create_spsm = create_spsv;
inline constexpr auto destroy_spsv = detail::discard<SolveState>, destroy_spsm = destroy_spsv;
inline constexpr auto create_lu_info = detail::make_default<PivotState>,
                      create_cholesky_info = create_lu_info;
inline constexpr auto destroy_lu_info = detail::discard<PivotState>,
                      destroy_cholesky_info = destroy_lu_info;
inline constexpr auto find_lu_zero_pivot = detail::find_zero_pivot,
                      find_cholesky_zero_pivot = find_lu_zero_pivot;

// The elements outside the matrix's triangle are passed over.
inline Status spsm(Handle handle, Operation op_a, Operation op_b, const void* alpha, ConstMatrix a,
                   ConstDenseMatrix b, DenseMatrix c, DataType compute, SpsmAlgorithm,
                   MatrixSolve) {
  using namespace detail;
  if (!a || !b || !c || !alpha) return invalid_value;
  const DenseState sides = b->turned(op_b);
  const bool is_valid = a->rows == a->columns && sides.rows == a->rows && c->rows == a->rows &&
                        c->columns == sides.columns;
  return with_number(compute, {a->values.type, b->values.type, c->values.type}, [&](auto zero) {
    using Number = decltype(zero);
    return submit(handle, is_valid,
                  [=, matrix = *a, x = *c, factor = Factor<Number>(handle, alpha, compute)] {
                    const Rows rows(matrix, op_a);
                    const bool is_lower = (matrix.fill == lower) == (op_a == no_transpose);
                    for_each_in_parallel(x.columns, matrix.count * x.columns, [&](int64_t j) {
                      for (int64_t step = 0; step < x.rows; ++step) {
                        const int64_t row = is_lower ? step : x.rows - 1 - step;
                        Number rest =
                                   *factor * conjugated(sides.values.get<Number>(sides.at(row, j)),
                                                        op_b == conjugate_transpose),
                               pivot = 0;
                        rows.for_each(row, [&](int64_t k, int64_t at) {
                          if (k == row)
                            pivot = rows.value<Number>(at);
                          else if ((k < row) == is_lower)
                            rest -= rows.value<Number>(at) * x.values.get<Number>(x.at(k, j));
                        });
                        x.values.set(x.at(row, j), matrix.diagonal == unit ? rest : rest / pivot);
                      }
                    });
                  });
  });
}

inline Status spsv(Handle handle, Operation op, const void* alpha, ConstMatrix a,
                   ConstDenseVector x, DenseVector y, DataType compute, SpsvAlgorithm,
                   VectorSolve) {
  return sparse::spsm(handle, op, no_transpose, alpha, a, x, y, compute, spsm_default, nullptr);
}

template <class T>
Status prepare_incomplete_lu(Handle handle, int n, int count, Shape shape, const T* values,
                             const int* starts, const int* columns, LuInfo info, Policy, void*) {
  return detail::find_missing_pivot(handle, n, count, shape, values, starts, columns, info);
}
template <class T>
Status incomplete_lu(Handle handle, int n, int count, Shape shape, T* values, const int* starts,
                     const int* columns, LuInfo info, Policy, void*) {
  return detail::factor_in_place<false>(handle, n, count, shape, values, starts, columns, info);
}

template <class T>
Status prepare_incomplete_cholesky(Handle handle, int n, int count, Shape shape, const T* values,
                                   const int* starts, const int* columns, CholeskyInfo info, Policy,
                                   void*) {
  return detail::find_missing_pivot(handle, n, count, shape, values, starts, columns, info);
}
template <class T>
Status incomplete_cholesky(Handle handle, int n, int count, Shape shape, T* values,
                           const int* starts, const int* columns, CholeskyInfo info, Policy,
                           void*) {
  return detail::factor_in_place<true>(handle, n, count, shape, values, starts, columns, info);
}

}  // namespace sparse
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
