// Handles, their settings, and copies of strided data.
#pragma once

#include <kp/detail/library_versions.h>
#include <kp/backend/blas/types.hpp>
#include <kp/pitched_memory.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace blas {
namespace detail {

template <class T>
Status set(Handle handle, T Context::* setting, T value) {
  if (handle) handle->*setting = value;
  return handle ? success : not_initialized;
}

template <class T>
Status get(Handle handle, T Context::* setting, T* value) {
  if (!handle || !value) return handle ? invalid_value : not_initialized;
  *value = handle->*setting;
  return success;
}

// A null `queue` makes the copy blocking.
inline Status copy_matrix(int rows, int columns, int bytes, const void* from, int ld_from, void* to,
                          int ld_to, const QueueHandle* queue) {
  if (rows < 0 || columns < 0 || bytes <= 0 || ld_from <= 0 || ld_to <= 0) return invalid_value;
  const size_t size = bytes;
  const Error status = queue ? memcpy_2d_async(to, ld_to * size, from, ld_from * size, rows * size,
                                               columns, inferred_direction, *queue)
                             : memcpy_2d(to, ld_to * size, from, ld_from * size, rows * size,
                                         columns, inferred_direction);
  return status ? mapping_error : success;
}

inline Status copy_vector(int n, int bytes, const void* x, int incx, void* y, int incy,
                          const QueueHandle* queue) {
  return incx == 1 && incy == 1 && n > 0 ? copy_matrix(n, 1, bytes, x, n, y, n, queue)
                                         : copy_matrix(1, n, bytes, x, incx, y, incy, queue);
}

}  // namespace detail

inline Status create(Handle* handle) {
  if (handle) *handle = new Context;
  return handle ? success : invalid_value;
}

// Queued work holds no reference to its handle.
inline Status destroy(Handle handle) {
  if (!handle) return not_initialized;
  delete handle;
  return success;
}

inline Status set_queue(Handle handle, QueueHandle queue) {
  return detail::set(handle, &Context::queue, queue);
}
inline Status get_queue(Handle handle, QueueHandle* queue) {
  return detail::get(handle, &Context::queue, queue);
}
inline Status set_pointer_mode(Handle handle, PointerMode mode) {
  return detail::set(handle, &Context::pointer_mode, mode);
}
inline Status get_pointer_mode(Handle handle, PointerMode* mode) {
  return detail::get(handle, &Context::pointer_mode, mode);
}
// These two modes only permit less exact results.
inline Status set_math_mode(Handle handle, MathMode mode) {
  return detail::set(handle, &Context::math_mode, mode);
}
inline Status get_math_mode(Handle handle, MathMode* mode) {
  return detail::get(handle, &Context::math_mode, mode);
}
inline Status set_atomics_mode(Handle handle, AtomicsMode mode) {
  return detail::set(handle, &Context::atomics_mode, mode);
}
inline Status get_atomics_mode(Handle handle, AtomicsMode* mode) {
  return detail::get(handle, &Context::atomics_mode, mode);
}

inline Status set_vector(int n, int bytes, const void* x, int incx, void* y, int incy) {
  return detail::copy_vector(n, bytes, x, incx, y, incy, nullptr);
}
inline Status set_vector_async(int n, int bytes, const void* x, int incx, void* y, int incy,
                               QueueHandle queue) {
  return detail::copy_vector(n, bytes, x, incx, y, incy, &queue);
}
inline Status set_matrix(int rows, int columns, int bytes, const void* a, int lda, void* b,
                         int ldb) {
  return detail::copy_matrix(rows, columns, bytes, a, lda, b, ldb, nullptr);
}
inline Status set_matrix_async(int rows, int columns, int bytes, const void* a, int lda, void* b,
                               int ldb, QueueHandle queue) {
  return detail::copy_matrix(rows, columns, bytes, a, lda, b, ldb, &queue);
}
inline constexpr auto get_vector = set_vector;
inline constexpr auto get_vector_async = set_vector_async;
inline constexpr auto get_matrix = set_matrix;
inline constexpr auto get_matrix_async = set_matrix_async;

// No routine needs one.
inline Status set_workspace(Handle handle, void*, size_t) {
  return handle ? success : not_initialized;
}

inline Status get_version(Handle, int* version) {
  if (version) *version = KP_BLAS_VERSION;
  return version ? success : invalid_value;
}

inline const char* get_status_name(Status status) {
  switch (status) {
    case success: return "CUBLAS_STATUS_SUCCESS";
    case not_initialized: return "CUBLAS_STATUS_NOT_INITIALIZED";
    case invalid_value: return "CUBLAS_STATUS_INVALID_VALUE";
    case mapping_error: return "CUBLAS_STATUS_MAPPING_ERROR";
    case execution_failed: return "CUBLAS_STATUS_EXECUTION_FAILED";
    case not_supported: return "CUBLAS_STATUS_NOT_SUPPORTED";
    default: return "CUBLAS_STATUS_INTERNAL_ERROR";
  }
}

inline const char* get_status_string(Status status) {
  switch (status) {
    case success: return "success";
    case not_initialized: return "the handle was not created";
    case invalid_value: return "an argument is invalid";
    case mapping_error: return "a copy failed";
    case execution_failed: return "the work could not be queued";
    case not_supported: return "this combination of arguments is not supported";
    default: return "an unknown error";
  }
}

}  // namespace blas
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
