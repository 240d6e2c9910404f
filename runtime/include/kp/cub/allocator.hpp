// CUB's allocator. It keeps no cache of its own: each call is one of the runtime's.
#pragma once

#include <kp/detail/caller_types.hpp>
#include <kp/memory.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace cub {

struct CachingDeviceAllocator {
  template <class... Settings>
  explicit CachingDeviceAllocator(Settings...) {}

  CallerStatus DeviceAllocate(void** pointer, size_t bytes, CallerQueue = nullptr) {
    return CallerStatus(kp::malloc_device(pointer, bytes));
  }
  CallerStatus DeviceFree(void* pointer) { return CallerStatus(kp::free_device(pointer)); }
  CallerStatus FreeAllCached() { return CallerStatus(success); }
};

}  // namespace cub
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
