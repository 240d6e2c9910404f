// The nodes of a graph, and the capture of a queue's work as nodes.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include <kp/graph.hpp>

#include "dispatcher.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Queues a node's work.
using Replay = std::function<Error(QueueHandle queue)>;

struct NodeWork {
  NodeType type = node_empty;
  Replay replay = nullptr;  // Null if there is nothing to do.
  // For a node that allocates or frees.
  std::shared_ptr<struct GraphMemory> memory = nullptr;
};

// Nodes name each other by their place in their graph.
using NodeIndices = std::vector<size_t>;

struct GraphNode {
  NodeWork work;
  NodeIndices after;
  NodeHandle handle = nullptr;
};

using GraphNodes = std::vector<GraphNode>;

NodeWork replay_of(std::shared_ptr<Task> task);

// What new work in a capturing queue, or a wait for an event recorded there, comes after.
struct CapturePoint {
  std::shared_ptr<struct Capture> capture;
  NodeIndices frontier;
};

Error start_capture(Lane& lane);
// Ends the capture even if it has failed.
Error finish_capture(Lane& lane, GraphNodes& nodes);
CaptureStatus capture_status(const Lane& lane);

// These three take a capturing lane.
Error capture_work(Lane& lane, NodeWork work);
// For a call that cannot be captured, which spoils the capture.
Error refuse_in_capture(const Lane& lane);
CapturePoint capture_point(const Lane& lane);

// A lane waits for a captured event, and so becomes part of the capture.
Error join_capture(Lane& lane, const CapturePoint& point);

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
