// Arrays: memory of one element format that textures and surfaces read. Sizes are in elements, but
// the x offsets and widths of these copies are in bytes.
#pragma once

#include <type_traits>

#include <kp/api/array.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

namespace detail {

// A vector's component, or a scalar itself.
template <class T, class = void>
struct ChannelOf {
  using Type = T;
};
template <class T>
struct ChannelOf<T, std::void_t<decltype(T::x)>> {
  using Type = decltype(T::x);
};
template <class T>
using Channel = typename ChannelOf<T>::Type;

template <class T, class Format>
constexpr Format format_of() {
  using Part = Channel<T>;
  constexpr int bits = 8 * sizeof(Part), count = 8 * sizeof(T) / bits;
  constexpr ChannelKind kind = std::is_floating_point_v<Part> ? float_channels
                               : std::is_signed_v<Part>       ? signed_channels
                                                              : unsigned_channels;
  if (!std::is_arithmetic_v<Part> || bits > 32 || count > 4)
    return {0, 0, 0, 0, static_cast<decltype(Format::f)>(no_channels)};
  return {bits, count > 1 ? bits : 0, count > 2 ? bits : 0, count > 3 ? bits : 0,
          static_cast<decltype(Format::f)>(kind)};
}

}  // namespace detail

template <class T>
constexpr ChannelFormat make_channel_format() {
  return detail::format_of<T, ChannelFormat>();
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
