// No routine uses the workspace that it is given.
#pragma once

#include <kp/backend/solver/lapack.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace solver {

template <class T>
Status potrf_work_size(Handle handle, blas::FillMode, int, T*, int, int* size) {
  return detail::least_work(handle, size);
}
template <class T>
Status potri_work_size(Handle handle, blas::FillMode, int, T*, int, int* size) {
  return detail::least_work(handle, size);
}
template <class T>
Status getrf_work_size(Handle handle, int, int, T*, int, int* size) {
  return detail::least_work(handle, size);
}
template <class T>
Status geqrf_work_size(Handle handle, int, int, T*, int, int* size) {
  return detail::least_work(handle, size);
}
template <class T>
Status ormqr_work_size(Handle handle, blas::Side, blas::Operation, int, int, int, const T*, int,
                       const T*, const T*, int, int* size) {
  return detail::least_work(handle, size);
}
template <class T>
Status orgqr_work_size(Handle handle, int, int, int, const T*, int, const T*, int* size) {
  return detail::least_work(handle, size);
}
template <class T>
Status sytrf_work_size(Handle handle, int, T*, int, int* size) {
  return detail::least_work(handle, size);
}
template <class T>
Status gebrd_work_size(Handle handle, int, int, int* size) {
  return detail::least_work(handle, size);
}
template <class T>
Status orgbr_work_size(Handle handle, blas::Side, int, int, int, const T*, int, const T*,
                       int* size) {
  return detail::least_work(handle, size);
}
template <class T>
Status sytrd_work_size(Handle handle, blas::FillMode, int, const T*, int, const detail::Real<T>*,
                       const detail::Real<T>*, const T*, int* size) {
  return detail::least_work(handle, size);
}
template <class T>
Status orgtr_work_size(Handle handle, blas::FillMode, int, const T*, int, const T*, int* size) {
  return detail::least_work(handle, size);
}
template <class T>
Status gesv_work_size(Handle handle, int, int, T*, int, int*, T*, int, T*, int, void*,
                      size_t* size) {
  return detail::least_work(handle, size);
}
template <class T>
Status gels_work_size(Handle handle, int, int, int, T*, int, T*, int, T*, int, void*,
                      size_t* size) {
  return detail::least_work(handle, size);
}
template <class T>
Status syevd_work_size(Handle handle, EigenMode, blas::FillMode, int, const T*, int,
                       const detail::Real<T>*, int* size) {
  return detail::least_work(handle, size);
}
template <class T>
Status syevdx_work_size(Handle handle, EigenMode, EigenRange, blas::FillMode, int, const T*, int,
                        detail::Real<T>, detail::Real<T>, int, int, int*, const detail::Real<T>*,
                        int* size) {
  return detail::least_work(handle, size);
}
template <class T>
Status sygvd_work_size(Handle handle, EigenProblem, EigenMode, blas::FillMode, int, const T*, int,
                       const T*, int, const detail::Real<T>*, int* size) {
  return detail::least_work(handle, size);
}
template <class T>
Status syevj_work_size(Handle handle, EigenMode, blas::FillMode, int, const T*, int,
                       const detail::Real<T>*, int* size, EigenSweeps) {
  return detail::least_work(handle, size);
}
template <class T>
Status syevj_batched_work_size(Handle handle, EigenMode, blas::FillMode, int, const T*, int,
                               const detail::Real<T>*, int* size, EigenSweeps, int) {
  return detail::least_work(handle, size);
}
template <class T>
Status sygvj_work_size(Handle handle, EigenProblem, EigenMode, blas::FillMode, int, const T*, int,
                       const T*, int, const detail::Real<T>*, int* size, EigenSweeps) {
  return detail::least_work(handle, size);
}
template <class T>
Status gesvd_work_size(Handle handle, int, int, int* size) {
  return detail::least_work(handle, size);
}
template <class T>
Status gesvdj_work_size(Handle handle, EigenMode, int, int, int, const T*, int,
                        const detail::Real<T>*, const T*, int, const T*, int, int* size,
                        SingularSweeps) {
  return detail::least_work(handle, size);
}
template <class T>
Status gesvdj_batched_work_size(Handle handle, EigenMode, int, int, const T*, int,
                                const detail::Real<T>*, const T*, int, const T*, int, int* size,
                                SingularSweeps, int) {
  return detail::least_work(handle, size);
}
template <class T>
Status gesvda_strided_batched_work_size(Handle handle, EigenMode, int, int, int, const T*, int,
                                        long long, const detail::Real<T>*, long long, const T*, int,
                                        long long, const T*, int, long long, int* size, int) {
  return detail::least_work(handle, size);
}
inline Status potrf_ex_work_size(Handle handle, Parameters, blas::FillMode, int64_t, DataType,
                                 const void*, int64_t, DataType, size_t* on_device,
                                 size_t* on_host) {
  return detail::least_work(handle, on_device, on_host);
}
inline Status getrf_ex_work_size(Handle handle, Parameters, int64_t, int64_t, DataType, const void*,
                                 int64_t, DataType, size_t* on_device, size_t* on_host) {
  return detail::least_work(handle, on_device, on_host);
}
inline Status geqrf_ex_work_size(Handle handle, Parameters, int64_t, int64_t, DataType, const void*,
                                 int64_t, DataType, const void*, DataType, size_t* on_device,
                                 size_t* on_host) {
  return detail::least_work(handle, on_device, on_host);
}
inline Status trtri_ex_work_size(Handle handle, blas::FillMode, blas::Diagonal, int64_t, DataType,
                                 void*, int64_t, size_t* on_device, size_t* on_host) {
  return detail::least_work(handle, on_device, on_host);
}
inline Status syevd_ex_work_size(Handle handle, Parameters, EigenMode, blas::FillMode, int64_t,
                                 DataType, const void*, int64_t, DataType, const void*, DataType,
                                 size_t* on_device, size_t* on_host) {
  return detail::least_work(handle, on_device, on_host);
}
inline Status syevdx_ex_work_size(Handle handle, Parameters, EigenMode, EigenRange, blas::FillMode,
                                  int64_t, DataType, const void*, int64_t, void*, void*, int64_t,
                                  int64_t, int64_t*, DataType, const void*, DataType,
                                  size_t* on_device, size_t* on_host) {
  return detail::least_work(handle, on_device, on_host);
}
inline Status gesvd_ex_work_size(Handle handle, Parameters, signed char, signed char, int64_t,
                                 int64_t, DataType, const void*, int64_t, DataType, const void*,
                                 DataType, const void*, int64_t, DataType, const void*, int64_t,
                                 DataType, size_t* on_device, size_t* on_host) {
  return detail::least_work(handle, on_device, on_host);
}

}  // namespace solver
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
