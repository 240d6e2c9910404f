// CUDA's threads and blocks. On a GPU they are alpaka's. On a CPU a block is one thread of alpaka's
// with an element for each of CUDA's threads. The x index is alpaka's last.
namespace kpa {
inline namespace KPA_NAMESPACE {

namespace detail {

template <class Result, class Vec>
KPA_DETAIL_FN Result to_xyz(const Vec& vec, unsigned missing) {
  constexpr unsigned size = alpaka::Dim<Vec>::value;
  const auto from_end = [&](unsigned axis) {
    return axis < size ? static_cast<unsigned>(vec[size - 1 - axis]) : missing;
  };
  return {from_end(0), from_end(1), from_end(2)};
}

// On a CPU, dynamic shared memory starts at a multiple of this, whatever its declaration asks for.
inline constexpr size_t shared_margin = KPA_ON_GPU ? 0 : 1024;

struct Place {
  uint3 block;
  dim3 size, grid_size;
};

// The threads from `begin` to `end` in one row of a block. `row` is the rank of that row's first.
struct Run {
  unsigned short row, y, z, begin, end;
};

}  // namespace detail

// nvcc lets a function for both sides read the indices, as long as the host does not call it.
#define KPA_DETAIL_ANYWHERE ALPAKA_FN_HOST_ACC KPA_FORCE_INLINE

namespace types {

class Thread {
 public:
  KPA_DETAIL_ANYWHERE Thread(const detail::Place& place, uint3 index)
      : Thread(place, index, (index.z * place.size.y + index.y) * place.size.x) {}
  KPA_DETAIL_ANYWHERE Thread(const detail::Place& place, uint3 index, unsigned row)
      : place_(place), index_(index), row_(row) {}

  KPA_DETAIL_ANYWHERE uint3 index() const { return index_; }
  KPA_DETAIL_ANYWHERE uint3 block() const { return place_.block; }
  KPA_DETAIL_ANYWHERE dim3 block_size() const { return place_.size; }
  KPA_DETAIL_ANYWHERE dim3 grid_size() const { return place_.grid_size; }
  KPA_DETAIL_ANYWHERE uint3 global() const {
    return {block().x * block_size().x + index_.x, block().y * block_size().y + index_.y,
            block().z * block_size().z + index_.z};
  }
  KPA_DETAIL_ANYWHERE unsigned rank() const { return row_ + index_.x; }
  // The same, in a form that shows a compiler that a row's values follow each other in memory.
  KPA_DETAIL_ANYWHERE size_t wide_rank() const { return size_t{row_} + index_.x; }

 private:
  detail::Place place_;
  uint3 index_;
  unsigned row_;
};

}  // namespace types

#if KPA_ON_GPU

KPA_DETAIL_ANYWHERE Thread current_thread() {
  return {{{blockIdx.x, blockIdx.y, blockIdx.z},
           {blockDim.x, blockDim.y, blockDim.z},
           {gridDim.x, gridDim.y, gridDim.z}},
          {threadIdx.x, threadIdx.y, threadIdx.z}};
}
KPA_DETAIL_ANYWHERE constexpr bool in_kernel() { return KPA_DEVICE_PASS; }

template <class T>
KPA_DETAIL_FN T& dynamic_shared() {
  return *reinterpret_cast<T*>(
      alpaka::getDynSharedMem<char>(alpaka::BlockSharedMemDynUniformCudaHipBuiltIn()));
}

KPA_DETAIL_FN unsigned dynamic_shared_size() {
#if !KPA_DEVICE_PASS
  return 0;
#elif defined(ALPAKA_ACC_GPU_CUDA_ENABLED)
  unsigned bytes;
  asm("mov.u32 %0, %%dynamic_smem_size;" : "=r"(bytes));
  return bytes;
#else
  // The eighth word of a dispatch packet is the size of all the block's shared memory.
  using Words = __attribute__((address_space(4))) const unsigned*;
  return ((Words)__builtin_amdgcn_dispatch_ptr())[7] - __builtin_amdgcn_groupstaticsize();
#endif
}

#else

namespace detail {
inline thread_local void* running_shared = nullptr;  // Null outside kernels.
inline thread_local unsigned running_shared_bytes = 0;

inline thread_local struct ThreadState {
  const Thread* ambient;
  // The results of the last barrier, and of each lane's last warp operation.
  int barrier_votes;
  unsigned long long lane_results[most_threads];
} thread_state;
}  // namespace detail

// For a function that cannot be passed its thread, such as an operator.
inline const Thread& current_thread() { return *detail::thread_state.ambient; }
constexpr bool in_kernel() { return !__builtin_is_constant_evaluated() && detail::running_shared; }

template <class T>
T& dynamic_shared() {
  return *static_cast<T*>(detail::running_shared);
}
inline unsigned dynamic_shared_size() { return detail::running_shared_bytes; }

#endif

namespace types {

// A kernel makes one from its accelerator. A part of a block is a Block too.
class Block {
 public:
  template <class TAcc, class = typename alpaka::trait::AccType<TAcc>::type>
  KPA_DETAIL_FN explicit Block(const TAcc& acc) {
    using namespace alpaka;
    const auto threads = getWorkDiv<origin::Block, Threads>(acc);
    place_ = {
        detail::to_xyz<uint3>(getIdx<Grid, Blocks>(acc), 0),
        detail::to_xyz<dim3>(KPA_ON_GPU ? threads : getWorkDiv<origin::Thread, Elems>(acc), 1),
        detail::to_xyz<dim3>(getWorkDiv<Grid, Blocks>(acc), 1)};
#if KPA_ON_GPU
    caller_ = detail::to_xyz<uint3>(getIdx<origin::Block, Threads>(acc), 0);
#else
    if (threads.prod() != 1 || count() > detail::most_threads)
      detail::stop("on a CPU a block must be one thread with at most 1024 elements");
    char* const shared = getDynSharedMem<char>(acc);
    detail::running_shared = shared + -reinterpret_cast<uintptr_t>(shared) % detail::shared_margin;
    for (unsigned z = 0; z < size().z; ++z)
      for (unsigned y = 0; y < size().y; ++y) add_run(run_count_ * size().x, y, z, 0U, size().x);
#endif
  }
  Block(const Block&) = delete;
#if !KPA_ON_GPU
  ~Block() {
    if (is_part_) return;
    detail::running_shared = nullptr;
    detail::running_shared_bytes = 0;
  }
#endif

  KPA_DETAIL_FN uint3 index() const { return place_.block; }
  KPA_DETAIL_FN dim3 size() const { return place_.size; }
  KPA_DETAIL_FN dim3 grid_size() const { return place_.grid_size; }
  KPA_DETAIL_FN unsigned count() const { return size().x * size().y * size().z; }

  // Calls `visit` with each thread that the caller stands for: on a GPU, with itself. A CPU leaves
  // out those whose x is `end` or more.
  template <class Visit>
  __attribute__((always_inline)) KPA_DETAIL_FN void each(
      const Visit& visit, [[maybe_unused]] unsigned end = ~0U) const {
#if KPA_ON_GPU
    visit(Thread(place_, caller_));
#else
    const detail::Place place = place_;
    for (unsigned i = 0, count = run_count_; i < count; ++i) {
      const detail::Run run = runs_[i];
      for (unsigned x = run.begin, stop = std::min<unsigned>(run.end, end); x < stop; ++x)
        visit(Thread(place, {x, run.y, run.z}, run.row));
    }
#endif
  }

#if !KPA_ON_GPU
  // The ranks of all the warps that the threads are in, from the first to the last.
  std::pair<size_t, size_t> warp_ranks() const {
    if (run_count_ == 0) return {};
    const detail::Run first = runs_[0], last = runs_[run_count_ - 1];
    return {(first.row + first.begin) / warp_size * warp_size,
            (last.row + last.end + warp_size - 1) / warp_size * warp_size};
  }
#endif

 protected:
  // The threads of `whole` that pass the test.
  template <class Test>
  KPA_DETAIL_FN Block(const Block& whole, const Test& test)
      : place_(whole.place_), caller_(whole.caller_) {
#if KPA_ON_GPU
    whole.each([&](const Thread& thread) { run_count_ = test(thread); });
#else
    is_part_ = true;
    bool passes[detail::most_threads];
    whole.each([&](const Thread& thread) { passes[thread.wide_rank()] = test(thread); });
    for (unsigned i = 0; i < whole.run_count_; ++i) {
      const detail::Run run = whole.runs_[i];
      const bool* row = passes + run.row;
      const auto next = [&](bool value, size_t from) -> size_t {
        const void* found = memchr(row + from, value, run.end - from);
        return found ? static_cast<const bool*>(found) - row : run.end;
      };
      for (size_t begin, end = run.begin; (begin = next(true, end)) < run.end;)
        add_run(run.row, run.y, run.z, begin, end = next(false, begin));
    }
#endif
  }

  unsigned run_count_ = 0;

 private:
  detail::Place place_;
  uint3 caller_ = {};
#if !KPA_ON_GPU
  template <class... Fields>
  void add_run(Fields... fields) {
    runs_[run_count_++] = {static_cast<unsigned short>(fields)...};
  }

  bool is_part_ = false;
  detail::Run runs_[detail::most_threads];
#endif
};

// A base of a kernel: a larger block is a launch error.
template <int MaxThreads, int MinBlocks = 0>
struct LaunchBounds {};

}  // namespace types

namespace detail {
template <class Visit>
KPA_DETAIL_FN void visit_threads(const Block& block, const Visit& visit) {
  block.each(visit);
}
}  // namespace detail

// Runs a kernel whose threads never wait for each other. Each has its own copy of the parameters.
template <class TAcc, class Body>
KPA_DETAIL_FN void for_each_thread(const TAcc& acc, const Body& body) {
  Block(acc).each([&](const Thread& thread) { Body{body}(thread); });
}

// The same for one that reaches current_thread().
template <class TAcc, class Body>
KPA_DETAIL_FN void for_each_current_thread(const TAcc& acc, const Body& body) {
  Block(acc).each([&](const Thread& thread) {
#if !KPA_ON_GPU
    detail::thread_state.ambient = &thread;
#endif
    Body{body}(thread);
  });
}

template <class TAcc, class Body>
KPA_DETAIL_FN void on_gpu_only(const TAcc& acc, const Body& body) {
  static_assert(KPA_ON_GPU || sizeof(TAcc) == 0,
                "kernport: this kernel's threads wait for each other, and it has no block form, so "
                "it needs a GPU [kernel.gpu-only]");
  kpa::for_each_thread(acc, body);
}

KPA_DETAIL_FN bool is_first_thread(const Thread& thread) { return thread.index().x == 0; }
KPA_DETAIL_FN bool is_first_in_grid(const Thread& thread) {
  return thread.block().x == 0 && thread.index().x == 0;
}

template <class Total, class Part>
ALPAKA_FN_HOST_ACC constexpr auto divide_up(Total total, Part part) {
  return (total + (part - 1)) / part;
}

}  // namespace KPA_NAMESPACE
}  // namespace kpa
