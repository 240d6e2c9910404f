// Calls OpenBLAS through its Fortran symbols, which take every argument by address and so serve
// all element types alike. Its C header would bring in names that programs define themselves.
#pragma once

#include <complex>

#include <kp/backend/blas/types.hpp>
#include <kp/backend/element_cast.hpp>
#include <kp/backend/team.hpp>
#include <kp/math/vector_types.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace blas::detail {

using kp::detail::element_cast;

using Symbol = void (*)();

// The standard type with the layout of an element, for arithmetic.
template <class T>
using Number =
    std::conditional_t<std::is_same_v<T, float2>, std::complex<float>,
                       std::conditional_t<std::is_same_v<T, double2>, std::complex<double>, T>>;
template <class T>
using Real = decltype(std::abs(Number<T>()));

template <class T>
Number<T>* numbers(T* elements) {
  return reinterpret_cast<Number<T>*>(elements);
}
template <class T>
const Number<T>* numbers(const T* elements) {
  return reinterpret_cast<const Number<T>*>(elements);
}

template <class T>
T conjugated(T value) {
  return value;
}
template <class T>
std::complex<T> conjugated(std::complex<T> value) {
  return std::conj(value);
}

namespace fortran {

void set_threads(int count) __asm__("openblas_set_num_threads");

#include <kp/backend/blas/symbols.inc>
// clang-format off
KP_DETAIL_ROUTINE(axpy) KP_DETAIL_ROUTINE(copy) KP_DETAIL_ROUTINE(swap) KP_DETAIL_ROUTINE(scal)
KP_DETAIL_ROUTINE(rot) KP_DETAIL_ROUTINE(gemv) KP_DETAIL_ROUTINE(gbmv) KP_DETAIL_ROUTINE(syr)
KP_DETAIL_ROUTINE(syr2) KP_DETAIL_ROUTINE(trmv) KP_DETAIL_ROUTINE(trsv) KP_DETAIL_ROUTINE(gemm)
KP_DETAIL_ROUTINE(symm) KP_DETAIL_ROUTINE(hemm) KP_DETAIL_ROUTINE(syrk) KP_DETAIL_ROUTINE(herk)
KP_DETAIL_ROUTINE(syr2k) KP_DETAIL_ROUTINE(trsm) KP_DETAIL_ROUTINE(trmm) KP_DETAIL_ROUTINE(getrf)
KP_DETAIL_ROUTINE(getrs) KP_DETAIL_ROUTINE(gels)
KP_DETAIL_SYMBOLS(scal_by_real, sscal, dscal, csscal, zdscal)
KP_DETAIL_SYMBOLS(geru, sger, dger, cgeru, zgeru)
KP_DETAIL_SYMBOLS(gerc, sger, dger, cgerc, zgerc)
KP_DETAIL_SYMBOLS(hemv, ssymv, dsymv, chemv, zhemv)
KP_DETAIL_SYMBOLS(nrm2, snrm2, dnrm2, scnrm2, dznrm2)
#undef KP_DETAIL_ROUTINE
#undef KP_DETAIL_SYMBOLS

}  // namespace fortran
// clang-format on

// A factor that is read at the call if it is on the host, and when the work runs if not.
template <class T>
class Scalar {
 public:
  Scalar(Handle handle, const T* given) : on_device_(given) {
    if (!given || !handle || handle->pointer_mode == device_pointers) return;
    value_ = *given;
    on_device_ = nullptr;
  }

  const T* address() const { return on_device_ ? on_device_ : &value_; }
  Number<T> value() const { return *detail::numbers(address()); }

 private:
  const T* on_device_;
  T value_ = {};
};

inline const void* argument(const void* pointer) { return pointer; }
inline const void* argument(const int& number) { return &number; }
inline const void* argument(Operation operation) { return &"NTC"[operation]; }
inline const void* argument(FillMode fill) { return &"LU"[fill]; }
inline const void* argument(Diagonal diagonal) { return &"NU"[diagonal]; }
inline const void* argument(Side side) { return &"LR"[side]; }
template <class T>
const void* argument(const Scalar<T>& scalar) {
  return scalar.address();
}

// The last arguments are the lengths that LAPACK expects, one for each character argument.
template <class Result = void, class... Arguments>
Result invoke(Symbol symbol, const Arguments&... arguments) {
  using Function = Result (*)(decltype(detail::argument(arguments))..., size_t, size_t, size_t);
  return reinterpret_cast<Function>(symbol)(detail::argument(arguments)..., 1, 1, 1);
}

// Whether a leading dimension suits a matrix that has this shape once `operation` is applied.
inline bool fits(int rows, int columns, int leading, Operation operation = no_transpose) {
  return rows >= 0 && columns >= 0 && static_cast<unsigned>(operation) <= conjugate_transpose &&
         leading >= 1 && leading >= (operation == no_transpose ? rows : columns);
}
inline bool fits(FillMode fill, int n, int leading) {
  return (fill == lower || fill == upper) && fits(n, n, leading);
}

template <class Work>
Status submit(Handle handle, bool is_valid, Work work) {
  if (!handle || !is_valid) return handle ? invalid_value : not_initialized;
  const Error status = kp::detail::enqueue_team_task(handle->queue, [work] {
    fortran::set_threads(get_thread_count());
    work();
  });
  return status ? execution_failed : success;
}

template <class... Arguments>
Status call(Handle handle, bool is_valid, Symbol symbol, Arguments... arguments) {
  return detail::submit(handle, is_valid, [=] { detail::invoke(symbol, arguments...); });
}

// A result that goes to the host is there when this returns.
template <class Work>
Status reduce(Handle handle, bool is_valid, Work work) {
  const Status status = detail::submit(handle, is_valid, work);
  if (status != success || handle->pointer_mode == device_pointers) return status;
  return synchronize_queue(handle->queue) ? execution_failed : success;
}

// The offset of a vector's element. A negative stride goes from the far end.
inline long long offset_of(int index, int count, int stride) {
  return static_cast<long long>(stride < 0 ? index - (count - 1) : index) * stride;
}

}  // namespace blas::detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
