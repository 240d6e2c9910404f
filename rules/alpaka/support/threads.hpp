// CUDA's threads and blocks. On a GPU they are alpaka's. On a CPU a block is one thread of alpaka's
// with an element for each of CUDA's threads. The x index is alpaka's last.
namespace kpa {
inline namespace KPA_NAMESPACE {

namespace detail {

template <class Vec>
KPA_DETAIL_FN uint3 to_xyz(const Vec& vec, unsigned missing) {
  constexpr unsigned size = alpaka::Dim<Vec>::value;
  const auto from_end = [&](unsigned axis) {
    return axis < size ? static_cast<unsigned>(vec[size - 1 - axis]) : missing;
  };
  return {from_end(0), from_end(1), from_end(2)};
}

struct Place {
  uint3 block;
  dim3 size, grid_size;
};

}  // namespace detail

namespace types {

class Thread {
 public:
  KPA_DETAIL_FN Thread(const detail::Place& place, uint3 index) : place_(place), index_(index) {}

  KPA_DETAIL_FN uint3 index() const { return index_; }
  KPA_DETAIL_FN uint3 block() const { return place_.block; }
  KPA_DETAIL_FN dim3 block_size() const { return place_.size; }
  KPA_DETAIL_FN dim3 grid_size() const { return place_.grid_size; }
  KPA_DETAIL_FN uint3 global() const {
    return {block().x * block_size().x + index_.x, block().y * block_size().y + index_.y,
            block().z * block_size().z + index_.z};
  }
  KPA_DETAIL_FN unsigned rank() const {
    return (index_.z * block_size().y + index_.y) * block_size().x + index_.x;
  }

 private:
  detail::Place place_;
  uint3 index_;
};

}  // namespace types

#if KPA_ON_GPU

KPA_DETAIL_FN Thread current_thread() {
  return {{{blockIdx.x, blockIdx.y, blockIdx.z},
           {blockDim.x, blockDim.y, blockDim.z},
           {gridDim.x, gridDim.y, gridDim.z}},
          {threadIdx.x, threadIdx.y, threadIdx.z}};
}

template <class T>
KPA_DETAIL_FN T& dynamic_shared() {
  return *reinterpret_cast<T*>(
      alpaka::getDynSharedMem<char>(alpaka::BlockSharedMemDynUniformCudaHipBuiltIn()));
}

#else

namespace detail {
inline thread_local void* running_shared = nullptr;  // Null outside kernels.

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

#endif

namespace types {

// A kernel makes one from its accelerator. A part of a block is a Block too.
class Block {
 public:
  template <class TAcc, class = typename alpaka::trait::AccType<TAcc>::type>
  KPA_DETAIL_FN explicit Block(const TAcc& acc) {
    using namespace alpaka;
    const auto threads = getWorkDiv<origin::Block, Threads>(acc);
    place_ = {detail::to_xyz(getIdx<Grid, Blocks>(acc), 0),
              detail::to_xyz(KPA_ON_GPU ? threads : getWorkDiv<origin::Thread, Elems>(acc), 1),
              detail::to_xyz(getWorkDiv<Grid, Blocks>(acc), 1)};
#if KPA_ON_GPU
    caller_ = detail::to_xyz(getIdx<origin::Block, Threads>(acc), 0);
#else
    if (threads.prod() != 1 || count() > detail::most_threads)
      detail::stop("on a CPU a block must be one thread with at most 1024 elements");
    detail::running_shared = getDynSharedMem<char>(acc);
#endif
  }
  Block(const Block&) = delete;
#if !KPA_ON_GPU
  ~Block() {
    if (!members_) detail::running_shared = nullptr;
  }
#endif

  KPA_DETAIL_FN uint3 index() const { return place_.block; }
  KPA_DETAIL_FN dim3 size() const { return place_.size; }
  KPA_DETAIL_FN dim3 grid_size() const { return place_.grid_size; }
  KPA_DETAIL_FN unsigned count() const { return size().x * size().y * size().z; }

  // Calls `visit` with each thread that the caller stands for: on a GPU, with itself.
  template <class Visit>
  KPA_DETAIL_FN void each(const Visit& visit) const {
#if KPA_ON_GPU
    visit(Thread(place_, caller_));
#else
    const detail::Place place = place_;
    const bool* member = members_;
    for (unsigned z = 0; z < place.size.z; ++z)
      for (unsigned y = 0; y < place.size.y; ++y) {
        const unsigned row = (z * place.size.y + y) * place.size.x;
        for (unsigned x = 0; x < place.size.x; ++x)
          if (!member || member[row + x]) visit(Thread(place, {x, y, z}));
      }
#endif
  }

 protected:
  KPA_DETAIL_FN Block(const Block& whole, const bool* members)
      : place_(whole.place_), caller_(whole.caller_), members_(members) {}

 private:
  detail::Place place_;
  uint3 caller_ = {};
  const bool* members_ = nullptr;  // By rank; null for the whole block.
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
