// Queues and events, which are the runtime's own.
#pragma once

#include <kp/driver/status.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace driver {

inline DriverResult create_queue(Queue* queue, unsigned flags) {
  return detail::through_runtime([&] { return kp::create_queue_with_flags(queue, flags); });
}
inline DriverResult create_queue_with_priority(Queue* queue, unsigned flags, int priority) {
  return detail::through_runtime(
      [&] { return kp::create_queue_with_priority(queue, flags, priority); });
}
inline DriverResult destroy_queue(Queue queue) {
  return detail::through_runtime([&] { return kp::destroy_queue(queue); });
}
inline DriverResult synchronize_queue(Queue queue) {
  return detail::through_runtime([&] { return kp::synchronize_queue(queue); });
}
inline DriverResult query_queue(Queue queue) {
  return detail::through_runtime([&] { return kp::query_queue(queue); });
}
inline DriverResult queue_wait_event(Queue queue, Event event, unsigned flags) {
  return detail::through_runtime([&] { return kp::queue_wait_event(queue, event, flags); });
}

inline DriverResult create_event(Event* event, unsigned flags) {
  return detail::through_runtime([&] { return kp::create_event_with_flags(event, flags); });
}
inline DriverResult record_event(Event event, Queue queue) {
  return detail::through_runtime([&] { return kp::record_event(event, queue); });
}
inline DriverResult destroy_event(Event event) {
  return detail::through_runtime([&] { return kp::destroy_event(event); });
}
inline DriverResult query_event(Event event) {
  return detail::through_runtime([&] { return kp::query_event(event); });
}
inline DriverResult synchronize_event(Event event) {
  return detail::through_runtime([&] { return kp::synchronize_event(event); });
}
inline DriverResult get_elapsed_time(float* milliseconds, Event start, Event end) {
  return detail::through_runtime([&] { return kp::get_elapsed_time(milliseconds, start, end); });
}

}  // namespace driver
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
