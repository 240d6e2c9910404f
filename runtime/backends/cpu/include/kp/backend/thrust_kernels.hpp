// The algorithms that most others are built on run as kernels, so that their functors are
// device code and use the runtime's threads.
#pragma once

#include <thrust/detail/function.h>
#include <thrust/detail/raw_reference_cast.h>
#include <thrust/detail/seq.h>
#include <thrust/sort.h>

#include <algorithm>

#include <kp/backend/reduce.hpp>
#include <kp/backend/running_sum.hpp>
#include <kp/kernel/launch.hpp>

namespace thrust::system::KP_BACKEND_NAMESPACE {
namespace detail {

// One kernel serves every functor, since a block is a whole chunk.
struct CallForEachBlock : kp::NeverWaits, kp::UsesAmbient {
  void operator()(const kp::Acc& acc) const { call(body, acc.block().x); }

  void (*call)(const void* body, size_t index);
  const void* body;
};

// Calls `body(index)` for each index below `count`, and waits.
struct InKernel {
  template <class Derived>
  explicit InKernel(const OnQueue<Derived>& policy) : queue(policy.queue) {}
  explicit InKernel(const thrust::detail::execution_policy_marker&) {}

  template <class Body>
  void operator()(size_t count, const Body& body) const {
    const auto call = [](const void* erased, size_t index) {
      (*static_cast<const Body*>(erased))(index);
    };
    if (kp::in_kernel()) {
      for (size_t index = 0; index < count; ++index) call(&body, index);
    } else if (count > 0) {
      throw_if_failed(kp::detail::dispatch(queue, kp::make_workdiv(count, 1),
                                           CallForEachBlock{{}, {}, call, &body},
                                           kp::detail::Arguments<>{}));
      throw_if_failed(kp::synchronize_queue(queue));
    }
  }

  kp::QueueHandle queue = nullptr;
};

template <class T, class Iterator>
auto reader_of(Iterator first) {
  return [first](size_t index) -> T {
    auto&& reference = *(first + index);
    return static_cast<kp::detail::wide::ValueOf<Iterator>>(thrust::raw_reference_cast(reference));
  };
}

}  // namespace detail

template <class Derived, class Iterator, class Size, class Function>
Iterator for_each_n(execution_policy<Derived>& policy, Iterator first, Size size,
                    Function function) {
  if (size <= 0) return first;
  // A few elements may be a lot of work each.
  constexpr size_t most_chunks = 1024;
  const size_t count = size, chunk = (count - 1) / most_chunks + 1;
  const detail::InKernel in_kernel(static_cast<Derived&>(policy));
  in_kernel((count - 1) / chunk + 1, [&](size_t part) {
    // No store can reach these copies, so they stay in registers.
    thrust::detail::wrapped_function<Function, void> own(function);
    const Iterator begin = first;
    const auto end = static_cast<ptrdiff_t>(std::min(count, (part + 1) * chunk));
    for (ptrdiff_t index = part * chunk; index < end; ++index) own(*(begin + index));
  });
  return first + size;
}

template <class Derived, class Iterator, class Function>
Iterator for_each(execution_policy<Derived>& policy, Iterator first, Iterator last,
                  Function function) {
  return KP_BACKEND_NAMESPACE::for_each_n(policy, first, last - first, function);
}

// Thrust's CPU systems reduce in a few long chains, in which a sum of floats stops growing at 2^24
// terms. A GPU's tree does not.
template <class Derived, class Iterator, class T, class Combine>
T reduce(execution_policy<Derived>& policy, Iterator first, Iterator last, T initial,
         Combine combine) {
  namespace wide = kp::detail::wide;
  const auto element = detail::reader_of<T>(first);
  return wide::reduce_in_levels(detail::InKernel(static_cast<Derived&>(policy)),
                                wide::Generated<T, decltype(element)>(element), last - first,
                                wide::usual_chunk, initial, wide::Typed<T, Combine>{combine});
}

template <class Derived, class Input, class Output, class Combine>
Output inclusive_scan(execution_policy<Derived>& policy, Input first, Input last, Output output,
                      Combine combine) {
  using T = kp::detail::wide::ValueOf<Input>;
  detail::InKernel(static_cast<Derived&>(policy))(1, [&](size_t) {
    kp::detail::wide::scan_inclusively<T>(detail::reader_of<T>(first), output, last - first,
                                          combine);
  });
  return output + (last - first);
}

template <class Derived, class Input, class Output, class T, class Combine>
Output exclusive_scan(execution_policy<Derived>& policy, Input first, Input last, Output output,
                      T initial, Combine combine) {
  detail::InKernel(static_cast<Derived&>(policy))(1, [&](size_t) {
    kp::detail::wide::scan_exclusively(detail::reader_of<T>(first), output, last - first, combine,
                                       initial);
  });
  return output + (last - first);
}

// The C++ system's radix sort scatters through a counter, so it needs a for_each that keeps order.
#if THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_CPP
template <class Derived, class Keys, class Less>
void stable_sort(execution_policy<Derived>&, Keys first, Keys last, Less less) {
  thrust::stable_sort(thrust::seq, first, last, less);
}

template <class Derived, class Keys, class Values, class Less>
void stable_sort_by_key(execution_policy<Derived>&, Keys first, Keys last, Values values,
                        Less less) {
  thrust::stable_sort_by_key(thrust::seq, first, last, values, less);
}
#endif

}  // namespace thrust::system::KP_BACKEND_NAMESPACE
