// On a GPU the device-wide primitives are those of CUB or rocPRIM.
#pragma once

#include <kp/backend/native_or_portable.hpp>
#include <kp/detail/device_wide.hpp>

// Calls one of the two libraries with the storage first and the queue last.
#ifdef KP_BACKEND_CUDA
#define KP_DETAIL_LIBRARY_CALL(name, ...) \
  detail::checked(::cub::name(job.storage, job.bytes, __VA_ARGS__, job.queue))
#elif __has_include(<rocprim/rocprim.hpp>)
#define KP_DETAIL_LIBRARY_CALL(name, ...) \
  detail::checked(::rocprim::name(job.storage, job.bytes, __VA_ARGS__, job.queue))
#else
#error "rocPRIM is not installed. On Debian, install librocprim-dev."
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// The runtime's status for a native one, which also becomes the last error.
Error checked(KP_NATIVE_NAME(Error_t) status);

namespace wide {

inline constexpr unsigned chunk_threads = 256;
inline constexpr size_t usual_chunk = 1024;

}  // namespace wide
}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
