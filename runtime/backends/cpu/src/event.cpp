#include <kp/event.hpp>

#include "capture.hpp"
#include "handle_table.hpp"
#include "machine.hpp"
#include "queue.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
using namespace detail;

namespace {

class Stamp final : public Task {
 public:
  Stamp() : Task({}) {}
  void run() override { time = nanoseconds_now(); }

  long long time = 0;
};

// The latest record. Waits copy it, so a later record does not change what they wait for.
struct EventState {
  bool has_time() const { return stamp && !(flags & event_disable_timing); }

  unsigned flags = 0;
  Mark mark = {};
  std::shared_ptr<Stamp> stamp = nullptr;  // Its time is valid once the mark is reached.
  CapturePoint captured = {};              // Set instead by a record in a capturing queue.
};

auto& events() { return immortal<HandleTable<EventHandle, EventState>>(); }

// A record that was captured marks a place in a graph, and is never reached.
Error find_record(EventHandle event, EventState& state) {
  if (const Error status = events().get(event, state)) return status;
  return record(state.captured.capture ? error_captured_event : success);
}

Error record_in(Lane& lane, EventHandle event) {
  return events().with(event, [&](EventState& state) {
    state.captured = {};
    state.stamp = std::make_shared<Stamp>();
    if (const Turn turn{lane, {}}) {
      state.stamp->run();
      state.mark = {};
    } else {
      state.mark = push(lane, state.stamp);
    }
  });
}

}  // namespace

void detail::mark_use(EventHandle& event, QueueHandle queue, unsigned long long) {
  std::shared_ptr<Lane> lane;
  if (find_lane(queue, lane) == success) record_in(*lane, event);
}

void detail::destroy_events() { events().clear(); }

Error detail::check_event(EventHandle event) {
  return events().with(event, [](const EventState&) {});
}

bool detail::has_completed(EventHandle event) {
  bool is_reached = true;
  events().with(event, [&](const EventState& state) { is_reached = state.mark.is_reached(); });
  return is_reached;
}

Error create_event_with_flags(EventHandle* event, unsigned flags) {
  constexpr unsigned known = event_blocking_sync | event_disable_timing | event_interprocess;
  const bool consistent = !(flags & event_interprocess) || (flags & event_disable_timing);
  if (const Error status = require(event && (flags & ~known) == 0 && consistent)) return status;
  *event = events().add({flags});
  return success;
}

Error destroy_event(EventHandle event) {
  forget_event(event);
  return events().remove(event);
}

Error record_event(EventHandle event, QueueHandle queue) {
  std::shared_ptr<Lane> lane;
  if (const Error status = find_lane(queue, lane)) return status;
  if (lane->is_capturing)
    return events().with(event, [&](EventState& state) { state.captured = capture_point(*lane); });
  if (const Error status = record_in(*lane, event)) return status;
  note_record(event, queue);
  return is_blocking(*lane) ? finish(work_before(lane.get())) : success;
}

Error synchronize_event(EventHandle event) {
  EventState state;
  if (const Error status = find_record(event, state)) return status;
  return after_event_wait(event, finish({state.mark}));
}

Error query_event(EventHandle event) {
  EventState state;
  if (const Error status = find_record(event, state)) return status;
  return poll({state.mark});
}

Error queue_wait_event(QueueHandle queue, EventHandle event, unsigned flags) {
  std::shared_ptr<Lane> lane;
  EventState state;
  if (const Error status = require(flags == event_wait_default)) return status;
  if (const Error status = find_lane(queue, lane)) return status;
  if (const Error status = events().get(event, state)) return status;
  if (state.captured.capture) return join_capture(*lane, state.captured);
  if (state.mark.is_reached()) return success;
  return lane->is_capturing ? record(error_stream_capture_isolation)
                            : defer(*lane, nullptr, state.mark);
}

Error get_elapsed_time(float* milliseconds, EventHandle start, EventHandle end) {
  EventState first, last;
  if (const Error status = require(milliseconds)) return status;
  if (const Error status = find_record(start, first)) return status;
  if (const Error status = find_record(end, last)) return status;
  if (!first.has_time() || !last.has_time()) return record(error_invalid_resource_handle);
  if (const Error status = poll({first.mark, last.mark})) return status;
  *milliseconds =
      static_cast<float>(static_cast<double>(last.stamp->time - first.stamp->time) / 1e6);
  return success;
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
