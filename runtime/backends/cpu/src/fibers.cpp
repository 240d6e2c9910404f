// A thread runs until it waits or returns, and then switches straight to the next. The lowest ready
// lane of the same warp comes first; the next warp gets its turn when none is left. So the order
// is deterministic, and lanes released together all resume before another warp runs.
//
// A thread gets a stack when it starts. If the one before it has just returned, it takes over that
// stack with no switch, so a kernel that does not in fact wait uses a single fiber.
#include "fibers.hpp"

#include <sched.h>

#include <boost/context/detail/fcontext.hpp>

#include <kp/barrier.hpp>
#include <kp/settings.hpp>
#include <kp/spin.hpp>

#include "launch.hpp"
#include "observer.hpp"
#include "stacks.hpp"
#include "status.hpp"
#include "warp_state.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

namespace context = boost::context::detail;

// A fiber's outermost frames never return, so a sanitizer's record of them would stay behind on a
// stack that the next fiber uses.
#define KP_FIBER_ROOT [[noreturn]] __attribute__((no_sanitize("address", "thread")))

// The scheduler of the block that this OS thread is running on fibers, if any.
thread_local Scheduler* running = nullptr;

// A spinning thread may wait for another OS thread, which may need this core or have faulted.
void relax() {
  thread_local unsigned calls = 0;
  if (has_faulted()) abandon_kernel();
  if (++calls % 64 == 0) sched_yield();
}

}  // namespace

// Handover has the layout of transfer_t, which keeps Boost out of the public headers.
static_assert(sizeof(Handover) == sizeof(context::transfer_t));
Handover (*const jump_to_fiber)(void*, void**) = reinterpret_cast<Handover (*)(void*, void**)>(
    reinterpret_cast<void (*)()>(&context::jump_fcontext));

class Scheduler {
 public:
  void run(const KernelWork& work, const Block& block) {
    const dim3 size = block.size();
    work_ = &work;
    block_ = block;
    live_threads_ = size.x * size.y * size.z;
    warp_count_ = (live_threads_ + warp_size - 1) / warp_size;
    arrived_ = votes_ = stacks_used_ = current_ = 0;
    stacks_.reserve(live_threads_, get_fiber_stack_size());
    Thread* thread = threads_;
    for (unsigned slice = 0; slice < size.z; ++slice) {
      for (unsigned row = 0; row < size.y; ++row) {
        for (unsigned column = 0; column < size.x; ++column, ++thread) {
          thread->context = nullptr;
          thread->acc = Acc(block, {column, row, slice});
        }
      }
    }
    for (unsigned index = 0; index < warp_count_; ++index)
      warps_[index].start(live_threads_ - index * warp_size);
    if (observer) begin_observed();
    running = this;
    hand_over(switch_to(pick_from(first_warp()), &home_));
    running = nullptr;
    stacks_.check_unguarded(stacks_used_);
  }

  KP_DETAIL_INLINE Handover wait_at_barrier(bool vote) {
    votes_ += vote;
    warp().at_barrier |= lane_bit();
    if (++arrived_ == live_threads_) return open_barrier_and_suspend();
    return suspend();
  }

  KP_DETAIL_INLINE Handover wait_for_lanes(NamedLanes lanes, const Request& request) {
    warp().meet(lane(), lanes.mask, request);
    return suspend();
  }

  KP_DETAIL_INLINE Handover wait_at_position(unsigned position, const Request& request) {
    warp().converge(lane(), position, request);
    return suspend();
  }

  Handover wait_for_turn() {
    warp().spinning |= lane_bit();
    return suspend();
  }

  KP_FIBER_ROOT void leave() {
    hand_over({home_, nullptr});
    __builtin_unreachable();
  }

 private:
  struct alignas(64) Thread {
    void* context;  // Null until the thread starts.
    Acc acc;
  };

  WarpState& warp() { return warps_[current_ / warp_size]; }
  unsigned lane() const { return current_ % warp_size; }
  unsigned lane_bit() const { return 1U << lane(); }

  KP_FIBER_ROOT static void fiber_main(context::transfer_t from) noexcept {
    keep_context({from.fctx, static_cast<void**>(from.data)});
    running->run_threads();
  }

  KP_FIBER_ROOT void run_threads() {
    do {
      const Acc& acc = threads_[current_].acc;
      thread_state.ambient = &acc;
      work_->run_thread(work_->closure, acc);
      if (--live_threads_ == 0) leave();
      warp().retire(lane());
      current_ = arrived_ == live_threads_ ? open_barrier() : pick_next();
    } while (!threads_[current_].context);
    // This fiber is never resumed. Nothing on its stack has a destructor.
    hand_over(switch_to(current_, nullptr));
    __builtin_unreachable();
  }

  KP_DETAIL_INLINE Handover suspend() { return pass_to(pick_next()); }

  KP_NO_INLINE Handover open_barrier_and_suspend() { return pass_to(open_barrier()); }

  KP_DETAIL_INLINE Handover pass_to(unsigned next) {
    if (next == current_) return {nullptr, nullptr};
    return switch_to(next, &threads_[current_].context);
  }

  KP_DETAIL_INLINE Handover switch_to(unsigned next, void** slot) {
    Thread& thread = threads_[next];
    current_ = next;
    thread_state.ambient = &thread.acc;
    return {thread.context ? thread.context : make_fiber(), slot};
  }

  KP_NO_INLINE void* make_fiber() {
    return context::make_fcontext(stacks_.top(stacks_used_++), stacks_.stack_bytes(), fiber_main);
  }

  // Returns the first thread to go on.
  unsigned open_barrier() {
    thread_state.barrier_votes = static_cast<int>(votes_);
    arrived_ = votes_ = 0;
    for (unsigned index = 0; index < warp_count_; ++index) {
      warps_[index].ready = warps_[index].at_barrier;
      warps_[index].at_barrier = 0;
    }
    return pick_from(first_warp());
  }

  KP_NO_INLINE void begin_observed() {
    observer->uses_stacks(stacks_.start(), stacks_.total_bytes());
    order_ = observer->order;
    lanes_in_turn_ = order_ ? 0 : ~0U;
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
      if (visited != 0 && candidate.wake_spinners()) relax();
      if (candidate.ready != 0 || candidate.reconverge()) {
        return index * warp_size + (order_ ? candidate.take(order_->choose_lane(candidate.ready))
                                           : candidate.take_ready());
      }
      index = order_ ? next_warps_[index] : index + 1 == warp_count_ ? 0 : index + 1;
    }
    report_deadlock();
  }

  // With nobody ready, spinning or converging, some lane is waiting for the lanes of a mask.
  [[noreturn]] void report_deadlock() const {
    unsigned index = 0;
    while (warps_[index].meeting == 0) ++index;
    const WarpState& stuck = warps_[index];
    const unsigned first = __builtin_ctz(stuck.meeting);
    if (observer) observer->is_stuck(index * warp_size + first);
    fatal(
        "deadlock in block (%u, %u, %u): lane %u of warp %u waits for the lanes 0x%08x, which do "
        "not all make the same call; lanes 0x%08x are in warp operations and lanes 0x%08x at a "
        "block barrier",
        block_.index().x, block_.index().y, block_.index().z, first, index, stuck.awaited_by(first),
        stuck.meeting, stuck.at_barrier);
  }

  unsigned current_ = 0;
  unsigned live_threads_ = 0;
  unsigned arrived_ = 0;
  unsigned votes_ = 0;
  unsigned warp_count_ = 0;
  unsigned stacks_used_ = 0;
  unsigned lanes_in_turn_ = ~0U;  // None if an observer chooses the order.
  ThreadOrder* order_ = nullptr;
  const KernelWork* work_ = nullptr;
  void* home_ = nullptr;
  Block block_;
  StackPool stacks_;
  WarpState warps_[max_block_threads / warp_size];
  Thread threads_[max_block_threads];
  unsigned char next_warps_[max_block_threads / warp_size];
};

namespace {

[[noreturn]] void report_wait_without_fibers(const char* what) {
  if (!in_kernel()) fatal("%s was reached outside a kernel", what);
  fatal("%s was reached in a kernel marked NeverWaits, Vectorizable or BlockForm; remove the mark",
        what);
}

KP_DETAIL_INLINE Scheduler& scheduler_for(const char* what) {
  if (!running) report_wait_without_fibers(what);
  return *running;
}

unsigned position_of(int line, bool end_of_statement) { return 2 * line + end_of_statement; }

}  // namespace

Scheduler* make_scheduler() { return new Scheduler; }
void destroy_scheduler(Scheduler* scheduler) { delete scheduler; }

void run_block_on_fibers(Scheduler& scheduler, const KernelWork& work, const Block& block) {
  scheduler.run(work, block);
}

void abandon_fibers() {
  if (running) running->leave();
}

Handover wait_at_barrier(bool vote) {
  return scheduler_for("a block barrier").wait_at_barrier(vote);
}

Handover wait_for_lanes(NamedLanes lanes, Exchange exchange, unsigned long long value,
                        unsigned parameter) {
  return scheduler_for("a warp operation").wait_for_lanes(lanes, {value, parameter, exchange});
}

Handover wait_for_lanes(ActiveLanes lanes, Exchange exchange, unsigned long long value,
                        unsigned parameter) {
  return scheduler_for("a warp operation")
      .wait_at_position(position_of(lanes.line, false), {value, parameter, exchange});
}

Handover wait_for_convergence(int line, bool end_of_statement) {
  if (!in_kernel()) return {nullptr, nullptr};
  return scheduler_for("warp-synchronous code")
      .wait_at_position(position_of(line, end_of_statement), {0, 0, Exchange::nothing});
}

Handover wait_for_turn() {
  if (running) return running->wait_for_turn();
  if (in_kernel()) relax();
  return {nullptr, nullptr};
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
