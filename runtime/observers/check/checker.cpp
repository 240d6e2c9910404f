// Starts the checker, and passes the core's events on to its parts.
#include <pthread.h>
#include <stdlib.h>

#include <algorithm>

#include "../../backends/cpu/src/observer.hpp"
#include "../../backends/cpu/src/status.hpp"
#include "arena.hpp"
#include "report.hpp"
#include "running.hpp"
#include "sanitizer.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::check {
namespace {

__thread Running* own_running = nullptr;

// The stack of the calling OS thread.
Window own_stack() {
  static __thread Window stack;
  if (stack.bytes != 0) return stack;
  pthread_attr_t attributes;
  void* start = nullptr;
  if (pthread_getattr_np(pthread_self(), &attributes) != 0) fatal("a thread's stack is not known");
  pthread_attr_getstack(&attributes, &start, &stack.bytes);
  pthread_attr_destroy(&attributes);
  stack.start = number_of(start);
  return stack;
}

// Gives the stack that AddressSanitizer knew before. All the fibers of a block have their stacks in
// one range, so it hears of one switch into them and one back.
Window switch_stacks(Window next) {
  const void* bottom = nullptr;
  size_t bytes = 0;
  void* fake_stack = nullptr;
  __sanitizer_start_switch_fiber(&fake_stack, pointer_to(next.start), next.bytes);
  __sanitizer_finish_switch_fiber(fake_stack, &bottom, &bytes);
  return {number_of(bottom), bytes};
}

class Checker final : public Observer {
 public:
  Checker() {
    const auto destroy = [](void* running) {
      const Pause pause;
      delete static_cast<Running*>(running);
      own_running = nullptr;
    };
    if (pthread_key_create(&key_, destroy) != 0) fatal("no thread-specific key is left");
  }

  Chunk take(Heap&, size_t bytes, MemoryType type) override {
    const Pause pause;
    return {arena().allocate(bytes, type), bytes};
  }
  void give_back(Heap&, const Chunk& chunk) override {
    const Pause pause;
    arena().free(chunk.start);
  }
  void pool_lends(void* pointer, size_t bytes) override {
    const Pause pause;
    arena().lend(pointer, bytes);
  }
  void pool_takes_back(void* pointer) override {
    const Pause pause;
    arena().take_back(pointer);
  }

  // The call returns an error and touches nothing, and a valid program may count on that.
  void refuses(const void* start, size_t bytes) override {
    const Pause pause;
    const auto allocation = arena().nearest(number_of(start));
    if (!allocation || !allocation->bytes.holds(number_of(start))) return;
    const size_t offset = number_of(start) - allocation->bytes.start;
    if (!allocation->is_live && bytes != 0)
      explain_invalid(number_of(start), format("copy or fill of %zu bytes", bytes), Trace::here());
    if (!allocation->is_live)
      Message(Trace::here(), "double free, which fails")
          .note(allocation->freed_at, "it was freed here")
          .warn();
    else if (bytes > allocation->bytes.bytes - offset)
      Message(Trace::here(), format("a copy or fill of %zu bytes fails, since only %zu are left in "
                                    "the allocation",
                                    bytes, allocation->bytes.bytes - offset))
          .note(allocation->allocated_at, "it was allocated here")
          .warn();
  }

  void copies(int change) override { watch.pauses += change; }
  void host_waits(int change) override { Stalls::count_waiting_host(change); }

  void begin_work(const WorkDiv& workdiv, const KernelWork& work) override {
    const Pause pause;
    Running& running = own_running ? *own_running : make_running();
    running.note = work.note;
    running.is_on_fibers = !work.run_blocks;
    running.arguments = {number_of(work.closure), work.note ? work.note->kernel.closure_bytes : 0};
    for (Window& range : running.allowed) range = {};
    running.stalls.begin_work();
    thread_state.dynamic_shared = running.shared.resize_dynamic(workdiv.shared_bytes);
    size_t scale = 0;
    __asan_get_shadow_mapping(&scale, &watch.shadow);
    watch.open = arena().in_use();
    // What lies above is the host's, where a kernel runs inside its launch.
    const uintptr_t bottom = own_stack().start;
    watch.stack = {bottom, number_of(__builtin_dwarf_cfa()) - bottom};
    watch.running = &running;
  }

  void end_work() override {
    leave_fibers();
    watch.running->stalls.end_work();
    watch.running = nullptr;
    watch.open = watch.stack = watch.shared = {};
  }

  void begin_block(const Block& block) override {
    Running& running = *watch.running;
    running.block = block;
    running.rank = ~0U;
    running.races.begin_block();
    if (running.is_on_fibers) running.waits.begin_block();
  }

  void end_block() override {
    leave_fibers();
    if (has_faulted()) return;
    watch.running->races.leave_thread();
    watch.running->races.end_interval();
  }

  void uses_stacks(const void* start, size_t bytes) override {
    watch.stack = {number_of(start), bytes};
    watch.running->outer_stack = switch_stacks(watch.stack);
  }

  void is_stuck(unsigned rank) override { watch.running->waits.report_stuck(rank); }

 private:
  Running& make_running() const {
    own_running = new Running;
    pthread_setspecific(key_, own_running);
    for (const Window& area : own_running->shared.areas()) own_running->races.add_area(area);
    return *own_running;
  }

  static void leave_fibers() {
    Window& outer = watch.running->outer_stack;
    if (outer.bytes != 0) switch_stacks(outer);
    outer = {};
  }

  pthread_key_t key_ = {};
};

void after_sanitizer_report(const char*) {
  const Pause pause;
  const Trace trace = Trace::here();
  explain_invalid(number_of(__asan_get_report_address()), "access", trace);
  Message(trace, std::string(__asan_get_report_description()) + ", as reported above").stop();
}

void after_allocation(const volatile void* start, size_t bytes) {
  if (!watch.running || watch.pauses != 0) return;
  const Pause pause;
  note_kernel_allocation({number_of(start), bytes});
}

// This comes after the destructors of static objects.
[[gnu::destructor]] void warn_of_leaks() {
  const Pause pause;
  arena().warn_of_leaks();
}

}  // namespace

void start_checking() {
  if (observer) return;
  const Pause pause;
  arena();
  for (const Module& module : modules())
    for (const Variable& variable : module.statics)
      __asan_poison_memory_region(pointer_to(variable.start - variable.padding_before),
                                  variable.padding_before);
  __asan_set_error_report_callback(after_sanitizer_report);
  __sanitizer_install_malloc_and_free_hooks(after_allocation, [](const volatile void*) {});
  caches_buffers = false;
  observer = new Checker;
}

}  // namespace detail::check

const detail::LaunchNote* detail::note_checked_launch(const KernelDescription& kernel) {
  using namespace check;
  const Pause pause;
  const Window stack = watch.running ? watch.stack : own_stack();
  const void* frame = __builtin_frame_address(0);
  Trace trace;
  if (stack.holds(number_of(frame))) trace.take_frames(frame, pointer_to(stack.end() - 16));
  // Where a recursion launches, each path would get a note.
  trace.size = std::min(trace.size, 8);
  return note_for(kernel, trace);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
