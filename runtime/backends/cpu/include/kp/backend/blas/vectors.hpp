// Level 1.
#pragma once

#include <vector>

#include <kp/backend/blas/fortran.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace blas {
namespace detail {

// The sum of term(0) to term(n - 1). A GPU adds in a tree, whose error hardly grows with n, so the
// terms are of double precision here. The parts are added in one order for any number of threads.
template <class Term>
auto sum(int n, const Term& term) {
  constexpr long long part = 1 << 14;
  using Sum = decltype(term(0));
  std::vector<Sum> parts(n <= 0 ? 0 : (n + part - 1) / part);
  kp::detail::run_on_team(parts.size() > 4 ? get_thread_count() : 1, [&](int member, int members) {
    for (size_t p = member; p < parts.size(); p += members) {
      const int end = std::min<long long>(n, (p + 1) * part);
      Sum lanes[8] = {};
      int i = p * part;
      for (; i <= end - 8; i += 8)
        for (int lane = 0; lane < 8; ++lane) lanes[lane] += term(i + lane);
      for (; i < end; ++i) lanes[0] += term(i);
      for (const Sum lane : lanes) parts[p] += lane;
    }
  });
  Sum total = {};
  for (const Sum each : parts) total += each;
  return total;
}

template <bool Conjugates, class T>
Status inner_product(Handle handle, int n, const T* x, int incx, const T* y, int incy, T* result) {
  using Wide = std::conditional_t<std::is_same_v<T, float2> || std::is_same_v<T, double2>,
                                  std::complex<double>, double>;
  const auto product = [x = detail::numbers(x), y = detail::numbers(y)](long long i, long long j) {
    const auto first = detail::element_cast<Wide>(x[i]);
    return (Conjugates ? detail::conjugated(first) : first) * detail::element_cast<Wide>(y[j]);
  };
  return detail::reduce(handle, result, [=] {
    *detail::numbers(result) = detail::element_cast<Number<T>>(
        incx == 1 && incy == 1 ? detail::sum(n, [&](int i) { return product(i, i); })
                               : detail::sum(n, [&](int i) {
                                   return product(offset_of(i, n, incx), offset_of(i, n, incy));
                                 }));
  });
}

// The magnitude that BLAS sums and compares.
template <class T>
double magnitude(const T* x, long long i) {
  return std::abs(std::real(detail::numbers(x)[i])) + std::abs(std::imag(detail::numbers(x)[i]));
}

// The position, from 1, of the first largest magnitude once it is multiplied by `sign`.
template <class T>
Status find_extreme(Handle handle, int n, const T* x, int incx, int* result, int sign) {
  return detail::reduce(handle, result, [=] {
    long long best = 0;
    for (long long i = 1; i < n && incx > 0; ++i)
      if (sign * detail::magnitude(x, i * incx) > sign * detail::magnitude(x, best * incx))
        best = i;
    *result = n > 0 && incx > 0 ? best + 1 : 0;
  });
}

}  // namespace detail

template <class T>
Status axpy(Handle handle, int n, const T* alpha, const T* x, int incx, T* y, int incy) {
  return detail::call(handle, alpha, detail::fortran::axpy<T>, n, detail::Scalar(handle, alpha), x,
                      incx, y, incy);
}

template <class T>
Status copy(Handle handle, int n, const T* x, int incx, T* y, int incy) {
  return detail::call(handle, true, detail::fortran::copy<T>, n, x, incx, y, incy);
}

template <class T>
Status swap(Handle handle, int n, T* x, int incx, T* y, int incy) {
  return detail::call(handle, true, detail::fortran::swap<T>, n, x, incx, y, incy);
}

template <class T>
Status scal(Handle handle, int n, const T* alpha, T* x, int incx) {
  return detail::call(handle, alpha, detail::fortran::scal<T>, n, detail::Scalar(handle, alpha), x,
                      incx);
}

template <class T>
Status scal_by_real(Handle handle, int n, const detail::Real<T>* alpha, T* x, int incx) {
  return detail::call(handle, alpha, detail::fortran::scal_by_real<T>, n,
                      detail::Scalar(handle, alpha), x, incx);
}

template <class T>
Status rot(Handle handle, int n, T* x, int incx, T* y, int incy, const T* cosine, const T* sine) {
  return detail::call(handle, cosine && sine, detail::fortran::rot<T>, n, x, incx, y, incy,
                      detail::Scalar(handle, cosine), detail::Scalar(handle, sine));
}

template <class T>
inline constexpr auto dot = detail::inner_product<false, T>;
template <class T>
inline constexpr auto dotu = detail::inner_product<false, T>;
template <class T>
inline constexpr auto dotc = detail::inner_product<true, T>;

template <class T>
Status nrm2(Handle handle, int n, const T* x, int incx, detail::Real<T>* result) {
  return detail::reduce(handle, result, [=] {
    *result = incx > 0 ? detail::invoke<detail::Real<T>>(detail::fortran::nrm2<T>, n, x, incx) : 0;
  });
}

template <class T>
Status asum(Handle handle, int n, const T* x, int incx, detail::Real<T>* result) {
  return detail::reduce(handle, result, [=] {
    *result =
        detail::sum(incx > 0 ? n : 0, [&](long long i) { return detail::magnitude(x, i * incx); });
  });
}

template <class T>
Status iamax(Handle handle, int n, const T* x, int incx, int* result) {
  return detail::find_extreme(handle, n, x, incx, result, 1);
}

template <class T>
Status iamin(Handle handle, int n, const T* x, int incx, int* result) {
  return detail::find_extreme(handle, n, x, incx, result, -1);
}

}  // namespace blas
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
