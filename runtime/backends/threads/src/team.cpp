#include <sched.h>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <thread>

#include "../../cpu/src/machine.hpp"
#include "../../cpu/src/spare_teams.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

// A number that threads wait on. They spin at first, since a sleeping thread takes longer to wake
// than a small kernel takes to run.
class alignas(64) Counter {
 public:
  void advance() {
    ++value_;
    if (sleepers_ == 0) return;
    const std::lock_guard lock(mutex_);
    changed_.notify_all();
  }

  void wait_for(unsigned long long wanted) {
    const auto reached = [&] { return value_ >= wanted; };
    const auto deadline = std::chrono::steady_clock::now() + spin_time;
    do {
      for (int poll = 0; poll < polls_between_yields; ++poll)
        if (reached()) return;
      std::this_thread::yield();
    } while (std::chrono::steady_clock::now() < deadline);
    std::unique_lock lock(mutex_);
    ++sleepers_;
    changed_.wait(lock, reached);
    --sleepers_;
  }

 private:
  static constexpr std::chrono::microseconds spin_time{500};
  static constexpr int polls_between_yields = 500;

  std::atomic<unsigned long long> value_{0};
  std::atomic<int> sleepers_{0};
  std::mutex mutex_;
  std::condition_variable changed_;
};

class ThreadTeam {
 public:
  explicit ThreadTeam(int size) : size_(size) {
    for (int member = 1; member < size; ++member)
      threads_.emplace_back([this, member] { follow(member); });
  }

  ~ThreadTeam() {
    work_ = {};
    started_.advance();
    for (std::thread& thread : threads_) thread.join();
  }

  int size() const { return size_; }

  void run(TeamWork work) {
    work_ = work;
    started_.advance();
    work(0, size_);
    finished_.wait_for(++rounds_ * threads_.size());
  }

 private:
  void follow(int member) {
    for (unsigned long long round = 1;; ++round) {
      started_.wait_for(round);
      if (!work_.call) return;
      work_(member, size_);
      finished_.advance();
    }
  }

  Counter started_, finished_;
  TeamWork work_ = {};  // Empty to end the threads.
  unsigned long long rounds_ = 0;
  std::vector<std::thread> threads_;
  const int size_;
};

}  // namespace

int max_thread_count() { return 4096; }
int chosen_thread_count() { return 0; }

int processor_count() { return allowed_processors(); }

bool can_lead_team() { return true; }
void prepare_helper() {}
void run_team(int size, TeamWork work) { immortal<SpareTeams<ThreadTeam>>().run(size, work); }

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
