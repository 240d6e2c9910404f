#include "queue.hpp"

#include <algorithm>

#include <kp/acc.hpp>
#include <kp/backend/team.hpp>

#include "../../../src/block_cache.hpp"
#include "capture.hpp"
#include "handle_table.hpp"
#include "observer.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
using namespace detail;

namespace {

constexpr int least_priority = 0;
constexpr int greatest_priority = -2;

auto& queues() { return immortal<HandleTable<QueueHandle, std::shared_ptr<Lane>>>(); }

struct LegacyQueue {
  const std::shared_ptr<Lane> lane = std::make_shared<Lane>(0, 0, true);
};

// Static destructors may use the main thread's queue after its thread-local objects are gone.
thread_local std::shared_ptr<Lane>* thread_lane = nullptr;

struct ThreadLaneOwner {
  ~ThreadLaneOwner() { delete std::exchange(thread_lane, nullptr); }
};

const std::shared_ptr<Lane>& lane_of_this_thread() {
  thread_local const ThreadLaneOwner owner;
  if (!thread_lane) thread_lane = new std::shared_ptr<Lane>(std::make_shared<Lane>(0, 0));
  return *thread_lane;
}

constexpr Needs host_code = {0, false, Activity::host_code};

// Unlike other work, it is also called after a fault.
class CallbackTask final : public Task {
 public:
  CallbackTask(QueueHandle queue, QueueCallback callback, void* data)
      : Task(host_code), queue_(queue), callback_(callback), data_(data) {}

  void run() override { callback_(queue_, observe_work(), data_); }

 private:
  QueueHandle queue_;
  QueueCallback callback_;
  void* data_;
};

Error queue_host_task(QueueHandle queue, HostTask* task, Needs needs) {
  std::unique_ptr<HostTask> owned(task);
  std::shared_ptr<Lane> lane;
  if (const Error status = find_lane(queue, lane)) return status;
  const Error status =
      queue_work(*lane, needs, [id = expect_task(queue), owned = std::move(owned)] {
        flush_kernel_output();
        run_task(id, *owned);
      });
  return is_blocking(*lane) ? after_queue_wait(queue, status) : status;
}

}  // namespace

Error detail::find_lane(QueueHandle queue, std::shared_ptr<Lane>& lane) {
  if (!is_built_in(queue)) return queues().get(queue, lane);
  lane = queue == per_thread_queue ? lane_of_this_thread() : immortal<LegacyQueue>().lane;
  return sticky_error();
}

Error detail::check_queue(QueueHandle queue) {
  std::shared_ptr<Lane> unused;
  return find_lane(queue, unused);
}

Error detail::defer(Lane& lane, std::shared_ptr<Task> task, const Mark& after) {
  if (lane.is_capturing) return capture_work(lane, replay_of(std::move(task)));
  const Mark done = push(lane, std::move(task), after);
  if (observer && observer->makes_queues_blocking && !in_task()) wait_for({done});
  return is_blocking(lane) ? finish({done}) : success;
}

Error detail::finish(const std::vector<Mark>& marks) {
  // The caller would be waiting for itself.
  if (in_task() || in_kernel()) return record(error_not_permitted);
  const Observing<&Observer::host_waits> observing;
  wait_for(marks);
  trim_to_limits();
  return observe_work();
}

Error detail::poll(const std::vector<Mark>& marks) {
  if (std::all_of(marks.begin(), marks.end(), [](const Mark& mark) { return mark.is_reached(); }))
    return observe_work();
  hurry();
  return error_not_ready;
}

Error detail::finish_work() { return finish(work_before(nullptr)); }

void detail::destroy_queues() { queues().clear(); }

Error detail::enqueue_host_task(QueueHandle queue, HostTask* task) {
  return queue_host_task(queue, task, host_code);
}

Error detail::submit_team_task(QueueHandle queue, HostTask* task) {
  return queue_host_task(queue, task, {get_thread_count()});
}

Error detail::finish_if_blocking(QueueHandle queue) {
  std::shared_ptr<Lane> lane;
  if (const Error status = find_lane(queue, lane)) return status;
  return is_blocking(*lane) ? synchronize_queue(queue) : success;
}

Error create_queue_with_priority(QueueHandle* queue, unsigned flags, int priority) {
  if (const Error status = require(queue && (flags & ~(queue_non_blocking | queue_blocking)) == 0))
    return status;
  // Children run one at a time, which keeps the order of any queue that a kernel makes.
  if (in_kernel()) return *queue = nullptr, success;
  *queue = queues().add(
      std::make_shared<Lane>(flags, std::clamp(priority, greatest_priority, least_priority)));
  return success;
}

Error destroy_queue(QueueHandle queue) {
  if (in_kernel()) return success;
  std::shared_ptr<Lane> lane;
  if (const Error status = queues().get(queue, lane)) return status;
  detach_blocks_from(queue);
  return queues().remove(queue);
}

Error get_queue_flags(QueueHandle queue, unsigned* flags) {
  std::shared_ptr<Lane> lane;
  if (!flags) return require(false);
  if (const Error status = find_lane(queue, lane)) return status;
  *flags = lane->flags;
  return success;
}

Error get_queue_priority(QueueHandle queue, int* priority) {
  std::shared_ptr<Lane> lane;
  if (!priority) return require(false);
  if (const Error status = find_lane(queue, lane)) return status;
  *priority = lane->priority;
  return success;
}

Error get_queue_priority_range(int* least, int* greatest) {
  if (least) *least = least_priority;
  if (greatest) *greatest = greatest_priority;
  return sticky_error();
}

Error synchronize_queue(QueueHandle queue) {
  std::shared_ptr<Lane> lane;
  if (const Error status = find_lane(queue, lane)) return status;
  if (lane->is_capturing) return refuse_in_capture(*lane);
  return after_queue_wait(queue, finish(work_before(lane.get())));
}

Error query_queue(QueueHandle queue) {
  std::shared_ptr<Lane> lane;
  if (const Error status = find_lane(queue, lane)) return status;
  if (lane->is_capturing) return refuse_in_capture(*lane);
  return poll(work_before(lane.get()));
}

Error add_queue_callback(QueueHandle queue, QueueCallback callback, void* data, unsigned flags) {
  if (!callback || flags != 0) return require(false);
  std::shared_ptr<Lane> lane;
  if (const Error status = find_lane(queue, lane)) return status;
  if (lane->is_capturing) return refuse_in_capture(*lane);
  return defer(*lane, std::make_shared<CallbackTask>(queue, callback, data));
}

Error launch_host_function(QueueHandle queue, HostFunction function, void* data) {
  if (!function) return require(false);
  return enqueue(queue, [=] { function(data); });
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
