// Strided loops over the x dimension. The index has the type of the body's parameter, and converts
// exactly as in the loop that each call stands for.
#pragma once

#include <type_traits>

#include <kp/acc.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <class Call>
struct IndexOfCall;
template <class Result, class Body, class Index, bool NoThrow>
struct IndexOfCall<Result (Body::*)(Index) const noexcept(NoThrow)> {
  using Type = std::decay_t<Index>;
};
template <class Result, class Body, class Index, bool NoThrow>
struct IndexOfCall<Result (Body::*)(Index) noexcept(NoThrow)> {
  using Type = std::decay_t<Index>;
};

// A generic lambda gets the type of a thread index.
template <class Body, class = void>
struct IndexOf {
  using Type = unsigned;
};
template <class Body>
struct IndexOf<Body, std::void_t<decltype(&Body::operator())>>
    : IndexOfCall<decltype(&Body::operator())> {};

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wsign-compare"
template <class Count, class Body>
KP_FN_ACC inline void strided_loop(unsigned first, unsigned stride, Count count, Body& body) {
  for (typename IndexOf<Body>::Type index = first; index < count; index += stride) body(index);
}
#pragma GCC diagnostic pop

}  // namespace detail

// for (Index index = thread().x; index < count; index += block_size().x) body(index);
template <class Count, class Body>
KP_FN_ACC inline void for_each_element_in_block_strided(const Acc& acc, Count count, Body body) {
  detail::strided_loop(acc.thread().x, acc.block_size().x, count, body);
}

// The same from global().x, in steps of the whole grid.
template <class Count, class Body>
KP_FN_ACC inline void for_each_element_in_grid_strided(const Acc& acc, Count count, Body body) {
  detail::strided_loop(acc.global().x, acc.block_size().x * acc.grid_size().x, count, body);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
