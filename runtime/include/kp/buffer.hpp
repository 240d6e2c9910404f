// Allocations that free themselves. Nothing throws: a buffer that could not be made is empty, and
// the failure is both its status() and the last error. Elements are not constructed.
#pragma once

#include <stddef.h>

#include <type_traits>

#include <kp/memory.hpp>
#include <kp/view.hpp>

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
};

Allocation allocate_elements(MemoryType type, size_t count, size_t element_bytes);
Error release(const Allocation& allocation);

}  // namespace detail

namespace types {

template <class T>
class Buffer {
 public:
  Buffer() = default;
  Buffer(MemoryType type, size_t count)
      : allocation_(detail::allocate_elements(type, count, sizeof(T))) {}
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
  template <class U, std::enable_if_t<std::is_convertible_v<View<T>, View<U>>, int> = 0>
  operator View<U>() const {
    return view();
  }

  // Waits for the device and frees. It does nothing after a device reset or the runtime's exit.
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

// Each maker takes <T[]>(queue, count), <T[Count]>(queue) or <T>(queue). The memory is usable at
// once, in every queue.
#define KP_DETAIL_BUFFER_MAKERS(name, type)                                                      \
  template <class T>                                                                             \
  Buffer<std::remove_extent_t<T>> name(QueueHandle, size_t count) {                              \
    static_assert(std::is_array_v<T> && std::extent_v<T> == 0, "a count needs a type like T[]"); \
    return {type, count};                                                                        \
  }                                                                                              \
  template <class T>                                                                             \
  Buffer<std::remove_extent_t<T>> name(QueueHandle) {                                            \
    static_assert(!std::is_array_v<T> || std::extent_v<T> > 0, "a type like T[] needs a count"); \
    return {type, std::is_array_v<T> ? std::extent_v<T> : 1};                                    \
  }
KP_DETAIL_BUFFER_MAKERS(make_device_buffer, memory_type_device)
KP_DETAIL_BUFFER_MAKERS(make_host_buffer, memory_type_host)
KP_DETAIL_BUFFER_MAKERS(make_managed_buffer, memory_type_managed)
#undef KP_DETAIL_BUFFER_MAKERS

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
