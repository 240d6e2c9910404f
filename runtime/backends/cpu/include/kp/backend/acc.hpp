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

namespace detail {

// The part of a worker's state that inline code reads. An OS thread holds one live block.
struct ThreadState {
  const Acc* ambient;
  void* dynamic_shared;
  Run *free_runs, *runs_end;
  unsigned dynamic_shared_bytes;
  bool in_kernel;
  // Results of the last barrier, and of each lane's last warp operation. A thread reads its own
  // as soon as it resumes, which is before another operation can replace it.
  int barrier_votes;
  unsigned long long lane_results[1024];
};

// Unlike thread_local, __thread promises that no initialiser has to run first.
extern __thread ThreadState thread_state;

// The Acc of a one-thread grid on the host. In a kernel that lacks its mark, this aborts.
const Acc& missing_ambient();

// Makes an Acc the one that current_acc() gives, for as long as this lives.
class AmbientScope {
 public:
  explicit AmbientScope(const Acc& acc) : outer_(thread_state.ambient) {
    // The checker runs block form on fibers, each of which has its own.
    if (!KP_CHECKED) thread_state.ambient = &acc;
  }
  AmbientScope(const AmbientScope&) = delete;
  ~AmbientScope() {
    if (!KP_CHECKED) thread_state.ambient = outer_;
  }

 private:
  const Acc* outer_;
};

}  // namespace detail

KP_DETAIL_TAG("ambient") inline const Acc& current_acc() {
  const Acc* ambient = detail::thread_state.ambient;
  return ambient ? *ambient : detail::missing_ambient();
}

#if KP_CHECKED
// The checker runs block form as a GPU does, where these stand for the caller.
types::Block::Block()
    : Block(current_acc().block(), current_acc().block_size(), current_acc().grid_size()) {}
types::Acc::Acc() : Acc(current_acc()) {}
#endif

KP_DETAIL_TAG("pure") KP_DETAIL_TAG("gang.true") constexpr bool in_kernel() {
  return !__builtin_is_constant_evaluated() && detail::thread_state.in_kernel;
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
