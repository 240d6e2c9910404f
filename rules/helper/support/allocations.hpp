// The kinds of memory, and the table that keeps explicit allocations alive.
namespace kpx {
inline namespace KPX_NAMESPACE {

namespace types {
enum MemoryType {
  memory_type_unregistered,
  memory_type_host,
  memory_type_device,
  memory_type_managed
};
enum MemcpyKind : int {
  host_to_host,
  host_to_device,
  device_to_host,
  device_to_device,
  inferred_direction
};

struct PointerAttributes {
  MemoryType type;
  int device;
  void *devicePointer, *hostPointer;
};
}  // namespace types

inline constexpr unsigned host_alloc_default = 0, host_alloc_portable = 1, host_alloc_mapped = 2,
                          host_alloc_write_combined = 4;
inline constexpr unsigned host_register_default = 0, host_register_portable = 1,
                          host_register_mapped = 2;
inline constexpr unsigned attach_global = 1, attach_host = 2;

namespace detail {

struct Allocation {
  char* start = nullptr;
  size_t bytes = 0;
  MemoryType type = memory_type_unregistered;
  int device = -2;
  std::shared_ptr<void> buffer;  // Null for the program's own memory.
};

struct Allocations {
  static Allocations& get() {
    static Allocations& allocations = *new Allocations;
    return allocations;
  }

  Allocation holding(const void* pointer) {
    const std::lock_guard lock(mutex);
    auto found = by_start.upper_bound(static_cast<const char*>(pointer));
    const bool holds =
        found != by_start.begin() && pointer < (--found, found->first + found->second.bytes);
    return holds ? found->second : Allocation();
  }

  void add(const Allocation& allocation) {
    const std::lock_guard lock(mutex);
    by_start[allocation.start] = allocation;
  }

  void remove(const char* start) {
    const std::lock_guard lock(mutex);
    by_start.erase(start);
  }

  std::mutex mutex;
  std::map<const char*, Allocation> by_start;
};

}  // namespace detail
}  // namespace KPX_NAMESPACE
}  // namespace kpx
