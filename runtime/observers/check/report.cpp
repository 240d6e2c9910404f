#include "report.hpp"

#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include <mutex>
#include <set>

#include "../../backends/cpu/src/status.hpp"
#include "places.hpp"
#include "running.hpp"
#include "sanitizer.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::check {
namespace {

std::mutex printing;

// An optimiser gives line 0 to code that it has merged, and then the caller's line is the best.
std::vector<std::string> lines_of(const Trace& trace) {
  std::vector<std::string> lines;
  for (const Place& place : program_places_of(trace))
    if (place.line != 0) lines.push_back(place.text());
  return lines;
}

}  // namespace

std::string format(const char* pattern, ...) {  // NOLINT(modernize-avoid-variadic-functions)
  char text[1024];
  va_list arguments;
  va_start(arguments, pattern);
  vsnprintf(text, sizeof text, pattern, arguments);
  va_end(arguments);
  return text;
}

std::string thread_text(unsigned rank) {
  const dim3 size = watch.running->block.size();
  return format("thread (%u,%u,%u)", rank % size.x, rank / size.x % size.y, rank / size.x / size.y);
}

std::string access_text(const Access& access) {
  return format("%s%s of %zu byte%s", access.manner & by_atomic ? "atomic " : "",
                access.manner & writing ? "write" : "read", access.bytes,
                access.bytes == 1 ? "" : "s");
}

Trace trace_of(const Access& access) {
  const Trace whole = Trace::here();
  Trace trace;
  for (const void* address : whole)
    if (trace.size != 0 || address == access.site) trace.frames[trace.size++] = address;
  return trace.size != 0 ? trace : Trace::of(access.site);
}

Message::Message(const Trace& where, std::string text, unsigned rank) : text_(std::move(text)) {
  const Running* running = watch.running;
  // A kernel that runs inside its launch has the host's frames below its own.
  Trace own;
  for (const void* address : where) {
    const bool is_core = places_of(Trace::of(address)).back().owner == Place::Owner::core;
    if (running && is_core && !lines_of(own).empty()) break;
    own.frames[own.size++] = address;
  }
  for (const std::string& line : lines_of(own)) {
    if (place_.empty())
      place_ = line;
    else if (line != place_)
      callers_ += line + ": note: called from here\n";
  }
  if (!running || !running->note) return;
  const uint3 block = running->block.index();
  text_ += ", in kernel '" + running->note->name +
           format("', block (%u,%u,%u), ", block.x, block.y, block.z) +
           thread_text(rank == running_thread ? running->rank : rank);
}

Message& Message::note(const Trace& where, const std::string& text) {
  const std::vector<std::string> lines = lines_of(where);
  notes_ += (lines.empty() ? "kp" : lines[0]) + ": note: " + text + '\n';
  return *this;
}

Message& Message::note(const std::string& text) { return note({}, text); }

std::string Message::spelled(const char* severity) const {
  return (place_.empty() ? "kp" : place_) + ": " + severity + ": " + text_ + '\n' + callers_ +
         notes_;
}

void Message::stop() {
  if (watch.running && watch.running->note) {
    // The innermost line is in the entry function, if the kernel has one.
    const LaunchNote& launch = *watch.running->note;
    const std::vector<std::string> lines = lines_of(launch.trace);
    const size_t skipped = *launch.kernel.entry ? 1 : 0;
    if (skipped < lines.size()) notes_ += lines[skipped] + ": note: the kernel was launched here\n";
  }
  // The lock is kept, so that of several failing workers only one is heard.
  printing.lock();
  flush_kernel_output();
  fflush(stdout);
  fputs(spelled("error").c_str(), stderr);
  fflush(stderr);
  _exit(kp_defect_status);
}

void Message::warn() {
  const std::lock_guard lock(printing);
  if (immortal<std::set<std::string>>().insert(place_ + text_).second)
    fputs(spelled("warning").c_str(), stderr);
}

}  // namespace detail::check
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
