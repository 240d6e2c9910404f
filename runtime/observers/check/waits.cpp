#include "waits.hpp"

#include <algorithm>

#include "places.hpp"
#include "report.hpp"
#include "running.hpp"

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::check {
namespace {

uint64_t bit_for(const Trace& call) {
  uint64_t hash = 0;
  for (const void* address : call) hash = (hash + number_of(address)) * 0x9e3779b97f4a7c15;
  return uint64_t{1} << (hash >> 58);
}

// Whether two calls at different addresses are one call in the source. Clang may copy a call, and
// says its column. GCC's sanitizer gives no columns, but the build's flags keep GCC from copying.
bool are_same_call(const Trace& one, const Trace& other) {
  const std::vector<Place> first = program_places_of(one), second = program_places_of(other);
  const auto is_merged = [](const Place& place) { return place.line == 0; };
  if (first.empty() || std::any_of(first.begin(), first.end(), is_merged) ||
      std::any_of(second.begin(), second.end(), is_merged))
    return true;
  return first == second && (first[0].column != 0 || places_of(one) != places_of(other));
}

// Whether the store is written below the call, in a function that makes the call or in a lambda
// there. A helper or a destructor, which an early return may share, is written above.
bool comes_after(const void* store, const Trace& call) {
  const std::vector<Place> stores = program_places_of(Trace::of(store));
  for (const Place& caller : program_places_of(call))
    for (const Place& place : stores) {
      if (place.file != caller.file || place.line <= caller.line || caller.line == 0) break;
      if (place.function == caller.function) return true;
    }
  return false;
}

}  // namespace

Waits::Thread& Waits::self() { return threads_[running_.rank]; }
Waits::Warp& Waits::warp() { return warps_[running_.rank / warp_size]; }
unsigned Waits::lane_bit() const { return 1U << running_.rank % warp_size; }

void Waits::begin_block() {
  const dim3 size = running_.block.size();
  const unsigned threads = size.x * size.y * size.z;
  warp_count_ = (threads + warp_size - 1) / warp_size;
  for (unsigned index = 0; index < warp_count_; ++index) {
    const unsigned lanes = threads - index * warp_size;
    warps_[index] = {lanes >= warp_size ? ~0U : (1U << lanes) - 1, 0, 0, 0};
  }
  barrier_count_ = 0;
  bypasses_.clear();
}

void Waits::begin_thread(const void* outermost_frame) {
  self().outermost_frame = outermost_frame;
  self().waited_at = 0;
}

void Waits::end_thread() {
  Thread& thread = self();
  thread.last_store = watch.last_store;
  warp().live &= ~lane_bit();
  if (thread.last_store) warp().ended |= lane_bit();
  for (const Bypass& bypass : bypasses_) {
    if (bypass.last_store != thread.last_store || bypass.waiter != running_.rank) continue;
    const Pause pause;
    if (harmless_bypasses_.insert({bypass.call, Trace::of(bypass.last_store)}).second &&
        comes_after(bypass.last_store, bypass.call))
      report(bypass);
  }
}

void Waits::record_call(const void* frame) {
  Thread& thread = self();
  thread.call.take_frames(frame, thread.outermost_frame);
  thread.waited_at |= bit_for(thread.call);
}

void Waits::arrive_at_barrier(const void* frame) {
  record_call(frame);
  warp().at_barrier |= lane_bit();
  if (barrier_count_++ == 0) first_at_barrier_ = running_.rank;
  const Trace &own = self().call, &first = threads_[first_at_barrier_].call;
  if (own == first) return;
  const Pause pause;
  if (!same_calls_.insert({own, first}).second || are_same_call(own, first)) return;
  Message(own, "divergent barrier: the threads of a block wait at different barriers")
      .note(first, thread_text(first_at_barrier_) + " waits at this barrier")
      .stop();
}

// The first thread to go on does this for all.
void Waits::leave_barrier() {
  if (!(warp().at_barrier & lane_bit())) return;
  for (unsigned index = 0; index < warp_count_; ++index) {
    warps_[index].at_barrier = 0;
    note_absentees(index, ~0U, true);
  }
  barrier_count_ = 0;
  running_.races.end_interval();
  running_.stalls.note_progress();
}

void Waits::arrive_with_mask(const void* frame, unsigned mask, unsigned source) {
  record_call(frame);
  if (!(mask & lane_bit())) {
    const Pause pause;
    Message(self().call, format("bad warp mask: 0x%08x leaves out lane %u, which makes the call",
                                mask, running_.rank % warp_size))
        .stop();
  }
  arrive_at_position(mask);
  self().has_mask = true;
  self().source = source;
}

void Waits::arrive_at_position(unsigned position) {
  self().key = position;
  self().has_mask = false;
  warp().in_operation |= lane_bit();
}

// The first lane to go on does this for all that were released with it.
void Waits::leave_warp_operation() {
  if (!(warp().in_operation & lane_bit())) return;
  const unsigned index = running_.rank / warp_size;
  const Thread& thread = self();
  unsigned lanes = 0;
  for (unsigned rest = warp().in_operation; rest != 0; rest &= rest - 1) {
    const Thread& other = threads_[index * warp_size + __builtin_ctz(rest)];
    if (other.key == thread.key && other.has_mask == thread.has_mask) lanes |= rest & -rest;
  }
  warp().in_operation &= ~lanes;
  running_.races.synchronise_lanes(index, lanes, lanes == warp().live);
  if (!thread.has_mask) return;
  check_broadcast(lanes);
  note_absentees(index, thread.key, false);
}

// A lane at the edge of a shuffle often reads from outside the mask, and drops the value. Nobody
// means to do that with a value that all lanes read.
void Waits::check_broadcast(unsigned lanes) const {
  const Thread& thread = threads_[running_.rank];
  if (thread.key >> thread.source & 1 || (lanes & (lanes - 1)) == 0) return;
  const Thread* first_lane = &thread - running_.rank % warp_size;
  for (; lanes != 0; lanes &= lanes - 1)
    if (first_lane[__builtin_ctz(lanes)].source != thread.source) return;
  const Pause pause;
  Message(thread.call, format("bad warp mask: 0x%08x leaves out lane %u, which the shuffle reads",
                              thread.key, thread.source))
      .stop();
}

void Waits::note_absentees(unsigned warp, unsigned lanes, bool is_barrier) {
  const Trace& call = self().call;
  for (unsigned rest = warps_[warp].ended & lanes; rest != 0; rest &= rest - 1) {
    const unsigned rank = warp * warp_size + __builtin_ctz(rest);
    const Thread& absentee = threads_[rank];
    const auto is_known = [&](const Bypass& bypass) {
      return bypass.last_store == absentee.last_store && bypass.call == call;
    };
    const Pause pause;
    if (!(absentee.waited_at & bit_for(call)) &&
        std::none_of(bypasses_.begin(), bypasses_.end(), is_known))
      bypasses_.push_back({call, running_.rank, rank, absentee.last_store, is_barrier});
  }
}

void Waits::report(const Bypass& bypass) const {
  Message(bypass.call, bypass.is_barrier
                           ? "divergent barrier: only some of the block's threads wait here"
                           : "bad warp mask: it names a lane that does not make the call")
      .note(Trace::of(bypass.last_store),
            thread_text(bypass.absentee) + " branches round it, and goes on here")
      .stop();
}

void Waits::report_stuck(unsigned rank) const {
  const Pause pause;
  const Thread& thread = threads_[rank];
  const Warp& own = warps_[rank / warp_size];
  Message message(thread.call,
                  format("deadlock by a bad warp mask: the lanes of 0x%08x do not all make this "
                         "call with that mask",
                         thread.key),
                  rank);
  for (unsigned rest = thread.key & own.live; rest != 0; rest &= rest - 1) {
    const unsigned other_rank = rank / warp_size * warp_size + __builtin_ctz(rest);
    const Thread& other = threads_[other_rank];
    const bool is_at_barrier = own.at_barrier & rest & -rest;
    if (!is_at_barrier && other.key == thread.key && other.call == thread.call) continue;
    message.note(other.call, thread_text(other_rank) +
                                 (is_at_barrier ? " waits at this barrier"
                                                : format(" waits here with 0x%08x", other.key)));
    break;
  }
  message.stop();
}

void Waits::report_spinning() const {
  const Pause pause;
  Message message(Trace::here(), "deadlock: this loop waits for something that no thread does");
  if (barrier_count_ != 0)
    message.note(threads_[first_at_barrier_].call,
                 thread_text(first_at_barrier_) + " waits at this barrier meanwhile");
  const dim3 grid = running_.block.grid_size();
  if (grid.x * grid.y * grid.z > 1)
    message.note("a block cannot wait for a later one, except in a cooperative launch");
  message.stop();
}

}  // namespace detail::check
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
