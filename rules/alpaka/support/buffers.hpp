// Allocations that free themselves. Unlike alpaka's own buffers, one can be empty, and making one
// never throws: a failure is its status() and the last error.
namespace kpa {
inline namespace KPA_NAMESPACE {
namespace types {

template <class T>
struct View {
  T* data() const { return start; }
  size_t size() const { return count; }

  T* start;
  size_t count;
};

template <class T>
class Buffer {
 public:
  Buffer() = default;
  Buffer(MemoryType type, size_t count) {
    void* start = nullptr;
    status_ =
        detail::allocate(&start, count > SIZE_MAX / sizeof(T) ? SIZE_MAX : count * sizeof(T), type);
    start_ = static_cast<T*>(start);
    // One that could not be made keeps its count, so that a copy of it fails and is not empty.
    count_ = count;
    buffer_ = detail::Allocations::get().holding(start).buffer;
  }
  Buffer(Buffer&& other) noexcept { swap(other); }
  Buffer& operator=(Buffer other) noexcept { return swap(other), *this; }
  ~Buffer() { reset(); }

  T* data() const { return start_; }
  size_t size() const { return count_; }
  Error status() const { return status_; }
  T& operator[](size_t index) const { return start_[index]; }
  T& operator*() const { return *start_; }
  T* operator->() const { return start_; }
  View<T> view(size_t offset) const {
    return {start_ + offset, offset < count_ ? count_ - offset : 0};
  }

  // Waits for the device and frees, unless a reset of the device has done that.
  Error reset() {
    const void* start = const_cast<const std::remove_cv_t<T>*>(std::exchange(start_, nullptr));
    count_ = 0;
    if (std::exchange(buffer_, {}).expired()) return success;
    return detail::release(start,
                           detail::Allocations::get().holding(start).type == memory_type_host);
  }

 private:
  void swap(Buffer& other) {
    std::swap(start_, other.start_);
    std::swap(count_, other.count_);
    std::swap(status_, other.status_);
    buffer_.swap(other.buffer_);
  }

  T* start_ = nullptr;
  size_t count_ = 0;
  Error status_ = success;
  std::weak_ptr<void> buffer_;
};

}  // namespace types

// Each takes <T[]>(queue, count), <T[Count]>(queue) or <T>(queue), and uses the current device.
#define KPA_DETAIL_MAKER(name, type)                                                           \
  template <class T>                                                                           \
  Buffer<std::remove_extent_t<T>> name(QueueHandle,                                            \
                                       size_t count = std::max<size_t>(std::extent_v<T>, 1)) { \
    return {type, count};                                                                      \
  }
KPA_DETAIL_MAKER(make_device_buffer, memory_type_device)
KPA_DETAIL_MAKER(make_host_buffer, memory_type_host)
KPA_DETAIL_MAKER(make_managed_buffer, memory_type_managed)

namespace detail {

template <class Memory>
inline constexpr bool is_counted = false;
template <class T>
inline constexpr bool is_counted<Buffer<T>> = true;
template <class T>
inline constexpr bool is_counted<View<T>> = true;

template <class Memory>
void* start_of(const Memory& memory) {
  if constexpr (std::is_class_v<Memory>)
    return detail::start_of(memory.data());
  else
    return const_cast<void*>(static_cast<const volatile void*>(memory));
}

// With no count, it is all of the source if that is counted, and else all of the target.
template <class Target, class Source, class... Count>
size_t bytes_between(const Target& target, const Source& source, Count... count) {
  if constexpr (!is_counted<Source>)
    return detail::bytes_between(source, target, count...);
  else if constexpr (sizeof...(Count) == 0)
    return source.size() * sizeof(*source.data());
  else
    return (static_cast<size_t>(count), ...) * sizeof(*source.data());
}

}  // namespace detail

// Copies and fills that count in elements. One side is a buffer or a view, and the other may be a
// pointer or a container. Those without a queue block.
template <class Target, class Source, class... Count>
Error copy_async(QueueHandle handle, const Target& target, const Source& source, Count... count) {
  return kpa::memcpy_async(detail::start_of(target), detail::start_of(source),
                           detail::bytes_between(target, source, count...), inferred_direction,
                           handle);
}
template <class Target, class Source, class... Count>
Error copy(const Target& target, const Source& source, Count... count) {
  return detail::blocking(kpa::copy_async(nullptr, target, source, count...));
}
template <class Target, class... Count>
Error fill_async(QueueHandle handle, const Target& target, int byte, Count... count) {
  return kpa::memset_async(detail::start_of(target), byte,
                           detail::bytes_between(target, target, count...), handle);
}
template <class Target, class... Count>
Error fill(const Target& target, int byte, Count... count) {
  return detail::blocking(kpa::fill_async(nullptr, target, byte, count...));
}

}  // namespace KPA_NAMESPACE
}  // namespace kpa
