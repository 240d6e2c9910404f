// What a checked kernel calls when a thread starts, waits or ends. The twin of a wait makes the
// switch itself, and so has none to give back.
#include <kp/backend/launch.hpp>
#include <kp/barrier.hpp>
#include <kp/warp.hpp>

#include "running.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

using check::watch;

namespace {

check::Running* fiber_thread() {
  return watch.running && watch.running->is_on_fibers ? watch.running : nullptr;
}

KP_DETAIL_INLINE void resume(check::Running& running, unsigned rank) {
  running.rank = rank;
  running.races.run_thread(rank);
  watch.last_store = nullptr;
}

template <class Wait>
KP_DETAIL_INLINE void suspend(check::Running& running, const Wait& wait) {
  const unsigned rank = running.rank;
  running.races.leave_thread();
  if (watch.last_store) running.stalls.note_progress();
  hand_over(wait());
  resume(running, rank);
}

template <class Wait>
KP_DETAIL_INLINE Handover converge_at(unsigned position, const Wait& wait) {
  check::Running* running = fiber_thread();
  if (!running) return wait();
  running->waits.arrive_at_position(position);
  suspend(*running, wait);
  running->waits.leave_warp_operation();
  return {};
}

}  // namespace

void begin_looped_thread() {
  check::Running& running = *watch.running;
  running.races.leave_thread();
  running.races.run_thread(++running.rank);
}

void begin_fiber_thread(const void* outermost_frame) {
  check::Running& running = *watch.running;
  resume(running, rank_of(*thread_state.ambient));
  running.waits.begin_thread(outermost_frame);
}

void end_fiber_thread() {
  check::Running& running = *watch.running;
  running.races.leave_thread();
  running.waits.end_thread();
  running.stalls.note_progress();
}

void checked_handshake() {
  if (watch.running) watch.running->races.note_handshake();
}

Handover checked_wait_at_barrier(bool vote) {
  check::Running* running = fiber_thread();
  if (!running) return wait_at_barrier(vote);
  running->waits.arrive_at_barrier(__builtin_frame_address(0));
  suspend(*running, [=] { return wait_at_barrier(vote); });
  running->waits.leave_barrier();
  return {};
}

Handover checked_wait_for_lanes(NamedLanes lanes, Exchange exchange, unsigned long long value,
                                unsigned parameter) {
  const auto wait = [=] { return wait_for_lanes(lanes, exchange, value, parameter); };
  check::Running* running = fiber_thread();
  if (!running) return wait();
  running->waits.arrive_with_mask(
      __builtin_frame_address(0), lanes.mask,
      exchange == Exchange::shuffle ? parameter : running->rank % warp_size);
  suspend(*running, wait);
  running->waits.leave_warp_operation();
  return {};
}

Handover checked_wait_for_lanes(ActiveLanes lanes, Exchange exchange, unsigned long long value,
                                unsigned parameter) {
  return converge_at(2 * lanes.line,
                     [=] { return wait_for_lanes(lanes, exchange, value, parameter); });
}

Handover checked_wait_for_convergence(int line, bool end_of_statement) {
  return converge_at(2 * line + end_of_statement,
                     [=] { return wait_for_convergence(line, end_of_statement); });
}

Handover checked_wait_for_turn() {
  check::Running* running = watch.running;
  if (!running) return wait_for_turn();
  running->races.note_handshake();
  if (running->stalls.is_hopeless()) running->waits.report_spinning();
  suspend(*running, wait_for_turn);
  return {};
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
