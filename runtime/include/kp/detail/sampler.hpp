// What a texture or surface object points to where there is no sampling hardware to use.
#pragma once

#include <kp/texture_object.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

struct Image {
  char* data;
  int size[3];  // Each is at least 1, but for the width of empty linear memory.
  size_t row_bytes, slice_bytes;
};

inline constexpr int max_mipmap_levels = 18;

struct Sampler {
  TextureSettings settings;  // The address modes are those that take effect.
  ChannelKind kind;
  int channel_bytes, element_bytes;
  // Equal to plain_key<T> if a fetch of T is a load of one element, and otherwise 0.
  int plain_key;
  int level_count;
  Image levels[max_mipmap_levels];
};

template <class T>
inline constexpr int plain_key = sizeof(T) << 8 | sizeof(Channel<T>);

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
