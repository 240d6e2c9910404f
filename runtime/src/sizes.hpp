// How allocation sizes are rounded.
#pragma once

#include <stddef.h>

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

constexpr size_t round_up(size_t value, size_t step) { return (value + step - 1) / step * step; }

inline constexpr size_t allocation_alignment = 256;

// Eight classes for each doubling, so freed memory suits requests of a similar size.
inline size_t size_class(size_t bytes) {
  const size_t step = (size_t{1} << (63 - __builtin_clzll(bytes))) / 8;
  return round_up(bytes, step < allocation_alignment ? allocation_alignment : step);
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
