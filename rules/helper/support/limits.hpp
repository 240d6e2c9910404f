// CUDA's limits on a launch.
namespace kpx {
inline namespace KPX_NAMESPACE {
namespace detail {

template <int MaxThreads, int MinBlocks>
constexpr unsigned most_threads_of(const LaunchBounds<MaxThreads, MinBlocks>*) {
  return MaxThreads > 0 ? std::min<unsigned>(MaxThreads, most_threads) : most_threads;
}
constexpr unsigned most_threads_of(const void*) { return most_threads; }

inline thread_local Error launch_status = success;

inline bool is_valid_shape(dim3 grid, dim3 block, unsigned most) {
  const auto is_within = [](dim3 size, unsigned x, unsigned y, unsigned z) {
    return size.x - 1 < x && size.y - 1 < y && size.z - 1 < z;
  };
  return is_within(grid, INT_MAX, most_grid_height, most_grid_height) &&
         is_within(block, most, most, most_block_depth) && block.x * block.y * block.z <= most;
}

}  // namespace detail
}  // namespace KPX_NAMESPACE
}  // namespace kpx
