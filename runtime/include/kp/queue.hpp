// Queues, which run their work in order. On a GPU a handle is the native stream.
#pragma once

#include <kp/api/queue.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
KP_DETAIL_INLINE QueueHandle default_queue() { return per_thread_queue; }
#else
KP_DETAIL_INLINE constexpr QueueHandle default_queue() { return nullptr; }
#endif

namespace detail {

// What the handle means in this unit.
KP_DETAIL_INLINE QueueHandle meant(QueueHandle queue) { return queue ? queue : default_queue(); }

// Gives `call` the queue of a transfer, where a null pointer stands for the blocking form.
template <class Call>
KP_DETAIL_INLINE Error transfer_in(const QueueHandle* queue, const Call& call) {
  if (!default_queue()) return call(queue);
  const QueueHandle own = meant(queue ? *queue : nullptr);
  const Error status = call(&own);
  return queue || status != success ? status : synchronize_queue(own);
}

// For code that has queued work through a native handle.
Error finish_if_blocking(QueueHandle queue);
}  // namespace detail

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
