// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// <kp/driver.hpp> for C files, where kp::a::b<T> is called kp_a_b_T. In C++ these are the kp::
// names themselves.
#pragma once

#include <kp/c_api.h>
#include <kp/c/complex.h>
#include <kp/detail/library_versions.h>

#ifdef __cplusplus
#include <stdio.h>
extern "C++" {
#include <kp/driver.hpp>
}
#define kp_DriverResult kp::DriverResult
#define kp_driver_success kp::driver_success
#define kp_driver_error_invalid_value kp::driver::error_invalid_value
#define kp_driver_error_out_of_memory kp::driver::error_out_of_memory
#define kp_driver_error_not_initialized kp::driver::error_not_initialized
#define kp_driver_error_deinitialized kp::driver::error_deinitialized
#define kp_driver_error_no_device kp::driver::error_no_device
#define kp_driver_error_invalid_device kp::driver::error_invalid_device
#define kp_driver_error_invalid_image kp::driver::error_invalid_image
#define kp_driver_error_invalid_context kp::driver::error_invalid_context
#define kp_driver_error_context_already_current kp::driver::error_context_already_current
#define kp_driver_error_map_failed kp::driver::error_map_failed
#define kp_driver_error_unmap_failed kp::driver::error_unmap_failed
#define kp_driver_error_already_mapped kp::driver::error_already_mapped
#define kp_driver_error_no_binary_for_gpu kp::driver::error_no_binary_for_gpu
#define kp_driver_error_not_mapped kp::driver::error_not_mapped
#define kp_driver_error_ecc_uncorrectable kp::driver::error_ecc_uncorrectable
#define kp_driver_error_unsupported_limit kp::driver::error_unsupported_limit
#define kp_driver_error_context_already_in_use kp::driver::error_context_already_in_use
#define kp_driver_error_peer_access_unsupported kp::driver::error_peer_access_unsupported
#define kp_driver_error_invalid_ptx kp::driver::error_invalid_ptx
#define kp_driver_error_invalid_source kp::driver::error_invalid_source
#define kp_driver_error_file_not_found kp::driver::error_file_not_found
#define kp_driver_error_operating_system kp::driver::error_operating_system
#define kp_driver_error_invalid_handle kp::driver::error_invalid_handle
#define kp_driver_error_not_found kp::driver::error_not_found
#define kp_driver_error_not_ready kp::driver::error_not_ready
#define kp_driver_error_illegal_address kp::driver::error_illegal_address
#define kp_driver_error_launch_out_of_resources kp::driver::error_launch_out_of_resources
#define kp_driver_error_launch_timeout kp::driver::error_launch_timeout
#define kp_driver_error_peer_access_already_enabled kp::driver::error_peer_access_already_enabled
#define kp_driver_error_peer_access_not_enabled kp::driver::error_peer_access_not_enabled
#define kp_driver_error_primary_context_active kp::driver::error_primary_context_active
#define kp_driver_error_context_is_destroyed kp::driver::error_context_is_destroyed
#define kp_driver_error_assert kp::driver::error_assert
#define kp_driver_error_host_memory_already_registered kp::driver::error_host_memory_already_registered
#define kp_driver_error_host_memory_not_registered kp::driver::error_host_memory_not_registered
#define kp_driver_error_misaligned_address kp::driver::error_misaligned_address
#define kp_driver_error_launch_failed kp::driver::error_launch_failed
#define kp_driver_error_not_permitted kp::driver::error_not_permitted
#define kp_driver_error_not_supported kp::driver::error_not_supported
#define kp_driver_error_unknown kp::driver::error_unknown
#define kp_driver_Device kp::driver::Device
#define kp_driver_Address kp::driver::Address
#define kp_driver_Allocation kp::driver::Allocation
#define kp_driver_Queue kp::driver::Queue
#define kp_driver_Event kp::driver::Event
#define kp_driver_Context kp::driver::Context
#define kp_driver_Uuid kp::driver::Uuid
#define kp_driver_DeviceAttribute kp::driver::DeviceAttribute
#define kp_driver_max_threads_per_block kp::driver::max_threads_per_block
#define kp_driver_max_block_dim_x kp::driver::max_block_dim_x
#define kp_driver_max_block_dim_y kp::driver::max_block_dim_y
#define kp_driver_max_block_dim_z kp::driver::max_block_dim_z
#define kp_driver_max_grid_dim_x kp::driver::max_grid_dim_x
#define kp_driver_max_grid_dim_y kp::driver::max_grid_dim_y
#define kp_driver_max_grid_dim_z kp::driver::max_grid_dim_z
#define kp_driver_max_shared_memory_per_block kp::driver::max_shared_memory_per_block
#define kp_driver_shared_memory_per_block kp::driver::shared_memory_per_block
#define kp_driver_total_constant_memory kp::driver::total_constant_memory
#define kp_driver_warp_size kp::driver::warp_size
#define kp_driver_max_pitch kp::driver::max_pitch
#define kp_driver_max_registers_per_block kp::driver::max_registers_per_block
#define kp_driver_registers_per_block kp::driver::registers_per_block
#define kp_driver_clock_rate kp::driver::clock_rate
#define kp_driver_texture_alignment kp::driver::texture_alignment
#define kp_driver_gpu_overlap kp::driver::gpu_overlap
#define kp_driver_multiprocessor_count kp::driver::multiprocessor_count
#define kp_driver_kernel_exec_timeout kp::driver::kernel_exec_timeout
#define kp_driver_integrated kp::driver::integrated
#define kp_driver_can_map_host_memory kp::driver::can_map_host_memory
#define kp_driver_compute_mode kp::driver::compute_mode
#define kp_driver_maximum_texture1d_width kp::driver::maximum_texture1d_width
#define kp_driver_maximum_texture2d_width kp::driver::maximum_texture2d_width
#define kp_driver_maximum_texture2d_height kp::driver::maximum_texture2d_height
#define kp_driver_maximum_texture3d_width kp::driver::maximum_texture3d_width
#define kp_driver_maximum_texture3d_height kp::driver::maximum_texture3d_height
#define kp_driver_maximum_texture3d_depth kp::driver::maximum_texture3d_depth
#define kp_driver_maximum_texture2d_layered_width kp::driver::maximum_texture2d_layered_width
#define kp_driver_maximum_texture2d_layered_height kp::driver::maximum_texture2d_layered_height
#define kp_driver_maximum_texture2d_layered_layers kp::driver::maximum_texture2d_layered_layers
#define kp_driver_maximum_texture2d_array_width kp::driver::maximum_texture2d_array_width
#define kp_driver_maximum_texture2d_array_height kp::driver::maximum_texture2d_array_height
#define kp_driver_maximum_texture2d_array_numslices kp::driver::maximum_texture2d_array_numslices
#define kp_driver_surface_alignment kp::driver::surface_alignment
#define kp_driver_concurrent_kernels kp::driver::concurrent_kernels
#define kp_driver_ecc_enabled kp::driver::ecc_enabled
#define kp_driver_pci_bus_id kp::driver::pci_bus_id
#define kp_driver_pci_device_id kp::driver::pci_device_id
#define kp_driver_tcc_driver kp::driver::tcc_driver
#define kp_driver_memory_clock_rate kp::driver::memory_clock_rate
#define kp_driver_global_memory_bus_width kp::driver::global_memory_bus_width
#define kp_driver_l2_cache_size kp::driver::l2_cache_size
#define kp_driver_max_threads_per_multiprocessor kp::driver::max_threads_per_multiprocessor
#define kp_driver_async_engine_count kp::driver::async_engine_count
#define kp_driver_unified_addressing kp::driver::unified_addressing
#define kp_driver_maximum_texture1d_layered_width kp::driver::maximum_texture1d_layered_width
#define kp_driver_maximum_texture1d_layered_layers kp::driver::maximum_texture1d_layered_layers
#define kp_driver_can_tex2d_gather kp::driver::can_tex2d_gather
#define kp_driver_maximum_texture2d_gather_width kp::driver::maximum_texture2d_gather_width
#define kp_driver_maximum_texture2d_gather_height kp::driver::maximum_texture2d_gather_height
#define kp_driver_maximum_texture3d_width_alternate kp::driver::maximum_texture3d_width_alternate
#define kp_driver_maximum_texture3d_height_alternate kp::driver::maximum_texture3d_height_alternate
#define kp_driver_maximum_texture3d_depth_alternate kp::driver::maximum_texture3d_depth_alternate
#define kp_driver_pci_domain_id kp::driver::pci_domain_id
#define kp_driver_texture_pitch_alignment kp::driver::texture_pitch_alignment
#define kp_driver_maximum_texturecubemap_width kp::driver::maximum_texturecubemap_width
#define kp_driver_maximum_texturecubemap_layered_width kp::driver::maximum_texturecubemap_layered_width
#define kp_driver_maximum_texturecubemap_layered_layers kp::driver::maximum_texturecubemap_layered_layers
#define kp_driver_maximum_surface1d_width kp::driver::maximum_surface1d_width
#define kp_driver_maximum_surface2d_width kp::driver::maximum_surface2d_width
#define kp_driver_maximum_surface2d_height kp::driver::maximum_surface2d_height
#define kp_driver_maximum_surface3d_width kp::driver::maximum_surface3d_width
#define kp_driver_maximum_surface3d_height kp::driver::maximum_surface3d_height
#define kp_driver_maximum_surface3d_depth kp::driver::maximum_surface3d_depth
#define kp_driver_maximum_surface1d_layered_width kp::driver::maximum_surface1d_layered_width
#define kp_driver_maximum_surface1d_layered_layers kp::driver::maximum_surface1d_layered_layers
#define kp_driver_maximum_surface2d_layered_width kp::driver::maximum_surface2d_layered_width
#define kp_driver_maximum_surface2d_layered_height kp::driver::maximum_surface2d_layered_height
#define kp_driver_maximum_surface2d_layered_layers kp::driver::maximum_surface2d_layered_layers
#define kp_driver_maximum_surfacecubemap_width kp::driver::maximum_surfacecubemap_width
#define kp_driver_maximum_surfacecubemap_layered_width kp::driver::maximum_surfacecubemap_layered_width
#define kp_driver_maximum_surfacecubemap_layered_layers kp::driver::maximum_surfacecubemap_layered_layers
#define kp_driver_maximum_texture1d_linear_width kp::driver::maximum_texture1d_linear_width
#define kp_driver_maximum_texture2d_linear_width kp::driver::maximum_texture2d_linear_width
#define kp_driver_maximum_texture2d_linear_height kp::driver::maximum_texture2d_linear_height
#define kp_driver_maximum_texture2d_linear_pitch kp::driver::maximum_texture2d_linear_pitch
#define kp_driver_maximum_texture2d_mipmapped_width kp::driver::maximum_texture2d_mipmapped_width
#define kp_driver_maximum_texture2d_mipmapped_height kp::driver::maximum_texture2d_mipmapped_height
#define kp_driver_compute_capability_major kp::driver::compute_capability_major
#define kp_driver_compute_capability_minor kp::driver::compute_capability_minor
#define kp_driver_maximum_texture1d_mipmapped_width kp::driver::maximum_texture1d_mipmapped_width
#define kp_driver_stream_priorities_supported kp::driver::stream_priorities_supported
#define kp_driver_global_l1_cache_supported kp::driver::global_l1_cache_supported
#define kp_driver_local_l1_cache_supported kp::driver::local_l1_cache_supported
#define kp_driver_max_shared_memory_per_multiprocessor kp::driver::max_shared_memory_per_multiprocessor
#define kp_driver_max_registers_per_multiprocessor kp::driver::max_registers_per_multiprocessor
#define kp_driver_managed_memory kp::driver::managed_memory
#define kp_driver_multi_gpu_board kp::driver::multi_gpu_board
#define kp_driver_multi_gpu_board_group_id kp::driver::multi_gpu_board_group_id
#define kp_driver_host_native_atomic_supported kp::driver::host_native_atomic_supported
#define kp_driver_single_to_double_precision_perf_ratio kp::driver::single_to_double_precision_perf_ratio
#define kp_driver_pageable_memory_access kp::driver::pageable_memory_access
#define kp_driver_concurrent_managed_access kp::driver::concurrent_managed_access
#define kp_driver_compute_preemption_supported kp::driver::compute_preemption_supported
#define kp_driver_can_use_host_pointer_for_registered_mem kp::driver::can_use_host_pointer_for_registered_mem
#define kp_driver_cooperative_launch kp::driver::cooperative_launch
#define kp_driver_cooperative_multi_device_launch kp::driver::cooperative_multi_device_launch
#define kp_driver_max_shared_memory_per_block_optin kp::driver::max_shared_memory_per_block_optin
#define kp_driver_can_flush_remote_writes kp::driver::can_flush_remote_writes
#define kp_driver_host_register_supported kp::driver::host_register_supported
#define kp_driver_pageable_memory_access_uses_host_page_tables kp::driver::pageable_memory_access_uses_host_page_tables
#define kp_driver_direct_managed_mem_access_from_host kp::driver::direct_managed_mem_access_from_host
#define kp_driver_virtual_address_management_supported kp::driver::virtual_address_management_supported
#define kp_driver_virtual_memory_management_supported kp::driver::virtual_memory_management_supported
#define kp_driver_handle_type_posix_file_descriptor_supported kp::driver::handle_type_posix_file_descriptor_supported
#define kp_driver_handle_type_win32_handle_supported kp::driver::handle_type_win32_handle_supported
#define kp_driver_handle_type_win32_kmt_handle_supported kp::driver::handle_type_win32_kmt_handle_supported
#define kp_driver_max_blocks_per_multiprocessor kp::driver::max_blocks_per_multiprocessor
#define kp_driver_generic_compression_supported kp::driver::generic_compression_supported
#define kp_driver_max_persisting_l2_cache_size kp::driver::max_persisting_l2_cache_size
#define kp_driver_max_access_policy_window_size kp::driver::max_access_policy_window_size
#define kp_driver_gpu_direct_rdma_with_cuda_vmm_supported kp::driver::gpu_direct_rdma_with_cuda_vmm_supported
#define kp_driver_reserved_shared_memory_per_block kp::driver::reserved_shared_memory_per_block
#define kp_driver_sparse_cuda_array_supported kp::driver::sparse_cuda_array_supported
#define kp_driver_read_only_host_register_supported kp::driver::read_only_host_register_supported
#define kp_driver_timeline_semaphore_interop_supported kp::driver::timeline_semaphore_interop_supported
#define kp_driver_memory_pools_supported kp::driver::memory_pools_supported
#define kp_driver_gpu_direct_rdma_supported kp::driver::gpu_direct_rdma_supported
#define kp_driver_gpu_direct_rdma_flush_writes_options kp::driver::gpu_direct_rdma_flush_writes_options
#define kp_driver_gpu_direct_rdma_writes_ordering kp::driver::gpu_direct_rdma_writes_ordering
#define kp_driver_mempool_supported_handle_types kp::driver::mempool_supported_handle_types
#define kp_driver_cluster_launch kp::driver::cluster_launch
#define kp_driver_deferred_mapping_cuda_array_supported kp::driver::deferred_mapping_cuda_array_supported
#define kp_driver_can_use_64_bit_stream_mem_ops kp::driver::can_use_64_bit_stream_mem_ops
#define kp_driver_can_use_stream_wait_value_nor kp::driver::can_use_stream_wait_value_nor
#define kp_driver_dma_buf_supported kp::driver::dma_buf_supported
#define kp_driver_ipc_event_supported kp::driver::ipc_event_supported
#define kp_driver_mem_sync_domain_count kp::driver::mem_sync_domain_count
#define kp_driver_tensor_map_access_supported kp::driver::tensor_map_access_supported
#define kp_driver_handle_type_fabric_supported kp::driver::handle_type_fabric_supported
#define kp_driver_unified_function_pointers kp::driver::unified_function_pointers
#define kp_driver_numa_config kp::driver::numa_config
#define kp_driver_numa_id kp::driver::numa_id
#define kp_driver_multicast_supported kp::driver::multicast_supported
#define kp_driver_mps_enabled kp::driver::mps_enabled
#define kp_driver_host_numa_id kp::driver::host_numa_id
#define kp_driver_d3d12_cig_supported kp::driver::d3d12_cig_supported
#define kp_driver_ComputeMode kp::driver::ComputeMode
#define kp_driver_compute_mode_default kp::driver::compute_mode_default
#define kp_driver_compute_mode_prohibited kp::driver::compute_mode_prohibited
#define kp_driver_compute_mode_exclusive_process kp::driver::compute_mode_exclusive_process
#define kp_driver_ContextFlags kp::driver::ContextFlags
#define kp_driver_schedule_auto kp::driver::schedule_auto
#define kp_driver_schedule_spin kp::driver::schedule_spin
#define kp_driver_schedule_yield kp::driver::schedule_yield
#define kp_driver_schedule_blocking_sync kp::driver::schedule_blocking_sync
#define kp_driver_map_host kp::driver::map_host
#define kp_driver_keep_local_memory kp::driver::keep_local_memory
#define kp_driver_Limit kp::driver::Limit
#define kp_driver_stack_size kp::driver::stack_size
#define kp_driver_printf_fifo_size kp::driver::printf_fifo_size
#define kp_driver_malloc_heap_size kp::driver::malloc_heap_size
#define kp_driver_QueueFlags kp::driver::QueueFlags
#define kp_driver_queue_default kp::driver::queue_default
#define kp_driver_queue_non_blocking kp::driver::queue_non_blocking
#define kp_driver_EventFlags kp::driver::EventFlags
#define kp_driver_event_default kp::driver::event_default
#define kp_driver_event_blocking_sync kp::driver::event_blocking_sync
#define kp_driver_event_disable_timing kp::driver::event_disable_timing
#define kp_driver_AttachFlags kp::driver::AttachFlags
#define kp_driver_attach_global kp::driver::attach_global
#define kp_driver_attach_host kp::driver::attach_host
#define kp_driver_host_alloc_portable kp::driver::host_alloc_portable
#define kp_driver_host_alloc_mapped kp::driver::host_alloc_mapped
#define kp_driver_host_alloc_write_combined kp::driver::host_alloc_write_combined
#define kp_driver_host_register_portable kp::driver::host_register_portable
#define kp_driver_host_register_mapped kp::driver::host_register_mapped
#define kp_driver_MemoryType kp::driver::MemoryType
#define kp_driver_host_memory kp::driver::host_memory
#define kp_driver_device_memory kp::driver::device_memory
#define kp_driver_array_memory kp::driver::array_memory
#define kp_driver_unified_memory kp::driver::unified_memory
#define kp_driver_PointerAttribute kp::driver::PointerAttribute
#define kp_driver_pointer_memory_type kp::driver::pointer_memory_type
#define kp_driver_pointer_on_device kp::driver::pointer_on_device
#define kp_driver_pointer_on_host kp::driver::pointer_on_host
#define kp_driver_pointer_is_managed kp::driver::pointer_is_managed
#define kp_driver_pointer_device kp::driver::pointer_device
#define kp_driver_AllocationType kp::driver::AllocationType
#define kp_driver_no_allocation kp::driver::no_allocation
#define kp_driver_pinned_allocation kp::driver::pinned_allocation
#define kp_driver_HandleType kp::driver::HandleType
#define kp_driver_no_handle kp::driver::no_handle
#define kp_driver_file_handle kp::driver::file_handle
#define kp_driver_LocationType kp::driver::LocationType
#define kp_driver_no_location kp::driver::no_location
#define kp_driver_device_location kp::driver::device_location
#define kp_driver_Protection kp::driver::Protection
#define kp_driver_no_access kp::driver::no_access
#define kp_driver_read_access kp::driver::read_access
#define kp_driver_full_access kp::driver::full_access
#define kp_driver_Granularity kp::driver::Granularity
#define kp_driver_least_granularity kp::driver::least_granularity
#define kp_driver_best_granularity kp::driver::best_granularity
#define kp_driver_Location kp::driver::Location
#define kp_driver_AllocationProperties kp::driver::AllocationProperties
#define kp_driver_Access kp::driver::Access
#define kp_get_driver_error_name kp::get_driver_error_name
#define kp_get_driver_error_string kp::get_driver_error_string
#define kp_driver_initialize kp::driver::initialize
#define kp_driver_get_version kp::driver::get_version
#define kp_driver_get_device kp::driver::get_device
#define kp_driver_get_device_count kp::driver::get_device_count
#define kp_driver_get_device_name kp::driver::get_device_name
#define kp_driver_get_device_uuid kp::driver::get_device_uuid
#define kp_driver_get_total_memory kp::driver::get_total_memory
#define kp_driver_get_device_attribute kp::driver::get_device_attribute
#define kp_driver_get_compute_capability kp::driver::get_compute_capability
#define kp_driver_get_pci_bus_id kp::driver::get_pci_bus_id
#define kp_driver_get_device_by_pci_bus_id kp::driver::get_device_by_pci_bus_id
#define kp_driver_can_access_peer kp::driver::can_access_peer
#define kp_driver_retain_primary_context kp::driver::retain_primary_context
#define kp_driver_release_primary_context kp::driver::release_primary_context
#define kp_driver_reset_primary_context kp::driver::reset_primary_context
#define kp_driver_set_primary_flags kp::driver::set_primary_flags
#define kp_driver_get_primary_state kp::driver::get_primary_state
#define kp_driver_destroy_context kp::driver::destroy_context
#define kp_driver_push_context kp::driver::push_context
#define kp_driver_pop_context kp::driver::pop_context
#define kp_driver_set_context kp::driver::set_context
#define kp_driver_get_context kp::driver::get_context
#define kp_driver_get_context_device kp::driver::get_context_device
#define kp_driver_get_context_flags kp::driver::get_context_flags
#define kp_driver_synchronize_context kp::driver::synchronize_context
#define kp_driver_get_limit kp::driver::get_limit
#define kp_driver_set_limit kp::driver::set_limit
#define kp_driver_create_context kp::driver::create_context
#define kp_driver_get_memory_info kp::driver::get_memory_info
#define kp_driver_allocate kp::driver::allocate
#define kp_driver_allocate_pitched kp::driver::allocate_pitched
#define kp_driver_allocate_managed kp::driver::allocate_managed
#define kp_driver_allocate_async kp::driver::allocate_async
#define kp_driver_release kp::driver::release
#define kp_driver_release_async kp::driver::release_async
#define kp_driver_allocate_host kp::driver::allocate_host
#define kp_driver_allocate_host_with_flags kp::driver::allocate_host_with_flags
#define kp_driver_release_host kp::driver::release_host
#define kp_driver_get_mapped_address kp::driver::get_mapped_address
#define kp_driver_register_host kp::driver::register_host
#define kp_driver_unregister_host kp::driver::unregister_host
#define kp_driver_copy kp::driver::copy
#define kp_driver_copy_async kp::driver::copy_async
#define kp_driver_copy_to_device kp::driver::copy_to_device
#define kp_driver_copy_to_host kp::driver::copy_to_host
#define kp_driver_copy_on_device kp::driver::copy_on_device
#define kp_driver_copy_to_device_async kp::driver::copy_to_device_async
#define kp_driver_copy_to_host_async kp::driver::copy_to_host_async
#define kp_driver_copy_on_device_async kp::driver::copy_on_device_async
#define kp_driver_fill_8 kp::driver::fill_8
#define kp_driver_fill_16 kp::driver::fill_16
#define kp_driver_fill_32 kp::driver::fill_32
#define kp_driver_fill_8_async kp::driver::fill_8_async
#define kp_driver_fill_16_async kp::driver::fill_16_async
#define kp_driver_fill_32_async kp::driver::fill_32_async
#define kp_driver_get_pointer_attribute kp::driver::get_pointer_attribute
#define kp_driver_get_granularity kp::driver::get_granularity
#define kp_driver_reserve_addresses kp::driver::reserve_addresses
#define kp_driver_release_addresses kp::driver::release_addresses
#define kp_driver_create_allocation kp::driver::create_allocation
#define kp_driver_release_allocation kp::driver::release_allocation
#define kp_driver_map kp::driver::map
#define kp_driver_unmap kp::driver::unmap
#define kp_driver_set_access kp::driver::set_access
#define kp_driver_create_queue kp::driver::create_queue
#define kp_driver_create_queue_with_priority kp::driver::create_queue_with_priority
#define kp_driver_destroy_queue kp::driver::destroy_queue
#define kp_driver_synchronize_queue kp::driver::synchronize_queue
#define kp_driver_query_queue kp::driver::query_queue
#define kp_driver_queue_wait_event kp::driver::queue_wait_event
#define kp_driver_create_event kp::driver::create_event
#define kp_driver_destroy_event kp::driver::destroy_event
#define kp_driver_record_event kp::driver::record_event
#define kp_driver_query_event kp::driver::query_event
#define kp_driver_synchronize_event kp::driver::synchronize_event
#define kp_driver_get_elapsed_time kp::driver::get_elapsed_time

#else
typedef enum kp_DriverResult {
  kp_driver_success = 0,
  kp_driver_error_invalid_value = 1,
  kp_driver_error_out_of_memory = 2,
  kp_driver_error_not_initialized = 3,
  kp_driver_error_deinitialized = 4,
  kp_driver_error_no_device = 100,
  kp_driver_error_invalid_device = 101,
  kp_driver_error_invalid_image = 200,
  kp_driver_error_invalid_context = 201,
  kp_driver_error_context_already_current = 202,
  kp_driver_error_map_failed = 205,
  kp_driver_error_unmap_failed = 206,
  kp_driver_error_already_mapped = 208,
  kp_driver_error_no_binary_for_gpu = 209,
  kp_driver_error_not_mapped = 211,
  kp_driver_error_ecc_uncorrectable = 214,
  kp_driver_error_unsupported_limit = 215,
  kp_driver_error_context_already_in_use = 216,
  kp_driver_error_peer_access_unsupported = 217,
  kp_driver_error_invalid_ptx = 218,
  kp_driver_error_invalid_source = 300,
  kp_driver_error_file_not_found = 301,
  kp_driver_error_operating_system = 304,
  kp_driver_error_invalid_handle = 400,
  kp_driver_error_not_found = 500,
  kp_driver_error_not_ready = 600,
  kp_driver_error_illegal_address = 700,
  kp_driver_error_launch_out_of_resources = 701,
  kp_driver_error_launch_timeout = 702,
  kp_driver_error_peer_access_already_enabled = 704,
  kp_driver_error_peer_access_not_enabled = 705,
  kp_driver_error_primary_context_active = 708,
  kp_driver_error_context_is_destroyed = 709,
  kp_driver_error_assert = 710,
  kp_driver_error_host_memory_already_registered = 712,
  kp_driver_error_host_memory_not_registered = 713,
  kp_driver_error_misaligned_address = 716,
  kp_driver_error_launch_failed = 719,
  kp_driver_error_not_permitted = 800,
  kp_driver_error_not_supported = 801,
  kp_driver_error_unknown = 999,
} kp_DriverResult;
typedef int kp_driver_Device;
typedef unsigned long long kp_driver_Address;
typedef unsigned long long kp_driver_Allocation;
typedef kp_QueueHandle kp_driver_Queue;
typedef kp_EventHandle kp_driver_Event;
typedef struct kp_driver_ContextState* kp_driver_Context;
typedef kp_Uuid kp_driver_Uuid;
typedef enum kp_driver_DeviceAttribute {
  kp_driver_max_threads_per_block = 1,
  kp_driver_max_block_dim_x = 2,
  kp_driver_max_block_dim_y = 3,
  kp_driver_max_block_dim_z = 4,
  kp_driver_max_grid_dim_x = 5,
  kp_driver_max_grid_dim_y = 6,
  kp_driver_max_grid_dim_z = 7,
  kp_driver_max_shared_memory_per_block = 8,
  kp_driver_shared_memory_per_block = 8,
  kp_driver_total_constant_memory = 9,
  kp_driver_warp_size = 10,
  kp_driver_max_pitch = 11,
  kp_driver_max_registers_per_block = 12,
  kp_driver_registers_per_block = 12,
  kp_driver_clock_rate = 13,
  kp_driver_texture_alignment = 14,
  kp_driver_gpu_overlap = 15,
  kp_driver_multiprocessor_count = 16,
  kp_driver_kernel_exec_timeout = 17,
  kp_driver_integrated = 18,
  kp_driver_can_map_host_memory = 19,
  kp_driver_compute_mode = 20,
  kp_driver_maximum_texture1d_width = 21,
  kp_driver_maximum_texture2d_width = 22,
  kp_driver_maximum_texture2d_height = 23,
  kp_driver_maximum_texture3d_width = 24,
  kp_driver_maximum_texture3d_height = 25,
  kp_driver_maximum_texture3d_depth = 26,
  kp_driver_maximum_texture2d_layered_width = 27,
  kp_driver_maximum_texture2d_layered_height = 28,
  kp_driver_maximum_texture2d_layered_layers = 29,
  kp_driver_maximum_texture2d_array_width = 27,
  kp_driver_maximum_texture2d_array_height = 28,
  kp_driver_maximum_texture2d_array_numslices = 29,
  kp_driver_surface_alignment = 30,
  kp_driver_concurrent_kernels = 31,
  kp_driver_ecc_enabled = 32,
  kp_driver_pci_bus_id = 33,
  kp_driver_pci_device_id = 34,
  kp_driver_tcc_driver = 35,
  kp_driver_memory_clock_rate = 36,
  kp_driver_global_memory_bus_width = 37,
  kp_driver_l2_cache_size = 38,
  kp_driver_max_threads_per_multiprocessor = 39,
  kp_driver_async_engine_count = 40,
  kp_driver_unified_addressing = 41,
  kp_driver_maximum_texture1d_layered_width = 42,
  kp_driver_maximum_texture1d_layered_layers = 43,
  kp_driver_can_tex2d_gather = 44,
  kp_driver_maximum_texture2d_gather_width = 45,
  kp_driver_maximum_texture2d_gather_height = 46,
  kp_driver_maximum_texture3d_width_alternate = 47,
  kp_driver_maximum_texture3d_height_alternate = 48,
  kp_driver_maximum_texture3d_depth_alternate = 49,
  kp_driver_pci_domain_id = 50,
  kp_driver_texture_pitch_alignment = 51,
  kp_driver_maximum_texturecubemap_width = 52,
  kp_driver_maximum_texturecubemap_layered_width = 53,
  kp_driver_maximum_texturecubemap_layered_layers = 54,
  kp_driver_maximum_surface1d_width = 55,
  kp_driver_maximum_surface2d_width = 56,
  kp_driver_maximum_surface2d_height = 57,
  kp_driver_maximum_surface3d_width = 58,
  kp_driver_maximum_surface3d_height = 59,
  kp_driver_maximum_surface3d_depth = 60,
  kp_driver_maximum_surface1d_layered_width = 61,
  kp_driver_maximum_surface1d_layered_layers = 62,
  kp_driver_maximum_surface2d_layered_width = 63,
  kp_driver_maximum_surface2d_layered_height = 64,
  kp_driver_maximum_surface2d_layered_layers = 65,
  kp_driver_maximum_surfacecubemap_width = 66,
  kp_driver_maximum_surfacecubemap_layered_width = 67,
  kp_driver_maximum_surfacecubemap_layered_layers = 68,
  kp_driver_maximum_texture1d_linear_width = 69,
  kp_driver_maximum_texture2d_linear_width = 70,
  kp_driver_maximum_texture2d_linear_height = 71,
  kp_driver_maximum_texture2d_linear_pitch = 72,
  kp_driver_maximum_texture2d_mipmapped_width = 73,
  kp_driver_maximum_texture2d_mipmapped_height = 74,
  kp_driver_compute_capability_major = 75,
  kp_driver_compute_capability_minor = 76,
  kp_driver_maximum_texture1d_mipmapped_width = 77,
  kp_driver_stream_priorities_supported = 78,
  kp_driver_global_l1_cache_supported = 79,
  kp_driver_local_l1_cache_supported = 80,
  kp_driver_max_shared_memory_per_multiprocessor = 81,
  kp_driver_max_registers_per_multiprocessor = 82,
  kp_driver_managed_memory = 83,
  kp_driver_multi_gpu_board = 84,
  kp_driver_multi_gpu_board_group_id = 85,
  kp_driver_host_native_atomic_supported = 86,
  kp_driver_single_to_double_precision_perf_ratio = 87,
  kp_driver_pageable_memory_access = 88,
  kp_driver_concurrent_managed_access = 89,
  kp_driver_compute_preemption_supported = 90,
  kp_driver_can_use_host_pointer_for_registered_mem = 91,
  kp_driver_cooperative_launch = 95,
  kp_driver_cooperative_multi_device_launch = 96,
  kp_driver_max_shared_memory_per_block_optin = 97,
  kp_driver_can_flush_remote_writes = 98,
  kp_driver_host_register_supported = 99,
  kp_driver_pageable_memory_access_uses_host_page_tables = 100,
  kp_driver_direct_managed_mem_access_from_host = 101,
  kp_driver_virtual_address_management_supported = 102,
  kp_driver_virtual_memory_management_supported = 102,
  kp_driver_handle_type_posix_file_descriptor_supported = 103,
  kp_driver_handle_type_win32_handle_supported = 104,
  kp_driver_handle_type_win32_kmt_handle_supported = 105,
  kp_driver_max_blocks_per_multiprocessor = 106,
  kp_driver_generic_compression_supported = 107,
  kp_driver_max_persisting_l2_cache_size = 108,
  kp_driver_max_access_policy_window_size = 109,
  kp_driver_gpu_direct_rdma_with_cuda_vmm_supported = 110,
  kp_driver_reserved_shared_memory_per_block = 111,
  kp_driver_sparse_cuda_array_supported = 112,
  kp_driver_read_only_host_register_supported = 113,
  kp_driver_timeline_semaphore_interop_supported = 114,
  kp_driver_memory_pools_supported = 115,
  kp_driver_gpu_direct_rdma_supported = 116,
  kp_driver_gpu_direct_rdma_flush_writes_options = 117,
  kp_driver_gpu_direct_rdma_writes_ordering = 118,
  kp_driver_mempool_supported_handle_types = 119,
  kp_driver_cluster_launch = 120,
  kp_driver_deferred_mapping_cuda_array_supported = 121,
  kp_driver_can_use_64_bit_stream_mem_ops = 122,
  kp_driver_can_use_stream_wait_value_nor = 123,
  kp_driver_dma_buf_supported = 124,
  kp_driver_ipc_event_supported = 125,
  kp_driver_mem_sync_domain_count = 126,
  kp_driver_tensor_map_access_supported = 127,
  kp_driver_handle_type_fabric_supported = 128,
  kp_driver_unified_function_pointers = 129,
  kp_driver_numa_config = 130,
  kp_driver_numa_id = 131,
  kp_driver_multicast_supported = 132,
  kp_driver_mps_enabled = 133,
  kp_driver_host_numa_id = 134,
  kp_driver_d3d12_cig_supported = 135,
} kp_driver_DeviceAttribute;
typedef enum kp_driver_ComputeMode {
  kp_driver_compute_mode_default = 0,
  kp_driver_compute_mode_prohibited = 2,
  kp_driver_compute_mode_exclusive_process = 3,
} kp_driver_ComputeMode;
typedef enum kp_driver_ContextFlags {
  kp_driver_schedule_auto = 0,
  kp_driver_schedule_spin = 1,
  kp_driver_schedule_yield = 2,
  kp_driver_schedule_blocking_sync = 4,
  kp_driver_map_host = 8,
  kp_driver_keep_local_memory = 16,
} kp_driver_ContextFlags;
typedef enum kp_driver_Limit {
  kp_driver_stack_size = 0,
  kp_driver_printf_fifo_size = 1,
  kp_driver_malloc_heap_size = 2,
} kp_driver_Limit;
typedef enum kp_driver_QueueFlags {
  kp_driver_queue_default = 0,
  kp_driver_queue_non_blocking = 1,
} kp_driver_QueueFlags;
typedef enum kp_driver_EventFlags {
  kp_driver_event_default = 0,
  kp_driver_event_blocking_sync = 1,
  kp_driver_event_disable_timing = 2,
} kp_driver_EventFlags;
typedef enum kp_driver_AttachFlags {
  kp_driver_attach_global = 1,
  kp_driver_attach_host = 2,
} kp_driver_AttachFlags;
#define kp_driver_host_alloc_portable (0x01)
#define kp_driver_host_alloc_mapped (0x02)
#define kp_driver_host_alloc_write_combined (0x04)
#define kp_driver_host_register_portable (0x01)
#define kp_driver_host_register_mapped (0x02)
typedef enum kp_driver_MemoryType {
  kp_driver_host_memory = 1,
  kp_driver_device_memory = 2,
  kp_driver_array_memory = 3,
  kp_driver_unified_memory = 4,
} kp_driver_MemoryType;
typedef enum kp_driver_PointerAttribute {
  kp_driver_pointer_memory_type = 2,
  kp_driver_pointer_on_device = 3,
  kp_driver_pointer_on_host = 4,
  kp_driver_pointer_is_managed = 8,
  kp_driver_pointer_device = 9,
} kp_driver_PointerAttribute;
typedef enum kp_driver_AllocationType {
  kp_driver_no_allocation = 0,
  kp_driver_pinned_allocation = 1,
} kp_driver_AllocationType;
typedef enum kp_driver_HandleType {
  kp_driver_no_handle = 0,
  kp_driver_file_handle = 1,
} kp_driver_HandleType;
typedef enum kp_driver_LocationType {
  kp_driver_no_location = 0,
  kp_driver_device_location = 1,
} kp_driver_LocationType;
typedef enum kp_driver_Protection {
  kp_driver_no_access = 0,
  kp_driver_read_access = 1,
  kp_driver_full_access = 3,
} kp_driver_Protection;
typedef enum kp_driver_Granularity {
  kp_driver_least_granularity = 0,
  kp_driver_best_granularity = 1,
} kp_driver_Granularity;
typedef struct kp_driver_Location {
  kp_driver_LocationType type;
  int id;
} kp_driver_Location;
typedef struct kp_driver_AllocationProperties {
  kp_driver_AllocationType type;
  kp_driver_HandleType requestedHandleTypes;
  kp_driver_Location location;
  void* win32HandleMetaData;
  struct { unsigned char compressionType, gpuDirectRDMACapable; unsigned short usage; unsigned char reserved[4]; } allocFlags;
} kp_driver_AllocationProperties;
typedef struct kp_driver_Access {
  kp_driver_Location location;
  kp_driver_Protection flags;
} kp_driver_Access;
kp_DriverResult kp_get_driver_error_name(kp_DriverResult, const char**);
kp_DriverResult kp_get_driver_error_string(kp_DriverResult, const char**);
kp_DriverResult kp_driver_initialize(unsigned);
kp_DriverResult kp_driver_get_version(int*);
kp_DriverResult kp_driver_get_device(kp_driver_Device*, int);
kp_DriverResult kp_driver_get_device_count(int*);
kp_DriverResult kp_driver_get_device_name(char*, int, kp_driver_Device);
kp_DriverResult kp_driver_get_device_uuid(kp_driver_Uuid*, kp_driver_Device);
kp_DriverResult kp_driver_get_total_memory(size_t*, kp_driver_Device);
kp_DriverResult kp_driver_get_device_attribute(int*, kp_driver_DeviceAttribute, kp_driver_Device);
kp_DriverResult kp_driver_get_compute_capability(int*, int*, kp_driver_Device);
kp_DriverResult kp_driver_get_pci_bus_id(char*, int, kp_driver_Device);
kp_DriverResult kp_driver_get_device_by_pci_bus_id(kp_driver_Device*, const char*);
kp_DriverResult kp_driver_can_access_peer(int*, kp_driver_Device, kp_driver_Device);
kp_DriverResult kp_driver_retain_primary_context(kp_driver_Context*, kp_driver_Device);
kp_DriverResult kp_driver_release_primary_context(kp_driver_Device);
kp_DriverResult kp_driver_reset_primary_context(kp_driver_Device);
kp_DriverResult kp_driver_set_primary_flags(kp_driver_Device, unsigned);
kp_DriverResult kp_driver_get_primary_state(kp_driver_Device, unsigned*, int*);
kp_DriverResult kp_driver_destroy_context(kp_driver_Context);
kp_DriverResult kp_driver_push_context(kp_driver_Context);
kp_DriverResult kp_driver_pop_context(kp_driver_Context*);
kp_DriverResult kp_driver_set_context(kp_driver_Context);
kp_DriverResult kp_driver_get_context(kp_driver_Context*);
kp_DriverResult kp_driver_get_context_device(kp_driver_Device*);
kp_DriverResult kp_driver_get_context_flags(unsigned*);
kp_DriverResult kp_driver_synchronize_context(void);
kp_DriverResult kp_driver_get_limit(size_t*, kp_driver_Limit);
kp_DriverResult kp_driver_set_limit(kp_driver_Limit, size_t);
kp_DriverResult kp_driver_create_context(kp_driver_Context*, unsigned, kp_driver_Device);
kp_DriverResult kp_driver_get_memory_info(size_t*, size_t*);
kp_DriverResult kp_driver_allocate(kp_driver_Address*, size_t);
kp_DriverResult kp_driver_allocate_pitched(kp_driver_Address*, size_t*, size_t, size_t, unsigned);
kp_DriverResult kp_driver_allocate_managed(kp_driver_Address*, size_t, unsigned);
kp_DriverResult kp_driver_allocate_async(kp_driver_Address*, size_t, kp_driver_Queue);
kp_DriverResult kp_driver_release(kp_driver_Address);
kp_DriverResult kp_driver_release_async(kp_driver_Address, kp_driver_Queue);
kp_DriverResult kp_driver_allocate_host(void**, size_t);
kp_DriverResult kp_driver_allocate_host_with_flags(void**, size_t, unsigned);
kp_DriverResult kp_driver_release_host(void*);
kp_DriverResult kp_driver_get_mapped_address(kp_driver_Address*, void*, unsigned);
kp_DriverResult kp_driver_register_host(void*, size_t, unsigned);
kp_DriverResult kp_driver_unregister_host(void*);
kp_DriverResult kp_driver_copy(kp_driver_Address, kp_driver_Address, size_t);
kp_DriverResult kp_driver_copy_async(kp_driver_Address, kp_driver_Address, size_t, kp_driver_Queue);
kp_DriverResult kp_driver_copy_to_device(kp_driver_Address, const void*, size_t);
kp_DriverResult kp_driver_copy_to_host(void*, kp_driver_Address, size_t);
kp_DriverResult kp_driver_copy_on_device(kp_driver_Address, kp_driver_Address, size_t);
kp_DriverResult kp_driver_copy_to_device_async(kp_driver_Address, const void*, size_t, kp_driver_Queue);
kp_DriverResult kp_driver_copy_to_host_async(void*, kp_driver_Address, size_t, kp_driver_Queue);
kp_DriverResult kp_driver_copy_on_device_async(kp_driver_Address, kp_driver_Address, size_t, kp_driver_Queue);
kp_DriverResult kp_driver_fill_8(kp_driver_Address, unsigned char, size_t);
kp_DriverResult kp_driver_fill_16(kp_driver_Address, unsigned short, size_t);
kp_DriverResult kp_driver_fill_32(kp_driver_Address, unsigned, size_t);
kp_DriverResult kp_driver_fill_8_async(kp_driver_Address, unsigned char, size_t, kp_driver_Queue);
kp_DriverResult kp_driver_fill_16_async(kp_driver_Address, unsigned short, size_t, kp_driver_Queue);
kp_DriverResult kp_driver_fill_32_async(kp_driver_Address, unsigned, size_t, kp_driver_Queue);
kp_DriverResult kp_driver_get_pointer_attribute(void*, kp_driver_PointerAttribute, kp_driver_Address);
kp_DriverResult kp_driver_get_granularity(size_t*, const kp_driver_AllocationProperties*, kp_driver_Granularity);
kp_DriverResult kp_driver_reserve_addresses(kp_driver_Address*, size_t, size_t, kp_driver_Address, unsigned long long);
kp_DriverResult kp_driver_release_addresses(kp_driver_Address, size_t);
kp_DriverResult kp_driver_create_allocation(kp_driver_Allocation*, size_t, const kp_driver_AllocationProperties*, unsigned long long);
kp_DriverResult kp_driver_release_allocation(kp_driver_Allocation);
kp_DriverResult kp_driver_map(kp_driver_Address, size_t, size_t, kp_driver_Allocation, unsigned long long);
kp_DriverResult kp_driver_unmap(kp_driver_Address, size_t);
kp_DriverResult kp_driver_set_access(kp_driver_Address, size_t, const kp_driver_Access*, size_t);
kp_DriverResult kp_driver_create_queue(kp_driver_Queue*, unsigned);
kp_DriverResult kp_driver_create_queue_with_priority(kp_driver_Queue*, unsigned, int);
kp_DriverResult kp_driver_destroy_queue(kp_driver_Queue);
kp_DriverResult kp_driver_synchronize_queue(kp_driver_Queue);
kp_DriverResult kp_driver_query_queue(kp_driver_Queue);
kp_DriverResult kp_driver_queue_wait_event(kp_driver_Queue, kp_driver_Event, unsigned);
kp_DriverResult kp_driver_create_event(kp_driver_Event*, unsigned);
kp_DriverResult kp_driver_destroy_event(kp_driver_Event);
kp_DriverResult kp_driver_record_event(kp_driver_Event, kp_driver_Queue);
kp_DriverResult kp_driver_query_event(kp_driver_Event);
kp_DriverResult kp_driver_synchronize_event(kp_driver_Event);
kp_DriverResult kp_driver_get_elapsed_time(float*, kp_driver_Event, kp_driver_Event);
#endif
