// Texture and surface references: variables that hold an object, which binding makes. Both host and
// kernels use one, so it is declared KP_MANAGED.
//
// `Format` is a parameter so that the stand-in can keep CUDA's struct in host code.
#pragma once

#include <limits.h>
#include <stddef.h>

#include <kp/texture_object.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

struct Binding;

// A field of a reference. A change takes effect even after binding, as in CUDA.
class Setting {
 public:
  constexpr Setting(int value, int index) : value_(value), index_(index) {}
  Setting(const Setting&) = default;

  operator int() const { return value_; }
  Setting& operator=(int value);
  Setting& operator=(const Setting& other) {
    return *this = other.value_;
  }  // NOLINT(bugprone-unhandled-self-assignment)

 private:
  int value_, index_;  // Its place among the fields, by which it finds their owner.
};

struct Binding {
  Setting normalized = {0, 0}, filterMode = {filter_point, 1};
  Setting addressMode[3] = {{address_clamp, 2}, {address_clamp, 3}, {address_clamp, 4}};
  Setting sRGB = {0, 5};
  ReadMode read_mode = read_element;
  TextureObject object = 0;
  Resource resource = {};
};

// Each waits for the kernels that may use the old object.
Error bind(const Binding& binding, const Resource& resource);
Error unbind(const Binding& binding);
// Pitched memory, or linear memory of `width` bytes if `pitch` is 0.
Error bind_memory(size_t* offset, const Binding& binding, const void* data, ChannelFormat format,
                  size_t width, size_t height, size_t pitch);
Error bind_surface(const SurfaceObject& object, const void* array);

}  // namespace detail

namespace types {

template <class Format>
struct BasicTextureReference : detail::Binding {
  Format channelDesc;
};

template <class T, int Shape = shape_1d, auto Mode = read_element, class Format = ChannelFormat>
struct Texture : BasicTextureReference<Format> {
  constexpr Texture() : BasicTextureReference<Format>{{}, detail::format_of<T, Format>()} {
    this->read_mode = static_cast<ReadMode>(Mode);
  }
};

template <class T, int Shape = shape_1d>
struct Surface {
  KP_FN_HOST_ACC operator SurfaceObject() const { return object; }

  SurfaceObject object = 0;
};

}  // namespace types

using TextureReference = BasicTextureReference<ChannelFormat>;

namespace detail {

// The C forms of these calls take addresses where the C++ forms take references.
template <class T>
const auto& referent(const T& given) {
  if constexpr (std::is_pointer_v<T>)
    return *given;
  else
    return given;
}

template <class Format>
ChannelFormat own_format(const Format& given) {
  const auto& format = detail::referent(given);
  return {format.x, format.y, format.z, format.w, static_cast<ChannelKind>(format.f)};
}

template <class Format>
using IfFormat = std::enable_if_t<std::is_class_v<std::remove_pointer_t<Format>>, int>;

}  // namespace detail

template <class Reference, class Format, detail::IfFormat<Format> = 0>
Error bind_texture(size_t* offset, const Reference& texture, const void* data, const Format& format,
                   size_t bytes = UINT_MAX) {
  return detail::bind_memory(offset, detail::referent(texture), data, detail::own_format(format),
                             bytes, 0, 0);
}
template <class Reference>
Error bind_texture(size_t* offset, const Reference& texture, const void* data,
                   size_t bytes = UINT_MAX) {
  return kp::bind_texture(offset, texture, data, texture.channelDesc, bytes);
}

template <class Reference, class Format>
Error bind_texture_2d(size_t* offset, const Reference& texture, const void* data,
                      const Format& format, size_t width, size_t height, size_t pitch) {
  return detail::bind_memory(offset, detail::referent(texture), data, detail::own_format(format),
                             width, height, pitch);
}
template <class Reference>
Error bind_texture_2d(size_t* offset, const Reference& texture, const void* data, size_t width,
                      size_t height, size_t pitch) {
  return kp::bind_texture_2d(offset, texture, data, texture.channelDesc, width, height, pitch);
}

// The format is always the array's own.
template <class Reference, class... Format>
Error bind_texture_to_array(const Reference& texture, const void* array, const Format&...) {
  Resource resource = {};
  resource.res.array.array = static_cast<Array*>(const_cast<void*>(array));
  return detail::bind(detail::referent(texture), resource);
}

template <class Reference>
Error unbind_texture(const Reference& texture) {
  return detail::unbind(detail::referent(texture));
}

template <class Reference, class... Format>
Error bind_surface_to_array(const Reference& surface, const void* array, const Format&...) {
  return detail::bind_surface(detail::referent(surface).object, array);
}

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
