// Texture and surface access in software, by the formulas of CUDA's programming guide.
#pragma once

#include <math.h>

#include <kp/debug.hpp>
#include <kp/detail/sampler.hpp>

// What serves every format is too large to be copied into a kernel at each fetch.
#define KP_DETAIL_ANY_FORMAT KP_NO_INLINE __attribute__((__pure__)) KP_DETAIL_KERNEL_ENTRY

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::sampling {

// Four channels as the hardware returns them: integers are widened to 32 bits.
union Texel {
  unsigned bits[4];
  float values[4];
};

template <class T>
KP_FN_ACC KP_DETAIL_INLINE T load(const void* address) {
  T value;
  __builtin_memcpy(&value, address, sizeof value);
  return value;
}

KP_FN_ACC inline const Sampler& sampler_of(TextureObject object) {
  return *reinterpret_cast<const Sampler*>(object);  // NOLINT(performance-no-int-to-ptr)
}

KP_FN_ACC inline float widen_half(unsigned bits) {
  const unsigned rest = (bits & 0x7fff) << 13;
  const unsigned widened = rest >= 0x0f800000 ? rest | 0x7f800000 : rest;
  return load<float>(&widened) * (bits & 0x8000 ? -0x1p112F : 0x1p112F);
}

// A null address is the border.
KP_FN_ACC KP_DETAIL_ANY_FORMAT inline Texel decode(const Sampler& sampler, const char* address) {
  Texel texel = {};
  const int bytes = sampler.channel_bytes;
  const bool is_signed = sampler.kind == signed_channels,
             is_normalized = sampler.settings.readMode == read_normalized;
  if (!address) return load<Texel>(sampler.settings.borderColor);
  for (int i = 0; i * bytes < sampler.element_bytes; ++i, address += bytes) {
    const int value = bytes == 4 ? load<int>(address)
                      : bytes == 2
                          ? (is_signed ? load<short>(address) : load<unsigned short>(address))
                          : (is_signed ? load<signed char>(address) : load<unsigned char>(address));
    if (sampler.kind == float_channels && bytes == 2) {
      texel.values[i] = widen_half(value);
    } else if (is_normalized) {
      const float ratio = value / static_cast<float>((1 << (8 * bytes - is_signed)) - 1);
      texel.values[i] = !sampler.settings.sRGB || i == 3 ? ::fmaxf(ratio, -1)
                        : ratio <= 0.04045F              ? ratio / 12.92F
                                                         : ::powf((ratio + 0.055F) / 1.055F, 2.4F);
    } else {
      texel.bits[i] = value;
    }
  }
  return texel;
}

template <class T>
KP_FN_ACC T as(const Texel& texel) {
  using Part = Channel<T>;
  constexpr int count = 8 * sizeof(T) / (8 * sizeof(Part));
  Part channels[count];
  for (int i = 0; i < count; ++i)
    channels[i] = std::is_floating_point_v<Part> ? static_cast<Part>(texel.values[i])
                                                 : static_cast<Part>(texel.bits[i]);
  return load<T>(channels);
}

// The index that stands for one that may lie outside, or -1 for the border.
KP_FN_ACC KP_DETAIL_INLINE int confine(int index, int size, AddressMode mode) {
  if (static_cast<unsigned>(index) < static_cast<unsigned>(size)) return index;
  if (mode == address_clamp) return index < 0 ? 0 : size - 1;
  if (mode == address_border) return -1;
  const int period = mode == address_wrap ? size : 2 * size,
            phase = (index % period + period) % period;
  return phase < size ? phase : period - 1 - phase;
}

// A place in an image. Those of its three axes beyond `Axes` choose a layer, or are 0.
template <int Axes>
struct Place {
  float at[3];
  int layer;
};

// The elements on either side of a coordinate, and the weight of the second.
struct Span {
  int index[2];
  float weight;
};

template <bool Filters, int Axes>
KP_FN_ACC KP_DETAIL_INLINE Span span_of(const Sampler& sampler, const Image& image,
                                        const Place<Axes>& place, int axis) {
  const int size = image.size[axis];
  if (axis >= Axes) {
    const int layer = axis == 2 ? confine(place.layer, size, address_clamp) : 0;
    return {{layer, layer}, 0};
  }
  float at = sampler.settings.normalizedCoords ? place.at[axis] * size : place.at[axis];
  // This keeps the conversion below in range. NaN counts as 0.
  at = ::fabsf(at) < 0x1p30F ? at : at > 0 ? 0x1p30F : at < 0 ? -0x1p30F : 0;
  if (Filters) at -= 0.5F;
  const float whole = ::floorf(at);
  const AddressMode mode = sampler.settings.addressMode[axis];
  const int first = confine(static_cast<int>(whole), size, mode);
  if (!Filters) return {{first, first}, 0};
  // The hardware holds a weight in 8 bits.
  return {{first, confine(static_cast<int>(whole) + 1, size, mode)},
          ::floorf((at - whole) * 256 + 0.5F) / 256};
}

KP_FN_ACC KP_DETAIL_INLINE const char* address_of(const Image& image, size_t element_bytes, int x,
                                                  int y, int z) {
  return (x | y | z) < 0
             ? nullptr
             : image.data + x * element_bytes + y * image.row_bytes + z * image.slice_bytes;
}

template <int Axes>
KP_FN_ACC KP_DETAIL_INLINE const char* nearest(const Sampler& sampler, const Image& image,
                                               size_t element_bytes, const Place<Axes>& place) {
  return address_of(image, element_bytes, span_of<false>(sampler, image, place, 0).index[0],
                    span_of<false>(sampler, image, place, 1).index[0],
                    span_of<false>(sampler, image, place, 2).index[0]);
}

template <int Axes>
KP_FN_ACC KP_DETAIL_ANY_FORMAT Texel sample(const Sampler& sampler, const Image& image,
                                            Place<Axes> place) {
  if (sampler.settings.filterMode == filter_point)
    return decode(sampler, nearest(sampler, image, sampler.element_bytes, place));
  const Span spans[] = {span_of<true>(sampler, image, place, 0),
                        span_of<true>(sampler, image, place, 1),
                        span_of<true>(sampler, image, place, 2)};
  const bool is_one_float =
      sampler.kind == float_channels && sampler.channel_bytes == 4 && sampler.element_bytes == 4;
  Texel sum = {};
  for (int corner = 0; corner < 1 << Axes; ++corner) {
    float weight = 1;
    for (int axis = 0; axis < Axes; ++axis)
      weight *= corner >> axis & 1 ? spans[axis].weight : 1 - spans[axis].weight;
    if (weight == 0) continue;
    const char* address = address_of(image, sampler.element_bytes, spans[0].index[corner & 1],
                                     spans[1].index[corner >> 1 & 1], spans[2].index[corner >> 2]);
    if (is_one_float && address) {
      sum.values[0] += weight * load<float>(address);
    } else {
      const Texel texel = decode(sampler, address);
      for (int i = 0; i < 4; ++i) sum.values[i] += weight * texel.values[i];
    }
  }
  return sum;
}

template <class T, int Axes>
KP_FN_ACC KP_DETAIL_INLINE T fetch(TextureObject object, const Place<Axes>& place) {
  const Sampler& sampler = sampler_of(object);
  if (sampler.plain_key == plain_key<T>)
    if (const char* address = nearest(sampler, sampler.levels[0], sizeof(T), place))
      return load<T>(address);
  return as<T>(sample(sampler, sampler.levels[0], place));
}

template <class T, int Axes>
KP_FN_ACC T fetch(TextureObject object, const Place<Axes>& place, float level) {
  const Sampler& sampler = sampler_of(object);
  const TextureSettings& settings = sampler.settings;
  level = ::fminf(::fmaxf(level + settings.mipmapLevelBias, settings.minMipmapLevelClamp),
                  settings.maxMipmapLevelClamp);
  level = ::fminf(::fmaxf(level, 0), sampler.level_count - 1);
  const int steps = static_cast<int>(level * 256 + 0.5F);
  if (settings.mipmapFilterMode == filter_point || steps % 256 == 0)
    return as<T>(sample(sampler, sampler.levels[(steps + 128) / 256], place));
  Texel fine = sample(sampler, sampler.levels[steps / 256], place);
  const Texel coarse = sample(sampler, sampler.levels[steps / 256 + 1], place);
  for (int i = 0; i < 4; ++i)
    fine.values[i] += (coarse.values[i] - fine.values[i]) * (steps % 256) / 256;
  return as<T>(fine);
}

// The face that a direction points at, and the place on it.
KP_FN_ACC inline Place<2> on_cube(TextureObject object, float x, float y, float z, int layer) {
  const Sampler& sampler = sampler_of(object);
  const float ax = ::fabsf(x), ay = ::fabsf(y), az = ::fabsf(z);
  const int axis = ax > ay && ax > az ? 0 : ay > az ? 1 : 2;
  const float major = axis == 0 ? x : axis == 1 ? y : z;
  const float s = axis == 0   ? -z / x
                  : axis == 1 ? x / ay
                              : x / z,
              t = axis == 1 ? z / y : -y / ::fabsf(major);
  const float scale = sampler.settings.normalizedCoords ? 0.5F : 0.5F * sampler.levels[0].size[0];
  layer = confine(layer, sampler.levels[0].size[2] / 6, address_clamp);
  return {{(s + 1) * scale, (t + 1) * scale}, 6 * layer + 2 * axis + (major < 0)};
}

template <class T>
KP_FN_ACC KP_DETAIL_INLINE T tex1Dfetch(TextureObject object, int x) {
  const Sampler& sampler = sampler_of(object);
  if (static_cast<unsigned>(x) >= static_cast<unsigned>(sampler.levels[0].size[0])) return T();
  const char* data = sampler.levels[0].data;
  return sampler.plain_key == plain_key<T>
             ? load<T>(data + x * sizeof(T))
             : as<T>(decode(sampler, data + static_cast<size_t>(x) * sampler.element_bytes));
}

// One channel of the four elements that a filter would blend, anticlockwise from the upper left.
template <class T>
KP_FN_ACC T tex2Dgather(TextureObject object, float x, float y, int channel = 0) {
  const Sampler& sampler = sampler_of(object);
  const Image& image = sampler.levels[0];
  const Place<2> place = {{x, y}, 0};
  const Span across = span_of<true>(sampler, image, place, 0),
             up = span_of<true>(sampler, image, place, 1);
  Texel gathered = {};
  for (int i = 0; i < 4; ++i)
    gathered.bits[i] =
        decode(sampler, address_of(image, sampler.element_bytes, across.index[i == 1 || i == 2],
                                   up.index[i < 2], 0))
            .bits[channel % 4];
  return as<T>(gathered);
}

// Each shape has a plain fetch, and one from a level of a mipmap.
#define KP_DETAIL_SHAPE(name, place, ...)                                 \
  template <class T>                                                      \
  KP_FN_ACC KP_DETAIL_INLINE T name(TextureObject object, __VA_ARGS__) {  \
    return fetch<T>(object, place);                                       \
  }                                                                       \
  template <class T>                                                      \
  KP_FN_ACC T name##Lod(TextureObject object, __VA_ARGS__, float level) { \
    return fetch<T>(object, place, level);                                \
  }
KP_DETAIL_SHAPE(tex1D, (Place<1>{{x}, 0}), float x)
KP_DETAIL_SHAPE(tex2D, (Place<2>{{x, y}, 0}), float x, float y)
KP_DETAIL_SHAPE(tex3D, (Place<3>{{x, y, z}, 0}), float x, float y, float z)
KP_DETAIL_SHAPE(tex1DLayered, (Place<1>{{x}, layer}), float x, int layer)
KP_DETAIL_SHAPE(tex2DLayered, (Place<2>{{x, y}, layer}), float x, float y, int layer)
KP_DETAIL_SHAPE(texCubemap, on_cube(object, x, y, z, 0), float x, float y, float z)
KP_DETAIL_SHAPE(texCubemapLayered, on_cube(object, x, y, z, layer), float x, float y, float z,
                int layer)
#undef KP_DETAIL_SHAPE

// `x` counts bytes. Null if the access is to be left out.
template <class T>
KP_FN_ACC char* surface_address(SurfaceObject object, int x, int y, int z, BoundaryMode mode) {
  const Sampler& sampler = sampler_of(object);
  const Image& image = sampler.levels[0];
  const AddressMode outside = mode == boundary_clamp ? address_clamp : address_border;
  const int last = image.size[0] * sampler.element_bytes - static_cast<int>(sizeof(T));
  const char* address =
      address_of(image, 1, confine(x, last + 1, outside), confine(y, image.size[1], outside),
                 confine(z, image.size[2], outside));
  if (!address && mode == boundary_trap) trap();
  return const_cast<char*>(address);
}

#define KP_DETAIL_SHAPE(shape, row, image, ...)                                         \
  template <class T>                                                                    \
  KP_FN_ACC T surf##shape##read(SurfaceObject object, __VA_ARGS__, BoundaryMode mode) { \
    const char* address = surface_address<T>(object, x, row, image, mode);              \
    return address ? load<T>(address) : T();                                            \
  }                                                                                     \
  template <class T>                                                                    \
  KP_FN_ACC void surf##shape##write(T value, SurfaceObject object, __VA_ARGS__,         \
                                    BoundaryMode mode) {                                \
    if (char* address = surface_address<T>(object, x, row, image, mode))                \
      __builtin_memcpy(address, &value, sizeof value);                                  \
  }
KP_DETAIL_SHAPE(1D, 0, 0, int x)
KP_DETAIL_SHAPE(2D, y, 0, int x, int y)
KP_DETAIL_SHAPE(3D, y, z, int x, int y, int z)
KP_DETAIL_SHAPE(1DLayered, 0, layer, int x, int layer)
KP_DETAIL_SHAPE(2DLayered, y, layer, int x, int y, int layer)
KP_DETAIL_SHAPE(Cubemap, y, face, int x, int y, int face)
KP_DETAIL_SHAPE(CubemapLayered, y, face, int x, int y, int face)
#undef KP_DETAIL_SHAPE

}  // namespace detail::sampling
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#undef KP_DETAIL_ANY_FORMAT
