// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The driver API's devices, contexts, memory, queues and events.
#pragma once

#include <kp/backend/native_library.hpp>

#include <cuda.h>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace driver {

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
using Device = int;
using Address = unsigned long long;
using Allocation = unsigned long long;
using Queue = QueueHandle;
using Event = EventHandle;
using Context = CUcontext;
using Uuid = kp::Uuid;
using DeviceAttribute = CUdevice_attribute;
inline constexpr auto max_threads_per_block = static_cast<DeviceAttribute>(1);
inline constexpr auto max_block_dim_x = static_cast<DeviceAttribute>(2);
inline constexpr auto max_block_dim_y = static_cast<DeviceAttribute>(3);
inline constexpr auto max_block_dim_z = static_cast<DeviceAttribute>(4);
inline constexpr auto max_grid_dim_x = static_cast<DeviceAttribute>(5);
inline constexpr auto max_grid_dim_y = static_cast<DeviceAttribute>(6);
inline constexpr auto max_grid_dim_z = static_cast<DeviceAttribute>(7);
inline constexpr auto max_shared_memory_per_block = static_cast<DeviceAttribute>(8);
inline constexpr auto shared_memory_per_block = static_cast<DeviceAttribute>(8);
inline constexpr auto total_constant_memory = static_cast<DeviceAttribute>(9);
inline constexpr auto warp_size = static_cast<DeviceAttribute>(10);
inline constexpr auto max_pitch = static_cast<DeviceAttribute>(11);
inline constexpr auto max_registers_per_block = static_cast<DeviceAttribute>(12);
inline constexpr auto registers_per_block = static_cast<DeviceAttribute>(12);
inline constexpr auto clock_rate = static_cast<DeviceAttribute>(13);
inline constexpr auto texture_alignment = static_cast<DeviceAttribute>(14);
inline constexpr auto gpu_overlap = static_cast<DeviceAttribute>(15);
inline constexpr auto multiprocessor_count = static_cast<DeviceAttribute>(16);
inline constexpr auto kernel_exec_timeout = static_cast<DeviceAttribute>(17);
inline constexpr auto integrated = static_cast<DeviceAttribute>(18);
inline constexpr auto can_map_host_memory = static_cast<DeviceAttribute>(19);
inline constexpr auto compute_mode = static_cast<DeviceAttribute>(20);
inline constexpr auto maximum_texture1d_width = static_cast<DeviceAttribute>(21);
inline constexpr auto maximum_texture2d_width = static_cast<DeviceAttribute>(22);
inline constexpr auto maximum_texture2d_height = static_cast<DeviceAttribute>(23);
inline constexpr auto maximum_texture3d_width = static_cast<DeviceAttribute>(24);
inline constexpr auto maximum_texture3d_height = static_cast<DeviceAttribute>(25);
inline constexpr auto maximum_texture3d_depth = static_cast<DeviceAttribute>(26);
inline constexpr auto maximum_texture2d_layered_width = static_cast<DeviceAttribute>(27);
inline constexpr auto maximum_texture2d_layered_height = static_cast<DeviceAttribute>(28);
inline constexpr auto maximum_texture2d_layered_layers = static_cast<DeviceAttribute>(29);
inline constexpr auto maximum_texture2d_array_width = static_cast<DeviceAttribute>(27);
inline constexpr auto maximum_texture2d_array_height = static_cast<DeviceAttribute>(28);
inline constexpr auto maximum_texture2d_array_numslices = static_cast<DeviceAttribute>(29);
inline constexpr auto surface_alignment = static_cast<DeviceAttribute>(30);
inline constexpr auto concurrent_kernels = static_cast<DeviceAttribute>(31);
inline constexpr auto ecc_enabled = static_cast<DeviceAttribute>(32);
inline constexpr auto pci_bus_id = static_cast<DeviceAttribute>(33);
inline constexpr auto pci_device_id = static_cast<DeviceAttribute>(34);
inline constexpr auto tcc_driver = static_cast<DeviceAttribute>(35);
inline constexpr auto memory_clock_rate = static_cast<DeviceAttribute>(36);
inline constexpr auto global_memory_bus_width = static_cast<DeviceAttribute>(37);
inline constexpr auto l2_cache_size = static_cast<DeviceAttribute>(38);
inline constexpr auto max_threads_per_multiprocessor = static_cast<DeviceAttribute>(39);
inline constexpr auto async_engine_count = static_cast<DeviceAttribute>(40);
inline constexpr auto unified_addressing = static_cast<DeviceAttribute>(41);
inline constexpr auto maximum_texture1d_layered_width = static_cast<DeviceAttribute>(42);
inline constexpr auto maximum_texture1d_layered_layers = static_cast<DeviceAttribute>(43);
inline constexpr auto can_tex2d_gather = static_cast<DeviceAttribute>(44);
inline constexpr auto maximum_texture2d_gather_width = static_cast<DeviceAttribute>(45);
inline constexpr auto maximum_texture2d_gather_height = static_cast<DeviceAttribute>(46);
inline constexpr auto maximum_texture3d_width_alternate = static_cast<DeviceAttribute>(47);
inline constexpr auto maximum_texture3d_height_alternate = static_cast<DeviceAttribute>(48);
inline constexpr auto maximum_texture3d_depth_alternate = static_cast<DeviceAttribute>(49);
inline constexpr auto pci_domain_id = static_cast<DeviceAttribute>(50);
inline constexpr auto texture_pitch_alignment = static_cast<DeviceAttribute>(51);
inline constexpr auto maximum_texturecubemap_width = static_cast<DeviceAttribute>(52);
inline constexpr auto maximum_texturecubemap_layered_width = static_cast<DeviceAttribute>(53);
inline constexpr auto maximum_texturecubemap_layered_layers = static_cast<DeviceAttribute>(54);
inline constexpr auto maximum_surface1d_width = static_cast<DeviceAttribute>(55);
inline constexpr auto maximum_surface2d_width = static_cast<DeviceAttribute>(56);
inline constexpr auto maximum_surface2d_height = static_cast<DeviceAttribute>(57);
inline constexpr auto maximum_surface3d_width = static_cast<DeviceAttribute>(58);
inline constexpr auto maximum_surface3d_height = static_cast<DeviceAttribute>(59);
inline constexpr auto maximum_surface3d_depth = static_cast<DeviceAttribute>(60);
inline constexpr auto maximum_surface1d_layered_width = static_cast<DeviceAttribute>(61);
inline constexpr auto maximum_surface1d_layered_layers = static_cast<DeviceAttribute>(62);
inline constexpr auto maximum_surface2d_layered_width = static_cast<DeviceAttribute>(63);
inline constexpr auto maximum_surface2d_layered_height = static_cast<DeviceAttribute>(64);
inline constexpr auto maximum_surface2d_layered_layers = static_cast<DeviceAttribute>(65);
inline constexpr auto maximum_surfacecubemap_width = static_cast<DeviceAttribute>(66);
inline constexpr auto maximum_surfacecubemap_layered_width = static_cast<DeviceAttribute>(67);
inline constexpr auto maximum_surfacecubemap_layered_layers = static_cast<DeviceAttribute>(68);
inline constexpr auto maximum_texture1d_linear_width = static_cast<DeviceAttribute>(69);
inline constexpr auto maximum_texture2d_linear_width = static_cast<DeviceAttribute>(70);
inline constexpr auto maximum_texture2d_linear_height = static_cast<DeviceAttribute>(71);
inline constexpr auto maximum_texture2d_linear_pitch = static_cast<DeviceAttribute>(72);
inline constexpr auto maximum_texture2d_mipmapped_width = static_cast<DeviceAttribute>(73);
inline constexpr auto maximum_texture2d_mipmapped_height = static_cast<DeviceAttribute>(74);
inline constexpr auto compute_capability_major = static_cast<DeviceAttribute>(75);
inline constexpr auto compute_capability_minor = static_cast<DeviceAttribute>(76);
inline constexpr auto maximum_texture1d_mipmapped_width = static_cast<DeviceAttribute>(77);
inline constexpr auto stream_priorities_supported = static_cast<DeviceAttribute>(78);
inline constexpr auto global_l1_cache_supported = static_cast<DeviceAttribute>(79);
inline constexpr auto local_l1_cache_supported = static_cast<DeviceAttribute>(80);
inline constexpr auto max_shared_memory_per_multiprocessor = static_cast<DeviceAttribute>(81);
inline constexpr auto max_registers_per_multiprocessor = static_cast<DeviceAttribute>(82);
inline constexpr auto managed_memory = static_cast<DeviceAttribute>(83);
inline constexpr auto multi_gpu_board = static_cast<DeviceAttribute>(84);
inline constexpr auto multi_gpu_board_group_id = static_cast<DeviceAttribute>(85);
inline constexpr auto host_native_atomic_supported = static_cast<DeviceAttribute>(86);
inline constexpr auto single_to_double_precision_perf_ratio = static_cast<DeviceAttribute>(87);
inline constexpr auto pageable_memory_access = static_cast<DeviceAttribute>(88);
inline constexpr auto concurrent_managed_access = static_cast<DeviceAttribute>(89);
inline constexpr auto compute_preemption_supported = static_cast<DeviceAttribute>(90);
inline constexpr auto can_use_host_pointer_for_registered_mem = static_cast<DeviceAttribute>(91);
inline constexpr auto cooperative_launch = static_cast<DeviceAttribute>(95);
inline constexpr auto cooperative_multi_device_launch = static_cast<DeviceAttribute>(96);
inline constexpr auto max_shared_memory_per_block_optin = static_cast<DeviceAttribute>(97);
inline constexpr auto can_flush_remote_writes = static_cast<DeviceAttribute>(98);
inline constexpr auto host_register_supported = static_cast<DeviceAttribute>(99);
inline constexpr auto pageable_memory_access_uses_host_page_tables = static_cast<DeviceAttribute>(100);
inline constexpr auto direct_managed_mem_access_from_host = static_cast<DeviceAttribute>(101);
inline constexpr auto virtual_address_management_supported = static_cast<DeviceAttribute>(102);
inline constexpr auto virtual_memory_management_supported = static_cast<DeviceAttribute>(102);
inline constexpr auto handle_type_posix_file_descriptor_supported = static_cast<DeviceAttribute>(103);
inline constexpr auto handle_type_win32_handle_supported = static_cast<DeviceAttribute>(104);
inline constexpr auto handle_type_win32_kmt_handle_supported = static_cast<DeviceAttribute>(105);
inline constexpr auto max_blocks_per_multiprocessor = static_cast<DeviceAttribute>(106);
inline constexpr auto generic_compression_supported = static_cast<DeviceAttribute>(107);
inline constexpr auto max_persisting_l2_cache_size = static_cast<DeviceAttribute>(108);
inline constexpr auto max_access_policy_window_size = static_cast<DeviceAttribute>(109);
inline constexpr auto gpu_direct_rdma_with_cuda_vmm_supported = static_cast<DeviceAttribute>(110);
inline constexpr auto reserved_shared_memory_per_block = static_cast<DeviceAttribute>(111);
inline constexpr auto sparse_cuda_array_supported = static_cast<DeviceAttribute>(112);
inline constexpr auto read_only_host_register_supported = static_cast<DeviceAttribute>(113);
inline constexpr auto timeline_semaphore_interop_supported = static_cast<DeviceAttribute>(114);
inline constexpr auto memory_pools_supported = static_cast<DeviceAttribute>(115);
inline constexpr auto gpu_direct_rdma_supported = static_cast<DeviceAttribute>(116);
inline constexpr auto gpu_direct_rdma_flush_writes_options = static_cast<DeviceAttribute>(117);
inline constexpr auto gpu_direct_rdma_writes_ordering = static_cast<DeviceAttribute>(118);
inline constexpr auto mempool_supported_handle_types = static_cast<DeviceAttribute>(119);
inline constexpr auto cluster_launch = static_cast<DeviceAttribute>(120);
inline constexpr auto deferred_mapping_cuda_array_supported = static_cast<DeviceAttribute>(121);
inline constexpr auto can_use_64_bit_stream_mem_ops = static_cast<DeviceAttribute>(122);
inline constexpr auto can_use_stream_wait_value_nor = static_cast<DeviceAttribute>(123);
inline constexpr auto dma_buf_supported = static_cast<DeviceAttribute>(124);
inline constexpr auto ipc_event_supported = static_cast<DeviceAttribute>(125);
inline constexpr auto mem_sync_domain_count = static_cast<DeviceAttribute>(126);
inline constexpr auto tensor_map_access_supported = static_cast<DeviceAttribute>(127);
inline constexpr auto handle_type_fabric_supported = static_cast<DeviceAttribute>(128);
inline constexpr auto unified_function_pointers = static_cast<DeviceAttribute>(129);
inline constexpr auto numa_config = static_cast<DeviceAttribute>(130);
inline constexpr auto numa_id = static_cast<DeviceAttribute>(131);
inline constexpr auto multicast_supported = static_cast<DeviceAttribute>(132);
inline constexpr auto mps_enabled = static_cast<DeviceAttribute>(133);
inline constexpr auto host_numa_id = static_cast<DeviceAttribute>(134);
inline constexpr auto d3d12_cig_supported = static_cast<DeviceAttribute>(135);
using ComputeMode = CUcomputemode;
inline constexpr auto compute_mode_default = static_cast<ComputeMode>(0);
inline constexpr auto compute_mode_prohibited = static_cast<ComputeMode>(2);
inline constexpr auto compute_mode_exclusive_process = static_cast<ComputeMode>(3);
using ContextFlags = CUctx_flags;
inline constexpr auto schedule_auto = static_cast<ContextFlags>(0);
inline constexpr auto schedule_spin = static_cast<ContextFlags>(1);
inline constexpr auto schedule_yield = static_cast<ContextFlags>(2);
inline constexpr auto schedule_blocking_sync = static_cast<ContextFlags>(4);
inline constexpr auto map_host = static_cast<ContextFlags>(8);
inline constexpr auto keep_local_memory = static_cast<ContextFlags>(16);
using Limit = CUlimit;
inline constexpr auto stack_size = static_cast<Limit>(0);
inline constexpr auto printf_fifo_size = static_cast<Limit>(1);
inline constexpr auto malloc_heap_size = static_cast<Limit>(2);
using QueueFlags = CUstream_flags;
inline constexpr auto queue_default = static_cast<QueueFlags>(0);
inline constexpr auto queue_non_blocking = static_cast<QueueFlags>(1);
using EventFlags = CUevent_flags;
inline constexpr auto event_default = static_cast<EventFlags>(0);
inline constexpr auto event_blocking_sync = static_cast<EventFlags>(1);
inline constexpr auto event_disable_timing = static_cast<EventFlags>(2);
using AttachFlags = CUmemAttach_flags;
inline constexpr auto attach_global = static_cast<AttachFlags>(1);
inline constexpr auto attach_host = static_cast<AttachFlags>(2);
inline constexpr auto host_alloc_portable = 0x01;
inline constexpr auto host_alloc_mapped = 0x02;
inline constexpr auto host_alloc_write_combined = 0x04;
inline constexpr auto host_register_portable = 0x01;
inline constexpr auto host_register_mapped = 0x02;
using MemoryType = CUmemorytype;
inline constexpr auto host_memory = static_cast<MemoryType>(1);
inline constexpr auto device_memory = static_cast<MemoryType>(2);
inline constexpr auto array_memory = static_cast<MemoryType>(3);
inline constexpr auto unified_memory = static_cast<MemoryType>(4);
using PointerAttribute = CUpointer_attribute;
inline constexpr auto pointer_memory_type = static_cast<PointerAttribute>(2);
inline constexpr auto pointer_on_device = static_cast<PointerAttribute>(3);
inline constexpr auto pointer_on_host = static_cast<PointerAttribute>(4);
inline constexpr auto pointer_is_managed = static_cast<PointerAttribute>(8);
inline constexpr auto pointer_device = static_cast<PointerAttribute>(9);
using AllocationType = CUmemAllocationType;
inline constexpr auto no_allocation = static_cast<AllocationType>(0);
inline constexpr auto pinned_allocation = static_cast<AllocationType>(1);
using HandleType = CUmemAllocationHandleType;
inline constexpr auto no_handle = static_cast<HandleType>(0);
inline constexpr auto file_handle = static_cast<HandleType>(1);
using LocationType = CUmemLocationType;
inline constexpr auto no_location = static_cast<LocationType>(0);
inline constexpr auto device_location = static_cast<LocationType>(1);
using Protection = CUmemAccess_flags;
inline constexpr auto no_access = static_cast<Protection>(0);
inline constexpr auto read_access = static_cast<Protection>(1);
inline constexpr auto full_access = static_cast<Protection>(3);
using Granularity = CUmemAllocationGranularity_flags;
inline constexpr auto least_granularity = static_cast<Granularity>(0);
inline constexpr auto best_granularity = static_cast<Granularity>(1);
using Location = CUmemLocation;
using AllocationProperties = CUmemAllocationProp;
using Access = CUmemAccessDesc;
inline DriverResult initialize(unsigned p0) { return detail::call_loaded<driver::initialize>("cuInit", p0); }
inline DriverResult get_version(int* p0) { return detail::call_loaded<driver::get_version>("cuDriverGetVersion", p0); }
inline DriverResult get_device(Device* p0, int p1) { return detail::call_loaded<driver::get_device>("cuDeviceGet", p0, p1); }
inline DriverResult get_device_count(int* p0) { return detail::call_loaded<driver::get_device_count>("cuDeviceGetCount", p0); }
inline DriverResult get_device_name(char* p0, int p1, Device p2) { return detail::call_loaded<driver::get_device_name>("cuDeviceGetName", p0, p1, p2); }
inline DriverResult get_device_uuid(Uuid* p0, Device p1) { return detail::call_loaded<driver::get_device_uuid>("cuDeviceGetUuid_v2", p0, p1); }
inline DriverResult get_total_memory(size_t* p0, Device p1) { return detail::call_loaded<driver::get_total_memory>("cuDeviceTotalMem_v2", p0, p1); }
inline DriverResult get_device_attribute(int* p0, DeviceAttribute p1, Device p2) { return detail::call_loaded<driver::get_device_attribute>("cuDeviceGetAttribute", p0, p1, p2); }
inline DriverResult get_compute_capability(int* p0, int* p1, Device p2) { return detail::call_loaded<driver::get_compute_capability>("cuDeviceComputeCapability", p0, p1, p2); }
inline DriverResult get_pci_bus_id(char* p0, int p1, Device p2) { return detail::call_loaded<driver::get_pci_bus_id>("cuDeviceGetPCIBusId", p0, p1, p2); }
inline DriverResult get_device_by_pci_bus_id(Device* p0, const char* p1) { return detail::call_loaded<driver::get_device_by_pci_bus_id>("cuDeviceGetByPCIBusId", p0, p1); }
inline DriverResult can_access_peer(int* p0, Device p1, Device p2) { return detail::call_loaded<driver::can_access_peer>("cuDeviceCanAccessPeer", p0, p1, p2); }
inline DriverResult retain_primary_context(Context* p0, Device p1) { return detail::call_loaded<driver::retain_primary_context>("cuDevicePrimaryCtxRetain", p0, p1); }
inline DriverResult release_primary_context(Device p0) { return detail::call_loaded<driver::release_primary_context>("cuDevicePrimaryCtxRelease_v2", p0); }
inline DriverResult reset_primary_context(Device p0) { return detail::call_loaded<driver::reset_primary_context>("cuDevicePrimaryCtxReset_v2", p0); }
inline DriverResult set_primary_flags(Device p0, unsigned p1) { return detail::call_loaded<driver::set_primary_flags>("cuDevicePrimaryCtxSetFlags_v2", p0, p1); }
inline DriverResult get_primary_state(Device p0, unsigned* p1, int* p2) { return detail::call_loaded<driver::get_primary_state>("cuDevicePrimaryCtxGetState", p0, p1, p2); }
inline DriverResult destroy_context(Context p0) { return detail::call_loaded<driver::destroy_context>("cuCtxDestroy_v2", p0); }
inline DriverResult push_context(Context p0) { return detail::call_loaded<driver::push_context>("cuCtxPushCurrent_v2", p0); }
inline DriverResult pop_context(Context* p0) { return detail::call_loaded<driver::pop_context>("cuCtxPopCurrent_v2", p0); }
inline DriverResult set_context(Context p0) { return detail::call_loaded<driver::set_context>("cuCtxSetCurrent", p0); }
inline DriverResult get_context(Context* p0) { return detail::call_loaded<driver::get_context>("cuCtxGetCurrent", p0); }
inline DriverResult get_context_device(Device* p0) { return detail::call_loaded<driver::get_context_device>("cuCtxGetDevice", p0); }
inline DriverResult get_context_flags(unsigned* p0) { return detail::call_loaded<driver::get_context_flags>("cuCtxGetFlags", p0); }
inline DriverResult synchronize_context() { return detail::call_loaded<driver::synchronize_context>("cuCtxSynchronize"); }
inline DriverResult get_limit(size_t* p0, Limit p1) { return detail::call_loaded<driver::get_limit>("cuCtxGetLimit", p0, p1); }
inline DriverResult set_limit(Limit p0, size_t p1) { return detail::call_loaded<driver::set_limit>("cuCtxSetLimit", p0, p1); }
inline DriverResult create_context(Context* p0, unsigned p1, Device p2) { return detail::call_loaded<driver::create_context>("cuCtxCreate_v2", p0, p1, p2); }
inline DriverResult get_memory_info(size_t* p0, size_t* p1) { return detail::call_loaded<driver::get_memory_info>("cuMemGetInfo_v2", p0, p1); }
inline DriverResult allocate(Address* p0, size_t p1) { return detail::call_loaded<driver::allocate>("cuMemAlloc_v2", p0, p1); }
inline DriverResult allocate_pitched(Address* p0, size_t* p1, size_t p2, size_t p3, unsigned p4) { return detail::call_loaded<driver::allocate_pitched>("cuMemAllocPitch_v2", p0, p1, p2, p3, p4); }
inline DriverResult allocate_managed(Address* p0, size_t p1, unsigned p2) { return detail::call_loaded<driver::allocate_managed>("cuMemAllocManaged", p0, p1, p2); }
inline DriverResult allocate_async(Address* p0, size_t p1, Queue p2) { return detail::call_loaded<driver::allocate_async>("cuMemAllocAsync", p0, p1, p2); }
inline DriverResult release(Address p0) { return detail::call_loaded<driver::release>("cuMemFree_v2", p0); }
inline DriverResult release_async(Address p0, Queue p1) { return detail::call_loaded<driver::release_async>("cuMemFreeAsync", p0, p1); }
inline DriverResult allocate_host(void** p0, size_t p1) { return detail::call_loaded<driver::allocate_host>("cuMemAllocHost_v2", p0, p1); }
inline DriverResult allocate_host_with_flags(void** p0, size_t p1, unsigned p2) { return detail::call_loaded<driver::allocate_host_with_flags>("cuMemHostAlloc", p0, p1, p2); }
inline DriverResult release_host(void* p0) { return detail::call_loaded<driver::release_host>("cuMemFreeHost", p0); }
inline DriverResult get_mapped_address(Address* p0, void* p1, unsigned p2) { return detail::call_loaded<driver::get_mapped_address>("cuMemHostGetDevicePointer_v2", p0, p1, p2); }
inline DriverResult register_host(void* p0, size_t p1, unsigned p2) { return detail::call_loaded<driver::register_host>("cuMemHostRegister_v2", p0, p1, p2); }
inline DriverResult unregister_host(void* p0) { return detail::call_loaded<driver::unregister_host>("cuMemHostUnregister", p0); }
inline DriverResult copy(Address p0, Address p1, size_t p2) { return detail::call_loaded<driver::copy>("cuMemcpy", p0, p1, p2); }
inline DriverResult copy_async(Address p0, Address p1, size_t p2, Queue p3) { return detail::call_loaded<driver::copy_async>("cuMemcpyAsync", p0, p1, p2, p3); }
inline DriverResult copy_to_device(Address p0, const void* p1, size_t p2) { return detail::call_loaded<driver::copy_to_device>("cuMemcpyHtoD_v2", p0, p1, p2); }
inline DriverResult copy_to_host(void* p0, Address p1, size_t p2) { return detail::call_loaded<driver::copy_to_host>("cuMemcpyDtoH_v2", p0, p1, p2); }
inline DriverResult copy_on_device(Address p0, Address p1, size_t p2) { return detail::call_loaded<driver::copy_on_device>("cuMemcpyDtoD_v2", p0, p1, p2); }
inline DriverResult copy_to_device_async(Address p0, const void* p1, size_t p2, Queue p3) { return detail::call_loaded<driver::copy_to_device_async>("cuMemcpyHtoDAsync_v2", p0, p1, p2, p3); }
inline DriverResult copy_to_host_async(void* p0, Address p1, size_t p2, Queue p3) { return detail::call_loaded<driver::copy_to_host_async>("cuMemcpyDtoHAsync_v2", p0, p1, p2, p3); }
inline DriverResult copy_on_device_async(Address p0, Address p1, size_t p2, Queue p3) { return detail::call_loaded<driver::copy_on_device_async>("cuMemcpyDtoDAsync_v2", p0, p1, p2, p3); }
inline DriverResult fill_8(Address p0, unsigned char p1, size_t p2) { return detail::call_loaded<driver::fill_8>("cuMemsetD8_v2", p0, p1, p2); }
inline DriverResult fill_16(Address p0, unsigned short p1, size_t p2) { return detail::call_loaded<driver::fill_16>("cuMemsetD16_v2", p0, p1, p2); }
inline DriverResult fill_32(Address p0, unsigned p1, size_t p2) { return detail::call_loaded<driver::fill_32>("cuMemsetD32_v2", p0, p1, p2); }
inline DriverResult fill_8_async(Address p0, unsigned char p1, size_t p2, Queue p3) { return detail::call_loaded<driver::fill_8_async>("cuMemsetD8Async", p0, p1, p2, p3); }
inline DriverResult fill_16_async(Address p0, unsigned short p1, size_t p2, Queue p3) { return detail::call_loaded<driver::fill_16_async>("cuMemsetD16Async", p0, p1, p2, p3); }
inline DriverResult fill_32_async(Address p0, unsigned p1, size_t p2, Queue p3) { return detail::call_loaded<driver::fill_32_async>("cuMemsetD32Async", p0, p1, p2, p3); }
inline DriverResult get_pointer_attribute(void* p0, PointerAttribute p1, Address p2) { return detail::call_loaded<driver::get_pointer_attribute>("cuPointerGetAttribute", p0, p1, p2); }
inline DriverResult get_granularity(size_t* p0, const AllocationProperties* p1, Granularity p2) { return detail::call_loaded<driver::get_granularity>("cuMemGetAllocationGranularity", p0, p1, p2); }
inline DriverResult reserve_addresses(Address* p0, size_t p1, size_t p2, Address p3, unsigned long long p4) { return detail::call_loaded<driver::reserve_addresses>("cuMemAddressReserve", p0, p1, p2, p3, p4); }
inline DriverResult release_addresses(Address p0, size_t p1) { return detail::call_loaded<driver::release_addresses>("cuMemAddressFree", p0, p1); }
inline DriverResult create_allocation(Allocation* p0, size_t p1, const AllocationProperties* p2, unsigned long long p3) { return detail::call_loaded<driver::create_allocation>("cuMemCreate", p0, p1, p2, p3); }
inline DriverResult release_allocation(Allocation p0) { return detail::call_loaded<driver::release_allocation>("cuMemRelease", p0); }
inline DriverResult map(Address p0, size_t p1, size_t p2, Allocation p3, unsigned long long p4) { return detail::call_loaded<driver::map>("cuMemMap", p0, p1, p2, p3, p4); }
inline DriverResult unmap(Address p0, size_t p1) { return detail::call_loaded<driver::unmap>("cuMemUnmap", p0, p1); }
inline DriverResult set_access(Address p0, size_t p1, const Access* p2, size_t p3) { return detail::call_loaded<driver::set_access>("cuMemSetAccess", p0, p1, p2, p3); }
inline DriverResult create_queue(Queue* p0, unsigned p1) { return detail::call_loaded<driver::create_queue>("cuStreamCreate", p0, p1); }
inline DriverResult create_queue_with_priority(Queue* p0, unsigned p1, int p2) { return detail::call_loaded<driver::create_queue_with_priority>("cuStreamCreateWithPriority", p0, p1, p2); }
inline DriverResult destroy_queue(Queue p0) { return detail::call_loaded<driver::destroy_queue>("cuStreamDestroy_v2", p0); }
inline DriverResult synchronize_queue(Queue p0) { return detail::call_loaded<driver::synchronize_queue>("cuStreamSynchronize", p0); }
inline DriverResult query_queue(Queue p0) { return detail::call_loaded<driver::query_queue>("cuStreamQuery", p0); }
inline DriverResult queue_wait_event(Queue p0, Event p1, unsigned p2) { return detail::call_loaded<driver::queue_wait_event>("cuStreamWaitEvent", p0, p1, p2); }
inline DriverResult create_event(Event* p0, unsigned p1) { return detail::call_loaded<driver::create_event>("cuEventCreate", p0, p1); }
inline DriverResult destroy_event(Event p0) { return detail::call_loaded<driver::destroy_event>("cuEventDestroy_v2", p0); }
inline DriverResult record_event(Event p0, Queue p1) { return detail::call_loaded<driver::record_event>("cuEventRecord", p0, p1); }
inline DriverResult query_event(Event p0) { return detail::call_loaded<driver::query_event>("cuEventQuery", p0); }
inline DriverResult synchronize_event(Event p0) { return detail::call_loaded<driver::synchronize_event>("cuEventSynchronize", p0); }
inline DriverResult get_elapsed_time(float* p0, Event p1, Event p2) { return detail::call_loaded<driver::get_elapsed_time>("cuEventElapsedTime", p0, p1, p2); }

}  // namespace driver
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
