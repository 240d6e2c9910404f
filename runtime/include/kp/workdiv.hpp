// The shape of a launch.
#pragma once

#include <stddef.h>

#include <kp/vector_types.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace types {

struct WorkDiv {
  dim3 grid;
  dim3 block;
  size_t shared_bytes;
};

}  // namespace types

inline WorkDiv make_workdiv(dim3 grid, dim3 block, size_t shared_bytes = 0) {
  return {grid, block, shared_bytes};
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
