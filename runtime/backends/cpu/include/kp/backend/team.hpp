// The OS threads that share a piece of work. Each CPU back end has its own team.cpp, and that is
// all that differs between them.
#pragma once

#include <kp/host/settings.hpp>
#include <kp/host_task.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

extern int deferred_steps;

// False if every queue has run all that calls have left for later.
inline bool has_queued_work() { return __atomic_load_n(&deferred_steps, __ATOMIC_ACQUIRE) != 0; }

// Owns `task`, whatever it returns.
#if !KP_DETAIL_HAS_WORKERS && defined(__clang__)
[[gnu::error("kernport: NVIDIA's host libraries have no counterpart on this back end")]]
#endif
Error submit_team_task(QueueHandle queue, HostTask* task);

// Runs `callable()` in the queue's order, with get_thread_count() cores set aside for it to use
// through run_on_team, OpenMP or TBB. It must end without waiting for the host or other queued
// work, since it may run inside this call. Its errors travel as those of kp::enqueue do.
template <class Callable>
Error enqueue_team_task(QueueHandle queue, Callable&& callable) {
  return submit_team_task(queue, detail::new_task(static_cast<Callable&&>(callable)));
}

struct TeamWork {
  void operator()(int member, int members) const { call(closure, member, members); }

  void (*call)(const void* closure, int member, int members);
  const void* closure;
};

void run_team(int size, TeamWork work);

// Calls `work(member, members)` once for each member. There may be fewer members than `size`.
template <class Work>
void run_on_team(int size, const Work& work, void (*run)(int size, TeamWork work) = run_team) {
  if (size == 1) return work(0, 1);
  const auto call = [](const void* closure, int member, int members) {
    (*static_cast<const Work*>(closure))(member, members);
  };
  run(size, {call, &work});
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
