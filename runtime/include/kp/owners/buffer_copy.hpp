// Checked copies and fills that count in elements. With a queue they run in its order; with none
// they block as those of <kp/copy.hpp> do. At least one side is a buffer or a view. The other may
// also be a pointer, an array or a contiguous container of the same element type, or a void
// pointer.
#pragma once

#include <stddef.h>

#include <type_traits>
#include <utility>

#include <kp/copy.hpp>
#include <kp/owners/buffer.hpp>
#include <kp/owners/view.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// The size of what a pointer points to, and the count of a copy that was given none.
inline constexpr size_t unstated = ~size_t{0};

struct Bytes {
  void* start;
  size_t size;
};

// A null `queue` makes the call blocking, and a null `count` takes it from the sizes.
Error copy_elements(const QueueHandle* queue, Bytes target, Bytes source, const size_t* count,
                    size_t element_bytes);
Error fill_elements(const QueueHandle* queue, Bytes target, int value, const size_t* count,
                    size_t element_bytes);

template <class Memory>
inline constexpr bool is_buffer = false;
template <class T>
inline constexpr bool is_buffer<Buffer<T>> = true;

template <class Memory>
inline constexpr bool is_buffer_or_view = is_buffer<Memory>;
template <class T>
inline constexpr bool is_buffer_or_view<View<T>> = true;

template <class... Sides>
using IfTyped = std::enable_if_t<(is_buffer_or_view<std::decay_t<Sides>> || ...), Error>;

template <class Memory>
auto first_element(Memory& memory) {
  if constexpr (std::is_class_v<Memory>)
    return memory.data();
  else
    return memory;
}

template <class Memory>
using ElementOf = std::remove_pointer_t<decltype(detail::first_element(std::declval<Memory&>()))>;

template <class Memory>
Bytes bytes_of(Memory& memory) {
  void* start = const_cast<void*>(static_cast<const volatile void*>(detail::first_element(memory)));
  // A buffer that could not be made is a null pointer, on which a copy fails, and not an empty
  // range.
  if constexpr (is_buffer<std::remove_const_t<Memory>>)
    if (memory.status() != success) return {nullptr, unstated};
  if constexpr (std::is_class_v<Memory>)
    return {start, static_cast<size_t>(memory.size()) * sizeof(ElementOf<Memory>)};
  else if constexpr (std::extent_v<Memory> != 0)
    return {start, sizeof(Memory)};
  else
    return {start, unstated};
}

template <class Target, class Source>
Error copy_typed(const QueueHandle* queue, Target& target, Source& source, const size_t* count) {
  using To = std::remove_cv_t<std::remove_all_extents_t<ElementOf<Target>>>;
  using From = std::remove_cv_t<std::remove_all_extents_t<ElementOf<Source>>>;
  static_assert(std::is_same_v<To, From> || std::is_void_v<To> || std::is_void_v<From>,
                "the two sides of a copy have different element types");
  static_assert(!std::is_const_v<ElementOf<Target>>, "the target of a copy is const");
  using Counted = std::conditional_t<is_buffer_or_view<std::decay_t<Target>>, Target, Source>;
  return detail::transfer_in(queue, [&](const QueueHandle* own) {
    return copy_elements(own, detail::bytes_of(target), detail::bytes_of(source), count,
                         sizeof(ElementOf<Counted>));
  });
}

template <class Target>
Error fill_typed(const QueueHandle* queue, Target& target, int value, const size_t* count) {
  static_assert(!std::is_const_v<ElementOf<Target>>, "the target of a fill is const");
  return detail::transfer_in(queue, [&](const QueueHandle* own) {
    return fill_elements(own, detail::bytes_of(target), value, count, sizeof(ElementOf<Target>));
  });
}

}  // namespace detail

// With no count, all of the source is copied or, if that is a pointer, enough to fill the target.
// What does not fit either side gives error_invalid_value, and nothing is copied.
template <class Target, class Source>
detail::IfTyped<Target, Source> memcpy(QueueHandle queue, Target&& target, Source&& source) {
  return detail::copy_typed(&queue, target, source, nullptr);
}
template <class Target, class Source>
detail::IfTyped<Target, Source> memcpy(QueueHandle queue, Target&& target, Source&& source,
                                       size_t count) {
  return detail::copy_typed(&queue, target, source, &count);
}
template <class Target, class Source>
detail::IfTyped<Target, Source> memcpy(Target&& target, Source&& source) {
  return detail::copy_typed(nullptr, target, source, nullptr);
}
template <class Target, class Source>
detail::IfTyped<Target, Source> memcpy(Target&& target, Source&& source, size_t count) {
  return detail::copy_typed(nullptr, target, source, &count);
}

// Sets every byte of the elements to `value`.
template <class Target>
detail::IfTyped<Target> memset(QueueHandle queue, Target&& target, int value) {
  return detail::fill_typed(&queue, target, value, nullptr);
}
template <class Target>
detail::IfTyped<Target> memset(QueueHandle queue, Target&& target, int value, size_t count) {
  return detail::fill_typed(&queue, target, value, &count);
}
template <class Target>
detail::IfTyped<Target> memset(Target&& target, int value) {
  return detail::fill_typed(nullptr, target, value, nullptr);
}
template <class Target>
detail::IfTyped<Target> memset(Target&& target, int value, size_t count) {
  return detail::fill_typed(nullptr, target, value, &count);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
