// Explicit allocations, and copies and fills that count in bytes.
namespace kpx {
inline namespace KPX_NAMESPACE {

namespace detail {

inline Error allocate(void** pointer, size_t bytes, MemoryType type) {
  return checked([&] {
    if (!pointer) return error_invalid_value;
    *pointer = nullptr;
    if (bytes == 0) return success;
    if (bytes > PTRDIFF_MAX / 2) return error_memory_allocation;
    // Real kernels read a little outside their memory and drop the value, which a GPU forgives.
    constexpr size_t alignment = 256;
    const size_t slack = KPX_HAS_GPU ? slack_on_gpu : std::clamp<size_t>(bytes, alignment, 1 << 20);
    const std::shared_ptr<char> buffer = make_buffer(bytes + 2 * slack, type);
    char* start = buffer.get() + slack;
    start -= reinterpret_cast<uintptr_t>(start) % alignment;
    Allocations::get().add({start, bytes, type, device_index, buffer});
    *pointer = start;
    return success;
  });
}

inline Error release(const volatile void* pointer, bool is_host) {
  return checked([&] {
    if (!pointer) return success;
    const Allocation found = Allocations::get().holding(const_cast<const void*>(pointer));
    if (found.start != pointer || !found.buffer || (found.type == memory_type_host) != is_host)
      return error_invalid_value;
    wait_for_device();
    Allocations::get().remove(found.start);
    return success;
  });
}

template <class T>
void** untyped(T** pointer) {
  return static_cast<void**>(static_cast<void*>(pointer));
}

inline bool is_valid(const void* start, size_t bytes) {
  const Allocation found = Allocations::get().holding(start);
  const auto offset = static_cast<size_t>(static_cast<const char*>(start) - found.start);
  return start && (!found.buffer || bytes <= found.bytes - offset);
}

// Rows that follow each other without gaps are one row.
template <class Row>
Error for_rows(size_t width, size_t height, size_t least_pitch, size_t most_pitch, const Row& row) {
  if (width > least_pitch) return error_invalid_pitch_value;
  if (width == most_pitch) width *= std::exchange(height, 1);
  Error status = success;
  for (size_t y = 0; y < height && width > 0 && status == success; ++y) status = row(y, width);
  return status;
}

inline Error blocking(Error status) {
  return status == success ? synchronize_queue(nullptr) : status;
}

}  // namespace detail

template <class T>
constexpr size_t elements_for(size_t bytes) {
  return bytes / sizeof(T) + (bytes % sizeof(T) != 0);
}

template <class T>
Error malloc_device(T** pointer, size_t bytes) {
  return detail::allocate(detail::untyped(pointer), bytes, memory_type_device);
}
template <class T>
Error malloc_managed(T** pointer, size_t bytes, unsigned /*flags*/ = attach_global) {
  return detail::allocate(detail::untyped(pointer), bytes, memory_type_managed);
}
template <class T>
Error malloc_host(T** pointer, size_t bytes, unsigned /*flags*/ = host_alloc_default) {
  return detail::allocate(detail::untyped(pointer), bytes, memory_type_host);
}
template <class T>
Error malloc_pitched(T** pointer, size_t* pitch, size_t width, size_t height) {
  const size_t row = divide_up(width, size_t{512}) * 512;
  const bool is_too_large = row < width || (height != 0 && row > SIZE_MAX / height);
  const Error status = detail::give(pitch, [&] { return row; });
  return status == success ? kpx::malloc_device(pointer, is_too_large ? SIZE_MAX : row * height)
                           : status;
}
inline Error free_device(void* pointer) { return detail::release(pointer, false); }
inline Error free_host(void* pointer) { return detail::release(pointer, true); }
template <class T>
Error malloc_async(T** pointer, size_t bytes, QueueHandle) {
  return kpx::malloc_device(pointer, bytes);
}
inline Error free_async(void* pointer, QueueHandle) { return free_device(pointer); }

inline Error register_host(void* pointer, size_t bytes, [[maybe_unused]] unsigned flags) {
  return detail::checked([&] {
    if (!pointer || bytes == 0) return error_invalid_value;
    if (detail::Allocations::get().holding(pointer).start)
      return error_host_memory_already_registered;
#if KPX_HAS_GPU
    if (KPX_DETAIL_NATIVE_API::hostRegister(pointer, bytes, flags) != 0) return error_invalid_value;
#endif
    detail::Allocations::get().add(
        {static_cast<char*>(pointer), bytes, memory_type_host, detail::device_index, nullptr});
    return success;
  });
}
inline Error unregister_host(void* pointer) {
  return detail::checked([&] {
    const detail::Allocation found = detail::Allocations::get().holding(pointer);
    if (!pointer || found.start != pointer || found.buffer) return error_host_memory_not_registered;
#if KPX_HAS_GPU
    if (KPX_DETAIL_NATIVE_API::hostUnregister(pointer) != 0) return error_invalid_value;
#endif
    detail::Allocations::get().remove(found.start);
    return success;
  });
}
template <class T>
Error get_mapped_pointer(T** on_device, void* on_host, unsigned /*flags*/) {
  const bool is_pinned = detail::Allocations::get().holding(on_host).type == memory_type_host;
  return detail::give(is_pinned ? detail::untyped(on_device) : nullptr, [&] { return on_host; });
}
inline Error get_pointer_attributes(PointerAttributes* attributes, const void* pointer) {
  return detail::give(attributes, [&] {
    const detail::Allocation found = detail::Allocations::get().holding(pointer);
    void* address = const_cast<void*>(pointer);
    return PointerAttributes{found.type, found.device, found.start ? address : nullptr,
                             found.type == memory_type_device ? nullptr : address};
  });
}
inline Error get_memory_info(size_t* free_bytes, size_t* total_bytes) {
  return detail::checked([&] {
    if (free_bytes) *free_bytes = detail::free_memory();
    if (total_bytes) *total_bytes = detail::total_memory();
  });
}

inline Error memcpy_2d_async(void* target, size_t target_pitch, const void* source,
                             size_t source_pitch, size_t width, size_t height, MemcpyKind kind,
                             QueueHandle handle = nullptr) {
  return detail::checked([&] {
    if (kind < host_to_host || kind > inferred_direction) return error_invalid_memcpy_direction;
    const bool to_device = kind == inferred_direction ? detail::is_on_device(target) : kind & 1;
    const bool from_device = kind == inferred_direction ? detail::is_on_device(source) : kind & 2;
    Queue& queue = detail::ordered(handle);
    const auto [least, most] = std::minmax(target_pitch, source_pitch);
    return detail::for_rows(width, height, least, most, [&](size_t row, size_t bytes) {
      void* to = static_cast<char*>(target) + row * target_pitch;
      const void* from = static_cast<const char*>(source) + row * source_pitch;
      if (!detail::is_valid(to, bytes) || !detail::is_valid(from, bytes))
        return error_invalid_value;
      detail::copy_bytes(queue, to, to_device, from, from_device, bytes);
      return success;
    });
  });
}
inline Error memset_2d_async(void* target, size_t pitch, int value, size_t width, size_t height,
                             QueueHandle handle = nullptr) {
  return detail::checked([&] {
    Queue& queue = detail::ordered(handle);
    return detail::for_rows(width, height, pitch, pitch, [&](size_t row, size_t bytes) {
      void* start = static_cast<char*>(target) + row * pitch;
      if (!detail::is_valid(start, bytes)) return error_invalid_value;
      detail::fill_bytes(queue, start, static_cast<uint8_t>(value), bytes);
      return success;
    });
  });
}
inline Error memcpy_2d(void* target, size_t target_pitch, const void* source, size_t source_pitch,
                       size_t width, size_t height, MemcpyKind kind) {
  return detail::blocking(
      memcpy_2d_async(target, target_pitch, source, source_pitch, width, height, kind));
}
inline Error memset_2d(void* target, size_t pitch, int value, size_t width, size_t height) {
  return detail::blocking(memset_2d_async(target, pitch, value, width, height));
}
inline Error memcpy_async(void* target, const void* source, size_t bytes, MemcpyKind kind,
                          QueueHandle handle = nullptr) {
  return memcpy_2d_async(target, bytes, source, bytes, bytes, 1, kind, handle);
}
inline Error memcpy(void* target, const void* source, size_t bytes, MemcpyKind kind) {
  return detail::blocking(memcpy_async(target, source, bytes, kind));
}
inline Error memset_async(void* target, int value, size_t bytes, QueueHandle handle = nullptr) {
  return memset_2d_async(target, bytes, value, bytes, 1, handle);
}
inline Error memset(void* target, int value, size_t bytes) {
  return detail::blocking(memset_async(target, value, bytes));
}

namespace detail {

// A device variable, given by its name or by its untyped address.
struct Symbol {
  template <class T>
  Symbol(const T& variable)
      : address(const_cast<void*>(static_cast<const volatile void*>(&variable))) {
    if constexpr (!std::is_array_v<T> || std::extent_v<T> != 0) bytes = sizeof(T);
  }
  Symbol(const void* untyped) : address(const_cast<void*>(untyped)) {}

  template <class Use>
  Error use(size_t offset, size_t count, const Use& use) const {
    void* found = address;
#if KPX_HAS_GPU
    const bool is_symbol =
        KPX_DETAIL_NATIVE_API::getSymbolAddress(&found, static_cast<const void*>(address)) == 0;
    static_cast<void>(KPX_DETAIL_NATIVE_API::getLastError());
#else
    // A device variable is a global. A statically linked program cannot tell what is one.
    Dl_info module;
    const bool is_symbol = dladdr(address, &module) != 0 || dladdr(&kernel_fault, &module) == 0;
#endif
    if (!is_symbol) return last_error = error_invalid_symbol;
    if (offset > bytes || count > bytes - offset) return last_error = error_invalid_value;
    return use(static_cast<char*>(found) + offset);
  }

  void* address;
  size_t bytes = SIZE_MAX;
};

}  // namespace detail

inline Error memcpy_to_symbol_async(detail::Symbol symbol, const void* source, size_t bytes,
                                    size_t offset = 0, MemcpyKind kind = host_to_device,
                                    QueueHandle handle = nullptr) {
  return symbol.use(offset, bytes, [&](void* target) {
    return memcpy_async(target, source, bytes, kind, handle);
  });
}
inline Error memcpy_from_symbol_async(void* target, detail::Symbol symbol, size_t bytes,
                                      size_t offset = 0, MemcpyKind kind = device_to_host,
                                      QueueHandle handle = nullptr) {
  return symbol.use(offset, bytes, [&](void* source) {
    return memcpy_async(target, source, bytes, kind, handle);
  });
}
inline Error memcpy_to_symbol(detail::Symbol symbol, const void* source, size_t bytes,
                              size_t offset = 0, MemcpyKind kind = host_to_device) {
  return detail::blocking(memcpy_to_symbol_async(symbol, source, bytes, offset, kind));
}
inline Error memcpy_from_symbol(void* target, detail::Symbol symbol, size_t bytes,
                                size_t offset = 0, MemcpyKind kind = device_to_host) {
  return detail::blocking(memcpy_from_symbol_async(target, symbol, bytes, offset, kind));
}
inline Error get_symbol_address(void** address, detail::Symbol symbol) {
  return symbol.use(0, 0,
                    [&](void* found) { return detail::give(address, [&] { return found; }); });
}
inline Error get_symbol_size(size_t* bytes, detail::Symbol symbol) {
  if (symbol.bytes == SIZE_MAX) return detail::last_error = error_not_supported;
  return symbol.use(0, 0, [&](void*) { return detail::give(bytes, [&] { return symbol.bytes; }); });
}

}  // namespace KPX_NAMESPACE
}  // namespace kpx
