// Singular value decompositions.
#pragma once

#include <kp/backend/solver/lapack.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace solver {
namespace detail {

template <class T>
int decompose(char job_u, char job_v, int m, int n, T* a, int lda, Real<T>* values, T* u, int ldu,
              T* vt, int ldvt) {
  std::vector<Real<T>> reals(5 * static_cast<size_t>(std::min(m, n)) + 1);
  return with_workspace<T>([&](T* work, int size) {
    if constexpr (is_complex<T>)
      return call(lapack::gesvd<T>, &job_u, &job_v, m, n, a, lda, values, u, ldu, vt, ldvt, work,
                  size, reals.data());
    else
      return call(lapack::gesvd<T>, &job_u, &job_v, m, n, a, lda, values, u, ldu, vt, ldvt, work,
                  size);
  });
}

// Of a copy, and with V in the place of its adjoint.
template <class T>
struct Decomposition {
  Decomposition(bool is_thin, int rows, int columns, const T* a, int lda)
      : m(rows),
        n(columns),
        least(std::min(m, n)),
        u_columns(is_thin ? least : m),
        v_columns(is_thin ? least : n),
        values(least + 1),
        u(static_cast<size_t>(m) * u_columns + 1),
        v(static_cast<size_t>(n) * v_columns + 1) {
    std::vector<T> spent = dense_copy(m, n, a, lda), adjoint(v.size());
    const char job = is_thin ? 'S' : 'A';
    info = decompose(job, job, m, n, spent.data(), std::max(m, 1), values.data(), u.data(),
                     std::max(m, 1), adjoint.data(), std::max(v_columns, 1));
    for (size_t j = 0; j < static_cast<size_t>(v_columns); ++j)
      for (size_t i = 0; i < static_cast<size_t>(n); ++i)
        numbers(v.data())[i + j * n] = conjugated(numbers(adjoint.data())[j + i * v_columns]);
  }

  // Only the first `most` of each.
  int store(EigenMode mode, int most, Real<T>* to_values, T* to_u, int ldu, T* to_v,
            int ldv) const {
    std::copy_n(values.data(), std::min(most, least), to_values);
    if (mode != with_vectors) return info;
    copy_matrix(m, std::min(most, u_columns), u.data(), m, to_u, ldu);
    copy_matrix(n, std::min(most, v_columns), v.data(), n, to_v, ldv);
    return info;
  }

  int m, n, least, u_columns, v_columns, info = 0;
  std::vector<Real<T>> values;
  std::vector<T> u, v;
};

inline bool fits_vectors(EigenMode mode, int m, int n, int lda, int ldu, int ldv) {
  return fits(m, n, lda) && (mode == values_only || (mode == with_vectors && ldu >= m && ldv >= n));
}

}  // namespace detail

// As in cuSOLVER, there are at least as many rows as columns.
template <class T>
Status gesvd(Handle handle, signed char job_u, signed char job_v, int m, int n, T* a, int lda,
             detail::Real<T>* values, T* u, int ldu, T* vt, int ldvt, T*, int, detail::Real<T>*,
             int* info) {
  using namespace detail;
  const auto suits = [](signed char job, int rows, int leading) {
    return job == 'N' || job == 'O' || ((job == 'A' || job == 'S') && leading >= rows);
  };
  const bool is_valid = m >= n && fits(m, n, lda) && suits(job_u, m, ldu) &&
                        suits(job_v, n, ldvt) && (job_u != 'O' || job_v != 'O');
  return submit(handle, is_valid, info, [=] {
    return decompose(job_u, job_v, m, n, a, lda, values, u, std::max(ldu, 1), vt,
                     std::max(ldvt, 1));
  });
}

template <class T>
Status gesvdj(Handle handle, EigenMode mode, int is_thin, int m, int n, T* a, int lda,
              detail::Real<T>* values, T* u, int ldu, T* v, int ldv, T*, int, int* info,
              SingularSweeps sweeps) {
  using namespace detail;
  return submit(handle, fits_vectors(mode, m, n, lda, ldu, ldv) && sweeps, info,
                [=, residual = sweeps ? sweeps->residual : nullptr] {
                  const Decomposition<T> parts(is_thin || mode == values_only, m, n, a, lda);
                  *residual = residual_of(m, n, parts.least, dense_copy(m, n, a, lda).data(),
                                          parts.v.data(), std::max(n, 1), parts.u.data(), m,
                                          parts.values.data());
                  return parts.store(mode, std::max(m, n), values, u, ldu, v, ldv);
                });
}

template <class T>
Status gesvdj_batched(Handle handle, EigenMode mode, int m, int n, T* a, int lda,
                      detail::Real<T>* values, T* u, int ldu, T* v, int ldv, T*, int, int* info,
                      SingularSweeps, int count) {
  using namespace detail;
  return submit(handle, fits_vectors(mode, m, n, lda, ldu, ldv) && count > 0, info, [=] {
    for (long long i = 0; i < count; ++i)
      info[i] = Decomposition<T>(false, m, n, a + i * lda * n, lda)
                    .store(mode, std::max(m, n), values + i * std::min(m, n), u + i * ldu * m, ldu,
                           v + i * ldv * n, ldv);
    return info[0];
  });
}

// `residuals` is on the host, and gets the norm of what the first `rank` values leave out.
template <class T>
Status gesvda_strided_batched(Handle handle, EigenMode mode, int rank, int m, int n, const T* a,
                              int lda, long long stride_a, detail::Real<T>* values,
                              long long stride_values, T* u, int ldu, long long stride_u, T* v,
                              int ldv, long long stride_v, T*, int, int* info, double* residuals,
                              int count) {
  using namespace detail;
  const bool is_valid =
      fits_vectors(mode, m, n, lda, ldu, ldv) && rank >= 1 && rank <= n && n <= m && count > 0;
  return wait(handle, submit(handle, is_valid, info, [=] {
                for (long long i = 0; i < count; ++i) {
                  const Decomposition<T> parts(true, m, n, a + i * stride_a, lda);
                  info[i] = parts.store(mode, rank, values + i * stride_values, u + i * stride_u,
                                        ldu, v + i * stride_v, ldv);
                  double rest = 0;
                  for (int j = rank; j < n; ++j) rest = std::hypot(rest, parts.values[j]);
                  if (residuals) residuals[i] = rest;
                }
                return info[0];
              }));
}

}  // namespace solver
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
