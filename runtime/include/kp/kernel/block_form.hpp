// Block form: a kernel whose operator() is one block. Its code is cut at barriers into regions,
// each a for_each_thread. On a GPU that calls its body once, and a per_thread<T> is a T. On a CPU
// they are a loop and an array, and a barrier is nothing.
//
//   kp::per_thread<float> sum;
//   kp::for_each_thread(block, kp::with(sum), [&](const kp::Acc& acc, float& sum) { sum = 0; });
//
// A body that does not use its Acc may leave it out, unless it is a generic lambda.
// A region takes these options, in any order, before its body:
//   kp::with(a, b)    passes each thread its own a and b, after the Acc
//   kp::simd()        promises no atomic, volatile access, opaque call or local kept in memory
//   kp::below(i, n)   runs only the threads with i < n; also at_most, equal, at_least and above.
//                     i is kp::thread_x(), or a variable that rises by one from thread to thread.
//                     A region may have several such guards.
#pragma once

#include <kp/backend/region.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

KP_DETAIL_FLATTEN detail::SimdOption simd() { return {}; }
KP_DETAIL_FLATTEN detail::ThreadX thread_x() { return {}; }
// thread().x % warp_size, for kp::equal.
KP_DETAIL_FLATTEN detail::LaneX lane_x() { return {}; }

template <class... Variables>
KP_DETAIL_FLATTEN auto with(Variables&... variables) {
  return detail::With<std::index_sequence_for<Variables...>, Variables...>{{variables}...};
}

#define KP_DETAIL_GUARD(name)                                                      \
  template <class Index, class Bound>                                              \
  KP_DETAIL_FLATTEN auto name(const Index& index, KP_DETAIL_NUMBER(Bound) bound) { \
    return detail::Guard<detail::Comparison::name, Index, Bound>{index, bound};    \
  }
KP_DETAIL_GUARD(below)
KP_DETAIL_GUARD(at_most)
KP_DETAIL_GUARD(equal)
KP_DETAIL_GUARD(at_least)
KP_DETAIL_GUARD(above)
#undef KP_DETAIL_GUARD

template <class... Args>
KP_DETAIL_FLATTEN void for_each_thread(const Block& block, const Args&... args) {
  detail::run_region<false>(block, detail::options_of(args...), detail::body_of(args...));
}
template <class... Args>
KP_DETAIL_FLATTEN void for_each_thread(const Threads& part, const Args&... args) {
  detail::run_region<true>(part, detail::options_of(args...), detail::body_of(args...));
}

// A region that gives each thread's result, as T or else as the type that the body returns.
template <class T = void, class Layout = AnyValue, class... Args>
KP_DETAIL_FLATTEN auto per_thread_of(const Block& block, const Args&... args) {
  return detail::collect<T, Layout>(block, detail::options_of(args...), detail::body_of(args...));
}

// A value that follows from a thread's indices alone. A CPU works it out anew in each region, which
// keeps addresses visibly consecutive. The formula takes an Acc and must capture by value.
template <class Formula>
KP_DETAIL_FLATTEN auto from_indices(const Formula& formula) {
  return detail::make_derived(formula);
}

// The same, with a promise that the value rises by one from thread to thread in x.
template <class Formula>
KP_DETAIL_FLATTEN auto consecutive_from_indices(const Formula& formula) {
  return detail::make_consecutive(formula);
}

// The same, with a promise that the value rises by zero or one from thread to thread in x, as an
// index does that is clamped to a range.
template <class Formula>
KP_DETAIL_FLATTEN auto clamped_from_indices(const Formula& formula) {
  return detail::make_clamped(formula);
}

// Hints that each thread is about to use the element at `address(acc)`, unless that is null, and
// that the next calls from here will go on at the same pace. Nothing is read, and on a GPU nothing
// is done.
template <class... Addresses>
KP_DETAIL_FLATTEN void prefetch(const Block& block, const Addresses&... addresses) {
  (detail::prefetch_ahead(block, detail::taking_acc(addresses)), ...);
}

// The same as an option of an element loop, for `address(acc, index)`.
template <class... Addresses>
KP_DETAIL_FLATTEN auto prefetching(const Addresses&... addresses) {
  return detail::Prefetching<decltype(kp::with(addresses...))>{kp::with(addresses...)};
}

// Initialises a thread's value where `=` cannot: an array, or a struct with a constant member.
template <class T>
KP_DETAIL_FLATTEN void assign(T& target, const typename detail::Identity<T>::Type& value) {
  detail::initialise(target, value);
}

// The threads of a block whose `condition` holds. The result serves as a Block, and is true if
// there is such a thread: on a GPU, if the caller is one.
template <class Condition>
KP_DETAIL_FLATTEN Threads threads_where(const Block& block, const Condition& condition) {
  return Threads(block, condition, true);
}

template <class Condition>
KP_DETAIL_FLATTEN Threads threads_unless(const Block& block, const Condition& condition) {
  return Threads(block, condition, false);
}

// The same, with the options and body of a region that gives the condition.
template <class Option, class Next, class... Rest>
KP_DETAIL_FLATTEN Threads threads_where(const Block& block, const Option& option, const Next& next,
                                        const Rest&... rest) {
  return Threads(block, kp::per_thread_of<bool>(block, option, next, rest...), true);
}

template <class Option, class Next, class... Rest>
KP_DETAIL_FLATTEN Threads threads_unless(const Block& block, const Option& option, const Next& next,
                                         const Rest&... rest) {
  return Threads(block, kp::per_thread_of<bool>(block, option, next, rest...), false);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
