// Makes room for as many blocks at once as the device claims, where the running ones wait for them.
// Shared variables are thread-local, so each further block gets an OS thread.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>

#include <kp/workdiv.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

inline constexpr int max_blocks_per_multiprocessor = 16;

int multiprocessor_count();
// More than the device claims, for programs that were sized for a larger one.
unsigned long long most_resident_blocks(dim3 block_size);

// The running blocks of one grid whose kernel can wait.
class Residents {
 public:
  // `take_block` gives the work of the next block that has not started, or nothing.
  Residents(dim3 block_size, std::function<std::function<void()>()> take_block)
      : limit_(most_resident_blocks(block_size)), take_block_(std::move(take_block)) {}
  Residents(const Residents&) = delete;

  void wait_for_added_blocks();

  // For the OS thread that runs a block.
  void begin_block();
  void end_block();

 private:
  friend void note_spinning();
  friend void note_progress();

  void stall();
  void set_stalled(bool is_stalled);

  const unsigned long long limit_;
  const std::function<std::function<void()>()> take_block_;
  std::mutex mutex_;
  std::condition_variable changed_;
  unsigned running_ = 0, stalled_ = 0, added_ = 0;
  unsigned starting_ = 0;  // Added blocks that have neither stalled nor ended.
};

// The calling OS thread's block has gone round a spin loop, or one of its threads has ended.
void note_spinning();
void note_progress();
// How many grids have only blocks that spin.
int stalled_grids();

// Where device atomics are plain operations, one OS thread at a time runs kernels, and passes the
// turn on when it spins. Elsewhere these do nothing.
void take_core();
void leave_core();

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
