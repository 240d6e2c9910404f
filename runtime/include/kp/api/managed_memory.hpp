// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The declarations of <kp/managed_memory.hpp> that have counterparts in C and in CUDA.
#pragma once

#include <kp/memory.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

namespace types {
enum MemoryAdvice {
  advice_set_read_mostly = 1,
  advice_unset_read_mostly = 2,
  advice_set_preferred_location = 3,
  advice_unset_preferred_location = 4,
  advice_set_accessed_by = 5,
  advice_unset_accessed_by = 6,
};

enum LocationType {
  location_invalid = 0,
  location_device = 1,
  location_host = 2,
  location_host_numa = 3,
  location_host_numa_current = 4,
};

struct MemoryLocation {
  LocationType type;
  int id;
};
}

inline constexpr int attach_global = 0x01;
inline constexpr int attach_host = 0x02;
inline constexpr int attach_single = 0x04;
Error malloc_managed(void** pointer, size_t bytes, unsigned flags = attach_global);
Error attach_async(QueueHandle queue, void* pointer, size_t bytes = 0, unsigned flags = attach_single) KP_DETAIL_QUEUED(attach_async);
Error prefetch_async(const void* pointer, size_t bytes, int device, QueueHandle queue = nullptr) KP_DETAIL_QUEUED(prefetch_async);
Error prefetch_to_location_async(const void* pointer, size_t bytes, MemoryLocation location, unsigned flags, QueueHandle queue = nullptr) KP_DETAIL_QUEUED(prefetch_to_location_async);
Error advise_memory(const void* pointer, size_t bytes, MemoryAdvice advice, int device);
Error advise_memory_location(const void* pointer, size_t bytes, MemoryAdvice advice, MemoryLocation location);

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
