// What the calls of CUB's device-wide interface share.
#pragma once

#include <functional>
#include <limits>

#include <kp/cub/utilities.hpp>
#include <kp/detail/caller_types.hpp>
#include <kp/detail/device_wide.hpp>

// The parameters that every call starts and ends with. The last one asked CUB 1 for a trace.
#define KP_DETAIL_STORAGE void *storage, size_t &bytes
#define KP_DETAIL_QUEUE CallerQueue queue = nullptr, bool = false
#define KP_DETAIL_JOB \
  kp::detail::wide::Job { storage, bytes, kp::detail::queue_of(queue) }

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::wide {

// The type in which CUB accumulates.
template <class Combine, class Initial, class Input>
using Accumulated = std::decay_t<std::invoke_result_t<Combine&, Initial, ValueOf<Input>>>;

// An output iterator may have no value type.
template <class Output, class Input>
using ResultOf =
    std::conditional_t<std::is_void_v<ValueOf<Output>>, ValueOf<Input>, ValueOf<Output>>;

}  // namespace detail::wide
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
