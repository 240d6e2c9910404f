// Generators on a CPU write straight to their target, in the queue's order.
#pragma once

#include <kp/backend/team.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <class T, class Fill>
Error fill_on_device(QueueHandle queue, T* target, size_t, const Fill& fill) {
  return detail::enqueue_team_task(queue, [=] { fill(target); });
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#include <kp/rng/generator.hpp>
