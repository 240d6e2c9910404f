// The handles of CUDA's streams and events.
namespace kpx {
inline namespace KPX_NAMESPACE {

// These are 0 as a literal, since programs also pass them for the default stream.
#define KPX_QUEUE_DEFAULT 0
#define KPX_CALLBACK
inline constexpr unsigned queue_non_blocking = 1;
inline constexpr unsigned event_default = 0, event_blocking_sync = 1, event_disable_timing = 2;

namespace types {

// Null is the current device's default queue. It does not own what it points to.
class QueueHandle {
 public:
  QueueHandle() = default;
  constexpr QueueHandle(Queue* queue) : queue_(queue) {}
  constexpr QueueHandle(Queue& queue) : queue_(&queue) {}
  constexpr operator Queue*() const { return queue_; }

 private:
  Queue* queue_;
};

struct TimedEvent;
using EventHandle = TimedEvent*;

}  // namespace types

using HostFunction = void (*)(void*);
using QueueCallback = void (*)(QueueHandle, Error, void*);
inline constexpr QueueHandle legacy_queue = nullptr;

namespace detail {

template <class T, class Value>
Error give(T* result, const Value& value) {
  return checked([&] { return result ? (*result = value(), success) : error_invalid_value; });
}

template <class Work>
Error with_event(EventHandle event, const Work& work) {
  return event ? checked(work) : last_error = error_invalid_resource_handle;
}

}  // namespace detail
}  // namespace KPX_NAMESPACE
}  // namespace kpx
