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
  void start(unsigned threads, unsigned long long* results) {
    results_ = results;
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
  // How many rounds converging lanes wait for spinning ones. A contended compare-and-swap or a lock
  // that each lane takes in turn ends sooner, and the warp stays together. A lane that spins for
  // longer may be waiting for the converging ones.
  static constexpr unsigned patience = 256;

  template <class Visit>
  static void for_each_lane(unsigned lanes, Visit visit) {
    for (; lanes != 0; lanes &= lanes - 1) visit(static_cast<unsigned>(__builtin_ctz(lanes)));
  }

  template <class Predicate>
  static unsigned lanes_where(unsigned lanes, Predicate predicate) {
    unsigned found = 0;
    for_each_lane(lanes, [&](unsigned lane) { found |= unsigned{predicate(lane)} << lane; });
    return found;
  }

  KP_NO_INLINE void end_meeting(unsigned lane) {
    const unsigned group = awaited_by(lane);
    // Some of them may still be in an earlier operation, with another mask.
    const auto agrees = [&](unsigned other) {
      return awaited_by(other) == group && requests_[other].exchange == requests_[lane].exchange;
    };
    if (lanes_where(group & meeting, agrees) != group) return;
    meeting &= ~group;
    release(group);
  }

  KP_NO_INLINE void end_complete_meetings() {
    for_each_lane(meeting, [&](unsigned lane) {
      if ((awaited_by(lane) & ~meeting) == 0) end_meeting(lane);
    });
  }

  KP_NO_INLINE bool release_earliest() {
    if (spinning != 0 && rounds_waited_ < patience) {
      ++rounds_waited_;
      return false;
    }
    unsigned first = __builtin_ctz(converging);
    for_each_lane(converging, [&](unsigned lane) {
      if (keys_[lane] < keys_[first]) first = lane;
    });
    const unsigned group = lanes_where(converging, [&](unsigned lane) {
      return keys_[lane] == keys_[first] && requests_[lane].exchange == requests_[first].exchange;
    });
    converging &= ~group;
    if (converging == 0) rounds_waited_ = 0;
    release(group);
    return true;
  }

  // All results are worked out before any lane resumes and replaces its request.
  void release(unsigned lanes) {
    ready |= lanes;
    unsigned long long* results = results_;
    const auto give_all = [&](unsigned long long result) {
      for_each_lane(lanes, [&](unsigned lane) { results[lane] = result; });
    };
    const Request& first = requests_[__builtin_ctz(lanes)];
    switch (first.exchange) {
      case Exchange::nothing: break;
      case Exchange::shuffle:
        // CUDA leaves a read from an absent lane undefined. Zero keeps a sum over a part warp
        // right.
        for_each_lane(lanes, [&](unsigned lane) {
          const unsigned source = requests_[lane].parameter;
          results[lane] = lanes >> source & 1 ? requests_[source].value : 0;
        });
        break;
      case Exchange::vote:
        give_all(lanes_where(lanes, [&](unsigned lane) { return requests_[lane].value != 0; }));
        break;
      case Exchange::match:
        for_each_lane(lanes, [&](unsigned lane) {
          results[lane] = lanes_where(lanes, [&](unsigned other) {
            return requests_[other].value == requests_[lane].value;
          });
        });
        break;
      case Exchange::reduce: {
        auto total = static_cast<long long>(first.value);
        for_each_lane(lanes & (lanes - 1), [&](unsigned lane) {
          total = combine(static_cast<Reduction>(first.parameter), total,
                          static_cast<long long>(requests_[lane].value));
        });
        give_all(total);
        break;
      }
    }
  }

  unsigned long long* results_ = nullptr;
  unsigned live_ = 0;
  unsigned rounds_waited_ = 0;
  unsigned keys_[warp_size] = {};  // A meeting lane's mask, or a converging lane's position.
  Request requests_[warp_size] = {};
};

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
