// Queues, which run their work in order. On a GPU a handle is the native stream.
#pragma once

#include <kp/api/queue.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

constexpr QueueHandle default_queue() { return nullptr; }

namespace detail {
// For code that has queued work through a native handle.
Error finish_if_blocking(QueueHandle queue);
}  // namespace detail

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
