#include <kp/backend/native_launch.hpp>
#include <kp/graph.hpp>

#include "native_call.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
using namespace detail;

namespace {

// Each of these calls `use` with the address of the native form of its parameters.

template <class Use>
Error with_native(const KernelNodeParameters* kernel, Use use) {
  if (!kernel) return record(error_invalid_value);
  KP_NATIVE_NAME(KernelNodeParams) to = {};
  to.func = const_cast<void*>(launchable_kernel(kernel->func));
  to.gridDim = kernel->gridDim;
  to.blockDim = kernel->blockDim;
  to.sharedMemBytes = kernel->sharedMemBytes;
  to.kernelParams = kernel->kernelParams;
  to.extra = kernel->extra;
  return use(&to);
}

template <class Use>
Error with_native(const Memcpy3dParameters* copy, Use use) {
  KP_NATIVE_NAME(Memcpy3DParms) to = {};
  const Error status = convert_copy(copy, to);
  return status == success ? use(&to) : status;
}

template <class Use>
Error with_native(const MemsetNodeParameters* fill, Use use) {
  if (!fill) return record(error_invalid_value);
  KP_NATIVE_NAME(MemsetParams) to = {};
  to.dst = fill->dst;
  to.pitch = fill->pitch;
  to.value = fill->value;
  to.elementSize = fill->elementSize;
  to.width = fill->width;
  to.height = fill->height;
  return use(&to);
}

template <class Use>
Error with_native(const HostNodeParameters* call, Use use) {
  if (!call) return record(error_invalid_value);
  KP_NATIVE_NAME(HostNodeParams) to = {call->fn, call->userData};
  return use(&to);
}

}  // namespace

// Calls a native function whose last parameter is the native form of `parameters`.
#define KP_CALL_WITH(parameters, name, ...) \
  with_native(parameters, [&](auto* last) { return KP_CALL(name, __VA_ARGS__, last); })

// CUDA 13 gave these calls a parameter for data on edges.
#if defined(KP_BACKEND_CUDA) && CUDART_VERSION >= 13000
#define KP_EDGES(from, to) from, to, nullptr
#else
#define KP_EDGES(from, to) from, to
#endif

Error begin_capture(QueueHandle queue, CaptureMode mode) {
  unsigned flags = 0;
  if (const Error status = is_built_in(queue) ? success : get_queue_flags(queue, &flags))
    return status;
  if (flags & queue_blocking) return record(error_stream_capture_unsupported);
  return KP_CALL(StreamBeginCapture, native(queue), AsNative{mode});
}
Error end_capture(QueueHandle queue, GraphHandle* graph) {
  return KP_CALL(StreamEndCapture, native(queue), graph);
}
Error get_capture_status(QueueHandle queue, CaptureStatus* status) {
  return KP_CALL(StreamIsCapturing, native(queue), SameLayout{status});
}
Error exchange_capture_mode(CaptureMode* mode) {
  return KP_CALL(ThreadExchangeStreamCaptureMode, SameLayout{mode});
}

Error create_graph(GraphHandle* graph, unsigned flags) {
  return KP_CALL(GraphCreate, graph, flags);
}
Error clone_graph(GraphHandle* clone, GraphHandle original) {
  return KP_CALL(GraphClone, clone, original);
}
Error destroy_graph(GraphHandle graph) { return KP_CALL(GraphDestroy, graph); }

Error get_nodes(GraphHandle graph, NodeHandle* nodes, size_t* count) {
  return KP_CALL(GraphGetNodes, graph, nodes, count);
}
Error get_root_nodes(GraphHandle graph, NodeHandle* nodes, size_t* count) {
  return KP_CALL(GraphGetRootNodes, graph, nodes, count);
}
Error get_edges(GraphHandle graph, NodeHandle* from, NodeHandle* to, size_t* count) {
  return KP_CALL(GraphGetEdges, graph, KP_EDGES(from, to), count);
}

Error get_node_type(NodeHandle node, NodeType* type) {
  if (!type) return record(error_invalid_value);
  auto from = KP_NATIVE_NAME(GraphNodeTypeEmpty);
  if (const Error status = KP_CALL(GraphNodeGetType, node, &from)) return status;
  // HIP 5.2 numbers the types from 1. Each HIP has more types for copies after CUDA's.
  const int first = KP_NATIVE_NAME(GraphNodeTypeKernel), number = from - first;
  const bool is_copy = !is_cuda && number > (first != 0 ? node_record_event : node_free);
  *type = is_copy ? node_memcpy : static_cast<NodeType>(number);
  return success;
}

Error add_empty_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count) {
  return KP_CALL(GraphAddEmptyNode, node, graph, after, count);
}
Error add_kernel_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count,
                      const KernelNodeParameters* kernel) {
  return KP_CALL_WITH(kernel, GraphAddKernelNode, node, graph, after, count);
}
Error add_memcpy_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count,
                      const Memcpy3dParameters* copy) {
  return KP_CALL_WITH(copy, GraphAddMemcpyNode, node, graph, after, count);
}
Error add_memcpy_node_1d(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count,
                         void* target, const void* source, size_t bytes, MemcpyKind kind) {
  return KP_CALL(GraphAddMemcpyNode1D, node, graph, after, count, target, source, bytes,
                 AsNative{kind});
}
Error add_memset_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count,
                      const MemsetNodeParameters* fill) {
  return KP_CALL_WITH(fill, GraphAddMemsetNode, node, graph, after, count);
}
Error add_host_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count,
                    const HostNodeParameters* call) {
  return KP_CALL_WITH(call, GraphAddHostNode, node, graph, after, count);
}
Error add_child_graph_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after,
                           size_t count, GraphHandle child) {
  return KP_CALL(GraphAddChildGraphNode, node, graph, after, count, child);
}
Error add_record_event_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after,
                            size_t count, EventHandle event) {
  return KP_CALL(GraphAddEventRecordNode, node, graph, after, count, event);
}
Error add_wait_event_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after,
                          size_t count, EventHandle event) {
  return KP_CALL(GraphAddEventWaitNode, node, graph, after, count, event);
}
Error add_edges(GraphHandle graph, const NodeHandle* from, const NodeHandle* to, size_t count) {
  return KP_CALL(GraphAddDependencies, graph, KP_EDGES(from, to), count);
}

Error set_kernel_node(NodeHandle node, const KernelNodeParameters* kernel) {
  return KP_CALL_WITH(kernel, GraphKernelNodeSetParams, node);
}
Error set_memcpy_node(NodeHandle node, const Memcpy3dParameters* copy) {
  return KP_CALL_WITH(copy, GraphMemcpyNodeSetParams, node);
}
Error set_memset_node(NodeHandle node, const MemsetNodeParameters* fill) {
  return KP_CALL_WITH(fill, GraphMemsetNodeSetParams, node);
}
Error set_host_node(NodeHandle node, const HostNodeParameters* call) {
  return KP_CALL_WITH(call, GraphHostNodeSetParams, node);
}

Error instantiate_graph(GraphExecHandle* exec, GraphHandle graph, unsigned long long flags) {
  return KP_CALL(GraphInstantiateWithFlags, exec, graph, flags);
}
Error launch_graph(GraphExecHandle exec, QueueHandle queue) {
  return KP_ENQUEUE(queue, GraphLaunch, exec);
}
Error destroy_graph_exec(GraphExecHandle exec) { return KP_CALL(GraphExecDestroy, exec); }

Error set_exec_kernel_node(GraphExecHandle exec, NodeHandle node,
                           const KernelNodeParameters* kernel) {
  return KP_CALL_WITH(kernel, GraphExecKernelNodeSetParams, exec, node);
}
Error set_exec_memcpy_node(GraphExecHandle exec, NodeHandle node, const Memcpy3dParameters* copy) {
  return KP_CALL_WITH(copy, GraphExecMemcpyNodeSetParams, exec, node);
}
Error set_exec_memset_node(GraphExecHandle exec, NodeHandle node,
                           const MemsetNodeParameters* fill) {
  return KP_CALL_WITH(fill, GraphExecMemsetNodeSetParams, exec, node);
}
Error set_exec_host_node(GraphExecHandle exec, NodeHandle node, const HostNodeParameters* call) {
  return KP_CALL_WITH(call, GraphExecHostNodeSetParams, exec, node);
}

Error update_graph_exec(GraphExecHandle exec, GraphHandle graph, GraphUpdateInfo* info) {
#ifdef KP_BACKEND_CUDA
  static_assert(sizeof(GraphUpdateInfo) == sizeof(cudaGraphExecUpdateResultInfo));
  return KP_CALL(GraphExecUpdate, exec, graph, SameLayout{info});
#else
  if (!info) return record(error_invalid_value);
  *info = {};
  return KP_CALL(GraphExecUpdate, exec, graph, &info->errorNode, SameLayout{&info->result});
#endif
}

#if KP_DETAIL_IS_HIP_5

// It only saves time at the first launch.
Error upload_graph(GraphExecHandle exec, QueueHandle) {
  return record(exec ? success : error_invalid_value);
}

// HIP 5.2 has no memory nodes.
Error add_allocation_node(NodeHandle*, GraphHandle, const NodeHandle*, size_t,
                          AllocationNodeParameters*) {
  return record(error_not_supported);
}
Error add_free_node(NodeHandle*, GraphHandle, const NodeHandle*, size_t, void*) {
  return record(error_not_supported);
}
Error get_graph_memory_attribute(int, GraphMemoryAttribute, void*) {
  return record(error_not_supported);
}
Error trim_graph_memory(int) { return record(error_not_supported); }

#else

static_assert(sizeof(AllocationNodeParameters) == sizeof(KP_NATIVE_NAME(MemAllocNodeParams)));

Error upload_graph(GraphExecHandle exec, QueueHandle queue) {
  return KP_ENQUEUE(queue, GraphUpload, exec);
}
Error add_allocation_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after,
                          size_t count, AllocationNodeParameters* allocation) {
  return KP_CALL(GraphAddMemAllocNode, node, graph, after, count, SameLayout{allocation});
}
Error add_free_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count,
                    void* pointer) {
  return KP_CALL(GraphAddMemFreeNode, node, graph, after, count, pointer);
}
Error get_graph_memory_attribute(int device, GraphMemoryAttribute attribute, void* value) {
  return KP_CALL(DeviceGetGraphMemAttribute, device, AsNative{attribute}, value);
}
Error trim_graph_memory(int device) { return KP_CALL(DeviceGraphMemTrim, device); }

#endif

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
