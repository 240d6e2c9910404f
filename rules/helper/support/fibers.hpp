// The slow way to run a kernel on a CPU, for one that waits and has no block form: each of CUDA's
// threads is a coroutine, which runs until it waits or returns. Stacks are switched by the C
// library.
namespace kpx {
inline namespace KPX_NAMESPACE {

#if !KPX_ON_GPU
namespace detail {

// The status of a kernel that has failed. Throwing a Fault ends a block.
inline std::atomic<int> kernel_fault = 0;
struct Fault {};

// Setting a ucontext is a system call, so that only starts a stack, and jumps do the rest. The
// C library's fortified longjmp, which a plain call may turn into, refuses to change stacks.
extern "C" [[noreturn]] void kpx_detail_long_jump(jmp_buf, int) __asm__("_longjmp");

[[gnu::noinline]] inline void switch_stack(jmp_buf from, jmp_buf to) {
  if (_setjmp(from) == 0) kpx_detail_long_jump(to, 1);
}

class Fibers : public BlockSchedule<Fibers> {
 public:
  static inline thread_local Fibers* running = nullptr;

  static Fibers& of_kernel() {
    if (!running)
      stop("a barrier or a warp operation was reached in a kernel that is a plain loop");
    return *running;
  }

  void run(const Block& block, const std::function<void(const Thread&)>& body) {
    threads_.clear();
    detail::visit_threads(block, [&](const Thread& thread) { threads_.push_back({thread}); });
    body_ = &body;
    stacks_used_ = 0;
    has_failed_ = false;
    running = this;
    switch_to(start(threads_.size(), nullptr), home_);
    running = nullptr;
    if (has_failed_) throw Fault();
  }

  Handover pass_to(unsigned next) {
    jmp_buf context;
    threads_[current_].context = &context;
    if (next != current_) switch_to(next, context);
    return {};
  }

  static void relax() {
    if (kernel_fault != 0) throw Fault();
    std::this_thread::yield();
  }

  [[noreturn]] static void report_deadlock(unsigned, unsigned) {
    stop("a warp operation waits for a lane of its mask that never gets there");
  }

  ~Fibers() {
    for (const Stack& stack : stacks_) munmap(stack.memory, stack_bytes);
  }

 private:
  struct Fiber {
    Thread thread;
    jmp_buf* context = nullptr;  // Null until the thread first waits.
  };

  struct Stack {
    void* memory;
    jmp_buf* idle;  // Where it waits for a thread to start; null if it has to start anew.
  };

  static constexpr size_t stack_bytes = 1 << 20, guard_bytes = 1 << 16;

  // A thread that returns leaves its stack to the next, so a kernel that never waits needs one.
  // False if the block has ended.
  bool run_threads() {
    try {
      do {
        thread_state.ambient = &threads_[current_].thread;
        (*body_)(*thread_state.ambient);
        if (is_last_thread()) return false;
        current_ = retire();
      } while (!threads_[current_].context);
    } catch (Fault) {
      has_failed_ = true;
    }
    return !has_failed_;
  }

  static void serve() {
    Fibers& self = *running;
    const size_t own = self.stacks_used_ - 1;
    for (jmp_buf idle;;) {
      self.stacks_[own].idle = nullptr;
      const bool goes_on = self.run_threads();
      self.stacks_[own].idle = &idle;
      goes_on ? self.switch_to(self.current_, idle) : switch_stack(idle, self.home_);
    }
  }

  [[gnu::noinline]] static void start_stack(jmp_buf from, void* stack) {
    ucontext_t fresh;
    getcontext(&fresh);
    fresh.uc_stack = {};
    fresh.uc_stack.ss_sp = stack;
    fresh.uc_stack.ss_size = stack_bytes;
    fresh.uc_link = nullptr;
    makecontext(&fresh, serve, 0);
    if (_setjmp(from) == 0) setcontext(&fresh);
  }

  void switch_to(unsigned next, jmp_buf from) {
    Fiber& fiber = threads_[current_ = next];
    thread_state.ambient = &fiber.thread;
    if (fiber.context) return switch_stack(from, *fiber.context);
    if (stacks_used_ == stacks_.size()) {
      void* memory = mmap(nullptr, stack_bytes, PROT_READ | PROT_WRITE,
                          MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
      if (memory == MAP_FAILED) stop("there is no memory for a thread's stack");
      // This fails once the process has too many mappings, and the stack serves all the same.
      mprotect(memory, guard_bytes, PROT_NONE);
      stacks_.push_back({memory, nullptr});
    }
    const Stack stack = stacks_[stacks_used_++];
    stack.idle ? switch_stack(from, *stack.idle) : start_stack(from, stack.memory);
  }

  std::vector<Fiber> threads_;
  std::vector<Stack> stacks_;
  const std::function<void(const Thread&)>* body_ = nullptr;
  jmp_buf home_;
  size_t stacks_used_ = 0;
  bool has_failed_ = false;
};

inline thread_local Fibers fibers;

inline Handover wait_at_barrier(bool vote) {
  Fibers& block = Fibers::of_kernel();
  return block.pass_to(block.wait_at_barrier(vote));
}
inline Handover wait_for_lanes(NamedLanes lanes, Exchange exchange, unsigned long long value,
                               unsigned parameter) {
  Fibers& block = Fibers::of_kernel();
  return block.pass_to(block.wait_for_lanes(lanes, {value, parameter, exchange}));
}
inline Handover wait_for_lanes(ActiveLanes lanes, Exchange exchange, unsigned long long value,
                               unsigned parameter) {
  Fibers& block = Fibers::of_kernel();
  return block.pass_to(block.wait_at_line(lanes.line, false, {value, parameter, exchange}));
}
inline Handover wait_for_convergence(int line, bool end_of_statement) {
  if (!in_kernel()) return {};
  Fibers& block = Fibers::of_kernel();
  return block.pass_to(block.wait_at_line(line, end_of_statement, {0, 0, Exchange::nothing}));
}
inline Handover wait_for_turn() {
  return Fibers::running ? Fibers::running->pass_to(Fibers::running->wait_for_turn()) : Handover();
}

}  // namespace detail
#endif

}  // namespace KPX_NAMESPACE
}  // namespace kpx
