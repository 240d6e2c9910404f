#include <string.h>

#include <kp/acc.hpp>
#include <kp/device_properties.hpp>

#include "../../../src/texture_limits.hpp"
#include "native_call.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
using namespace detail;

Error get_pci_bus_id(char* text, int length, int device) {
  return KP_CALL(DeviceGetPCIBusId, text, length, device);
}

Error get_device_by_pci_bus_id(int* device, const char* text) {
  return KP_CALL(DeviceGetByPCIBusId, device, text);
}

#ifdef KP_BACKEND_CUDA

Error detail::describe_device(DeviceProperties& properties, int device) {
  cudaDeviceProp from;
  if (const Error status = KP_CALL(GetDeviceProperties, &from, device)) return status;
  ::memcpy(properties.name, from.name, sizeof properties.name);
  ::memcpy(&properties.uuid, &from.uuid, sizeof properties.uuid);
  ::memcpy(properties.luid, from.luid, sizeof properties.luid);
  properties.luidDeviceNodeMask = from.luidDeviceNodeMask;
  properties.totalGlobalMem = from.totalGlobalMem;
  return success;
}

Error get_device_attribute(int* value, DeviceAttribute attribute, int device) {
  // CUDA 13 has dropped this one, with the launch that it describes.
  const bool dropped = attribute == attribute_cooperative_multi_device_launch;
  const Error status = KP_CALL(DeviceGetAttribute, value,
                               AsNative{dropped ? attribute_warp_size : attribute}, device);
  if (dropped && status == success) *value = 0;
  return status;
}

#else

namespace {

int clamped(size_t value) { return value < 0x7fffffff ? static_cast<int>(value) : 0x7fffffff; }

// HIP numbers its attributes differently and refuses many, so they are read from its properties.
// Whatever is not listed is absent or unknown, and reads as 0.
int value_of(DeviceAttribute attribute, const hipDeviceProp_t& from) {
  switch (attribute) {
    case attribute_warp_size: return warp_size;
    case attribute_compute_capability_major: return detail::claimed_architecture() / 100;
    case attribute_compute_capability_minor: return detail::claimed_architecture() / 10 % 10;
    case attribute_max_threads_per_block: return from.maxThreadsPerBlock;
    case attribute_max_block_dim_x: return from.maxThreadsDim[0];
    case attribute_max_block_dim_y: return from.maxThreadsDim[1];
    case attribute_max_block_dim_z: return from.maxThreadsDim[2];
    case attribute_max_grid_dim_x: return from.maxGridSize[0];
    case attribute_max_grid_dim_y: return from.maxGridSize[1];
    case attribute_max_grid_dim_z: return from.maxGridSize[2];
    case attribute_max_shared_memory_per_block:
    case attribute_max_shared_memory_per_block_optin: return clamped(from.sharedMemPerBlock);
    case attribute_max_shared_memory_per_multiprocessor:
      return clamped(from.maxSharedMemoryPerMultiProcessor);
    case attribute_total_constant_memory: return clamped(from.totalConstMem);
    case attribute_max_pitch: return clamped(from.memPitch);
    case attribute_max_registers_per_block:
    case attribute_max_registers_per_multiprocessor: return from.regsPerBlock;
    case attribute_clock_rate: return from.clockRate;
    case attribute_memory_clock_rate: return from.memoryClockRate;
    case attribute_global_memory_bus_width: return from.memoryBusWidth;
    case attribute_l2_cache_size: return from.l2CacheSize;
    case attribute_surface_alignment:
    case attribute_texture_alignment: return clamped(from.textureAlignment);
    case attribute_texture_pitch_alignment: return clamped(from.texturePitchAlignment);
    case attribute_multiprocessor_count: return from.multiProcessorCount;
    case attribute_max_threads_per_multiprocessor: return from.maxThreadsPerMultiProcessor;
    case attribute_max_blocks_per_multiprocessor:
      return from.maxThreadsPerMultiProcessor / from.warpSize;
    case attribute_kernel_exec_timeout: return from.kernelExecTimeoutEnabled;
    case attribute_integrated: return from.integrated;
    case attribute_can_map_host_memory: return from.canMapHostMemory;
    case attribute_compute_mode: return from.computeMode;
    case attribute_concurrent_kernels: return from.concurrentKernels;
    case attribute_ecc_enabled: return from.ECCEnabled;
    case attribute_pci_bus_id: return from.pciBusID;
    case attribute_pci_device_id: return from.pciDeviceID;
    case attribute_pci_domain_id: return from.pciDomainID;
    case attribute_is_multi_gpu_board: return from.isMultiGpuBoard;
    case attribute_managed_memory: return from.managedMemory;
    case attribute_concurrent_managed_access: return from.concurrentManagedAccess;
    case attribute_direct_managed_mem_access_from_host: return from.directManagedMemAccessFromHost;
    case attribute_pageable_memory_access: return from.pageableMemoryAccess;
    case attribute_pageable_memory_access_uses_host_page_tables:
      return from.pageableMemoryAccessUsesHostPageTables;
    case attribute_cooperative_launch: return from.cooperativeLaunch;
    case attribute_gpu_overlap:
    case attribute_async_engine_count:
    case attribute_unified_addressing:
    case attribute_stream_priorities_supported:
    case attribute_host_register_supported:
    case attribute_memory_pools_supported: return 1;
    default: return texture_limit(attribute);
  }
}

}  // namespace

Error detail::describe_device(DeviceProperties& properties, int device) {
  hipDeviceProp_t from;
  if (const Error status = KP_CALL(GetDeviceProperties, &from, device)) return status;
  ::memcpy(properties.name, from.name, sizeof properties.name);
  properties.totalGlobalMem = from.totalGlobalMem;
  return KP_CALL(DeviceGetUuid, reinterpret_cast<hipUUID*>(&properties.uuid), device);
}

Error get_device_attribute(int* value, DeviceAttribute attribute, int device) {
  if (!value || attribute <= 0) return record(error_invalid_value);
  hipDeviceProp_t from;
  if (const Error status = KP_CALL(GetDeviceProperties, &from, device)) return status;
  *value = value_of(attribute, from);
  return success;
}

#endif

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
