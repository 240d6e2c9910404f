// Scans on a CPU are Thrust's.
#pragma once

#include <kp/backend/thrust.hpp>

#include <thrust/scan.h>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::wide {

template <class Input, class Output, class Combine>
Error inclusive_scan(const Job& job, Input input, Output output, size_t count, Combine combine) {
  return wide::run<Input, Output>(
      job, [=] { thrust::inclusive_scan(in_queue, input, input + count, output, combine); });
}

template <class Input, class Output, class Combine, class T>
Error exclusive_scan(const Job& job, Input input, Output output, size_t count, Combine combine,
                     T initial) {
  return wide::run<Input, Output>(job, [=] {
    thrust::exclusive_scan(in_queue, input, input + count, output, initial, combine);
  });
}

}  // namespace detail::wide
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
