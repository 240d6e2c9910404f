// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// Choosing, configuring, waiting for and resetting devices.
#pragma once

#include <stddef.h>
#include <kp/error.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

namespace types {
enum Limit {
  limit_stack_size = 0,
  limit_printf_fifo_size = 1,
  limit_malloc_heap_size = 2,
  limit_sync_depth = 3,
  limit_pending_launch_count = 4,
  limit_max_l2_fetch_granularity = 5,
  limit_persisting_l2_cache_size = 6,
};

enum CacheConfig {
  cache_prefer_none = 0,
  cache_prefer_shared = 1,
  cache_prefer_l1 = 2,
  cache_prefer_equal = 3,
};

enum SharedMemoryConfig {
  bank_size_default = 0,
  bank_size_four_byte = 1,
  bank_size_eight_byte = 2,
};

enum PeerAttribute {
  peer_performance_rank = 1,
  peer_access_supported = 2,
  peer_native_atomic_supported = 3,
  peer_array_access_supported = 4,
};
}

inline constexpr int device_schedule_auto = 0x00;
inline constexpr int device_schedule_spin = 0x01;
inline constexpr int device_schedule_yield = 0x02;
inline constexpr int device_schedule_blocking_sync = 0x04;
inline constexpr int device_schedule_mask = 0x07;
inline constexpr int device_map_host = 0x08;
inline constexpr int device_local_resize_to_max = 0x10;
inline constexpr int device_sync_memory_operations = 0x80;
inline constexpr int device_flags_mask = 0xff;
inline constexpr int peer_access_default = 0x00;
Error get_device_count(int* count);
Error get_device(int* device);
Error set_device(int device);
Error synchronize_device();
// Frees every allocation, queue and event of the current device.
Error reset_device();
Error get_device_flags(unsigned* flags);
Error set_device_flags(unsigned flags);
Error get_limit(size_t* value, Limit limit);
Error set_limit(Limit limit, size_t value);
Error get_cache_config(CacheConfig* config);
Error set_cache_config(CacheConfig config);
Error get_shared_memory_config(SharedMemoryConfig* config);
Error set_shared_memory_config(SharedMemoryConfig config);
Error can_access_peer(int* can_access, int device, int peer);
Error enable_peer_access(int peer, unsigned flags);
Error disable_peer_access(int peer);
Error get_peer_attribute(int* value, PeerAttribute attribute, int source_device, int target_device);
Error get_driver_version(int* version);
Error get_runtime_version(int* version);
Error start_profiler();
Error stop_profiler();

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
