// Levels 2 and 3, but for the general products.
#pragma once

#include <algorithm>

#include <kp/backend/blas/fortran.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace blas {
namespace detail {

// Routines that differ only in their symbol.

template <class T, Symbol Routine>
Status rank_one_update(Handle handle, int m, int n, const T* alpha, const T* x, int incx,
                       const T* y, int incy, T* a, int lda) {
  return detail::call(handle, alpha && fits(m, n, lda) && incx && incy, Routine, m, n,
                      Scalar(handle, alpha), x, incx, y, incy, a, lda);
}

template <class T, Symbol Routine>
Status triangle_and_vector(Handle handle, FillMode fill, Operation op, Diagonal diagonal, int n,
                           const T* a, int lda, T* x, int incx) {
  return detail::call(handle, fits(fill, n, lda) && fits(n, n, lda, op) && incx, Routine, fill, op,
                      diagonal, n, a, lda, x, incx);
}

template <class T, Symbol Routine>
Status symmetric_product(Handle handle, Side side, FillMode fill, int m, int n, const T* alpha,
                         const T* a, int lda, const T* b, int ldb, const T* beta, T* c, int ldc) {
  const bool is_valid =
      alpha && beta && fits(fill, side == left ? m : n, lda) && fits(m, n, ldb) && fits(m, n, ldc);
  return detail::call(handle, is_valid, Routine, side, fill, m, n, Scalar(handle, alpha), a, lda, b,
                      ldb, Scalar(handle, beta), c, ldc);
}

template <class T, class Factor, Symbol Routine>
Status rank_k_update(Handle handle, FillMode fill, Operation op, int n, int k, const Factor* alpha,
                     const T* a, int lda, const Factor* beta, T* c, int ldc) {
  return detail::call(handle, alpha && beta && fits(n, k, lda, op) && fits(fill, n, ldc), Routine,
                      fill, op, n, k, Scalar(handle, alpha), a, lda, Scalar(handle, beta), c, ldc);
}

inline bool fits_triangle(Side side, FillMode fill, Operation op, int m, int n, int lda, int ldb) {
  return fits(fill, side == left ? m : n, lda) && fits(0, 0, lda, op) && fits(m, n, ldb);
}

template <class T>
Number<T> element(const T* matrix, long long leading, Operation op, int row, int column) {
  const Number<T> value =
      detail::numbers(matrix)[op == no_transpose ? row + column * leading : column + row * leading];
  return op == conjugate_transpose ? detail::conjugated(value) : value;
}

// Sets each element to value(row, column), in tiles so that a transposed operand stays in cache.
template <class T, class Value>
void assign(int m, int n, T* c, long long ldc, const Value& value) {
  constexpr int tile = 32;
  const bool is_large = static_cast<long long>(m) * n > 1 << 16;
  kp::detail::run_on_team(is_large ? get_thread_count() : 1, [&](int member, int members) {
    for (int first = member * tile; first < n; first += members * tile)
      for (int top = 0; top < m; top += tile)
        for (int j = first; j < std::min(n, first + tile); ++j)
          for (int i = top; i < std::min(m, top + tile); ++i)
            detail::numbers(c)[i + j * ldc] = value(i, j);
  });
}

}  // namespace detail

template <class T>
Status gemv(Handle handle, Operation op, int m, int n, const T* alpha, const T* a, int lda,
            const T* x, int incx, const T* beta, T* y, int incy) {
  using namespace detail;
  const bool is_valid = alpha && beta && fits(m, n, lda) && fits(0, 0, lda, op) && incx && incy;
  return detail::call(handle, is_valid, fortran::gemv<T>, op, m, n, Scalar(handle, alpha), a, lda,
                      x, incx, Scalar(handle, beta), y, incy);
}

template <class T>
Status gbmv(Handle handle, Operation op, int m, int n, int below, int above, const T* alpha,
            const T* a, int lda, const T* x, int incx, const T* beta, T* y, int incy) {
  using namespace detail;
  const bool is_valid = alpha && beta && std::min({m, n, below, above}) >= 0 &&
                        lda > below + above && fits(0, 0, lda, op) && incx && incy;
  return detail::call(handle, is_valid, fortran::gbmv<T>, op, m, n, below, above,
                      Scalar(handle, alpha), a, lda, x, incx, Scalar(handle, beta), y, incy);
}

template <class T>
Status hemv(Handle handle, FillMode fill, int n, const T* alpha, const T* a, int lda, const T* x,
            int incx, const T* beta, T* y, int incy) {
  using namespace detail;
  return detail::call(handle, alpha && beta && fits(fill, n, lda) && incx && incy, fortran::hemv<T>,
                      fill, n, Scalar(handle, alpha), a, lda, x, incx, Scalar(handle, beta), y,
                      incy);
}

template <class T>
Status syr(Handle handle, FillMode fill, int n, const T* alpha, const T* x, int incx, T* a,
           int lda) {
  using namespace detail;
  return detail::call(handle, alpha && fits(fill, n, lda) && incx, fortran::syr<T>, fill, n,
                      Scalar(handle, alpha), x, incx, a, lda);
}

template <class T>
Status syr2(Handle handle, FillMode fill, int n, const T* alpha, const T* x, int incx, const T* y,
            int incy, T* a, int lda) {
  using namespace detail;
  return detail::call(handle, alpha && fits(fill, n, lda) && incx && incy, fortran::syr2<T>, fill,
                      n, Scalar(handle, alpha), x, incx, y, incy, a, lda);
}

template <class T>
inline constexpr auto symv = hemv<T>;
template <class T>
inline constexpr auto geru = detail::rank_one_update<T, detail::fortran::geru<T>>;
template <class T>
inline constexpr auto gerc = detail::rank_one_update<T, detail::fortran::gerc<T>>;
template <class T>
inline constexpr auto ger = geru<T>;
template <class T>
inline constexpr auto trmv = detail::triangle_and_vector<T, detail::fortran::trmv<T>>;
template <class T>
inline constexpr auto trsv = detail::triangle_and_vector<T, detail::fortran::trsv<T>>;
template <class T>
inline constexpr auto symm = detail::symmetric_product<T, detail::fortran::symm<T>>;
template <class T>
inline constexpr auto hemm = detail::symmetric_product<T, detail::fortran::hemm<T>>;
template <class T>
inline constexpr auto syrk = detail::rank_k_update<T, T, detail::fortran::syrk<T>>;
template <class T>
inline constexpr auto herk = detail::rank_k_update<T, detail::Real<T>, detail::fortran::herk<T>>;

template <class T>
Status syr2k(Handle handle, FillMode fill, Operation op, int n, int k, const T* alpha, const T* a,
             int lda, const T* b, int ldb, const T* beta, T* c, int ldc) {
  using namespace detail;
  const bool is_valid = alpha && beta && fits(n, k, std::min(lda, ldb), op) && fits(fill, n, ldc);
  return detail::call(handle, is_valid, fortran::syr2k<T>, fill, op, n, k, Scalar(handle, alpha), a,
                      lda, b, ldb, Scalar(handle, beta), c, ldc);
}

template <class T>
Status trsm(Handle handle, Side side, FillMode fill, Operation op, Diagonal diagonal, int m, int n,
            const T* alpha, const T* a, int lda, T* b, int ldb) {
  using namespace detail;
  return detail::call(handle, alpha && fits_triangle(side, fill, op, m, n, lda, ldb),
                      fortran::trsm<T>, side, fill, op, diagonal, m, n, Scalar(handle, alpha), a,
                      lda, b, ldb);
}

// Unlike that of BLAS, this one has a separate output.
template <class T>
Status trmm(Handle handle, Side side, FillMode fill, Operation op, Diagonal diagonal, int m, int n,
            const T* alpha, const T* a, int lda, const T* b, int ldb, T* c, int ldc) {
  const bool is_valid =
      alpha && detail::fits_triangle(side, fill, op, m, n, lda, std::min(ldb, ldc));
  return detail::submit(handle, is_valid, [=, factor = detail::Scalar(handle, alpha)] {
    detail::assign(m, n, c, ldc,
                   [&](int i, int j) { return detail::element(b, ldb, no_transpose, i, j); });
    detail::invoke(detail::fortran::trmm<T>, side, fill, op, diagonal, m, n, factor, a, lda, c,
                   ldc);
  });
}

// An operand whose factor is zero is not read.
template <class T>
Status geam(Handle handle, Operation op_a, Operation op_b, int m, int n, const T* alpha, const T* a,
            int lda, const T* beta, const T* b, int ldb, T* c, int ldc) {
  using namespace detail;
  const bool is_valid = alpha && beta && fits(m, n, lda, op_a) && fits(m, n, ldb, op_b) &&
                        fits(m, n, ldc) && (c != a || (op_a == no_transpose && lda == ldc)) &&
                        (c != b || (op_b == no_transpose && ldb == ldc));
  return detail::submit(
      handle, is_valid, [=, of_a = Scalar(handle, alpha), of_b = Scalar(handle, beta)] {
        const Number<T> first = of_a.value(), second = of_b.value(), zero = {};
        detail::assign(m, n, c, ldc, [&](int i, int j) {
          return (first == zero ? zero : first * detail::element(a, lda, op_a, i, j)) +
                 (second == zero ? zero : second * detail::element(b, ldb, op_b, i, j));
        });
      });
}

template <class T>
Status dgmm(Handle handle, Side side, int m, int n, const T* a, int lda, const T* x, int incx, T* c,
            int ldc) {
  return detail::submit(handle, detail::fits(m, n, std::min(lda, ldc)), [=] {
    detail::assign(m, n, c, ldc, [&](int i, int j) {
      return detail::element(a, lda, no_transpose, i, j) *
             detail::numbers(
                 x)[side == left ? detail::offset_of(i, m, incx) : detail::offset_of(j, n, incx)];
    });
  });
}

}  // namespace blas
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
