// The grids that a running grid launches. They wait, since an OS thread holds one live block.
#pragma once

#include <list>
#include <mutex>

#include <kp/backend/kernel_work.hpp>
#include <kp/kernel/child_queues.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

class Child {
 public:
  Child(const WorkDiv& with_workdiv, const KernelWork& given, const void* by, bool after_others)
      : workdiv(with_workdiv), work(given), launcher(by), is_tail(after_others) {
    work.closure = given.copy(given.closure);
  }
  Child(const Child&) = delete;
  ~Child() { work.destroy(work.closure); }

  WorkDiv workdiv;
  KernelWork work;
  const void* launcher;  // The worker that ran the parent's block.
  bool is_tail;
};

class Children {
 public:
  void add(const WorkDiv& workdiv, const KernelWork& work, const void* launcher,
           QueueHandle queue) {
    const std::lock_guard lock(mutex_);
    waiting_.emplace_back(workdiv, work, launcher, queue == KP_TAIL_QUEUE);
  }

  // In an order that every stream allows: as launched, with tail launches last.
  std::list<Child> take_all() {
    waiting_.sort([](const Child& a, const Child& b) { return a.is_tail < b.is_tail; });
    return std::move(waiting_);
  }

  std::list<Child> take_those_of(const void* launcher) {
    const std::lock_guard lock(mutex_);
    std::list<Child> taken;
    for (auto next = waiting_.begin(); next != waiting_.end();)
      if (const auto child = next++; child->launcher == launcher && !child->is_tail)
        taken.splice(taken.end(), waiting_, child);
    return taken;
  }

 private:
  std::mutex mutex_;
  std::list<Child> waiting_;
};

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
