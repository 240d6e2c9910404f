// The block and the grid as groups. Both are empty, so they are the same in every thread.
#pragma once

#include <kp/backend/grid_barrier.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace groups {

class thread_block {
 public:
  template <class Scope = Acc>
  static KP_DETAIL_FLATTEN KP_DETAIL_TAG("barrier") void sync(const Scope& scope = current_acc()) {
    kp::sync_block_threads(scope);
  }
  static KP_DETAIL_FLATTEN unsigned thread_rank(const Acc& acc = current_acc()) {
    return detail::rank_in_block(acc);
  }
  static KP_DETAIL_FLATTEN dim3 thread_index(const Acc& acc) { return acc.thread(); }
  static KP_DETAIL_FLATTEN unsigned size(const Block& block = current_acc()) {
    return detail::threads_in(block);
  }
  static KP_DETAIL_FLATTEN unsigned num_threads(const Block& block) { return size(block); }
  static KP_DETAIL_FLATTEN dim3 group_index(const Block& block) { return block.index(); }
  static KP_DETAIL_FLATTEN dim3 group_dim(const Block& block) { return block.size(); }
  static KP_DETAIL_FLATTEN dim3 dim_threads(const Block& block) { return block.size(); }
};

class grid_group {
  using Count = unsigned long long;

 public:
  template <class Scope = Acc>
  static KP_DETAIL_FLATTEN KP_DETAIL_TAG("barrier") void sync(const Scope& scope = current_acc()) {
    detail::sync_grid(scope);
  }
  static KP_DETAIL_FLATTEN bool is_valid() { return detail::in_cooperative_launch(); }

  static KP_DETAIL_FLATTEN Count thread_rank(const Acc& acc = current_acc()) {
    return block_rank(acc) * detail::threads_in(acc) + detail::rank_in_block(acc);
  }
  static KP_DETAIL_FLATTEN dim3 thread_index(const Acc& acc) { return acc.global(); }
  static KP_DETAIL_FLATTEN Count block_rank(const Block& block) {
    const dim3 grid = block.grid_size();
    return block.index().x + grid.x * (block.index().y + Count{grid.y} * block.index().z);
  }
  static KP_DETAIL_FLATTEN Count num_blocks(const Block& block) {
    return Count{block.grid_size().x} * block.grid_size().y * block.grid_size().z;
  }
  static KP_DETAIL_FLATTEN Count size(const Block& block = current_acc()) {
    return num_blocks(block) * detail::threads_in(block);
  }
  static KP_DETAIL_FLATTEN Count num_threads(const Block& block) { return size(block); }
  static KP_DETAIL_FLATTEN dim3 block_index(const Block& block) { return block.index(); }
  static KP_DETAIL_FLATTEN dim3 dim_blocks(const Block& block) { return block.grid_size(); }
  static KP_DETAIL_FLATTEN dim3 group_dim(const Block& block) { return block.grid_size(); }
  static KP_DETAIL_FLATTEN dim3 dim_threads(const Block& block) {
    const dim3 grid = block.grid_size(), size = block.size();
    return {grid.x * size.x, grid.y * size.y, grid.z * size.z};
  }
};

// Wide tiles find their own shared memory.
template <unsigned MaxBlockSize = 1024>
struct block_tile_memory {};

KP_DETAIL_FLATTEN thread_block this_thread_block() { return {}; }
template <unsigned MaxBlockSize>
KP_DETAIL_FLATTEN thread_block this_thread_block(block_tile_memory<MaxBlockSize>&) {
  return {};
}
KP_DETAIL_FLATTEN grid_group this_grid() { return {}; }

}  // namespace groups
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
