// Graphs: work that is described once, node by node or by capturing what is queued, and launched
// many times. On a GPU the handles are the native ones.
#pragma once

#include <kp/api/graph.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

// The forms of CUDA 11.
inline Error instantiate_graph(GraphExecHandle* exec, GraphHandle graph, NodeHandle* error_node,
                               char* log, size_t log_bytes) {
  if (error_node) *error_node = nullptr;
  if (log && log_bytes != 0) *log = '\0';
  return instantiate_graph(exec, graph);
}
inline Error update_graph_exec(GraphExecHandle exec, GraphHandle graph, NodeHandle* error_node,
                               GraphUpdateResult* result) {
  GraphUpdateInfo info = {update_error, nullptr, nullptr};
  const Error status = update_graph_exec(exec, graph, &info);
  if (error_node) *error_node = info.errorNode;
  if (result) *result = info.result;
  return status;
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
