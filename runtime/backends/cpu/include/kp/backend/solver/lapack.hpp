// Calls LAPACK, which OpenBLAS holds, with the workspace that it asks for.
#pragma once

#include <algorithm>
#include <vector>

#include <kp/backend/solver/handle.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace solver::detail {

using blas::detail::conjugated;
using blas::detail::fits;
using blas::detail::Number;
using blas::detail::numbers;
using blas::detail::Real;
using blas::detail::Symbol;

template <class T>
inline constexpr bool is_complex = !std::is_floating_point_v<T>;

// clang-format off
namespace lapack {
#include <kp/backend/blas/symbols.inc>
KP_DETAIL_ROUTINE(potrf)
KP_DETAIL_ROUTINE(potrs)
KP_DETAIL_ROUTINE(potri)
KP_DETAIL_ROUTINE(geqrf)
KP_DETAIL_ROUTINE(sytrf)
KP_DETAIL_ROUTINE(gebrd)
KP_DETAIL_ROUTINE(trtri)
KP_DETAIL_ROUTINE(gesvd)
KP_DETAIL_SYMBOLS(ormqr, sormqr, dormqr, cunmqr, zunmqr)
KP_DETAIL_SYMBOLS(orgqr, sorgqr, dorgqr, cungqr, zungqr)
KP_DETAIL_SYMBOLS(orgbr, sorgbr, dorgbr, cungbr, zungbr)
KP_DETAIL_SYMBOLS(orgtr, sorgtr, dorgtr, cungtr, zungtr)
KP_DETAIL_SYMBOLS(sytrd, ssytrd, dsytrd, chetrd, zhetrd)
KP_DETAIL_SYMBOLS(syevd, ssyevd, dsyevd, cheevd, zheevd)
KP_DETAIL_SYMBOLS(sygvd, ssygvd, dsygvd, chegvd, zhegvd)
#undef KP_DETAIL_ROUTINE
#undef KP_DETAIL_SYMBOLS
using blas::detail::fortran::gels, blas::detail::fortran::getrf, blas::detail::fortran::getrs;
using blas::detail::fortran::gemm, blas::detail::fortran::trsm;
}  // namespace lapack
// clang-format on

// These add the last arguments themselves, and give the routine's status.
template <class... Arguments>
int call(Symbol symbol, const Arguments&... arguments) {
  int info = 0;
  blas::detail::invoke(symbol, arguments..., &info);
  return info;
}

// A routine gives the size that it wants as an element, which may be rounded down.
template <class T>
int wanted_size(const T& answer) {
  return static_cast<int>(std::real(*numbers(&answer)) * 1.001) + 1;
}

template <class T, class Call>
int with_workspace(const Call& attempt) {
  T answer = {};
  if (const int info = attempt(&answer, -1)) return info;
  std::vector<T> work(wanted_size(answer));
  return attempt(work.data(), static_cast<int>(work.size()));
}

template <class T, class... Arguments>
int call_with_work(Symbol symbol, const Arguments&... arguments) {
  return with_workspace<T>(
      [&](T* work, int size) { return call(symbol, arguments..., work, size); });
}

// For the routines that divide and conquer, which also take integers, and reals beside complex
// numbers.
template <class T, class... Arguments>
int call_with_all_work(Symbol symbol, const Arguments&... arguments) {
  std::vector<T> work(1);
  std::vector<Real<T>> reals(1);
  std::vector<int> integers(1);
  const auto attempt = [&](bool asks) {
    const auto size = [&](const auto& space) { return asks ? -1 : static_cast<int>(space.size()); };
    if constexpr (is_complex<T>)
      return call(symbol, arguments..., work.data(), size(work), reals.data(), size(reals),
                  integers.data(), size(integers));
    else
      return call(symbol, arguments..., work.data(), size(work), integers.data(), size(integers));
  };
  if (const int info = attempt(true)) return info;
  work.resize(wanted_size(work[0]));
  reals.resize(wanted_size(reals[0]));
  integers.resize(integers[0] + 1);
  return attempt(false);
}

template <class T>
void copy_matrix(int rows, int columns, const T* from, size_t from_leading, T* to,
                 size_t to_leading) {
  for (int j = 0; j < columns; ++j) std::copy_n(from + j * from_leading, rows, to + j * to_leading);
}

// Its leading dimension is its number of rows.
template <class T>
std::vector<T> dense_copy(int rows, int columns, const T* from, int leading) {
  std::vector<T> copy(static_cast<size_t>(rows) * columns + 1);
  copy_matrix(rows, columns, from, leading, copy.data(), rows);
  return copy;
}

// The Frobenius norm of A V - U diag(values), for `count` columns. A is dense.
template <class T>
double residual_of(int m, int n, int count, const T* a, const T* v, int ldv, const T* u, int ldu,
                   const Real<T>* values) {
  std::vector<Number<T>> product(static_cast<size_t>(m) * count + 1);
  const Number<T> one = 1, zero = 0;
  blas::detail::invoke(lapack::gemm<T>, "N", "N", m, count, n, &one, a, std::max(m, 1), v, ldv,
                       &zero, product.data(), std::max(m, 1));
  double sum = 0;
  for (size_t j = 0; j < static_cast<size_t>(count); ++j)
    for (int i = 0; i < m; ++i)
      sum += std::norm(product[i + j * m] - numbers(u)[i + j * ldu] * values[j]);
  return std::sqrt(sum);
}

}  // namespace solver::detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
