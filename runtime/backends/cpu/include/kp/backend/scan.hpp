// Scans on a CPU are Thrust's, but for those of floating-point numbers.
#pragma once

#include <kp/backend/running_sum.hpp>
#include <kp/backend/thrust.hpp>

#include <thrust/scan.h>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::wide {

template <class Input, class Output, class Combine>
Error inclusive_scan(const Job& job, Input input, Output output, size_t count, Combine combine) {
  return wide::run<Input, Output>(job, [=] {
    using T = ValueOf<Input>;
    if constexpr (std::is_floating_point_v<T>)
      wide::scan_inclusively<T>([&](size_t index) -> T { return input[index]; }, output, count,
                                combine);
    else
      thrust::inclusive_scan(in_queue, input, input + count, output, combine);
  });
}

template <class Input, class Output, class Combine, class T>
Error exclusive_scan(const Job& job, Input input, Output output, size_t count, Combine combine,
                     T initial) {
  return wide::run<Input, Output>(job, [=] {
    if constexpr (std::is_floating_point_v<T> && std::is_arithmetic_v<ValueOf<Input>>)
      wide::scan_exclusively([&](size_t index) -> T { return input[index]; }, output, count,
                             combine, initial);
    else
      thrust::exclusive_scan(in_queue, input, input + count, output, initial, combine);
  });
}

}  // namespace detail::wide
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
