#include "status.hpp"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include <atomic>

#include <kp/acc.hpp>

#include "observer.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

Observer* observer = nullptr;

namespace {

// A kernel may run on a thread of the host's, whose error is not its own.
Error& last_error() {
  thread_local Error errors[2] = {};
  return errors[in_kernel()];
}
std::atomic<Error> raised_fault{success};
std::atomic<Error> seen_fault{success};

}  // namespace

void fatal(const char* format, ...) {
  flush_kernel_output();
  fflush(stdout);
  // The lock is kept, so that of several failing workers only one is heard.
  flockfile(stderr);
  fputs("kp: ", stderr);
  va_list arguments;
  va_start(arguments, format);
  vfprintf(stderr, format, arguments);
  va_end(arguments);
  fputc('\n', stderr);
  abort();
}

Error record(Error status) {
  if (status != success) last_error() = status;
  return status;
}

void raise_fault(Error fault) {
  Error none = success;
  raised_fault.compare_exchange_strong(none, fault);
}

bool has_faulted() { return raised_fault.load(std::memory_order_relaxed) != success; }

void clear_fault() {
  raised_fault = success;
  if (seen_fault.exchange(success) == last_error()) last_error() = success;
}

Error sticky_error() { return record(seen_fault); }

Error require(bool valid, Error otherwise) {
  if (const Error fault = sticky_error()) return fault;
  return valid ? success : record(otherwise);
}

Error observe_work() {
  flush_kernel_output();
  if (has_faulted()) seen_fault = raised_fault.load();
  return sticky_error();
}

}  // namespace detail

Error peek_last_error() {
  detail::sticky_error();
  return detail::last_error();
}

Error get_last_error() {
  const Error error = peek_last_error();
  detail::last_error() = success;
  return error;
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
