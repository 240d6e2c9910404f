// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The functions of <kp/c/driver_api.h>.
#include <kp/detail/config.hpp>

#if 1
#include <kp/c/driver_api.h>

extern "C" {
#undef kp_get_driver_error_name
kp_DriverResult kp_get_driver_error_name(kp_DriverResult p0, const char** p1) { return kp::get_driver_error_name(p0, p1); }
#undef kp_get_driver_error_string
kp_DriverResult kp_get_driver_error_string(kp_DriverResult p0, const char** p1) { return kp::get_driver_error_string(p0, p1); }
#undef kp_driver_initialize
kp_DriverResult kp_driver_initialize(unsigned p0) { return kp::driver::initialize(p0); }
#undef kp_driver_get_version
kp_DriverResult kp_driver_get_version(int* p0) { return kp::driver::get_version(p0); }
#undef kp_driver_get_device
kp_DriverResult kp_driver_get_device(kp_driver_Device* p0, int p1) { return kp::driver::get_device(p0, p1); }
#undef kp_driver_get_device_count
kp_DriverResult kp_driver_get_device_count(int* p0) { return kp::driver::get_device_count(p0); }
#undef kp_driver_get_device_name
kp_DriverResult kp_driver_get_device_name(char* p0, int p1, kp_driver_Device p2) { return kp::driver::get_device_name(p0, p1, p2); }
#undef kp_driver_get_device_uuid
kp_DriverResult kp_driver_get_device_uuid(kp_driver_Uuid* p0, kp_driver_Device p1) { return kp::driver::get_device_uuid(p0, p1); }
#undef kp_driver_get_total_memory
kp_DriverResult kp_driver_get_total_memory(size_t* p0, kp_driver_Device p1) { return kp::driver::get_total_memory(p0, p1); }
#undef kp_driver_get_device_attribute
kp_DriverResult kp_driver_get_device_attribute(int* p0, kp_driver_DeviceAttribute p1, kp_driver_Device p2) { return kp::driver::get_device_attribute(p0, p1, p2); }
#undef kp_driver_get_compute_capability
kp_DriverResult kp_driver_get_compute_capability(int* p0, int* p1, kp_driver_Device p2) { return kp::driver::get_compute_capability(p0, p1, p2); }
#undef kp_driver_get_pci_bus_id
kp_DriverResult kp_driver_get_pci_bus_id(char* p0, int p1, kp_driver_Device p2) { return kp::driver::get_pci_bus_id(p0, p1, p2); }
#undef kp_driver_get_device_by_pci_bus_id
kp_DriverResult kp_driver_get_device_by_pci_bus_id(kp_driver_Device* p0, const char* p1) { return kp::driver::get_device_by_pci_bus_id(p0, p1); }
#undef kp_driver_can_access_peer
kp_DriverResult kp_driver_can_access_peer(int* p0, kp_driver_Device p1, kp_driver_Device p2) { return kp::driver::can_access_peer(p0, p1, p2); }
#undef kp_driver_retain_primary_context
kp_DriverResult kp_driver_retain_primary_context(kp_driver_Context* p0, kp_driver_Device p1) { return kp::driver::retain_primary_context(p0, p1); }
#undef kp_driver_release_primary_context
kp_DriverResult kp_driver_release_primary_context(kp_driver_Device p0) { return kp::driver::release_primary_context(p0); }
#undef kp_driver_reset_primary_context
kp_DriverResult kp_driver_reset_primary_context(kp_driver_Device p0) { return kp::driver::reset_primary_context(p0); }
#undef kp_driver_set_primary_flags
kp_DriverResult kp_driver_set_primary_flags(kp_driver_Device p0, unsigned p1) { return kp::driver::set_primary_flags(p0, p1); }
#undef kp_driver_get_primary_state
kp_DriverResult kp_driver_get_primary_state(kp_driver_Device p0, unsigned* p1, int* p2) { return kp::driver::get_primary_state(p0, p1, p2); }
#undef kp_driver_destroy_context
kp_DriverResult kp_driver_destroy_context(kp_driver_Context p0) { return kp::driver::destroy_context(p0); }
#undef kp_driver_push_context
kp_DriverResult kp_driver_push_context(kp_driver_Context p0) { return kp::driver::push_context(p0); }
#undef kp_driver_pop_context
kp_DriverResult kp_driver_pop_context(kp_driver_Context* p0) { return kp::driver::pop_context(p0); }
#undef kp_driver_set_context
kp_DriverResult kp_driver_set_context(kp_driver_Context p0) { return kp::driver::set_context(p0); }
#undef kp_driver_get_context
kp_DriverResult kp_driver_get_context(kp_driver_Context* p0) { return kp::driver::get_context(p0); }
#undef kp_driver_get_context_device
kp_DriverResult kp_driver_get_context_device(kp_driver_Device* p0) { return kp::driver::get_context_device(p0); }
#undef kp_driver_get_context_flags
kp_DriverResult kp_driver_get_context_flags(unsigned* p0) { return kp::driver::get_context_flags(p0); }
#undef kp_driver_synchronize_context
kp_DriverResult kp_driver_synchronize_context() { return kp::driver::synchronize_context(); }
#undef kp_driver_get_limit
kp_DriverResult kp_driver_get_limit(size_t* p0, kp_driver_Limit p1) { return kp::driver::get_limit(p0, p1); }
#undef kp_driver_set_limit
kp_DriverResult kp_driver_set_limit(kp_driver_Limit p0, size_t p1) { return kp::driver::set_limit(p0, p1); }
#undef kp_driver_create_context
kp_DriverResult kp_driver_create_context(kp_driver_Context* p0, unsigned p1, kp_driver_Device p2) { return kp::driver::create_context(p0, p1, p2); }
#undef kp_driver_get_memory_info
kp_DriverResult kp_driver_get_memory_info(size_t* p0, size_t* p1) { return kp::driver::get_memory_info(p0, p1); }
#undef kp_driver_allocate
kp_DriverResult kp_driver_allocate(kp_driver_Address* p0, size_t p1) { return kp::driver::allocate(p0, p1); }
#undef kp_driver_allocate_pitched
kp_DriverResult kp_driver_allocate_pitched(kp_driver_Address* p0, size_t* p1, size_t p2, size_t p3, unsigned p4) { return kp::driver::allocate_pitched(p0, p1, p2, p3, p4); }
#undef kp_driver_allocate_managed
kp_DriverResult kp_driver_allocate_managed(kp_driver_Address* p0, size_t p1, unsigned p2) { return kp::driver::allocate_managed(p0, p1, p2); }
#undef kp_driver_allocate_async
kp_DriverResult kp_driver_allocate_async(kp_driver_Address* p0, size_t p1, kp_driver_Queue p2) { return kp::driver::allocate_async(p0, p1, p2); }
#undef kp_driver_release
kp_DriverResult kp_driver_release(kp_driver_Address p0) { return kp::driver::release(p0); }
#undef kp_driver_release_async
kp_DriverResult kp_driver_release_async(kp_driver_Address p0, kp_driver_Queue p1) { return kp::driver::release_async(p0, p1); }
#undef kp_driver_allocate_host
kp_DriverResult kp_driver_allocate_host(void** p0, size_t p1) { return kp::driver::allocate_host(p0, p1); }
#undef kp_driver_allocate_host_with_flags
kp_DriverResult kp_driver_allocate_host_with_flags(void** p0, size_t p1, unsigned p2) { return kp::driver::allocate_host_with_flags(p0, p1, p2); }
#undef kp_driver_release_host
kp_DriverResult kp_driver_release_host(void* p0) { return kp::driver::release_host(p0); }
#undef kp_driver_get_mapped_address
kp_DriverResult kp_driver_get_mapped_address(kp_driver_Address* p0, void* p1, unsigned p2) { return kp::driver::get_mapped_address(p0, p1, p2); }
#undef kp_driver_register_host
kp_DriverResult kp_driver_register_host(void* p0, size_t p1, unsigned p2) { return kp::driver::register_host(p0, p1, p2); }
#undef kp_driver_unregister_host
kp_DriverResult kp_driver_unregister_host(void* p0) { return kp::driver::unregister_host(p0); }
#undef kp_driver_copy
kp_DriverResult kp_driver_copy(kp_driver_Address p0, kp_driver_Address p1, size_t p2) { return kp::driver::copy(p0, p1, p2); }
#undef kp_driver_copy_async
kp_DriverResult kp_driver_copy_async(kp_driver_Address p0, kp_driver_Address p1, size_t p2, kp_driver_Queue p3) { return kp::driver::copy_async(p0, p1, p2, p3); }
#undef kp_driver_copy_to_device
kp_DriverResult kp_driver_copy_to_device(kp_driver_Address p0, const void* p1, size_t p2) { return kp::driver::copy_to_device(p0, p1, p2); }
#undef kp_driver_copy_to_host
kp_DriverResult kp_driver_copy_to_host(void* p0, kp_driver_Address p1, size_t p2) { return kp::driver::copy_to_host(p0, p1, p2); }
#undef kp_driver_copy_on_device
kp_DriverResult kp_driver_copy_on_device(kp_driver_Address p0, kp_driver_Address p1, size_t p2) { return kp::driver::copy_on_device(p0, p1, p2); }
#undef kp_driver_copy_to_device_async
kp_DriverResult kp_driver_copy_to_device_async(kp_driver_Address p0, const void* p1, size_t p2, kp_driver_Queue p3) { return kp::driver::copy_to_device_async(p0, p1, p2, p3); }
#undef kp_driver_copy_to_host_async
kp_DriverResult kp_driver_copy_to_host_async(void* p0, kp_driver_Address p1, size_t p2, kp_driver_Queue p3) { return kp::driver::copy_to_host_async(p0, p1, p2, p3); }
#undef kp_driver_copy_on_device_async
kp_DriverResult kp_driver_copy_on_device_async(kp_driver_Address p0, kp_driver_Address p1, size_t p2, kp_driver_Queue p3) { return kp::driver::copy_on_device_async(p0, p1, p2, p3); }
#undef kp_driver_fill_8
kp_DriverResult kp_driver_fill_8(kp_driver_Address p0, unsigned char p1, size_t p2) { return kp::driver::fill_8(p0, p1, p2); }
#undef kp_driver_fill_16
kp_DriverResult kp_driver_fill_16(kp_driver_Address p0, unsigned short p1, size_t p2) { return kp::driver::fill_16(p0, p1, p2); }
#undef kp_driver_fill_32
kp_DriverResult kp_driver_fill_32(kp_driver_Address p0, unsigned p1, size_t p2) { return kp::driver::fill_32(p0, p1, p2); }
#undef kp_driver_fill_8_async
kp_DriverResult kp_driver_fill_8_async(kp_driver_Address p0, unsigned char p1, size_t p2, kp_driver_Queue p3) { return kp::driver::fill_8_async(p0, p1, p2, p3); }
#undef kp_driver_fill_16_async
kp_DriverResult kp_driver_fill_16_async(kp_driver_Address p0, unsigned short p1, size_t p2, kp_driver_Queue p3) { return kp::driver::fill_16_async(p0, p1, p2, p3); }
#undef kp_driver_fill_32_async
kp_DriverResult kp_driver_fill_32_async(kp_driver_Address p0, unsigned p1, size_t p2, kp_driver_Queue p3) { return kp::driver::fill_32_async(p0, p1, p2, p3); }
#undef kp_driver_get_pointer_attribute
kp_DriverResult kp_driver_get_pointer_attribute(void* p0, kp_driver_PointerAttribute p1, kp_driver_Address p2) { return kp::driver::get_pointer_attribute(p0, p1, p2); }
#undef kp_driver_get_granularity
kp_DriverResult kp_driver_get_granularity(size_t* p0, const kp_driver_AllocationProperties* p1, kp_driver_Granularity p2) { return kp::driver::get_granularity(p0, p1, p2); }
#undef kp_driver_reserve_addresses
kp_DriverResult kp_driver_reserve_addresses(kp_driver_Address* p0, size_t p1, size_t p2, kp_driver_Address p3, unsigned long long p4) { return kp::driver::reserve_addresses(p0, p1, p2, p3, p4); }
#undef kp_driver_release_addresses
kp_DriverResult kp_driver_release_addresses(kp_driver_Address p0, size_t p1) { return kp::driver::release_addresses(p0, p1); }
#undef kp_driver_create_allocation
kp_DriverResult kp_driver_create_allocation(kp_driver_Allocation* p0, size_t p1, const kp_driver_AllocationProperties* p2, unsigned long long p3) { return kp::driver::create_allocation(p0, p1, p2, p3); }
#undef kp_driver_release_allocation
kp_DriverResult kp_driver_release_allocation(kp_driver_Allocation p0) { return kp::driver::release_allocation(p0); }
#undef kp_driver_map
kp_DriverResult kp_driver_map(kp_driver_Address p0, size_t p1, size_t p2, kp_driver_Allocation p3, unsigned long long p4) { return kp::driver::map(p0, p1, p2, p3, p4); }
#undef kp_driver_unmap
kp_DriverResult kp_driver_unmap(kp_driver_Address p0, size_t p1) { return kp::driver::unmap(p0, p1); }
#undef kp_driver_set_access
kp_DriverResult kp_driver_set_access(kp_driver_Address p0, size_t p1, const kp_driver_Access* p2, size_t p3) { return kp::driver::set_access(p0, p1, p2, p3); }
#undef kp_driver_create_queue
kp_DriverResult kp_driver_create_queue(kp_driver_Queue* p0, unsigned p1) { return kp::driver::create_queue(p0, p1); }
#undef kp_driver_create_queue_with_priority
kp_DriverResult kp_driver_create_queue_with_priority(kp_driver_Queue* p0, unsigned p1, int p2) { return kp::driver::create_queue_with_priority(p0, p1, p2); }
#undef kp_driver_destroy_queue
kp_DriverResult kp_driver_destroy_queue(kp_driver_Queue p0) { return kp::driver::destroy_queue(p0); }
#undef kp_driver_synchronize_queue
kp_DriverResult kp_driver_synchronize_queue(kp_driver_Queue p0) { return kp::driver::synchronize_queue(p0); }
#undef kp_driver_query_queue
kp_DriverResult kp_driver_query_queue(kp_driver_Queue p0) { return kp::driver::query_queue(p0); }
#undef kp_driver_queue_wait_event
kp_DriverResult kp_driver_queue_wait_event(kp_driver_Queue p0, kp_driver_Event p1, unsigned p2) { return kp::driver::queue_wait_event(p0, p1, p2); }
#undef kp_driver_create_event
kp_DriverResult kp_driver_create_event(kp_driver_Event* p0, unsigned p1) { return kp::driver::create_event(p0, p1); }
#undef kp_driver_destroy_event
kp_DriverResult kp_driver_destroy_event(kp_driver_Event p0) { return kp::driver::destroy_event(p0); }
#undef kp_driver_record_event
kp_DriverResult kp_driver_record_event(kp_driver_Event p0, kp_driver_Queue p1) { return kp::driver::record_event(p0, p1); }
#undef kp_driver_query_event
kp_DriverResult kp_driver_query_event(kp_driver_Event p0) { return kp::driver::query_event(p0); }
#undef kp_driver_synchronize_event
kp_DriverResult kp_driver_synchronize_event(kp_driver_Event p0) { return kp::driver::synchronize_event(p0); }
#undef kp_driver_get_elapsed_time
kp_DriverResult kp_driver_get_elapsed_time(float* p0, kp_driver_Event p1, kp_driver_Event p2) { return kp::driver::get_elapsed_time(p0, p1, p2); }
}
#endif
