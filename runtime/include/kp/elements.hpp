// Strided loops over the x dimension. The index has the type of the body's parameter, and converts
// exactly as in the loop that each call stands for.
//
// With an Acc, a call visits that thread's elements. With a Block it is a region, which takes the
// options `with` and `simd`: it visits every thread's elements, on a CPU in memory order, and its
// body may take an Acc before the index.
#pragma once

#include <type_traits>

#include <kp/kernel/block_form.hpp>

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

template <class Body, class Index, class... Variables>
KP_FN_HOST_ACC Index element_index(void (Body::*)(const Acc&, Index, Variables...) const);

struct GlobalX {
  KP_DETAIL_FLATTEN unsigned operator()(const Acc& acc) const { return acc.global().x; }
};

}  // namespace detail

// Both loops are spelled as in CUDA, down to the order of reads, so that nvcc makes the same code.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wsign-compare"
template <class Count, class Body>
KP_FN_ACC inline void for_each_element_in_block_strided(const Acc& acc, Count count, Body body) {
  using Index = typename detail::IndexOf<Body>::Type;
  for (Index index = acc.thread().x; index < count; index += acc.block_size().x) body(index);
}

template <class Count, class Body>
KP_FN_ACC inline void for_each_element_in_grid_strided(const Acc& acc, Count count, Body body) {
  using Index = typename detail::IndexOf<Body>::Type;
  for (Index index = acc.global().x; index < count; index += acc.block_size().x * acc.grid_size().x)
    body(index);
}
#pragma GCC diagnostic pop

// for (Index index = first; index < count; index += stride), where `first` is a per-thread value
// that rises by one from thread to thread.
template <class First, class Count, class Stride, class... Args>
KP_DETAIL_FLATTEN void for_each_element_strided(const Block& block, const First& first, Count count,
                                                Stride stride, const Args&... args) {
  const auto& body = detail::body_of(args...);
  using Index = decltype(detail::element_index(&std::decay_t<decltype(body)>::operator()));
  detail::run_elements<Index>(block, first, count, stride, detail::options_of(args...), body);
}

template <class Count, class... Args>
KP_DETAIL_FLATTEN void for_each_element_in_block_strided(const Block& block, Count count,
                                                         const Args&... args) {
  kp::for_each_element_strided(block, kp::thread_x(), count, block.size().x, args...);
}

template <class Count, class... Args>
KP_DETAIL_FLATTEN void for_each_element_in_grid_strided(const Block& block, Count count,
                                                        const Args&... args) {
  kp::for_each_element_strided(block, kp::from_indices(detail::GlobalX()), count,
                               block.size().x * block.grid_size().x, args...);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
