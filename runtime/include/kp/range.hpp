// Element loops over a range of indices, along any axis. Whatever the launch, the threads of a
// block or grid that lie along that axis visit each index once between them.
//
//   kp::for_each_element_in_grid(acc, kp::range(1, rows - 1, kp::Axis::y), [&](int row) { ... });
//
// With a Block the loop is a region, as in <kp/elements.hpp>.
#pragma once

#include <kp/elements.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace types {

enum class Axis { x, y, z };

struct Range {
  // So a plain count serves as a range.
  KP_FN_HOST_ACC constexpr Range(long long count) : Range(0, count, Axis::x) {}
  KP_FN_HOST_ACC constexpr Range(long long first, long long limit, Axis along)
      : begin(first), end(limit), axis(along) {}

  long long begin, end;
  Axis axis;
};

}  // namespace types

KP_FN_HOST_ACC constexpr Range range(long long begin, long long end, Axis axis = Axis::x) {
  return {begin, end, axis};
}
KP_FN_HOST_ACC constexpr Range range(long long end, Axis axis = Axis::x) { return {0, end, axis}; }

namespace detail {

KP_DETAIL_FLATTEN long long along(dim3 value, Axis axis) {
  return axis == Axis::x ? value.x : axis == Axis::y ? value.y : value.z;
}

// The indices of one block. Its thread 0 starts at `first`, and its neighbours at the next ones.
struct Walk {
  KP_DETAIL_FLATTEN long long operator()(const Acc& acc) const {
    return first + along(acc.thread(), axis);
  }

  long long first, end, stride;
  Axis axis;
};

KP_DETAIL_FLATTEN Walk walk_block(const Block& block, const Range& range) {
  return {range.begin, range.end, along(block.size(), range.axis), range.axis};
}

KP_DETAIL_FLATTEN Walk walk_grid_strided(const Block& block, const Range& range) {
  const long long size = along(block.size(), range.axis);
  return {range.begin + along(block.index(), range.axis) * size, range.end,
          along(block.grid_size(), range.axis) * size, range.axis};
}

}  // namespace detail

// The most indices of the range that one thread of this grid visits.
KP_DETAIL_FLATTEN long long elements_per_thread(const Block& block, const Range& range) {
  const long long threads = detail::walk_grid_strided(block, range).stride;
  return range.end > range.begin ? (range.end - range.begin - 1) / threads + 1 : 0;
}

namespace detail {

// Each block has one unbroken tile of the range.
KP_DETAIL_FLATTEN Walk walk_grid(const Block& block, const Range& range) {
  const long long size = along(block.size(), range.axis);
  const long long tile = kp::elements_per_thread(block, range) * size;
  const long long first = range.begin + along(block.index(), range.axis) * tile;
  return {first, first + tile < range.end ? first + tile : range.end, size, range.axis};
}

}  // namespace detail

#define KP_DETAIL_ELEMENT_LOOP(name, plan)                                                  \
  template <class Body>                                                                     \
  KP_FN_ACC inline void name(const Acc& acc, Range range, Body body) {                      \
    const detail::Walk walk = detail::plan(acc, range);                                     \
    for (long long index = walk(acc); index < walk.end; index += walk.stride) body(index);  \
  }                                                                                         \
  template <class... Args>                                                                  \
  KP_DETAIL_FLATTEN void name(const Block& block, Range range, const Args&... args) {       \
    const detail::Walk walk = detail::plan(block, range);                                   \
    detail::run_elements<long long>(block, kp::from_indices(walk), walk.end, walk.stride,   \
                                    detail::options_of(args...), detail::body_of(args...)); \
  }
KP_DETAIL_ELEMENT_LOOP(for_each_element_in_block, walk_block)
KP_DETAIL_ELEMENT_LOOP(for_each_element_in_block_strided, walk_block)
KP_DETAIL_ELEMENT_LOOP(for_each_element_in_grid, walk_grid)
KP_DETAIL_ELEMENT_LOOP(for_each_element_in_grid_strided, walk_grid_strided)
#undef KP_DETAIL_ELEMENT_LOOP

// Calls `body(uint3)` for this thread's part of a box. The grid covers the box once.
template <class Body>
KP_FN_ACC inline void for_each_element(const Acc& acc, dim3 extent, Body body) {
  kp::for_each_element_in_grid(acc, kp::range(extent.z, Axis::z), [&](unsigned z) {
    kp::for_each_element_in_grid(acc, kp::range(extent.y, Axis::y), [&](unsigned y) {
      kp::for_each_element_in_grid(acc, extent.x, [&](unsigned x) { body(uint3{x, y, z}); });
    });
  });
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
