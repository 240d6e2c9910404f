// Explicit device, pinned and registered memory. <kp/owners/buffer.hpp> has the owning forms.
#pragma once

#include <kp/api/memory.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

namespace detail {
template <class T>
void** untyped(T** pointer) {
  return static_cast<void**>(static_cast<void*>(pointer));  // NOLINT(bugprone-casting-through-void)
}
}  // namespace detail

template <class T>
Error malloc_device(T** pointer, size_t bytes) {
  return malloc_device(detail::untyped(pointer), bytes);
}
template <class T>
Error malloc_async(T** pointer, size_t bytes, QueueHandle queue) {
  return malloc_async(detail::untyped(pointer), bytes, queue);
}
template <class T>
Error malloc_host(T** pointer, size_t bytes, unsigned flags = 0) {
  return malloc_host_with_flags(detail::untyped(pointer), bytes, flags);
}
template <class T>
Error malloc_host_with_flags(T** pointer, size_t bytes, unsigned flags) {
  return malloc_host_with_flags(detail::untyped(pointer), bytes, flags);
}
template <class T>
Error get_mapped_pointer(T** on_device, void* on_host, unsigned flags) {
  return get_mapped_pointer(detail::untyped(on_device), on_host, flags);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
