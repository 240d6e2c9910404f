// What only the CPU back ends promise: messages for fatal mistakes, fairness, output order, slack
// round allocations, and settings. On another back end there is nothing to check.
#undef NDEBUG
#include <kp/kp.hpp>

#include "expect.hpp"

#if !KP_ON_CPU

int main() { return verdict(); }

#else

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <string>

template <class Mark, class Body>
struct kernel : Mark {
  void operator()(const kp::Acc& acc, Body body) const { body(acc); }
};

struct Unmarked {};

template <class Mark = Unmarked, class Body>
void start(dim3 grid, dim3 block, Body body) {
  kp::launch(nullptr, kp::make_workdiv(grid, block), kernel<Mark, Body>{}, body);
}

template <class Mark = Unmarked, class Body>
void run(dim3 grid, dim3 block, Body body) {
  start<Mark>(grid, block, body);
  kp::synchronize_device();
}

// What a child process prints, then how it ended. OpenMP does not survive a fork, so these come
// before any launch in the parent.
template <class Child>
std::string outcome(Child child) {
  int ends[2];
  fflush(stdout);
  if (pipe(ends) != 0) return "no pipe";
  const pid_t process = fork();
  if (process == 0) {
    const rlimit no_core = {0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
    dup2(ends[1], STDOUT_FILENO);
    dup2(ends[1], STDERR_FILENO);
    alarm(60);
    child();
    exit(0);
  }
  close(ends[1]);
  std::string text;
  for (char next; read(ends[0], &next, 1) == 1;) text += next;
  close(ends[0]);
  int status = 0;
  waitpid(process, &status, 0);
  return text +
         (WIFSIGNALED(status) ? "[signal " + std::to_string(WTERMSIG(status)) + "]" : "[exit]");
}

bool has(const std::string& text, const char* part) { return text.find(part) != std::string::npos; }

int recurse(int depth) {
  volatile char frame[1000];
  frame[depth % sizeof frame] = 1;  // A constant index would let Clang keep one byte only.
  return depth == 0 ? 0 : recurse(depth - 1) + frame[depth % sizeof frame];
}

void recurse_in_kernel() {
  run(4, 8, [](const kp::Acc& acc) {
    kp::sync_block_threads(acc);
    if (acc.thread().x == 5) recurse(2000);
  });
}

void fatal_mistakes() {
  EXPECT(has(outcome([] {
               run<kp::NeverWaits>(4, 2, [](const kp::Acc& acc) { kp::sync_block_threads(acc); });
             }),
             "marked NeverWaits"));
  EXPECT(has(outcome([] { run<kp::NeverWaits>(1, 1, [](const kp::Acc&) { kp::current_acc(); }); }),
             "lacks UsesAmbient"));
  EXPECT(has(outcome([] {
               run(1, 64, [](const kp::Acc& acc) {
                 if (acc.thread().x == 35) kp::sync_warp(acc);
                 kp::sync_block_threads(acc);
               });
             }),
             "deadlock in block (0, 0, 0): lane 3 of warp 1"));
  EXPECT(has(outcome(recurse_in_kernel), "overflowed its stack"));
  EXPECT(outcome([] {
           kp::set_fiber_stack_size(4 << 20);
           recurse_in_kernel();
         }) == "[exit]");
  // A signal that no bad access raised is still the program's own.
  EXPECT(outcome([] { run(1, 1, [](const kp::Acc&) { raise(SIGSEGV); }); }) == "[signal 11]");
}

void output_and_faults() {
  EXPECT(outcome([] {
           start(5, 2, [](const kp::Acc& acc) { kp::printf("%u", acc.global().x); });
           printf("first ");
           kp::synchronize_device();
           printf(" last");
         }) == "first 0123456789 last[exit]");
  EXPECT(outcome([] { start(2, 1, [](const kp::Acc&) { kp::printf("late "); }); }) ==
         "late late [exit]");

  // Work that will never end does not keep the process.
  EXPECT(outcome([] {
           start(1, 1, [](const kp::Acc&) {
             while (kp::yielding(true)) usleep(1000);
           });
         }) == "[exit]");

  // The other threads and blocks spin for ever unless the fault ends them.
  const std::string failed = outcome([] {
    start(2, 40, [](const kp::Acc& acc) {
      KP_ASSERT(acc.global().x != 33);
      while (kp::yielding(true)) {
      }
    });
    const int at_launch = kp::get_last_error(), at_wait = kp::synchronize_device();
    kp::reset_device();
    start<kp::NeverWaits>(9, 9, [](const kp::Acc&) { kp::trap(); });
    printf("%d %d %d", at_launch, at_wait, kp::synchronize_device());
  });
  EXPECT(has(failed, "block: [0,0,0], thread: [33,0,0] Assertion `acc.global().x != 33` failed."));
  EXPECT(has(failed, "0 710 719[exit]"));

  EXPECT(has(outcome([] {
               setenv("KP_NUM_THREADS", "many", 1);
               setenv("KP_FIBER_STACK_SIZE", "1M", 1);
               printf("%d %zu", kp::get_thread_count() > 0, kp::get_fiber_stack_size());
             }),
             "KP_NUM_THREADS=many: expected a number from 1 to 4096\n1 1048576[exit]"));
}

void fairness() {
  // Lanes that converge at a later line must not starve beside lanes that spin through an earlier.
  volatile bool released = false;
  run(1, 32, [&](const kp::Acc& acc) {
    if (acc.thread().x < 16) {
      while (kp::yielding(!released)) kp::converge_warp();
    } else {
      kp::converge_warp();
      released = true;
    }
  });

  // A short spin does not split the warp.
  volatile unsigned turn = 31;
  unsigned together = kp::all_lanes;
  run(1, 32, [&](const kp::Acc& acc) {
    while (kp::yielding(turn != acc.thread().x)) {
    }
    turn = turn - 1;
    const unsigned active = kp::active_mask(acc);
    together &= active;
  });
  EXPECT(together == kp::all_lanes);

  // As many blocks as there are multiprocessors do run at once.
  kp::set_thread_count(5);
  int blocks = 0, arrived = 0;
  kp::get_device_attribute(&blocks, kp::attribute_multiprocessor_count, 0);
  run(blocks, 1024, [&](const kp::Acc& acc) {
    kp::sync_block_threads(acc);
    if (acc.thread().x == 0) kp::atomic_add(&arrived, 1);
    while (kp::yielding(kp::atomic_add(&arrived, 0) != blocks)) {
    }
  });
}

// A launch that reaches these blocks has billions of threads, so the loop is called directly.
void indices_wrap() {
  for (unsigned index : {(1U << 21) - 2, (1U << 21) - 1, 1U << 21, 1U << 22}) {
    unsigned seen[1024] = {};
    const kp::Block block({index, 0, 0}, 1024, INT_MAX);
    kp::detail::loop_over_threads<true>(
        block, [&](const kp::Acc& acc) { seen[acc.thread().x] = acc.global().x; });
    EXPECT(seen[0] == index * 1024 && seen[1023] == index * 1024 + 1023);
  }
}

void slack_is_readable() {
  for (size_t bytes : {size_t{1}, size_t{1} << 20, size_t{16} << 20}) {
    auto buffer = kp::make_device_buffer<volatile char[]>(nullptr, bytes);
    const char before = buffer.data()[-(1 << 20)], after = buffer.data()[bytes + (1 << 20) - 1];
    static_cast<void>(before + after);
  }
}

void launch_in_parallel_region() {
  int totals[3] = {};
#ifdef _OPENMP
#pragma omp parallel for num_threads(3)
#endif
  for (int host = 0; host < 3; ++host) {
    run(10, 50, [&](const kp::Acc& acc) {
      const int count = kp::sync_block_threads_count(acc, 1);
      if (acc.thread().x == 0) kp::atomic_add(&totals[host], count);
    });
  }
  EXPECT(totals[0] == 500 && totals[1] == 500 && totals[2] == 500);
}

void a_task_cannot_wait_for_itself() {
  const kp::Queue queue;
  kp::enqueue(queue, [] { return kp::synchronize_device(); });
  EXPECT(kp::wait(queue) == kp::error_not_permitted);
}

int main() {
  fatal_mistakes();
  output_and_faults();
  fairness();
  indices_wrap();
  slack_is_readable();
  launch_in_parallel_region();
  a_task_cannot_wait_for_itself();
  return verdict();
}

#endif
