// On a GPU a team runs one block at a time, and its state is in the team's memory.
#pragma once

#if KP_DETAIL_HAS_WORKERS
#include "../../../../cpu/include/kp/backend/thread_state.hpp"
#else

#include <omp.h>

#include <kp/kernel/marks.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <class T>
KP_DETAIL_INLINE T& in_team_memory() {
  struct alignas(T) Bytes {
    unsigned char bytes[sizeof(T)];
  };
#if defined(__NVPTX__) || defined(__AMDGCN__)
  [[clang::loader_uninitialized]] static Bytes object;
#pragma omp allocate(object) allocator(omp_pteam_mem_alloc)
#else
  static Bytes object;
#endif
  return reinterpret_cast<T&>(object);
}

// A team has at most this many threads, which share a block's between them.
inline constexpr int most_team_threads = 256;

struct ThreadState {
  const Acc* ambient[most_team_threads];
  void* dynamic_shared;
  Run *free_runs, *runs_end;
  unsigned dynamic_shared_bytes;
  // For the waits of thread form, which do not link.
  int barrier_votes;
  unsigned long long* lane_results;
};

#define thread_state in_team_memory<::kp::detail::ThreadState>()

KP_DETAIL_INLINE void set_ambient(const Acc& acc) {
  thread_state.ambient[omp_get_thread_num()] = &acc;
}

// Makes an Acc the one that current_acc() gives, for as long as this lives.
class AmbientScope {
 public:
  explicit AmbientScope(const Acc& acc)
      : slot_(thread_state.ambient[omp_get_thread_num()]), outer_(slot_) {
    slot_ = &acc;
  }
  AmbientScope(const AmbientScope&) = delete;
  ~AmbientScope() { slot_ = outer_; }

 private:
  const Acc*& slot_;
  const Acc* outer_;
};

// A parallel loop over the block's threads, each of which `visit` gets as a run of its own.
template <class Visit>
KP_DETAIL_INLINE void share_among_team(const Block& block, const Visit& visit) {
  const dim3 size = block.size();
  const int width = size.x, rows = block.runs_ ? block.run_count_ : size.y * size.z;
#pragma omp parallel for
  for (int place = 0; place < rows * width; ++place) {
    const int row = place / width, column = place % width;
    const Run run =
        block.runs_ ? block.runs_[row] : Run{row % size.y, row / size.y, row * width, 0, width};
    if (column >= run.begin && column < run.end)
      visit(Run{run.y, run.z, run.first_rank, column, column + 1});
  }
}

struct RunningBlock {
  unsigned long long number;
};

inline unsigned long long number_of_block() { return in_team_memory<RunningBlock>().number; }

}  // namespace detail

constexpr bool in_kernel() {
  return !__builtin_is_constant_evaluated() && detail::is_device_pass();
}

inline const Acc& current_acc() {
  if (in_kernel()) return *detail::thread_state.ambient[omp_get_thread_num()];
  static constexpr Acc on_host;
  return on_host;
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#endif
