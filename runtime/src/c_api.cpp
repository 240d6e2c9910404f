// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
#include <kp/graph.hpp>
#include <kp/hints.hpp>
#include <kp/host.hpp>
#include <kp/management.hpp>

using namespace kp;

extern "C" {

Error kp_get_last_error() { return kp::get_last_error(); }
Error kp_peek_last_error() { return kp::peek_last_error(); }
const char* kp_get_error_name(Error error) { return kp::get_error_name(error); }
const char* kp_get_error_string(Error error) { return kp::get_error_string(error); }
Error kp_get_device_properties(DeviceProperties* properties, int device) { return kp::get_device_properties(properties, device); }
Error kp_get_device_attribute(int* value, DeviceAttribute attribute, int device) { return kp::get_device_attribute(value, attribute, device); }
Error kp_choose_device(int* device, const DeviceProperties* wanted) { return kp::choose_device(device, wanted); }
Error kp_get_pci_bus_id(char* text, int length, int device) { return kp::get_pci_bus_id(text, length, device); }
Error kp_get_device_by_pci_bus_id(int* device, const char* text) { return kp::get_device_by_pci_bus_id(device, text); }
Error kp_get_device_count(int* count) { return kp::get_device_count(count); }
Error kp_get_device(int* device) { return kp::get_device(device); }
Error kp_set_device(int device) { return kp::set_device(device); }
Error kp_synchronize_device() { return kp::synchronize_device(); }
Error kp_reset_device() { return kp::reset_device(); }
Error kp_get_device_flags(unsigned* flags) { return kp::get_device_flags(flags); }
Error kp_set_device_flags(unsigned flags) { return kp::set_device_flags(flags); }
Error kp_get_limit(size_t* value, Limit limit) { return kp::get_limit(value, limit); }
Error kp_set_limit(Limit limit, size_t value) { return kp::set_limit(limit, value); }
Error kp_get_cache_config(CacheConfig* config) { return kp::get_cache_config(config); }
Error kp_set_cache_config(CacheConfig config) { return kp::set_cache_config(config); }
Error kp_get_shared_memory_config(SharedMemoryConfig* config) { return kp::get_shared_memory_config(config); }
Error kp_set_shared_memory_config(SharedMemoryConfig config) { return kp::set_shared_memory_config(config); }
Error kp_can_access_peer(int* can_access, int device, int peer) { return kp::can_access_peer(can_access, device, peer); }
Error kp_enable_peer_access(int peer, unsigned flags) { return kp::enable_peer_access(peer, flags); }
Error kp_disable_peer_access(int peer) { return kp::disable_peer_access(peer); }
Error kp_get_peer_attribute(int* value, PeerAttribute attribute, int source_device, int target_device) { return kp::get_peer_attribute(value, attribute, source_device, target_device); }
Error kp_get_driver_version(int* version) { return kp::get_driver_version(version); }
Error kp_get_runtime_version(int* version) { return kp::get_runtime_version(version); }
Error kp_start_profiler() { return kp::start_profiler(); }
Error kp_stop_profiler() { return kp::stop_profiler(); }
Error kp_create_queue(QueueHandle* queue) { return kp::create_queue(queue); }
Error kp_create_queue_with_flags(QueueHandle* queue, unsigned flags) { return kp::create_queue_with_flags(queue, flags); }
Error kp_create_queue_with_priority(QueueHandle* queue, unsigned flags, int priority) { return kp::create_queue_with_priority(queue, flags, priority); }
Error kp_destroy_queue(QueueHandle queue) { return kp::destroy_queue(queue); }
Error kp_get_queue_flags(QueueHandle queue, unsigned* flags) { return kp::get_queue_flags(queue, flags); }
Error kp_get_queue_priority(QueueHandle queue, int* priority) { return kp::get_queue_priority(queue, priority); }
Error kp_get_queue_priority_range(int* least, int* greatest) { return kp::get_queue_priority_range(least, greatest); }
Error kp_synchronize_queue(QueueHandle queue) { return kp::synchronize_queue(queue); }
Error kp_query_queue(QueueHandle queue) { return kp::query_queue(queue); }
Error kp_add_queue_callback(QueueHandle queue, QueueCallback callback, void* data, unsigned flags) { return kp::add_queue_callback(queue, callback, data, flags); }
Error kp_launch_host_function(QueueHandle queue, HostFunction function, void* data) { return kp::launch_host_function(queue, function, data); }
Error kp_create_event(EventHandle* event) { return kp::create_event(event); }
Error kp_create_event_with_flags(EventHandle* event, unsigned flags) { return kp::create_event_with_flags(event, flags); }
Error kp_destroy_event(EventHandle event) { return kp::destroy_event(event); }
Error kp_record_event(EventHandle event, QueueHandle queue) { return kp::record_event(event, queue); }
Error kp_record_event_with_flags(EventHandle event, QueueHandle queue, unsigned flags) { return kp::record_event_with_flags(event, queue, flags); }
Error kp_query_event(EventHandle event) { return kp::query_event(event); }
Error kp_synchronize_event(EventHandle event) { return kp::synchronize_event(event); }
Error kp_queue_wait_event(QueueHandle queue, EventHandle event, unsigned flags) { return kp::queue_wait_event(queue, event, flags); }
Error kp_get_elapsed_time(float* milliseconds, EventHandle start, EventHandle end) { return kp::get_elapsed_time(milliseconds, start, end); }
Error kp_malloc_device(void** pointer, size_t bytes) { return kp::malloc_device(pointer, bytes); }
Error kp_free_device(void* pointer) { return kp::free_device(pointer); }
Error kp_malloc_async(void** pointer, size_t bytes, QueueHandle queue) { return kp::malloc_async(pointer, bytes, queue); }
Error kp_free_async(void* pointer, QueueHandle queue) { return kp::free_async(pointer, queue); }
Error kp_malloc_host(void** pointer, size_t bytes) { return kp::malloc_host(pointer, bytes); }
Error kp_malloc_host_with_flags(void** pointer, size_t bytes, unsigned flags) { return kp::malloc_host_with_flags(pointer, bytes, flags); }
Error kp_free_host(void* pointer) { return kp::free_host(pointer); }
Error kp_register_host(void* pointer, size_t bytes, unsigned flags) { return kp::register_host(pointer, bytes, flags); }
Error kp_unregister_host(void* pointer) { return kp::unregister_host(pointer); }
Error kp_get_mapped_pointer(void** on_device, void* on_host, unsigned flags) { return kp::get_mapped_pointer(on_device, on_host, flags); }
Error kp_get_host_flags(unsigned* flags, void* on_host) { return kp::get_host_flags(flags, on_host); }
Error kp_get_memory_info(size_t* free_bytes, size_t* total_bytes) { return kp::get_memory_info(free_bytes, total_bytes); }
Error kp_get_pointer_attributes(PointerAttributes* attributes, const void* pointer) { return kp::get_pointer_attributes(attributes, pointer); }
Error kp_malloc_managed(void** pointer, size_t bytes, unsigned flags) { return kp::malloc_managed(pointer, bytes, flags); }
Error kp_attach_async(QueueHandle queue, void* pointer, size_t bytes, unsigned flags) { return kp::attach_async(queue, pointer, bytes, flags); }
Error kp_prefetch_async(const void* pointer, size_t bytes, int device, QueueHandle queue) { return kp::prefetch_async(pointer, bytes, device, queue); }
Error kp_prefetch_to_location_async(const void* pointer, size_t bytes, MemoryLocation location, unsigned flags, QueueHandle queue) { return kp::prefetch_to_location_async(pointer, bytes, location, flags, queue); }
Error kp_advise_memory(const void* pointer, size_t bytes, MemoryAdvice advice, int device) { return kp::advise_memory(pointer, bytes, advice, device); }
Error kp_advise_memory_location(const void* pointer, size_t bytes, MemoryAdvice advice, MemoryLocation location) { return kp::advise_memory_location(pointer, bytes, advice, location); }
Error kp_memcpy(void* target, const void* source, size_t bytes, MemcpyKind kind) { return kp::memcpy(target, source, bytes, kind); }
Error kp_memcpy_async(void* target, const void* source, size_t bytes, MemcpyKind kind, QueueHandle queue) { return kp::memcpy_async(target, source, bytes, kind, queue); }
Error kp_memcpy_peer(void* target, int target_device, const void* source, int source_device, size_t bytes) { return kp::memcpy_peer(target, target_device, source, source_device, bytes); }
Error kp_memcpy_peer_async(void* target, int target_device, const void* source, int source_device, size_t bytes, QueueHandle queue) { return kp::memcpy_peer_async(target, target_device, source, source_device, bytes, queue); }
Error kp_memset(void* target, int value, size_t bytes) { return kp::memset(target, value, bytes); }
Error kp_memset_async(void* target, int value, size_t bytes, QueueHandle queue) { return kp::memset_async(target, value, bytes, queue); }
PitchedPointer kp_make_pitched_pointer(void* pointer, size_t pitch, size_t width, size_t height) { return kp::make_pitched_pointer(pointer, pitch, width, height); }
Extent kp_make_extent(size_t width, size_t height, size_t depth) { return kp::make_extent(width, height, depth); }
Position kp_make_position(size_t offset, size_t row, size_t slice) { return kp::make_position(offset, row, slice); }
Error kp_malloc_pitched(void** pointer, size_t* pitch, size_t width, size_t height) { return kp::malloc_pitched(pointer, pitch, width, height); }
Error kp_malloc_3d(PitchedPointer* pointer, Extent extent) { return kp::malloc_3d(pointer, extent); }
Error kp_memcpy_2d(void* target, size_t target_pitch, const void* source, size_t source_pitch, size_t width, size_t height, MemcpyKind kind) { return kp::memcpy_2d(target, target_pitch, source, source_pitch, width, height, kind); }
Error kp_memcpy_2d_async(void* target, size_t target_pitch, const void* source, size_t source_pitch, size_t width, size_t height, MemcpyKind kind, QueueHandle queue) { return kp::memcpy_2d_async(target, target_pitch, source, source_pitch, width, height, kind, queue); }
Error kp_memcpy_3d(const Memcpy3dParameters* copy) { return kp::memcpy_3d(copy); }
Error kp_memcpy_3d_async(const Memcpy3dParameters* copy, QueueHandle queue) { return kp::memcpy_3d_async(copy, queue); }
Error kp_memcpy_3d_peer(const Memcpy3dPeerParameters* copy) { return kp::memcpy_3d_peer(copy); }
Error kp_memcpy_3d_peer_async(const Memcpy3dPeerParameters* copy, QueueHandle queue) { return kp::memcpy_3d_peer_async(copy, queue); }
Error kp_memset_2d(void* target, size_t pitch, int value, size_t width, size_t height) { return kp::memset_2d(target, pitch, value, width, height); }
Error kp_memset_2d_async(void* target, size_t pitch, int value, size_t width, size_t height, QueueHandle queue) { return kp::memset_2d_async(target, pitch, value, width, height, queue); }
Error kp_memset_3d(PitchedPointer target, int value, Extent extent) { return kp::memset_3d(target, value, extent); }
Error kp_memset_3d_async(PitchedPointer target, int value, Extent extent, QueueHandle queue) { return kp::memset_3d_async(target, value, extent, queue); }
Error kp_memcpy_to_symbol(const void* symbol, const void* source, size_t bytes, size_t offset, MemcpyKind kind) { return kp::memcpy_to_symbol(symbol, source, bytes, offset, kind); }
Error kp_memcpy_to_symbol_async(const void* symbol, const void* source, size_t bytes, size_t offset, MemcpyKind kind, QueueHandle queue) { return kp::memcpy_to_symbol_async(symbol, source, bytes, offset, kind, queue); }
Error kp_memcpy_from_symbol(void* target, const void* symbol, size_t bytes, size_t offset, MemcpyKind kind) { return kp::memcpy_from_symbol(target, symbol, bytes, offset, kind); }
Error kp_memcpy_from_symbol_async(void* target, const void* symbol, size_t bytes, size_t offset, MemcpyKind kind, QueueHandle queue) { return kp::memcpy_from_symbol_async(target, symbol, bytes, offset, kind, queue); }
Error kp_get_symbol_address(void** address, const void* symbol) { return kp::get_symbol_address(address, symbol); }
Error kp_get_symbol_size(size_t* bytes, const void* symbol) { return kp::get_symbol_size(bytes, symbol); }
ChannelFormat kp_make_channel_format(int x, int y, int z, int w, ChannelKind kind) { return kp::make_channel_format(x, y, z, w, kind); }
ChannelFormat kp_make_half_format() { return kp::make_half_format(); }
ChannelFormat kp_make_half2_format() { return kp::make_half2_format(); }
ChannelFormat kp_make_half4_format() { return kp::make_half4_format(); }
Error kp_malloc_array(ArrayHandle* array, const ChannelFormat* format, size_t width, size_t height, unsigned flags) { return kp::malloc_array(array, format, width, height, flags); }
Error kp_malloc_3d_array(ArrayHandle* array, const ChannelFormat* format, Extent extent, unsigned flags) { return kp::malloc_3d_array(array, format, extent, flags); }
Error kp_free_array(ArrayHandle array) { return kp::free_array(array); }
Error kp_get_array_info(ChannelFormat* format, Extent* extent, unsigned* flags, ArrayHandle array) { return kp::get_array_info(format, extent, flags, array); }
Error kp_get_array_format(ChannelFormat* format, ConstArrayHandle array) { return kp::get_array_format(format, array); }
Error kp_malloc_mipmap(MipmapHandle* mipmap, const ChannelFormat* format, Extent extent, unsigned levels, unsigned flags) { return kp::malloc_mipmap(mipmap, format, extent, levels, flags); }
Error kp_get_mipmap_level(ArrayHandle* array, ConstMipmapHandle mipmap, unsigned level) { return kp::get_mipmap_level(array, mipmap, level); }
Error kp_free_mipmap(MipmapHandle mipmap) { return kp::free_mipmap(mipmap); }
Error kp_memcpy_to_array(ArrayHandle target, size_t x, size_t y, const void* source, size_t bytes, MemcpyKind kind) { return kp::memcpy_to_array(target, x, y, source, bytes, kind); }
Error kp_memcpy_from_array(void* target, ConstArrayHandle source, size_t x, size_t y, size_t bytes, MemcpyKind kind) { return kp::memcpy_from_array(target, source, x, y, bytes, kind); }
Error kp_memcpy_to_array_async(ArrayHandle target, size_t x, size_t y, const void* source, size_t bytes, MemcpyKind kind, QueueHandle queue) { return kp::memcpy_to_array_async(target, x, y, source, bytes, kind, queue); }
Error kp_memcpy_from_array_async(void* target, ConstArrayHandle source, size_t x, size_t y, size_t bytes, MemcpyKind kind, QueueHandle queue) { return kp::memcpy_from_array_async(target, source, x, y, bytes, kind, queue); }
Error kp_memcpy_2d_to_array(ArrayHandle target, size_t x, size_t y, const void* source, size_t pitch, size_t width, size_t height, MemcpyKind kind) { return kp::memcpy_2d_to_array(target, x, y, source, pitch, width, height, kind); }
Error kp_memcpy_2d_from_array(void* target, size_t pitch, ConstArrayHandle source, size_t x, size_t y, size_t width, size_t height, MemcpyKind kind) { return kp::memcpy_2d_from_array(target, pitch, source, x, y, width, height, kind); }
Error kp_memcpy_2d_to_array_async(ArrayHandle target, size_t x, size_t y, const void* source, size_t pitch, size_t width, size_t height, MemcpyKind kind, QueueHandle queue) { return kp::memcpy_2d_to_array_async(target, x, y, source, pitch, width, height, kind, queue); }
Error kp_memcpy_2d_from_array_async(void* target, size_t pitch, ConstArrayHandle source, size_t x, size_t y, size_t width, size_t height, MemcpyKind kind, QueueHandle queue) { return kp::memcpy_2d_from_array_async(target, pitch, source, x, y, width, height, kind, queue); }
Error kp_memcpy_2d_between_arrays(ArrayHandle target, size_t target_x, size_t target_y, ConstArrayHandle source, size_t x, size_t y, size_t width, size_t height, MemcpyKind kind) { return kp::memcpy_2d_between_arrays(target, target_x, target_y, source, x, y, width, height, kind); }
Error kp_create_texture(TextureObject* texture, const Resource* resource, const TextureSettings* settings, const ResourceView* view) { return kp::create_texture(texture, resource, settings, view); }
Error kp_destroy_texture(TextureObject texture) { return kp::destroy_texture(texture); }
Error kp_create_surface(SurfaceObject* surface, const Resource* resource) { return kp::create_surface(surface, resource); }
Error kp_destroy_surface(SurfaceObject surface) { return kp::destroy_surface(surface); }
Error kp_launch_kernel(const void* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes, QueueHandle queue) { return kp::launch_kernel(kernel, grid, block, arguments, shared_bytes, queue); }
Error kp_launch_cooperative_kernel(const void* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes, QueueHandle queue) { return kp::launch_cooperative_kernel(kernel, grid, block, arguments, shared_bytes, queue); }
Error kp_get_kernel_attributes(KernelAttributes* attributes, const void* kernel) { return kp::get_kernel_attributes(attributes, kernel); }
Error kp_set_kernel_attribute(const void* kernel, KernelAttribute attribute, int value) { return kp::set_kernel_attribute(kernel, attribute, value); }
Error kp_set_kernel_cache_config(const void* kernel, CacheConfig config) { return kp::set_kernel_cache_config(kernel, config); }
Error kp_set_kernel_shared_memory_config(const void* kernel, SharedMemoryConfig config) { return kp::set_kernel_shared_memory_config(kernel, config); }
Error kp_max_active_blocks(int* blocks, const void* kernel, int block_size, size_t shared_bytes) { return kp::max_active_blocks(blocks, kernel, block_size, shared_bytes); }
Error kp_max_active_blocks_with_flags(int* blocks, const void* kernel, int block_size, size_t shared_bytes, unsigned flags) { return kp::max_active_blocks_with_flags(blocks, kernel, block_size, shared_bytes, flags); }
Error kp_available_dynamic_shared(size_t* shared_bytes, const void* kernel, int blocks, int block_size) { return kp::available_dynamic_shared(shared_bytes, kernel, blocks, block_size); }
ManagementStatus kp_start_management() { return kp::start_management(); }
ManagementStatus kp_stop_management() { return kp::stop_management(); }
const char* kp_get_management_error_string(ManagementStatus status) { return kp::get_management_error_string(status); }
ManagementStatus kp_get_managed_device_count(unsigned* count) { return kp::get_managed_device_count(count); }
ManagementStatus kp_get_managed_device(unsigned index, ManagedDevice* device) { return kp::get_managed_device(index, device); }
ManagementStatus kp_get_managed_device_by_pci_bus_id(const char* text, ManagedDevice* device) { return kp::get_managed_device_by_pci_bus_id(text, device); }
ManagementStatus kp_get_managed_device_name(ManagedDevice device, char* name, unsigned length) { return kp::get_managed_device_name(device, name, length); }
ManagementStatus kp_get_peak_clock(ManagedDevice device, ClockType type, unsigned* megahertz) { return kp::get_peak_clock(device, type, megahertz); }
Error kp_get_default_pool(PoolHandle* pool, int device) { return kp::get_default_pool(pool, device); }
Error kp_get_device_pool(PoolHandle* pool, int device) { return kp::get_device_pool(pool, device); }
Error kp_set_device_pool(int device, PoolHandle pool) { return kp::set_device_pool(device, pool); }
Error kp_create_pool(PoolHandle* pool, const PoolProperties* properties) { return kp::create_pool(pool, properties); }
Error kp_destroy_pool(PoolHandle pool) { return kp::destroy_pool(pool); }
Error kp_get_pool_attribute(PoolHandle pool, PoolAttribute attribute, void* value) { return kp::get_pool_attribute(pool, attribute, value); }
Error kp_set_pool_attribute(PoolHandle pool, PoolAttribute attribute, void* value) { return kp::set_pool_attribute(pool, attribute, value); }
Error kp_get_pool_access(AccessFlags* flags, PoolHandle pool, MemoryLocation* location) { return kp::get_pool_access(flags, pool, location); }
Error kp_set_pool_access(PoolHandle pool, const AccessDescription* descriptions, size_t count) { return kp::set_pool_access(pool, descriptions, count); }
Error kp_trim_pool(PoolHandle pool, size_t bytes_to_keep) { return kp::trim_pool(pool, bytes_to_keep); }
Error kp_malloc_from_pool_async(void** pointer, size_t bytes, PoolHandle pool, QueueHandle queue) { return kp::malloc_from_pool_async(pointer, bytes, pool, queue); }
Error kp_launch_configured_kernel(const LaunchConfiguration* configuration, const void* kernel, void** arguments) { return kp::launch_configured_kernel(configuration, kernel, arguments); }
Error kp_get_range_attribute(void* data, size_t data_bytes, RangeAttribute attribute, const void* pointer, size_t bytes) { return kp::get_range_attribute(data, data_bytes, attribute, pointer, bytes); }
Error kp_get_range_attributes(void** data, size_t* data_bytes, RangeAttribute* attributes, size_t count, const void* pointer, size_t bytes) { return kp::get_range_attributes(data, data_bytes, attributes, count, pointer, bytes); }
Error kp_get_queue_attribute(QueueHandle queue, QueueAttribute attribute, QueueAttributeValue* value) { return kp::get_queue_attribute(queue, attribute, value); }
Error kp_set_queue_attribute(QueueHandle queue, QueueAttribute attribute, const QueueAttributeValue* value) { return kp::set_queue_attribute(queue, attribute, value); }
Error kp_copy_queue_attributes(QueueHandle target, QueueHandle source) { return kp::copy_queue_attributes(target, source); }
Error kp_reset_persisting_cache() { return kp::reset_persisting_cache(); }
Error kp_begin_capture(QueueHandle queue, CaptureMode mode) { return kp::begin_capture(queue, mode); }
Error kp_end_capture(QueueHandle queue, GraphHandle* graph) { return kp::end_capture(queue, graph); }
Error kp_get_capture_status(QueueHandle queue, CaptureStatus* status) { return kp::get_capture_status(queue, status); }
Error kp_exchange_capture_mode(CaptureMode* mode) { return kp::exchange_capture_mode(mode); }
Error kp_create_graph(GraphHandle* graph, unsigned flags) { return kp::create_graph(graph, flags); }
Error kp_clone_graph(GraphHandle* clone, GraphHandle original) { return kp::clone_graph(clone, original); }
Error kp_destroy_graph(GraphHandle graph) { return kp::destroy_graph(graph); }
Error kp_get_nodes(GraphHandle graph, NodeHandle* nodes, size_t* count) { return kp::get_nodes(graph, nodes, count); }
Error kp_get_root_nodes(GraphHandle graph, NodeHandle* nodes, size_t* count) { return kp::get_root_nodes(graph, nodes, count); }
Error kp_get_edges(GraphHandle graph, NodeHandle* from, NodeHandle* to, size_t* count) { return kp::get_edges(graph, from, to, count); }
Error kp_get_node_type(NodeHandle node, NodeType* type) { return kp::get_node_type(node, type); }
Error kp_add_empty_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count) { return kp::add_empty_node(node, graph, after, count); }
Error kp_add_kernel_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count, const KernelNodeParameters* kernel) { return kp::add_kernel_node(node, graph, after, count, kernel); }
Error kp_add_memcpy_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count, const Memcpy3dParameters* copy) { return kp::add_memcpy_node(node, graph, after, count, copy); }
Error kp_add_memcpy_node_1d(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count, void* target, const void* source, size_t bytes, MemcpyKind kind) { return kp::add_memcpy_node_1d(node, graph, after, count, target, source, bytes, kind); }
Error kp_add_memset_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count, const MemsetNodeParameters* fill) { return kp::add_memset_node(node, graph, after, count, fill); }
Error kp_add_host_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count, const HostNodeParameters* call) { return kp::add_host_node(node, graph, after, count, call); }
Error kp_add_child_graph_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count, GraphHandle child) { return kp::add_child_graph_node(node, graph, after, count, child); }
Error kp_add_record_event_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count, EventHandle event) { return kp::add_record_event_node(node, graph, after, count, event); }
Error kp_add_wait_event_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count, EventHandle event) { return kp::add_wait_event_node(node, graph, after, count, event); }
Error kp_add_allocation_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count, AllocationNodeParameters* allocation) { return kp::add_allocation_node(node, graph, after, count, allocation); }
Error kp_add_free_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count, void* pointer) { return kp::add_free_node(node, graph, after, count, pointer); }
Error kp_add_edges(GraphHandle graph, const NodeHandle* from, const NodeHandle* to, size_t count) { return kp::add_edges(graph, from, to, count); }
Error kp_set_kernel_node(NodeHandle node, const KernelNodeParameters* kernel) { return kp::set_kernel_node(node, kernel); }
Error kp_set_memcpy_node(NodeHandle node, const Memcpy3dParameters* copy) { return kp::set_memcpy_node(node, copy); }
Error kp_set_memset_node(NodeHandle node, const MemsetNodeParameters* fill) { return kp::set_memset_node(node, fill); }
Error kp_set_host_node(NodeHandle node, const HostNodeParameters* call) { return kp::set_host_node(node, call); }
Error kp_instantiate_graph(GraphExecHandle* exec, GraphHandle graph, unsigned long long flags) { return kp::instantiate_graph(exec, graph, flags); }
Error kp_upload_graph(GraphExecHandle exec, QueueHandle queue) { return kp::upload_graph(exec, queue); }
Error kp_launch_graph(GraphExecHandle exec, QueueHandle queue) { return kp::launch_graph(exec, queue); }
Error kp_update_graph_exec(GraphExecHandle exec, GraphHandle graph, GraphUpdateInfo* info) { return kp::update_graph_exec(exec, graph, info); }
Error kp_destroy_graph_exec(GraphExecHandle exec) { return kp::destroy_graph_exec(exec); }
Error kp_set_exec_kernel_node(GraphExecHandle exec, NodeHandle node, const KernelNodeParameters* kernel) { return kp::set_exec_kernel_node(exec, node, kernel); }
Error kp_set_exec_memcpy_node(GraphExecHandle exec, NodeHandle node, const Memcpy3dParameters* copy) { return kp::set_exec_memcpy_node(exec, node, copy); }
Error kp_set_exec_memset_node(GraphExecHandle exec, NodeHandle node, const MemsetNodeParameters* fill) { return kp::set_exec_memset_node(exec, node, fill); }
Error kp_set_exec_host_node(GraphExecHandle exec, NodeHandle node, const HostNodeParameters* call) { return kp::set_exec_host_node(exec, node, call); }
Error kp_get_graph_memory_attribute(int device, GraphMemoryAttribute attribute, void* value) { return kp::get_graph_memory_attribute(device, attribute, value); }
Error kp_trim_graph_memory(int device) { return kp::trim_graph_memory(device); }
Error kp_per_thread_get_queue_flags(QueueHandle queue, unsigned* flags) { return kp::get_queue_flags(queue ? queue : per_thread_queue, flags); }
Error kp_per_thread_get_queue_priority(QueueHandle queue, int* priority) { return kp::get_queue_priority(queue ? queue : per_thread_queue, priority); }
Error kp_per_thread_synchronize_queue(QueueHandle queue) { return kp::synchronize_queue(queue ? queue : per_thread_queue); }
Error kp_per_thread_query_queue(QueueHandle queue) { return kp::query_queue(queue ? queue : per_thread_queue); }
Error kp_per_thread_add_queue_callback(QueueHandle queue, QueueCallback callback, void* data, unsigned flags) { return kp::add_queue_callback(queue ? queue : per_thread_queue, callback, data, flags); }
Error kp_per_thread_launch_host_function(QueueHandle queue, HostFunction function, void* data) { return kp::launch_host_function(queue ? queue : per_thread_queue, function, data); }
Error kp_per_thread_record_event(EventHandle event, QueueHandle queue) { return kp::record_event(event, queue ? queue : per_thread_queue); }
Error kp_per_thread_record_event_with_flags(EventHandle event, QueueHandle queue, unsigned flags) { return kp::record_event_with_flags(event, queue ? queue : per_thread_queue, flags); }
Error kp_per_thread_queue_wait_event(QueueHandle queue, EventHandle event, unsigned flags) { return kp::queue_wait_event(queue ? queue : per_thread_queue, event, flags); }
Error kp_per_thread_malloc_async(void** pointer, size_t bytes, QueueHandle queue) { return kp::malloc_async(pointer, bytes, queue ? queue : per_thread_queue); }
Error kp_per_thread_free_async(void* pointer, QueueHandle queue) { return kp::free_async(pointer, queue ? queue : per_thread_queue); }
Error kp_per_thread_attach_async(QueueHandle queue, void* pointer, size_t bytes, unsigned flags) { return kp::attach_async(queue ? queue : per_thread_queue, pointer, bytes, flags); }
Error kp_per_thread_prefetch_async(const void* pointer, size_t bytes, int device, QueueHandle queue) { return kp::prefetch_async(pointer, bytes, device, queue ? queue : per_thread_queue); }
Error kp_per_thread_prefetch_to_location_async(const void* pointer, size_t bytes, MemoryLocation location, unsigned flags, QueueHandle queue) { return kp::prefetch_to_location_async(pointer, bytes, location, flags, queue ? queue : per_thread_queue); }
Error kp_per_thread_memcpy(void* target, const void* source, size_t bytes, MemcpyKind kind) { const Error status = kp::memcpy_async(target, source, bytes, kind, per_thread_queue); return status ? status : synchronize_queue(per_thread_queue); }
Error kp_per_thread_memcpy_async(void* target, const void* source, size_t bytes, MemcpyKind kind, QueueHandle queue) { return kp::memcpy_async(target, source, bytes, kind, queue ? queue : per_thread_queue); }
Error kp_per_thread_memcpy_peer(void* target, int target_device, const void* source, int source_device, size_t bytes) { const Error status = kp::memcpy_peer_async(target, target_device, source, source_device, bytes, per_thread_queue); return status ? status : synchronize_queue(per_thread_queue); }
Error kp_per_thread_memcpy_peer_async(void* target, int target_device, const void* source, int source_device, size_t bytes, QueueHandle queue) { return kp::memcpy_peer_async(target, target_device, source, source_device, bytes, queue ? queue : per_thread_queue); }
Error kp_per_thread_memset(void* target, int value, size_t bytes) { const Error status = kp::memset_async(target, value, bytes, per_thread_queue); return status ? status : synchronize_queue(per_thread_queue); }
Error kp_per_thread_memset_async(void* target, int value, size_t bytes, QueueHandle queue) { return kp::memset_async(target, value, bytes, queue ? queue : per_thread_queue); }
Error kp_per_thread_memcpy_2d(void* target, size_t target_pitch, const void* source, size_t source_pitch, size_t width, size_t height, MemcpyKind kind) { const Error status = kp::memcpy_2d_async(target, target_pitch, source, source_pitch, width, height, kind, per_thread_queue); return status ? status : synchronize_queue(per_thread_queue); }
Error kp_per_thread_memcpy_2d_async(void* target, size_t target_pitch, const void* source, size_t source_pitch, size_t width, size_t height, MemcpyKind kind, QueueHandle queue) { return kp::memcpy_2d_async(target, target_pitch, source, source_pitch, width, height, kind, queue ? queue : per_thread_queue); }
Error kp_per_thread_memcpy_3d(const Memcpy3dParameters* copy) { const Error status = kp::memcpy_3d_async(copy, per_thread_queue); return status ? status : synchronize_queue(per_thread_queue); }
Error kp_per_thread_memcpy_3d_async(const Memcpy3dParameters* copy, QueueHandle queue) { return kp::memcpy_3d_async(copy, queue ? queue : per_thread_queue); }
Error kp_per_thread_memcpy_3d_peer(const Memcpy3dPeerParameters* copy) { const Error status = kp::memcpy_3d_peer_async(copy, per_thread_queue); return status ? status : synchronize_queue(per_thread_queue); }
Error kp_per_thread_memcpy_3d_peer_async(const Memcpy3dPeerParameters* copy, QueueHandle queue) { return kp::memcpy_3d_peer_async(copy, queue ? queue : per_thread_queue); }
Error kp_per_thread_memset_2d(void* target, size_t pitch, int value, size_t width, size_t height) { const Error status = kp::memset_2d_async(target, pitch, value, width, height, per_thread_queue); return status ? status : synchronize_queue(per_thread_queue); }
Error kp_per_thread_memset_2d_async(void* target, size_t pitch, int value, size_t width, size_t height, QueueHandle queue) { return kp::memset_2d_async(target, pitch, value, width, height, queue ? queue : per_thread_queue); }
Error kp_per_thread_memset_3d(PitchedPointer target, int value, Extent extent) { const Error status = kp::memset_3d_async(target, value, extent, per_thread_queue); return status ? status : synchronize_queue(per_thread_queue); }
Error kp_per_thread_memset_3d_async(PitchedPointer target, int value, Extent extent, QueueHandle queue) { return kp::memset_3d_async(target, value, extent, queue ? queue : per_thread_queue); }
Error kp_per_thread_memcpy_to_symbol(const void* symbol, const void* source, size_t bytes, size_t offset, MemcpyKind kind) { const Error status = kp::memcpy_to_symbol_async(symbol, source, bytes, offset, kind, per_thread_queue); return status ? status : synchronize_queue(per_thread_queue); }
Error kp_per_thread_memcpy_to_symbol_async(const void* symbol, const void* source, size_t bytes, size_t offset, MemcpyKind kind, QueueHandle queue) { return kp::memcpy_to_symbol_async(symbol, source, bytes, offset, kind, queue ? queue : per_thread_queue); }
Error kp_per_thread_memcpy_from_symbol(void* target, const void* symbol, size_t bytes, size_t offset, MemcpyKind kind) { const Error status = kp::memcpy_from_symbol_async(target, symbol, bytes, offset, kind, per_thread_queue); return status ? status : synchronize_queue(per_thread_queue); }
Error kp_per_thread_memcpy_from_symbol_async(void* target, const void* symbol, size_t bytes, size_t offset, MemcpyKind kind, QueueHandle queue) { return kp::memcpy_from_symbol_async(target, symbol, bytes, offset, kind, queue ? queue : per_thread_queue); }
Error kp_per_thread_memcpy_to_array(ArrayHandle target, size_t x, size_t y, const void* source, size_t bytes, MemcpyKind kind) { const Error status = kp::memcpy_to_array_async(target, x, y, source, bytes, kind, per_thread_queue); return status ? status : synchronize_queue(per_thread_queue); }
Error kp_per_thread_memcpy_from_array(void* target, ConstArrayHandle source, size_t x, size_t y, size_t bytes, MemcpyKind kind) { const Error status = kp::memcpy_from_array_async(target, source, x, y, bytes, kind, per_thread_queue); return status ? status : synchronize_queue(per_thread_queue); }
Error kp_per_thread_memcpy_to_array_async(ArrayHandle target, size_t x, size_t y, const void* source, size_t bytes, MemcpyKind kind, QueueHandle queue) { return kp::memcpy_to_array_async(target, x, y, source, bytes, kind, queue ? queue : per_thread_queue); }
Error kp_per_thread_memcpy_from_array_async(void* target, ConstArrayHandle source, size_t x, size_t y, size_t bytes, MemcpyKind kind, QueueHandle queue) { return kp::memcpy_from_array_async(target, source, x, y, bytes, kind, queue ? queue : per_thread_queue); }
Error kp_per_thread_memcpy_2d_to_array(ArrayHandle target, size_t x, size_t y, const void* source, size_t pitch, size_t width, size_t height, MemcpyKind kind) { const Error status = kp::memcpy_2d_to_array_async(target, x, y, source, pitch, width, height, kind, per_thread_queue); return status ? status : synchronize_queue(per_thread_queue); }
Error kp_per_thread_memcpy_2d_from_array(void* target, size_t pitch, ConstArrayHandle source, size_t x, size_t y, size_t width, size_t height, MemcpyKind kind) { const Error status = kp::memcpy_2d_from_array_async(target, pitch, source, x, y, width, height, kind, per_thread_queue); return status ? status : synchronize_queue(per_thread_queue); }
Error kp_per_thread_memcpy_2d_to_array_async(ArrayHandle target, size_t x, size_t y, const void* source, size_t pitch, size_t width, size_t height, MemcpyKind kind, QueueHandle queue) { return kp::memcpy_2d_to_array_async(target, x, y, source, pitch, width, height, kind, queue ? queue : per_thread_queue); }
Error kp_per_thread_memcpy_2d_from_array_async(void* target, size_t pitch, ConstArrayHandle source, size_t x, size_t y, size_t width, size_t height, MemcpyKind kind, QueueHandle queue) { return kp::memcpy_2d_from_array_async(target, pitch, source, x, y, width, height, kind, queue ? queue : per_thread_queue); }
Error kp_per_thread_memcpy_2d_between_arrays(ArrayHandle target, size_t target_x, size_t target_y, ConstArrayHandle source, size_t x, size_t y, size_t width, size_t height, MemcpyKind kind) { return kp::memcpy_2d_between_arrays(target, target_x, target_y, source, x, y, width, height, kind); }
Error kp_per_thread_launch_kernel(const void* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes, QueueHandle queue) { return kp::launch_kernel(kernel, grid, block, arguments, shared_bytes, queue ? queue : per_thread_queue); }
Error kp_per_thread_launch_cooperative_kernel(const void* kernel, dim3 grid, dim3 block, void** arguments, size_t shared_bytes, QueueHandle queue) { return kp::launch_cooperative_kernel(kernel, grid, block, arguments, shared_bytes, queue ? queue : per_thread_queue); }
Error kp_per_thread_malloc_from_pool_async(void** pointer, size_t bytes, PoolHandle pool, QueueHandle queue) { return kp::malloc_from_pool_async(pointer, bytes, pool, queue ? queue : per_thread_queue); }
Error kp_per_thread_get_queue_attribute(QueueHandle queue, QueueAttribute attribute, QueueAttributeValue* value) { return kp::get_queue_attribute(queue ? queue : per_thread_queue, attribute, value); }
Error kp_per_thread_set_queue_attribute(QueueHandle queue, QueueAttribute attribute, const QueueAttributeValue* value) { return kp::set_queue_attribute(queue ? queue : per_thread_queue, attribute, value); }
Error kp_per_thread_copy_queue_attributes(QueueHandle target, QueueHandle source) { return kp::copy_queue_attributes(target ? target : per_thread_queue, source ? source : per_thread_queue); }
Error kp_per_thread_begin_capture(QueueHandle queue, CaptureMode mode) { return kp::begin_capture(queue ? queue : per_thread_queue, mode); }
Error kp_per_thread_end_capture(QueueHandle queue, GraphHandle* graph) { return kp::end_capture(queue ? queue : per_thread_queue, graph); }
Error kp_per_thread_get_capture_status(QueueHandle queue, CaptureStatus* status) { return kp::get_capture_status(queue ? queue : per_thread_queue, status); }
Error kp_per_thread_upload_graph(GraphExecHandle exec, QueueHandle queue) { return kp::upload_graph(exec, queue ? queue : per_thread_queue); }
Error kp_per_thread_launch_graph(GraphExecHandle exec, QueueHandle queue) { return kp::launch_graph(exec, queue ? queue : per_thread_queue); }

}  // extern "C"
