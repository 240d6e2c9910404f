// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The host API for C files: kp::x is called kp_x. In C++ those are the kp:: names themselves, as
// macros because `struct kp_x` must work, so one header can serve both languages.
#pragma once

#ifdef __cplusplus

// Clang's wrapper of it for OpenMP target does not compile under extern "C++".
#include <stdio.h>

// A header that C shares may be included under extern "C".
extern "C++" {
#include <kp/graph.hpp>
#include <kp/hints.hpp>
#include <kp/host.hpp>
#include <kp/management.hpp>
}

#define kp_Error kp::Error
#define kp_success kp::success
#define kp_error_invalid_value kp::error_invalid_value
#define kp_error_memory_allocation kp::error_memory_allocation
#define kp_error_initialization_error kp::error_initialization_error
#define kp_error_runtime_unloading kp::error_runtime_unloading
#define kp_error_profiler_disabled kp::error_profiler_disabled
#define kp_error_profiler_not_initialized kp::error_profiler_not_initialized
#define kp_error_profiler_already_started kp::error_profiler_already_started
#define kp_error_profiler_already_stopped kp::error_profiler_already_stopped
#define kp_error_invalid_configuration kp::error_invalid_configuration
#define kp_error_invalid_pitch_value kp::error_invalid_pitch_value
#define kp_error_invalid_symbol kp::error_invalid_symbol
#define kp_error_invalid_host_pointer kp::error_invalid_host_pointer
#define kp_error_invalid_device_pointer kp::error_invalid_device_pointer
#define kp_error_invalid_texture kp::error_invalid_texture
#define kp_error_invalid_texture_binding kp::error_invalid_texture_binding
#define kp_error_invalid_channel_descriptor kp::error_invalid_channel_descriptor
#define kp_error_invalid_memcpy_direction kp::error_invalid_memcpy_direction
#define kp_error_address_of_constant kp::error_address_of_constant
#define kp_error_texture_fetch_failed kp::error_texture_fetch_failed
#define kp_error_texture_not_bound kp::error_texture_not_bound
#define kp_error_synchronization_error kp::error_synchronization_error
#define kp_error_invalid_filter_setting kp::error_invalid_filter_setting
#define kp_error_invalid_norm_setting kp::error_invalid_norm_setting
#define kp_error_mixed_device_execution kp::error_mixed_device_execution
#define kp_error_not_yet_implemented kp::error_not_yet_implemented
#define kp_error_memory_value_too_large kp::error_memory_value_too_large
#define kp_error_stub_library kp::error_stub_library
#define kp_error_insufficient_driver kp::error_insufficient_driver
#define kp_error_call_requires_newer_driver kp::error_call_requires_newer_driver
#define kp_error_invalid_surface kp::error_invalid_surface
#define kp_error_duplicate_variable_name kp::error_duplicate_variable_name
#define kp_error_duplicate_texture_name kp::error_duplicate_texture_name
#define kp_error_duplicate_surface_name kp::error_duplicate_surface_name
#define kp_error_devices_unavailable kp::error_devices_unavailable
#define kp_error_incompatible_driver_context kp::error_incompatible_driver_context
#define kp_error_missing_configuration kp::error_missing_configuration
#define kp_error_prior_launch_failure kp::error_prior_launch_failure
#define kp_error_launch_max_depth_exceeded kp::error_launch_max_depth_exceeded
#define kp_error_launch_file_scoped_tex kp::error_launch_file_scoped_tex
#define kp_error_launch_file_scoped_surf kp::error_launch_file_scoped_surf
#define kp_error_sync_depth_exceeded kp::error_sync_depth_exceeded
#define kp_error_launch_pending_count_exceeded kp::error_launch_pending_count_exceeded
#define kp_error_invalid_device_function kp::error_invalid_device_function
#define kp_error_no_device kp::error_no_device
#define kp_error_invalid_device kp::error_invalid_device
#define kp_error_device_not_licensed kp::error_device_not_licensed
#define kp_error_software_validity_not_established kp::error_software_validity_not_established
#define kp_error_startup_failure kp::error_startup_failure
#define kp_error_invalid_kernel_image kp::error_invalid_kernel_image
#define kp_error_device_uninitialized kp::error_device_uninitialized
#define kp_error_map_buffer_object_failed kp::error_map_buffer_object_failed
#define kp_error_unmap_buffer_object_failed kp::error_unmap_buffer_object_failed
#define kp_error_array_is_mapped kp::error_array_is_mapped
#define kp_error_already_mapped kp::error_already_mapped
#define kp_error_no_kernel_image_for_device kp::error_no_kernel_image_for_device
#define kp_error_already_acquired kp::error_already_acquired
#define kp_error_not_mapped kp::error_not_mapped
#define kp_error_not_mapped_as_array kp::error_not_mapped_as_array
#define kp_error_not_mapped_as_pointer kp::error_not_mapped_as_pointer
#define kp_error_ecc_uncorrectable kp::error_ecc_uncorrectable
#define kp_error_unsupported_limit kp::error_unsupported_limit
#define kp_error_device_already_in_use kp::error_device_already_in_use
#define kp_error_peer_access_unsupported kp::error_peer_access_unsupported
#define kp_error_invalid_ptx kp::error_invalid_ptx
#define kp_error_invalid_graphics_context kp::error_invalid_graphics_context
#define kp_error_nvlink_uncorrectable kp::error_nvlink_uncorrectable
#define kp_error_jit_compiler_not_found kp::error_jit_compiler_not_found
#define kp_error_unsupported_ptx_version kp::error_unsupported_ptx_version
#define kp_error_jit_compilation_disabled kp::error_jit_compilation_disabled
#define kp_error_unsupported_exec_affinity kp::error_unsupported_exec_affinity
#define kp_error_unsupported_dev_side_sync kp::error_unsupported_dev_side_sync
#define kp_error_contained kp::error_contained
#define kp_error_invalid_source kp::error_invalid_source
#define kp_error_file_not_found kp::error_file_not_found
#define kp_error_shared_object_symbol_not_found kp::error_shared_object_symbol_not_found
#define kp_error_shared_object_init_failed kp::error_shared_object_init_failed
#define kp_error_operating_system kp::error_operating_system
#define kp_error_invalid_resource_handle kp::error_invalid_resource_handle
#define kp_error_illegal_state kp::error_illegal_state
#define kp_error_lossy_query kp::error_lossy_query
#define kp_error_symbol_not_found kp::error_symbol_not_found
#define kp_error_not_ready kp::error_not_ready
#define kp_error_illegal_address kp::error_illegal_address
#define kp_error_launch_out_of_resources kp::error_launch_out_of_resources
#define kp_error_launch_timeout kp::error_launch_timeout
#define kp_error_launch_incompatible_texturing kp::error_launch_incompatible_texturing
#define kp_error_peer_access_already_enabled kp::error_peer_access_already_enabled
#define kp_error_peer_access_not_enabled kp::error_peer_access_not_enabled
#define kp_error_set_on_active_process kp::error_set_on_active_process
#define kp_error_context_is_destroyed kp::error_context_is_destroyed
#define kp_error_assert kp::error_assert
#define kp_error_too_many_peers kp::error_too_many_peers
#define kp_error_host_memory_already_registered kp::error_host_memory_already_registered
#define kp_error_host_memory_not_registered kp::error_host_memory_not_registered
#define kp_error_hardware_stack_error kp::error_hardware_stack_error
#define kp_error_illegal_instruction kp::error_illegal_instruction
#define kp_error_misaligned_address kp::error_misaligned_address
#define kp_error_invalid_address_space kp::error_invalid_address_space
#define kp_error_invalid_pc kp::error_invalid_pc
#define kp_error_launch_failure kp::error_launch_failure
#define kp_error_cooperative_launch_too_large kp::error_cooperative_launch_too_large
#define kp_error_tensor_memory_leak kp::error_tensor_memory_leak
#define kp_error_not_permitted kp::error_not_permitted
#define kp_error_not_supported kp::error_not_supported
#define kp_error_system_not_ready kp::error_system_not_ready
#define kp_error_system_driver_mismatch kp::error_system_driver_mismatch
#define kp_error_compat_not_supported_on_device kp::error_compat_not_supported_on_device
#define kp_error_mps_connection_failed kp::error_mps_connection_failed
#define kp_error_mps_rpc_failure kp::error_mps_rpc_failure
#define kp_error_mps_server_not_ready kp::error_mps_server_not_ready
#define kp_error_mps_max_clients_reached kp::error_mps_max_clients_reached
#define kp_error_mps_max_connections_reached kp::error_mps_max_connections_reached
#define kp_error_mps_client_terminated kp::error_mps_client_terminated
#define kp_error_cdp_not_supported kp::error_cdp_not_supported
#define kp_error_cdp_version_mismatch kp::error_cdp_version_mismatch
#define kp_error_stream_capture_unsupported kp::error_stream_capture_unsupported
#define kp_error_stream_capture_invalidated kp::error_stream_capture_invalidated
#define kp_error_stream_capture_merge kp::error_stream_capture_merge
#define kp_error_stream_capture_unmatched kp::error_stream_capture_unmatched
#define kp_error_stream_capture_unjoined kp::error_stream_capture_unjoined
#define kp_error_stream_capture_isolation kp::error_stream_capture_isolation
#define kp_error_stream_capture_implicit kp::error_stream_capture_implicit
#define kp_error_captured_event kp::error_captured_event
#define kp_error_stream_capture_wrong_thread kp::error_stream_capture_wrong_thread
#define kp_error_timeout kp::error_timeout
#define kp_error_graph_exec_update_failure kp::error_graph_exec_update_failure
#define kp_error_external_device kp::error_external_device
#define kp_error_invalid_cluster_size kp::error_invalid_cluster_size
#define kp_error_function_not_loaded kp::error_function_not_loaded
#define kp_error_invalid_resource_type kp::error_invalid_resource_type
#define kp_error_invalid_resource_configuration kp::error_invalid_resource_configuration
#define kp_error_unknown kp::error_unknown
#define kp_error_api_failure_base kp::error_api_failure_base
#define kp_get_last_error kp::get_last_error
#define kp_peek_last_error kp::peek_last_error
#define kp_get_error_name kp::get_error_name
#define kp_get_error_string kp::get_error_string
#define kp_DeviceAttribute kp::DeviceAttribute
#define kp_attribute_max_threads_per_block kp::attribute_max_threads_per_block
#define kp_attribute_max_block_dim_x kp::attribute_max_block_dim_x
#define kp_attribute_max_block_dim_y kp::attribute_max_block_dim_y
#define kp_attribute_max_block_dim_z kp::attribute_max_block_dim_z
#define kp_attribute_max_grid_dim_x kp::attribute_max_grid_dim_x
#define kp_attribute_max_grid_dim_y kp::attribute_max_grid_dim_y
#define kp_attribute_max_grid_dim_z kp::attribute_max_grid_dim_z
#define kp_attribute_max_shared_memory_per_block kp::attribute_max_shared_memory_per_block
#define kp_attribute_total_constant_memory kp::attribute_total_constant_memory
#define kp_attribute_warp_size kp::attribute_warp_size
#define kp_attribute_max_pitch kp::attribute_max_pitch
#define kp_attribute_max_registers_per_block kp::attribute_max_registers_per_block
#define kp_attribute_clock_rate kp::attribute_clock_rate
#define kp_attribute_texture_alignment kp::attribute_texture_alignment
#define kp_attribute_gpu_overlap kp::attribute_gpu_overlap
#define kp_attribute_multiprocessor_count kp::attribute_multiprocessor_count
#define kp_attribute_kernel_exec_timeout kp::attribute_kernel_exec_timeout
#define kp_attribute_integrated kp::attribute_integrated
#define kp_attribute_can_map_host_memory kp::attribute_can_map_host_memory
#define kp_attribute_compute_mode kp::attribute_compute_mode
#define kp_attribute_max_texture_1d_width kp::attribute_max_texture_1d_width
#define kp_attribute_max_texture_2d_width kp::attribute_max_texture_2d_width
#define kp_attribute_max_texture_2d_height kp::attribute_max_texture_2d_height
#define kp_attribute_max_texture_3d_width kp::attribute_max_texture_3d_width
#define kp_attribute_max_texture_3d_height kp::attribute_max_texture_3d_height
#define kp_attribute_max_texture_3d_depth kp::attribute_max_texture_3d_depth
#define kp_attribute_max_texture_2d_layered_width kp::attribute_max_texture_2d_layered_width
#define kp_attribute_max_texture_2d_layered_height kp::attribute_max_texture_2d_layered_height
#define kp_attribute_max_texture_2d_layered_layers kp::attribute_max_texture_2d_layered_layers
#define kp_attribute_surface_alignment kp::attribute_surface_alignment
#define kp_attribute_concurrent_kernels kp::attribute_concurrent_kernels
#define kp_attribute_ecc_enabled kp::attribute_ecc_enabled
#define kp_attribute_pci_bus_id kp::attribute_pci_bus_id
#define kp_attribute_pci_device_id kp::attribute_pci_device_id
#define kp_attribute_tcc_driver kp::attribute_tcc_driver
#define kp_attribute_memory_clock_rate kp::attribute_memory_clock_rate
#define kp_attribute_global_memory_bus_width kp::attribute_global_memory_bus_width
#define kp_attribute_l2_cache_size kp::attribute_l2_cache_size
#define kp_attribute_max_threads_per_multiprocessor kp::attribute_max_threads_per_multiprocessor
#define kp_attribute_async_engine_count kp::attribute_async_engine_count
#define kp_attribute_unified_addressing kp::attribute_unified_addressing
#define kp_attribute_max_texture_1d_layered_width kp::attribute_max_texture_1d_layered_width
#define kp_attribute_max_texture_1d_layered_layers kp::attribute_max_texture_1d_layered_layers
#define kp_attribute_max_texture_2d_gather_width kp::attribute_max_texture_2d_gather_width
#define kp_attribute_max_texture_2d_gather_height kp::attribute_max_texture_2d_gather_height
#define kp_attribute_max_texture_3d_width_alt kp::attribute_max_texture_3d_width_alt
#define kp_attribute_max_texture_3d_height_alt kp::attribute_max_texture_3d_height_alt
#define kp_attribute_max_texture_3d_depth_alt kp::attribute_max_texture_3d_depth_alt
#define kp_attribute_pci_domain_id kp::attribute_pci_domain_id
#define kp_attribute_texture_pitch_alignment kp::attribute_texture_pitch_alignment
#define kp_attribute_max_texture_cubemap_width kp::attribute_max_texture_cubemap_width
#define kp_attribute_max_texture_cubemap_layered_width kp::attribute_max_texture_cubemap_layered_width
#define kp_attribute_max_texture_cubemap_layered_layers kp::attribute_max_texture_cubemap_layered_layers
#define kp_attribute_max_surface_1d_width kp::attribute_max_surface_1d_width
#define kp_attribute_max_surface_2d_width kp::attribute_max_surface_2d_width
#define kp_attribute_max_surface_2d_height kp::attribute_max_surface_2d_height
#define kp_attribute_max_surface_3d_width kp::attribute_max_surface_3d_width
#define kp_attribute_max_surface_3d_height kp::attribute_max_surface_3d_height
#define kp_attribute_max_surface_3d_depth kp::attribute_max_surface_3d_depth
#define kp_attribute_max_surface_1d_layered_width kp::attribute_max_surface_1d_layered_width
#define kp_attribute_max_surface_1d_layered_layers kp::attribute_max_surface_1d_layered_layers
#define kp_attribute_max_surface_2d_layered_width kp::attribute_max_surface_2d_layered_width
#define kp_attribute_max_surface_2d_layered_height kp::attribute_max_surface_2d_layered_height
#define kp_attribute_max_surface_2d_layered_layers kp::attribute_max_surface_2d_layered_layers
#define kp_attribute_max_surface_cubemap_width kp::attribute_max_surface_cubemap_width
#define kp_attribute_max_surface_cubemap_layered_width kp::attribute_max_surface_cubemap_layered_width
#define kp_attribute_max_surface_cubemap_layered_layers kp::attribute_max_surface_cubemap_layered_layers
#define kp_attribute_max_texture_1d_linear_width kp::attribute_max_texture_1d_linear_width
#define kp_attribute_max_texture_2d_linear_width kp::attribute_max_texture_2d_linear_width
#define kp_attribute_max_texture_2d_linear_height kp::attribute_max_texture_2d_linear_height
#define kp_attribute_max_texture_2d_linear_pitch kp::attribute_max_texture_2d_linear_pitch
#define kp_attribute_max_texture_2d_mipmapped_width kp::attribute_max_texture_2d_mipmapped_width
#define kp_attribute_max_texture_2d_mipmapped_height kp::attribute_max_texture_2d_mipmapped_height
#define kp_attribute_compute_capability_major kp::attribute_compute_capability_major
#define kp_attribute_compute_capability_minor kp::attribute_compute_capability_minor
#define kp_attribute_max_texture_1d_mipmapped_width kp::attribute_max_texture_1d_mipmapped_width
#define kp_attribute_stream_priorities_supported kp::attribute_stream_priorities_supported
#define kp_attribute_global_l1_cache_supported kp::attribute_global_l1_cache_supported
#define kp_attribute_local_l1_cache_supported kp::attribute_local_l1_cache_supported
#define kp_attribute_max_shared_memory_per_multiprocessor kp::attribute_max_shared_memory_per_multiprocessor
#define kp_attribute_max_registers_per_multiprocessor kp::attribute_max_registers_per_multiprocessor
#define kp_attribute_managed_memory kp::attribute_managed_memory
#define kp_attribute_is_multi_gpu_board kp::attribute_is_multi_gpu_board
#define kp_attribute_multi_gpu_board_group_id kp::attribute_multi_gpu_board_group_id
#define kp_attribute_host_native_atomic_supported kp::attribute_host_native_atomic_supported
#define kp_attribute_single_to_double_precision_perf_ratio kp::attribute_single_to_double_precision_perf_ratio
#define kp_attribute_pageable_memory_access kp::attribute_pageable_memory_access
#define kp_attribute_concurrent_managed_access kp::attribute_concurrent_managed_access
#define kp_attribute_compute_preemption_supported kp::attribute_compute_preemption_supported
#define kp_attribute_can_use_host_pointer_for_registered_mem kp::attribute_can_use_host_pointer_for_registered_mem
#define kp_attribute_cooperative_launch kp::attribute_cooperative_launch
#define kp_attribute_cooperative_multi_device_launch kp::attribute_cooperative_multi_device_launch
#define kp_attribute_max_shared_memory_per_block_optin kp::attribute_max_shared_memory_per_block_optin
#define kp_attribute_can_flush_remote_writes kp::attribute_can_flush_remote_writes
#define kp_attribute_host_register_supported kp::attribute_host_register_supported
#define kp_attribute_pageable_memory_access_uses_host_page_tables kp::attribute_pageable_memory_access_uses_host_page_tables
#define kp_attribute_direct_managed_mem_access_from_host kp::attribute_direct_managed_mem_access_from_host
#define kp_attribute_max_blocks_per_multiprocessor kp::attribute_max_blocks_per_multiprocessor
#define kp_attribute_max_persisting_l2_cache_size kp::attribute_max_persisting_l2_cache_size
#define kp_attribute_max_access_policy_window_size kp::attribute_max_access_policy_window_size
#define kp_attribute_reserved_shared_memory_per_block kp::attribute_reserved_shared_memory_per_block
#define kp_attribute_sparse_array_supported kp::attribute_sparse_array_supported
#define kp_attribute_host_register_read_only_supported kp::attribute_host_register_read_only_supported
#define kp_attribute_timeline_semaphore_interop_supported kp::attribute_timeline_semaphore_interop_supported
#define kp_attribute_memory_pools_supported kp::attribute_memory_pools_supported
#define kp_attribute_gpu_direct_rdma_supported kp::attribute_gpu_direct_rdma_supported
#define kp_attribute_gpu_direct_rdma_flush_writes_options kp::attribute_gpu_direct_rdma_flush_writes_options
#define kp_attribute_gpu_direct_rdma_writes_ordering kp::attribute_gpu_direct_rdma_writes_ordering
#define kp_attribute_memory_pool_supported_handle_types kp::attribute_memory_pool_supported_handle_types
#define kp_attribute_cluster_launch kp::attribute_cluster_launch
#define kp_attribute_deferred_mapping_array_supported kp::attribute_deferred_mapping_array_supported
#define kp_ComputeMode kp::ComputeMode
#define kp_compute_mode_default kp::compute_mode_default
#define kp_compute_mode_exclusive kp::compute_mode_exclusive
#define kp_compute_mode_prohibited kp::compute_mode_prohibited
#define kp_compute_mode_exclusive_process kp::compute_mode_exclusive_process
#define kp_Uuid kp::Uuid
#define kp_DeviceProperties kp::DeviceProperties
#define kp_get_device_properties kp::get_device_properties
#define kp_get_device_attribute kp::get_device_attribute
#define kp_choose_device kp::choose_device
#define kp_get_pci_bus_id kp::get_pci_bus_id
#define kp_get_device_by_pci_bus_id kp::get_device_by_pci_bus_id
#define kp_Limit kp::Limit
#define kp_limit_stack_size kp::limit_stack_size
#define kp_limit_printf_fifo_size kp::limit_printf_fifo_size
#define kp_limit_malloc_heap_size kp::limit_malloc_heap_size
#define kp_limit_sync_depth kp::limit_sync_depth
#define kp_limit_pending_launch_count kp::limit_pending_launch_count
#define kp_limit_max_l2_fetch_granularity kp::limit_max_l2_fetch_granularity
#define kp_limit_persisting_l2_cache_size kp::limit_persisting_l2_cache_size
#define kp_CacheConfig kp::CacheConfig
#define kp_cache_prefer_none kp::cache_prefer_none
#define kp_cache_prefer_shared kp::cache_prefer_shared
#define kp_cache_prefer_l1 kp::cache_prefer_l1
#define kp_cache_prefer_equal kp::cache_prefer_equal
#define kp_SharedMemoryConfig kp::SharedMemoryConfig
#define kp_bank_size_default kp::bank_size_default
#define kp_bank_size_four_byte kp::bank_size_four_byte
#define kp_bank_size_eight_byte kp::bank_size_eight_byte
#define kp_PeerAttribute kp::PeerAttribute
#define kp_peer_performance_rank kp::peer_performance_rank
#define kp_peer_access_supported kp::peer_access_supported
#define kp_peer_native_atomic_supported kp::peer_native_atomic_supported
#define kp_peer_array_access_supported kp::peer_array_access_supported
#define kp_device_schedule_auto kp::device_schedule_auto
#define kp_device_schedule_spin kp::device_schedule_spin
#define kp_device_schedule_yield kp::device_schedule_yield
#define kp_device_schedule_blocking_sync kp::device_schedule_blocking_sync
#define kp_device_schedule_mask kp::device_schedule_mask
#define kp_device_map_host kp::device_map_host
#define kp_device_local_resize_to_max kp::device_local_resize_to_max
#define kp_device_sync_memory_operations kp::device_sync_memory_operations
#define kp_device_flags_mask kp::device_flags_mask
#define kp_peer_access_default kp::peer_access_default
#define kp_get_device_count kp::get_device_count
#define kp_get_device kp::get_device
#define kp_set_device kp::set_device
#define kp_synchronize_device kp::synchronize_device
#define kp_reset_device kp::reset_device
#define kp_get_device_flags kp::get_device_flags
#define kp_set_device_flags kp::set_device_flags
#define kp_get_limit kp::get_limit
#define kp_set_limit kp::set_limit
#define kp_get_cache_config kp::get_cache_config
#define kp_set_cache_config kp::set_cache_config
#define kp_get_shared_memory_config kp::get_shared_memory_config
#define kp_set_shared_memory_config kp::set_shared_memory_config
#define kp_can_access_peer kp::can_access_peer
#define kp_enable_peer_access kp::enable_peer_access
#define kp_disable_peer_access kp::disable_peer_access
#define kp_get_peer_attribute kp::get_peer_attribute
#define kp_get_driver_version kp::get_driver_version
#define kp_get_runtime_version kp::get_runtime_version
#define kp_start_profiler kp::start_profiler
#define kp_stop_profiler kp::stop_profiler
#define kp_QueueHandle kp::QueueHandle
#define kp_QueueCallback kp::QueueCallback
#define kp_HostFunction kp::HostFunction
#define kp_queue_default kp::queue_default
#define kp_queue_non_blocking kp::queue_non_blocking
#define kp_queue_blocking kp::queue_blocking
#define kp_legacy_queue kp::legacy_queue
#define kp_per_thread_queue kp::per_thread_queue
#define kp_create_queue kp::create_queue
#define kp_create_queue_with_flags kp::create_queue_with_flags
#define kp_create_queue_with_priority kp::create_queue_with_priority
#define kp_destroy_queue kp::destroy_queue
#define kp_get_queue_flags kp::get_queue_flags
#define kp_get_queue_priority kp::get_queue_priority
#define kp_get_queue_priority_range kp::get_queue_priority_range
#define kp_synchronize_queue kp::synchronize_queue
#define kp_query_queue kp::query_queue
#define kp_add_queue_callback kp::add_queue_callback
#define kp_launch_host_function kp::launch_host_function
#define kp_EventHandle kp::EventHandle
#define kp_event_default kp::event_default
#define kp_event_blocking_sync kp::event_blocking_sync
#define kp_event_disable_timing kp::event_disable_timing
#define kp_event_interprocess kp::event_interprocess
#define kp_event_record_default kp::event_record_default
#define kp_event_wait_default kp::event_wait_default
#define kp_create_event kp::create_event
#define kp_create_event_with_flags kp::create_event_with_flags
#define kp_destroy_event kp::destroy_event
#define kp_record_event kp::record_event
#define kp_record_event_with_flags kp::record_event_with_flags
#define kp_query_event kp::query_event
#define kp_synchronize_event kp::synchronize_event
#define kp_queue_wait_event kp::queue_wait_event
#define kp_get_elapsed_time kp::get_elapsed_time
#define kp_MemoryType kp::MemoryType
#define kp_memory_type_unregistered kp::memory_type_unregistered
#define kp_memory_type_host kp::memory_type_host
#define kp_memory_type_device kp::memory_type_device
#define kp_memory_type_managed kp::memory_type_managed
#define kp_PointerAttributes kp::PointerAttributes
#define kp_host_alloc_default kp::host_alloc_default
#define kp_host_alloc_portable kp::host_alloc_portable
#define kp_host_alloc_mapped kp::host_alloc_mapped
#define kp_host_alloc_write_combined kp::host_alloc_write_combined
#define kp_host_register_default kp::host_register_default
#define kp_host_register_portable kp::host_register_portable
#define kp_host_register_mapped kp::host_register_mapped
#define kp_host_register_io_memory kp::host_register_io_memory
#define kp_host_register_read_only kp::host_register_read_only
#define kp_cpu_device_id kp::cpu_device_id
#define kp_invalid_device_id kp::invalid_device_id
#define kp_malloc_device kp::malloc_device
#define kp_free_device kp::free_device
#define kp_malloc_async kp::malloc_async
#define kp_free_async kp::free_async
#define kp_malloc_host kp::malloc_host
#define kp_malloc_host_with_flags kp::malloc_host_with_flags
#define kp_free_host kp::free_host
#define kp_register_host kp::register_host
#define kp_unregister_host kp::unregister_host
#define kp_get_mapped_pointer kp::get_mapped_pointer
#define kp_get_host_flags kp::get_host_flags
#define kp_get_memory_info kp::get_memory_info
#define kp_get_pointer_attributes kp::get_pointer_attributes
#define kp_MemoryAdvice kp::MemoryAdvice
#define kp_advice_set_read_mostly kp::advice_set_read_mostly
#define kp_advice_unset_read_mostly kp::advice_unset_read_mostly
#define kp_advice_set_preferred_location kp::advice_set_preferred_location
#define kp_advice_unset_preferred_location kp::advice_unset_preferred_location
#define kp_advice_set_accessed_by kp::advice_set_accessed_by
#define kp_advice_unset_accessed_by kp::advice_unset_accessed_by
#define kp_LocationType kp::LocationType
#define kp_location_invalid kp::location_invalid
#define kp_location_device kp::location_device
#define kp_location_host kp::location_host
#define kp_location_host_numa kp::location_host_numa
#define kp_location_host_numa_current kp::location_host_numa_current
#define kp_MemoryLocation kp::MemoryLocation
#define kp_attach_global kp::attach_global
#define kp_attach_host kp::attach_host
#define kp_attach_single kp::attach_single
#define kp_malloc_managed kp::malloc_managed
#define kp_attach_async kp::attach_async
#define kp_prefetch_async kp::prefetch_async
#define kp_prefetch_to_location_async kp::prefetch_to_location_async
#define kp_advise_memory kp::advise_memory
#define kp_advise_memory_location kp::advise_memory_location
#define kp_MemcpyKind kp::MemcpyKind
#define kp_host_to_host kp::host_to_host
#define kp_host_to_device kp::host_to_device
#define kp_device_to_host kp::device_to_host
#define kp_device_to_device kp::device_to_device
#define kp_inferred_direction kp::inferred_direction
#define kp_memcpy kp::memcpy
#define kp_memcpy_async kp::memcpy_async
#define kp_memcpy_peer kp::memcpy_peer
#define kp_memcpy_peer_async kp::memcpy_peer_async
#define kp_memset kp::memset
#define kp_memset_async kp::memset_async
#define kp_Array kp::Array
#define kp_PitchedPointer kp::PitchedPointer
#define kp_Extent kp::Extent
#define kp_Position kp::Position
#define kp_Memcpy3dParameters kp::Memcpy3dParameters
#define kp_Memcpy3dPeerParameters kp::Memcpy3dPeerParameters
#define kp_make_pitched_pointer kp::make_pitched_pointer
#define kp_make_extent kp::make_extent
#define kp_make_position kp::make_position
#define kp_malloc_pitched kp::malloc_pitched
#define kp_malloc_3d kp::malloc_3d
#define kp_memcpy_2d kp::memcpy_2d
#define kp_memcpy_2d_async kp::memcpy_2d_async
#define kp_memcpy_3d kp::memcpy_3d
#define kp_memcpy_3d_async kp::memcpy_3d_async
#define kp_memcpy_3d_peer kp::memcpy_3d_peer
#define kp_memcpy_3d_peer_async kp::memcpy_3d_peer_async
#define kp_memset_2d kp::memset_2d
#define kp_memset_2d_async kp::memset_2d_async
#define kp_memset_3d kp::memset_3d
#define kp_memset_3d_async kp::memset_3d_async
#define kp_memcpy_to_symbol kp::memcpy_to_symbol
#define kp_memcpy_to_symbol_async kp::memcpy_to_symbol_async
#define kp_memcpy_from_symbol kp::memcpy_from_symbol
#define kp_memcpy_from_symbol_async kp::memcpy_from_symbol_async
#define kp_get_symbol_address kp::get_symbol_address
#define kp_get_symbol_size kp::get_symbol_size
#define kp_ChannelKind kp::ChannelKind
#define kp_signed_channels kp::signed_channels
#define kp_unsigned_channels kp::unsigned_channels
#define kp_float_channels kp::float_channels
#define kp_no_channels kp::no_channels
#define kp_ChannelFormat kp::ChannelFormat
#define kp_MipmappedArray kp::MipmappedArray
#define kp_ArrayHandle kp::ArrayHandle
#define kp_ConstArrayHandle kp::ConstArrayHandle
#define kp_MipmapHandle kp::MipmapHandle
#define kp_ConstMipmapHandle kp::ConstMipmapHandle
#define kp_array_default kp::array_default
#define kp_array_layered kp::array_layered
#define kp_array_for_surfaces kp::array_for_surfaces
#define kp_array_cubemap kp::array_cubemap
#define kp_array_for_gather kp::array_for_gather
#define kp_make_channel_format kp::make_channel_format
#define kp_make_half_format kp::make_half_format
#define kp_make_half2_format kp::make_half2_format
#define kp_make_half4_format kp::make_half4_format
#define kp_malloc_array kp::malloc_array
#define kp_malloc_3d_array kp::malloc_3d_array
#define kp_free_array kp::free_array
#define kp_get_array_info kp::get_array_info
#define kp_get_array_format kp::get_array_format
#define kp_malloc_mipmap kp::malloc_mipmap
#define kp_get_mipmap_level kp::get_mipmap_level
#define kp_free_mipmap kp::free_mipmap
#define kp_memcpy_to_array kp::memcpy_to_array
#define kp_memcpy_from_array kp::memcpy_from_array
#define kp_memcpy_to_array_async kp::memcpy_to_array_async
#define kp_memcpy_from_array_async kp::memcpy_from_array_async
#define kp_memcpy_2d_to_array kp::memcpy_2d_to_array
#define kp_memcpy_2d_from_array kp::memcpy_2d_from_array
#define kp_memcpy_2d_to_array_async kp::memcpy_2d_to_array_async
#define kp_memcpy_2d_from_array_async kp::memcpy_2d_from_array_async
#define kp_memcpy_2d_between_arrays kp::memcpy_2d_between_arrays
#define kp_AddressMode kp::AddressMode
#define kp_address_wrap kp::address_wrap
#define kp_address_clamp kp::address_clamp
#define kp_address_mirror kp::address_mirror
#define kp_address_border kp::address_border
#define kp_FilterMode kp::FilterMode
#define kp_filter_point kp::filter_point
#define kp_filter_linear kp::filter_linear
#define kp_ReadMode kp::ReadMode
#define kp_read_element kp::read_element
#define kp_read_normalized kp::read_normalized
#define kp_BoundaryMode kp::BoundaryMode
#define kp_boundary_zero kp::boundary_zero
#define kp_boundary_clamp kp::boundary_clamp
#define kp_boundary_trap kp::boundary_trap
#define kp_ResourceType kp::ResourceType
#define kp_resource_array kp::resource_array
#define kp_resource_mipmap kp::resource_mipmap
#define kp_resource_linear kp::resource_linear
#define kp_resource_pitched kp::resource_pitched
#define kp_Resource kp::Resource
#define kp_TextureSettings kp::TextureSettings
#define kp_ResourceView kp::ResourceView
#define kp_TextureObject kp::TextureObject
#define kp_SurfaceObject kp::SurfaceObject
#define kp_shape_1d kp::shape_1d
#define kp_shape_2d kp::shape_2d
#define kp_shape_3d kp::shape_3d
#define kp_shape_cubemap kp::shape_cubemap
#define kp_shape_1d_layered kp::shape_1d_layered
#define kp_shape_2d_layered kp::shape_2d_layered
#define kp_shape_cubemap_layered kp::shape_cubemap_layered
#define kp_create_texture kp::create_texture
#define kp_destroy_texture kp::destroy_texture
#define kp_create_surface kp::create_surface
#define kp_destroy_surface kp::destroy_surface
#define kp_KernelAttributes kp::KernelAttributes
#define kp_KernelAttribute kp::KernelAttribute
#define kp_kernel_max_dynamic_shared_size kp::kernel_max_dynamic_shared_size
#define kp_kernel_preferred_shared_carveout kp::kernel_preferred_shared_carveout
#define kp_SharedCarveout kp::SharedCarveout
#define kp_carveout_default kp::carveout_default
#define kp_carveout_max_l1 kp::carveout_max_l1
#define kp_carveout_max_shared kp::carveout_max_shared
#define kp_launch_kernel kp::launch_kernel
#define kp_launch_cooperative_kernel kp::launch_cooperative_kernel
#define kp_get_kernel_attributes kp::get_kernel_attributes
#define kp_set_kernel_attribute kp::set_kernel_attribute
#define kp_set_kernel_cache_config kp::set_kernel_cache_config
#define kp_set_kernel_shared_memory_config kp::set_kernel_shared_memory_config
#define kp_occupancy_default kp::occupancy_default
#define kp_occupancy_disable_caching_override kp::occupancy_disable_caching_override
#define kp_max_active_blocks kp::max_active_blocks
#define kp_max_active_blocks_with_flags kp::max_active_blocks_with_flags
#define kp_available_dynamic_shared kp::available_dynamic_shared
#define kp_ManagementStatus kp::ManagementStatus
#define kp_management_success kp::management_success
#define kp_management_uninitialized kp::management_uninitialized
#define kp_management_invalid_argument kp::management_invalid_argument
#define kp_management_not_supported kp::management_not_supported
#define kp_management_no_permission kp::management_no_permission
#define kp_management_already_initialized kp::management_already_initialized
#define kp_management_not_found kp::management_not_found
#define kp_management_insufficient_size kp::management_insufficient_size
#define kp_management_insufficient_power kp::management_insufficient_power
#define kp_management_driver_not_loaded kp::management_driver_not_loaded
#define kp_management_timeout kp::management_timeout
#define kp_management_irq_issue kp::management_irq_issue
#define kp_management_library_not_found kp::management_library_not_found
#define kp_management_function_not_found kp::management_function_not_found
#define kp_management_corrupted_inforom kp::management_corrupted_inforom
#define kp_management_gpu_is_lost kp::management_gpu_is_lost
#define kp_management_reset_required kp::management_reset_required
#define kp_management_operating_system kp::management_operating_system
#define kp_management_lib_rm_version_mismatch kp::management_lib_rm_version_mismatch
#define kp_management_in_use kp::management_in_use
#define kp_management_memory kp::management_memory
#define kp_management_no_data kp::management_no_data
#define kp_management_insufficient_resources kp::management_insufficient_resources
#define kp_management_freq_not_supported kp::management_freq_not_supported
#define kp_management_argument_version_mismatch kp::management_argument_version_mismatch
#define kp_management_deprecated kp::management_deprecated
#define kp_management_not_ready kp::management_not_ready
#define kp_management_gpu_not_found kp::management_gpu_not_found
#define kp_management_invalid_state kp::management_invalid_state
#define kp_management_unknown kp::management_unknown
#define kp_ClockType kp::ClockType
#define kp_graphics_clock kp::graphics_clock
#define kp_multiprocessor_clock kp::multiprocessor_clock
#define kp_memory_clock kp::memory_clock
#define kp_video_clock kp::video_clock
#define kp_ManagedObject kp::ManagedObject
#define kp_ManagedDevice kp::ManagedDevice
#define kp_device_name_buffer_size kp::device_name_buffer_size
#define kp_start_management kp::start_management
#define kp_stop_management kp::stop_management
#define kp_get_management_error_string kp::get_management_error_string
#define kp_get_managed_device_count kp::get_managed_device_count
#define kp_get_managed_device kp::get_managed_device
#define kp_get_managed_device_by_pci_bus_id kp::get_managed_device_by_pci_bus_id
#define kp_get_managed_device_name kp::get_managed_device_name
#define kp_get_peak_clock kp::get_peak_clock
#define kp_PoolHandle kp::PoolHandle
#define kp_PoolAttribute kp::PoolAttribute
#define kp_pool_reuse_follow_event_dependencies kp::pool_reuse_follow_event_dependencies
#define kp_pool_reuse_allow_opportunistic kp::pool_reuse_allow_opportunistic
#define kp_pool_reuse_allow_internal_dependencies kp::pool_reuse_allow_internal_dependencies
#define kp_pool_release_threshold kp::pool_release_threshold
#define kp_pool_reserved_bytes kp::pool_reserved_bytes
#define kp_pool_peak_reserved_bytes kp::pool_peak_reserved_bytes
#define kp_pool_used_bytes kp::pool_used_bytes
#define kp_pool_peak_used_bytes kp::pool_peak_used_bytes
#define kp_AllocationType kp::AllocationType
#define kp_allocation_invalid kp::allocation_invalid
#define kp_allocation_pinned kp::allocation_pinned
#define kp_SharingType kp::SharingType
#define kp_sharing_none kp::sharing_none
#define kp_sharing_posix_descriptor kp::sharing_posix_descriptor
#define kp_sharing_win32 kp::sharing_win32
#define kp_sharing_win32_kmt kp::sharing_win32_kmt
#define kp_sharing_fabric kp::sharing_fabric
#define kp_AccessFlags kp::AccessFlags
#define kp_access_none kp::access_none
#define kp_access_read kp::access_read
#define kp_access_read_write kp::access_read_write
#define kp_PoolProperties kp::PoolProperties
#define kp_AccessDescription kp::AccessDescription
#define kp_get_default_pool kp::get_default_pool
#define kp_get_device_pool kp::get_device_pool
#define kp_set_device_pool kp::set_device_pool
#define kp_create_pool kp::create_pool
#define kp_destroy_pool kp::destroy_pool
#define kp_get_pool_attribute kp::get_pool_attribute
#define kp_set_pool_attribute kp::set_pool_attribute
#define kp_get_pool_access kp::get_pool_access
#define kp_set_pool_access kp::set_pool_access
#define kp_trim_pool kp::trim_pool
#define kp_malloc_from_pool_async kp::malloc_from_pool_async
#define kp_RangeAttribute kp::RangeAttribute
#define kp_range_read_mostly kp::range_read_mostly
#define kp_range_preferred_location kp::range_preferred_location
#define kp_range_accessed_by kp::range_accessed_by
#define kp_range_last_prefetch_location kp::range_last_prefetch_location
#define kp_AccessProperty kp::AccessProperty
#define kp_access_normal kp::access_normal
#define kp_access_streaming kp::access_streaming
#define kp_access_persisting kp::access_persisting
#define kp_AccessPolicyWindow kp::AccessPolicyWindow
#define kp_QueueAttribute kp::QueueAttribute
#define kp_queue_access_policy_window kp::queue_access_policy_window
#define kp_launch_no_attribute kp::launch_no_attribute
#define kp_launch_access_policy_window kp::launch_access_policy_window
#define kp_launch_cooperative kp::launch_cooperative
#define kp_launch_may_overlap kp::launch_may_overlap
#define kp_launch_priority kp::launch_priority
#define kp_launch_shared_carveout kp::launch_shared_carveout
#define kp_QueueAttributeValue kp::QueueAttributeValue
#define kp_LaunchAttribute kp::LaunchAttribute
#define kp_LaunchConfiguration kp::LaunchConfiguration
#define kp_launch_configured_kernel kp::launch_configured_kernel
#define kp_get_range_attribute kp::get_range_attribute
#define kp_get_range_attributes kp::get_range_attributes
#define kp_get_queue_attribute kp::get_queue_attribute
#define kp_set_queue_attribute kp::set_queue_attribute
#define kp_copy_queue_attributes kp::copy_queue_attributes
#define kp_reset_persisting_cache kp::reset_persisting_cache
#define kp_GraphHandle kp::GraphHandle
#define kp_NodeHandle kp::NodeHandle
#define kp_GraphExecHandle kp::GraphExecHandle
#define kp_CaptureMode kp::CaptureMode
#define kp_capture_global kp::capture_global
#define kp_capture_thread_local kp::capture_thread_local
#define kp_capture_relaxed kp::capture_relaxed
#define kp_CaptureStatus kp::CaptureStatus
#define kp_capture_none kp::capture_none
#define kp_capture_active kp::capture_active
#define kp_capture_invalidated kp::capture_invalidated
#define kp_NodeType kp::NodeType
#define kp_node_kernel kp::node_kernel
#define kp_node_memcpy kp::node_memcpy
#define kp_node_memset kp::node_memset
#define kp_node_host kp::node_host
#define kp_node_graph kp::node_graph
#define kp_node_empty kp::node_empty
#define kp_node_wait_event kp::node_wait_event
#define kp_node_record_event kp::node_record_event
#define kp_node_allocation kp::node_allocation
#define kp_node_free kp::node_free
#define kp_InstantiateFlags kp::InstantiateFlags
#define kp_instantiate_auto_free kp::instantiate_auto_free
#define kp_instantiate_use_node_priority kp::instantiate_use_node_priority
#define kp_GraphUpdateResult kp::GraphUpdateResult
#define kp_update_success kp::update_success
#define kp_update_error kp::update_error
#define kp_update_topology_changed kp::update_topology_changed
#define kp_update_node_type_changed kp::update_node_type_changed
#define kp_update_function_changed kp::update_function_changed
#define kp_update_parameters_changed kp::update_parameters_changed
#define kp_update_not_supported kp::update_not_supported
#define kp_update_unsupported_function_change kp::update_unsupported_function_change
#define kp_update_attributes_changed kp::update_attributes_changed
#define kp_GraphMemoryAttribute kp::GraphMemoryAttribute
#define kp_graph_used_bytes kp::graph_used_bytes
#define kp_graph_peak_used_bytes kp::graph_peak_used_bytes
#define kp_graph_reserved_bytes kp::graph_reserved_bytes
#define kp_graph_peak_reserved_bytes kp::graph_peak_reserved_bytes
#define kp_GraphUpdateInfo kp::GraphUpdateInfo
#define kp_KernelNodeParameters kp::KernelNodeParameters
#define kp_MemsetNodeParameters kp::MemsetNodeParameters
#define kp_HostNodeParameters kp::HostNodeParameters
#define kp_AllocationNodeParameters kp::AllocationNodeParameters
#define kp_begin_capture kp::begin_capture
#define kp_end_capture kp::end_capture
#define kp_get_capture_status kp::get_capture_status
#define kp_exchange_capture_mode kp::exchange_capture_mode
#define kp_create_graph kp::create_graph
#define kp_clone_graph kp::clone_graph
#define kp_destroy_graph kp::destroy_graph
#define kp_get_nodes kp::get_nodes
#define kp_get_root_nodes kp::get_root_nodes
#define kp_get_edges kp::get_edges
#define kp_get_node_type kp::get_node_type
#define kp_add_empty_node kp::add_empty_node
#define kp_add_kernel_node kp::add_kernel_node
#define kp_add_memcpy_node kp::add_memcpy_node
#define kp_add_memcpy_node_1d kp::add_memcpy_node_1d
#define kp_add_memset_node kp::add_memset_node
#define kp_add_host_node kp::add_host_node
#define kp_add_child_graph_node kp::add_child_graph_node
#define kp_add_record_event_node kp::add_record_event_node
#define kp_add_wait_event_node kp::add_wait_event_node
#define kp_add_allocation_node kp::add_allocation_node
#define kp_add_free_node kp::add_free_node
#define kp_add_edges kp::add_edges
#define kp_set_kernel_node kp::set_kernel_node
#define kp_set_memcpy_node kp::set_memcpy_node
#define kp_set_memset_node kp::set_memset_node
#define kp_set_host_node kp::set_host_node
#define kp_instantiate_graph kp::instantiate_graph
#define kp_upload_graph kp::upload_graph
#define kp_launch_graph kp::launch_graph
#define kp_update_graph_exec kp::update_graph_exec
#define kp_destroy_graph_exec kp::destroy_graph_exec
#define kp_set_exec_kernel_node kp::set_exec_kernel_node
#define kp_set_exec_memcpy_node kp::set_exec_memcpy_node
#define kp_set_exec_memset_node kp::set_exec_memset_node
#define kp_set_exec_host_node kp::set_exec_host_node
#define kp_get_graph_memory_attribute kp::get_graph_memory_attribute
#define kp_trim_graph_memory kp::trim_graph_memory

#else

#include <kp/detail/c_prelude.h>

typedef enum kp_Error {
  kp_success = 0,
  kp_error_invalid_value = 1,
  kp_error_memory_allocation = 2,
  kp_error_initialization_error = 3,
  kp_error_runtime_unloading = 4,
  kp_error_profiler_disabled = 5,
  kp_error_profiler_not_initialized = 6,
  kp_error_profiler_already_started = 7,
  kp_error_profiler_already_stopped = 8,
  kp_error_invalid_configuration = 9,
  kp_error_invalid_pitch_value = 12,
  kp_error_invalid_symbol = 13,
  kp_error_invalid_host_pointer = 16,
  kp_error_invalid_device_pointer = 17,
  kp_error_invalid_texture = 18,
  kp_error_invalid_texture_binding = 19,
  kp_error_invalid_channel_descriptor = 20,
  kp_error_invalid_memcpy_direction = 21,
  kp_error_address_of_constant = 22,
  kp_error_texture_fetch_failed = 23,
  kp_error_texture_not_bound = 24,
  kp_error_synchronization_error = 25,
  kp_error_invalid_filter_setting = 26,
  kp_error_invalid_norm_setting = 27,
  kp_error_mixed_device_execution = 28,
  kp_error_not_yet_implemented = 31,
  kp_error_memory_value_too_large = 32,
  kp_error_stub_library = 34,
  kp_error_insufficient_driver = 35,
  kp_error_call_requires_newer_driver = 36,
  kp_error_invalid_surface = 37,
  kp_error_duplicate_variable_name = 43,
  kp_error_duplicate_texture_name = 44,
  kp_error_duplicate_surface_name = 45,
  kp_error_devices_unavailable = 46,
  kp_error_incompatible_driver_context = 49,
  kp_error_missing_configuration = 52,
  kp_error_prior_launch_failure = 53,
  kp_error_launch_max_depth_exceeded = 65,
  kp_error_launch_file_scoped_tex = 66,
  kp_error_launch_file_scoped_surf = 67,
  kp_error_sync_depth_exceeded = 68,
  kp_error_launch_pending_count_exceeded = 69,
  kp_error_invalid_device_function = 98,
  kp_error_no_device = 100,
  kp_error_invalid_device = 101,
  kp_error_device_not_licensed = 102,
  kp_error_software_validity_not_established = 103,
  kp_error_startup_failure = 127,
  kp_error_invalid_kernel_image = 200,
  kp_error_device_uninitialized = 201,
  kp_error_map_buffer_object_failed = 205,
  kp_error_unmap_buffer_object_failed = 206,
  kp_error_array_is_mapped = 207,
  kp_error_already_mapped = 208,
  kp_error_no_kernel_image_for_device = 209,
  kp_error_already_acquired = 210,
  kp_error_not_mapped = 211,
  kp_error_not_mapped_as_array = 212,
  kp_error_not_mapped_as_pointer = 213,
  kp_error_ecc_uncorrectable = 214,
  kp_error_unsupported_limit = 215,
  kp_error_device_already_in_use = 216,
  kp_error_peer_access_unsupported = 217,
  kp_error_invalid_ptx = 218,
  kp_error_invalid_graphics_context = 219,
  kp_error_nvlink_uncorrectable = 220,
  kp_error_jit_compiler_not_found = 221,
  kp_error_unsupported_ptx_version = 222,
  kp_error_jit_compilation_disabled = 223,
  kp_error_unsupported_exec_affinity = 224,
  kp_error_unsupported_dev_side_sync = 225,
  kp_error_contained = 226,
  kp_error_invalid_source = 300,
  kp_error_file_not_found = 301,
  kp_error_shared_object_symbol_not_found = 302,
  kp_error_shared_object_init_failed = 303,
  kp_error_operating_system = 304,
  kp_error_invalid_resource_handle = 400,
  kp_error_illegal_state = 401,
  kp_error_lossy_query = 402,
  kp_error_symbol_not_found = 500,
  kp_error_not_ready = 600,
  kp_error_illegal_address = 700,
  kp_error_launch_out_of_resources = 701,
  kp_error_launch_timeout = 702,
  kp_error_launch_incompatible_texturing = 703,
  kp_error_peer_access_already_enabled = 704,
  kp_error_peer_access_not_enabled = 705,
  kp_error_set_on_active_process = 708,
  kp_error_context_is_destroyed = 709,
  kp_error_assert = 710,
  kp_error_too_many_peers = 711,
  kp_error_host_memory_already_registered = 712,
  kp_error_host_memory_not_registered = 713,
  kp_error_hardware_stack_error = 714,
  kp_error_illegal_instruction = 715,
  kp_error_misaligned_address = 716,
  kp_error_invalid_address_space = 717,
  kp_error_invalid_pc = 718,
  kp_error_launch_failure = 719,
  kp_error_cooperative_launch_too_large = 720,
  kp_error_tensor_memory_leak = 721,
  kp_error_not_permitted = 800,
  kp_error_not_supported = 801,
  kp_error_system_not_ready = 802,
  kp_error_system_driver_mismatch = 803,
  kp_error_compat_not_supported_on_device = 804,
  kp_error_mps_connection_failed = 805,
  kp_error_mps_rpc_failure = 806,
  kp_error_mps_server_not_ready = 807,
  kp_error_mps_max_clients_reached = 808,
  kp_error_mps_max_connections_reached = 809,
  kp_error_mps_client_terminated = 810,
  kp_error_cdp_not_supported = 811,
  kp_error_cdp_version_mismatch = 812,
  kp_error_stream_capture_unsupported = 900,
  kp_error_stream_capture_invalidated = 901,
  kp_error_stream_capture_merge = 902,
  kp_error_stream_capture_unmatched = 903,
  kp_error_stream_capture_unjoined = 904,
  kp_error_stream_capture_isolation = 905,
  kp_error_stream_capture_implicit = 906,
  kp_error_captured_event = 907,
  kp_error_stream_capture_wrong_thread = 908,
  kp_error_timeout = 909,
  kp_error_graph_exec_update_failure = 910,
  kp_error_external_device = 911,
  kp_error_invalid_cluster_size = 912,
  kp_error_function_not_loaded = 913,
  kp_error_invalid_resource_type = 914,
  kp_error_invalid_resource_configuration = 915,
  kp_error_unknown = 999,
  kp_error_api_failure_base = 10000,
} kp_Error;
kp_Error kp_get_last_error(void);
kp_Error kp_peek_last_error(void);
const char* kp_get_error_name(kp_Error error);
const char* kp_get_error_string(kp_Error error);
typedef enum kp_DeviceAttribute {
  kp_attribute_max_threads_per_block = 1,
  kp_attribute_max_block_dim_x = 2,
  kp_attribute_max_block_dim_y = 3,
  kp_attribute_max_block_dim_z = 4,
  kp_attribute_max_grid_dim_x = 5,
  kp_attribute_max_grid_dim_y = 6,
  kp_attribute_max_grid_dim_z = 7,
  kp_attribute_max_shared_memory_per_block = 8,
  kp_attribute_total_constant_memory = 9,
  kp_attribute_warp_size = 10,
  kp_attribute_max_pitch = 11,
  kp_attribute_max_registers_per_block = 12,
  kp_attribute_clock_rate = 13,
  kp_attribute_texture_alignment = 14,
  kp_attribute_gpu_overlap = 15,
  kp_attribute_multiprocessor_count = 16,
  kp_attribute_kernel_exec_timeout = 17,
  kp_attribute_integrated = 18,
  kp_attribute_can_map_host_memory = 19,
  kp_attribute_compute_mode = 20,
  kp_attribute_max_texture_1d_width = 21,
  kp_attribute_max_texture_2d_width = 22,
  kp_attribute_max_texture_2d_height = 23,
  kp_attribute_max_texture_3d_width = 24,
  kp_attribute_max_texture_3d_height = 25,
  kp_attribute_max_texture_3d_depth = 26,
  kp_attribute_max_texture_2d_layered_width = 27,
  kp_attribute_max_texture_2d_layered_height = 28,
  kp_attribute_max_texture_2d_layered_layers = 29,
  kp_attribute_surface_alignment = 30,
  kp_attribute_concurrent_kernels = 31,
  kp_attribute_ecc_enabled = 32,
  kp_attribute_pci_bus_id = 33,
  kp_attribute_pci_device_id = 34,
  kp_attribute_tcc_driver = 35,
  kp_attribute_memory_clock_rate = 36,
  kp_attribute_global_memory_bus_width = 37,
  kp_attribute_l2_cache_size = 38,
  kp_attribute_max_threads_per_multiprocessor = 39,
  kp_attribute_async_engine_count = 40,
  kp_attribute_unified_addressing = 41,
  kp_attribute_max_texture_1d_layered_width = 42,
  kp_attribute_max_texture_1d_layered_layers = 43,
  kp_attribute_max_texture_2d_gather_width = 45,
  kp_attribute_max_texture_2d_gather_height = 46,
  kp_attribute_max_texture_3d_width_alt = 47,
  kp_attribute_max_texture_3d_height_alt = 48,
  kp_attribute_max_texture_3d_depth_alt = 49,
  kp_attribute_pci_domain_id = 50,
  kp_attribute_texture_pitch_alignment = 51,
  kp_attribute_max_texture_cubemap_width = 52,
  kp_attribute_max_texture_cubemap_layered_width = 53,
  kp_attribute_max_texture_cubemap_layered_layers = 54,
  kp_attribute_max_surface_1d_width = 55,
  kp_attribute_max_surface_2d_width = 56,
  kp_attribute_max_surface_2d_height = 57,
  kp_attribute_max_surface_3d_width = 58,
  kp_attribute_max_surface_3d_height = 59,
  kp_attribute_max_surface_3d_depth = 60,
  kp_attribute_max_surface_1d_layered_width = 61,
  kp_attribute_max_surface_1d_layered_layers = 62,
  kp_attribute_max_surface_2d_layered_width = 63,
  kp_attribute_max_surface_2d_layered_height = 64,
  kp_attribute_max_surface_2d_layered_layers = 65,
  kp_attribute_max_surface_cubemap_width = 66,
  kp_attribute_max_surface_cubemap_layered_width = 67,
  kp_attribute_max_surface_cubemap_layered_layers = 68,
  kp_attribute_max_texture_1d_linear_width = 69,
  kp_attribute_max_texture_2d_linear_width = 70,
  kp_attribute_max_texture_2d_linear_height = 71,
  kp_attribute_max_texture_2d_linear_pitch = 72,
  kp_attribute_max_texture_2d_mipmapped_width = 73,
  kp_attribute_max_texture_2d_mipmapped_height = 74,
  kp_attribute_compute_capability_major = 75,
  kp_attribute_compute_capability_minor = 76,
  kp_attribute_max_texture_1d_mipmapped_width = 77,
  kp_attribute_stream_priorities_supported = 78,
  kp_attribute_global_l1_cache_supported = 79,
  kp_attribute_local_l1_cache_supported = 80,
  kp_attribute_max_shared_memory_per_multiprocessor = 81,
  kp_attribute_max_registers_per_multiprocessor = 82,
  kp_attribute_managed_memory = 83,
  kp_attribute_is_multi_gpu_board = 84,
  kp_attribute_multi_gpu_board_group_id = 85,
  kp_attribute_host_native_atomic_supported = 86,
  kp_attribute_single_to_double_precision_perf_ratio = 87,
  kp_attribute_pageable_memory_access = 88,
  kp_attribute_concurrent_managed_access = 89,
  kp_attribute_compute_preemption_supported = 90,
  kp_attribute_can_use_host_pointer_for_registered_mem = 91,
  kp_attribute_cooperative_launch = 95,
  kp_attribute_cooperative_multi_device_launch = 96,
  kp_attribute_max_shared_memory_per_block_optin = 97,
  kp_attribute_can_flush_remote_writes = 98,
  kp_attribute_host_register_supported = 99,
  kp_attribute_pageable_memory_access_uses_host_page_tables = 100,
  kp_attribute_direct_managed_mem_access_from_host = 101,
  kp_attribute_max_blocks_per_multiprocessor = 106,
  kp_attribute_max_persisting_l2_cache_size = 108,
  kp_attribute_max_access_policy_window_size = 109,
  kp_attribute_reserved_shared_memory_per_block = 111,
  kp_attribute_sparse_array_supported = 112,
  kp_attribute_host_register_read_only_supported = 113,
  kp_attribute_timeline_semaphore_interop_supported = 114,
  kp_attribute_memory_pools_supported = 115,
  kp_attribute_gpu_direct_rdma_supported = 116,
  kp_attribute_gpu_direct_rdma_flush_writes_options = 117,
  kp_attribute_gpu_direct_rdma_writes_ordering = 118,
  kp_attribute_memory_pool_supported_handle_types = 119,
  kp_attribute_cluster_launch = 120,
  kp_attribute_deferred_mapping_array_supported = 121,
} kp_DeviceAttribute;
typedef enum kp_ComputeMode {
  kp_compute_mode_default = 0,
  kp_compute_mode_exclusive = 1,
  kp_compute_mode_prohibited = 2,
  kp_compute_mode_exclusive_process = 3,
} kp_ComputeMode;
typedef struct kp_Uuid {
  char bytes[16];
} kp_Uuid;
typedef struct kp_DeviceProperties {
  char name[256];
  kp_Uuid uuid;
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
} kp_DeviceProperties;
kp_Error kp_get_device_properties(kp_DeviceProperties* properties, int device);
kp_Error kp_get_device_attribute(int* value, kp_DeviceAttribute attribute, int device);
kp_Error kp_choose_device(int* device, const kp_DeviceProperties* wanted);
kp_Error kp_get_pci_bus_id(char* text, int length, int device);
kp_Error kp_get_device_by_pci_bus_id(int* device, const char* text);
typedef enum kp_Limit {
  kp_limit_stack_size = 0,
  kp_limit_printf_fifo_size = 1,
  kp_limit_malloc_heap_size = 2,
  kp_limit_sync_depth = 3,
  kp_limit_pending_launch_count = 4,
  kp_limit_max_l2_fetch_granularity = 5,
  kp_limit_persisting_l2_cache_size = 6,
} kp_Limit;
typedef enum kp_CacheConfig {
  kp_cache_prefer_none = 0,
  kp_cache_prefer_shared = 1,
  kp_cache_prefer_l1 = 2,
  kp_cache_prefer_equal = 3,
} kp_CacheConfig;
typedef enum kp_SharedMemoryConfig {
  kp_bank_size_default = 0,
  kp_bank_size_four_byte = 1,
  kp_bank_size_eight_byte = 2,
} kp_SharedMemoryConfig;
typedef enum kp_PeerAttribute {
  kp_peer_performance_rank = 1,
  kp_peer_access_supported = 2,
  kp_peer_native_atomic_supported = 3,
  kp_peer_array_access_supported = 4,
} kp_PeerAttribute;
#define kp_device_schedule_auto 0x00
#define kp_device_schedule_spin 0x01
#define kp_device_schedule_yield 0x02
#define kp_device_schedule_blocking_sync 0x04
#define kp_device_schedule_mask 0x07
#define kp_device_map_host 0x08
#define kp_device_local_resize_to_max 0x10
#define kp_device_sync_memory_operations 0x80
#define kp_device_flags_mask 0xff
#define kp_peer_access_default 0x00
kp_Error kp_get_device_count(int* count);
kp_Error kp_get_device(int* device);
kp_Error kp_set_device(int device);
kp_Error kp_synchronize_device(void);
kp_Error kp_reset_device(void);
kp_Error kp_get_device_flags(unsigned* flags);
kp_Error kp_set_device_flags(unsigned flags);
kp_Error kp_get_limit(size_t* value, kp_Limit limit);
kp_Error kp_set_limit(kp_Limit limit, size_t value);
kp_Error kp_get_cache_config(kp_CacheConfig* config);
kp_Error kp_set_cache_config(kp_CacheConfig config);
kp_Error kp_get_shared_memory_config(kp_SharedMemoryConfig* config);
kp_Error kp_set_shared_memory_config(kp_SharedMemoryConfig config);
kp_Error kp_can_access_peer(int* can_access, int device, int peer);
kp_Error kp_enable_peer_access(int peer, unsigned flags);
kp_Error kp_disable_peer_access(int peer);
kp_Error kp_get_peer_attribute(int* value, kp_PeerAttribute attribute, int source_device, int target_device);
kp_Error kp_get_driver_version(int* version);
kp_Error kp_get_runtime_version(int* version);
kp_Error kp_start_profiler(void);
kp_Error kp_stop_profiler(void);
typedef struct kp_QueueObject* kp_QueueHandle;
typedef void (*kp_QueueCallback)(kp_QueueHandle queue, kp_Error status, void* data);
typedef void (*kp_HostFunction)(void* data);
#define kp_queue_default 0
#define kp_queue_non_blocking 0x01
#define kp_queue_blocking 0x100
#define kp_legacy_queue ((kp_QueueHandle)1)
#define kp_per_thread_queue ((kp_QueueHandle)2)
kp_Error kp_create_queue(kp_QueueHandle* queue);
kp_Error kp_create_queue_with_flags(kp_QueueHandle* queue, unsigned flags);
kp_Error kp_create_queue_with_priority(kp_QueueHandle* queue, unsigned flags, int priority);
kp_Error kp_destroy_queue(kp_QueueHandle queue);
kp_Error kp_get_queue_flags(kp_QueueHandle queue, unsigned* flags) KP_DETAIL_QUEUED(get_queue_flags);
kp_Error kp_get_queue_priority(kp_QueueHandle queue, int* priority) KP_DETAIL_QUEUED(get_queue_priority);
kp_Error kp_get_queue_priority_range(int* least, int* greatest);
kp_Error kp_synchronize_queue(kp_QueueHandle queue) KP_DETAIL_QUEUED(synchronize_queue);
kp_Error kp_query_queue(kp_QueueHandle queue) KP_DETAIL_QUEUED(query_queue);
kp_Error kp_add_queue_callback(kp_QueueHandle queue, kp_QueueCallback callback, void* data, unsigned flags) KP_DETAIL_QUEUED(add_queue_callback);
kp_Error kp_launch_host_function(kp_QueueHandle queue, kp_HostFunction function, void* data) KP_DETAIL_QUEUED(launch_host_function);
typedef struct kp_EventObject* kp_EventHandle;
#define kp_event_default 0x00
#define kp_event_blocking_sync 0x01
#define kp_event_disable_timing 0x02
#define kp_event_interprocess 0x04
#define kp_event_record_default 0x00
#define kp_event_wait_default 0x00
kp_Error kp_create_event(kp_EventHandle* event);
kp_Error kp_create_event_with_flags(kp_EventHandle* event, unsigned flags);
kp_Error kp_destroy_event(kp_EventHandle event);
kp_Error kp_record_event(kp_EventHandle event, kp_QueueHandle queue) KP_DETAIL_QUEUED(record_event);
kp_Error kp_record_event_with_flags(kp_EventHandle event, kp_QueueHandle queue, unsigned flags) KP_DETAIL_QUEUED(record_event_with_flags);
kp_Error kp_query_event(kp_EventHandle event);
kp_Error kp_synchronize_event(kp_EventHandle event);
kp_Error kp_queue_wait_event(kp_QueueHandle queue, kp_EventHandle event, unsigned flags) KP_DETAIL_QUEUED(queue_wait_event);
kp_Error kp_get_elapsed_time(float* milliseconds, kp_EventHandle start, kp_EventHandle end);
typedef enum kp_MemoryType {
  kp_memory_type_unregistered = 0,
  kp_memory_type_host = 1,
  kp_memory_type_device = 2,
  kp_memory_type_managed = 3,
} kp_MemoryType;
typedef struct kp_PointerAttributes {
  kp_MemoryType type;
  int device;
  void* devicePointer;
  void* hostPointer;
} kp_PointerAttributes;
#define kp_host_alloc_default 0x00
#define kp_host_alloc_portable 0x01
#define kp_host_alloc_mapped 0x02
#define kp_host_alloc_write_combined 0x04
#define kp_host_register_default 0x00
#define kp_host_register_portable 0x01
#define kp_host_register_mapped 0x02
#define kp_host_register_io_memory 0x04
#define kp_host_register_read_only 0x08
#define kp_cpu_device_id (-1)
#define kp_invalid_device_id (-2)
kp_Error kp_malloc_device(void** pointer, size_t bytes);
kp_Error kp_free_device(void* pointer);
kp_Error kp_malloc_async(void** pointer, size_t bytes, kp_QueueHandle queue) KP_DETAIL_QUEUED(malloc_async);
kp_Error kp_free_async(void* pointer, kp_QueueHandle queue) KP_DETAIL_QUEUED(free_async);
kp_Error kp_malloc_host(void** pointer, size_t bytes);
kp_Error kp_malloc_host_with_flags(void** pointer, size_t bytes, unsigned flags);
kp_Error kp_free_host(void* pointer);
kp_Error kp_register_host(void* pointer, size_t bytes, unsigned flags);
kp_Error kp_unregister_host(void* pointer);
kp_Error kp_get_mapped_pointer(void** on_device, void* on_host, unsigned flags);
kp_Error kp_get_host_flags(unsigned* flags, void* on_host);
kp_Error kp_get_memory_info(size_t* free_bytes, size_t* total_bytes);
kp_Error kp_get_pointer_attributes(kp_PointerAttributes* attributes, const void* pointer);
typedef enum kp_MemoryAdvice {
  kp_advice_set_read_mostly = 1,
  kp_advice_unset_read_mostly = 2,
  kp_advice_set_preferred_location = 3,
  kp_advice_unset_preferred_location = 4,
  kp_advice_set_accessed_by = 5,
  kp_advice_unset_accessed_by = 6,
} kp_MemoryAdvice;
typedef enum kp_LocationType {
  kp_location_invalid = 0,
  kp_location_device = 1,
  kp_location_host = 2,
  kp_location_host_numa = 3,
  kp_location_host_numa_current = 4,
} kp_LocationType;
typedef struct kp_MemoryLocation {
  kp_LocationType type;
  int id;
} kp_MemoryLocation;
#define kp_attach_global 0x01
#define kp_attach_host 0x02
#define kp_attach_single 0x04
kp_Error kp_malloc_managed(void** pointer, size_t bytes, unsigned flags);
kp_Error kp_attach_async(kp_QueueHandle queue, void* pointer, size_t bytes, unsigned flags) KP_DETAIL_QUEUED(attach_async);
kp_Error kp_prefetch_async(const void* pointer, size_t bytes, int device, kp_QueueHandle queue) KP_DETAIL_QUEUED(prefetch_async);
kp_Error kp_prefetch_to_location_async(const void* pointer, size_t bytes, kp_MemoryLocation location, unsigned flags, kp_QueueHandle queue) KP_DETAIL_QUEUED(prefetch_to_location_async);
kp_Error kp_advise_memory(const void* pointer, size_t bytes, kp_MemoryAdvice advice, int device);
kp_Error kp_advise_memory_location(const void* pointer, size_t bytes, kp_MemoryAdvice advice, kp_MemoryLocation location);
typedef enum kp_MemcpyKind {
  kp_host_to_host = 0,
  kp_host_to_device = 1,
  kp_device_to_host = 2,
  kp_device_to_device = 3,
  kp_inferred_direction = 4,
} kp_MemcpyKind;
kp_Error kp_memcpy(void* target, const void* source, size_t bytes, kp_MemcpyKind kind) KP_DETAIL_QUEUED(memcpy);
kp_Error kp_memcpy_async(void* target, const void* source, size_t bytes, kp_MemcpyKind kind, kp_QueueHandle queue) KP_DETAIL_QUEUED(memcpy_async);
kp_Error kp_memcpy_peer(void* target, int target_device, const void* source, int source_device, size_t bytes) KP_DETAIL_QUEUED(memcpy_peer);
kp_Error kp_memcpy_peer_async(void* target, int target_device, const void* source, int source_device, size_t bytes, kp_QueueHandle queue) KP_DETAIL_QUEUED(memcpy_peer_async);
kp_Error kp_memset(void* target, int value, size_t bytes) KP_DETAIL_QUEUED(memset);
kp_Error kp_memset_async(void* target, int value, size_t bytes, kp_QueueHandle queue) KP_DETAIL_QUEUED(memset_async);
typedef struct kp_Array kp_Array;
typedef struct kp_PitchedPointer {
  void* ptr;
  size_t pitch;
  size_t xsize;
  size_t ysize;
} kp_PitchedPointer;
typedef struct kp_Extent {
  size_t width;
  size_t height;
  size_t depth;
} kp_Extent;
typedef struct kp_Position {
  size_t x;
  size_t y;
  size_t z;
} kp_Position;
typedef struct kp_Memcpy3dParameters {
  kp_Array* srcArray;
  kp_Position srcPos;
  kp_PitchedPointer srcPtr;
  kp_Array* dstArray;
  kp_Position dstPos;
  kp_PitchedPointer dstPtr;
  kp_Extent extent;
  kp_MemcpyKind kind;
} kp_Memcpy3dParameters;
typedef struct kp_Memcpy3dPeerParameters {
  kp_Array* srcArray;
  kp_Position srcPos;
  kp_PitchedPointer srcPtr;
  int srcDevice;
  kp_Array* dstArray;
  kp_Position dstPos;
  kp_PitchedPointer dstPtr;
  int dstDevice;
  kp_Extent extent;
} kp_Memcpy3dPeerParameters;
kp_PitchedPointer kp_make_pitched_pointer(void* pointer, size_t pitch, size_t width, size_t height);
kp_Extent kp_make_extent(size_t width, size_t height, size_t depth);
kp_Position kp_make_position(size_t offset, size_t row, size_t slice);
kp_Error kp_malloc_pitched(void** pointer, size_t* pitch, size_t width, size_t height);
kp_Error kp_malloc_3d(kp_PitchedPointer* pointer, kp_Extent extent);
kp_Error kp_memcpy_2d(void* target, size_t target_pitch, const void* source, size_t source_pitch, size_t width, size_t height, kp_MemcpyKind kind) KP_DETAIL_QUEUED(memcpy_2d);
kp_Error kp_memcpy_2d_async(void* target, size_t target_pitch, const void* source, size_t source_pitch, size_t width, size_t height, kp_MemcpyKind kind, kp_QueueHandle queue) KP_DETAIL_QUEUED(memcpy_2d_async);
kp_Error kp_memcpy_3d(const kp_Memcpy3dParameters* copy) KP_DETAIL_QUEUED(memcpy_3d);
kp_Error kp_memcpy_3d_async(const kp_Memcpy3dParameters* copy, kp_QueueHandle queue) KP_DETAIL_QUEUED(memcpy_3d_async);
kp_Error kp_memcpy_3d_peer(const kp_Memcpy3dPeerParameters* copy) KP_DETAIL_QUEUED(memcpy_3d_peer);
kp_Error kp_memcpy_3d_peer_async(const kp_Memcpy3dPeerParameters* copy, kp_QueueHandle queue) KP_DETAIL_QUEUED(memcpy_3d_peer_async);
kp_Error kp_memset_2d(void* target, size_t pitch, int value, size_t width, size_t height) KP_DETAIL_QUEUED(memset_2d);
kp_Error kp_memset_2d_async(void* target, size_t pitch, int value, size_t width, size_t height, kp_QueueHandle queue) KP_DETAIL_QUEUED(memset_2d_async);
kp_Error kp_memset_3d(kp_PitchedPointer target, int value, kp_Extent extent) KP_DETAIL_QUEUED(memset_3d);
kp_Error kp_memset_3d_async(kp_PitchedPointer target, int value, kp_Extent extent, kp_QueueHandle queue) KP_DETAIL_QUEUED(memset_3d_async);
kp_Error kp_memcpy_to_symbol(const void* symbol, const void* source, size_t bytes, size_t offset, kp_MemcpyKind kind) KP_DETAIL_QUEUED(memcpy_to_symbol);
kp_Error kp_memcpy_to_symbol_async(const void* symbol, const void* source, size_t bytes, size_t offset, kp_MemcpyKind kind, kp_QueueHandle queue) KP_DETAIL_QUEUED(memcpy_to_symbol_async);
kp_Error kp_memcpy_from_symbol(void* target, const void* symbol, size_t bytes, size_t offset, kp_MemcpyKind kind) KP_DETAIL_QUEUED(memcpy_from_symbol);
kp_Error kp_memcpy_from_symbol_async(void* target, const void* symbol, size_t bytes, size_t offset, kp_MemcpyKind kind, kp_QueueHandle queue) KP_DETAIL_QUEUED(memcpy_from_symbol_async);
kp_Error kp_get_symbol_address(void** address, const void* symbol);
kp_Error kp_get_symbol_size(size_t* bytes, const void* symbol);
typedef enum kp_ChannelKind {
  kp_signed_channels = 0,
  kp_unsigned_channels = 1,
  kp_float_channels = 2,
  kp_no_channels = 3,
} kp_ChannelKind;
typedef struct kp_ChannelFormat {
  int x, y, z, w;
  kp_ChannelKind f;
} kp_ChannelFormat;
typedef struct kp_MipmappedArray kp_MipmappedArray;
typedef kp_Array* kp_ArrayHandle;
typedef const kp_Array* kp_ConstArrayHandle;
typedef kp_MipmappedArray* kp_MipmapHandle;
typedef const kp_MipmappedArray* kp_ConstMipmapHandle;
#define kp_array_default 0x00
#define kp_array_layered 0x01
#define kp_array_for_surfaces 0x02
#define kp_array_cubemap 0x04
#define kp_array_for_gather 0x08
kp_ChannelFormat kp_make_channel_format(int x, int y, int z, int w, kp_ChannelKind kind);
kp_ChannelFormat kp_make_half_format(void);
kp_ChannelFormat kp_make_half2_format(void);
kp_ChannelFormat kp_make_half4_format(void);
kp_Error kp_malloc_array(kp_ArrayHandle* array, const kp_ChannelFormat* format, size_t width, size_t height, unsigned flags);
kp_Error kp_malloc_3d_array(kp_ArrayHandle* array, const kp_ChannelFormat* format, kp_Extent extent, unsigned flags);
kp_Error kp_free_array(kp_ArrayHandle array);
kp_Error kp_get_array_info(kp_ChannelFormat* format, kp_Extent* extent, unsigned* flags, kp_ArrayHandle array);
kp_Error kp_get_array_format(kp_ChannelFormat* format, kp_ConstArrayHandle array);
kp_Error kp_malloc_mipmap(kp_MipmapHandle* mipmap, const kp_ChannelFormat* format, kp_Extent extent, unsigned levels, unsigned flags);
kp_Error kp_get_mipmap_level(kp_ArrayHandle* array, kp_ConstMipmapHandle mipmap, unsigned level);
kp_Error kp_free_mipmap(kp_MipmapHandle mipmap);
kp_Error kp_memcpy_to_array(kp_ArrayHandle target, size_t x, size_t y, const void* source, size_t bytes, kp_MemcpyKind kind) KP_DETAIL_QUEUED(memcpy_to_array);
kp_Error kp_memcpy_from_array(void* target, kp_ConstArrayHandle source, size_t x, size_t y, size_t bytes, kp_MemcpyKind kind) KP_DETAIL_QUEUED(memcpy_from_array);
kp_Error kp_memcpy_to_array_async(kp_ArrayHandle target, size_t x, size_t y, const void* source, size_t bytes, kp_MemcpyKind kind, kp_QueueHandle queue) KP_DETAIL_QUEUED(memcpy_to_array_async);
kp_Error kp_memcpy_from_array_async(void* target, kp_ConstArrayHandle source, size_t x, size_t y, size_t bytes, kp_MemcpyKind kind, kp_QueueHandle queue) KP_DETAIL_QUEUED(memcpy_from_array_async);
kp_Error kp_memcpy_2d_to_array(kp_ArrayHandle target, size_t x, size_t y, const void* source, size_t pitch, size_t width, size_t height, kp_MemcpyKind kind) KP_DETAIL_QUEUED(memcpy_2d_to_array);
kp_Error kp_memcpy_2d_from_array(void* target, size_t pitch, kp_ConstArrayHandle source, size_t x, size_t y, size_t width, size_t height, kp_MemcpyKind kind) KP_DETAIL_QUEUED(memcpy_2d_from_array);
kp_Error kp_memcpy_2d_to_array_async(kp_ArrayHandle target, size_t x, size_t y, const void* source, size_t pitch, size_t width, size_t height, kp_MemcpyKind kind, kp_QueueHandle queue) KP_DETAIL_QUEUED(memcpy_2d_to_array_async);
kp_Error kp_memcpy_2d_from_array_async(void* target, size_t pitch, kp_ConstArrayHandle source, size_t x, size_t y, size_t width, size_t height, kp_MemcpyKind kind, kp_QueueHandle queue) KP_DETAIL_QUEUED(memcpy_2d_from_array_async);
kp_Error kp_memcpy_2d_between_arrays(kp_ArrayHandle target, size_t target_x, size_t target_y, kp_ConstArrayHandle source, size_t x, size_t y, size_t width, size_t height, kp_MemcpyKind kind) KP_DETAIL_QUEUED(memcpy_2d_between_arrays);
typedef enum kp_AddressMode {
  kp_address_wrap = 0,
  kp_address_clamp = 1,
  kp_address_mirror = 2,
  kp_address_border = 3,
} kp_AddressMode;
typedef enum kp_FilterMode {
  kp_filter_point = 0,
  kp_filter_linear = 1,
} kp_FilterMode;
typedef enum kp_ReadMode {
  kp_read_element = 0,
  kp_read_normalized = 1,
} kp_ReadMode;
typedef enum kp_BoundaryMode {
  kp_boundary_zero = 0,
  kp_boundary_clamp = 1,
  kp_boundary_trap = 2,
} kp_BoundaryMode;
typedef enum kp_ResourceType {
  kp_resource_array = 0,
  kp_resource_mipmap = 1,
  kp_resource_linear = 2,
  kp_resource_pitched = 3,
} kp_ResourceType;
typedef struct kp_Resource {
  kp_ResourceType resType;
  union { struct { kp_ArrayHandle array; } array; struct { kp_MipmapHandle mipmap; } mipmap; struct { void* devPtr; kp_ChannelFormat desc; size_t sizeInBytes; } linear; struct { void* devPtr; kp_ChannelFormat desc; size_t width, height, pitchInBytes; } pitch2D; struct { int reserved[32]; } reserved; } res;
  unsigned flags;
} kp_Resource;
typedef struct kp_TextureSettings {
  kp_AddressMode addressMode[3];
  kp_FilterMode filterMode;
  kp_ReadMode readMode;
  int sRGB;
  float borderColor[4];
  int normalizedCoords;
  unsigned maxAnisotropy;
  kp_FilterMode mipmapFilterMode;
  float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;
  int disableTrilinearOptimization, seamlessCubemap;
} kp_TextureSettings;
typedef struct kp_ResourceView kp_ResourceView;
typedef unsigned long long kp_TextureObject;
typedef unsigned long long kp_SurfaceObject;
#define kp_shape_1d 0x01
#define kp_shape_2d 0x02
#define kp_shape_3d 0x03
#define kp_shape_cubemap 0x0c
#define kp_shape_1d_layered 0xf1
#define kp_shape_2d_layered 0xf2
#define kp_shape_cubemap_layered 0xfc
kp_Error kp_create_texture(kp_TextureObject* texture, const kp_Resource* resource, const kp_TextureSettings* settings, const kp_ResourceView* view);
kp_Error kp_destroy_texture(kp_TextureObject texture);
kp_Error kp_create_surface(kp_SurfaceObject* surface, const kp_Resource* resource);
kp_Error kp_destroy_surface(kp_SurfaceObject surface);
typedef struct kp_KernelAttributes {
  size_t sharedSizeBytes;
  size_t constSizeBytes;
  size_t localSizeBytes;
  int maxThreadsPerBlock;
  int numRegs;
  int ptxVersion;
  int binaryVersion;
  int cacheModeCA;
  int maxDynamicSharedSizeBytes;
  int preferredShmemCarveout;
} kp_KernelAttributes;
typedef enum kp_KernelAttribute {
  kp_kernel_max_dynamic_shared_size = 8,
  kp_kernel_preferred_shared_carveout = 9,
} kp_KernelAttribute;
typedef enum kp_SharedCarveout {
  kp_carveout_default = -1,
  kp_carveout_max_l1 = 0,
  kp_carveout_max_shared = 100,
} kp_SharedCarveout;
kp_Error kp_launch_kernel(const void* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes, kp_QueueHandle queue) KP_DETAIL_QUEUED(launch_kernel);
kp_Error kp_launch_cooperative_kernel(const void* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes, kp_QueueHandle queue) KP_DETAIL_QUEUED(launch_cooperative_kernel);
kp_Error kp_get_kernel_attributes(kp_KernelAttributes* attributes, const void* kernel);
kp_Error kp_set_kernel_attribute(const void* kernel, kp_KernelAttribute attribute, int value);
kp_Error kp_set_kernel_cache_config(const void* kernel, kp_CacheConfig config);
kp_Error kp_set_kernel_shared_memory_config(const void* kernel, kp_SharedMemoryConfig config);
#define kp_occupancy_default 0x00
#define kp_occupancy_disable_caching_override 0x01
kp_Error kp_max_active_blocks(int* blocks, const void* kernel, int block_size, size_t shared_bytes);
kp_Error kp_max_active_blocks_with_flags(int* blocks, const void* kernel, int block_size, size_t shared_bytes, unsigned flags);
kp_Error kp_available_dynamic_shared(size_t* shared_bytes, const void* kernel, int blocks, int block_size);
typedef enum kp_ManagementStatus {
  kp_management_success = 0,
  kp_management_uninitialized = 1,
  kp_management_invalid_argument = 2,
  kp_management_not_supported = 3,
  kp_management_no_permission = 4,
  kp_management_already_initialized = 5,
  kp_management_not_found = 6,
  kp_management_insufficient_size = 7,
  kp_management_insufficient_power = 8,
  kp_management_driver_not_loaded = 9,
  kp_management_timeout = 10,
  kp_management_irq_issue = 11,
  kp_management_library_not_found = 12,
  kp_management_function_not_found = 13,
  kp_management_corrupted_inforom = 14,
  kp_management_gpu_is_lost = 15,
  kp_management_reset_required = 16,
  kp_management_operating_system = 17,
  kp_management_lib_rm_version_mismatch = 18,
  kp_management_in_use = 19,
  kp_management_memory = 20,
  kp_management_no_data = 21,
  kp_management_insufficient_resources = 23,
  kp_management_freq_not_supported = 24,
  kp_management_argument_version_mismatch = 25,
  kp_management_deprecated = 26,
  kp_management_not_ready = 27,
  kp_management_gpu_not_found = 28,
  kp_management_invalid_state = 29,
  kp_management_unknown = 999,
} kp_ManagementStatus;
typedef enum kp_ClockType {
  kp_graphics_clock = 0,
  kp_multiprocessor_clock = 1,
  kp_memory_clock = 2,
  kp_video_clock = 3,
} kp_ClockType;
typedef struct kp_ManagedObject kp_ManagedObject;
typedef kp_ManagedObject* kp_ManagedDevice;
#define kp_device_name_buffer_size 64
kp_ManagementStatus kp_start_management(void);
kp_ManagementStatus kp_stop_management(void);
const char* kp_get_management_error_string(kp_ManagementStatus status);
kp_ManagementStatus kp_get_managed_device_count(unsigned* count);
kp_ManagementStatus kp_get_managed_device(unsigned index, kp_ManagedDevice* device);
kp_ManagementStatus kp_get_managed_device_by_pci_bus_id(const char* text, kp_ManagedDevice* device);
kp_ManagementStatus kp_get_managed_device_name(kp_ManagedDevice device, char* name, unsigned length);
kp_ManagementStatus kp_get_peak_clock(kp_ManagedDevice device, kp_ClockType type, unsigned* megahertz);
typedef struct kp_PoolObject* kp_PoolHandle;
typedef enum kp_PoolAttribute {
  kp_pool_reuse_follow_event_dependencies = 1,
  kp_pool_reuse_allow_opportunistic = 2,
  kp_pool_reuse_allow_internal_dependencies = 3,
  kp_pool_release_threshold = 4,
  kp_pool_reserved_bytes = 5,
  kp_pool_peak_reserved_bytes = 6,
  kp_pool_used_bytes = 7,
  kp_pool_peak_used_bytes = 8,
} kp_PoolAttribute;
typedef enum kp_AllocationType {
  kp_allocation_invalid = 0,
  kp_allocation_pinned = 1,
} kp_AllocationType;
typedef enum kp_SharingType {
  kp_sharing_none = 0,
  kp_sharing_posix_descriptor = 1,
  kp_sharing_win32 = 2,
  kp_sharing_win32_kmt = 4,
  kp_sharing_fabric = 8,
} kp_SharingType;
typedef enum kp_AccessFlags {
  kp_access_none = 0,
  kp_access_read = 1,
  kp_access_read_write = 3,
} kp_AccessFlags;
typedef struct kp_PoolProperties {
  kp_AllocationType allocType;
  kp_SharingType handleTypes;
  kp_MemoryLocation location;
  void* win32SecurityAttributes;
  size_t maxSize;
  unsigned short usage;
  unsigned char reserved[54];
} kp_PoolProperties;
typedef struct kp_AccessDescription {
  kp_MemoryLocation location;
  kp_AccessFlags flags;
} kp_AccessDescription;
kp_Error kp_get_default_pool(kp_PoolHandle* pool, int device);
kp_Error kp_get_device_pool(kp_PoolHandle* pool, int device);
kp_Error kp_set_device_pool(int device, kp_PoolHandle pool);
kp_Error kp_create_pool(kp_PoolHandle* pool, const kp_PoolProperties* properties);
kp_Error kp_destroy_pool(kp_PoolHandle pool);
kp_Error kp_get_pool_attribute(kp_PoolHandle pool, kp_PoolAttribute attribute, void* value);
kp_Error kp_set_pool_attribute(kp_PoolHandle pool, kp_PoolAttribute attribute, void* value);
kp_Error kp_get_pool_access(kp_AccessFlags* flags, kp_PoolHandle pool, kp_MemoryLocation* location);
kp_Error kp_set_pool_access(kp_PoolHandle pool, const kp_AccessDescription* descriptions, size_t count);
kp_Error kp_trim_pool(kp_PoolHandle pool, size_t bytes_to_keep);
kp_Error kp_malloc_from_pool_async(void** pointer, size_t bytes, kp_PoolHandle pool, kp_QueueHandle queue) KP_DETAIL_QUEUED(malloc_from_pool_async);
typedef enum kp_RangeAttribute {
  kp_range_read_mostly = 1,
  kp_range_preferred_location = 2,
  kp_range_accessed_by = 3,
  kp_range_last_prefetch_location = 4,
} kp_RangeAttribute;
typedef enum kp_AccessProperty {
  kp_access_normal = 0,
  kp_access_streaming = 1,
  kp_access_persisting = 2,
} kp_AccessProperty;
typedef struct kp_AccessPolicyWindow {
  void* base_ptr;
  size_t num_bytes;
  float hitRatio;
  kp_AccessProperty hitProp;
  kp_AccessProperty missProp;
} kp_AccessPolicyWindow;
typedef enum kp_QueueAttribute {
  kp_queue_access_policy_window = 1,
  kp_launch_no_attribute = 0,
  kp_launch_access_policy_window = 1,
  kp_launch_cooperative = 2,
  kp_launch_may_overlap = 6,
  kp_launch_priority = 8,
  kp_launch_shared_carveout = 14,
} kp_QueueAttribute;
typedef union kp_QueueAttributeValue {
  char pad[64];
  kp_AccessPolicyWindow accessPolicyWindow;
  int cooperative;
  struct { unsigned x, y, z; } clusterDim;
  int programmaticStreamSerializationAllowed;
  int priority;
  unsigned sharedMemCarveout;
} kp_QueueAttributeValue;
typedef struct kp_LaunchAttribute {
  kp_QueueAttribute id;
  char pad[4];
  kp_QueueAttributeValue val;
} kp_LaunchAttribute;
typedef struct kp_LaunchConfiguration {
  dim3 gridDim;
  dim3 blockDim;
  size_t dynamicSmemBytes;
  kp_QueueHandle stream;
  kp_LaunchAttribute* attrs;
  unsigned numAttrs;
} kp_LaunchConfiguration;
kp_Error kp_launch_configured_kernel(const kp_LaunchConfiguration* configuration, const void* kernel, void** arguments);
kp_Error kp_get_range_attribute(void* data, size_t data_bytes, kp_RangeAttribute attribute, const void* pointer, size_t bytes);
kp_Error kp_get_range_attributes(void** data, size_t* data_bytes, kp_RangeAttribute* attributes, size_t count, const void* pointer, size_t bytes);
kp_Error kp_get_queue_attribute(kp_QueueHandle queue, kp_QueueAttribute attribute, kp_QueueAttributeValue* value) KP_DETAIL_QUEUED(get_queue_attribute);
kp_Error kp_set_queue_attribute(kp_QueueHandle queue, kp_QueueAttribute attribute, const kp_QueueAttributeValue* value) KP_DETAIL_QUEUED(set_queue_attribute);
kp_Error kp_copy_queue_attributes(kp_QueueHandle target, kp_QueueHandle source) KP_DETAIL_QUEUED(copy_queue_attributes);
kp_Error kp_reset_persisting_cache(void);
typedef struct kp_GraphObject* kp_GraphHandle;
typedef struct kp_NodeObject* kp_NodeHandle;
typedef struct kp_GraphExecObject* kp_GraphExecHandle;
typedef enum kp_CaptureMode {
  kp_capture_global = 0,
  kp_capture_thread_local = 1,
  kp_capture_relaxed = 2,
} kp_CaptureMode;
typedef enum kp_CaptureStatus {
  kp_capture_none = 0,
  kp_capture_active = 1,
  kp_capture_invalidated = 2,
} kp_CaptureStatus;
typedef enum kp_NodeType {
  kp_node_kernel = 0,
  kp_node_memcpy = 1,
  kp_node_memset = 2,
  kp_node_host = 3,
  kp_node_graph = 4,
  kp_node_empty = 5,
  kp_node_wait_event = 6,
  kp_node_record_event = 7,
  kp_node_allocation = 10,
  kp_node_free = 11,
} kp_NodeType;
typedef enum kp_InstantiateFlags {
  kp_instantiate_auto_free = 1,
  kp_instantiate_use_node_priority = 8,
} kp_InstantiateFlags;
typedef enum kp_GraphUpdateResult {
  kp_update_success = 0,
  kp_update_error = 1,
  kp_update_topology_changed = 2,
  kp_update_node_type_changed = 3,
  kp_update_function_changed = 4,
  kp_update_parameters_changed = 5,
  kp_update_not_supported = 6,
  kp_update_unsupported_function_change = 7,
  kp_update_attributes_changed = 8,
} kp_GraphUpdateResult;
typedef enum kp_GraphMemoryAttribute {
  kp_graph_used_bytes = 0,
  kp_graph_peak_used_bytes = 1,
  kp_graph_reserved_bytes = 2,
  kp_graph_peak_reserved_bytes = 3,
} kp_GraphMemoryAttribute;
typedef struct kp_GraphUpdateInfo {
  kp_GraphUpdateResult result;
  kp_NodeHandle errorNode;
  kp_NodeHandle errorFromNode;
} kp_GraphUpdateInfo;
typedef struct kp_KernelNodeParameters {
  void* func;
  dim3 gridDim;
  dim3 blockDim;
  unsigned sharedMemBytes;
  void** kernelParams;
  void** extra;
} kp_KernelNodeParameters;
typedef struct kp_MemsetNodeParameters {
  void* dst;
  size_t pitch;
  unsigned value;
  unsigned elementSize;
  size_t width;
  size_t height;
} kp_MemsetNodeParameters;
typedef struct kp_HostNodeParameters {
  kp_HostFunction fn;
  void* userData;
} kp_HostNodeParameters;
typedef struct kp_AllocationNodeParameters {
  kp_PoolProperties poolProps;
  const kp_AccessDescription* accessDescs;
  size_t accessDescCount;
  size_t bytesize;
  void* dptr;
} kp_AllocationNodeParameters;
kp_Error kp_begin_capture(kp_QueueHandle queue, kp_CaptureMode mode) KP_DETAIL_QUEUED(begin_capture);
kp_Error kp_end_capture(kp_QueueHandle queue, kp_GraphHandle* graph) KP_DETAIL_QUEUED(end_capture);
kp_Error kp_get_capture_status(kp_QueueHandle queue, kp_CaptureStatus* status) KP_DETAIL_QUEUED(get_capture_status);
kp_Error kp_exchange_capture_mode(kp_CaptureMode* mode);
kp_Error kp_create_graph(kp_GraphHandle* graph, unsigned flags);
kp_Error kp_clone_graph(kp_GraphHandle* clone, kp_GraphHandle original);
kp_Error kp_destroy_graph(kp_GraphHandle graph);
kp_Error kp_get_nodes(kp_GraphHandle graph, kp_NodeHandle* nodes, size_t* count);
kp_Error kp_get_root_nodes(kp_GraphHandle graph, kp_NodeHandle* nodes, size_t* count);
kp_Error kp_get_edges(kp_GraphHandle graph, kp_NodeHandle* from, kp_NodeHandle* to, size_t* count);
kp_Error kp_get_node_type(kp_NodeHandle node, kp_NodeType* type);
kp_Error kp_add_empty_node(kp_NodeHandle* node, kp_GraphHandle graph, const kp_NodeHandle* after, size_t count);
kp_Error kp_add_kernel_node(kp_NodeHandle* node, kp_GraphHandle graph, const kp_NodeHandle* after, size_t count, const kp_KernelNodeParameters* kernel);
kp_Error kp_add_memcpy_node(kp_NodeHandle* node, kp_GraphHandle graph, const kp_NodeHandle* after, size_t count, const kp_Memcpy3dParameters* copy);
kp_Error kp_add_memcpy_node_1d(kp_NodeHandle* node, kp_GraphHandle graph, const kp_NodeHandle* after, size_t count, void* target, const void* source, size_t bytes, kp_MemcpyKind kind);
kp_Error kp_add_memset_node(kp_NodeHandle* node, kp_GraphHandle graph, const kp_NodeHandle* after, size_t count, const kp_MemsetNodeParameters* fill);
kp_Error kp_add_host_node(kp_NodeHandle* node, kp_GraphHandle graph, const kp_NodeHandle* after, size_t count, const kp_HostNodeParameters* call);
kp_Error kp_add_child_graph_node(kp_NodeHandle* node, kp_GraphHandle graph, const kp_NodeHandle* after, size_t count, kp_GraphHandle child);
kp_Error kp_add_record_event_node(kp_NodeHandle* node, kp_GraphHandle graph, const kp_NodeHandle* after, size_t count, kp_EventHandle event);
kp_Error kp_add_wait_event_node(kp_NodeHandle* node, kp_GraphHandle graph, const kp_NodeHandle* after, size_t count, kp_EventHandle event);
kp_Error kp_add_allocation_node(kp_NodeHandle* node, kp_GraphHandle graph, const kp_NodeHandle* after, size_t count, kp_AllocationNodeParameters* allocation);
kp_Error kp_add_free_node(kp_NodeHandle* node, kp_GraphHandle graph, const kp_NodeHandle* after, size_t count, void* pointer);
kp_Error kp_add_edges(kp_GraphHandle graph, const kp_NodeHandle* from, const kp_NodeHandle* to, size_t count);
kp_Error kp_set_kernel_node(kp_NodeHandle node, const kp_KernelNodeParameters* kernel);
kp_Error kp_set_memcpy_node(kp_NodeHandle node, const kp_Memcpy3dParameters* copy);
kp_Error kp_set_memset_node(kp_NodeHandle node, const kp_MemsetNodeParameters* fill);
kp_Error kp_set_host_node(kp_NodeHandle node, const kp_HostNodeParameters* call);
kp_Error kp_instantiate_graph(kp_GraphExecHandle* exec, kp_GraphHandle graph, unsigned long long flags);
kp_Error kp_upload_graph(kp_GraphExecHandle exec, kp_QueueHandle queue) KP_DETAIL_QUEUED(upload_graph);
kp_Error kp_launch_graph(kp_GraphExecHandle exec, kp_QueueHandle queue) KP_DETAIL_QUEUED(launch_graph);
kp_Error kp_update_graph_exec(kp_GraphExecHandle exec, kp_GraphHandle graph, kp_GraphUpdateInfo* info);
kp_Error kp_destroy_graph_exec(kp_GraphExecHandle exec);
kp_Error kp_set_exec_kernel_node(kp_GraphExecHandle exec, kp_NodeHandle node, const kp_KernelNodeParameters* kernel);
kp_Error kp_set_exec_memcpy_node(kp_GraphExecHandle exec, kp_NodeHandle node, const kp_Memcpy3dParameters* copy);
kp_Error kp_set_exec_memset_node(kp_GraphExecHandle exec, kp_NodeHandle node, const kp_MemsetNodeParameters* fill);
kp_Error kp_set_exec_host_node(kp_GraphExecHandle exec, kp_NodeHandle node, const kp_HostNodeParameters* call);
kp_Error kp_get_graph_memory_attribute(int device, kp_GraphMemoryAttribute attribute, void* value);
kp_Error kp_trim_graph_memory(int device);

#endif
