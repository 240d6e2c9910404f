// Devices, and CUDA's streams and events as alpaka's queues and events.
namespace kpa {
inline namespace KPA_NAMESPACE {

namespace types {

struct TimedEvent {
  using Time = std::chrono::steady_clock::time_point;
  alpaka::Event<Queue> event;
  bool is_timed;
  std::shared_ptr<Time> time;  // Of the last record.
};

}  // namespace types

namespace detail {

struct Stream {
  std::shared_ptr<Queue> queue;
  bool follows_default;  // It and the default queue wait for each other.
};

// It is never destroyed, since the program's globals may use it as they are.
struct Queues {
  static Queues& get() {
    static Queues& queues = *new Queues;
    return queues;
  }

  std::vector<Stream> streams_on(const Device& device) {
    const std::lock_guard lock(mutex);
    std::vector<Stream> found;
    for (const Stream& stream : streams)
      if (alpaka::getDev(*stream.queue) == device) found.push_back(stream);
    return found;
  }

  Queue& default_on(const Device& device) {
    const std::lock_guard lock(mutex);
    for (Queue& queue : defaults)
      if (alpaka::getDev(queue) == device) return queue;
    return defaults.emplace_back(device);
  }

  const Platform platform = {};
  const std::vector<Device> devices = alpaka::getDevs(platform);
  std::mutex mutex;
  std::list<Queue> defaults;
  std::vector<Stream> streams;
};

inline thread_local int device_index = 0;

}  // namespace detail

inline Device current_device() {
  const std::vector<Device>& devices = detail::Queues::get().devices;
  if (devices.empty()) detail::stop("there is no device");
  return devices[detail::device_index];
}
inline Queue& default_queue() { return detail::Queues::get().default_on(current_device()); }
inline Queue& queue(QueueHandle handle) {
  return handle ? *static_cast<Queue*>(handle) : default_queue();
}

namespace detail {

// alpaka's queues are independent, so the host waits where CUDA's default stream would.
inline Queue& ordered(QueueHandle handle) {
  Queue& own = kpa::queue(handle);
  Queue& first = Queues::get().default_on(alpaka::getDev(own));
  for (const Stream& stream : Queues::get().streams_on(alpaka::getDev(own)))
    if (stream.follows_default && &own == &first)
      alpaka::wait(*stream.queue);
    else if (stream.follows_default && &own == stream.queue.get())
      alpaka::wait(first);
  return own;
}

inline void wait_for_device() {
  alpaka::wait(default_queue());
  for (const Stream& stream : Queues::get().streams_on(current_device()))
    alpaka::wait(*stream.queue);
}

}  // namespace detail

inline Error get_device_count(int* count) {
  const Error status = detail::give(count, [] { return detail::Queues::get().devices.size(); });
  return status == success && *count == 0 ? detail::last_error = error_no_device : status;
}
inline Error get_device(int* index) {
  return detail::give(index, [] { return detail::device_index; });
}
inline Error set_device(int index) {
  return detail::checked([&] {
    if (static_cast<size_t>(index) >= detail::Queues::get().devices.size())
      return error_invalid_device;
    detail::device_index = index;
    return success;
  });
}
inline Error synchronize_device() {
  return detail::checked([] { return detail::wait_for_device(), detail::sticky_error(); });
}

inline Error create_queue_with_flags(QueueHandle* handle, unsigned flags) {
  return detail::give(flags > queue_non_blocking ? nullptr : handle, [&] {
    const auto queue = std::make_shared<Queue>(current_device());
    const std::lock_guard lock(detail::Queues::get().mutex);
    detail::Queues::get().streams.push_back({queue, flags != queue_non_blocking});
    return queue.get();
  });
}
inline Error create_queue(QueueHandle* handle) { return create_queue_with_flags(handle, 0); }
inline Error synchronize_queue(QueueHandle handle) {
  return detail::checked([&] {
    alpaka::wait(handle ? kpa::queue(handle) : detail::ordered(handle));
    return detail::sticky_error();
  });
}
inline Error query_queue(QueueHandle handle) {
  return detail::checked(
      [&] { return alpaka::empty(kpa::queue(handle)) ? success : error_not_ready; });
}
inline Error destroy_queue(QueueHandle handle) {
  return detail::checked([&] {
    detail::Queues& all = detail::Queues::get();
    const auto is_it = [&](const detail::Stream& stream) { return stream.queue.get() == handle; };
    std::unique_lock lock(all.mutex);
    const auto found = std::find_if(all.streams.begin(), all.streams.end(), is_it);
    if (found == all.streams.end()) return error_invalid_resource_handle;
    const std::shared_ptr<Queue> last = found->queue;
    all.streams.erase(found);
    lock.unlock();
    alpaka::wait(*last);
    return success;
  });
}

inline Error launch_host_function(QueueHandle handle, HostFunction function, void* data) {
  return detail::checked(
      [&] { alpaka::enqueue(detail::ordered(handle), [=] { function(data); }); });
}
inline Error add_queue_callback(QueueHandle handle, QueueCallback callback, void* data, unsigned) {
  return detail::checked([&] {
    alpaka::enqueue(detail::ordered(handle),
                    [=] { callback(handle, detail::sticky_error(), data); });
  });
}

inline Error create_event_with_flags(EventHandle* event, unsigned flags) {
  return detail::give(flags > (event_blocking_sync | event_disable_timing) ? nullptr : event, [&] {
    return new TimedEvent{alpaka::Event<Queue>(current_device(), !(flags & event_blocking_sync)),
                          !(flags & event_disable_timing), nullptr};
  });
}
inline Error create_event(EventHandle* event, unsigned flags = event_default) {
  return create_event_with_flags(event, flags);
}
inline Error destroy_event(EventHandle event) {
  return detail::with_event(event, [&] { delete event; });
}
// alpaka's events keep no time, so a task on the host reads the clock.
inline Error record_event(EventHandle event, QueueHandle handle = nullptr) {
  return detail::with_event(event, [&] {
    Queue& queue = detail::ordered(handle);
    if (event->is_timed)
      alpaka::enqueue(queue, [time = event->time = std::make_shared<TimedEvent::Time>()] {
        *time = std::chrono::steady_clock::now();
      });
    alpaka::enqueue(queue, event->event);
  });
}
inline Error query_event(EventHandle event) {
  return detail::with_event(
      event, [&] { return alpaka::isComplete(event->event) ? success : error_not_ready; });
}
inline Error synchronize_event(EventHandle event) {
  return detail::with_event(event, [&] { alpaka::wait(event->event); });
}
inline Error queue_wait_event(QueueHandle handle, EventHandle event, unsigned /*flags*/ = 0) {
  return detail::with_event(event, [&] { alpaka::wait(kpa::queue(handle), event->event); });
}
inline Error get_elapsed_time(float* milliseconds, EventHandle start, EventHandle end) {
  return detail::with_event(start && start->time && end && end->time ? end : nullptr, [&] {
    if (query_event(start) != success || query_event(end) != success) return error_not_ready;
    return detail::give(milliseconds, [&] {
      return std::chrono::duration<float, std::milli>(*end->time - *start->time).count();
    });
  });
}

}  // namespace KPA_NAMESPACE
}  // namespace kpa
