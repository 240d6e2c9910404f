// Factorisations and solutions for batches of small matrices, on the LAPACK in OpenBLAS.
#pragma once

#include <tuple>

#include <numeric>
#include <vector>

#include <kp/backend/blas/matrices.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace blas {
namespace detail {

// LAPACK always pivots. Gives the position, from 1, of the first zero on the diagonal, or 0.
template <class T>
int factor_without_pivots(int n, T* a, long long lda) {
  int singular = 0;
  for (int j = 0; j < n; ++j) {
    const T pivot = a[j + j * lda];
    if (pivot == T() && singular == 0) singular = j + 1;
    for (int i = j + 1; i < n && pivot != T(); ++i) a[i + j * lda] /= pivot;
    for (int column = j + 1; column < n; ++column)
      for (int i = j + 1; i < n; ++i) a[i + column * lda] -= a[i + j * lda] * a[j + column * lda];
  }
  return singular;
}

// `pivots` is null, or holds those of the whole batch.
template <class T>
void solve_factored(Operation op, int n, int columns, const T* a, int lda, const int* pivots,
                    long long index, T* b, int ldb) {
  std::vector<int> in_place(pivots ? 0 : n);
  std::iota(in_place.begin(), in_place.end(), 1);
  int status = 0;
  detail::invoke(fortran::getrs<T>, op, n, columns, a, lda,
                 pivots ? pivots + index * n : in_place.data(), b, ldb, &status);
}

}  // namespace detail

template <class T>
Status trsm_batched(Handle handle, Side side, FillMode fill, Operation op, Diagonal diagonal, int m,
                    int n, const T* alpha, const T* const* a, int lda, T* const* b, int ldb,
                    int count) {
  const bool is_valid =
      alpha && count >= 0 && detail::fits_triangle(side, fill, op, m, n, lda, ldb);
  return detail::submit(handle, is_valid, [=, factor = detail::Scalar(handle, alpha)] {
    for (int i = 0; i < count; ++i)
      detail::invoke(detail::fortran::trsm<T>, side, fill, op, diagonal, m, n, factor, a[i], lda,
                     b[i], ldb);
  });
}

template <class T>
Status getrf_batched(Handle handle, int n, T* const* a, int lda, int* pivots, int* statuses,
                     int count) {
  return detail::submit(handle, count >= 0 && detail::fits(n, n, lda), [=] {
    for (long long i = 0; i < count; ++i) {
      int status = 0;
      if (pivots)
        detail::invoke(detail::fortran::getrf<T>, n, n, a[i], lda, pivots + i * n, &status);
      else
        status = detail::factor_without_pivots(n, detail::numbers(a[i]), lda);
      if (statuses) statuses[i] = status;
    }
  });
}

template <class T>
Status getrs_batched(Handle handle, Operation op, int n, int columns, const T* const* a, int lda,
                     const int* pivots, T* const* b, int ldb, int* host_status, int count) {
  const bool is_valid = count >= 0 && detail::fits(n, n, lda, op) && detail::fits(n, columns, ldb);
  if (host_status) *host_status = is_valid ? 0 : -1;
  return detail::submit(handle, is_valid, [=] {
    for (int i = 0; i < count; ++i)
      detail::solve_factored(op, n, columns, a[i], lda, pivots, i, b[i], ldb);
  });
}

template <class T>
Status getri_batched(Handle handle, int n, const T* const* a, int lda, const int* pivots,
                     T* const* c, int ldc, int* statuses, int count) {
  using Number = detail::Number<T>;
  return detail::submit(
      handle, statuses && count >= 0 && detail::fits(n, n, std::min(lda, ldc)), [=] {
        for (int i = 0; i < count; ++i) {
          statuses[i] = 0;
          for (int j = n; j-- > 0;)
            if (detail::element(a[i], lda, no_transpose, j, j) == Number()) statuses[i] = j + 1;
          if (statuses[i] != 0) continue;
          detail::assign(n, n, c[i], ldc,
                         [](int row, int column) { return Number(row == column); });
          detail::solve_factored(no_transpose, n, n, a[i], lda, pivots, i, c[i], ldc);
        }
      });
}

template <class T>
Status gels_batched(Handle handle, Operation op, int m, int n, int columns, T* const* a, int lda,
                    T* const* c, int ldc, int* host_status, int* statuses, int count) {
  const bool is_valid = count >= 0 && detail::fits(m, n, lda) && detail::fits(m, columns, ldc);
  if (host_status) *host_status = is_valid ? 0 : -1;
  if (is_valid && (op != no_transpose || m < n)) return not_supported;
  return detail::submit(handle, is_valid, [=] {
    std::vector<T> work(1 + n + 32 * std::max(n, columns));
    for (int i = 0; i < count; ++i) {
      int status = 0;
      detail::invoke(detail::fortran::gels<T>, op, m, n, columns, a[i], lda, c[i], ldc, work.data(),
                     static_cast<int>(work.size()), &status);
      if (statuses) statuses[i] = status;
    }
  });
}

namespace detail {

// `operands(i)` gives the matrix and the two vectors of one product.
template <class T, class Operands>
Status multiply_vectors(Handle handle, Operation op, int m, int n, const T* alpha, int lda,
                        int incx, const T* beta, int incy, int count, Operands operands) {
  const bool is_valid =
      alpha && beta && count >= 0 && fits(m, n, lda) && fits(0, 0, lda, op) && incx && incy;
  return detail::submit(
      handle, is_valid, [=, first = Scalar(handle, alpha), second = Scalar(handle, beta)] {
        for (int i = 0; i < count; ++i) {
          const auto [a, x, y] = operands(i);
          detail::invoke(fortran::gemv<T>, op, m, n, first, a, lda, x, incx, second, y, incy);
        }
      });
}

}  // namespace detail

template <class T>
Status gemv_batched(Handle handle, Operation op, int m, int n, const T* alpha, const T* const* a,
                    int lda, const T* const* x, int incx, const T* beta, T* const* y, int incy,
                    int count) {
  return detail::multiply_vectors(handle, op, m, n, alpha, lda, incx, beta, incy, count,
                                  [=](int i) { return std::tuple(a[i], x[i], y[i]); });
}

template <class T>
Status gemv_strided_batched(Handle handle, Operation op, int m, int n, const T* alpha, const T* a,
                            int lda, long long stride_a, const T* x, int incx, long long stride_x,
                            const T* beta, T* y, int incy, long long stride_y, int count) {
  return detail::multiply_vectors(
      handle, op, m, n, alpha, lda, incx, beta, incy, count,
      [=](int i) { return std::tuple(a + i * stride_a, x + i * stride_x, y + i * stride_y); });
}

}  // namespace blas
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
