// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The calls of the features that a family of back ends may lack.
#include <kp/api/array.hpp>
#include <kp/texture_object.hpp>
#include <kp/api/memory_pool.hpp>
#include <kp/api/graph.hpp>

#include "last_error.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

#if !KP_DETAIL_HAS_TEXTURES
Error malloc_3d_array(ArrayHandle*, const ChannelFormat*, Extent, unsigned) { return detail::record(error_not_supported); }
Error free_array(ArrayHandle) { return detail::record(error_not_supported); }
Error get_array_info(ChannelFormat*, Extent*, unsigned*, ArrayHandle) { return detail::record(error_not_supported); }
Error malloc_mipmap(MipmapHandle*, const ChannelFormat*, Extent, unsigned, unsigned) { return detail::record(error_not_supported); }
Error get_mipmap_level(ArrayHandle*, ConstMipmapHandle, unsigned) { return detail::record(error_not_supported); }
Error free_mipmap(MipmapHandle) { return detail::record(error_not_supported); }
#endif

#if !KP_DETAIL_HAS_TEXTURES
Error create_texture(TextureObject*, const Resource*, const TextureSettings*, const ResourceView*) { return detail::record(error_not_supported); }
Error destroy_texture(TextureObject) { return detail::record(error_not_supported); }
Error create_surface(SurfaceObject*, const Resource*) { return detail::record(error_not_supported); }
Error destroy_surface(SurfaceObject) { return detail::record(error_not_supported); }
#endif

#if !KP_DETAIL_HAS_POOLS
Error get_default_pool(PoolHandle*, int) { return detail::record(error_not_supported); }
Error get_device_pool(PoolHandle*, int) { return detail::record(error_not_supported); }
Error set_device_pool(int, PoolHandle) { return detail::record(error_not_supported); }
Error create_pool(PoolHandle*, const PoolProperties*) { return detail::record(error_not_supported); }
Error destroy_pool(PoolHandle) { return detail::record(error_not_supported); }
Error get_pool_attribute(PoolHandle, PoolAttribute, void*) { return detail::record(error_not_supported); }
Error set_pool_attribute(PoolHandle, PoolAttribute, void*) { return detail::record(error_not_supported); }
Error get_pool_access(AccessFlags*, PoolHandle, MemoryLocation*) { return detail::record(error_not_supported); }
Error set_pool_access(PoolHandle, const AccessDescription*, size_t) { return detail::record(error_not_supported); }
Error trim_pool(PoolHandle, size_t) { return detail::record(error_not_supported); }
Error malloc_from_pool_async(void**, size_t, PoolHandle, QueueHandle) { return detail::record(error_not_supported); }
#endif

#if !KP_DETAIL_HAS_GRAPHS
Error begin_capture(QueueHandle, CaptureMode) { return detail::record(error_not_supported); }
Error end_capture(QueueHandle, GraphHandle*) { return detail::record(error_not_supported); }
Error get_capture_status(QueueHandle, CaptureStatus*) { return detail::record(error_not_supported); }
Error exchange_capture_mode(CaptureMode*) { return detail::record(error_not_supported); }
Error create_graph(GraphHandle*, unsigned) { return detail::record(error_not_supported); }
Error clone_graph(GraphHandle*, GraphHandle) { return detail::record(error_not_supported); }
Error destroy_graph(GraphHandle) { return detail::record(error_not_supported); }
Error get_nodes(GraphHandle, NodeHandle*, size_t*) { return detail::record(error_not_supported); }
Error get_root_nodes(GraphHandle, NodeHandle*, size_t*) { return detail::record(error_not_supported); }
Error get_edges(GraphHandle, NodeHandle*, NodeHandle*, size_t*) { return detail::record(error_not_supported); }
Error get_node_type(NodeHandle, NodeType*) { return detail::record(error_not_supported); }
Error add_empty_node(NodeHandle*, GraphHandle, const NodeHandle*, size_t) { return detail::record(error_not_supported); }
Error add_kernel_node(NodeHandle*, GraphHandle, const NodeHandle*, size_t, const KernelNodeParameters*) { return detail::record(error_not_supported); }
Error add_memcpy_node(NodeHandle*, GraphHandle, const NodeHandle*, size_t, const Memcpy3dParameters*) { return detail::record(error_not_supported); }
Error add_memcpy_node_1d(NodeHandle*, GraphHandle, const NodeHandle*, size_t, void*, const void*, size_t, MemcpyKind) { return detail::record(error_not_supported); }
Error add_memset_node(NodeHandle*, GraphHandle, const NodeHandle*, size_t, const MemsetNodeParameters*) { return detail::record(error_not_supported); }
Error add_host_node(NodeHandle*, GraphHandle, const NodeHandle*, size_t, const HostNodeParameters*) { return detail::record(error_not_supported); }
Error add_child_graph_node(NodeHandle*, GraphHandle, const NodeHandle*, size_t, GraphHandle) { return detail::record(error_not_supported); }
Error add_record_event_node(NodeHandle*, GraphHandle, const NodeHandle*, size_t, EventHandle) { return detail::record(error_not_supported); }
Error add_wait_event_node(NodeHandle*, GraphHandle, const NodeHandle*, size_t, EventHandle) { return detail::record(error_not_supported); }
Error add_allocation_node(NodeHandle*, GraphHandle, const NodeHandle*, size_t, AllocationNodeParameters*) { return detail::record(error_not_supported); }
Error add_free_node(NodeHandle*, GraphHandle, const NodeHandle*, size_t, void*) { return detail::record(error_not_supported); }
Error add_edges(GraphHandle, const NodeHandle*, const NodeHandle*, size_t) { return detail::record(error_not_supported); }
Error set_kernel_node(NodeHandle, const KernelNodeParameters*) { return detail::record(error_not_supported); }
Error set_memcpy_node(NodeHandle, const Memcpy3dParameters*) { return detail::record(error_not_supported); }
Error set_memset_node(NodeHandle, const MemsetNodeParameters*) { return detail::record(error_not_supported); }
Error set_host_node(NodeHandle, const HostNodeParameters*) { return detail::record(error_not_supported); }
Error instantiate_graph(GraphExecHandle*, GraphHandle, unsigned long long) { return detail::record(error_not_supported); }
Error upload_graph(GraphExecHandle, QueueHandle) { return detail::record(error_not_supported); }
Error launch_graph(GraphExecHandle, QueueHandle) { return detail::record(error_not_supported); }
Error update_graph_exec(GraphExecHandle, GraphHandle, GraphUpdateInfo*) { return detail::record(error_not_supported); }
Error destroy_graph_exec(GraphExecHandle) { return detail::record(error_not_supported); }
Error set_exec_kernel_node(GraphExecHandle, NodeHandle, const KernelNodeParameters*) { return detail::record(error_not_supported); }
Error set_exec_memcpy_node(GraphExecHandle, NodeHandle, const Memcpy3dParameters*) { return detail::record(error_not_supported); }
Error set_exec_memset_node(GraphExecHandle, NodeHandle, const MemsetNodeParameters*) { return detail::record(error_not_supported); }
Error set_exec_host_node(GraphExecHandle, NodeHandle, const HostNodeParameters*) { return detail::record(error_not_supported); }
Error get_graph_memory_attribute(int, GraphMemoryAttribute, void*) { return detail::record(error_not_supported); }
Error trim_graph_memory(int) { return detail::record(error_not_supported); }
#endif

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
