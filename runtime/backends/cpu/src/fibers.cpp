// A thread runs until it waits or returns, and then switches straight to the next.
//
// A thread gets a stack when it starts. If the one before it has just returned, it takes over that
// stack with no switch, so a kernel that does not in fact wait uses a single fiber.
#include "fibers.hpp"

#include <boost/context/detail/fcontext.hpp>

#include <kp/barrier.hpp>
#include <kp/host/settings.hpp>
#include <kp/spin.hpp>

#include "block_schedule.hpp"
#include "endless_wait.hpp"
#include "launch.hpp"
#include "observer.hpp"
#include "residents.hpp"
#include "stacks.hpp"
#include "status.hpp"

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

}  // namespace

// Handover has the layout of transfer_t, which keeps Boost out of the public headers.
static_assert(sizeof(Handover) == sizeof(context::transfer_t));
Handover (*const jump_to_fiber)(void*, void**) = reinterpret_cast<Handover (*)(void*, void**)>(
    reinterpret_cast<void (*)()>(&context::jump_fcontext));

class Scheduler : public BlockSchedule<Scheduler> {
 public:
  void run(const KernelWork& work, const Block& block) {
    const dim3 size = block.size();
    const unsigned count = size.x * size.y * size.z;
    work_ = &work;
    block_ = block;
    stacks_used_ = 0;
    stacks_.reserve(count, get_fiber_stack_size());
    Thread* thread = threads_;
    for (unsigned slice = 0; slice < size.z; ++slice) {
      for (unsigned row = 0; row < size.y; ++row) {
        for (unsigned column = 0; column < size.x; ++column, ++thread) {
          thread->context = nullptr;
          thread->idle_loops = 0;
          thread->acc = Acc(block, {column, row, slice});
        }
      }
    }
    if (observer) observer->uses_stacks(stacks_.start(), stacks_.total_bytes());
    running = this;
    hand_over(switch_to(start(count, observer ? observer->order : nullptr), &home_));
    running = nullptr;
    watch_.note_work();
    stacks_.check_unguarded(stacks_used_);
  }

  KP_DETAIL_INLINE Handover pass_to(unsigned next) {
    if (next == current_) return {nullptr, nullptr};
    return switch_to(next, &threads_[current_].context);
  }

  KP_FIBER_ROOT void leave() {
    hand_over({home_, nullptr});
    __builtin_unreachable();
  }

  // A spinning thread may wait for another OS thread, which may need this core or have faulted.
  static void relax() {
    if (has_faulted()) abandon_kernel();
    note_spinning();
  }

  void begin_idling(const char* file, int line) {
    Thread& thread = threads_[current_];
    if (thread.idle_loops++ == 0) thread.idle_line = line, idle_files_[current_] = file;
    watch_.note_work();
  }

  void end_idling() {
    --threads_[current_].idle_loops;
    watch_.note_work();
  }

  KP_DETAIL_INLINE void note_wait() {
    if (threads_[current_].idle_loops == 0) watch_.note_work();
  }

  void note_turn() {
    const Thread& thread = threads_[current_];
    if (thread.idle_loops == 0) return watch_.note_work();
    watch_.note_idle_turn(thread.acc, idle_files_[current_], thread.idle_line);
  }

  [[noreturn]] void report_deadlock(unsigned index, unsigned first) const {
    const WarpState& stuck = warp(index);
    if (observer) observer->is_stuck(index * warp_size + first);
    fatal(
        "deadlock in block (%u, %u, %u): lane %u of warp %u waits for the lanes 0x%08x, which do "
        "not all make the same call; lanes 0x%08x are in warp operations and lanes 0x%08x at a "
        "block barrier",
        block_.index().x, block_.index().y, block_.index().z, first, index, stuck.awaited_by(first),
        stuck.meeting, stuck.at_barrier);
  }

 private:
  struct alignas(64) Thread {
    void* context;  // Null until the thread starts.
    int idle_loops, idle_line;
    Acc acc;
  };

  KP_FIBER_ROOT static void fiber_main(context::transfer_t from) noexcept {
    keep_context({from.fctx, static_cast<void**>(from.data)});
    running->run_threads();
  }

  KP_FIBER_ROOT void run_threads() {
    do {
      const Acc& acc = threads_[current_].acc;
      thread_state.ambient = &acc;
      work_->run_thread(work_->closure, acc);
      note_progress();
      watch_.note_work();
      if (is_last_thread()) leave();
      current_ = retire();
    } while (!threads_[current_].context);
    // This fiber is never resumed. Nothing on its stack has a destructor.
    hand_over(switch_to(current_, nullptr));
    __builtin_unreachable();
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

  unsigned stacks_used_ = 0;
  const KernelWork* work_ = nullptr;
  void* home_ = nullptr;
  Block block_;
  StackPool stacks_;
  WaitWatch watch_;
  Thread threads_[max_block_threads];
  const char* idle_files_[max_block_threads];
};

namespace {

[[noreturn]] void report_wait_without_fibers(const char* what) {
  if (!in_kernel()) fatal("%s was reached outside a kernel", what);
  fatal("%s was reached in a kernel marked NeverWaits, Vectorizable or BlockForm; remove the mark",
        what);
}

KP_DETAIL_INLINE Scheduler& scheduler_for(const char* what) {
  if (!running) report_wait_without_fibers(what);
  running->note_wait();
  return *running;
}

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
  Scheduler& block = scheduler_for("a block barrier");
  return block.pass_to(block.wait_at_barrier(vote));
}

Handover wait_for_lanes(NamedLanes lanes, Exchange exchange, unsigned long long value,
                        unsigned parameter) {
  Scheduler& block = scheduler_for("a warp operation");
  return block.pass_to(block.wait_for_lanes(lanes, {value, parameter, exchange}));
}

Handover wait_for_lanes(ActiveLanes lanes, Exchange exchange, unsigned long long value,
                        unsigned parameter) {
  Scheduler& block = scheduler_for("a warp operation");
  return block.pass_to(block.wait_at_line(lanes.line, false, {value, parameter, exchange}));
}

Handover wait_for_convergence(int line, bool end_of_statement) {
  if (!in_kernel()) return {nullptr, nullptr};
  Scheduler& block = scheduler_for("warp-synchronous code");
  return block.pass_to(block.wait_at_line(line, end_of_statement, {0, 0, Exchange::nothing}));
}

IdleScope::IdleScope(const char* file, int line) {
  if (running) running->begin_idling(file, line);
}

IdleScope::~IdleScope() {
  if (running) running->end_idling();
}

Handover wait_for_turn() {
  if (running) {
    running->note_turn();
    return running->pass_to(running->wait_for_turn());
  }
  if (in_kernel()) Scheduler::relax();
  return {nullptr, nullptr};
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
