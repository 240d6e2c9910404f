#include <memory>

#include <kp/event.hpp>

#include "native_call.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
using namespace detail;

namespace {

// The native runtime calls back with its own status type.
struct PendingCallback {
  QueueHandle queue;
  QueueCallback callback;
  HostFunction function;
  void* data;
};

void call_back(QueueHandle, NativeError status, void* erased) {
  const std::unique_ptr<PendingCallback> pending(static_cast<PendingCallback*>(erased));
  if (pending->callback) {
    pending->callback(pending->queue, converted(status), pending->data);
  } else if (converted(status) == success) {
    pending->function(pending->data);
  }
}

Error add_callback(const PendingCallback& wanted, unsigned flags) {
  if (!wanted.callback && !wanted.function) return record(error_invalid_value);
  auto* pending = new PendingCallback(wanted);
  const Error status = KP_CALL(StreamAddCallback, native(wanted.queue), call_back, pending, flags);
  if (status != success) delete pending;
  return status;
}

}  // namespace

Error create_queue_with_priority(QueueHandle* queue, unsigned flags, int priority) {
  return KP_CALL(StreamCreateWithPriority, queue, flags, priority);
}
Error destroy_queue(QueueHandle queue) { return KP_CALL(StreamDestroy, native(queue)); }
Error get_queue_flags(QueueHandle queue, unsigned* flags) {
  return KP_CALL(StreamGetFlags, native(queue), flags);
}
Error get_queue_priority(QueueHandle queue, int* priority) {
  return KP_CALL(StreamGetPriority, native(queue), priority);
}
Error get_queue_priority_range(int* least, int* greatest) {
  return KP_CALL(DeviceGetStreamPriorityRange, least, greatest);
}
Error synchronize_queue(QueueHandle queue) { return KP_CALL(StreamSynchronize, native(queue)); }
Error query_queue(QueueHandle queue) { return KP_CALL(StreamQuery, native(queue)); }

Error add_queue_callback(QueueHandle queue, QueueCallback callback, void* data, unsigned flags) {
  return add_callback({queue, callback, nullptr, data}, flags);
}

Error launch_host_function(QueueHandle queue, HostFunction function, void* data) {
#ifdef KP_BACKEND_CUDA
  return KP_CALL(LaunchHostFunc, queue, function, data);
#else
  // HIP 5.2 declares the call, but its library lacks it.
  return add_callback({queue, nullptr, function, data}, 0);
#endif
}

Error create_event_with_flags(EventHandle* event, unsigned flags) {
  return KP_CALL(EventCreateWithFlags, event, flags);
}
Error destroy_event(EventHandle event) { return KP_CALL(EventDestroy, event); }
Error record_event(EventHandle event, QueueHandle queue) {
  return KP_CALL(EventRecord, event, native(queue));
}
Error query_event(EventHandle event) { return KP_CALL(EventQuery, event); }
Error synchronize_event(EventHandle event) { return KP_CALL(EventSynchronize, event); }
Error queue_wait_event(QueueHandle queue, EventHandle event, unsigned flags) {
  return KP_CALL(StreamWaitEvent, native(queue), event, flags);
}
Error get_elapsed_time(float* milliseconds, EventHandle start, EventHandle end) {
  return KP_CALL(EventElapsedTime, milliseconds, start, end);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
