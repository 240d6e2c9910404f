#include "tasks.hpp"

#include <stdio.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <unordered_map>
#include <vector>

#include <kp/host/device_list.hpp>

#include "core.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

thread_local int task_depth = 0;

// These let a program with no host task, or no failed one, pass the lock by.
std::atomic<unsigned long long> last_serial{0};
std::atomic<bool> has_failures{false};
std::atomic<bool> has_postponed[2];

struct Failure {
  TaskId task;
  Error error;
};

struct Leftovers {
  std::mutex mutex;
  std::vector<Failure> failures;
  std::unordered_map<EventHandle, TaskId> last_task_before;
  std::vector<std::function<void()>> postponed[2];  // By whether they wait for the device.
};

QueueHandle canonical(QueueHandle queue) { return queue == legacy_queue ? nullptr : queue; }

TaskId position_in(QueueHandle queue, unsigned long long serial) {
  return {canonical(queue), current_device().index(), serial};
}

bool comes_before(const TaskId& task, const TaskId& point) {
  return task.queue == point.queue && task.serial <= point.serial &&
         (!is_built_in(task.queue) || task.device == point.device);
}

// Gives the first of the failures that `covers` picks, and forgets them all.
template <class Covers>
Error take_failures(Error status, Covers covers) {
  if (status != success) return status;
  run_postponed(false);
  if (!has_failures) return success;
  Leftovers& state = immortal<Leftovers>();
  const std::lock_guard lock(state.mutex);
  const auto is_taken = [&](const Failure& failure) {
    if (!covers(failure.task)) return false;
    if (status == success) status = failure.error;
    return true;
  };
  auto& failures = state.failures;
  failures.erase(std::remove_if(failures.begin(), failures.end(), is_taken), failures.end());
  has_failures = !failures.empty();
  return record(status);
}

Error take_device_failures(Error status) {
  const int device = has_failures ? current_device().index() : 0;
  return take_failures(status, [&](const TaskId& task) { return task.device == device; });
}

Error status_of(HostTask& task) {
#ifdef __cpp_exceptions
  try {
    return task.run();
  } catch (const std::exception& error) {
    fprintf(stderr, "kp: a queued task threw an exception: %s\n", error.what());
  } catch (...) {
    fputs("kp: a queued task threw an exception\n", stderr);
  }
  return error_launch_failure;
#else
  return task.run();
#endif
}

}  // namespace

TaskScope::TaskScope() { ++task_depth; }
TaskScope::~TaskScope() { --task_depth; }
bool in_task() { return task_depth != 0; }

TaskId expect_task(QueueHandle queue) { return position_in(queue, ++last_serial); }

void run_task(const TaskId& id, HostTask& task) {
  const Error error = status_of(task);
  if (error == success) return;
  Leftovers& state = immortal<Leftovers>();
  const std::lock_guard lock(state.mutex);
  state.failures.push_back({id, error});
  has_failures = true;
}

void note_record(EventHandle event, QueueHandle queue) {
  if (last_serial == 0) return;
  Leftovers& state = immortal<Leftovers>();
  const std::lock_guard lock(state.mutex);
  state.last_task_before[event] = position_in(queue, last_serial);
}

void forget_event(EventHandle event) {
  if (last_serial == 0) return;
  Leftovers& state = immortal<Leftovers>();
  const std::lock_guard lock(state.mutex);
  state.last_task_before.erase(event);
}

void forget_task_errors() {
  const Error before = peek_last_error();
  if (take_device_failures(success) != success && before == success) get_last_error();
}

Error after_queue_wait(QueueHandle queue, Error status) {
  const TaskId end = has_failures ? position_in(queue, last_serial) : TaskId{};
  return take_failures(status, [&](const TaskId& task) { return comes_before(task, end); });
}

Error after_event_wait(EventHandle event, Error status) {
  return take_failures(status, [&](const TaskId& task) {
    const auto& points = immortal<Leftovers>().last_task_before;
    const auto point = points.find(event);
    return point != points.end() && comes_before(task, point->second);
  });
}

Error after_device_wait(Error status) {
  if (status == success) run_postponed(true);
  return take_device_failures(status);
}

void postpone(std::function<void()> release, bool waits_for_device) {
  Leftovers& state = immortal<Leftovers>();
  const std::lock_guard lock(state.mutex);
  state.postponed[waits_for_device].push_back(std::move(release));
  has_postponed[waits_for_device] = true;
}

void run_postponed(bool may_wait_for_device) {
  for (int waits = 0; waits <= static_cast<int>(may_wait_for_device); ++waits) {
    if (!has_postponed[waits] || in_task()) continue;
    Leftovers& state = immortal<Leftovers>();
    std::vector<std::function<void()>> releases;
    {
      const std::lock_guard lock(state.mutex);
      releases.swap(state.postponed[waits]);
      has_postponed[waits] = false;
    }
    for (const auto& release : releases) release();
  }
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
