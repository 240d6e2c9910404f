// Generated from data/api by tools/generate.py. Do not edit.
// clang-format off
// The declarations of <kp/queue.hpp> that have counterparts in C and in CUDA.
#pragma once

#include <kp/backend/handles.hpp>
#include <kp/detail/zero_flag.hpp>
#include <kp/error.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

using QueueHandle = detail::QueueObject*;
using QueueCallback = void (*)(QueueHandle queue, Error status, void* data);
using HostFunction = void (*)(void* data);
inline constexpr ZeroFlag<QueueHandle> queue_default = {};
// As in CUDA: the queue does not take turns with the default queue.
inline constexpr int queue_non_blocking = 0x01;
// As in alpaka: each call that queues work returns only when that has run.
inline constexpr int queue_blocking = 0x100;
inline const QueueHandle legacy_queue = reinterpret_cast<QueueHandle>(1);  // NOLINT(performance-no-int-to-ptr)
inline const QueueHandle per_thread_queue = reinterpret_cast<QueueHandle>(2);  // NOLINT(performance-no-int-to-ptr)
Error create_queue(QueueHandle* queue);
Error create_queue_with_flags(QueueHandle* queue, unsigned flags);
Error create_queue_with_priority(QueueHandle* queue, unsigned flags, int priority);
Error destroy_queue(QueueHandle queue);
Error get_queue_flags(QueueHandle queue, unsigned* flags) KP_DETAIL_QUEUED(get_queue_flags);
Error get_queue_priority(QueueHandle queue, int* priority) KP_DETAIL_QUEUED(get_queue_priority);
Error get_queue_priority_range(int* least, int* greatest);
Error synchronize_queue(QueueHandle queue) KP_DETAIL_QUEUED(synchronize_queue);
// Gives error_not_ready, which is not kept as the last error, while work remains.
Error query_queue(QueueHandle queue) KP_DETAIL_QUEUED(query_queue);
Error add_queue_callback(QueueHandle queue, QueueCallback callback, void* data, unsigned flags) KP_DETAIL_QUEUED(add_queue_callback);
Error launch_host_function(QueueHandle queue, HostFunction function, void* data) KP_DETAIL_QUEUED(launch_host_function);

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
