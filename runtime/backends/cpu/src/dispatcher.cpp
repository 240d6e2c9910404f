#include "dispatcher.hpp"

#include <stdlib.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <tuple>
#include <utility>

#include "endless_wait.hpp"
#include "residents.hpp"
#include "status.hpp"
#include "team.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

int deferred_steps = 0;

namespace {

using Clock = std::chrono::steady_clock;
using Lock = std::unique_lock<std::mutex>;

constexpr std::chrono::microseconds watch_period{500};
// An idle helper ends, and so does its OpenMP team, which slows other teams merely by existing.
constexpr std::chrono::milliseconds helper_lifetime{50};
constexpr std::chrono::milliseconds first_patience{100};
constexpr std::chrono::seconds patience_at_exit{2};

bool all_reached(const std::vector<Mark>& marks) {
  return std::all_of(marks.begin(), marks.end(),
                     [](const Mark& mark) { return mark.is_reached(); });
}

template <class T>
void remove_from(std::vector<T>& items, const T& item) {
  items.erase(std::find(items.begin(), items.end(), item));
}

// CUDA's rule: the legacy queue and every queue without queue_non_blocking take turns.
bool are_ordered(const Lane& one, const Lane& other) {
  return (one.is_legacy || other.is_legacy) && !((one.flags | other.flags) & queue_non_blocking);
}

Needs next_needs(const Lane& lane) {
  const Task* task = lane.pending.front().task.get();
  return task ? task->needs : Needs{};
}

Lane* more_urgent(Lane* one, Lane* other) {
  if (!one || !other) return one ? one : other;
  const auto rank = [](const Lane* lane) {
    return std::tuple(lane->priority, lane->pending.front().serial);
  };
  return rank(one) < rank(other) ? one : other;
}

bool is_unblocked(const Lane& lane) {
  return !lane.is_running && !lane.pending.empty() && all_reached(lane.pending.front().after);
}

class Dispatcher {
 public:
  bool begin_turn(Lane& lane, Needs needs) {
    if (needs.cores > 1 && !can_lead_team()) return false;
    const Lock lock(mutex_);
    for (const auto& other : busy_)
      if (other.get() == &lane || are_ordered(lane, *other)) return false;
    if (!has_room(needs)) return false;
    count_in(lane);
    begin(lane, needs);
    return true;
  }

  void end_turn(Lane& lane) {
    const Lock lock(mutex_);
    end(lane);
    delegate();
  }

  Mark push(Lane& lane, std::shared_ptr<Task> task, const Mark& after) {
    const Lock lock(mutex_);
    Step step = {std::move(task), {}, ++last_serial_};
    for (const auto& other : busy_)
      if (other.get() != &lane && are_ordered(lane, *other))
        step.after.push_back({other, other->queued});
    if (!after.is_reached()) step.after.push_back(after);
    lane.pending.push_back(std::move(step));
    count_in(lane);
    __atomic_add_fetch(&deferred_steps, 1, __ATOMIC_RELAXED);
    alert_watcher();
    return {lane.shared_from_this(), lane.queued};
  }

  std::vector<Mark> work_before(const Lane* lane) {
    const Lock lock(mutex_);
    std::vector<Mark> marks;
    for (const auto& other : busy_)
      if (!lane || other.get() == lane || are_ordered(*lane, *other))
        marks.push_back({other, other->queued});
    return marks;
  }

  void wait_for(const std::vector<Mark>& marks) {
    const Waiter self = {marks, can_lead_team()};
    Lock lock(mutex_);
    while (!all_reached(marks)) {
      if (Lane* lane = next_for(self)) {
        run_next(*lane, lock);
        continue;
      }
      sleepers_.push_back(&self);
      hurry_locked();
      step_finished_.wait(lock);
      remove_from(sleepers_, &self);
    }
    delegate();
  }

  void hurry() {
    const Lock lock(mutex_);
    hurry_locked();
  }

 private:
  struct Waiter {
    const std::vector<Mark>& marks;
    bool can_lead;
  };

  struct Helper {
    std::condition_variable called;
    bool is_called = false;
  };

  bool has_room(Needs needs) const {
    return needs.cores == 0 || cores_held_ == 0 || cores_held_ + needs.cores <= get_thread_count();
  }

  void count_in(Lane& lane) {
    if (lane.queued++ == lane.finished) busy_.push_back(lane.shared_from_this());
  }

  void begin(Lane& lane, Needs needs) {
    lane.is_running = true;
    lane.running = needs;
    lane.first_seen_running = {};
    cores_held_ += needs.cores;
  }

  // The lane may be gone after this.
  void end(Lane& lane) {
    lane.is_running = false;
    cores_held_ -= lane.running.cores;
    if (++lane.finished == lane.queued) remove_from(busy_, lane.shared_from_this());
    if (busy_.empty()) patience_ = first_patience;
    step_finished_.notify_all();
  }

  void run_next(Lane& lane, Lock& lock) {
    begin(lane, next_needs(lane));
    std::shared_ptr<Task> task = std::move(lane.pending.front().task);
    lane.pending.pop_front();
    if (task) {
      delegate();
      lock.unlock();
      {
        const TaskScope scope;
        task->run();
        task.reset();
      }
      lock.lock();
    }
    __atomic_sub_fetch(&deferred_steps, 1, __ATOMIC_RELEASE);
    end(lane);
  }

  // A waiter takes only what its marks depend on. Anything else might be waiting for that thread.
  Lane* next_for(const Waiter& waiter) {
    ++searches_;
    return search(waiter.marks, waiter);
  }

  Lane* search(const std::vector<Mark>& marks, const Waiter& waiter) {
    Lane* best = nullptr;
    for (const Mark& mark : marks) {
      if (mark.is_reached() || mark.lane->is_running || mark.lane->last_search == searches_)
        continue;
      Lane& lane = *mark.lane;
      lane.last_search = searches_;
      const Needs needs = next_needs(lane);
      if (!is_unblocked(lane))
        best = more_urgent(best, search(lane.pending.front().after, waiter));
      else if (needs.activity != Activity::host_code && (needs.cores <= 1 || waiter.can_lead) &&
               has_room(needs))
        best = more_urgent(best, &lane);
    }
    return best;
  }

  Lane* next_for_helper() {
    Lane* best = nullptr;
    for (const auto& lane : busy_) {
      if (!is_unblocked(*lane) || lane->pending.front().serial > last_overdue_) continue;
      const Needs needs = next_needs(*lane);
      // A waiter's team is likely to be awake already, and a second one would compete with it.
      const auto takes_it = [&](const Waiter* waiter) { return next_for(*waiter) == lane.get(); };
      if (has_room(needs) &&
          (needs.cores <= 1 || std::none_of(sleepers_.begin(), sleepers_.end(), takes_it)))
        best = more_urgent(best, lane.get());
    }
    return best;
  }

  void hurry_locked() {
    last_overdue_ = last_serial_;
    delegate();
  }

  // Calls one helper if there is work for one. That calls the next once it has taken its step.
  void delegate() {
    if (is_helper_on_its_way_ || !next_for_helper()) return;
    is_helper_on_its_way_ = true;
    if (idle_helpers_.empty()) return std::thread([this] { help(); }).detach();
    idle_helpers_.back()->is_called = true;
    idle_helpers_.back()->called.notify_one();
    idle_helpers_.pop_back();
  }

  void help() {
    prepare_helper();
    Helper self;
    Lock lock(mutex_);
    do {
      is_helper_on_its_way_ = self.is_called = false;
      while (Lane* lane = next_for_helper()) run_next(*lane, lock);
      idle_helpers_.push_back(&self);
    } while (self.called.wait_for(lock, helper_lifetime, [&] { return self.is_called; }));
    remove_from(idle_helpers_, &self);
  }

  void alert_watcher() {
    if (last_serial_ == 1) {
      std::thread([this] { watch(); }).detach();
      atexit([] { immortal<Dispatcher>().finish_at_exit(); });
    }
    if (std::exchange(is_watcher_dozing_, false)) work_queued_.notify_one();
  }

  // While work keeps coming, this looks at it each period, which spares each push a system call.
  [[noreturn]] void watch() {
    count_as_idle();
    Lock lock(mutex_);
    for (unsigned long long seen = 0;;) {
      last_overdue_ = std::max(last_overdue_, seen);
      write_off_stalled_work();
      delegate();
      is_watcher_dozing_ = std::exchange(seen, last_serial_) == last_serial_;
      if (is_watcher_dozing_ && busy_.empty())
        work_queued_.wait(lock);
      else
        work_queued_.wait_for(
            lock, is_watcher_dozing_ ? first_patience / 4 : Clock::duration(watch_period));
    }
  }

  // A kernel that keeps others from the cores for long may be spinning until one of them has run,
  // so its cores count as free. Unless all such kernels are known to spin, it may just be slow, so
  // the next is given twice the time.
  void write_off_stalled_work() {
    const auto lacks_cores = [&](const auto& lane) {
      return is_unblocked(*lane) && !has_room(next_needs(*lane));
    };
    if (std::none_of(busy_.begin(), busy_.end(), lacks_cores)) return;
    const Clock::time_point now = Clock::now();
    const bool do_all_spin = std::count_if(busy_.begin(), busy_.end(), [](const auto& lane) {
                               return lane->is_running && lane->running.may_wait;
                             }) <= stalled_grids();
    for (const auto& lane : busy_) {
      if (!lane->is_running || !lane->running.may_wait || lane->running.cores == 0) continue;
      if (lane->first_seen_running == Clock::time_point()) lane->first_seen_running = now;
      if (!do_all_spin && now - lane->first_seen_running < patience_) continue;
      cores_held_ -= std::exchange(lane->running.cores, 0);
      if (!do_all_spin) patience_ *= 2;
      step_finished_.notify_all();
    }
  }

  // Lets queued work end, unless it stops making progress: it may be waiting for the host.
  void finish_at_exit() {
    if (in_task()) return;
    Lock lock(mutex_);
    hurry_locked();
    while (!busy_.empty() &&
           step_finished_.wait_for(lock, patience_at_exit) == std::cv_status::no_timeout) {
    }
    flush_kernel_output();
  }

  std::mutex mutex_;
  std::vector<std::shared_ptr<Lane>> busy_;
  int cores_held_ = 0;
  unsigned long long last_serial_ = 0;
  unsigned long long last_overdue_ = 0;  // Helpers take no later step.
  unsigned long long searches_ = 0;

  std::condition_variable step_finished_;
  std::vector<const Waiter*> sleepers_;

  std::vector<Helper*> idle_helpers_;
  bool is_helper_on_its_way_ = false;

  std::condition_variable work_queued_;
  bool is_watcher_dozing_ = false;
  Clock::duration patience_ = first_patience;
};

Dispatcher& dispatcher() { return immortal<Dispatcher>(); }

}  // namespace

Turn::Turn(Lane& lane, Needs needs)
    : lane_(dispatcher().begin_turn(lane, needs) ? &lane : nullptr) {}

Turn::~Turn() {
  if (lane_) dispatcher().end_turn(*lane_);
}

Mark push(Lane& lane, std::shared_ptr<Task> task, const Mark& after) {
  return dispatcher().push(lane, std::move(task), after);
}

std::vector<Mark> work_before(const Lane* lane) { return dispatcher().work_before(lane); }

void wait_for(const std::vector<Mark>& marks) {
  if (!all_reached(marks)) dispatcher().wait_for(marks);
}

void hurry() { dispatcher().hurry(); }

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
