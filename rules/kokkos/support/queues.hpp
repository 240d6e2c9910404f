// CUDA's streams are instances of the default execution space. Kokkos has one device a process and
// no events, so the host waits for an instance where CUDA would mark a place in it.
namespace kpk {
inline namespace KPK_NAMESPACE {
namespace types {

struct TimedEvent {
  bool is_timed;
  std::optional<std::chrono::steady_clock::time_point> time;  // Of the last record.
};

}  // namespace types

namespace detail {

inline constexpr int device_index = 0;

// It is never destroyed, but is emptied as Kokkos ends.
struct Instances {
  struct Stream : Queue {
    bool follows_default;  // It and the default instance wait for each other.
  };

  // A library that has no main of its own starts Kokkos here, unless its user has.
  static Instances& get() {
    static Instances& instances = *[] {
      kpk::initialize();
      Kokkos::push_finalize_hook([] {
        get().streams.clear();
        get().first.reset();
      });
      return new Instances;
    }();
    return instances;
  }

  std::mutex mutex;
  std::optional<Queue> first = Queue();
  std::list<Stream> streams;
};

// A host's kernels end before their launch returns, so one instance serves for all its streams.
inline Queue new_instance(const Queue& first) {
#if KPK_HAS_GPU
  return Kokkos::Experimental::partition_space(first, 1)[0];
#else
  return first;
#endif
}

}  // namespace detail

inline Queue& default_queue() {
  std::optional<Queue>& first = detail::Instances::get().first;
  if (!first) detail::stop("Kokkos has been finalised");
  return *first;
}

namespace detail {

// Instances are independent, so the host waits where CUDA's default stream would.
inline Queue& ordered(QueueHandle handle) {
  Queue& first = default_queue();
  Queue& own = handle ? *static_cast<Queue*>(handle) : first;
  if (!KPK_HAS_GPU) return own;
  const std::lock_guard lock(Instances::get().mutex);
  for (const Instances::Stream& stream : Instances::get().streams)
    if (stream.follows_default && &own == &first)
      stream.fence();
    else if (stream.follows_default && &own == &stream)
      first.fence();
  return own;
}

inline void wait_for_device() {
  default_queue();
  Kokkos::fence();
}

}  // namespace detail

// A stream's instance, once the work that it must follow in other streams has ended.
inline const Queue& space(QueueHandle handle) { return detail::ordered(handle); }

inline Error get_device_count(int* count) {
  return detail::give(count, [] { return 1; });
}
inline Error get_device(int* index) {
  return detail::give(index, [] { return detail::device_index; });
}
inline Error set_device(int index) {
  return detail::checked(
      [&] { return index == detail::device_index ? success : error_invalid_device; });
}
inline Error synchronize_device() {
  return detail::checked([] { return detail::wait_for_device(), detail::sticky_error(); });
}

inline Error create_queue_with_flags(QueueHandle* handle, unsigned flags) {
  return detail::give(flags > queue_non_blocking ? nullptr : handle, [&]() -> Queue* {
    const Queue instance = detail::new_instance(default_queue());
    detail::Instances& all = detail::Instances::get();
    const std::lock_guard lock(all.mutex);
    all.streams.push_back({instance, flags != queue_non_blocking});
    return &all.streams.back();
  });
}
inline Error create_queue(QueueHandle* handle) { return create_queue_with_flags(handle, 0); }
inline Error synchronize_queue(QueueHandle handle) {
  return detail::checked([&] { return space(handle).fence(), detail::sticky_error(); });
}
inline Error query_queue(QueueHandle handle) { return synchronize_queue(handle); }
inline Error destroy_queue(QueueHandle handle) {
  return detail::checked([&] {
    detail::Instances& all = detail::Instances::get();
    const std::lock_guard lock(all.mutex);
    const auto found = std::find_if(all.streams.begin(), all.streams.end(),
                                    [&](const Queue& stream) { return &stream == handle; });
    if (found == all.streams.end()) return error_invalid_resource_handle;
    found->fence();
    all.streams.erase(found);
    return success;
  });
}

inline Error launch_host_function(QueueHandle handle, HostFunction function, void* data) {
  return detail::checked([&] { space(handle).fence(), function(data); });
}
inline Error add_queue_callback(QueueHandle handle, QueueCallback callback, void* data, unsigned) {
  return detail::checked([&] { callback(handle, synchronize_queue(handle), data); });
}

inline Error create_event_with_flags(EventHandle* event, unsigned flags) {
  return detail::give(flags > (event_blocking_sync | event_disable_timing) ? nullptr : event,
                      [&] { return new TimedEvent{!(flags & event_disable_timing), {}}; });
}
inline Error create_event(EventHandle* event, unsigned flags = event_default) {
  return create_event_with_flags(event, flags);
}
inline Error destroy_event(EventHandle event) {
  return detail::with_event(event, [&] { delete event; });
}
inline Error record_event(EventHandle event, QueueHandle handle = nullptr) {
  return detail::with_event(event, [&] {
    space(handle).fence();
    if (event->is_timed) event->time = std::chrono::steady_clock::now();
  });
}
// An event has happened by the time that it is recorded.
inline Error query_event(EventHandle event) {
  return detail::with_event(event, [] {});
}
inline Error synchronize_event(EventHandle event) { return query_event(event); }
inline Error queue_wait_event(QueueHandle, EventHandle event, unsigned /*flags*/ = 0) {
  return query_event(event);
}
inline Error get_elapsed_time(float* milliseconds, EventHandle start, EventHandle end) {
  return detail::with_event(start && start->time && end && end->time ? end : nullptr, [&] {
    return detail::give(milliseconds, [&] {
      return std::chrono::duration<float, std::milli>(*end->time - *start->time).count();
    });
  });
}

}  // namespace KPK_NAMESPACE
}  // namespace kpk
