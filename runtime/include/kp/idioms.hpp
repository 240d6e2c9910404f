// Plain names for what most kernels and launches write out.
#pragma once

#include <type_traits>

#include <kp/elements.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

// How many parts of that size hold the total. Its type is that of the usual expression.
template <class Total, class Part>
KP_FN_HOST_ACC constexpr auto divide_up(Total total, Part part) {
  return (total + (part - 1)) / part;
}

// Index index = global().x; if (index < count) body(index);
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wsign-compare"
template <class Count, class Body>
KP_DETAIL_FLATTEN void with_global_index(const Acc& acc, Count count, const Body& body) {
  const typename detail::IndexOf<Body>::Type index = acc.global().x;
  if (index < count) body(index);
}
#pragma GCC diagnostic pop

// These look at x alone, so a block of several rows has a first thread in each.
KP_DETAIL_FLATTEN bool is_first_thread(const Acc& acc) { return acc.thread().x == 0; }
KP_DETAIL_FLATTEN bool is_first_in_grid(const Acc& acc) {
  return acc.block().x == 0 && acc.thread().x == 0;
}
// A region for the first thread, with a region's options and body.
template <class Scope, class... Args>
KP_DETAIL_FLATTEN void on_first_thread(const Scope& threads, const Args&... args) {
  kp::for_each_thread(threads, kp::equal(kp::thread_x(), 0), args...);
}

// In block form, each thread's own index as a T: `const auto column = kp::global_x<int>();`.
#define KP_DETAIL_NAMED_INDEX(name, maker, value)                                          \
  namespace detail {                                                                       \
  template <class T>                                                                       \
  struct name##_as {                                                                       \
    KP_DETAIL_FLATTEN T operator()(const Acc& acc) const { return static_cast<T>(value); } \
  };                                                                                       \
  }                                                                                        \
  template <class T>                                                                       \
  KP_DETAIL_FLATTEN auto name() {                                                          \
    if constexpr (std::is_same_v<T, int>)                                                  \
      return kp::maker(detail::name##_as<T>());                                            \
    else                                                                                   \
      return kp::from_indices(detail::name##_as<T>());                                     \
  }
KP_DETAIL_NAMED_INDEX(thread_x, from_indices, acc.thread().x)
KP_DETAIL_NAMED_INDEX(thread_y, from_indices, acc.thread().y)
KP_DETAIL_NAMED_INDEX(thread_z, from_indices, acc.thread().z)
KP_DETAIL_NAMED_INDEX(global_x, consecutive_from_indices, acc.global().x)
KP_DETAIL_NAMED_INDEX(global_y, from_indices, acc.global().y)
KP_DETAIL_NAMED_INDEX(global_z, from_indices, acc.global().z)
#undef KP_DETAIL_NAMED_INDEX

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
