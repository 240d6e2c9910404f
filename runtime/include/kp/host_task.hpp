// Host code that runs in a queue's order.
#pragma once

#include <type_traits>

#include <kp/queue.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

class HostTask {
 public:
  HostTask() = default;
  HostTask(const HostTask&) = delete;
  HostTask& operator=(const HostTask&) = delete;
  virtual ~HostTask() = default;
  virtual Error run() = 0;
};

template <class Callable>
class CallableTask final : public HostTask {
 public:
  explicit CallableTask(Callable callable) : callable_(static_cast<Callable&&>(callable)) {}

  Error run() override {
    if constexpr (std::is_same_v<decltype(callable_()), Error>) {
      return callable_();
    } else {
      callable_();
      return success;
    }
  }

 private:
  Callable callable_;
};

template <class Callable>
HostTask* new_task(Callable&& callable) {
  return new CallableTask<std::decay_t<Callable>>(static_cast<Callable&&>(callable));
}

// Owns `task`, whatever it returns.
Error enqueue_host_task(QueueHandle queue, HostTask* task);

}  // namespace detail

// Runs `callable()` on a thread of the runtime's, after the queue's earlier work and before its
// later work. It must not call the runtime. An Error that it returns is the status of the next wait
// for the queue, and an exception counts as error_launch_failure.
template <class Callable, std::enable_if_t<std::is_invocable_v<std::decay_t<Callable>&>, int> = 0>
Error enqueue(QueueHandle queue, Callable&& callable) {
  return detail::enqueue_host_task(detail::meant(queue),
                                   detail::new_task(static_cast<Callable&&>(callable)));
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
