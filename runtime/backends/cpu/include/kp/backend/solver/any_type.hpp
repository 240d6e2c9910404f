// The routines that take their element type by name, and sizes of 64 bits.
#pragma once

#include <climits>

#include <kp/backend/solver/eigenvalues.hpp>
#include <kp/backend/solver/factorisations.hpp>
#include <kp/backend/solver/singular_values.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace solver {
namespace detail {

// Calls `use` with a null pointer to the type. LAPACK's sizes have 32 bits.
template <class Use>
Status with_element(DataType type, std::initializer_list<int64_t> sizes, const Use& use) {
  if (std::min(sizes) < 0) return invalid_value;
  if (std::max(sizes) > INT_MAX) return not_supported;
  if (type == real_32f) return use(static_cast<float*>(nullptr));
  if (type == real_64f) return use(static_cast<double*>(nullptr));
  if (type == complex_32f) return use(static_cast<float2*>(nullptr));
  return type == complex_64f ? use(static_cast<double2*>(nullptr)) : invalid_value;
}

}  // namespace detail

inline Status potrf_ex(Handle handle, Parameters, blas::FillMode fill, int64_t n, DataType type,
                       void* a, int64_t lda, DataType, void*, size_t, void*, size_t, int* info) {
  return detail::with_element(type, {n, lda}, [&](auto* kind) {
    using T = std::remove_pointer_t<decltype(kind)>;
    return solver::potrf<T>(handle, fill, n, static_cast<T*>(a), lda, nullptr, 0, info);
  });
}

inline Status potrs_ex(Handle handle, Parameters, blas::FillMode fill, int64_t n, int64_t count,
                       DataType type, const void* a, int64_t lda, DataType, void* b, int64_t ldb,
                       int* info) {
  return detail::with_element(type, {n, count, lda, ldb}, [&](auto* kind) {
    using T = std::remove_pointer_t<decltype(kind)>;
    return solver::potrs<T>(handle, fill, n, count, static_cast<const T*>(a), lda,
                            static_cast<T*>(b), ldb, info);
  });
}

inline Status getrf_ex(Handle handle, Parameters, int64_t m, int64_t n, DataType type, void* a,
                       int64_t lda, int64_t* pivots, DataType, void*, size_t, void*, size_t,
                       int* info) {
  return detail::with_element(type, {m, n, lda}, [&](auto* kind) {
    using T = std::remove_pointer_t<decltype(kind)>;
    return detail::submit(handle, detail::fits(m, n, lda), info, [=] {
      std::vector<int> rows(std::min(m, n));
      const int result =
          detail::factor<T>(m, n, static_cast<T*>(a), lda, pivots ? rows.data() : nullptr);
      if (pivots) std::copy(rows.begin(), rows.end(), pivots);
      return result;
    });
  });
}

inline Status getrs_ex(Handle handle, Parameters, blas::Operation op, int64_t n, int64_t count,
                       DataType type, const void* a, int64_t lda, const int64_t* pivots, DataType,
                       void* b, int64_t ldb, int* info) {
  return detail::with_element(type, {n, count, lda, ldb}, [&](auto* kind) {
    using T = std::remove_pointer_t<decltype(kind)>;
    return detail::submit(
        handle, detail::fits(n, n, lda, op) && detail::fits(n, count, ldb), info, [=] {
          const std::vector<int> rows(pivots, pivots ? pivots + n : nullptr);
          return detail::solve_factored<T>(op, n, count, static_cast<const T*>(a), lda,
                                           pivots ? rows.data() : nullptr, static_cast<T*>(b), ldb);
        });
  });
}

inline Status geqrf_ex(Handle handle, Parameters, int64_t m, int64_t n, DataType type, void* a,
                       int64_t lda, DataType, void* tau, DataType, void*, size_t, void*, size_t,
                       int* info) {
  return detail::with_element(type, {m, n, lda}, [&](auto* kind) {
    using T = std::remove_pointer_t<decltype(kind)>;
    return solver::geqrf<T>(handle, m, n, static_cast<T*>(a), lda, static_cast<T*>(tau), nullptr, 0,
                            info);
  });
}

inline Status trtri_ex(Handle handle, blas::FillMode fill, blas::Diagonal diagonal, int64_t n,
                       DataType type, void* a, int64_t lda, void*, size_t, void*, size_t,
                       int* info) {
  return detail::with_element(type, {n, lda}, [&](auto* kind) {
    using T = std::remove_pointer_t<decltype(kind)>;
    return detail::submit(handle, detail::fits(fill, n, lda), info, [=] {
      return detail::call(detail::lapack::trtri<T>, fill, diagonal, static_cast<int>(n), a,
                          static_cast<int>(lda));
    });
  });
}

inline Status syevd_ex(Handle handle, Parameters, EigenMode mode, blas::FillMode fill, int64_t n,
                       DataType type, void* a, int64_t lda, DataType, void* values, DataType, void*,
                       size_t, void*, size_t, int* info) {
  return detail::with_element(type, {n, lda}, [&](auto* kind) {
    using T = std::remove_pointer_t<decltype(kind)>;
    return solver::syevd<T>(handle, mode, fill, n, static_cast<T*>(a), lda,
                            static_cast<detail::Real<T>*>(values), nullptr, 0, info);
  });
}

inline Status syevdx_ex(Handle handle, Parameters, EigenMode mode, EigenRange range,
                        blas::FillMode fill, int64_t n, DataType type, void* a, int64_t lda,
                        void* low, void* high, int64_t first, int64_t last, int64_t* found,
                        DataType, void* values, DataType, void*, size_t, void*, size_t, int* info) {
  return detail::with_element(type, {n, lda}, [&](auto* kind) {
    using T = std::remove_pointer_t<decltype(kind)>;
    if (!found || (range == by_value && (!low || !high))) return invalid_value;
    const auto limit = [&](void* given) {
      return range == by_value ? *static_cast<detail::Real<T>*>(given) : 0;
    };
    int count = 0;
    const Status status = solver::syevdx<T>(
        handle, mode, range, fill, n, static_cast<T*>(a), lda, limit(low), limit(high), first, last,
        &count, static_cast<detail::Real<T>*>(values), nullptr, 0, info);
    *found = count;
    return status;
  });
}

inline Status gesvd_ex(Handle handle, Parameters, signed char job_u, signed char job_v, int64_t m,
                       int64_t n, DataType type, void* a, int64_t lda, DataType, void* values,
                       DataType, void* u, int64_t ldu, DataType, void* vt, int64_t ldvt, DataType,
                       void*, size_t, void*, size_t, int* info) {
  return detail::with_element(type, {m, n, lda, ldu, ldvt}, [&](auto* kind) {
    using T = std::remove_pointer_t<decltype(kind)>;
    return solver::gesvd<T>(handle, job_u, job_v, m, n, static_cast<T*>(a), lda,
                            static_cast<detail::Real<T>*>(values), static_cast<T*>(u), ldu,
                            static_cast<T*>(vt), ldvt, nullptr, 0, nullptr, info);
  });
}

}  // namespace solver
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
