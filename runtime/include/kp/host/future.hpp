// The result of queued work, and what is to follow it. Copies of a future share one result.
//
//   auto total = kp::reduce(kp::on(queue).async(), values, 0.0);
//   auto mean = total.then([n](double sum) { return sum / n; });
#pragma once

#include <chrono>
#include <future>
#include <memory>
#include <optional>

#include <kp/owners/queue_and_event.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace types {
template <class T = void>
class Future;
}

namespace detail {

struct Nothing {};

// There is a value unless the work failed.
template <class T>
struct Outcome {
  Error status;
  std::optional<std::conditional_t<std::is_void_v<T>, Nothing, T>> value;
};

template <class T>
Outcome<T> outcome_of(T value) {
  return {success, std::move(value)};
}
inline Outcome<void> outcome_of(Error status) { return {status, Nothing{}}; }
template <class T>
Outcome<T> outcome_of(const Future<T>& future) {
  return future.outcome_.get();
}

template <class Function, class... Args>
auto outcome_of_call(Function& function, const Args&... args) {
  if constexpr (std::is_void_v<decltype(function(args...))>) {
    function(args...);
    return detail::outcome_of(success);
  } else {
    return detail::outcome_of(function(args...));
  }
}

template <class T>
Future<T> future_for(std::shared_future<Outcome<T>> outcome, Device device,
                     std::shared_ptr<const Event> event = nullptr) {
  return {std::move(outcome), device, std::move(event)};
}

// The future of what the queue holds now, or of a failure to queue it. `read` gives the value.
template <class T, class Read>
Future<T> future_after(QueueHandle queue, Error status, Read read) {
  const auto event = std::make_shared<const Event>(event_disable_timing);
  if (status == success) status = event->status();
  if (status == success) status = kp::record_event(*event, queue);
  const auto finish = [status, event, read]() -> Outcome<T> {
    if (const Error failure = status ? status : kp::synchronize_event(*event))
      return {failure, std::nullopt};
    return {success, read()};
  };
  return detail::future_for(std::async(std::launch::deferred, finish).share(), event->device(),
                            event);
}

}  // namespace detail

namespace types {

template <class T>
class Future {
 public:
  Future(std::shared_future<detail::Outcome<T>> outcome, Device device,
         std::shared_ptr<const Event> event)
      : outcome_(std::move(outcome)), device_(device), event_(std::move(event)) {}

  // Whether wait() would return at once.
  bool is_ready() const {
    return event_ ? kp::is_done(*event_)
                  : outcome_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }

  // Gives the first failure of the work or of what came before it. What a continuation threw is
  // thrown again here.
  Error wait() const { return outcome_.get().status; }

  // Waits and gives the value. After a failure there is none, and it throws
  // std::bad_optional_access.
  T get() const {
    const auto& outcome = outcome_.get();
    if (outcome.status != success) throw std::bad_optional_access();
    return static_cast<T>(*outcome.value);
  }

  // Calls `next(value)`, or `next()`, on a thread of its own and with this future's device, so it
  // may queue more work. It may return a value, an Error, a future or nothing. After a failure it
  // is not called. The last copy of the result waits for it when it is destroyed.
  template <class Next>
  auto then(Next next) const {
    const auto call = [](Next& function, const auto& value) {
      if constexpr (std::is_void_v<T>)
        return detail::outcome_of_call(function);
      else
        return detail::outcome_of_call(function, value);
    };
    auto follow = [call, before = outcome_, device = device_, next = std::move(next)]() mutable {
      using Result = decltype(call(next, *before.get().value));
      const DeviceScope scope(device);
      const auto& outcome = before.get();
      return outcome.status ? Result{outcome.status, std::nullopt} : call(next, *outcome.value);
    };
    return detail::future_for(std::async(std::launch::async, std::move(follow)).share(), device_);
  }

 private:
  template <class Other>
  friend detail::Outcome<Other> detail::outcome_of(const Future<Other>& future);

  std::shared_future<detail::Outcome<T>> outcome_;
  Device device_;
  // Null for a continuation.
  std::shared_ptr<const Event> event_;
};

}  // namespace types
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
