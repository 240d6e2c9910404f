// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// What a device offers, as one structure or one attribute at a time.
#pragma once

#include <stddef.h>
#include <kp/error.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

namespace types {
enum DeviceAttribute {
  attribute_max_threads_per_block = 1,
  attribute_max_block_dim_x = 2,
  attribute_max_block_dim_y = 3,
  attribute_max_block_dim_z = 4,
  attribute_max_grid_dim_x = 5,
  attribute_max_grid_dim_y = 6,
  attribute_max_grid_dim_z = 7,
  attribute_max_shared_memory_per_block = 8,
  attribute_total_constant_memory = 9,
  attribute_warp_size = 10,
  attribute_max_pitch = 11,
  attribute_max_registers_per_block = 12,
  attribute_clock_rate = 13,
  attribute_texture_alignment = 14,
  attribute_gpu_overlap = 15,
  attribute_multiprocessor_count = 16,
  attribute_kernel_exec_timeout = 17,
  attribute_integrated = 18,
  attribute_can_map_host_memory = 19,
  attribute_compute_mode = 20,
  attribute_max_texture_1d_width = 21,
  attribute_max_texture_2d_width = 22,
  attribute_max_texture_2d_height = 23,
  attribute_max_texture_3d_width = 24,
  attribute_max_texture_3d_height = 25,
  attribute_max_texture_3d_depth = 26,
  attribute_max_texture_2d_layered_width = 27,
  attribute_max_texture_2d_layered_height = 28,
  attribute_max_texture_2d_layered_layers = 29,
  attribute_surface_alignment = 30,
  attribute_concurrent_kernels = 31,
  attribute_ecc_enabled = 32,
  attribute_pci_bus_id = 33,
  attribute_pci_device_id = 34,
  attribute_tcc_driver = 35,
  attribute_memory_clock_rate = 36,
  attribute_global_memory_bus_width = 37,
  attribute_l2_cache_size = 38,
  attribute_max_threads_per_multiprocessor = 39,
  attribute_async_engine_count = 40,
  attribute_unified_addressing = 41,
  attribute_max_texture_1d_layered_width = 42,
  attribute_max_texture_1d_layered_layers = 43,
  attribute_max_texture_2d_gather_width = 45,
  attribute_max_texture_2d_gather_height = 46,
  attribute_max_texture_3d_width_alt = 47,
  attribute_max_texture_3d_height_alt = 48,
  attribute_max_texture_3d_depth_alt = 49,
  attribute_pci_domain_id = 50,
  attribute_texture_pitch_alignment = 51,
  attribute_max_texture_cubemap_width = 52,
  attribute_max_texture_cubemap_layered_width = 53,
  attribute_max_texture_cubemap_layered_layers = 54,
  attribute_max_surface_1d_width = 55,
  attribute_max_surface_2d_width = 56,
  attribute_max_surface_2d_height = 57,
  attribute_max_surface_3d_width = 58,
  attribute_max_surface_3d_height = 59,
  attribute_max_surface_3d_depth = 60,
  attribute_max_surface_1d_layered_width = 61,
  attribute_max_surface_1d_layered_layers = 62,
  attribute_max_surface_2d_layered_width = 63,
  attribute_max_surface_2d_layered_height = 64,
  attribute_max_surface_2d_layered_layers = 65,
  attribute_max_surface_cubemap_width = 66,
  attribute_max_surface_cubemap_layered_width = 67,
  attribute_max_surface_cubemap_layered_layers = 68,
  attribute_max_texture_1d_linear_width = 69,
  attribute_max_texture_2d_linear_width = 70,
  attribute_max_texture_2d_linear_height = 71,
  attribute_max_texture_2d_linear_pitch = 72,
  attribute_max_texture_2d_mipmapped_width = 73,
  attribute_max_texture_2d_mipmapped_height = 74,
  attribute_compute_capability_major = 75,
  attribute_compute_capability_minor = 76,
  attribute_max_texture_1d_mipmapped_width = 77,
  attribute_stream_priorities_supported = 78,
  attribute_global_l1_cache_supported = 79,
  attribute_local_l1_cache_supported = 80,
  attribute_max_shared_memory_per_multiprocessor = 81,
  attribute_max_registers_per_multiprocessor = 82,
  attribute_managed_memory = 83,
  attribute_is_multi_gpu_board = 84,
  attribute_multi_gpu_board_group_id = 85,
  attribute_host_native_atomic_supported = 86,
  attribute_single_to_double_precision_perf_ratio = 87,
  attribute_pageable_memory_access = 88,
  attribute_concurrent_managed_access = 89,
  attribute_compute_preemption_supported = 90,
  attribute_can_use_host_pointer_for_registered_mem = 91,
  attribute_cooperative_launch = 95,
  attribute_cooperative_multi_device_launch = 96,
  attribute_max_shared_memory_per_block_optin = 97,
  attribute_can_flush_remote_writes = 98,
  attribute_host_register_supported = 99,
  attribute_pageable_memory_access_uses_host_page_tables = 100,
  attribute_direct_managed_mem_access_from_host = 101,
  attribute_max_blocks_per_multiprocessor = 106,
  attribute_max_persisting_l2_cache_size = 108,
  attribute_max_access_policy_window_size = 109,
  attribute_reserved_shared_memory_per_block = 111,
  attribute_sparse_array_supported = 112,
  attribute_host_register_read_only_supported = 113,
  attribute_timeline_semaphore_interop_supported = 114,
  attribute_memory_pools_supported = 115,
  attribute_gpu_direct_rdma_supported = 116,
  attribute_gpu_direct_rdma_flush_writes_options = 117,
  attribute_gpu_direct_rdma_writes_ordering = 118,
  attribute_memory_pool_supported_handle_types = 119,
  attribute_cluster_launch = 120,
  attribute_deferred_mapping_array_supported = 121,
};

enum ComputeMode {
  compute_mode_default = 0,
  compute_mode_exclusive = 1,
  compute_mode_prohibited = 2,
  compute_mode_exclusive_process = 3,
};

struct Uuid {
  char bytes[16];
};

// The fields keep CUDA's names, since programs name them.
struct DeviceProperties {
  char name[256];
  Uuid uuid;
  char luid[8];
  unsigned luidDeviceNodeMask;
  size_t totalGlobalMem;
  size_t sharedMemPerBlock;
  int regsPerBlock;
  int warpSize;
  size_t memPitch;
  int maxThreadsPerBlock;
  int maxThreadsDim[3];
  int maxGridSize[3];
  size_t totalConstMem;
  int major;
  int minor;
  size_t textureAlignment;
  size_t texturePitchAlignment;
  int multiProcessorCount;
  int integrated;
  int canMapHostMemory;
  int maxTexture1D;
  int maxTexture1DMipmap;
  int maxTexture2D[2];
  int maxTexture2DMipmap[2];
  int maxTexture2DLinear[3];
  int maxTexture2DGather[2];
  int maxTexture3D[3];
  int maxTexture3DAlt[3];
  int maxTextureCubemap;
  int maxTexture1DLayered[2];
  int maxTexture2DLayered[3];
  int maxTextureCubemapLayered[2];
  int maxSurface1D;
  int maxSurface2D[2];
  int maxSurface3D[3];
  int maxSurface1DLayered[2];
  int maxSurface2DLayered[3];
  int maxSurfaceCubemap;
  int maxSurfaceCubemapLayered[2];
  size_t surfaceAlignment;
  int concurrentKernels;
  int ECCEnabled;
  int pciBusID;
  int pciDeviceID;
  int pciDomainID;
  int tccDriver;
  int asyncEngineCount;
  int unifiedAddressing;
  int memoryBusWidth;
  int l2CacheSize;
  int persistingL2CacheMaxSize;
  int maxThreadsPerMultiProcessor;
  int streamPrioritiesSupported;
  int globalL1CacheSupported;
  int localL1CacheSupported;
  size_t sharedMemPerMultiprocessor;
  int regsPerMultiprocessor;
  int managedMemory;
  int isMultiGpuBoard;
  int multiGpuBoardGroupID;
  int hostNativeAtomicSupported;
  int pageableMemoryAccess;
  int concurrentManagedAccess;
  int computePreemptionSupported;
  int canUseHostPointerForRegisteredMem;
  int cooperativeLaunch;
  size_t sharedMemPerBlockOptin;
  int pageableMemoryAccessUsesHostPageTables;
  int directManagedMemAccessFromHost;
  int maxBlocksPerMultiProcessor;
  int accessPolicyMaxWindowSize;
  size_t reservedSharedMemPerBlock;
  int hostRegisterSupported;
  int sparseCudaArraySupported;
  int hostRegisterReadOnlySupported;
  int timelineSemaphoreInteropSupported;
  int memoryPoolsSupported;
  int gpuDirectRDMASupported;
  unsigned gpuDirectRDMAFlushWritesOptions;
  int gpuDirectRDMAWritesOrdering;
  unsigned memoryPoolSupportedHandleTypes;
  int deferredMappingCudaArraySupported;
  int clusterLaunch;
  int clockRate;
  int memoryClockRate;
  int deviceOverlap;
  int kernelExecTimeoutEnabled;
  int computeMode;
  int maxTexture1DLinear;
  int singleToDoublePrecisionPerfRatio;
  int cooperativeMultiDeviceLaunch;
};
}

Error get_device_properties(DeviceProperties* properties, int device);
Error get_device_attribute(int* value, DeviceAttribute attribute, int device);
// The device of the lowest index with at least the wanted capability and memory, or else device 0.
Error choose_device(int* device, const DeviceProperties* wanted);
Error get_pci_bus_id(char* text, int length, int device);
Error get_device_by_pci_bus_id(int* device, const char* text);

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
