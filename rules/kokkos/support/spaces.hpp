// Explicit allocations are Views of bytes, and their copies are deep copies.
namespace kpk {
inline namespace KPK_NAMESPACE {

#if KOKKOS_VERSION >= 40000
using SharedSpace = Kokkos::SharedSpace;
using SharedHostPinnedSpace = Kokkos::SharedHostPinnedSpace;
#else
using SharedSpace = Kokkos::HostSpace;
using SharedHostPinnedSpace = Kokkos::HostSpace;
#endif

namespace detail {

using DeviceSpace = Queue::memory_space;

template <class T, class Space>
using Unmanaged = Kokkos::View<T*, Space, Kokkos::MemoryUnmanaged>;

// A View's elements follow a header, which spoils CUDA's alignment.
inline constexpr size_t slack_on_gpu = 256;

template <class Space>
std::shared_ptr<char> make_bytes(size_t bytes) {
  const auto view = std::make_shared<Kokkos::View<char*, Space>>(
      Kokkos::view_alloc(Kokkos::WithoutInitializing, "kpk::malloc"), bytes);
  return {view, view->data()};
}

inline std::shared_ptr<char> make_buffer(size_t bytes, MemoryType type) {
  default_queue();
  // No View may outlive Kokkos.
  static std::once_flag has_hook;
  std::call_once(has_hook,
                 [] { Kokkos::push_finalize_hook([] { Allocations::get().by_start.clear(); }); });
  return type == memory_type_device ? make_bytes<DeviceSpace>(bytes)
         : type == memory_type_host ? make_bytes<SharedHostPinnedSpace>(bytes)
                                    : make_bytes<SharedSpace>(bytes);
}

#if KPK_HAS_GPU
// The few calls that Kokkos has no counterpart of.
struct NativeApi {
  static int hostRegister(void* start, size_t bytes, unsigned flags) {
    return KPK_DETAIL_NATIVE(HostRegister)(start, bytes, flags);
  }
  static int hostUnregister(void* start) { return KPK_DETAIL_NATIVE(HostUnregister)(start); }
  static int getSymbolAddress(void** found, const void* symbol) {
    default_queue();
    return KPK_DETAIL_NATIVE(GetSymbolAddress)(found, symbol);
  }
  static int getLastError() { return KPK_DETAIL_NATIVE(GetLastError)(); }
};

inline std::pair<size_t, size_t> free_and_total() {
  default_queue();
  std::pair<size_t, size_t> bytes;
  if (KPK_DETAIL_NATIVE(MemGetInfo)(&bytes.first, &bytes.second) != 0)
    throw std::runtime_error("the device does not tell its memory");
  return bytes;
}
inline size_t free_memory() { return free_and_total().first; }
inline size_t total_memory() { return free_and_total().second; }
#else
inline size_t free_memory() { return sysconf(_SC_AVPHYS_PAGES) * sysconf(_SC_PAGESIZE); }
inline size_t total_memory() { return sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE); }
#endif

// Between a GPU's spaces Kokkos lets the driver find the direction, so those suit any pointer.
inline bool is_on_device(const void*) { return true; }

template <class Use>
void with_bytes(const void* start, size_t bytes, bool on_device, const Use& use) {
  char* first = static_cast<char*>(const_cast<void*>(start));
  if (on_device)
    use(Unmanaged<char, DeviceSpace>(first, bytes));
  else
    use(Unmanaged<char, Kokkos::HostSpace>(first, bytes));
}

inline void copy_bytes(Queue& queue, void* to, bool to_device, const void* from, bool from_device,
                       size_t bytes) {
  detail::with_bytes(to, bytes, to_device, [&](const auto& target) {
    detail::with_bytes(from, bytes, from_device,
                       [&](const auto& source) { Kokkos::deep_copy(queue, target, source); });
  });
}

inline void fill_bytes(Queue& queue, void* start, uint8_t value, size_t bytes) {
  Kokkos::deep_copy(queue, Unmanaged<uint8_t, DeviceSpace>(static_cast<uint8_t*>(start), bytes),
                    value);
}

}  // namespace detail
}  // namespace KPK_NAMESPACE
}  // namespace kpk
