// Deals a launch's blocks out to the team.
#include "launch.hpp"

#include <fenv.h>
#include <pthread.h>
#include <setjmp.h>

#include <atomic>
#include <iterator>
#include <memory>
#include <optional>
#include <thread>
#include <vector>

#include <kp/backend/launch.hpp>

#include "block_schedule.hpp"
#include "children.hpp"
#include "cooperative.hpp"
#include "fibers.hpp"
#include "observer.hpp"
#include "profile.hpp"
#include "queue.hpp"
#include "residents.hpp"
#include "stacks.hpp"
#include "team.hpp"
#include "thread_stacks.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

__thread ThreadState thread_state;

namespace {

// Before any initialiser of the program's can start a thread.
[[gnu::constructor(101)]] void prepare_threads() { enlarge_default_stack(); }

// What an OS thread needs to run blocks, made at its first launch.
struct Worker {
  ~Worker() { destroy_scheduler(scheduler); }

  // Kernels read a little outside shared memory too.
  static constexpr size_t slack = 4096;
  alignas(1024) unsigned char shared[slack + max_shared_limit + slack];
  Run runs[32 * max_block_threads];
  struct alignas(64) Line {
    unsigned char bytes[64];
  };
  std::vector<Line> gang_frames, tally;
  Scheduler* scheduler = nullptr;
  WorkPosition position = {};
  Children* children = nullptr;    // Of the grid that it is running.
  Residents* residents = nullptr;  // Those of that grid, while it counts among them.
  jmp_buf abandoned;
};

thread_local Worker* own_worker = nullptr;

// A key frees the worker with its thread. Unlike a thread_local object, it leaves the main
// thread's alone at exit, when static destructors may still launch.
Worker& make_worker() {
  static const pthread_key_t key = [] {
    pthread_key_t made = {};
    const auto destroy = [](void* worker) {
      delete static_cast<Worker*>(worker);
      own_worker = nullptr;
    };
    if (pthread_key_create(&made, destroy) != 0) fatal("no thread-specific key is left");
    return made;
  }();
  catch_faults();
  own_worker = new Worker;
  pthread_setspecific(key, own_worker);
  thread_state.dynamic_shared = own_worker->shared + Worker::slack;
  return *own_worker;
}

// A kernel rounds to nearest and never traps, whatever the host thread that runs it has chosen.
class PlainArithmetic {
 public:
#ifdef __x86_64__
  PlainArithmetic() { __builtin_ia32_ldmxcsr(initial_control); }
  ~PlainArithmetic() { __builtin_ia32_ldmxcsr(outer_); }
#else
  PlainArithmetic() {
    fegetenv(&outer_);
    fesetenv(FE_DFL_ENV);
  }
  ~PlainArithmetic() { fesetenv(&outer_); }
#endif
  PlainArithmetic(const PlainArithmetic&) = delete;

 private:
#ifdef __x86_64__
  static constexpr unsigned initial_control = 0x1f80;
  const unsigned outer_ = __builtin_ia32_stmxcsr();
#else
  fenv_t outer_;
#endif
};

// A range of blocks, which any member takes from in order.
struct alignas(64) Share {
  std::atomic<BlockCount> next;
  BlockCount end;
};

// Blocks that can wait form one share and are taken singly, so they start in index order. Others
// are split evenly, which brings a member back to the same memory in each launch; a member that
// finishes its own share helps with the rest.
class Grid {
 public:
  Grid(const WorkDiv& workdiv, const KernelWork& work, int members)
      : workdiv_(workdiv), work_(work), members_(members) {
    const VectorForm& form = work.vector_form;
    if (form.suits && form.suits(work.closure, workdiv.block, workdiv.grid))
      run_blocks_ = form.run_blocks;
    const BlockCount blocks = count_blocks(workdiv);
    share_count_ = !run_blocks_ ? 1 : members_;
    if (share_count_ > inline_shares) more_shares_ = std::make_unique<Share[]>(share_count_);
    const BlockCount each = blocks / share_count_, extra = blocks % share_count_;
    BlockCount start = 0;
    for (unsigned index = 0; index < share_count_; ++index) {
      share(index).next.store(start, std::memory_order_relaxed);
      share(index).end = start += each + (index < extra);
    }
    if (run_blocks_)
      chunk_ = members_ == 1
                   ? blocks
                   : std::max(each / chunks_per_share + 1, std::min(each / 4, short_chunk));
  }

  void run() {
    if (observer) observer->begin_grid(work_);
    run_blocks();
    run_children(children_.take_all());
    if (observer) observer->end_grid(work_);
  }

  // Each child's own children run before the next child does.
  static void run_children(std::list<Child> waiting) {
    while (!waiting.empty()) {
      const Child& child = waiting.front();
      const bool is_shared = count_blocks(child.workdiv) > 1 && can_lead_team();
      Grid grid(child.workdiv, child.work, is_shared ? get_thread_count() : 1);
      grid.run_blocks();
      waiting.pop_front();
      waiting.splice(waiting.begin(), grid.children_.take_all());
    }
  }

 private:
  using Clock = std::chrono::steady_clock;

  void run_blocks() {
    if (!is_profiling()) return deal_blocks();
    const Clock::time_point start = Clock::now();
    deal_blocks();
    const char* form = !run_blocks_                      ? "fibers"
                       : run_blocks_ != work_.run_blocks ? "vector"
                       : work_.is_in_block_form          ? "block"
                                                         : "thread";
    add_to_profile(work_.kernel->spelling, form, Clock::now() - start);
  }

  void deal_blocks() {
    if (workdiv_.is_cooperative) {
      return run_cooperatively(count_blocks(workdiv_), [this](int block) {
        as_worker([&](Worker& worker) { run_chunk(worker, block, 1); });
      });
    }
    if (!run_blocks_) residents_.emplace(workdiv_.block, [this] { return take_block(); });
    const bool may_be_brief = run_blocks_ && members_ > 1 && !observer;
    if (may_be_brief && __atomic_load_n(&work_.kernel->was_brief, __ATOMIC_RELAXED) &&
        finishes_alone())
      return;
    const auto take_share = [&](int member, int) {
      const bool is_timed = may_be_brief && member == 0;
      const Clock::time_point start = is_timed ? Clock::now() : Clock::time_point();
      as_worker([&](Worker& worker) { take_blocks(worker, member); });
      if (is_timed && (Clock::now() - start) * members_ < brief_time)
        __atomic_store_n(&work_.kernel->was_brief, true, __ATOMIC_RELAXED);
    };
    run_on_team(members_, take_share, work_.run_teams ? work_.run_teams : run_team);
    if (residents_) residents_->wait_for_added_blocks();
  }

  // Takes ever more blocks at once, and leaves the rest to the team as soon as that would pay.
  bool finishes_alone() {
    const Clock::time_point deadline = Clock::now() + brief_time;
    bool is_late = false;
    as_worker([&](Worker& worker) {
      BlockCount count = count_blocks(workdiv_) / 16 + 1;
      for (unsigned index = 0; index < share_count_ && !is_late && !has_faulted();) {
        Share& from = share(index);
        const BlockCount first = from.next.load(std::memory_order_relaxed),
                         end = std::min(first + count, from.end);
        from.next.store(end, std::memory_order_relaxed);
        if (first != end) run_chunk(worker, first, end - first);
        index += end == from.end;
        count = std::min(4 * count, from.end);
        is_late = Clock::now() > deadline;
      }
    });
    if (is_late) __atomic_store_n(&work_.kernel->was_brief, false, __ATOMIC_RELAXED);
    return !is_late;
  }

  std::function<void()> take_block() {
    Share& all = share(0);
    if (all.next.load(std::memory_order_relaxed) >= all.end) return {};
    const BlockCount block = all.next.fetch_add(1, std::memory_order_relaxed);
    if (block >= all.end) return {};
    return [this, block] { as_worker([&](Worker& worker) { run_chunk(worker, block, 1); }); };
  }

  template <class Work>
  void as_worker(const Work& work) {
    Worker& worker = own_worker ? *own_worker : make_worker();
    worker.children = &children_;
    thread_state.in_kernel = true;
    thread_state.dynamic_shared_bytes = static_cast<unsigned>(workdiv_.shared_bytes);
    thread_state.free_runs = std::begin(worker.runs);
    thread_state.runs_end = std::end(worker.runs);
    take_core();
    const PlainArithmetic arithmetic;
    if (observer) observer->begin_work(workdiv_, work_);
    if (_setjmp(worker.abandoned) == 0) work(worker);
    if (worker.residents) std::exchange(worker.residents, nullptr)->end_block();
    if (observer) observer->end_work();
    leave_core();
    thread_state.in_kernel = false;
    thread_state.ambient = nullptr;
  }

  static constexpr std::chrono::microseconds brief_time{4};
  static constexpr unsigned inline_shares = 64;
  static constexpr unsigned chunks_per_share = 32;
  static constexpr BlockCount short_chunk = 8;  // Blocks that run together share cache lines.

  Share& share(unsigned index) { return more_shares_ ? more_shares_[index] : shares_[index]; }

  KP_NO_INLINE void take_blocks(Worker& worker, unsigned member) {
    for (unsigned step = 0; step < share_count_; ++step) {
      Share& from = share((member + step) % share_count_);
      while (from.next.load(std::memory_order_relaxed) < from.end && !has_faulted()) {
        const BlockCount first = from.next.fetch_add(chunk_, std::memory_order_relaxed);
        if (first >= from.end) break;
        run_chunk(worker, first, from.end - first < chunk_ ? from.end - first : chunk_);
      }
    }
  }

  void run_chunk(Worker& worker, BlockCount first, BlockCount count) {
    if (residents_) (worker.residents = &*residents_)->begin_block();
    if (observer)
      run_observed(worker, first, count);
    else
      run_from(worker, enter_block(worker, first), count);
    if (worker.residents) std::exchange(worker.residents, nullptr)->end_block();
  }

  Block enter_block(Worker& worker, BlockCount index) const {
    const dim3 grid = workdiv_.grid;
    const auto rows = static_cast<unsigned>(index / grid.x);
    worker.position = {number_, index};
    return Block({static_cast<unsigned>(index % grid.x), rows % grid.y, rows / grid.y},
                 workdiv_.block, grid);
  }

  void run_from(Worker& worker, const Block& block, BlockCount count) const {
    if (run_blocks_) return run_blocks_(work_.closure, block, count);
    if (!worker.scheduler) worker.scheduler = make_scheduler();
    run_block_on_fibers(*worker.scheduler, work_, block);
  }

  KP_NO_INLINE void run_observed(Worker& worker, BlockCount first, BlockCount count) const {
    if (observer->order && work_.run_blocks && work_.run_thread)
      return run_reordered(worker, first, count);
    for (BlockCount index = first; index < first + count; ++index) {
      const Block block = enter_block(worker, index);
      observer->begin_block(block);
      run_from(worker, block, 1);
      observer->end_block();
    }
  }

  // For a kernel that never waits, in which any order of blocks is valid too.
  void run_reordered(Worker& worker, BlockCount first, BlockCount count) const {
    constexpr BlockCount most_at_once = 1 << 20;
    const dim3 size = workdiv_.block;
    std::vector<unsigned> blocks, ranks(size.x * size.y * size.z);
    for (BlockCount done = 0; done < count; done += blocks.size()) {
      blocks.resize(count - done < most_at_once ? count - done : most_at_once);
      observer->order->arrange(blocks.data(), blocks.size());
      for (const unsigned offset : blocks) {
        const Block block = enter_block(worker, first + done + offset);
        observer->order->arrange(ranks.data(), ranks.size());
        for (const unsigned rank : ranks) {
          const Acc acc(block, {rank % size.x, rank / size.x % size.y, rank / size.x / size.y});
          thread_state.ambient = &acc;
          work_.run_thread(work_.closure, acc);
        }
      }
    }
  }

  static inline std::atomic<unsigned long long> launches{0};

  const unsigned long long number_ = launches.fetch_add(1, std::memory_order_relaxed);
  const WorkDiv& workdiv_;
  const KernelWork& work_;
  RunBlocks run_blocks_ = work_.run_blocks;
  int members_;
  unsigned share_count_;
  BlockCount chunk_ = 1;
  Children children_;
  std::optional<Residents> residents_;
  std::unique_ptr<Share[]> more_shares_;
  Share shares_[inline_shares];
};

}  // namespace

void run_grid(const WorkDiv& workdiv, const KernelWork& work, int cores) {
  Grid(workdiv, work, cores).run();
}

void add_child(QueueHandle queue, const WorkDiv& workdiv, const KernelWork& work) {
  own_worker->children->add(workdiv, work, own_worker, queue);
}

Error wait_for_children() {
  std::list<Child> children = own_worker->children->take_those_of(own_worker);
  if (children.empty()) return success;
  leave_core();
  std::thread(Grid::run_children, std::move(children)).join();
  take_core();
  return success;
}

KP_NO_INLINE bool runs_device_code() noexcept { return in_kernel(); }

void* gang_frames(size_t bytes) {
  // A gang may read a vector's length beyond a private array.
  constexpr size_t slack = 8;
  std::vector<Worker::Line>& lines = own_worker->gang_frames;
  const size_t count = slack + bytes / sizeof(Worker::Line) + slack;
  if (lines.size() < count) lines.resize(count);
  return &lines[slack];
}

void* tally_room(size_t bytes) {
  own_worker->tally.resize(bytes / sizeof(Worker::Line) + 1);
  return own_worker->tally.data();
}

WorkPosition work_position() { return own_worker->position; }

void abandon_kernel() {
  abandon_fibers();
  _longjmp(own_worker->abandoned, 1);
}

const Acc& missing_ambient() {
  static constexpr Acc on_host;
  if (in_kernel()) fatal("current_acc() was reached in a marked kernel that lacks UsesAmbient");
  return on_host;
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
