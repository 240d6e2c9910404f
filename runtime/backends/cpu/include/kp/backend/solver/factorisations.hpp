// Factorisations, the solves that follow them, and reductions to simpler forms.
#pragma once

#include <kp/backend/solver/lapack.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace solver {
namespace detail {

// LAPACK has no factorisation that exchanges no rows. This one goes by halves.
template <class T>
int factor_in_order(int m, int n, T* a, int lda) {
  if (m == 0 || n == 0) return 0;
  if (m == 1 || n == 1) {
    const Number<T> pivot = *numbers(a);
    if (pivot == Number<T>(0)) return 1;
    for (int i = 1; i < m; ++i) numbers(a)[i] /= pivot;
    return 0;
  }
  const int half = std::min(m, n) / 2, first = factor_in_order(m, half, a, lda);
  T* const right = a + static_cast<size_t>(half) * lda;
  const Number<T> one = 1, minus_one = -1;
  blas::detail::invoke(lapack::trsm<T>, "L", "L", "N", "U", half, n - half, &one, a, lda, right,
                       lda);
  blas::detail::invoke(lapack::gemm<T>, "N", "N", m - half, n - half, half, &minus_one, a + half,
                       lda, right, lda, &one, right + half, lda);
  const int second = factor_in_order(m - half, n - half, right + half, lda);
  return first != 0 ? first : second != 0 ? second + half : 0;
}

template <class T>
int factor(int m, int n, T* a, int lda, int* pivots) {
  return pivots ? call(lapack::getrf<T>, m, n, a, lda, pivots) : factor_in_order(m, n, a, lda);
}

template <class T>
int solve_factored(blas::Operation op, int n, int count, const T* a, int lda, const int* pivots,
                   T* b, int ldb) {
  std::vector<int> in_order;
  for (int row = 1; !pivots && row <= n; ++row) in_order.push_back(row);
  return call(lapack::getrs<T>, op, n, count, a, lda, pivots ? pivots : in_order.data(), b, ldb);
}

}  // namespace detail

template <class T>
Status potrf(Handle handle, blas::FillMode fill, int n, T* a, int lda, T*, int, int* info) {
  using namespace detail;
  return submit(handle, fits(fill, n, lda), info,
                [=] { return call(lapack::potrf<T>, fill, n, a, lda); });
}

template <class T>
Status potrs(Handle handle, blas::FillMode fill, int n, int count, const T* a, int lda, T* b,
             int ldb, int* info) {
  using namespace detail;
  return submit(handle, fits(fill, n, lda) && fits(n, count, ldb), info,
                [=] { return call(lapack::potrs<T>, fill, n, count, a, lda, b, ldb); });
}

template <class T>
Status potri(Handle handle, blas::FillMode fill, int n, T* a, int lda, T*, int, int* info) {
  using namespace detail;
  return submit(handle, fits(fill, n, lda), info,
                [=] { return call(lapack::potri<T>, fill, n, a, lda); });
}

template <class T>
Status potrf_batched(Handle handle, blas::FillMode fill, int n, T** a, int lda, int* info,
                     int count) {
  using namespace detail;
  return submit(handle, fits(fill, n, lda) && count > 0, info, [=] {
    for (int i = 0; i < count; ++i) info[i] = call(lapack::potrf<T>, fill, n, a[i], lda);
    return info[0];
  });
}

template <class T>
Status potrs_batched(Handle handle, blas::FillMode fill, int n, int columns, T** a, int lda, T** b,
                     int ldb, int* info, int count) {
  using namespace detail;
  return submit(handle, fits(fill, n, lda) && fits(n, columns, ldb) && count > 0, info, [=] {
    for (int i = 0; i < count; ++i) call(lapack::potrs<T>, fill, n, columns, a[i], lda, b[i], ldb);
    return 0;
  });
}

// With no place for pivots, no rows are exchanged.
template <class T>
Status getrf(Handle handle, int m, int n, T* a, int lda, T*, int* pivots, int* info) {
  using namespace detail;
  return submit(handle, fits(m, n, lda), info, [=] { return factor(m, n, a, lda, pivots); });
}

template <class T>
Status getrs(Handle handle, blas::Operation op, int n, int count, const T* a, int lda,
             const int* pivots, T* b, int ldb, int* info) {
  using namespace detail;
  return submit(handle, fits(n, n, lda, op) && fits(n, count, ldb), info,
                [=] { return solve_factored(op, n, count, a, lda, pivots, b, ldb); });
}

template <class T>
Status geqrf(Handle handle, int m, int n, T* a, int lda, T* tau, T*, int, int* info) {
  using namespace detail;
  return submit(handle, fits(m, n, lda), info,
                [=] { return call_with_work<T>(lapack::geqrf<T>, m, n, a, lda, tau); });
}

template <class T>
Status ormqr(Handle handle, blas::Side side, blas::Operation op, int m, int n, int k, const T* a,
             int lda, const T* tau, T* c, int ldc, T*, int, int* info) {
  using namespace detail;
  return submit(handle,
                fits(m, n, ldc) && fits(side == blas::left ? m : n, k, lda) &&
                    k <= (side == blas::left ? m : n),
                info, [=] {
                  const char* turn = op == blas::no_transpose ? "N" : is_complex<T> ? "C" : "T";
                  return call_with_work<T>(lapack::ormqr<T>, side, turn, m, n, k, a, lda, tau, c,
                                           ldc);
                });
}

template <class T>
Status orgqr(Handle handle, int m, int n, int k, T* a, int lda, const T* tau, T*, int, int* info) {
  using namespace detail;
  return submit(handle, fits(m, n, lda) && k >= 0 && k <= n && n <= m, info,
                [=] { return call_with_work<T>(lapack::orgqr<T>, m, n, k, a, lda, tau); });
}

template <class T>
Status sytrf(Handle handle, blas::FillMode fill, int n, T* a, int lda, int* pivots, T*, int,
             int* info) {
  using namespace detail;
  return submit(handle, fits(fill, n, lda) && pivots, info,
                [=] { return call_with_work<T>(lapack::sytrf<T>, fill, n, a, lda, pivots); });
}

template <class T>
Status gebrd(Handle handle, int m, int n, T* a, int lda, detail::Real<T>* diagonal,
             detail::Real<T>* beside, T* tau_q, T* tau_p, T*, int, int* info) {
  using namespace detail;
  return submit(handle, fits(m, n, lda), info, [=] {
    return call_with_work<T>(lapack::gebrd<T>, m, n, a, lda, diagonal, beside, tau_q, tau_p);
  });
}

template <class T>
Status orgbr(Handle handle, blas::Side side, int m, int n, int k, T* a, int lda, const T* tau, T*,
             int, int* info) {
  using namespace detail;
  return submit(handle, fits(m, n, lda) && k >= 0, info, [=] {
    return call_with_work<T>(lapack::orgbr<T>, side == blas::left ? "Q" : "P", m, n, k, a, lda,
                             tau);
  });
}

template <class T>
Status sytrd(Handle handle, blas::FillMode fill, int n, T* a, int lda, detail::Real<T>* diagonal,
             detail::Real<T>* beside, T* tau, T*, int, int* info) {
  using namespace detail;
  return submit(handle, fits(fill, n, lda), info, [=] {
    return call_with_work<T>(lapack::sytrd<T>, fill, n, a, lda, diagonal, beside, tau);
  });
}

template <class T>
Status orgtr(Handle handle, blas::FillMode fill, int n, T* a, int lda, const T* tau, T*, int,
             int* info) {
  using namespace detail;
  return submit(handle, fits(fill, n, lda), info,
                [=] { return call_with_work<T>(lapack::orgtr<T>, fill, n, a, lda, tau); });
}

// These two need no rounds of refinement, and leave their matrices as they were.
template <class T>
Status gesv(Handle handle, int n, int count, T* a, int lda, int* pivots, T* b, int ldb, T* x,
            int ldx, void*, size_t, int* rounds, int* info) {
  using namespace detail;
  if (rounds) *rounds = 0;
  return submit(handle, fits(n, n, lda) && fits(n, count, ldb) && fits(n, count, ldx) && rounds,
                info, [=] {
                  std::vector<T> factors = dense_copy(n, n, a, lda);
                  const int leading = std::max(n, 1),
                            singular = factor(n, n, factors.data(), leading, pivots);
                  copy_matrix(n, count, b, ldb, x, ldx);
                  return singular != 0 ? singular
                                       : solve_factored(blas::no_transpose, n, count,
                                                        factors.data(), leading, pivots, x, ldx);
                });
}

template <class T>
Status gels(Handle handle, int m, int n, int count, T* a, int lda, T* b, int ldb, T* x, int ldx,
            void*, size_t, int* rounds, int* info) {
  using namespace detail;
  if (rounds) *rounds = 0;
  return submit(
      handle, n <= m && fits(m, n, lda) && fits(m, count, ldb) && fits(n, count, ldx) && rounds,
      info, [=] {
        std::vector<T> factors = dense_copy(m, n, a, lda), sides = dense_copy(m, count, b, ldb);
        const int leading = std::max(m, 1),
                  result = call_with_work<T>(lapack::gels<T>, "N", m, n, count, factors.data(),
                                             leading, sides.data(), leading);
        copy_matrix(n, count, sides.data(), leading, x, ldx);
        return result;
      });
}

}  // namespace solver
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
