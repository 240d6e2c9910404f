// On a CPU an Acc carries its indices, which stay in registers once a kernel is inlined.
#pragma once

#include <kp/config.hpp>
#include <kp/vector_types.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace types {

class Block {
 public:
  constexpr Block() = default;
  constexpr Block(uint3 index, dim3 size, dim3 grid_size)
      : index_(index), size_(size), grid_size_(grid_size) {}

  constexpr uint3 index() const { return index_; }
  constexpr dim3 size() const { return size_; }
  constexpr dim3 grid_size() const { return grid_size_; }

 private:
  uint3 index_ = {0, 0, 0};
  dim3 size_;
  dim3 grid_size_;
};

class Acc {
 public:
  constexpr Acc() = default;
  constexpr Acc(const Block& block, uint3 thread)
      : Acc(block, thread, block.index().x * block.size().x + thread.x) {}
  // A loop passes its own counter as `global_x`, so the compiler sees that it does not wrap.
  constexpr Acc(const Block& block, uint3 thread, unsigned global_x)
      : block_(block), thread_(thread), global_x_(global_x) {}

  constexpr uint3 thread() const { return thread_; }
  constexpr uint3 block() const { return block_.index(); }
  constexpr dim3 block_size() const { return block_.size(); }
  constexpr dim3 grid_size() const { return block_.grid_size(); }
  constexpr uint3 global() const {
    return {global_x_, block().y * block_size().y + thread_.y,
            block().z * block_size().z + thread_.z};
  }
  constexpr operator Block() const { return block_; }

 private:
  Block block_;
  uint3 thread_ = {0, 0, 0};
  unsigned global_x_ = 0;
};

}  // namespace types

namespace detail {

// The part of a worker's state that inline code reads. An OS thread holds one live block.
struct ThreadState {
  const Acc* ambient;
  void* dynamic_shared;
  bool in_kernel;
  // Results of the last barrier, and of each lane's last warp operation. A thread reads its own
  // as soon as it resumes, which is before another operation can replace it.
  int barrier_votes;
  unsigned long long lane_results[32];
};

// Unlike thread_local, __thread promises that no initialiser has to run first.
extern __thread ThreadState thread_state;

// The Acc of a one-thread grid on the host. In a kernel that lacks its mark, this aborts.
const Acc& missing_ambient();

}  // namespace detail

inline const Acc& current_acc() {
  const Acc* ambient = detail::thread_state.ambient;
  return ambient ? *ambient : detail::missing_ambient();
}

inline bool in_kernel() { return detail::thread_state.in_kernel; }

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
