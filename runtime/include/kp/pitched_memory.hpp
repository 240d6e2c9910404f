// Two- and three-dimensional memory with padded rows. Widths and x offsets are in bytes.
#pragma once

#include <kp/api/pitched_memory.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {

template <class T>
Error malloc_pitched(T** pointer, size_t* pitch, size_t width, size_t height) {
  return malloc_pitched(detail::untyped(pointer), pitch, width, height);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
