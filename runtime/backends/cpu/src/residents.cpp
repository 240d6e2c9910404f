#include "residents.hpp"

#include <sched.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <deque>
#include <thread>
#include <utility>

#include <kp/backend/atomic.hpp>
#include <kp/host/settings.hpp>
#include <kp/kernel/marks.hpp>

#include "status.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

// A block counts as stalled after so many turns in which none of its threads has ended.
constexpr unsigned turns_to_stall = 64;
constexpr std::chrono::milliseconds longest_wait_for_start{20};
constexpr std::chrono::milliseconds spare_lifetime{500};

struct Tenant {
  Residents* of;
  unsigned turns;
  bool is_stalled, is_added, is_starting;
};
thread_local Tenant tenant;

std::atomic<int> stalled_grid_count{0};

// They stay a while for later blocks, with their fibers.
class SpareThreads {
 public:
  void start(std::function<void()> work) {
    const std::lock_guard lock(mutex_);
    waiting_.push_back(std::move(work));
    if (idle_ >= waiting_.size()) return offered_.notify_one();
    std::thread([this] { serve(); }).detach();
  }

 private:
  void serve() {
    std::unique_lock lock(mutex_);
    for (;;) {
      ++idle_;
      const bool has_work =
          offered_.wait_for(lock, spare_lifetime, [this] { return !waiting_.empty(); });
      --idle_;
      if (!has_work) return;
      const std::function<void()> work = std::move(waiting_.front());
      waiting_.pop_front();
      lock.unlock();
      work();
      lock.lock();
    }
  }

  std::mutex mutex_;
  std::condition_variable offered_;
  std::deque<std::function<void()>> waiting_;
  size_t idle_ = 0;
};

// A lock that is given in the order in which it was asked for.
class OnlyCore {
 public:
  void take() {
    std::unique_lock lock(mutex_);
    if (!std::exchange(is_taken_, true)) return;
    Waiter self;
    waiting_.push_back(&self);
    self.called.wait(lock, [&] { return self.is_called; });
  }

  void leave() {
    const std::lock_guard lock(mutex_);
    is_taken_ = !waiting_.empty();
    if (!is_taken_) return;
    waiting_.front()->is_called = true;
    waiting_.front()->called.notify_one();
    waiting_.pop_front();
  }

 private:
  struct Waiter {
    std::condition_variable called;
    bool is_called = false;
  };

  std::mutex mutex_;
  std::deque<Waiter*> waiting_;
  bool is_taken_ = false;
};

}  // namespace

int multiprocessor_count() { return std::max(get_thread_count(), 16); }

unsigned long long most_resident_blocks(dim3 block_size) {
  const unsigned long long multiprocessors = std::max(multiprocessor_count(), 64);
  const unsigned threads = block_size.x * block_size.y * block_size.z;
  return std::min(multiprocessors * max_blocks_per_multiprocessor,
                  multiprocessors * max_block_threads / threads);
}

void Residents::wait_for_added_blocks() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return added_ == 0; });
}

// An added block was counted when it was taken.
void Residents::begin_block() {
  tenant.of = this;
  tenant.turns = 0;
  if (tenant.is_added) return;
  const std::lock_guard lock(mutex_);
  stalled_grid_count -= running_ != 0 && stalled_ == running_;
  ++running_;
}

void Residents::end_block() {
  tenant.of = nullptr;
  const std::lock_guard lock(mutex_);
  set_stalled(false);
  --running_;
  stalled_grid_count += running_ != 0 && stalled_ == running_;
}

void Residents::set_stalled(bool is_stalled) {
  stalled_grid_count -= stalled_ == running_;
  stalled_ = stalled_ + is_stalled - std::exchange(tenant.is_stalled, is_stalled);
  stalled_grid_count += stalled_ == running_;
}

void Residents::stall() {
  std::unique_lock lock(mutex_);
  set_stalled(true);
  if (std::exchange(tenant.is_starting, false) && --starting_ == 0) changed_.notify_all();
  // Their number doubles, so that a grid barrier needs few rounds and a passing wait few threads.
  const bool are_all_stalled = stalled_ == running_;
  for (unsigned count = are_all_stalled ? added_ + 1 : 0; count > 0 && running_ < limit_; --count) {
    std::function<void()> block = take_block_();
    if (!block) break;
    stalled_grid_count -= stalled_ == running_;
    ++running_, ++added_, ++starting_;
    immortal<SpareThreads>().start([this, block = std::move(block)] {
      tenant.is_added = tenant.is_starting = true;
      block();
      const std::lock_guard at_end(mutex_);
      starting_ -= std::exchange(tenant.is_starting, false);
      if (--added_ == 0 || starting_ == 0) changed_.notify_all();
    });
  }
  // A loop that counts its tries must not use them up while the others start.
  changed_.wait_for(lock, longest_wait_for_start, [this] { return starting_ == 0; });
}

void note_spinning() {
  if (++tenant.turns % turns_to_stall != 0) return;
  leave_core();
  if (tenant.of) tenant.of->stall();
  sched_yield();
  take_core();
}

void note_progress() {
  tenant.turns = 0;
  if (!tenant.is_stalled) return;
  const std::lock_guard lock(tenant.of->mutex_);
  tenant.of->set_stalled(false);
}

int stalled_grids() { return stalled_grid_count; }

void take_core() {
  if constexpr (!atomics::Device::concurrent) immortal<OnlyCore>().take();
}

void leave_core() {
  if constexpr (!atomics::Device::concurrent) immortal<OnlyCore>().leave();
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
