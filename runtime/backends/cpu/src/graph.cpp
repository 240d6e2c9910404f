// A launch queues a graph's nodes one after another, in an order that keeps its edges.
#include <stdint.h>

#include <algorithm>
#include <mutex>
#include <queue>

#include "graph_memory.hpp"
#include "handle_table.hpp"
#include "memory.hpp"
#include "queue.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
using namespace detail;

namespace {

struct NodePlace {
  GraphHandle graph;
  size_t index;
};

struct Snapshot {
  GraphNodes nodes;
  NodeIndices order;
};

struct Executable {
  Snapshot snapshot;
  unsigned long long flags = 0;
  // Launches of one executable graph take turns, whatever their queues.
  std::mutex mutex;
  std::vector<Mark> last_launch;
};

// The lock of `graphs` is taken before that of `places`.
auto& graphs() { return immortal<HandleTable<GraphHandle, GraphNodes, error_invalid_value>>(); }
auto& places() { return immortal<HandleTable<NodeHandle, NodePlace, error_invalid_value>>(); }
auto& executables() {
  return immortal<HandleTable<GraphExecHandle, std::shared_ptr<Executable>, error_invalid_value>>();
}

template <class Use>
Error with_graph(GraphHandle graph, Use use) {
  Error status = success;
  const Error found = graphs().with(graph, [&](GraphNodes& nodes) { status = use(nodes); });
  return found != success ? found : status;
}

template <class Use>
Error with_executable(GraphExecHandle exec, Use use) {
  std::shared_ptr<Executable> found;
  if (const Error status = executables().get(exec, found)) return status;
  const std::lock_guard lock(found->mutex);
  return use(*found);
}

Error add_graph(GraphHandle* graph, GraphNodes nodes) {
  *graph = graphs().add(std::move(nodes));
  return graphs().with(*graph, [&](GraphNodes& added) {
    for (size_t index = 0; index < added.size(); ++index)
      added[index].handle = places().add({*graph, index});
  });
}

Error find_indices(GraphHandle graph, const NodeHandle* nodes, size_t count, NodeIndices& indices) {
  if (count != 0 && !nodes) return require(false);
  for (size_t next = 0; next < count; ++next) {
    NodePlace place = {};
    if (const Error status = places().get(nodes[next], place)) return status;
    if (place.graph != graph) return require(false);
    indices.push_back(place.index);
  }
  return success;
}

// Of the nodes that may come next, the first that was added does. A cycle is an error.
Error take_snapshot(GraphHandle graph, Snapshot& snapshot) {
  if (const Error status = graphs().get(graph, snapshot.nodes)) return status;
  const GraphNodes& nodes = snapshot.nodes;
  std::vector<NodeIndices> followers(nodes.size());
  NodeIndices awaited(nodes.size());
  std::priority_queue<size_t, NodeIndices, std::greater<>> ready;
  for (size_t index = 0; index < nodes.size(); ++index) {
    for (const size_t earlier : nodes[index].after) followers[earlier].push_back(index);
    awaited[index] = nodes[index].after.size();
    if (awaited[index] == 0) ready.push(index);
  }
  while (!ready.empty()) {
    snapshot.order.push_back(ready.top());
    ready.pop();
    for (const size_t follower : followers[snapshot.order.back()])
      if (--awaited[follower] == 0) ready.push(follower);
  }
  return require(snapshot.order.size() == nodes.size());
}

Error replay(const Snapshot& snapshot, QueueHandle queue) {
  for (const size_t index : snapshot.order) {
    const Replay& node = snapshot.nodes[index].work.replay;
    if (const Error status = node ? node(queue) : success) return status;
  }
  return success;
}

NodeWork as_child(Snapshot snapshot) {
  return {node_graph, [child = std::make_shared<Snapshot>(std::move(snapshot))](QueueHandle queue) {
            return replay(*child, queue);
          }};
}

// A node's work, or why there is none.
struct Described {
  Error status;
  NodeWork work = {};
};

// Captures the one call that `call(queue)` makes, so a node is checked and run just as that is.
template <class Call>
Described captured(bool valid, NodeType type, Call call) {
  QueueHandle queue = nullptr;
  std::shared_ptr<Lane> lane;
  if (const Error status = valid ? create_queue(&queue) : require(false)) return {status};
  if (const Error status = find_lane(queue, lane)) return {status};
  start_capture(*lane);
  const Error status = call(queue);
  GraphNodes nodes;
  finish_capture(*lane, nodes);
  destroy_queue(queue);
  return {status, {type, nodes.empty() ? nullptr : nodes[0].work.replay}};
}

Described describe(const KernelNodeParameters* kernel) {
  return captured(kernel && !kernel->extra, node_kernel, [&](QueueHandle queue) {
    return launch_kernel(kernel->func, kernel->gridDim, kernel->blockDim, kernel->kernelParams,
                         kernel->sharedMemBytes, queue);
  });
}

Described describe(const Memcpy3dParameters* copy) {
  return captured(copy, node_memcpy,
                  [&](QueueHandle queue) { return memcpy_3d_async(copy, queue); });
}

Described describe(const MemsetNodeParameters* fill) {
  const unsigned size = fill ? fill->elementSize : 0;
  const bool valid = (size == 1 || size == 2 || size == 4) && fill->width <= SIZE_MAX / size;
  return captured(valid, node_memset, [&](QueueHandle queue) {
    return fill_pattern(fill->dst, fill->pitch, {fill->value, size}, fill->width * size,
                        fill->height, queue);
  });
}

Described describe(const HostNodeParameters* call) {
  return captured(call, node_host, [&](QueueHandle queue) {
    return launch_host_function(queue, call->fn, call->userData);
  });
}

Error add_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count,
               Described described) {
  NodeIndices indices;
  if (const Error status = node ? described.status : require(false)) return status;
  if (const Error status = find_indices(graph, after, count, indices)) return status;
  return graphs().with(graph, [&](GraphNodes& nodes) {
    *node = places().add({graph, nodes.size()});
    nodes.push_back({std::move(described.work), std::move(indices), *node});
  });
}

Error change(GraphNodes& nodes, NodeHandle node, Described& described) {
  const auto found = std::find_if(nodes.begin(), nodes.end(),
                                  [&](const GraphNode& each) { return each.handle == node; });
  if (described.status != success) return described.status;
  if (found == nodes.end() || found->work.type != described.work.type) return require(false);
  // The old work is destroyed by the caller, with no lock held.
  std::swap(found->work, described.work);
  return success;
}

Error set_node(NodeHandle node, Described described) {
  NodePlace place = {};
  if (const Error status = places().get(node, place)) return status;
  return with_graph(place.graph, [&](GraphNodes& nodes) { return change(nodes, node, described); });
}

Error set_exec_node(GraphExecHandle exec, NodeHandle node, Described described) {
  return with_executable(
      exec, [&](Executable& found) { return change(found.snapshot.nodes, node, described); });
}

// CUDA's way of giving a list: a null array asks for the length, and a long one is padded.
void give_list(const std::vector<NodeHandle>& list, NodeHandle* array, size_t room) {
  for (size_t index = 0; array && index < room; ++index)
    array[index] = index < list.size() ? list[index] : nullptr;
}

Error list_nodes(GraphHandle graph, NodeHandle* array, size_t* count, bool only_roots) {
  if (!count) return require(false);
  return graphs().with(graph, [&](const GraphNodes& nodes) {
    std::vector<NodeHandle> list;
    for (const GraphNode& node : nodes)
      if (!only_roots || node.after.empty()) list.push_back(node.handle);
    give_list(list, array, *count);
    *count = array ? std::min(*count, list.size()) : list.size();
  });
}

GraphUpdateInfo compare(const GraphNodes& old, const GraphNodes& changed) {
  if (old.size() != changed.size()) return {update_topology_changed, nullptr, nullptr};
  for (size_t index = 0; index < old.size(); ++index) {
    const GraphNode& node = changed[index];
    if (node.after != old[index].after) return {update_topology_changed, node.handle, nullptr};
    if (node.work.type != old[index].work.type)
      return {update_node_type_changed, node.handle, nullptr};
  }
  return {update_success, nullptr, nullptr};
}

}  // namespace

Error begin_capture(QueueHandle queue, CaptureMode mode) {
  std::shared_ptr<Lane> lane;
  if (const Error status = mode <= capture_relaxed ? find_lane(queue, lane) : require(false))
    return status;
  return start_capture(*lane);
}

Error end_capture(QueueHandle queue, GraphHandle* graph) {
  std::shared_ptr<Lane> lane;
  GraphNodes nodes;
  if (graph) *graph = nullptr;
  if (const Error status = find_lane(queue, lane)) return status;
  if (const Error status = finish_capture(*lane, nodes)) return status;
  return graph ? add_graph(graph, std::move(nodes)) : success;
}

Error get_capture_status(QueueHandle queue, CaptureStatus* status) {
  std::shared_ptr<Lane> lane;
  if (!status) return require(false);
  if (const Error error = find_lane(queue, lane)) return error;
  *status = capture_status(*lane);
  return success;
}

// The mode says which calls to refuse during a capture. Here they are all safe.
Error exchange_capture_mode(CaptureMode* mode) {
  thread_local CaptureMode current = capture_global;
  if (!mode || *mode > capture_relaxed) return require(false);
  std::swap(current, *mode);
  return success;
}

Error create_graph(GraphHandle* graph, unsigned flags) {
  return graph && flags == 0 ? add_graph(graph, {}) : require(false);
}

Error clone_graph(GraphHandle* clone, GraphHandle original) {
  GraphNodes nodes;
  if (!clone) return require(false);
  if (const Error status = graphs().get(original, nodes)) return status;
  return add_graph(clone, std::move(nodes));
}

Error destroy_graph(GraphHandle graph) {
  GraphNodes nodes;
  if (const Error status = graphs().with(graph, [&](GraphNodes& found) { nodes.swap(found); }))
    return status;
  for (const GraphNode& node : nodes) places().remove(node.handle);
  return graphs().remove(graph);
}

Error get_nodes(GraphHandle graph, NodeHandle* nodes, size_t* count) {
  return list_nodes(graph, nodes, count, false);
}
Error get_root_nodes(GraphHandle graph, NodeHandle* nodes, size_t* count) {
  return list_nodes(graph, nodes, count, true);
}

Error get_edges(GraphHandle graph, NodeHandle* from, NodeHandle* to, size_t* count) {
  if (!count || !from != !to) return require(false);
  return graphs().with(graph, [&](const GraphNodes& nodes) {
    std::vector<NodeHandle> starts, ends;
    for (const GraphNode& node : nodes) {
      for (const size_t earlier : node.after) starts.push_back(nodes[earlier].handle);
      ends.resize(starts.size(), node.handle);
    }
    give_list(starts, from, *count);
    give_list(ends, to, *count);
    *count = from ? std::min(*count, starts.size()) : starts.size();
  });
}

Error get_node_type(NodeHandle node, NodeType* type) {
  NodePlace place = {};
  if (!type) return require(false);
  if (const Error status = places().get(node, place)) return status;
  return graphs().with(place.graph,
                       [&](const GraphNodes& nodes) { *type = nodes[place.index].work.type; });
}

Error add_empty_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count) {
  return add_node(node, graph, after, count, {success});
}
Error add_kernel_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count,
                      const KernelNodeParameters* kernel) {
  return add_node(node, graph, after, count, describe(kernel));
}
Error add_memcpy_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count,
                      const Memcpy3dParameters* copy) {
  return add_node(node, graph, after, count, describe(copy));
}
Error add_memset_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count,
                      const MemsetNodeParameters* fill) {
  return add_node(node, graph, after, count, describe(fill));
}
Error add_host_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count,
                    const HostNodeParameters* call) {
  return add_node(node, graph, after, count, describe(call));
}

Error add_memcpy_node_1d(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count,
                         void* target, const void* source, size_t bytes, MemcpyKind kind) {
  const auto copy = [&](QueueHandle queue) {
    return memcpy_async(target, source, bytes, kind, queue);
  };
  return add_node(node, graph, after, count, captured(true, node_memcpy, copy));
}

Error add_child_graph_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after,
                           size_t count, GraphHandle child) {
  Snapshot snapshot;
  if (const Error status = take_snapshot(child, snapshot)) return status;
  return add_node(node, graph, after, count, {success, as_child(std::move(snapshot))});
}

Error add_record_event_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after,
                            size_t count, EventHandle event) {
  const auto call = [event](QueueHandle queue) { return record_event(event, queue); };
  return add_node(node, graph, after, count, {check_event(event), {node_record_event, call}});
}

Error add_wait_event_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after,
                          size_t count, EventHandle event) {
  const auto call = [event](QueueHandle queue) { return queue_wait_event(queue, event); };
  return add_node(node, graph, after, count, {check_event(event), {node_wait_event, call}});
}

Error add_allocation_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after,
                          size_t count, AllocationNodeParameters* allocation) {
  NodeWork work;
  if (const Error status =
          allocation ? check_pool_properties(allocation->poolProps) : require(false))
    return status;
  const Error status = make_allocation_node(work, &allocation->dptr, allocation->bytesize);
  return add_node(node, graph, after, count, {status, std::move(work)});
}

Error add_free_node(NodeHandle* node, GraphHandle graph, const NodeHandle* after, size_t count,
                    void* pointer) {
  NodeWork work;
  const Error status = make_free_node(work, pointer);
  return add_node(node, graph, after, count, {status, std::move(work)});
}

Error add_edges(GraphHandle graph, const NodeHandle* from, const NodeHandle* to, size_t count) {
  NodeIndices starts, ends;
  if (const Error status = find_indices(graph, from, count, starts)) return status;
  if (const Error status = find_indices(graph, to, count, ends)) return status;
  return with_graph(graph, [&](GraphNodes& nodes) {
    for (size_t edge = 0; edge < count; ++edge) {
      NodeIndices& after = nodes[ends[edge]].after;
      if (std::find(after.begin(), after.end(), starts[edge]) != after.end()) return require(false);
      after.push_back(starts[edge]);
    }
    return success;
  });
}

Error set_kernel_node(NodeHandle node, const KernelNodeParameters* kernel) {
  return set_node(node, describe(kernel));
}
Error set_memcpy_node(NodeHandle node, const Memcpy3dParameters* copy) {
  return set_node(node, describe(copy));
}
Error set_memset_node(NodeHandle node, const MemsetNodeParameters* fill) {
  return set_node(node, describe(fill));
}
Error set_host_node(NodeHandle node, const HostNodeParameters* call) {
  return set_node(node, describe(call));
}

Error instantiate_graph(GraphExecHandle* exec, GraphHandle graph, unsigned long long flags) {
  constexpr unsigned long long known = instantiate_auto_free | instantiate_use_node_priority;
  if (!exec || (flags & ~known) != 0) return require(false);
  const auto made = std::make_shared<Executable>();
  made->flags = flags;
  if (const Error status = take_snapshot(graph, made->snapshot)) return status;
  *exec = executables().add(made);
  return success;
}

Error upload_graph(GraphExecHandle exec, QueueHandle queue) {
  return with_executable(exec, [&](const Executable&) { return check_queue(queue); });
}

Error launch_graph(GraphExecHandle exec, QueueHandle queue) {
  std::shared_ptr<Lane> lane;
  if (const Error status = find_lane(queue, lane)) return status;
  return with_executable(exec, [&](Executable& found) {
    if (lane->is_capturing) return capture_work(*lane, as_child(found.snapshot));
    for (const GraphNode& node : found.snapshot.nodes)
      if (node.work.type == node_allocation && !(found.flags & instantiate_auto_free) &&
          is_allocated(*node.work.memory))
        return require(false);
    for (const Mark& mark : found.last_launch)
      if (mark.lane != lane && !mark.is_reached()) push(*lane, nullptr, mark);
    const Error status = replay(found.snapshot, queue);
    found.last_launch = work_before(lane.get());
    return status;
  });
}

Error update_graph_exec(GraphExecHandle exec, GraphHandle graph, GraphUpdateInfo* info) {
  GraphNodes changed;
  if (!info) return require(false);
  *info = {update_error, nullptr, nullptr};
  if (const Error status = graphs().get(graph, changed)) return status;
  return with_executable(exec, [&](Executable& found) {
    GraphNodes& nodes = found.snapshot.nodes;
    *info = compare(nodes, changed);
    if (info->result != update_success) return record(error_graph_exec_update_failure);
    for (size_t index = 0; index < nodes.size(); ++index)
      std::swap(nodes[index].work, changed[index].work);
    return success;
  });
}

Error destroy_graph_exec(GraphExecHandle exec) {
  // This copy has the nodes destroyed with no lock held.
  std::shared_ptr<Executable> found;
  if (const Error status = executables().get(exec, found)) return status;
  return executables().remove(exec);
}

Error set_exec_kernel_node(GraphExecHandle exec, NodeHandle node,
                           const KernelNodeParameters* kernel) {
  return set_exec_node(exec, node, describe(kernel));
}
Error set_exec_memcpy_node(GraphExecHandle exec, NodeHandle node, const Memcpy3dParameters* copy) {
  return set_exec_node(exec, node, describe(copy));
}
Error set_exec_memset_node(GraphExecHandle exec, NodeHandle node,
                           const MemsetNodeParameters* fill) {
  return set_exec_node(exec, node, describe(fill));
}
Error set_exec_host_node(GraphExecHandle exec, NodeHandle node, const HostNodeParameters* call) {
  return set_exec_node(exec, node, describe(call));
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
