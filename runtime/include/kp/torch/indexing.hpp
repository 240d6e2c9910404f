// Sizes of grids, and strided tensors as kernel arguments.
#pragma once

#include <ATen/core/Tensor.h>

#include <limits>
#include <vector>

#include <kp/torch/devices.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace torch {
#define KP_ANYWHERE_IN_TORCH KP_FN_HOST_ACC
#include <kp/portable/torch_indexing.inc>

inline constexpr int elementwise_block_size = 512;
inline dim3 elementwise_block(int threads = elementwise_block_size) { return threads; }

// For a kernel in which each thread takes `Step` elements at a time. False if there is no device.
template <int Step = 1>
bool elementwise_grid(uint64_t count, dim3& grid, int64_t device,
                      int threads = elementwise_block_size) {
  if (device == -1 && !shares_host_memory) return false;
  const uint64_t widest = device_properties(device)->maxGridSize[0];
  grid = dim3(std::min(ceil_div(count, uint64_t{Step} * threads), widest));
  return true;
}
}  // namespace torch
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
