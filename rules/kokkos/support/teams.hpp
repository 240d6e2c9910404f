// A team runs one of CUDA's blocks.
namespace kpk {
inline namespace KPK_NAMESPACE {

#if !KPK_ON_GPU
namespace detail {

inline const Thread& missing_ambient() { stop("a thread's indices were read outside a kernel"); }

// Lets a worker's blocks divide their threads at 32 nested branches.
inline void make_room_for_runs() {
  constexpr size_t count = 32 * most_threads;
  static thread_local const std::unique_ptr<Run[]> runs(new Run[count]);
  thread_state.free_runs = runs.get();
  thread_state.runs_end = runs.get() + count;
}

struct InKernel {
  InKernel() { thread_state.in_kernel = true; }
  InKernel(const InKernel&) = delete;
  ~InKernel() { thread_state.in_kernel = false; }
};

}  // namespace detail
#endif

// A shared variable in the team's scratch memory. Device code cannot bind a reference to a
// constant, hence the plus.
template <class T>
KPK_DETAIL_FN T& scratch(const Member& team) {
  return *static_cast<T*>(team.team_scratch(+scratch_level)
                              .get_shmem_aligned(sizeof(T), detail::alignment_in_scratch<T>));
}

template <class T>
KPK_DETAIL_FN T& dynamic_shared() {
  return *static_cast<T*>(
      KPK_DETAIL_ON_GPU(detail::team_shape(), detail::thread_state).dynamic_shared);
}

namespace types {

class TeamBlock : public Block {
 public:
  KPK_DETAIL_FN TeamBlock(const Member& team, const Launch& launch) {
    const uint3 index = detail::unravelled(team.league_rank(), launch.grid);
    void* const dynamic =
        launch.shared_bytes == 0
            ? nullptr
            : team.team_scratch(+scratch_level)
                  .get_shmem_aligned(launch.shared_bytes, +detail::dynamic_alignment);
#if KPK_ON_GPU
    // Each thread stores the same before it reads any, so none has to wait.
    const dim3 size = launch.block, grid = launch.grid;
    detail::team_shape() = {index, {size.x, size.y, size.z}, {grid.x, grid.y, grid.z}, dynamic};
#else
    static_cast<Block&>(*this) = Block(index, launch.block, launch.grid);
    detail::thread_state.dynamic_shared = dynamic;
    if (!detail::thread_state.free_runs) detail::make_room_for_runs();
#endif
  }

#if !KPK_ON_GPU
 private:
  detail::InKernel scope_;
#endif
};

}  // namespace types

#if !KPK_HAS_GPU
namespace detail {

// A function of its own, in which a copy of the closure keeps the arguments in registers.
template <unsigned... Size, class Body>
__attribute__((noinline, flatten)) void run_block(const Block& block, const Body& closure) {
  const Body body = closure;
  const uint3 index = block.index();
  if constexpr (sizeof...(Size) == 0)
    body(Block(index, block.size(), block.grid_size()));
  else  // The masks show the compiler that no sum of indices wraps round.
    body(Block({index.x & INT_MAX / most_threads, index.y & 0xffff, index.z & 0xffff},
               dim3(Size...), block.grid_size()));
}

}  // namespace detail
#endif

// Runs a kernel in block form. A host also compiles it for blocks of the size that is given, if
// any.
template <unsigned... UsualSize, class Body>
KPK_DETAIL_FN void with_block(const Member& team, const Launch& launch, const Body& body) {
  const TeamBlock block(team, launch);
#if KPK_HAS_GPU
  body(block);
#else
  if constexpr (sizeof...(UsualSize) > 0) {
    const dim3 usual(UsualSize...), size = launch.block;
    if (size.x == usual.x && size.y == usual.y && size.z == usual.z &&
        launch.grid.x <= INT_MAX / detail::most_threads)
      return detail::run_block<UsualSize...>(block, body);
  }
  detail::run_block(block, body);
#endif
}

using detail::meet_after_branch;

KPK_DETAIL_FN void team_barrier(const Block& block) { kpk::sync_block_threads(block); }

// These run a kernel as it was written, for each thread with its own copy of the parameters.
template <class Body>
KPK_DETAIL_FN void run_threads(const Block& block, const Body& body) {
  kpk::for_each_thread(block, [&](const Thread& thread) { Body{body}(thread); });
}

template <class Body>
KPK_DETAIL_FN void run_threads(const Block& block, detail::SimdOption simd, const Body& body) {
  kpk::for_each_thread(block, simd, [&](const Thread& thread) { Body{body}(thread); });
}

// For one that reaches current_thread().
template <class Body>
KPK_DETAIL_FN void run_current_threads(const Block& block, const Body& body) {
  kpk::for_each_thread(block, [&](const Thread& thread) {
#if !KPK_ON_GPU
    detail::thread_state.ambient = &thread;
#endif
    Body{body}(thread);
  });
}

// For one whose threads wait for each other.
template <class Body>
KPK_DETAIL_FN void run_waiting_threads(const Block& block, const Body& body) {
#if KPK_HAS_GPU
  kpk::run_threads(block, body);
#else
  detail::fibers.run(block, [&](const Thread& thread) { Body{body}(thread); });
#endif
}

template <class Body>
KPK_DETAIL_FN void on_gpu_only(const Block& block, const Body& body) {
  static_assert(KPK_HAS_GPU || sizeof(Body) == 0,
                "kernport: this kernel's threads wait for each other, and it has no block form, so "
                "it needs a GPU [kernel.gpu-only]");
  kpk::run_threads(block, body);
}

namespace types {

template <class Body>
struct Failable {
  template <class... Args>
  KOKKOS_FUNCTION void operator()(const Args&... args) const {
#if KPK_HAS_GPU
    body(args...);
#else
    const detail::InKernel scope;
    try {
      if (detail::kernel_fault.load(std::memory_order_relaxed) == success) body(args...);
    } catch (detail::Fault) {
    }
#endif
  }

  Body body;
};

}  // namespace types

// For a kernel that may fail an assertion or trap. On a host that then ends the kernel with a
// sticky error, as in CUDA, and not the program.
template <class Body>
Failable<Body> may_fail(const Body& body) {
  return {body};
}

}  // namespace KPK_NAMESPACE
}  // namespace kpk
