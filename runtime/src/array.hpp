// What the two implementations of arrays give the rest of the core.
#pragma once

#include <kp/array.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

inline size_t element_bytes(const ChannelFormat& format) {
  return (format.x + format.y + format.z + format.w) / 8;
}

// Of the addresses that a texture can start at.
size_t texture_alignment();

// Where arrays are plain device memory, restates the copy in terms of that memory.
Error resolve_arrays(Memcpy3dParameters& copy);

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
