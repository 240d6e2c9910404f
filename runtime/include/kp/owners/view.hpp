// Elements that lie one after another in memory that something else owns, on the host or a device.
// A view may be passed to a kernel by value.
#pragma once

#include <stddef.h>

#include <type_traits>

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace types {

template <class T>
class View {
 public:
  View() = default;
  KP_FN_HOST_ACC constexpr View(T* data, size_t size) : data_(data), size_(size) {}
  template <class Other, std::enable_if_t<std::is_same_v<const Other, T>, int> = 0>
  KP_FN_HOST_ACC constexpr View(View<Other> other) : View(other.data(), other.size()) {}

  KP_FN_HOST_ACC constexpr T* data() const { return data_; }
  KP_FN_HOST_ACC constexpr size_t size() const { return size_; }
  KP_FN_HOST_ACC constexpr T* begin() const { return data_; }
  KP_FN_HOST_ACC constexpr T* end() const { return data_ + size_; }
  KP_FN_HOST_ACC constexpr T& operator[](size_t index) const { return data_[index]; }

  // A part that does not fit has no data, so a copy or fill of it is an error.
  KP_FN_HOST_ACC constexpr View view(size_t offset, size_t count) const {
    return {data_ && offset <= size_ && count <= size_ - offset ? data_ + offset : nullptr, count};
  }
  KP_FN_HOST_ACC constexpr View view(size_t offset) const { return view(offset, size_ - offset); }

 private:
  T* data_ = nullptr;
  size_t size_ = 0;
};

}  // namespace types

template <class T>
KP_FN_HOST_ACC constexpr View<T> make_view(T* data, size_t size) {
  return {data, size};
}

template <class T, size_t Size>
KP_FN_HOST_ACC constexpr View<T> make_view(T (&array)[Size]) {
  return {array, Size};
}

// Anything with data() and size(): a buffer, a view, a std::vector.
template <class Container>
auto make_view(Container& container)
    -> View<std::remove_pointer_t<decltype(void(container.size()), container.data())>> {
  return {container.data(), static_cast<size_t>(container.size())};
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
