// Decides when, and on which thread, queued work runs.
//
// Queueing work wakes nobody. A host thread that waits runs what it waits for by itself, so a
// launch and a wait cost no switch of threads. Work that no thread has come for within a
// millisecond goes to a helper thread. The work that runs at one time holds at most
// get_thread_count() cores.
#pragma once

#include <atomic>
#include <chrono>
#include <deque>
#include <memory>
#include <vector>

#include <kp/queue.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// The values are those of a graph's node types. Host code is the program's, and never runs on one
// of the program's own threads.
enum class Activity : unsigned char { kernel, copy, fill, host_code };

struct Needs {
  int cores = 0;
  // It may spin until the host or other queued work does something.
  bool may_wait = false;
  Activity activity = Activity::kernel;
};

class Task {
 public:
  explicit Task(Needs with_needs) : needs(with_needs) {}
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;
  virtual ~Task() = default;
  virtual void run() = 0;

  const Needs needs;
};

struct Lane;

// A point in a lane. One with no lane has always been reached.
struct Mark {
  bool is_reached() const;

  std::shared_ptr<Lane> lane;
  unsigned long long steps = 0;
};

struct Step {
  std::shared_ptr<Task> task;  // Null for a mere wait.
  std::vector<Mark> after;
  unsigned long long serial;
};

// A queue's work. It outlives the queue's handle while it has any.
struct Lane : std::enable_shared_from_this<Lane> {
  Lane(unsigned with_flags, int with_priority, bool legacy = false)
      : flags(with_flags), priority(with_priority), is_legacy(legacy) {}

  const unsigned flags;
  const int priority;
  const bool is_legacy;
  std::atomic<unsigned long long> finished{0};
  std::atomic<bool> is_capturing{false};  // See capture.hpp.

  // The dispatcher's lock guards the rest.
  unsigned long long queued = 0;
  std::deque<Step> pending;
  bool is_running = false;
  Needs running;
  std::chrono::steady_clock::time_point first_seen_running;  // By the watcher; else the epoch.
  unsigned long long last_search = 0;
};

inline bool Mark::is_reached() const { return !lane || lane->finished >= steps; }

// While it is true, this is the lane's running step, which the caller does on its own thread. It is
// false unless the lane, those that it is ordered with and the cores were all free.
class Turn {
 public:
  Turn(Lane& lane, Needs needs);
  Turn(const Turn&) = delete;
  Turn& operator=(const Turn&) = delete;
  ~Turn();

  explicit operator bool() const { return lane_ != nullptr; }

 private:
  Lane* lane_;
};

// Adds a step, and gives the point after it.
Mark push(Lane& lane, std::shared_ptr<Task> task, const Mark& after = {});

// The points not yet reached that new work in the lane would follow. A null lane means all work.
std::vector<Mark> work_before(const Lane* lane);

void wait_for(const std::vector<Mark>& marks);
// For a host thread that polls: lets helpers start on all that is queued.
void hurry();

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
