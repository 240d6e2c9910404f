#include "capture.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "queue.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

struct Capture {
  const Lane* origin;
  GraphNodes nodes = {};
  bool is_spoilt = false;
  bool has_ended = false;
};

namespace {

struct Captures {
  std::mutex mutex;
  std::map<std::shared_ptr<Lane>, CapturePoint, std::owner_less<>> points;
};

// Holds the lock, and finds a lane's part in a capture.
class Participant {
 public:
  explicit Participant(const Lane& lane) {
    if (const auto found = all.points.find(lane.weak_from_this()); found != all.points.end())
      point = &found->second;
  }

  void enter(Lane& lane, const CapturePoint& at) {
    all.points[lane.shared_from_this()] = at;
    lane.is_capturing = true;
  }

  Error spoil(Error error) const {
    if (point) point->capture->is_spoilt = true;
    return record(error);
  }

  Captures& all = immortal<Captures>();
  const std::lock_guard<std::mutex> lock{all.mutex};
  CapturePoint* point = nullptr;
};

// A captured node comes after earlier ones only.
std::vector<bool> nodes_up_to(const GraphNodes& nodes, const NodeIndices& frontier) {
  std::vector<bool> is_reached(nodes.size());
  for (const size_t index : frontier) is_reached[index] = true;
  for (size_t index = nodes.size(); index-- > 0;)
    if (is_reached[index])
      for (const size_t earlier : nodes[index].after) is_reached[earlier] = true;
  return is_reached;
}

}  // namespace

NodeWork replay_of(std::shared_ptr<Task> task) {
  const auto type = static_cast<NodeType>(task->needs.activity);
  return {type, [task = std::move(task)](QueueHandle queue) {
            std::shared_ptr<Lane> lane;
            if (const Error status = find_lane(queue, lane)) return status;
            return defer(*lane, task);
          }};
}

Error start_capture(Lane& lane) {
  Participant self(lane);
  if (lane.is_legacy || lane.flags & queue_blocking)
    return record(error_stream_capture_unsupported);
  if (self.point) return record(error_illegal_state);
  self.enter(lane, {std::make_shared<Capture>(Capture{&lane}), {}});
  return success;
}

Error finish_capture(Lane& lane, GraphNodes& nodes) {
  const Participant self(lane);
  if (!self.point) return record(error_illegal_state);
  const std::shared_ptr<Capture> capture = self.point->capture;
  if (capture->origin != &lane) return self.spoil(error_stream_capture_unmatched);
  const std::vector<bool> is_joined = nodes_up_to(capture->nodes, self.point->frontier);
  for (auto member = self.all.points.begin(); member != self.all.points.end();) {
    const bool leaves = member->second.capture == capture;
    if (leaves) member->first->is_capturing = false;
    member = leaves ? self.all.points.erase(member) : std::next(member);
  }
  capture->has_ended = true;
  nodes = std::move(capture->nodes);
  if (capture->is_spoilt) return record(error_stream_capture_invalidated);
  const bool all_joined = std::find(is_joined.begin(), is_joined.end(), false) == is_joined.end();
  return record(all_joined ? success : error_stream_capture_unjoined);
}

CaptureStatus capture_status(const Lane& lane) {
  const Participant self(lane);
  if (!self.point) return capture_none;
  return self.point->capture->is_spoilt ? capture_invalidated : capture_active;
}

Error capture_work(Lane& lane, NodeWork work) {
  const Participant self(lane);
  if (!self.point || self.point->capture->is_spoilt)
    return record(error_stream_capture_invalidated);
  GraphNodes& nodes = self.point->capture->nodes;
  nodes.push_back({std::move(work), std::exchange(self.point->frontier, {nodes.size()})});
  return success;
}

Error refuse_in_capture(const Lane& lane) {
  return Participant(lane).spoil(error_stream_capture_unsupported);
}

CapturePoint capture_point(const Lane& lane) {
  const Participant self(lane);
  return self.point ? *self.point : CapturePoint{};
}

Error join_capture(Lane& lane, const CapturePoint& point) {
  Participant self(lane);
  if (point.capture->has_ended) return self.spoil(error_invalid_value);
  if (lane.is_legacy) return record(error_stream_capture_implicit);
  if (!self.point) {
    self.enter(lane, point);
    return success;
  }
  if (self.point->capture != point.capture) return self.spoil(error_stream_capture_merge);
  NodeIndices& frontier = self.point->frontier;
  for (const size_t index : point.frontier)
    if (std::find(frontier.begin(), frontier.end(), index) == frontier.end())
      frontier.push_back(index);
  return success;
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
