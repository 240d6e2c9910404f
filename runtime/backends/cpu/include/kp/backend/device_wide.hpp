// On a CPU a device-wide primitive is host code that takes its turn in the queue.
#pragma once

#include <kp/backend/team.hpp>
#include <kp/detail/device_wide.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::wide {

// One thread walks a chunk, so that the loop is a plain one.
inline constexpr unsigned chunk_threads = 1;
inline constexpr size_t usual_chunk = 4096;

template <class Iterator>
inline constexpr bool is_plain = std::is_pointer_v<Iterator> || std::is_same_v<Iterator, NoValue>;
template <class T, class Function, class First, class Second>
inline constexpr bool is_plain<Generated<T, Mapped<T, Function, First, Second>>> =
    is_plain<First> && is_plain<Second>;

// `work` reads and writes through these iterators. Thrust's wait for the device at each element,
// which queued work must not do, so with any but plain ones the caller does the work.
template <class... Iterators, class Work>
Error run(const Job& job, const Work& work) {
  if (!job.storage) {
    job.bytes = 1;
    return success;
  }
  if constexpr ((is_plain<Iterators> && ...)) {
    return detail::enqueue_team_task(job.queue, work);
  } else {
    if (const Error status = kp::synchronize_queue(job.queue)) return status;
    work();
    return success;
  }
}

// Calls `body(index)` for each index below `count`. Each member takes an unbroken share.
struct OnTeam {
  template <class Body>
  void operator()(size_t count, const Body& body) const {
    detail::run_on_team(count > 1 ? kp::get_thread_count() : 1, [&](int member, int members) {
      const size_t end = count * (member + 1) / members;
      for (size_t index = count * member / members; index < end; ++index) body(index);
    });
  }
};

}  // namespace detail::wide
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
