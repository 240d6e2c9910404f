// What each lane of a warp is waiting for, and when it may go on.
#pragma once

#include <kp/backend/warp.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

struct Request {
  unsigned long long value;
  unsigned parameter;
  Exchange exchange;
};

// Every live lane but the running one is in exactly one of the five sets.
class WarpState {
 public:
  unsigned ready = 0;
  unsigned at_barrier = 0;
  unsigned meeting = 0;     // Waiting for the lanes of a mask.
  unsigned converging = 0;  // Waiting at a source position.
  unsigned spinning = 0;

  // `threads` counts this warp's and all later ones.
  void start(unsigned threads) {
    live_ = ready = threads >= warp_size ? ~0U : (1U << threads) - 1;
    at_barrier = meeting = converging = spinning = rounds_waited_ = 0;
  }

  unsigned take_ready() {
    const unsigned lane = __builtin_ctz(ready);
    ready &= ready - 1;
    return lane;
  }

  unsigned take(unsigned lane) {
    ready &= ~(1U << lane);
    return lane;
  }

  bool wake_spinners() {
    if (spinning == 0) return false;
    ready |= spinning;
    spinning = 0;
    return true;
  }

  // A lane that has returned counts as arrived.
  unsigned awaited_by(unsigned lane) const { return keys_[lane] & live_; }

  void meet(unsigned lane, unsigned mask, const Request& request) {
    requests_[lane] = request;
    keys_[lane] = mask | 1U << lane;
    meeting |= 1U << lane;
    if ((awaited_by(lane) & ~meeting) == 0) end_meeting(lane);
  }

  void converge(unsigned lane, unsigned position, const Request& request) {
    requests_[lane] = request;
    keys_[lane] = position;
    converging |= 1U << lane;
  }

  void retire(unsigned lane) {
    live_ &= ~(1U << lane);
    if (meeting != 0) end_complete_meetings();
  }

  // For when no lane is ready. Returns whether that has changed.
  bool reconverge() {
    if (converging != 0) return release_earliest();
    rounds_waited_ = 0;
    return false;
  }

 private:
  void end_meeting(unsigned lane);
  void end_complete_meetings();
  bool release_earliest();
  void release(unsigned lanes);

  unsigned live_ = 0;
  unsigned rounds_waited_ = 0;
  unsigned keys_[warp_size] = {};  // A meeting lane's mask, or a converging lane's position.
  Request requests_[warp_size] = {};
};

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
