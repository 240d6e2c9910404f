#include <limits>

#include <kp/owners/queue_and_event.hpp>

#include "core.hpp"
#include "tasks.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

template <class Handle>
Owned<Handle> on_current_device(Handle handle, bool is_owned) {
  return {handle, current_context(), current_device().index(), success, is_owned};
}

template <class Handle, class Create>
Owned<Handle> create_on(Device device, Create create) {
  const DeviceScope scope(device);
  Handle handle = nullptr;
  const Error status = scope.status() == success ? create(&handle) : scope.status();
  if (status != success) return {nullptr, 0, device.index(), status, false};
  return on_current_device(handle, true);
}

template <class Handle>
Error destroy_with(Error (*destroy_handle)(Handle), const Owned<Handle>& owned) {
  if (!in_task()) return is_alive(owned.context) ? destroy_handle(owned.handle) : success;
  postpone([owned] { destroy(owned); }, false);
  return success;
}

}  // namespace

Owned<QueueHandle> make_queue(Device device, unsigned flags, int priority) {
  return create_on<QueueHandle>(device, [&](QueueHandle* queue) {
    return create_queue_with_priority(queue, flags, priority);
  });
}

Owned<EventHandle> make_event(Device device, unsigned flags) {
  return create_on<EventHandle>(
      device, [&](EventHandle* event) { return create_event_with_flags(event, flags); });
}

Owned<QueueHandle> hold(QueueHandle queue, bool is_owned) {
  return on_current_device(queue, is_owned && !is_built_in(queue));
}

Owned<EventHandle> hold(EventHandle event, bool is_owned) {
  return on_current_device(event, is_owned && event);
}

Error destroy(const Owned<QueueHandle>& queue) { return destroy_with(destroy_queue, queue); }

Error destroy(const Owned<EventHandle>& event) { return destroy_with(destroy_event, event); }

}  // namespace detail

Error wait(QueueHandle queue, QueueHandle other) {
  const Event reached(event_disable_timing);
  if (reached.status() != success) return reached.status();
  if (const Error status = enqueue(other, reached)) return status;
  return wait(queue, reached.native());
}

float elapsed_milliseconds(EventHandle start, EventHandle end) {
  float milliseconds = 0;
  const bool timed = wait(start) == success && wait(end) == success &&
                     get_elapsed_time(&milliseconds, start, end) == success;
  return timed ? milliseconds : std::numeric_limits<float>::quiet_NaN();
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
