#include "stalls.hpp"

#include <stdlib.h>

#include <atomic>

#include "../../backends/cpu/src/machine.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::check {
namespace {

// A host that does not wait may yet do what the kernel waits for.
constexpr int patience_with_busy_host = 10;

std::atomic<int> waiting_hosts{0}, workers{0}, stalled_workers{0};

double patience_in_seconds() {
  const char* text = getenv("KP_CHECK_PATIENCE");
  const double seconds = text ? strtod(text, nullptr) : 0;
  return seconds > 0 ? seconds : 3;
}

}  // namespace

void Stalls::count_waiting_host(int change) { waiting_hosts += change; }

void Stalls::begin_work() {
  ++workers;
  note_progress();
}

void Stalls::end_work() {
  set_stalled(false);
  --workers;
}

void Stalls::set_stalled(bool is_stalled) {
  if (is_stalled != is_stalled_) stalled_workers += is_stalled ? 1 : -1;
  is_stalled_ = is_stalled;
}

bool Stalls::look_at_clock() {
  static const double patience = patience_in_seconds();
  const double now = nanoseconds_now() * 1e-9;
  if (has_progressed_) last_progress_ = now;
  has_progressed_ = false;
  // The second half gives a thread time to see what another did last.
  const double half = (waiting_hosts > 0 ? patience : patience * patience_with_busy_host) / 2;
  set_stalled(now - last_progress_ > half);
  if (!is_stalled_ || stalled_workers < workers) last_hope_ = now;
  return now - last_hope_ > half;
}

}  // namespace detail::check
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
