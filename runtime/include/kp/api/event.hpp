// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The declarations of <kp/event.hpp> that have counterparts in C and in CUDA.
#pragma once

#include <kp/queue.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

using EventHandle = detail::EventObject*;
inline constexpr int event_default = 0x00;
inline constexpr int event_blocking_sync = 0x01;
inline constexpr int event_disable_timing = 0x02;
inline constexpr int event_interprocess = 0x04;
inline constexpr int event_record_default = 0x00;
inline constexpr int event_wait_default = 0x00;
Error create_event(EventHandle* event);
Error create_event_with_flags(EventHandle* event, unsigned flags);
Error destroy_event(EventHandle event);
Error record_event(EventHandle event, QueueHandle queue = nullptr) KP_DETAIL_QUEUED(record_event);
Error record_event_with_flags(EventHandle event, QueueHandle queue = nullptr, unsigned flags = 0) KP_DETAIL_QUEUED(record_event_with_flags);
Error query_event(EventHandle event);
Error synchronize_event(EventHandle event);
Error queue_wait_event(QueueHandle queue, EventHandle event, unsigned flags = 0) KP_DETAIL_QUEUED(queue_wait_event);
Error get_elapsed_time(float* milliseconds, EventHandle start, EventHandle end);

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
