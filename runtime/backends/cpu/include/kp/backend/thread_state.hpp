// What running code can ask of its worker. <kp/backend/acc.hpp> includes this.
#pragma once

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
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

KP_DETAIL_INLINE void set_ambient(const Acc& acc) { thread_state.ambient = &acc; }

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
