// On a CPU an Acc carries its indices, which stay in registers once a kernel is inlined.
#pragma once

#include <kp/detail/config.hpp>
#include <kp/math/vector_types.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// The threads [begin, end) of one row of a block, whose thread 0 has the rank `first_rank`.
struct Run {
  unsigned y, z;
  int first_rank, begin, end;
};

}  // namespace detail

namespace types {

class KP_DETAIL_TAG("handle") Block {
 public:
#if KP_CHECKED
  KP_DETAIL_INLINE Block();
#else
  constexpr Block() = default;
#endif
  constexpr Block(uint3 index, dim3 size, dim3 grid_size)
      : index_(index), size_(size), grid_size_(grid_size) {}

  constexpr uint3 index() const { return index_; }
  constexpr dim3 size() const { return size_; }
  constexpr dim3 grid_size() const { return grid_size_; }

  // For the runtime alone: the threads that take part, or null for all.
  const detail::Run* runs_ = nullptr;
  int run_count_ = 0;

 private:
  uint3 index_ = {0, 0, 0};
  dim3 size_;
  dim3 grid_size_;
};

class KP_DETAIL_TAG("handle") Acc {
 public:
#if KP_CHECKED
  KP_DETAIL_INLINE Acc();
#else
  constexpr Acc() = default;
#endif
  constexpr Acc(const Block& block, uint3 thread)
      : block_(block.index(), block.size(), block.grid_size()), thread_(thread) {}

  constexpr uint3 thread() const { return thread_; }
  constexpr uint3 block() const { return block_.index(); }
  constexpr dim3 block_size() const { return block_.size(); }
  constexpr dim3 grid_size() const { return block_.grid_size(); }
  constexpr uint3 global() const {
    return {block().x * block_size().x + thread_.x, block().y * block_size().y + thread_.y,
            block().z * block_size().z + thread_.z};
  }
  constexpr operator Block() const { return block_; }

 private:
  Block block_;
  uint3 thread_ = {0, 0, 0};
};

}  // namespace types

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#include <kp/backend/thread_state.hpp>
