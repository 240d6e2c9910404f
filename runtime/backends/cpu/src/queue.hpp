// How the calls of a CPU back end put work in a queue, and wait for it.
#pragma once

#include <memory>
#include <utility>

#include "dispatcher.hpp"
#include "status.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Fails as check_queue does.
Error find_lane(QueueHandle queue, std::shared_ptr<Lane>& lane);

template <class Work>
std::shared_ptr<Task> make_task(Needs needs, Work work) {
  struct WorkTask final : Task {
    WorkTask(Needs with_needs, Work&& with_work) : Task(with_needs), work(std::move(with_work)) {}
    void run() override {
      if (!has_faulted()) work();
    }

    Work work;
  };
  return std::make_shared<WorkTask>(needs, std::move(work));
}

inline bool is_blocking(const Lane& lane) { return lane.flags & queue_blocking || framework(); }

// Work that is sure to end runs inside the call on an idle default queue. A CPU has no cores to
// spare for the host meanwhile, so handing it to another thread would only add to its cost.
inline bool runs_in_call(const Lane& lane, Needs needs) {
  return needs.activity != Activity::host_code && !lane.is_capturing &&
         ((lane.is_legacy && !needs.may_wait) || is_blocking(lane));
}

// Runs `work` as the lane's next step, or returns false if it is not free for that.
template <class Work>
bool run_now(Lane& lane, Needs needs, const Work& work) {
  const Turn turn(lane, needs);
  if (turn && !has_faulted()) {
    const TaskScope scope;
    work();
  }
  return static_cast<bool>(turn);
}

// For work that has run inside the call: on a blocking queue, that counts as a wait.
inline Error end_call(const Lane& lane) { return is_blocking(lane) ? observe_work() : success; }

// Leaves a task for later, which on a blocking queue is before this returns. A capturing
// queue makes it a node instead.
Error defer(Lane& lane, std::shared_ptr<Task> task, const Mark& after = {});

template <class Work>
Error queue_work(Lane& lane, Needs needs, Work work) {
  if (runs_in_call(lane, needs) && run_now(lane, needs, work)) return end_call(lane);
  return defer(lane, make_task(needs, std::move(work)));
}

// The host waits. Then this prints what kernels have printed, and reports a fault.
Error finish(const std::vector<Mark>& marks);
// The same if the marks are reached, or else error_not_ready.
Error poll(const std::vector<Mark>& marks);

Error check_event(EventHandle event);

void destroy_queues();
void destroy_events();

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
