// The loops over the threads of a block, in index order. `body` takes an Acc.
#pragma once

#include <limits.h>

#include <kp/acc.hpp>
#include <kp/marks.hpp>

// Inlines a function, and under GCC all that it calls. Clang inlines only the direct calls.
#define KP_DETAIL_FLATTEN __inline__ __attribute__((always_inline, flatten))

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <class Body>
KP_DETAIL_FLATTEN void loop_over_threads(const Block& block, const Body& body) {
  const dim3 size = block.size();
  for (unsigned slice = 0; slice < size.z; ++slice) {
    for (unsigned row = 0; row < size.y; ++row) {
      for (unsigned column = 0; column < size.x; ++column) body(Acc(block, {column, row, slice}));
    }
  }
}

// The Acc is built outside the SIMD loop's own text, where GCC would make it an array a lane.
template <class Body>
KP_DETAIL_FLATTEN void run_lane(const Block& block, const Body& body, int column, unsigned row,
                                unsigned slice, int first) {
  body(Acc(block, {static_cast<unsigned>(column), row, slice},
           static_cast<unsigned>(first + column)));
}

// Loads and stores have unit stride only if the compiler can prove that an index does not wrap,
// whatever type the kernel gives it. So the counters are signed, with visible bounds, and
// a block whose global indices pass INT_MAX takes the plain loop.
template <class Body>
KP_DETAIL_FLATTEN void simd_loop_over_threads(const Block& block, const Body& body) {
  const dim3 size = block.size();
  const unsigned first = block.index().x * size.x;
  if (__builtin_expect(first > INT_MAX - max_block_threads, false))
    return loop_over_threads(block, body);
  const int width = size.x < max_block_threads ? size.x : max_block_threads;
  for (unsigned slice = 0; slice < size.z; ++slice) {
    for (unsigned row = 0; row < size.y; ++row) {
#pragma omp simd
      for (int column = 0; column < width; ++column)
        run_lane(block, body, column, row, slice, first);
    }
  }
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
