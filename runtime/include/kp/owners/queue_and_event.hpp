// Queues and events that destroy themselves, and the waits between them. Each converts to its
// handle, which on a GPU is the native one. One that could not be made says so in status(), and
// one made from nullptr is empty.
#pragma once

#include <type_traits>

#include <kp/event.hpp>
#include <kp/host/device_list.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <class Handle>
struct Owned {
  Handle handle = nullptr;
  unsigned long long context = 0;  // See Allocation.
  int device = 0;
  Error status = success;
  bool is_owned = false;
};

// A literal 0 is flags, not a null pointer.
template <class T>
using IfNull = std::enable_if_t<std::is_null_pointer_v<T>, int>;

Owned<QueueHandle> make_queue(Device device, unsigned flags, int priority);
Owned<EventHandle> make_event(Device device, unsigned flags);
Owned<QueueHandle> hold(QueueHandle queue, bool is_owned);
Owned<EventHandle> hold(EventHandle event, bool is_owned);
Error destroy(const Owned<QueueHandle>& queue);
Error destroy(const Owned<EventHandle>& event);

}  // namespace detail

namespace types {

template <class Self, class Handle>
class HandleOwner {
 public:
  HandleOwner& operator=(HandleOwner&& other) noexcept {
    const detail::Owned<Handle> taken = other.take();
    reset();
    owned_ = taken;
    return *this;
  }
  ~HandleOwner() { reset(); }

  // Both take a handle of the current device. A borrowed one is never destroyed here.
  static Self adopt(Handle handle) { return Self(detail::hold(handle, true)); }
  static Self borrow(Handle handle) { return Self(detail::hold(handle, false)); }

  operator Handle() const { return owned_.handle; }
  Handle native() const { return owned_.handle; }
  Device device() const { return Device(owned_.device); }
  Error status() const { return owned_.status; }

  // Gives up ownership.
  Handle release() { return take().handle; }
  // Destroys the handle. Queued work still runs. It does nothing after a device reset.
  Error reset() { return owned_.is_owned ? detail::destroy(take()) : take().status; }

 private:
  friend Self;
  HandleOwner(HandleOwner&& other) noexcept : owned_(other.take()) {}
  constexpr explicit HandleOwner(const detail::Owned<Handle>& owned) : owned_(owned) {}

  detail::Owned<Handle> take() {
    const detail::Owned<Handle> taken = owned_;
    owned_ = {};
    return taken;
  }

  detail::Owned<Handle> owned_;
};

class Queue : public HandleOwner<Queue, QueueHandle> {
 public:
  Queue() : Queue(current_device()) {}
  explicit Queue(unsigned flags, int priority = 0) : Queue(current_device(), flags, priority) {}
  explicit Queue(Device device, unsigned flags = queue_default, int priority = 0)
      : Queue(detail::make_queue(device, flags, priority)) {}
  template <class Null, detail::IfNull<Null> = 0>
  constexpr Queue(Null) : HandleOwner(detail::Owned<QueueHandle>{}) {}
  explicit Queue(const detail::Owned<QueueHandle>& owned) : HandleOwner(owned) {}
};

class Event : public HandleOwner<Event, EventHandle> {
 public:
  Event() : Event(current_device()) {}
  explicit Event(unsigned flags) : Event(current_device(), flags) {}
  explicit Event(Device device, unsigned flags = event_default)
      : Event(detail::make_event(device, flags)) {}
  template <class Null, detail::IfNull<Null> = 0>
  constexpr Event(Null) : HandleOwner(detail::Owned<EventHandle>{}) {}
  explicit Event(const detail::Owned<EventHandle>& owned) : HandleOwner(owned) {}
};

}  // namespace types

inline Error enqueue(QueueHandle queue, EventHandle event) { return record_event(event, queue); }

// The host waits.
inline Error wait(QueueHandle queue) { return synchronize_queue(queue); }
inline Error wait(EventHandle event) { return synchronize_event(event); }

// Later work in `queue` waits for the event, or for what `other` holds now. The host goes on.
inline Error wait(QueueHandle queue, EventHandle event) { return queue_wait_event(queue, event); }
Error wait(QueueHandle queue, QueueHandle other);

// True once a wait would return at once, be it with an error.
inline bool is_done(QueueHandle queue) { return query_queue(queue) != error_not_ready; }
inline bool is_done(EventHandle event) { return query_event(event) != error_not_ready; }

// Waits for both. It gives NaN, and sets the last error, unless both have a time.
float elapsed_milliseconds(EventHandle start, EventHandle end);

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
