// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The declarations of <kp/memory_pool.hpp> that have counterparts in C and in CUDA.
#pragma once

#include <stddef.h>
#include <kp/managed_memory.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

using PoolHandle = detail::PoolObject*;

namespace types {
// The three reuse policies are ints. The others are 64-bit counts of bytes.
enum PoolAttribute {
  pool_reuse_follow_event_dependencies = 1,
  pool_reuse_allow_opportunistic = 2,
  pool_reuse_allow_internal_dependencies = 3,
  pool_release_threshold = 4,
  pool_reserved_bytes = 5,
  pool_peak_reserved_bytes = 6,
  pool_used_bytes = 7,
  pool_peak_used_bytes = 8,
};

enum AllocationType {
  allocation_invalid = 0,
  allocation_pinned = 1,
};

enum SharingType {
  sharing_none = 0,
  sharing_posix_descriptor = 1,
  sharing_win32 = 2,
  sharing_win32_kmt = 4,
  sharing_fabric = 8,
};

enum AccessFlags {
  access_none = 0,
  access_read = 1,
  access_read_write = 3,
};

struct PoolProperties {
  AllocationType allocType;
  SharingType handleTypes;
  MemoryLocation location;
  void* win32SecurityAttributes;
  size_t maxSize;
  unsigned short usage;
  unsigned char reserved[54];
};

struct AccessDescription {
  MemoryLocation location;
  AccessFlags flags;
};
}

Error get_default_pool(PoolHandle* pool, int device);
Error get_device_pool(PoolHandle* pool, int device);
Error set_device_pool(int device, PoolHandle pool);
Error create_pool(PoolHandle* pool, const PoolProperties* properties);
// What has been allocated from the pool stays valid until it is freed.
Error destroy_pool(PoolHandle pool);
Error get_pool_attribute(PoolHandle pool, PoolAttribute attribute, void* value);
Error set_pool_attribute(PoolHandle pool, PoolAttribute attribute, void* value);
Error get_pool_access(AccessFlags* flags, PoolHandle pool, MemoryLocation* location);
Error set_pool_access(PoolHandle pool, const AccessDescription* descriptions, size_t count);
Error trim_pool(PoolHandle pool, size_t bytes_to_keep);
Error malloc_from_pool_async(void** pointer, size_t bytes, PoolHandle pool, QueueHandle queue) KP_DETAIL_QUEUED(malloc_from_pool_async);

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
