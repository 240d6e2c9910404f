// CUB's allocator. It keeps no cache of its own: each call is one of the runtime's.
#pragma once

#include <kp/memory.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace cub {

struct CachingDeviceAllocator {
  template <class... Settings>
  explicit CachingDeviceAllocator(Settings...) {}

  Error DeviceAllocate(void** pointer, size_t bytes, QueueHandle = nullptr) {
    return kp::malloc_device(pointer, bytes);
  }
  Error DeviceFree(void* pointer) { return kp::free_device(pointer); }
  Error FreeAllCached() { return success; }
};

}  // namespace cub
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
