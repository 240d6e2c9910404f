// Queues and events. Work has run by the time it is queued, so every order that a program can ask
// for already holds, and only the handles' validity and the events' times are kept.
#include <stdint.h>

#include <mutex>
#include <optional>
#include <unordered_map>

#include <kp/backend/team.hpp>
#include <kp/event.hpp>

#include "machine.hpp"
#include "status.hpp"
#include "team.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
using namespace detail;

namespace {

struct QueueState {
  unsigned flags = 0;
  int priority = 0;
};

struct EventState {
  unsigned flags = 0;
  std::optional<long long> recorded_at;
};

constexpr int least_priority = 0;
constexpr int greatest_priority = -2;

// A handle is a number that is never reused, so a stale one is always recognised.
template <class Handle, class Object>
class HandleTable {
 public:
  Handle add(const Object& object) {
    const std::lock_guard lock(mutex_);
    const auto handle = reinterpret_cast<Handle>(last_ += 16);  // NOLINT(performance-no-int-to-ptr)
    objects_[handle] = object;
    return handle;
  }

  template <class Use>
  Error with(Handle handle, Use use) {
    const std::lock_guard lock(mutex_);
    const auto found = objects_.find(handle);
    if (const Error status = require(found != objects_.end(), error_invalid_resource_handle))
      return status;
    use(found->second);
    return success;
  }

  Error get(Handle handle, Object& copy) {
    return with(handle, [&](const Object& object) { copy = object; });
  }

  Error remove(Handle handle) {
    const std::lock_guard lock(mutex_);
    return require(objects_.erase(handle) != 0, error_invalid_resource_handle);
  }

  void clear() {
    const std::lock_guard lock(mutex_);
    objects_.clear();
  }

 private:
  std::mutex mutex_;
  std::unordered_map<Handle, Object> objects_;
  uintptr_t last_ = 0x1000;
};

auto& queues() { return immortal<HandleTable<QueueHandle, QueueState>>(); }
auto& events() { return immortal<HandleTable<EventHandle, EventState>>(); }

Error get_queue(QueueHandle handle, QueueState& queue) {
  const bool built_in = !handle || handle == legacy_queue || handle == per_thread_queue;
  return built_in ? sticky_error() : queues().get(handle, queue);
}

Error check_event(EventHandle handle) {
  return events().with(handle, [](const EventState&) {});
}

}  // namespace

Error detail::check_queue(QueueHandle queue) {
  QueueState unused;
  return get_queue(queue, unused);
}

Error detail::submit_team_task(QueueHandle queue, HostTask* task) {
  return enqueue_host_task(queue, task);
}

void detail::destroy_queues_and_events() {
  queues().clear();
  events().clear();
}

Error create_queue_with_priority(QueueHandle* queue, unsigned flags, int priority) {
  if (const Error status = require(queue && flags <= queue_non_blocking)) return status;
  if (priority > least_priority) priority = least_priority;
  if (priority < greatest_priority) priority = greatest_priority;
  *queue = queues().add({flags, priority});
  return success;
}

Error destroy_queue(QueueHandle queue) { return queues().remove(queue); }

Error get_queue_flags(QueueHandle queue, unsigned* flags) {
  QueueState found;
  if (const Error status = flags ? get_queue(queue, found) : require(false)) return status;
  if (flags) *flags = found.flags;
  return success;
}

Error get_queue_priority(QueueHandle queue, int* priority) {
  QueueState found;
  if (const Error status = priority ? get_queue(queue, found) : require(false)) return status;
  if (priority) *priority = found.priority;
  return success;
}

Error get_queue_priority_range(int* least, int* greatest) {
  if (least) *least = least_priority;
  if (greatest) *greatest = greatest_priority;
  return sticky_error();
}

Error synchronize_queue(QueueHandle queue) {
  if (const Error status = check_queue(queue)) return status;
  return finish_work();
}

Error query_queue(QueueHandle queue) { return synchronize_queue(queue); }

Error add_queue_callback(QueueHandle queue, QueueCallback callback, void* data, unsigned flags) {
  if (!callback || flags != 0) return require(false);
  if (const Error status = check_queue(queue)) return status;
  callback(queue, finish_work(), data);
  return success;
}

Error launch_host_function(QueueHandle queue, HostFunction function, void* data) {
  if (!function) return require(false);
  if (const Error status = check_queue(queue)) return status;
  flush_kernel_output();
  if (!has_faulted()) function(data);
  return success;
}

Error create_event_with_flags(EventHandle* event, unsigned flags) {
  constexpr unsigned known = event_blocking_sync | event_disable_timing | event_interprocess;
  const bool consistent = !(flags & event_interprocess) || (flags & event_disable_timing);
  if (const Error status = require(event && (flags & ~known) == 0 && consistent)) return status;
  *event = events().add({flags, std::nullopt});
  return success;
}

Error destroy_event(EventHandle event) { return events().remove(event); }

Error record_event(EventHandle event, QueueHandle queue) {
  if (const Error status = check_queue(queue)) return status;
  return events().with(event, [](EventState& found) { found.recorded_at = nanoseconds_now(); });
}

Error synchronize_event(EventHandle event) {
  if (const Error status = check_event(event)) return status;
  return finish_work();
}

Error query_event(EventHandle event) { return synchronize_event(event); }

Error queue_wait_event(QueueHandle queue, EventHandle event, unsigned flags) {
  if (const Error status = require(flags == event_wait_default)) return status;
  if (const Error status = check_queue(queue)) return status;
  return check_event(event);
}

Error get_elapsed_time(float* milliseconds, EventHandle start, EventHandle end) {
  EventState first, last;
  if (const Error status = require(milliseconds)) return status;
  if (const Error status = events().get(start, first)) return status;
  if (const Error status = events().get(end, last)) return status;
  if (!first.recorded_at || !last.recorded_at ||
      ((first.flags | last.flags) & event_disable_timing))
    return record(error_invalid_resource_handle);
  *milliseconds =
      static_cast<float>(static_cast<double>(*last.recorded_at - *first.recorded_at) / 1e6);
  return success;
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
