// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The declarations of <kp/memory.hpp> that have counterparts in C and in CUDA.
#pragma once

#include <stddef.h>
#include <kp/queue.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

namespace types {
enum MemoryType {
  memory_type_unregistered = 0,
  memory_type_host = 1,
  memory_type_device = 2,
  memory_type_managed = 3,
};

struct PointerAttributes {
  MemoryType type;
  int device;
  void* devicePointer;
  void* hostPointer;
};
}

inline constexpr int host_alloc_default = 0x00;
inline constexpr int host_alloc_portable = 0x01;
inline constexpr int host_alloc_mapped = 0x02;
inline constexpr int host_alloc_write_combined = 0x04;
inline constexpr int host_register_default = 0x00;
inline constexpr int host_register_portable = 0x01;
inline constexpr int host_register_mapped = 0x02;
inline constexpr int host_register_io_memory = 0x04;
inline constexpr int host_register_read_only = 0x08;
inline constexpr int cpu_device_id = -1;
inline constexpr int invalid_device_id = -2;
Error malloc_device(void** pointer, size_t bytes);
// Frees device or managed memory, after waiting for the device.
Error free_device(void* pointer);
Error malloc_async(void** pointer, size_t bytes, QueueHandle queue) KP_DETAIL_QUEUED(malloc_async);
Error free_async(void* pointer, QueueHandle queue) KP_DETAIL_QUEUED(free_async);
Error malloc_host(void** pointer, size_t bytes);
Error malloc_host_with_flags(void** pointer, size_t bytes, unsigned flags);
Error free_host(void* pointer);
Error register_host(void* pointer, size_t bytes, unsigned flags);
Error unregister_host(void* pointer);
Error get_mapped_pointer(void** on_device, void* on_host, unsigned flags);
Error get_host_flags(unsigned* flags, void* on_host);
Error get_memory_info(size_t* free_bytes, size_t* total_bytes);
Error get_pointer_attributes(PointerAttributes* attributes, const void* pointer);

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
