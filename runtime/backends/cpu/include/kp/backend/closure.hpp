// A kernel with its arguments.
#pragma once

#include <kp/backend/side.hpp>
#include <kp/detail/arguments.hpp>
#include <kp/detail/region.hpp>
#include <kp/kernel/marks.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <class Kernel>
inline constexpr bool needs_no_fibers =
    is_marked<Kernel, NeverWaits> || is_marked<Kernel, Vectorizable> ||
    is_marked<Kernel, BlockForm>;

template <class Kernel, class Packed>
struct Closure;
template <class Kernel, size_t... Indices, class... Parameters>
struct Closure<Kernel, Slots<std::index_sequence<Indices...>, Parameters...>> {
  template <class Place>
  KP_DETAIL_FLATTEN void operator()(const Place& place) const {
    if constexpr (is_marked<Kernel, UsesAmbient> && std::is_same_v<Place, Acc>) set_ambient(place);
    call(place);
  }

  template <class Place>
  KP_DETAIL_FLATTEN void call(const Place& place) const {
    if constexpr (std::is_same_v<Place, Block> &&
                  !std::is_same_v<typename MarksOf<Kernel>::Type, Kernel>)
      kernel.kp_block_form(place, detail::passed<Indices>(arguments)...);
    else
      kernel(place, detail::passed<Indices>(arguments)...);
  }

  KP_DETAIL_TAG("gang.kernel")
  KP_DETAIL_KERNEL_ENTRY static void run_thread(const void* erased, const Acc& acc) {
    assume_on_device();
    const Closure& self = *static_cast<const Closure*>(erased);
    self.kernel(acc, detail::passed<Indices>(self.arguments)...);
  }

  static const void* copy(const void* erased) {
    return ::new Closure(*static_cast<const Closure*>(erased));
  }
  static void destroy(const void* erased) { ::delete static_cast<const Closure*>(erased); }

  Kernel kernel;
  Slots<std::index_sequence<Indices...>, Parameters...> arguments;
};

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
