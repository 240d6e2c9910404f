// Finds threads that spin for ever.
//
// Nothing proves that, so it goes by time: every running block has only spun for some seconds,
// and the host waits too.
#pragma once

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::check {

class Stalls {
 public:
  static void count_waiting_host(int change);

  // An OS thread's part in a grid.
  void begin_work();
  void end_work();

  void note_progress() { has_progressed_ = true; }
  // Called at each turn of a spin loop. True if the program is in a deadlock.
  bool is_hopeless() { return ++turns_ % 1024 == 0 && look_at_clock(); }

 private:
  bool look_at_clock();
  void set_stalled(bool is_stalled);

  bool has_progressed_ = false, is_stalled_ = false;
  unsigned turns_ = 0;
  double last_progress_ = 0, last_hope_ = 0;
};

}  // namespace detail::check
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
