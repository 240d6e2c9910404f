#include "stacks.hpp"

#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include <atomic>

#include <kp/acc.hpp>

#include "launch.hpp"
#include "machine.hpp"
#include "status.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

// A whole number of pages for every page size in use.
constexpr size_t guard_bytes = 64 << 10;
constexpr size_t stagger_bytes = 4096;
constexpr size_t signal_stack_bytes = 64 << 10;

constexpr char overflow_message[] =
    "kp: a kernel thread overflowed its stack; raise KP_FIBER_STACK_SIZE\n";

thread_local const StackPool* own_pool = nullptr;
struct sigaction previous_action;

// Mappings that guards take up. They leave half of vm.max_map_count to the program.
std::atomic<size_t> guard_mappings{0};

[[noreturn]] void report_overflow() {
  [[maybe_unused]] const ssize_t written =
      write(STDERR_FILENO, overflow_message, sizeof overflow_message - 1);
  abort();
}

// As on a GPU the kernel ends, and the next wait gives the error. Few programs check that.
[[noreturn]] void fail_kernel(const void* address) {
  char message[160];
  const int length = snprintf(message, sizeof message,
                              "kp: a kernel used the illegal address %p; `kernport run --check` "
                              "or KP_CHECK finds the line\n",
                              address);
  if (!has_faulted()) [[maybe_unused]]
    const ssize_t written = write(STDERR_FILENO, message, length);
  sigset_t blocked;
  sigemptyset(&blocked);
  sigaddset(&blocked, SIGSEGV);
  pthread_sigmask(SIG_UNBLOCK, &blocked, nullptr);
  raise_fault(error_illegal_address);
  abandon_kernel();
}

void on_segmentation_fault(int number, siginfo_t* info, void* context) {
  if (own_pool && own_pool->is_guard(info->si_addr)) report_overflow();
  const bool is_alone =
      previous_action.sa_handler == SIG_DFL || previous_action.sa_handler == SIG_IGN;
  // A positive code means that the processor raised it. In a framework, the other handler may be
  // that of another copy of the runtime.
  if ((is_alone || framework()) && in_kernel() && info->si_code > 0) fail_kernel(info->si_addr);
  if (is_alone) {
    // The signal is blocked here, so it is delivered on return, at the faulting instruction.
    signal(number, SIG_DFL);
    raise(number);
  } else if (previous_action.sa_flags & SA_SIGINFO) {
    previous_action.sa_sigaction(number, info, context);
  } else {
    previous_action.sa_handler(number);
  }
}

bool install_handler() {
  struct sigaction action = {};
  action.sa_sigaction = on_segmentation_fault;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  return sigaction(SIGSEGV, &action, &previous_action) == 0;
}

// Linux 6.13 can guard pages without splitting their mapping.
bool install_light_guard([[maybe_unused]] char* guard) {
#ifdef __linux__
  constexpr int madv_guard_install = 102;
  return madvise(guard, guard_bytes, madv_guard_install) == 0;
#else
  return false;
#endif
}

}  // namespace

void catch_faults() { [[maybe_unused]] static const bool installed = install_handler(); }

StackPool::StackPool() {
  own_pool = this;
  // The handler cannot run on the stack that has overflowed.
  stack_t current = {};
  if (sigaltstack(nullptr, &current) != 0 || !(current.ss_flags & SS_DISABLE)) return;
  signal_stack_ = malloc(signal_stack_bytes);
  stack_t ours = {};
  ours.ss_sp = signal_stack_;
  ours.ss_size = signal_stack_bytes;
  if (signal_stack_) sigaltstack(&ours, nullptr);
}

StackPool::~StackPool() {
  own_pool = nullptr;
  unmap();
  stack_t current = {};
  if (signal_stack_ && sigaltstack(nullptr, &current) == 0 && current.ss_sp == signal_stack_) {
    current.ss_flags = SS_DISABLE;
    sigaltstack(&current, nullptr);
  }
  free(signal_stack_);
}

void StackPool::reserve(unsigned count, size_t stack_bytes) {
  if (count <= capacity_ && stack_bytes == stack_bytes_) return;
  unmap();
  // An odd number of pages spreads the tops over the sets of the address translation buffers.
  const size_t page = sysconf(_SC_PAGESIZE);
  stride_ = round_up(guard_bytes + stack_bytes + stagger_bytes, page) | page;
  void* mapped = mmap(nullptr, count * stride_, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (mapped == MAP_FAILED)
    fatal("no room for %u fiber stacks of %zu bytes; lower KP_FIBER_STACK_SIZE", count,
          stack_bytes);
#ifdef MADV_NOHUGEPAGE
  // Most stacks touch one page, and huge pages would make all of them resident.
  madvise(mapped, count * stride_, MADV_NOHUGEPAGE);
#endif
  base_ = static_cast<char*>(mapped);
  stack_bytes_ = stack_bytes;
  capacity_ = count;
}

void StackPool::prepare_next() {
  char* guard = base_ + prepared_ * stride_;
  // The guarded stacks are always the first ones.
  if (guarded_ != prepared_++) return;
  if (install_light_guard(guard)) {
    ++guarded_;
  } else if (guard_mappings < machine().max_mappings / 2 &&
             mprotect(guard, guard_bytes, PROT_NONE) == 0) {
    ++guarded_;
    mappings_ += 2;
    guard_mappings += 2;
  }
}

void StackPool::check_unguarded(unsigned count) const {
  // Fresh memory is zero, and frames that run off a stack write to the bytes just below it.
  constexpr size_t watched_words = 32;
  for (unsigned index = guarded_; index < count; ++index) {
    const auto* bottom = reinterpret_cast<const uint64_t*>(base_ + index * stride_ + guard_bytes);
    uint64_t written = 0;
    for (const uint64_t* word = bottom - watched_words; word != bottom; ++word) written |= *word;
    if (written != 0) report_overflow();
  }
}

bool StackPool::is_guard(const void* address) const {
  const size_t offset = reinterpret_cast<uintptr_t>(address) - reinterpret_cast<uintptr_t>(base_);
  return offset < capacity_ * stride_ && offset % stride_ < guard_bytes;
}

void StackPool::unmap() {
  if (base_) munmap(base_, capacity_ * stride_);
  guard_mappings -= mappings_;
  base_ = nullptr;
  capacity_ = prepared_ = guarded_ = mappings_ = 0;
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
