// The slow way to run a kernel on a CPU, for one that waits and has no block form: each of CUDA's
// threads is a coroutine, which runs until it waits or returns.
namespace kpa {
inline namespace KPA_NAMESPACE {
namespace detail {

// The lanes of a mask, or else those that reach a position in the source together.
struct Lanes {
  unsigned key;
  bool is_position = false;
};

#if !KPA_ON_GPU

// The status of a kernel that has failed. Throwing a Fault ends a block.
inline std::atomic<int> kernel_fault = 0;
struct Fault {};

// What the lanes that took part in a warp operation brought to it. The others read as zero.
struct Offers {
  unsigned long long values[warp_size];
};

// Setting a ucontext is a system call, so that only starts a stack, and jumps do the rest. The
// C library's fortified longjmp, which a plain call may turn into, refuses to change stacks.
extern "C" [[noreturn]] void kpa_detail_long_jump(jmp_buf, int) __asm__("_longjmp");

[[gnu::noinline]] inline void switch_stack(jmp_buf from, jmp_buf to) {
  if (_setjmp(from) == 0) kpa_detail_long_jump(to, 1);
}

class Fibers {
 public:
  static inline thread_local Fibers* running = nullptr;

  static Fibers& of_kernel() {
    if (!running)
      stop("a barrier or a warp operation was reached in a kernel that is a plain loop");
    return *running;
  }

  void run(const Block& block, const std::function<void(const Thread&)>& body) {
    threads_.clear();
    block.each([&](const Thread& thread) { threads_.push_back({thread}); });
    body_ = &body;
    stacks_used_ = 0;
    has_failed_ = false;
    running = this;
    while (!has_failed_ && run_round()) continue;
    running = nullptr;
    if (has_failed_) throw Fault();
  }

  // Gives the number of threads that voted for it.
  int wait_at_barrier(bool vote) {
    pending_votes_ += vote;
    wait(State::at_barrier);
    return votes_;
  }

  Offers meet(Lanes lanes, unsigned long long value) {
    Offers offers;
    Fiber& own = threads_[current_];
    own.key = lanes.key;
    own.value = value;
    own.offers = &offers;
    wait(lanes.is_position ? State::converging : State::meeting);
    return offers;
  }

  void pass_turn() { wait(State::spinning); }

  ~Fibers() {
    for (const Stack& stack : stacks_) munmap(stack.memory, stack_bytes);
  }

 private:
  enum class State { unstarted, ready, at_barrier, meeting, converging, spinning, done };
  struct Fiber {
    Thread thread;
    State state = State::unstarted;
    jmp_buf* context = nullptr;
    unsigned key = 0;
    unsigned long long value = 0;
    Offers* offers = nullptr;
  };

  struct Stack {
    void* memory;
    jmp_buf* idle;  // Where it waits for a thread to start; null if it has to start anew.
  };

  static constexpr size_t stack_bytes = 1 << 20, guard_bytes = 1 << 16;
  // How many rounds converging lanes wait for spinning ones, which may be waiting for them.
  static constexpr unsigned patience = 256;

  void wait(State state) {
    jmp_buf context;
    threads_[current_].state = state;
    threads_[current_].context = &context;
    switch_stack(context, home_);
  }

  // A thread that returns leaves its stack to the next, so a kernel that never waits needs one.
  void run_threads() {
    try {
      do {
        running_thread = &threads_[current_].thread;
        (*body_)(*running_thread);
        threads_[current_].state = State::done;
      } while (++current_ < threads_.size() && threads_[current_].state == State::unstarted);
    } catch (Fault) {
      has_failed_ = true;
    }
  }

  static void serve() {
    Fibers& self = *running;
    const size_t own = self.stacks_used_ - 1;
    for (jmp_buf idle;;) {
      self.stacks_[own].idle = nullptr;
      self.run_threads();
      self.stacks_[own].idle = &idle;
      switch_stack(idle, self.home_);
    }
  }

  [[gnu::noinline]] void start(void* stack) {
    ucontext_t fresh;
    getcontext(&fresh);
    fresh.uc_stack = {};
    fresh.uc_stack.ss_sp = stack;
    fresh.uc_stack.ss_size = stack_bytes;
    fresh.uc_link = nullptr;
    makecontext(&fresh, serve, 0);
    if (_setjmp(home_) == 0) setcontext(&fresh);
  }

  void resume(unsigned rank) {
    Fiber& fiber = threads_[current_ = rank];
    running_thread = &fiber.thread;
    if (fiber.state != State::unstarted) return switch_stack(home_, *fiber.context);
    if (stacks_used_ == stacks_.size()) {
      void* memory = mmap(nullptr, stack_bytes, PROT_READ | PROT_WRITE,
                          MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
      if (memory == MAP_FAILED) stop("there is no memory for a thread's stack");
      // This fails once the process has too many mappings, and the stack serves all the same.
      mprotect(memory, guard_bytes, PROT_NONE);
      stacks_.push_back({memory, nullptr});
    }
    const Stack stack = stacks_[stacks_used_++];
    stack.idle ? switch_stack(home_, *stack.idle) : start(stack.memory);
  }

  // The lanes of the warp that starts at rank `first`, as a mask.
  template <class Test>
  unsigned lanes_where(unsigned first, Test test) const {
    unsigned lanes = 0;
    for (unsigned lane = 0; lane < warp_size && first + lane < threads_.size(); ++lane)
      lanes |= unsigned{test(threads_[first + lane])} << lane;
    return lanes;
  }
  unsigned lanes_in(unsigned first, State state) const {
    return lanes_where(first, [&](const Fiber& fiber) { return fiber.state == state; });
  }

  void release(unsigned first, unsigned lanes) {
    Offers offers = {};
    for (unsigned lane = 0; lane < warp_size; ++lane)
      if (lanes >> lane & 1) offers.values[lane] = threads_[first + lane].value;
    for (; lanes != 0; lanes &= lanes - 1) {
      Fiber& fiber = threads_[first + __builtin_ctz(lanes)];
      *fiber.offers = offers;
      fiber.state = State::ready;
    }
  }

  // Ends one warp operation, if one can end. Lanes that have returned take no part.
  bool release_some(unsigned first) {
    const unsigned live =
        lanes_where(first, [](auto& fiber) { return fiber.state != State::done; });
    for (unsigned left = lanes_in(first, State::meeting); left != 0; left &= left - 1) {
      const unsigned lane = __builtin_ctz(left), named = threads_[first + lane].key & live;
      const unsigned agreeing = lanes_where(first, [&](const Fiber& fiber) {
        return fiber.state == State::meeting && (fiber.key & live) == named;
      });
      if ((named & ~agreeing) == 0) return release(first, named | 1U << lane), true;
    }
    unsigned& waited = rounds_waited_[first / warp_size];
    unsigned earliest = UINT_MAX;
    for (unsigned left = lanes_in(first, State::converging); left != 0; left &= left - 1)
      earliest = std::min(earliest, threads_[first + __builtin_ctz(left)].key);
    if (earliest == UINT_MAX) return waited = 0, false;
    if (lanes_in(first, State::spinning) != 0 && waited++ < patience) return false;
    release(first, lanes_where(first, [&](const Fiber& fiber) {
              return fiber.state == State::converging && fiber.key == earliest;
            }));
    return true;
  }

  // Runs each warp for as long as it can go on, and tells whether any thread is left.
  bool run_round() {
    for (unsigned first = 0; first < threads_.size(); first += warp_size) do {
        for (unsigned rank = first; rank < first + warp_size && rank < threads_.size(); ++rank)
          if (threads_[rank].state <= State::ready && !has_failed_) resume(rank);
      } while (!has_failed_ && release_some(first));

    const auto any_in = [&](State state) {
      return std::any_of(threads_.begin(), threads_.end(),
                         [&](const Fiber& fiber) { return fiber.state == state; });
    };
    const State woken = any_in(State::spinning) ? State::spinning : State::at_barrier;
    if (woken == State::spinning) {
      has_failed_ |= kernel_fault != 0;
      std::this_thread::yield();
    } else {
      if (any_in(State::meeting) && !has_failed_)
        stop("a warp operation waits for a lane of its mask that never gets there");
      votes_ = std::exchange(pending_votes_, 0);
    }
    for (Fiber& fiber : threads_)
      if (fiber.state == woken) fiber.state = State::ready;
    return any_in(State::ready);
  }

  std::vector<Fiber> threads_;
  std::vector<Stack> stacks_;
  const std::function<void(const Thread&)>* body_ = nullptr;
  jmp_buf home_;
  size_t current_ = 0, stacks_used_ = 0;
  unsigned rounds_waited_[most_threads / warp_size] = {};
  int votes_ = 0, pending_votes_ = 0;
  bool has_failed_ = false;
};

inline thread_local Fibers fibers;

#endif

ALPAKA_FN_HOST_ACC inline void converge([[maybe_unused]] unsigned position) {
#if !KPA_ON_GPU
  if (in_kernel()) Fibers::of_kernel().meet({position, true}, 0);
#endif
}

struct StatementEnd {
  ALPAKA_FN_HOST_ACC ~StatementEnd() { converge(2 * line + 1); }
  unsigned line;
};

}  // namespace detail

template <class TAcc, class Body>
KPA_DETAIL_FN void for_each_waiting_thread(const TAcc& acc, const Body& body) {
#if KPA_ON_GPU
  kpa::for_each_thread(acc, body);
#else
  detail::fibers.run(Block(acc), [&](const Thread& thread) { Body{body}(thread); });
#endif
}

// As a default argument, this is the line of the call.
#if KPA_ON_GPU
#define KPA_DETAIL_LINE 0
#else
#define KPA_DETAIL_LINE __builtin_LINE()
#endif

// These say where a thread waits without a barrier, and do nothing on a GPU.
ALPAKA_FN_HOST_ACC inline void yield() {
#if !KPA_ON_GPU
  if (detail::Fibers::running) detail::Fibers::running->pass_turn();
#endif
}
template <class T>
ALPAKA_FN_HOST_ACC bool yielding(T&& condition) {
  return static_cast<bool>(condition) && (kpa::yield(), true);
}
ALPAKA_FN_ACC inline void nanosleep([[maybe_unused]] unsigned time) {
  KPA_DETAIL_ON_CUDA(__nanosleep(time), kpa::yield());
}
ALPAKA_FN_HOST_ACC inline void converge_warp(unsigned line = KPA_DETAIL_LINE) {
  detail::converge(2 * line);
}
// In `part[i] += kpa::lockstep(part[i + 16]);` all lanes load, then store, and then go on.
template <class T>
ALPAKA_FN_HOST_ACC T lockstep(T value, unsigned line = KPA_DETAIL_LINE,
                              detail::StatementEnd&& end = {}) {
  detail::converge(2 * (end.line = line));
  return value;
}

}  // namespace KPA_NAMESPACE
}  // namespace kpa
