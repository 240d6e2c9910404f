// Buffers and views in two and three dimensions, whose rows may be padded. Sizes and offsets count
// elements, and x varies fastest. Only a pitch is in bytes.
#pragma once

#include <stddef.h>

#include <type_traits>

#include <kp/owners/buffer.hpp>
#include <kp/pitched_memory.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

size_t pitch_for(size_t row_bytes);
// The most that a size_t holds if the true size is more.
size_t pitched_bytes(Extent extent, size_t element_bytes);

}  // namespace detail

namespace types {

// May be passed to a kernel by value.
template <class T>
class PitchedView {
 public:
  PitchedView() = default;
  // A slice has `slice_rows` rows, of which the view may cover fewer.
  KP_FN_HOST_ACC PitchedView(T* data, Extent extent, size_t pitch, size_t slice_rows)
      : data_(data), extent_(extent), pitch_(pitch), slice_rows_(slice_rows) {}
  template <class Other, std::enable_if_t<std::is_same_v<const Other, T>, int> = 0>
  KP_FN_HOST_ACC PitchedView(const PitchedView<Other>& other)
      : PitchedView(other.data(), other.extent(), other.pitch(), other.slice_rows()) {}

  KP_FN_HOST_ACC T* data() const { return data_; }
  KP_FN_HOST_ACC Extent extent() const { return extent_; }
  KP_FN_HOST_ACC size_t width() const { return extent_.width; }
  KP_FN_HOST_ACC size_t height() const { return extent_.height; }
  KP_FN_HOST_ACC size_t depth() const { return extent_.depth; }
  KP_FN_HOST_ACC size_t pitch() const { return pitch_; }
  KP_FN_HOST_ACC size_t slice_rows() const { return slice_rows_; }

  KP_FN_HOST_ACC T* row(size_t y, size_t z = 0) const {
    using Byte = std::conditional_t<std::is_const_v<T>, const char, char>;
    return reinterpret_cast<T*>(reinterpret_cast<Byte*>(data_) + (z * slice_rows_ + y) * pitch_);
  }
  KP_FN_HOST_ACC T& operator()(size_t x, size_t y, size_t z = 0) const { return row(y, z)[x]; }

  KP_FN_HOST_ACC PitchedView view() const { return *this; }
  // A part that does not fit has no data, so a copy or fill of it is an error.
  KP_FN_HOST_ACC PitchedView view(Position at, Extent part) const {
    const bool inside = data_ && fits(at.x, part.width, width()) &&
                        fits(at.y, part.height, height()) && fits(at.z, part.depth, depth());
    return {inside ? row(at.y, at.z) + at.x : nullptr, part, pitch_, slice_rows_};
  }

 private:
  KP_FN_HOST_ACC static bool fits(size_t offset, size_t count, size_t size) {
    return offset <= size && count <= size - offset;
  }

  T* data_ = nullptr;
  Extent extent_ = {};
  size_t pitch_ = 0;
  size_t slice_rows_ = 0;
};

// Owns its memory as a Buffer does. Pass view() to a kernel.
template <class T>
class PitchedBuffer : public PitchedView<T> {
 public:
  PitchedBuffer() = default;
  PitchedBuffer(MemoryType type, detail::BufferSource source, Extent extent)
      : bytes_(type, source, detail::pitched_bytes(extent, sizeof(T))) {
    if (status() == success)
      shape() = {reinterpret_cast<T*>(bytes_.data()), extent,
                 detail::pitch_for(extent.width * sizeof(T)), extent.height};
  }
  PitchedBuffer(PitchedBuffer&& other) noexcept { *this = static_cast<PitchedBuffer&&>(other); }
  PitchedBuffer& operator=(PitchedBuffer&& other) noexcept {
    const PitchedView<T> taken = other.view();
    other.shape() = {};
    shape() = taken;
    bytes_ = static_cast<Buffer<char>&&>(other.bytes_);
    return *this;
  }
  ~PitchedBuffer() = default;

  Error status() const { return bytes_.status(); }
  Error reset() {
    shape() = {};
    return bytes_.reset();
  }

 private:
  PitchedView<T>& shape() { return *this; }

  Buffer<char> bytes_;
};

}  // namespace types

// A pitch of 0 means rows with no padding.
template <class T>
KP_FN_HOST_ACC PitchedView<T> make_view(T* data, Extent extent, size_t pitch = 0) {
  return {data, extent, pitch == 0 ? extent.width * sizeof(T) : pitch, extent.height};
}

// Each maker takes <T[]>(queue, width, height) or <T[]>(queue, width, height, depth).
#define KP_DETAIL_PITCHED_MAKER(name, type)                                                   \
  template <class T>                                                                          \
  PitchedBuffer<std::remove_extent_t<T>> name(detail::BufferSource queue, size_t width,       \
                                              size_t height, size_t depth = 1) {              \
    static_assert(std::is_array_v<T> && std::extent_v<T> == 0, "sizes need a type like T[]"); \
    return {type, queue, {width, height, depth}};                                             \
  }
KP_DETAIL_PITCHED_MAKER(make_device_buffer, memory_type_device)
KP_DETAIL_PITCHED_MAKER(make_host_buffer, memory_type_host)
KP_DETAIL_PITCHED_MAKER(make_managed_buffer, memory_type_managed)
#undef KP_DETAIL_PITCHED_MAKER

namespace detail {

// Its widths are in bytes.
struct Box {
  PitchedPointer memory;
  Extent extent;
};

template <class T>
Box box_of(const PitchedView<T>& view) {
  const size_t width = view.width() * sizeof(T);
  return {
      {const_cast<std::remove_const_t<T>*>(view.data()), view.pitch(), width, view.slice_rows()},
      {width, view.height(), view.depth()}};
}

// A null `queue` makes the call blocking.
Error copy_elements(const QueueHandle* queue, const Box& target, const Box& source);
Error fill_elements(const QueueHandle* queue, const Box& target, int value);

template <class T, class Other>
using IfCopies = std::enable_if_t<std::is_same_v<T, std::remove_const_t<Other>>, Error>;

}  // namespace detail

// As in <kp/owners/buffer_copy.hpp>: all of the source is copied, and must fit in each dimension.
template <class T, class Other>
detail::IfCopies<T, Other> memcpy(QueueHandle queue, const PitchedView<T>& target,
                                  const PitchedView<Other>& source) {
  return detail::transfer_in(&queue, [&](const QueueHandle* own) {
    return detail::copy_elements(own, detail::box_of(target), detail::box_of(source));
  });
}
template <class T, class Other>
detail::IfCopies<T, Other> memcpy(const PitchedView<T>& target, const PitchedView<Other>& source) {
  return detail::transfer_in(nullptr, [&](const QueueHandle* own) {
    return detail::copy_elements(own, detail::box_of(target), detail::box_of(source));
  });
}
template <class T>
detail::IfCopies<T, T> memset(QueueHandle queue, const PitchedView<T>& target, int value) {
  return detail::transfer_in(&queue, [&](const QueueHandle* own) {
    return detail::fill_elements(own, detail::box_of(target), value);
  });
}
template <class T>
detail::IfCopies<T, T> memset(const PitchedView<T>& target, int value) {
  return detail::transfer_in(nullptr, [&](const QueueHandle* own) {
    return detail::fill_elements(own, detail::box_of(target), value);
  });
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
