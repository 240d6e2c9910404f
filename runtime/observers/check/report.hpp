// The checker's messages, which look like a compiler's.
#pragma once

#include <string>

#include "../launch_note.hpp"
#include "watch.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::check {

std::string format(const char* pattern, ...) __attribute__((format(__printf__, 1, 2)));
// Such as "thread (3,1,0)", for a thread of the running block.
std::string thread_text(unsigned rank);
// Such as "atomic write of 4 bytes".
std::string access_text(const Access& access);

// The calls that led to the access. Its own frame is first.
Trace trace_of(const Access& access);

// In a kernel a message also names it, with the block and the thread of this rank.
class Message {
 public:
  static constexpr unsigned running_thread = ~0U;

  Message(const Trace& where, std::string text, unsigned rank = running_thread);

  Message& note(const Trace& where, const std::string& text);
  Message& note(const std::string& text);

  // Prints it as an error, and ends the program.
  [[noreturn]] void stop();
  // Prints it, unless the same warning has been given.
  void warn();

 private:
  std::string spelled(const char* severity) const;

  std::string place_, text_, callers_, notes_;
};

}  // namespace detail::check
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
