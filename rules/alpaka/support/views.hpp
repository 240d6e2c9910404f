// Memory is in alpaka's buffers, and is copied through alpaka's views.
namespace kpa {
inline namespace KPA_NAMESPACE {
namespace detail {

inline alpaka::DevCpu host() { return alpaka::getDevByIdx(alpaka::PlatformCpu(), 0); }

using Extent = alpaka::Vec<alpaka::DimInt<1>, size_t>;

// A GPU's own buffers are aligned as CUDA's are.
inline constexpr size_t slack_on_gpu = 0;

// alpaka has no managed memory, so that is pinned host memory, which the device can reach.
inline std::shared_ptr<char> make_buffer(size_t bytes, MemoryType type) {
  const auto keep = [](auto buffer) {
    return std::shared_ptr<char>(std::make_shared<decltype(buffer)>(buffer),
                                 alpaka::getPtrNative(buffer));
  };
  const Extent extent(bytes);
  if (type == memory_type_device)
    return keep(alpaka::allocBuf<char, size_t>(current_device(), extent));
  // The template parameters of allocMappedBuf itself differ between alpaka 1.1 and 1.2.
  return keep(
      alpaka::allocMappedBufIfSupported<char, size_t>(host(), Queues::get().platform, extent));
}

inline size_t free_memory() { return alpaka::getFreeMemBytes(current_device()); }
inline size_t total_memory() { return alpaka::getMemBytes(current_device()); }

inline bool is_on_device(const void* pointer) {
#ifdef ALPAKA_ACC_GPU_CUDA_ENABLED
  cudaPointerAttributes native;
  return cudaPointerGetAttributes(&native, pointer) == cudaSuccess &&
         native.type == cudaMemoryTypeDevice;
#else
  return Allocations::get().holding(pointer).type == memory_type_device;
#endif
}

template <class Use>
void with_view(Queue& queue, const void* start, size_t bytes, bool on_device, const Use& use) {
  char* first = static_cast<char*>(const_cast<void*>(start));
  if (on_device)
    use(alpaka::createView(alpaka::getDev(queue), first, Extent(bytes)));
  else
    use(alpaka::createView(host(), first, Extent(bytes)));
}

inline void copy_bytes(Queue& queue, void* to, bool to_device, const void* from, bool from_device,
                       size_t bytes) {
  detail::with_view(queue, to, bytes, to_device, [&](auto to_view) {
    detail::with_view(queue, from, bytes, from_device,
                      [&](auto from_view) { alpaka::memcpy(queue, to_view, from_view); });
  });
}

inline void fill_bytes(Queue& queue, void* start, uint8_t value, size_t bytes) {
  detail::with_view(queue, start, bytes, true,
                    [&](auto view) { alpaka::memset(queue, view, value); });
}

}  // namespace detail
}  // namespace KPA_NAMESPACE
}  // namespace kpa
