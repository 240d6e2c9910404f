// How a CPU describes itself and its kernels.
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include <algorithm>

#include <kp/acc.hpp>
#include <kp/kernel/marks.hpp>
#include <kp/occupancy.hpp>

#include "../../../src/texture_limits.hpp"
#include "launch.hpp"
#include "machine.hpp"
#include "residents.hpp"
#include "status.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
using namespace detail;

namespace {

// Whatever is not listed is absent or unknown, and reads as 0.
int value_of(DeviceAttribute attribute) {
  switch (attribute) {
    case attribute_max_threads_per_block:
    case attribute_max_threads_per_multiprocessor:
    case attribute_max_block_dim_x:
    case attribute_max_block_dim_y: return device_facts().max_threads;
    case attribute_max_block_dim_z: return max_block_depth;
    case attribute_max_grid_dim_x: return max_grid_width;
    case attribute_max_grid_dim_y:
    case attribute_max_grid_dim_z: return max_grid_height;
    case attribute_max_shared_memory_per_block:
      return std::min(default_shared_limit, device_facts().max_shared);
    case attribute_max_shared_memory_per_block_optin:
    case attribute_max_shared_memory_per_multiprocessor: return device_facts().max_shared;
    case attribute_total_constant_memory:
    case attribute_max_registers_per_block:
    case attribute_max_registers_per_multiprocessor: return 64 << 10;
    case attribute_warp_size: return warp_size;
    case attribute_max_pitch: return INT_MAX;
    case attribute_clock_rate: return 1'000'000;
    case attribute_texture_alignment:
    case attribute_surface_alignment: return 256;
    case attribute_texture_pitch_alignment: return 32;
    case attribute_multiprocessor_count: return multiprocessor_count();
    case attribute_max_blocks_per_multiprocessor: return max_blocks_per_multiprocessor;
    case attribute_concurrent_kernels:
    case attribute_gpu_overlap:
    case attribute_async_engine_count: return 1;
    case attribute_l2_cache_size: return machine().l2_cache_bytes;
    case attribute_compute_capability_major: return detail::claimed_architecture() / 100;
    case attribute_compute_capability_minor: return detail::claimed_architecture() / 10 % 10;
    case attribute_cooperative_launch: return KP_DETAIL_HAS_WORKERS;
    case attribute_single_to_double_precision_perf_ratio: return 2;
    case attribute_can_map_host_memory:
    case attribute_unified_addressing:
    case attribute_stream_priorities_supported:
    case attribute_global_l1_cache_supported:
    case attribute_local_l1_cache_supported:
    case attribute_managed_memory:
    case attribute_host_register_supported:
    case attribute_host_register_read_only_supported:
    case attribute_memory_pools_supported: return 1;
    case attribute_concurrent_managed_access:
    case attribute_direct_managed_mem_access_from_host:
    case attribute_host_native_atomic_supported:
    case attribute_can_use_host_pointer_for_registered_mem:
      return device_facts().reaches_host_memory;
    default: return texture_limit(attribute);
  }
}

Error check_device(bool valid, int device) {
  if (!valid) return record(error_invalid_value);
  return record(is_device(device) ? success : error_invalid_device);
}

Error check_kernel(const KernelInfo* info, bool valid) {
  if (!info) return require(false, error_invalid_device_function);
  return require(valid);
}

int load(const int& setting) { return __atomic_load_n(&setting, __ATOMIC_RELAXED); }

}  // namespace

Error detail::describe_device(DeviceProperties& properties, int device) {
  snprintf(properties.name, sizeof properties.name, "%s", device_facts().name);
  properties.totalGlobalMem = device_facts().total_memory;
  return check_device(true, device);
}

Error get_device_attribute(int* value, DeviceAttribute attribute, int device) {
  if (const Error status = check_device(value && attribute > 0, device)) return status;
  *value = value_of(attribute);
  return success;
}

Error get_pci_bus_id(char* text, int length, int device) {
  if (const Error status = check_device(text && length > 0, device)) return status;
  return snprintf(text, length, "0000:00:00.0") < length ? success : record(error_invalid_value);
}

// The device's domain, bus, slot and function are all 0.
Error get_device_by_pci_bus_id(int* device, const char* text) {
  if (!device || !text) return record(error_invalid_value);
  int fields = 0;
  bool zero = true;
  for (char* end = nullptr;; text = end + 1) {
    zero &= strtoul(text, &end, 16) == 0;
    if (end == text || (*end && *end != ':' && *end != '.')) return record(error_invalid_value);
    ++fields;
    if (!*end) break;
  }
  if (const Error status = check_device(fields == 3 || fields == 4, zero ? 0 : 1)) return status;
  *device = 0;
  return success;
}

bool detail::take_foreign_configuration(WorkDiv&, QueueHandle&) { return false; }

Error detail::launch_foreign(const void*, const WorkDiv&, void**, QueueHandle) {
  return check_kernel(nullptr, true);
}

Error get_kernel_attributes(KernelAttributes* attributes, const void* kernel) {
  const KernelInfo* info = find_kernel(kernel);
  if (const Error status = check_kernel(info, attributes)) return status;
  *attributes = {};
  attributes->maxThreadsPerBlock = std::min(info->max_threads, device_facts().max_threads);
  // Programs divide by this. It is the most that lets a full block fit in the registers reported.
  attributes->numRegs = value_of(attribute_max_registers_per_block) / max_block_threads;
  attributes->ptxVersion = attributes->binaryVersion = detail::claimed_architecture() / 10;
  attributes->maxDynamicSharedSizeBytes = load(info->max_dynamic_shared);
  attributes->preferredShmemCarveout = load(info->carveout);
  return success;
}

Error set_kernel_attribute(const void* kernel, KernelAttribute attribute, int value) {
  KernelInfo* info = find_kernel(kernel);
  const bool is_size = attribute == kernel_max_dynamic_shared_size;
  const bool valid = is_size ? value >= 0 && value <= device_facts().max_shared
                             : attribute == kernel_preferred_shared_carveout &&
                                   value >= carveout_default && value <= carveout_max_shared;
  if (const Error status = check_kernel(info, valid)) return status;
  __atomic_store_n(is_size ? &info->max_dynamic_shared : &info->carveout, value, __ATOMIC_RELAXED);
  return success;
}

Error set_kernel_cache_config(const void* kernel, CacheConfig) {
  return check_kernel(find_kernel(kernel), true);
}

Error set_kernel_shared_memory_config(const void* kernel, SharedMemoryConfig) {
  return check_kernel(find_kernel(kernel), true);
}

Error max_active_blocks_with_flags(int* blocks, const void* kernel, int block_size,
                                   size_t shared_bytes, unsigned flags) {
  const KernelInfo* info = find_kernel(kernel);
  if (const Error status = check_kernel(
          info, blocks && block_size > 0 && flags <= occupancy_disable_caching_override))
    return status;
  *blocks = 0;
  if (block_size > info->max_threads ||
      shared_bytes > static_cast<size_t>(load(info->max_dynamic_shared)))
    return success;
  const int by_threads = max_block_threads / static_cast<int>(round_up(block_size, warp_size));
  const int by_memory = device_facts().max_shared / std::max(static_cast<int>(shared_bytes), 1);
  *blocks = std::min({max_blocks_per_multiprocessor, by_threads, by_memory});
  return success;
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
