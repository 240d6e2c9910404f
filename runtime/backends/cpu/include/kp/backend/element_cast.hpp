// Conversions between the element types of the host libraries.
#pragma once

#include <type_traits>

#include <kp/bfloat16.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <class T>
inline constexpr bool is_narrow = std::is_same_v<T, half> || std::is_same_v<T, bfloat16>;

// A program may switch off the conversions of the 16-bit types, as PyTorch's builds do.
template <class To, class From>
To element_cast(From value) {
  if constexpr (is_narrow<From>) {
    return element_cast<To>(kp_narrow::wide(value));
  } else if constexpr (is_narrow<To>) {
    using Format = typename To::Format;
    return kp_narrow::from_bits(Format(), kp_narrow::narrow<Format, kp_narrow::Round::rn>(value));
  } else {
    return static_cast<To>(value);
  }
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
