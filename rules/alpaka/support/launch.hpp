// Launches. With a kpa::WorkDiv, alpaka's createTaskKernel and enqueue behave as <<<>>> does: they
// pass the size of dynamic shared memory, and a launch that is rejected only sets the last error.
namespace kpa {
inline namespace KPA_NAMESPACE {
namespace types {

// A block is threads on a GPU, and the elements of one thread on a CPU.
struct WorkDiv : alpaka::WorkDivMembers<alpaka::Dim<Acc>, alpaka::Idx<Acc>> {
  using Vec = alpaka::Vec<alpaka::Dim<Acc>, alpaka::Idx<Acc>>;

  WorkDiv(dim3 blocks, dim3 threads, size_t bytes)
      : WorkDivMembers(Vec(blocks.z, blocks.y, blocks.x),
                       KPA_ON_GPU ? Vec(threads.z, threads.y, threads.x) : Vec::ones(),
                       KPA_ON_GPU ? Vec::ones() : Vec(threads.z, threads.y, threads.x)),
        grid(blocks),
        block(threads),
        shared_bytes(bytes) {}

  dim3 grid, block;
  size_t shared_bytes;
};

// A kernel with its dynamic shared memory. On a CPU it also ends a block that fails an assertion.
template <class Kernel>
struct WithShared {
  template <class TAcc, class... Args>
  ALPAKA_FN_ACC void operator()(const TAcc& acc, const Args&... args) const {
#if KPA_ON_GPU
    kernel(acc, args...);
#else
    detail::running_shared_bytes = static_cast<unsigned>(bytes);
    try {
      if (detail::kernel_fault.load(std::memory_order_relaxed) == success) kernel(acc, args...);
    } catch (detail::Fault) {
    }
#endif
  }

  Kernel kernel;
  size_t bytes;
};

template <class Native>
struct Task {
  Native native;
  Error status;
};

}  // namespace types

inline WorkDiv make_workdiv(dim3 grid, dim3 block, size_t shared_bytes = 0) {
  return {grid, block, shared_bytes};
}

template <class Kernel>
WithShared<Kernel> with_shared(size_t bytes, const Kernel& kernel) {
  return {kernel, bytes};
}

namespace detail {

inline Error check(const WorkDiv& workdiv, unsigned most) {
  const dim3 grid = workdiv.grid;
  // alpaka counts a CPU's blocks in 32 bits.
  if (!is_valid_shape(grid, workdiv.block, most) ||
      (!KPA_ON_GPU && 1ULL * grid.x * grid.y * grid.z > UINT_MAX))
    return error_invalid_configuration;
  const size_t room =
      KPA_ON_GPU ? SIZE_MAX : (size_t{alpaka::BlockSharedDynMemberAllocKiB} << 10) - shared_margin;
  return workdiv.shared_bytes > std::min(room, most_shared_bytes) ? error_invalid_value : success;
}

}  // namespace detail
}  // namespace KPA_NAMESPACE
}  // namespace kpa

namespace alpaka::trait {

template <>
struct DimType<kpa::WorkDiv> : DimType<kpa::Acc> {};
template <>
struct IdxType<kpa::WorkDiv> : IdxType<kpa::Acc> {};

template <class Kernel, class TAcc>
struct BlockSharedMemDynSizeBytes<kpa::WithShared<Kernel>, TAcc> {
  template <class... Others>
  ALPAKA_FN_HOST_ACC static size_t getBlockSharedMemDynSizeBytes(
      const kpa::WithShared<Kernel>& kernel, const Others&...) {
    return kernel.bytes == 0 ? 0 : kernel.bytes + kpa::detail::shared_margin;
  }
};

template <class Native>
struct Enqueue<kpa::Queue, kpa::Task<Native>> {
  static void enqueue(kpa::Queue& queue, const kpa::Task<Native>& task) {
    kpa::detail::launch_status = kpa::detail::checked([&] {
      if (task.status == kpa::success) alpaka::enqueue(kpa::detail::ordered(queue), task.native);
      return task.status;
    });
  }
};

}  // namespace alpaka::trait

namespace alpaka {

// An overload, since alpaka's own tries the kernel on arrays before they have become pointers.
template <class TAcc, class Kernel, class... Args>
auto createTaskKernel(const kpa::WorkDiv& workdiv, const Kernel& kernel, Args&&... args) {
  auto native = alpaka::createTaskKernel<TAcc>(
      static_cast<const kpa::WorkDiv::WorkDivMembers&>(workdiv),
      kpa::with_shared(workdiv.shared_bytes, kernel), std::decay_t<Args>(args)...);
  return kpa::Task<decltype(native)>{
      native, kpa::detail::check(workdiv, kpa::detail::most_threads_of(&kernel))};
}

}  // namespace alpaka

namespace kpa {
inline namespace KPA_NAMESPACE {
namespace detail {

template <class Kernel>
using CallOf = decltype(&Kernel::template operator()<Acc>);

template <class Kernel, class... Args>
void enqueue_kernel(QueueHandle queue, const WorkDiv& workdiv, const Kernel& kernel,
                    const Args&... arguments) {
  alpaka::enqueue(kpa::queue(queue), alpaka::createTaskKernel<Acc>(workdiv, kernel, arguments...));
}

}  // namespace detail
}  // namespace KPA_NAMESPACE
}  // namespace kpa
