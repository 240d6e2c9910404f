// Where and how an algorithm runs. Each takes a queue, or one of these in its place:
//
//   kp::on(queue).chunk(65536)   one thread of a CPU, or one block, takes that many elements
//   kp::on(queue).async()        the call does not wait, and gives a Future
//   kp::on(queue).queued()       the call does not wait, and gives only the status of queueing
#pragma once

#include <kp/detail/device_wide.hpp>
#include <kp/host/future.hpp>
#include <kp/owners/buffer.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace types {

enum class Completion { waited, future, queued };

template <Completion Mode>
struct Execution {
  // 0 leaves the choice to the back end.
  Execution chunk(size_t elements) const { return {queue, elements}; }
  Execution<Completion::future> async() const { return {queue, chunk_size}; }
  Execution<Completion::queued> queued() const { return {queue, chunk_size}; }

  QueueHandle queue;
  size_t chunk_size;
};

}  // namespace types

inline Execution<Completion::waited> on(QueueHandle queue) { return {queue, 0}; }
template <Completion Mode>
Execution<Mode> on(Execution<Mode> execution) {
  return execution;
}

namespace detail {

// Keeps a failure as the calling thread's last error, and returns its argument.
Error record(Error status);

namespace wide {

// Whether each view has data for `count` elements.
template <class... Views>
Error check(size_t count, const Views&... views) {
  const bool fit = count == 0 || ((views.data() && views.size() >= count) && ...);
  return fit ? success : detail::record(error_invalid_value);
}

// Calls `primitive(job)` to learn what storage it needs, and again with that storage.
template <Completion Mode, class Primitive>
Error with_storage(Execution<Mode> execution, const Primitive& primitive) {
  size_t bytes = 0;
  if (const Error status = primitive(Job{nullptr, bytes, execution.queue})) return status;
  const auto storage = kp::make_device_buffer<char[]>(kp::cached(execution.queue), bytes + 1);
  if (storage.status()) return storage.status();
  return primitive(Job{storage.data(), bytes, execution.queue, execution.chunk_size});
}

// What an algorithm with no value returns, once it is queued or has failed to be.
template <Completion Mode>
auto finish(Execution<Mode> execution, Error status) {
  if constexpr (Mode == Completion::future)
    return detail::future_after<void>(execution.queue, status, [] { return Nothing{}; });
  else
    return status || Mode == Completion::queued ? status : kp::synchronize_queue(execution.queue);
}

template <Completion Mode, class First, class Second, class Primitive>
auto queue_primitive(Execution<Mode> execution, const First& first, const Second& second,
                     const Primitive& primitive) {
  Error status = wide::check(first.size(), first, second);
  if (status == success && first.size() > 0) status = wide::with_storage(execution, primitive);
  return wide::finish(execution, status);
}

}  // namespace wide
}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
