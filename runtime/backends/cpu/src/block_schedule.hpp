// Which thread of a block runs next. The lowest ready lane of the same warp comes first; the next
// warp gets its turn when none is left, and after each warp operation. So the order is
// deterministic, and as on a GPU no warp runs far ahead of the others.
#pragma once

#include <kp/backend/launch.hpp>

#include "warp_state.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// The order in which the threads of a block get their turns.
class ThreadOrder {
 public:
  // Puts the numbers below `count` in the order wanted.
  virtual void arrange(unsigned* numbers, unsigned count) = 0;
  virtual unsigned choose_lane(unsigned lanes) = 0;

 protected:
  ~ThreadOrder() = default;
};

// The base of a class that switches stacks. That has relax(), for when spinning lanes get another
// turn, and report_deadlock(warp, lane). Each call says what the current thread does, and gives
// the thread that is to run.
template <class Switcher>
class BlockSchedule {
 public:
  KP_DETAIL_INLINE unsigned wait_at_barrier(bool vote) {
    votes_ += vote;
    warp().at_barrier |= lane_bit();
    return ++arrived_ == live_threads_ ? open_barrier() : pick_next();
  }

  KP_DETAIL_INLINE unsigned wait_for_lanes(NamedLanes lanes, const Request& request) {
    warp().meet(lane(), lanes.mask, request);
    if ((warp().ready & lane_bit() & lanes_in_turn_) == 0) return pick_next();
    return pick_from((current_ / warp_size + 1) % warp_count_);
  }

  KP_DETAIL_INLINE unsigned wait_at_line(int line, bool end_of_statement, const Request& request) {
    warp().converge(lane(), 2 * line + end_of_statement, request);
    return pick_next();
  }

  unsigned wait_for_turn() {
    warp().spinning |= lane_bit();
    return pick_next();
  }

 protected:
  unsigned start(unsigned threads, ThreadOrder* order) {
    live_threads_ = threads;
    warp_count_ = (threads + warp_size - 1) / warp_size;
    arrived_ = votes_ = current_ = 0;
    for (unsigned index = 0; index < warp_count_; ++index)
      warps_[index].start(threads - index * warp_size,
                          &thread_state.lane_results[index * warp_size]);
    order_ = order;
    lanes_in_turn_ = order ? 0 : ~0U;
    return pick_from(first_warp());
  }

  bool is_last_thread() const { return live_threads_ == 1; }

  // For any thread but the last.
  KP_DETAIL_INLINE unsigned retire() {
    warp().retire(lane());
    return arrived_ == --live_threads_ ? open_barrier() : pick_next();
  }

  const WarpState& warp(unsigned index) const { return warps_[index]; }

  unsigned current_ = 0;

 private:
  WarpState& warp() { return warps_[current_ / warp_size]; }
  unsigned lane() const { return current_ % warp_size; }
  unsigned lane_bit() const { return 1U << lane(); }

  KP_NO_INLINE unsigned open_barrier() {
    thread_state.barrier_votes = static_cast<int>(votes_);
    arrived_ = votes_ = 0;
    for (unsigned index = 0; index < warp_count_; ++index) {
      warps_[index].ready = warps_[index].at_barrier;
      warps_[index].at_barrier = 0;
    }
    return pick_from(first_warp());
  }

  unsigned first_warp() {
    if (!order_) return 0;
    unsigned sequence[max_block_threads / warp_size];
    order_->arrange(sequence, warp_count_);
    for (unsigned place = 0; place < warp_count_; ++place)
      next_warps_[sequence[place]] = sequence[(place + 1) % warp_count_];
    return sequence[0];
  }

  KP_DETAIL_INLINE unsigned pick_next() {
    WarpState& own = warp();
    return (own.ready & lanes_in_turn_) != 0 ? current_ - lane() + own.take_ready()
                                             : pick_from(current_ / warp_size);
  }

  KP_NO_INLINE unsigned pick_from(unsigned index) {
    for (unsigned visited = 0; visited <= warp_count_; ++visited) {
      WarpState& candidate = warps_[index];
      // Spinning lanes get another turn only when the round comes back to their warp.
      if (visited != 0 && candidate.wake_spinners()) Switcher::relax();
      if (candidate.ready != 0 || candidate.reconverge()) {
        return index * warp_size + (order_ ? candidate.take(order_->choose_lane(candidate.ready))
                                           : candidate.take_ready());
      }
      index = order_ ? next_warps_[index] : index + 1 == warp_count_ ? 0 : index + 1;
    }
    // With nobody ready, spinning or converging, some lane is waiting for the lanes of a mask.
    for (index = 0; warps_[index].meeting == 0;) ++index;
    static_cast<Switcher*>(this)->report_deadlock(index, __builtin_ctz(warps_[index].meeting));
  }

  unsigned live_threads_ = 0;
  unsigned arrived_ = 0;
  unsigned votes_ = 0;
  unsigned warp_count_ = 0;
  unsigned lanes_in_turn_ = ~0U;  // None if `order_` chooses.
  ThreadOrder* order_ = nullptr;
  WarpState warps_[max_block_threads / warp_size];
  unsigned char next_warps_[max_block_threads / warp_size];

  friend Switcher;
  BlockSchedule() = default;
};

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
