// The shape of a launch.
#pragma once

#include <stddef.h>

#include <kp/math/vector_types.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace types {

struct WorkDiv {
  dim3 grid;
  dim3 block;
  size_t shared_bytes;
  bool is_cooperative = false;  // All blocks run at once, and can meet at a barrier.
};

}  // namespace types

KP_FN_HOST_ACC inline WorkDiv make_workdiv(dim3 grid, dim3 block, size_t shared_bytes = 0) {
  return {grid, block, shared_bytes};
}

namespace detail {

// The least power of two that reaches `needed`, or else `most`.
constexpr unsigned threads_for(size_t needed, unsigned most) {
  unsigned threads = 1;
  while (threads < needed && threads < most) threads *= 2;
  return threads;
}

constexpr size_t parts_of(size_t whole, size_t part) {
  return whole == 0 ? 1 : (whole - 1) / (part == 0 ? 1 : part) + 1;
}

constexpr unsigned blocks_for(size_t threads, unsigned block, unsigned most) {
  return parts_of(threads, block) < most ? static_cast<unsigned>(parts_of(threads, block)) : most;
}

inline WorkDiv workdiv_with_threads(size_t width, size_t height, size_t depth) {
  constexpr unsigned threads = 256, warp = 32, deepest = 64, tallest = 65535;
  // HIP allows fewer than 2^32 threads in a dimension.
  constexpr unsigned widest = 0xffffffff / threads;
  // A warp's neighbours in x are neighbours in memory. What y and z leave unused goes to x too.
  const unsigned narrow = threads_for(width, warp);
  const unsigned y = threads_for(height, threads / narrow);
  const unsigned room = threads / narrow / y;
  const unsigned z = threads_for(depth, room < deepest ? room : deepest);
  const unsigned x = threads_for(width, threads / y / z);
  return {
      {blocks_for(width, x, widest), blocks_for(height, y, tallest), blocks_for(depth, z, tallest)},
      {x, y, z},
      0};
}

}  // namespace detail

// A launch that is valid on every back end, and has a thread for each `elements` elements of the
// extent, as far as a grid's limits allow. The loops of <kp/range.hpp> cover the extent either way.
inline WorkDiv make_workdiv_for(size_t extent, size_t elements = 1) {
  return detail::workdiv_with_threads(detail::parts_of(extent, elements), 1, 1);
}

inline WorkDiv make_workdiv_for(dim3 extent, dim3 elements = {}) {
  return detail::workdiv_with_threads(detail::parts_of(extent.x, elements.x),
                                      detail::parts_of(extent.y, elements.y),
                                      detail::parts_of(extent.z, elements.z));
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
