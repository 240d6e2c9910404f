#include <atomic>
#include <memory>
#include <mutex>
#include <unordered_set>

#include <kp/event.hpp>

#include "../../../src/block_cache.hpp"
#include "../../../src/tasks.hpp"
#include "native_call.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
using namespace detail;

namespace {

// The native runtimes have no flag for queue_blocking.
class BlockingQueues {
 public:
  void set(QueueHandle queue, bool is_blocking) {
    const std::lock_guard lock(mutex_);
    if (is_blocking)
      queues_.insert(queue);
    else
      queues_.erase(queue);
    is_empty_ = queues_.empty();
  }

  bool has(QueueHandle queue) {
    if (is_empty_) return false;
    const std::lock_guard lock(mutex_);
    return queues_.count(queue) != 0;
  }

 private:
  std::mutex mutex_;
  std::unordered_set<QueueHandle> queues_;
  std::atomic<bool> is_empty_{true};
};

// The native runtime calls back with its own status type.
struct PendingCallback {
  QueueHandle queue;
  QueueCallback callback;
  HostFunction function;
  void* data;
};

void call_back(QueueHandle, NativeError status, void* erased) {
  const TaskScope scope;
  const std::unique_ptr<PendingCallback> pending(static_cast<PendingCallback*>(erased));
  if (pending->callback) {
    pending->callback(pending->queue, converted(status), pending->data);
  } else if (converted(status) == success) {
    pending->function(pending->data);
  }
}

Error add_callback(const PendingCallback& wanted, unsigned flags) {
  if (!wanted.callback && !wanted.function) return record(error_invalid_value);
  // CUDA refuses this, and HIP would call the function at once.
  if (auto capture = KP_NATIVE_NAME(StreamCaptureStatusNone);
      !is_cuda && native(wanted.queue) &&
      KP_CALL(StreamIsCapturing, native(wanted.queue), &capture) == success &&
      capture != KP_NATIVE_NAME(StreamCaptureStatusNone))
    return record(error_stream_capture_unsupported);
  auto* pending = new PendingCallback(wanted);
  const Error status = KP_CALL(StreamAddCallback, native(wanted.queue), call_back, pending, flags);
  if (status != success) delete pending;
  return status;
}

}  // namespace

Error detail::finish_if_blocking(QueueHandle queue) {
  return immortal<BlockingQueues>().has(queue) ? synchronize_queue(queue) : success;
}

// Unlike a host function, a callback is also called after a fault, so the task is always deleted.
Error detail::enqueue_host_task(QueueHandle queue, HostTask* task) {
  struct Pending {
    TaskId id;
    std::unique_ptr<HostTask> task;
  };
  const auto call = [](QueueHandle, Error status, void* erased) {
    const std::unique_ptr<Pending> pending(static_cast<Pending*>(erased));
    if (status == success) run_task(pending->id, *pending->task);
  };
  auto* pending = new Pending{expect_task(queue), std::unique_ptr<HostTask>(task)};
  const Error status = add_callback({queue, call, nullptr, pending}, 0);
  if (status != success) delete pending;
  return enqueued(queue, status);
}

bool detail::has_completed(EventHandle event) { return query_event(event) != error_not_ready; }

Error create_queue_with_priority(QueueHandle* queue, unsigned flags, int priority) {
  const Error status = KP_CALL(StreamCreateWithPriority, queue, flags & ~queue_blocking, priority);
  // A handle may be that of a queue which a device reset has destroyed.
  if (status == success) immortal<BlockingQueues>().set(*queue, flags & queue_blocking);
  return status;
}

Error destroy_queue(QueueHandle queue) {
  if (!is_built_in(queue)) detach_blocks_from(queue);
  immortal<BlockingQueues>().set(queue, false);
  return KP_CALL(StreamDestroy, native(queue));
}

Error get_queue_flags(QueueHandle queue, unsigned* flags) {
  const Error status = KP_CALL(StreamGetFlags, native(queue), flags);
  if (status == success && immortal<BlockingQueues>().has(queue)) *flags |= queue_blocking;
  return status;
}

Error get_queue_priority(QueueHandle queue, int* priority) {
  return KP_CALL(StreamGetPriority, native(queue), priority);
}
Error get_queue_priority_range(int* least, int* greatest) {
  return KP_CALL(DeviceGetStreamPriorityRange, least, greatest);
}
Error synchronize_queue(QueueHandle queue) {
  return after_queue_wait(queue, KP_CALL(StreamSynchronize, native(queue)));
}
Error query_queue(QueueHandle queue) { return KP_CALL(StreamQuery, native(queue)); }

Error add_queue_callback(QueueHandle queue, QueueCallback callback, void* data, unsigned flags) {
  return enqueued(queue, add_callback({queue, callback, nullptr, data}, flags));
}

Error launch_host_function(QueueHandle queue, HostFunction function, void* data) {
#if KP_DETAIL_IS_HIP_5
  // HIP 5.2 declares the call, but its library lacks it.
  return enqueued(queue, add_callback({queue, nullptr, function, data}, 0));
#else
  if (!function) return record(error_invalid_value);
  return enqueued(queue, KP_CALL(LaunchHostFunc, native(queue), function, data));
#endif
}

Error create_event_with_flags(EventHandle* event, unsigned flags) {
  return KP_CALL(EventCreateWithFlags, event, flags);
}
Error destroy_event(EventHandle event) {
  forget_event(event);
  return KP_CALL(EventDestroy, event);
}
Error record_event(EventHandle event, QueueHandle queue) {
  note_record(event, queue);
  return KP_ENQUEUE(queue, EventRecord, event);
}
Error query_event(EventHandle event) { return KP_CALL(EventQuery, event); }
Error synchronize_event(EventHandle event) {
  return after_event_wait(event, KP_CALL(EventSynchronize, event));
}
Error queue_wait_event(QueueHandle queue, EventHandle event, unsigned flags) {
  return enqueued(queue, KP_CALL(StreamWaitEvent, native(queue), event, flags));
}
Error get_elapsed_time(float* milliseconds, EventHandle start, EventHandle end) {
  return KP_CALL(EventElapsedTime, milliseconds, start, end);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
