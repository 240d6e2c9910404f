// Allocations that free themselves. Nothing throws: a buffer that could not be made is empty, and
// the failure is both its status() and the last error. Elements are not constructed.
#pragma once

#include <stddef.h>

#include <type_traits>

#include <kp/memory.hpp>
#include <kp/owners/queue_and_event.hpp>
#include <kp/owners/view.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

struct Allocation {
  void* pointer = nullptr;
  size_t count = 0;
  // Tells whether a device reset has freed the memory, whose address may since be another's.
  unsigned long long context = 0;
  MemoryType type = memory_type_device;
  Error status = success;
  bool is_cached = false;
};

// The queue that a buffer is made for. Only an owning Queue knows its device.
struct BufferSource {
  BufferSource(QueueHandle handle = nullptr) : queue(meant(handle)) {}
  template <class Wrapper,
            std::enable_if_t<
                std::is_class_v<Wrapper> && std::is_convertible_v<Wrapper, QueueHandle>, int> = 0>
  BufferSource(const Wrapper& wrapper) : queue(wrapper) {}
  BufferSource(const Queue& owner) : queue(owner), device(owner ? owner.device().index() : -1) {}

  QueueHandle queue = nullptr;
  int device = -1;  // The current one.
  bool is_cached = false;
};

Allocation allocate_elements(MemoryType type, BufferSource source, size_t count,
                             size_t element_bytes);
Error release(const Allocation& allocation);

}  // namespace detail

namespace types {

template <class T>
class Buffer {
 public:
  Buffer() = default;
  Buffer(MemoryType type, size_t count) : Buffer(type, {}, count) {}
  Buffer(MemoryType type, detail::BufferSource source, size_t count)
      : allocation_(detail::allocate_elements(type, source, count, sizeof(T))) {}
  Buffer(Buffer&& other) noexcept : allocation_(other.take()) {}
  Buffer& operator=(Buffer&& other) noexcept {
    const detail::Allocation taken = other.take();
    reset();
    allocation_ = taken;
    return *this;
  }
  ~Buffer() { reset(); }

  T* data() const { return static_cast<T*>(allocation_.pointer); }
  size_t size() const { return allocation_.count; }
  Error status() const { return allocation_.status; }

  // The host may touch elements unless they are in device memory.
  T* begin() const { return data(); }
  T* end() const { return data() + size(); }
  T& operator[](size_t index) const { return data()[index]; }
  T& operator*() const { return *data(); }
  T* operator->() const { return data(); }

  View<T> view() const { return {data(), size()}; }
  View<T> view(size_t offset) const { return view().view(offset); }
  View<T> view(size_t offset, size_t count) const { return view().view(offset, count); }
  template <class Other, std::enable_if_t<std::is_convertible_v<View<T>, View<Other>>, int> = 0>
  operator View<Other>() const {
    return view();
  }

  // Waits for the device and frees, or gives a cached buffer back without waiting. It does nothing
  // after a device reset or the runtime's exit.
  Error reset() { return allocation_.pointer ? detail::release(take()) : success; }

 private:
  detail::Allocation take() {
    const detail::Allocation taken = allocation_;
    allocation_ = {};
    return taken;
  }

  detail::Allocation allocation_;
};

}  // namespace types

// The fewest elements that hold so many bytes.
template <class T>
constexpr size_t elements_for(size_t bytes) {
  return bytes / sizeof(T) + (bytes % sizeof(T) != 0);
}

// A buffer made with this in the place of its queue comes from <kp/owners/memory_cache.hpp>, and is
// ordered in that queue: work queued there from now on may use it. Another queue that uses it must
// wait for that one first, and be waited for by it before the buffer is destroyed.
inline detail::BufferSource cached(detail::BufferSource queue) {
  queue.is_cached = true;
  return queue;
}

// Each maker takes <T[]>(queue, count), <T[Count]>(queue) or <T>(queue). Unless it is
// cached, the memory is usable at once, in every queue.
#define KP_DETAIL_BUFFER_MAKERS(name, type)                                                      \
  template <class T>                                                                             \
  Buffer<std::remove_extent_t<T>> name(detail::BufferSource queue, size_t count) {               \
    static_assert(std::is_array_v<T> && std::extent_v<T> == 0, "a count needs a type like T[]"); \
    return {type, queue, count};                                                                 \
  }                                                                                              \
  template <class T>                                                                             \
  Buffer<std::remove_extent_t<T>> name(detail::BufferSource queue) {                             \
    static_assert(!std::is_array_v<T> || std::extent_v<T> > 0, "a type like T[] needs a count"); \
    return {type, queue, std::is_array_v<T> ? std::extent_v<T> : 1};                             \
  }
KP_DETAIL_BUFFER_MAKERS(make_device_buffer, memory_type_device)
KP_DETAIL_BUFFER_MAKERS(make_host_buffer, memory_type_host)
KP_DETAIL_BUFFER_MAKERS(make_managed_buffer, memory_type_managed)
#undef KP_DETAIL_BUFFER_MAKERS

// With no queue, host memory is not pinned.
template <class T, std::enable_if_t<std::is_array_v<T> && std::extent_v<T> == 0, int> = 0>
Buffer<std::remove_extent_t<T>> make_host_buffer(size_t count) {
  return {memory_type_unregistered, count};
}
template <class T, std::enable_if_t<!std::is_array_v<T> || std::extent_v<T> != 0, int> = 0>
Buffer<std::remove_extent_t<T>> make_host_buffer() {
  return {memory_type_unregistered, std::is_array_v<T> ? std::extent_v<T> : 1};
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
