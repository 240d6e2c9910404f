#include "cooperative.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

#include <kp/backend/grid_barrier.hpp>
#include <kp/debug.hpp>

#include "../../../src/core.hpp"
#include "launch.hpp"
#include "residents.hpp"
#include "status.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

using Lock = std::unique_lock<std::mutex>;

// The threads stay for later launches, with their fibers.
class Crew {
 public:
  void run(int blocks, const std::function<void(int)>& run_block) {
    const Lock only_launch(launch_mutex_);
    Lock lock(mutex_);
    for (; size_ < blocks; ++size_) std::thread(&Crew::serve, this, size_, launches_).detach();
    run_block_ = &run_block;
    blocks_ = running_ = blocks;
    ++launches_;
    started_.notify_all();
    finished_.wait(lock, [this] { return running_ == 0; });
  }

  void meet(Lock& lock) {
    leave_core();
    lock.lock();
    const unsigned round = rounds_;
    ++arrived_;
    release_if_all_arrived();
    released_.wait(lock, [&] { return rounds_ != round; });
    lock.unlock();
    take_core();
  }

  static inline thread_local Lock* own_lock = nullptr;

 private:
  [[noreturn]] void serve(int block, unsigned seen) {
    Lock lock(mutex_);
    own_lock = &lock;
    for (;; seen = launches_) {
      started_.wait(lock, [&] { return launches_ != seen; });
      if (block >= blocks_) continue;
      lock.unlock();
      (*run_block_)(block);
      lock.lock();
      if (--running_ == 0) finished_.notify_one();
      release_if_all_arrived();
    }
  }

  // Blocks that have ended count as arrived.
  void release_if_all_arrived() {
    if (arrived_ < running_) return;
    arrived_ = 0;
    ++rounds_;
    released_.notify_all();
  }

  std::mutex launch_mutex_, mutex_;
  std::condition_variable started_, released_, finished_;
  const std::function<void(int)>* run_block_ = nullptr;
  int size_ = 0, blocks_ = 0, running_ = 0, arrived_ = 0;
  unsigned launches_ = 0, rounds_ = 0;
};

}  // namespace

bool fits_cooperative_launch(const WorkDiv& workdiv) {
  return 1ULL * workdiv.grid.x * workdiv.grid.y * workdiv.grid.z <=
         most_resident_blocks(workdiv.block);
}

void run_cooperatively(int blocks, const std::function<void(int)>& run_block) {
  immortal<Crew>().run(blocks, run_block);
}

bool in_cooperative_launch() { return Crew::own_lock != nullptr; }

void wait_for_grid() {
  if (!in_cooperative_launch()) kp::trap();
  immortal<Crew>().meet(*Crew::own_lock);
  if (has_faulted()) abandon_kernel();
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
