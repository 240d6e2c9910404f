// Stops a program in which every kernel thread only waits, and no other thread can come to its
// help.
#pragma once

#include <kp/backend/acc.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// What one OS thread knows of the block that it runs.
class WaitWatch {
 public:
  WaitWatch() = default;
  WaitWatch(const WaitWatch&) = delete;
  ~WaitWatch() { note_work(); }

  // A thread has done something outside an idle loop.
  void note_work() {
    turns_ = 0;
    if (since_ != 0) end_idleness();
  }
  // One has gone round an idle loop.
  void note_idle_turn(const Acc& acc, const char* file, int line) {
    if (++turns_ % 256 == 0) look_round(acc, file, line);
  }

 private:
  void end_idleness();
  void look_round(const Acc& acc, const char* file, int line);

  unsigned turns_ = 0;
  long long since_ = 0;
  bool is_listed_ = false;
};

// For a thread of the runtime's that never helps a kernel by itself.
void count_as_idle();

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
