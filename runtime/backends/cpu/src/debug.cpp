// Output, assertions and clocks in kernels.
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <string>
#include <tuple>
#include <vector>

#include <kp/acc.hpp>
#include <kp/debug.hpp>

#include "launch.hpp"
#include "machine.hpp"
#include "status.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {
namespace {

// Where a GPU would overwrite its oldest output, this prints it early.
constexpr size_t max_held_bytes = 16 << 20;

class KernelOutput {
 public:
  void add(FILE* stream, std::string text) {
    [[maybe_unused]] static const int at_exit = atexit(flush_kernel_output);
    const std::lock_guard lock(mutex_);
    held_bytes_ += text.size() + sizeof(Piece);
    const WorkPosition position = work_position();
    pieces_.push_back(
        {{position.launch, position.first_block, pieces_.size()}, stream, std::move(text)});
    if (held_bytes_ > max_held_bytes) print_held();
  }

  void flush() {
    if (held_bytes_ == 0) return;
    const std::lock_guard lock(mutex_);
    print_held();
  }

 private:
  struct Piece {
    std::tuple<unsigned long long, unsigned long long, size_t> order;  // Launch, block, arrival.
    FILE* stream;
    std::string text;
  };

  void print_held() {
    std::sort(pieces_.begin(), pieces_.end(),
              [](const Piece& left, const Piece& right) { return left.order < right.order; });
    for (const Piece& piece : pieces_)
      fwrite(piece.text.data(), 1, piece.text.size(), piece.stream);
    pieces_.clear();
    held_bytes_ = 0;
  }

  std::mutex mutex_;
  std::vector<Piece> pieces_;
  std::atomic<size_t> held_bytes_{0};
};

std::string formatted(const char* format, va_list arguments) {
  va_list again;
  va_copy(again, arguments);
  std::string text(std::max(vsnprintf(nullptr, 0, format, arguments), 0), '\0');
  vsnprintf(text.data(), text.size() + 1, format, again);
  va_end(again);
  return text;
}

__attribute__((format(__printf__, 1, 2))) void hold_error(const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  immortal<KernelOutput>().add(stderr, formatted(format, arguments));
  va_end(arguments);
}

// What printf returns in a kernel.
int count_arguments(const char* format) {
  int count = 0;
  for (const char* next = strchr(format, '%'); next && next[1]; next = strchr(next + 2, '%'))
    count += next[1] != '%';
  return count;
}

}  // namespace

void flush_kernel_output() { immortal<KernelOutput>().flush(); }

bool assertion_failed(const char* condition, const char* file, int line, const char* function) {
  if (!in_kernel()) {
    fprintf(stderr, "%s:%d: %s: Assertion `%s' failed.\n", file, line, function, condition);
    abort();
  }
  // A plain loop keeps its indices in registers, so they are known only with an ambient Acc.
  if (const Acc* acc = thread_state.ambient) {
    const uint3 block = acc->block(), thread = acc->thread();
    hold_error("%s:%d: %s: block: [%u,%u,%u], thread: [%u,%u,%u] Assertion `%s` failed.\n", file,
               line, function, block.x, block.y, block.z, thread.x, thread.y, thread.z, condition);
  } else {
    hold_error("%s:%d: %s: Assertion `%s` failed.\n", file, line, function, condition);
  }
  raise_fault(error_assert);
  abandon_kernel();
}

}  // namespace detail

void trap() {
  if (!in_kernel()) abort();
  detail::raise_fault(error_launch_failure);
  detail::abandon_kernel();
}

int printf(const char* format, ...) {  // NOLINT(modernize-avoid-variadic-functions)
  if (!format) return -1;
  va_list arguments;
  va_start(arguments, format);
  int result = 0;
  if (in_kernel()) {
    detail::immortal<detail::KernelOutput>().add(stdout, detail::formatted(format, arguments));
    result = detail::count_arguments(format);
  } else {
    result = vprintf(format, arguments);
  }
  va_end(arguments);
  return result;
}

// The device reports a clock rate of 1 GHz.
long long clock64() { return detail::nanoseconds_now(); }

clock_t clock() { return in_kernel() ? clock64() : ::clock(); }

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
