// The types in which a program gives queues to Thrust and CUB, and gets a status back. Host code
// that keeps another API with the same values, as under kernport-nvcc, defines these macros first.
#pragma once

#include <kp/queue.hpp>

#ifndef KP_CALLER_QUEUE
#define KP_CALLER_QUEUE QueueHandle
#define KP_CALLER_STATUS Error
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

using CallerQueue = KP_CALLER_QUEUE;
using CallerStatus = KP_CALLER_STATUS;

namespace detail {
inline QueueHandle queue_of(CallerQueue queue) { return reinterpret_cast<QueueHandle>(queue); }
}  // namespace detail

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
