// Memory that host and device both address, and hints on where to keep it.
#pragma once

#include <kp/api/managed_memory.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

template <class T>
Error malloc_managed(T** pointer, size_t bytes, unsigned flags = attach_global) {
  return malloc_managed(detail::untyped(pointer), bytes, flags);
}
inline Error prefetch_async(const void* pointer, size_t bytes, MemoryLocation location,
                            unsigned flags, QueueHandle queue = nullptr) {
  return prefetch_to_location_async(pointer, bytes, location, flags, queue);
}
inline Error advise_memory(const void* pointer, size_t bytes, MemoryAdvice advice,
                           MemoryLocation location) {
  return advise_memory_location(pointer, bytes, advice, location);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
