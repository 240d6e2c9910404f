// Checks that the threads of a block agree on their barriers and warp operations.
#pragma once

#include <set>
#include <vector>

#include <kp/acc.hpp>
#include <kp/kernel/marks.hpp>

#include "../launch_note.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::check {

struct Running;

// Each call is for the running thread. `frame` is that of the function that the kernel called.
class Waits {
 public:
  explicit Waits(Running& running) : running_(running) {}

  void begin_block();
  void begin_thread(const void* outermost_frame);
  void end_thread();

  void arrive_at_barrier(const void* frame);
  void leave_barrier();

  // `source` is the lane that a shuffle reads, or else the caller's own.
  void arrive_with_mask(const void* frame, unsigned mask, unsigned source);
  void arrive_at_position(unsigned position);
  void leave_warp_operation();

  // The thread waits for the lanes of a mask, and no thread can run.
  [[noreturn]] void report_stuck(unsigned rank) const;
  [[noreturn]] void report_spinning() const;

 private:
  struct Thread {
    const void* outermost_frame;
    const void* last_store;  // Of one that has ended: between its last wait and its end.
    uint64_t waited_at;      // A bit for each call at which it has waited, by a hash.
    unsigned key;            // Its mask, or the source position at which it converges.
    unsigned source;
    bool has_mask;
    Trace call;
  };
  struct Warp {
    unsigned live, ended, at_barrier, in_operation;
  };
  // A thread ended without a wait that others made. That is valid if it returned early, and not if
  // it branched round the wait to code that the others also run afterwards.
  struct Bypass {
    Trace call;
    unsigned waiter, absentee;
    const void* last_store;
    bool is_barrier;
  };

  Thread& self();
  Warp& warp();
  unsigned lane_bit() const;
  void record_call(const void* frame);
  void check_broadcast(unsigned lanes) const;
  void note_absentees(unsigned warp, unsigned lanes, bool is_barrier);
  [[noreturn]] void report(const Bypass& bypass) const;

  Running& running_;
  unsigned warp_count_ = 0, first_at_barrier_ = 0, barrier_count_ = 0;
  std::vector<Bypass> bypasses_;
  // Pairs that the debugging information has cleared.
  std::set<std::pair<Trace, Trace>> same_calls_, harmless_bypasses_;
  Warp warps_[max_block_threads / warp_size] = {};
  Thread threads_[max_block_threads];
};

}  // namespace detail::check
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
