// What host tasks leave for the host's next wait: their errors, and releases that they may not
// make.
#pragma once

#include <functional>

#include <kp/event.hpp>
#include <kp/host_task.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// While one lives, this thread is running queued work.
class TaskScope {
 public:
  TaskScope();
  TaskScope(const TaskScope&) = delete;
  TaskScope& operator=(const TaskScope&) = delete;
  ~TaskScope();
};

bool in_task();

struct TaskId {
  QueueHandle queue;
  int device;
  unsigned long long serial;
};

// Names a task that is about to be queued.
TaskId expect_task(QueueHandle queue);
// Runs it, and keeps its error or exception for a wait.
void run_task(const TaskId& id, HostTask& task);

void note_record(EventHandle event, QueueHandle queue);
void forget_event(EventHandle event);
void forget_task_errors();

// Each gives the status of a wait or, if that is success, the first error of a task that it
// covered.
Error after_queue_wait(QueueHandle queue, Error status);
Error after_event_wait(EventHandle event, Error status);
Error after_device_wait(Error status);

// Keeps a release that a task's captures ask for, since a task may not call the runtime.
void postpone(std::function<void()> release, bool waits_for_device);
void run_postponed(bool may_wait_for_device);

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
