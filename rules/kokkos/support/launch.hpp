// What stood between the chevrons, in the terms of Kokkos's policies.
namespace kpk {
inline namespace KPK_NAMESPACE {

// Hosts have the same memory at both levels, but only the second is sure to hold a block's worth.
inline constexpr int scratch_level = KPK_HAS_GPU ? 0 : 1;

namespace detail {

// A GPU's scratch memory is too scarce for whole cache lines.
inline constexpr size_t scratch_alignment = KPK_HAS_GPU ? 8 : 64;
inline constexpr size_t dynamic_alignment = KPK_HAS_GPU ? 128 : 1024;
template <class T>
inline constexpr size_t alignment_in_scratch = std::max(alignof(T), scratch_alignment);

inline std::atomic<size_t> most_dynamic_bytes = most_shared_bytes;

// Before 4.4, a host's back ends cannot take kernels from two threads at once.
struct Turn {
#if !KPK_HAS_GPU && KOKKOS_VERSION < 40400
  static inline std::recursive_mutex mutex;
  std::lock_guard<std::recursive_mutex> lock{mutex};
#endif
};

}  // namespace detail

namespace types {

// One that CUDA would reject sets the last error, and its policies are empty.
class Launch {
 public:
  // The last argument lasts until the statement that launches has ended.
  Launch(dim3 blocks, dim3 threads, size_t bytes = 0, const detail::Turn& = {})
      : grid(blocks), block(threads), shared_bytes(bytes) {
    // Kokkos counts a league in an int.
    const bool is_valid = detail::is_valid_shape(grid, block, detail::most_threads) &&
                          1ULL * grid.x * grid.y * grid.z < INT_MAX;
    detail::launch_status = status_ = detail::checked([&] {
      return !is_valid                            ? error_invalid_configuration
             : bytes > detail::most_dynamic_bytes ? error_invalid_value
                                                  : success;
    });
  }

  Launch on(QueueHandle queue) const {
    Launch queued = *this;
    queued.queue_ = queue;
    return queued;
  }

  // For a kernel with launch bounds: a larger block is a launch error.
  bool exceeds(unsigned most_threads) const {
    if (status_ != success || most_threads == 0 || threads() <= most_threads) return false;
    detail::last_error = detail::launch_status = error_invalid_configuration;
    return true;
  }

  const Queue& space() const { return kpk::space(queue_); }

  int league_size() const { return status_ == success ? grid.x * grid.y * grid.z : 0; }
  // On a host, one thread runs all of a block's.
  int team_size() const { return KPK_HAS_GPU && status_ == success ? threads() : 1; }
  // For variables of these types, and the dynamic shared memory.
  template <class... Types>
  int scratch_size() const {
    const size_t dynamic =
        shared_bytes > 0 && status_ == success ? shared_bytes + detail::dynamic_alignment : 0;
    return (dynamic + ... + (sizeof(Types) + detail::alignment_in_scratch<Types>));
  }

  // Where a range ends that has the grid's indices on that axis, as far as they are below `bound`.
  // It never ends before `first`.
#define KPK_DETAIL_END(axis)                                                    \
  template <class Index = int, class Bound = int64_t>                           \
  int64_t end_##axis(Bound bound = INT64_MAX, int64_t first = 0) const {        \
    return std::max(first, end<Index>(int64_t{grid.axis} * block.axis, bound)); \
  }
  KPK_DETAIL_END(x)
  KPK_DETAIL_END(y)
  KPK_DETAIL_END(z)
#undef KPK_DETAIL_END

  dim3 grid, block;
  size_t shared_bytes;

 private:
  unsigned threads() const { return block.x * block.y * block.z; }

  template <class Index, class Bound>
  int64_t end(int64_t threads, Bound bound) const {
    if (status_ != success) return 0;
    const int64_t last = bound > 0 ? std::min<uint64_t>(threads, bound) : 0;
    // CUDA's indices would wrap round, and some would come twice.
    constexpr int64_t most = sizeof(Index) == 4 && std::is_signed_v<Index> ? INT_MAX : UINT_MAX;
    if (threads - 1 > most || last > most)
      detail::stop("a grid has more threads than its kernel's index can number");
    return last;
  }

  QueueHandle queue_ = nullptr;
  Error status_;
};

}  // namespace types
}  // namespace KPK_NAMESPACE
}  // namespace kpk
