// How many blocks of a kernel run at once, and the block size that fills a device best.
#pragma once

#include <kp/api/occupancy.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

namespace detail {
Error search_block_size(int* min_grid_size, int* block_size, const void* kernel,
                        size_t (*shared_bytes_for)(void* context, int block_size), void* context,
                        int block_size_limit, unsigned flags);
}  // namespace detail

template <class T>
Error max_active_blocks(int* blocks, T* kernel, int block_size, size_t shared_bytes) {
  return max_active_blocks(blocks, detail::erased(kernel), block_size, shared_bytes);
}
template <class T>
Error max_active_blocks_with_flags(int* blocks, T* kernel, int block_size, size_t shared_bytes,
                                   unsigned flags) {
  return max_active_blocks_with_flags(blocks, detail::erased(kernel), block_size, shared_bytes,
                                      flags);
}
template <class T>
Error available_dynamic_shared(size_t* shared_bytes, T* kernel, int blocks, int block_size) {
  return available_dynamic_shared(shared_bytes, detail::erased(kernel), blocks, block_size);
}

// `shared_bytes_for` maps a block size to its dynamic shared memory. A limit of 0 is no limit.
template <class SharedBytesFor, class T>
Error best_block_size_variable_shared_with_flags(int* min_grid_size, int* block_size, T* kernel,
                                                 SharedBytesFor shared_bytes_for,
                                                 int block_size_limit = 0, unsigned flags = 0) {
  const auto call = [](void* context, int size) -> size_t {
    return (*static_cast<SharedBytesFor*>(context))(size);
  };
  return detail::search_block_size(min_grid_size, block_size, detail::erased(kernel), call,
                                   &shared_bytes_for, block_size_limit, flags);
}
template <class SharedBytesFor, class T>
Error best_block_size_variable_shared(int* min_grid_size, int* block_size, T* kernel,
                                      SharedBytesFor shared_bytes_for, int block_size_limit = 0) {
  return kp::best_block_size_variable_shared_with_flags(min_grid_size, block_size, kernel,
                                                        shared_bytes_for, block_size_limit);
}
template <class T>
Error best_block_size_with_flags(int* min_grid_size, int* block_size, T* kernel,
                                 size_t shared_bytes = 0, int block_size_limit = 0,
                                 unsigned flags = 0) {
  return kp::best_block_size_variable_shared_with_flags(
      min_grid_size, block_size, kernel, [=](int) { return shared_bytes; }, block_size_limit,
      flags);
}
template <class T>
Error best_block_size(int* min_grid_size, int* block_size, T* kernel, size_t shared_bytes = 0,
                      int block_size_limit = 0) {
  return kp::best_block_size_with_flags(min_grid_size, block_size, kernel, shared_bytes,
                                        block_size_limit);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
