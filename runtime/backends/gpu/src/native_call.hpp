// Calls the native runtime. Flags, enumerations and status codes have CUDA's numbers in HIP too,
// unless a call converts them.
#pragma once

#include <kp/pitched_memory.hpp>

#include "../../../src/core.hpp"

#if defined(KP_BACKEND_HIP) && HIP_VERSION_MAJOR < 6
#define KP_DETAIL_IS_HIP_5 1
#else
#define KP_DETAIL_IS_HIP_5 0
#endif

#define KP_CALL(name, ...) ::kp::detail::checked(KP_NATIVE_NAME(name)(__VA_ARGS__))
// For a call that queues work, and whose last parameter is the queue.
#define KP_ENQUEUE(queue, name, ...) \
  ::kp::detail::enqueued(queue, KP_CALL(name, __VA_ARGS__, ::kp::detail::native(queue)))

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

using NativeError = KP_NATIVE_NAME(Error_t);

#ifdef KP_BACKEND_CUDA
inline constexpr bool is_cuda = true;
#else
inline constexpr bool is_cuda = false;
#endif

Error converted(NativeError status);

// Converts the status of a native call, and sees that the last error follows CUDA's rules.
Error checked(NativeError status);

// HIP has no handle of its own for the legacy queue.
inline QueueHandle native(QueueHandle queue) {
  return !is_cuda && queue == legacy_queue ? nullptr : queue;
}

inline Error enqueued(QueueHandle queue, Error status) {
  return status == success ? finish_if_blocking(queue) : status;
}

// Converts to whichever native enumeration a parameter has.
struct AsNative {
  template <class T>
  operator T() const {
    return static_cast<T>(value);
  }

  int value;
};

// Converts to a pointer to whichever native type a parameter has, which must have T's layout.
template <class T>
struct SameLayout {
  template <class Native>
  operator Native*() const {
    return reinterpret_cast<Native*>(pointer);
  }

  T* pointer;
};
template <class T>
SameLayout(T*) -> SameLayout<T>;

Error convert_copy(const Memcpy3dParameters* copy, KP_NATIVE_NAME(Memcpy3DParms) & native_copy);

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
