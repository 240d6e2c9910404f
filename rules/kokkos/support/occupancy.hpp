// Kokkos does not tell a kernel's registers, so the best block is the largest that is sure to fit.
namespace kpk {
inline namespace KPK_NAMESPACE {
namespace detail {

// A GPU has registers for this many threads of any kernel.
inline constexpr unsigned largest_sure_block = KPK_HAS_GPU ? 256 : most_threads;

template <class T>
const void* erased(T* kernel) {
  return reinterpret_cast<const void*>(kernel);
}

inline Error search_block_size(int* min_grid_size, int* block_size, const void* kernel,
                               size_t (*shared_bytes_for)(void* context, int block_size),
                               void* context, int block_size_limit, unsigned) {
  return with_entry(kernel, [&](const EntryRecord& record) {
    if (!min_grid_size || !block_size || block_size_limit < 0) return error_invalid_value;
    int size = std::min(record.most_threads, largest_sure_block);
    if (block_size_limit != 0) size = std::min(size, block_size_limit);
    while (size > 0 && shared_bytes_for(context, size) > most_dynamic_bytes)
      size = (size - 1) / warp_size * warp_size;
    *block_size = size;
    *min_grid_size = size > 0 ? facts_of_device(0).processors : 0;
    return success;
  });
}

}  // namespace detail
}  // namespace KPK_NAMESPACE
}  // namespace kpk
