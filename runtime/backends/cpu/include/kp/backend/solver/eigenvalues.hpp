// Symmetric and Hermitian eigenproblems.
#pragma once

#include <kp/backend/solver/lapack.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace solver {
namespace detail {

inline const char* job_of(EigenMode mode) { return mode == with_vectors ? "V" : "N"; }
inline bool fits(EigenMode mode, blas::FillMode fill, int n, int leading) {
  return mode <= with_vectors && fits(fill, n, leading);
}

template <class T>
int find_eigenvalues(EigenMode mode, blas::FillMode fill, int n, T* a, int lda, Real<T>* values) {
  return call_with_all_work<T>(lapack::syevd<T>, job_of(mode), fill, n, a, lda, values);
}

// A dense copy with both triangles.
template <class T>
std::vector<T> whole_matrix(blas::FillMode fill, int n, const T* a, int lda) {
  std::vector<T> whole = dense_copy(n, n, a, lda);
  Number<T>* const at = numbers(whole.data());
  for (size_t j = 0; j < static_cast<size_t>(n); ++j)
    for (size_t i = 0; i < j; ++i) {
      const size_t above = i + j * n, below = j + i * n;
      at[fill == blas::lower ? above : below] = conjugated(at[fill == blas::lower ? below : above]);
    }
  return whole;
}

}  // namespace detail

template <class T>
Status syevd(Handle handle, EigenMode mode, blas::FillMode fill, int n, T* a, int lda,
             detail::Real<T>* values, T*, int, int* info) {
  using namespace detail;
  return submit(handle, fits(mode, fill, n, lda), info,
                [=] { return find_eigenvalues(mode, fill, n, a, lda, values); });
}

// The range of values is (low, high], and that of indices counts from 1. `found` is on the host.
template <class T>
Status syevdx(Handle handle, EigenMode mode, EigenRange range, blas::FillMode fill, int n, T* a,
              int lda, detail::Real<T> low, detail::Real<T> high, int first, int last, int* found,
              detail::Real<T>* values, T*, int, int* info) {
  using namespace detail;
  const bool is_range =
      range == all_values ||
      (range == by_value ? low < high : first >= 1 && first - 1 <= last && last <= n);
  const Status status = submit(handle, fits(mode, fill, n, lda) && is_range && found, info, [=] {
    const int result = find_eigenvalues(mode, fill, n, a, lda, values);
    const auto up_to = [&](Real<T> limit) {
      return static_cast<int>(std::upper_bound(values, values + n, limit) - values);
    };
    const int begin = range == all_values ? 0 : range == by_value ? up_to(low) : first - 1;
    *found = (range == all_values ? n : range == by_value ? up_to(high) : last) - begin;
    if (begin == 0) return result;
    std::copy_n(values + begin, *found, values);
    if (mode == with_vectors)
      copy_matrix(n, *found, a + static_cast<size_t>(begin) * lda, lda, a, lda);
    return result;
  });
  return wait(handle, status);
}

template <class T>
Status sygvd(Handle handle, EigenProblem problem, EigenMode mode, blas::FillMode fill, int n, T* a,
             int lda, T* b, int ldb, detail::Real<T>* values, T*, int, int* info) {
  using namespace detail;
  return submit(handle, problem >= ax_bx && fits(mode, fill, n, lda) && fits(n, n, ldb), info, [=] {
    return call_with_all_work<T>(lapack::sygvd<T>, static_cast<int>(problem), job_of(mode), fill, n,
                                 a, lda, b, ldb, values);
  });
}

template <class T>
Status syevj(Handle handle, EigenMode mode, blas::FillMode fill, int n, T* a, int lda,
             detail::Real<T>* values, T*, int, int* info, EigenSweeps sweeps) {
  using namespace detail;
  return submit(handle, fits(mode, fill, n, lda) && sweeps, info,
                [=, residual = sweeps ? sweeps->residual : nullptr] {
                  const std::vector<T> whole = whole_matrix(fill, n, a, lda);
                  const int result = find_eigenvalues(with_vectors, fill, n, a, lda, values);
                  *residual = residual_of(n, n, n, whole.data(), a, lda, a, lda, values);
                  return result;
                });
}

template <class T>
Status syevj_batched(Handle handle, EigenMode mode, blas::FillMode fill, int n, T* a, int lda,
                     detail::Real<T>* values, T*, int, int* info, EigenSweeps, int count) {
  using namespace detail;
  return submit(handle, fits(mode, fill, n, lda) && count > 0, info, [=] {
    for (long long i = 0; i < count; ++i)
      info[i] = find_eigenvalues(mode, fill, n, a + i * lda * n, lda, values + i * n);
    return info[0];
  });
}

template <class T>
Status sygvj(Handle handle, EigenProblem problem, EigenMode mode, blas::FillMode fill, int n, T* a,
             int lda, T* b, int ldb, detail::Real<T>* values, T* work, int size, int* info,
             EigenSweeps sweeps) {
  using namespace detail;
  if (!sweeps) return invalid_value;
  const auto before = std::make_shared<std::pair<std::vector<T>, std::vector<T>>>();
  const bool is_valid = fits(mode, fill, n, lda) && fits(n, n, ldb);
  if (const Status status = submit(handle, is_valid, nullptr, [=] {
        *before = {whole_matrix(fill, n, a, lda), whole_matrix(fill, n, b, ldb)};
        return 0;
      }))
    return status;
  if (const Status status = solver::sygvd<T>(handle, problem, with_vectors, fill, n, a, lda, b, ldb,
                                             values, work, size, info))
    return status;
  // The second matrix, or the first, is applied to the vectors, which leaves a residual of the
  // usual form.
  return submit(handle, true, nullptr, [=, residual = sweeps->residual] {
    const auto& [first, second] = *before;
    const int leading = std::max(n, 1);
    std::vector<T> applied(first.size());
    const Number<T> one = 1, zero = 0;
    blas::detail::invoke(lapack::gemm<T>, "N", "N", n, n, n, &one,
                         (problem == bax_x ? first : second).data(), leading, a, lda, &zero,
                         applied.data(), leading);
    *residual = problem == ax_bx
                    ? residual_of(n, n, n, first.data(), a, lda, applied.data(), leading, values)
                    : residual_of(n, n, n, (problem == bax_x ? second : first).data(),
                                  applied.data(), leading, a, lda, values);
    return 0;
  });
}

}  // namespace solver
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
