// Compaction on a CPU is Thrust's. It runs on one thread, which also makes it right in place.
#pragma once

#include <kp/backend/thrust.hpp>

#include <thrust/copy.h>
#include <thrust/iterator/reverse_iterator.h>
#include <thrust/partition.h>
#include <thrust/unique.h>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::wide {

template <class Output>
void store(Output output, ptrdiff_t count) {
  *output = count;
}

template <class Input, class Flags, class Output, class Count>
Error select(const Job& job, Input input, Flags flags, Output output, Count selected,
             size_t count) {
  return wide::run<Input, Flags, Output, Count>(job, [=] {
    wide::store(selected,
                thrust::copy_if(thrust::seq, input, input + count, flags, output, Same{}) - output);
  });
}

// Those that are not selected fill the output from its end backwards.
template <class Input, class Flags, class Output, class Count>
Error partition(const Job& job, Input input, Flags flags, Output output, Count selected,
                size_t count) {
  return wide::run<Input, Flags, Output, Count>(job, [=] {
    const auto ends =
        thrust::stable_partition_copy(thrust::seq, input, input + count, flags, output,
                                      thrust::make_reverse_iterator(output + count), Same{});
    wide::store(selected, ends.first - output);
  });
}

template <class Input, class Output, class Count>
Error unique(const Job& job, Input input, Output output, Count selected, size_t count) {
  return wide::run<Input, Output, Count>(job, [=] {
    wide::store(selected, thrust::unique_copy(thrust::seq, input, input + count, output) - output);
  });
}

}  // namespace detail::wide
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
