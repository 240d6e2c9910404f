// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The driver API's devices, contexts, memory, queues and events.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include <type_traits>

#include <kp/queue.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace driver {

// As kp::types, this keeps argument-dependent lookup from finding the calls.
namespace types {
using Device = int;
using Address = unsigned long long;
using Allocation = unsigned long long;
using Queue = QueueHandle;
using Event = EventHandle;
struct ContextState;
using Context = ContextState*;
using Uuid = kp::Uuid;
enum DeviceAttribute {
  max_threads_per_block = 1,
  max_block_dim_x = 2,
  max_block_dim_y = 3,
  max_block_dim_z = 4,
  max_grid_dim_x = 5,
  max_grid_dim_y = 6,
  max_grid_dim_z = 7,
  max_shared_memory_per_block = 8,
  shared_memory_per_block = 8,
  total_constant_memory = 9,
  warp_size = 10,
  max_pitch = 11,
  max_registers_per_block = 12,
  registers_per_block = 12,
  clock_rate = 13,
  texture_alignment = 14,
  gpu_overlap = 15,
  multiprocessor_count = 16,
  kernel_exec_timeout = 17,
  integrated = 18,
  can_map_host_memory = 19,
  compute_mode = 20,
  maximum_texture1d_width = 21,
  maximum_texture2d_width = 22,
  maximum_texture2d_height = 23,
  maximum_texture3d_width = 24,
  maximum_texture3d_height = 25,
  maximum_texture3d_depth = 26,
  maximum_texture2d_layered_width = 27,
  maximum_texture2d_layered_height = 28,
  maximum_texture2d_layered_layers = 29,
  maximum_texture2d_array_width = 27,
  maximum_texture2d_array_height = 28,
  maximum_texture2d_array_numslices = 29,
  surface_alignment = 30,
  concurrent_kernels = 31,
  ecc_enabled = 32,
  pci_bus_id = 33,
  pci_device_id = 34,
  tcc_driver = 35,
  memory_clock_rate = 36,
  global_memory_bus_width = 37,
  l2_cache_size = 38,
  max_threads_per_multiprocessor = 39,
  async_engine_count = 40,
  unified_addressing = 41,
  maximum_texture1d_layered_width = 42,
  maximum_texture1d_layered_layers = 43,
  can_tex2d_gather = 44,
  maximum_texture2d_gather_width = 45,
  maximum_texture2d_gather_height = 46,
  maximum_texture3d_width_alternate = 47,
  maximum_texture3d_height_alternate = 48,
  maximum_texture3d_depth_alternate = 49,
  pci_domain_id = 50,
  texture_pitch_alignment = 51,
  maximum_texturecubemap_width = 52,
  maximum_texturecubemap_layered_width = 53,
  maximum_texturecubemap_layered_layers = 54,
  maximum_surface1d_width = 55,
  maximum_surface2d_width = 56,
  maximum_surface2d_height = 57,
  maximum_surface3d_width = 58,
  maximum_surface3d_height = 59,
  maximum_surface3d_depth = 60,
  maximum_surface1d_layered_width = 61,
  maximum_surface1d_layered_layers = 62,
  maximum_surface2d_layered_width = 63,
  maximum_surface2d_layered_height = 64,
  maximum_surface2d_layered_layers = 65,
  maximum_surfacecubemap_width = 66,
  maximum_surfacecubemap_layered_width = 67,
  maximum_surfacecubemap_layered_layers = 68,
  maximum_texture1d_linear_width = 69,
  maximum_texture2d_linear_width = 70,
  maximum_texture2d_linear_height = 71,
  maximum_texture2d_linear_pitch = 72,
  maximum_texture2d_mipmapped_width = 73,
  maximum_texture2d_mipmapped_height = 74,
  compute_capability_major = 75,
  compute_capability_minor = 76,
  maximum_texture1d_mipmapped_width = 77,
  stream_priorities_supported = 78,
  global_l1_cache_supported = 79,
  local_l1_cache_supported = 80,
  max_shared_memory_per_multiprocessor = 81,
  max_registers_per_multiprocessor = 82,
  managed_memory = 83,
  multi_gpu_board = 84,
  multi_gpu_board_group_id = 85,
  host_native_atomic_supported = 86,
  single_to_double_precision_perf_ratio = 87,
  pageable_memory_access = 88,
  concurrent_managed_access = 89,
  compute_preemption_supported = 90,
  can_use_host_pointer_for_registered_mem = 91,
  cooperative_launch = 95,
  cooperative_multi_device_launch = 96,
  max_shared_memory_per_block_optin = 97,
  can_flush_remote_writes = 98,
  host_register_supported = 99,
  pageable_memory_access_uses_host_page_tables = 100,
  direct_managed_mem_access_from_host = 101,
  virtual_address_management_supported = 102,
  virtual_memory_management_supported = 102,
  handle_type_posix_file_descriptor_supported = 103,
  handle_type_win32_handle_supported = 104,
  handle_type_win32_kmt_handle_supported = 105,
  max_blocks_per_multiprocessor = 106,
  generic_compression_supported = 107,
  max_persisting_l2_cache_size = 108,
  max_access_policy_window_size = 109,
  gpu_direct_rdma_with_cuda_vmm_supported = 110,
  reserved_shared_memory_per_block = 111,
  sparse_cuda_array_supported = 112,
  read_only_host_register_supported = 113,
  timeline_semaphore_interop_supported = 114,
  memory_pools_supported = 115,
  gpu_direct_rdma_supported = 116,
  gpu_direct_rdma_flush_writes_options = 117,
  gpu_direct_rdma_writes_ordering = 118,
  mempool_supported_handle_types = 119,
  cluster_launch = 120,
  deferred_mapping_cuda_array_supported = 121,
  can_use_64_bit_stream_mem_ops = 122,
  can_use_stream_wait_value_nor = 123,
  dma_buf_supported = 124,
  ipc_event_supported = 125,
  mem_sync_domain_count = 126,
  tensor_map_access_supported = 127,
  handle_type_fabric_supported = 128,
  unified_function_pointers = 129,
  numa_config = 130,
  numa_id = 131,
  multicast_supported = 132,
  mps_enabled = 133,
  host_numa_id = 134,
  d3d12_cig_supported = 135,
};
enum ComputeMode {
  compute_mode_default = 0,
  compute_mode_prohibited = 2,
  compute_mode_exclusive_process = 3,
};
enum ContextFlags {
  schedule_auto = 0,
  schedule_spin = 1,
  schedule_yield = 2,
  schedule_blocking_sync = 4,
  map_host = 8,
  keep_local_memory = 16,
};
enum Limit {
  stack_size = 0,
  printf_fifo_size = 1,
  malloc_heap_size = 2,
};
enum QueueFlags {
  queue_default = 0,
  queue_non_blocking = 1,
};
enum EventFlags {
  event_default = 0,
  event_blocking_sync = 1,
  event_disable_timing = 2,
};
enum AttachFlags {
  attach_global = 1,
  attach_host = 2,
};
enum MemoryType {
  host_memory = 1,
  device_memory = 2,
  array_memory = 3,
  unified_memory = 4,
};
enum PointerAttribute {
  pointer_memory_type = 2,
  pointer_on_device = 3,
  pointer_on_host = 4,
  pointer_is_managed = 8,
  pointer_device = 9,
};
enum AllocationType {
  no_allocation = 0,
  pinned_allocation = 1,
};
enum HandleType {
  no_handle = 0,
  file_handle = 1,
};
enum LocationType {
  no_location = 0,
  device_location = 1,
};
enum Protection {
  no_access = 0,
  read_access = 1,
  full_access = 3,
};
enum Granularity {
  least_granularity = 0,
  best_granularity = 1,
};
struct Location {
  LocationType type;
  int id;
};
struct AllocationProperties {
  AllocationType type;
  HandleType requestedHandleTypes;
  Location location;
  void* win32HandleMetaData;
  struct { unsigned char compressionType, gpuDirectRDMACapable; unsigned short usage; unsigned char reserved[4]; } allocFlags;
};
struct Access {
  Location location;
  Protection flags;
};
}  // namespace types
using namespace types;

inline constexpr auto error_invalid_value = static_cast<DriverResult>(1);
inline constexpr auto error_out_of_memory = static_cast<DriverResult>(2);
inline constexpr auto error_not_initialized = static_cast<DriverResult>(3);
inline constexpr auto error_deinitialized = static_cast<DriverResult>(4);
inline constexpr auto error_no_device = static_cast<DriverResult>(100);
inline constexpr auto error_invalid_device = static_cast<DriverResult>(101);
inline constexpr auto error_invalid_image = static_cast<DriverResult>(200);
inline constexpr auto error_invalid_context = static_cast<DriverResult>(201);
inline constexpr auto error_context_already_current = static_cast<DriverResult>(202);
inline constexpr auto error_map_failed = static_cast<DriverResult>(205);
inline constexpr auto error_unmap_failed = static_cast<DriverResult>(206);
inline constexpr auto error_already_mapped = static_cast<DriverResult>(208);
inline constexpr auto error_no_binary_for_gpu = static_cast<DriverResult>(209);
inline constexpr auto error_not_mapped = static_cast<DriverResult>(211);
inline constexpr auto error_ecc_uncorrectable = static_cast<DriverResult>(214);
inline constexpr auto error_unsupported_limit = static_cast<DriverResult>(215);
inline constexpr auto error_context_already_in_use = static_cast<DriverResult>(216);
inline constexpr auto error_peer_access_unsupported = static_cast<DriverResult>(217);
inline constexpr auto error_invalid_ptx = static_cast<DriverResult>(218);
inline constexpr auto error_invalid_source = static_cast<DriverResult>(300);
inline constexpr auto error_file_not_found = static_cast<DriverResult>(301);
inline constexpr auto error_operating_system = static_cast<DriverResult>(304);
inline constexpr auto error_invalid_handle = static_cast<DriverResult>(400);
inline constexpr auto error_not_found = static_cast<DriverResult>(500);
inline constexpr auto error_not_ready = static_cast<DriverResult>(600);
inline constexpr auto error_illegal_address = static_cast<DriverResult>(700);
inline constexpr auto error_launch_out_of_resources = static_cast<DriverResult>(701);
inline constexpr auto error_launch_timeout = static_cast<DriverResult>(702);
inline constexpr auto error_peer_access_already_enabled = static_cast<DriverResult>(704);
inline constexpr auto error_peer_access_not_enabled = static_cast<DriverResult>(705);
inline constexpr auto error_primary_context_active = static_cast<DriverResult>(708);
inline constexpr auto error_context_is_destroyed = static_cast<DriverResult>(709);
inline constexpr auto error_assert = static_cast<DriverResult>(710);
inline constexpr auto error_host_memory_already_registered = static_cast<DriverResult>(712);
inline constexpr auto error_host_memory_not_registered = static_cast<DriverResult>(713);
inline constexpr auto error_misaligned_address = static_cast<DriverResult>(716);
inline constexpr auto error_launch_failed = static_cast<DriverResult>(719);
inline constexpr auto error_not_permitted = static_cast<DriverResult>(800);
inline constexpr auto error_not_supported = static_cast<DriverResult>(801);
inline constexpr auto error_unknown = static_cast<DriverResult>(999);
inline constexpr auto host_alloc_portable = 0x01;
inline constexpr auto host_alloc_mapped = 0x02;
inline constexpr auto host_alloc_write_combined = 0x04;
inline constexpr auto host_register_portable = 0x01;
inline constexpr auto host_register_mapped = 0x02;

}  // namespace driver
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
