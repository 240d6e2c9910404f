// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The declarations of <kp/graph.hpp> that have counterparts in C and in CUDA.
#pragma once

#include <stddef.h>
#include <kp/event.hpp>
#include <kp/memory_pool.hpp>
#include <kp/pitched_memory.hpp>
#include <kp/math/vector_types.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

using GraphHandle = detail::GraphObject*;
using NodeHandle = detail::NodeObject*;
using GraphExecHandle = detail::GraphExecObject*;

namespace types {
enum CaptureMode {
  capture_global = 0,
  capture_thread_local = 1,
  capture_relaxed = 2,
};

enum CaptureStatus {
  capture_none = 0,
  capture_active = 1,
  capture_invalidated = 2,
};

enum NodeType {
  node_kernel = 0,
  node_memcpy = 1,
  node_memset = 2,
  node_host = 3,
  node_graph = 4,
  node_empty = 5,
  node_wait_event = 6,
  node_record_event = 7,
  node_allocation = 10,
  node_free = 11,
};

enum InstantiateFlags {
  instantiate_auto_free = 1,
  instantiate_use_node_priority = 8,
};

enum GraphUpdateResult {
  update_success = 0,
  update_error = 1,
  update_topology_changed = 2,
  update_node_type_changed = 3,
  update_function_changed = 4,
  update_parameters_changed = 5,
  update_not_supported = 6,
  update_unsupported_function_change = 7,
  update_attributes_changed = 8,
};

enum GraphMemoryAttribute {
  graph_used_bytes = 0,
  graph_peak_used_bytes = 1,
  graph_reserved_bytes = 2,
  graph_peak_reserved_bytes = 3,
};

struct GraphUpdateInfo {
  GraphUpdateResult result;
  NodeHandle errorNode;
  NodeHandle errorFromNode;
};

// `func` is an entry function. The arguments are copied by the call that takes this.
struct KernelNodeParameters {
  void* func;
  dim3 gridDim;
  dim3 blockDim;
  unsigned sharedMemBytes;
  void** kernelParams;
  void** extra;
};

// `width` counts elements of 1, 2 or 4 bytes.
struct MemsetNodeParameters {
  void* dst;
  size_t pitch;
  unsigned value;
  unsigned elementSize;
  size_t width;
  size_t height;
};

struct HostNodeParameters {
  HostFunction fn;
  void* userData;
};

// `dptr` is set to the address, which is the same in every launch.
struct AllocationNodeParameters {
  PoolProperties poolProps;
  const AccessDescription* accessDescs;
  size_t accessDescCount;
  size_t bytesize;
  void* dptr;
};
}

// Between these, the queue's work becomes nodes instead of running. So does that of any queue that
// waits for an event recorded in it, which the first queue must wait for in turn before the end.
Error begin_capture(QueueHandle queue, CaptureMode mode) KP_DETAIL_QUEUED(begin_capture);
Error end_capture(QueueHandle queue, GraphHandle* graph) KP_DETAIL_QUEUED(end_capture);
Error get_capture_status(QueueHandle queue, CaptureStatus* status) KP_DETAIL_QUEUED(get_capture_status);
Error exchange_capture_mode(CaptureMode* mode);
Error create_graph(GraphHandle* graph, unsigned flags);
Error clone_graph(GraphHandle* clone, GraphHandle original);
Error destroy_graph(GraphHandle graph);
// With null `nodes`, these only count.
Error get_nodes(GraphHandle graph, NodeHandle* nodes, size_t* count);
Error get_root_nodes(GraphHandle graph, NodeHandle* nodes, size_t* count);
Error get_edges(GraphHandle graph, NodeHandle* from, NodeHandle* to, size_t* count);
Error get_node_type(NodeHandle node, NodeType* type);
// A new node runs after the `count` nodes of `after`.
Error add_empty_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count);
Error add_kernel_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count, const KernelNodeParameters* kernel);
Error add_memcpy_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count, const Memcpy3dParameters* copy);
Error add_memcpy_node_1d(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count, void* target, const void* source, size_t bytes, MemcpyKind kind);
Error add_memset_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count, const MemsetNodeParameters* fill);
Error add_host_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count, const HostNodeParameters* call);
Error add_child_graph_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count, GraphHandle child);
Error add_record_event_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count, EventHandle event);
Error add_wait_event_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count, EventHandle event);
Error add_allocation_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count, AllocationNodeParameters* allocation);
Error add_free_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count, void* pointer);
Error add_edges(GraphHandle graph, const NodeHandle* from, const NodeHandle* to, size_t count);
Error set_kernel_node(NodeHandle node, const KernelNodeParameters* kernel);
Error set_memcpy_node(NodeHandle node, const Memcpy3dParameters* copy);
Error set_memset_node(NodeHandle node, const MemsetNodeParameters* fill);
Error set_host_node(NodeHandle node, const HostNodeParameters* call);
// An executable graph is a snapshot. Changing or destroying it leaves earlier launches as they
// were.
Error instantiate_graph(GraphExecHandle* exec, GraphHandle graph, unsigned long long flags = 0);
Error upload_graph(GraphExecHandle exec, QueueHandle queue) KP_DETAIL_QUEUED(upload_graph);
Error launch_graph(GraphExecHandle exec, QueueHandle queue) KP_DETAIL_QUEUED(launch_graph);
Error update_graph_exec(GraphExecHandle exec, GraphHandle graph, GraphUpdateInfo* info);
Error destroy_graph_exec(GraphExecHandle exec);
Error set_exec_kernel_node(GraphExecHandle exec, NodeHandle node, const KernelNodeParameters* kernel);
Error set_exec_memcpy_node(GraphExecHandle exec, NodeHandle node, const Memcpy3dParameters* copy);
Error set_exec_memset_node(GraphExecHandle exec, NodeHandle node, const MemsetNodeParameters* fill);
Error set_exec_host_node(GraphExecHandle exec, NodeHandle node, const HostNodeParameters* call);
// `value` is a 64-bit count of bytes.
Error get_graph_memory_attribute(int device, GraphMemoryAttribute attribute, void* value);
Error trim_graph_memory(int device);

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
