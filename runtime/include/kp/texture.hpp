// A kernel's access to textures and surfaces, under CUDA's names. It uses the hardware on CUDA.
#pragma once

#include <kp/backend/sampling.hpp>
#include <kp/math/vector_types.hpp>
#include <kp/texture_reference.hpp>

// A host compiler does not see CUDA's device functions.
#if KP_GPU_COMPILER || !KP_DETAIL_HAS_TOOLKIT

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <class T, size_t Count = 8 * sizeof(T) / (8 * sizeof(Channel<T>))>
using Floats =
    std::conditional_t<Count == 1, float, std::conditional_t<Count == 2, float2, float4>>;
template <class T, auto Mode>
using Fetched = std::conditional_t<static_cast<int>(Mode) == read_normalized, Floats<T>, T>;

template <class Part, class Signed, class Unsigned>
using BySign = std::conditional_t<std::is_signed_v<Part>, Signed, Unsigned>;
template <class T, auto Mode, class Part = Channel<Fetched<T, Mode>>>
using Gathered = std::conditional_t<
    std::is_floating_point_v<Part>, float4,
    std::conditional_t<sizeof(Part) == 1, BySign<Part, char4, uchar4>,
                       std::conditional_t<sizeof(Part) == 2, BySign<Part, short4, ushort4>,
                                          BySign<Part, int4, uint4>>>>;

}  // namespace detail

// From an object, as a result or through a pointer, and from a reference, which gives 0 if unbound.
#define KP_DETAIL_FETCH(name, Result)                                                    \
  template <class T, class... Place>                                                     \
  KP_FN_ACC KP_DETAIL_INLINE T name(TextureObject object, Place... place) {              \
    return KP_DETAIL_SAMPLING::name<T>(object, place...);                                \
  }                                                                                      \
  template <class T, class... Place>                                                     \
  KP_FN_ACC KP_DETAIL_INLINE void name(T* value, TextureObject object, Place... place) { \
    *value = kp::name<T>(object, place...);                                              \
  }                                                                                      \
  template <class T, int Shape, auto Mode, class Format, class... Place>                 \
  KP_FN_ACC KP_DETAIL_INLINE auto name(const Texture<T, Shape, Mode, Format>& texture,   \
                                       Place... place) {                                 \
    using Value = detail::Result<T, Mode>;                                               \
    return texture.object ? kp::name<Value>(texture.object, place...) : Value();         \
  }
#define KP_DETAIL_SHAPE(name) KP_DETAIL_FETCH(name, Fetched) KP_DETAIL_FETCH(name##Lod, Fetched)
KP_DETAIL_FETCH(tex1Dfetch, Fetched)
KP_DETAIL_FETCH(tex2Dgather, Gathered)
KP_DETAIL_SHAPE(tex1D)
KP_DETAIL_SHAPE(tex2D)
KP_DETAIL_SHAPE(tex3D)
KP_DETAIL_SHAPE(tex1DLayered)
KP_DETAIL_SHAPE(tex2DLayered)
KP_DETAIL_SHAPE(texCubemap)
KP_DETAIL_SHAPE(texCubemapLayered)
#undef KP_DETAIL_SHAPE
#undef KP_DETAIL_FETCH

#define KP_DETAIL_SHAPE(shape, place, ...)                                                       \
  template <class T>                                                                             \
  KP_FN_ACC T surf##shape##read(SurfaceObject object, __VA_ARGS__, int mode = boundary_trap) {   \
    return KP_DETAIL_SAMPLING::surf##shape##read<T>(object, KP_DETAIL_LIST place,                \
                                                    static_cast<KP_DETAIL_BOUNDARY_MODE>(mode)); \
  }                                                                                              \
  template <class T>                                                                             \
  KP_FN_ACC void surf##shape##read(T* value, SurfaceObject object, __VA_ARGS__,                  \
                                   int mode = boundary_trap) {                                   \
    *value = kp::surf##shape##read<T>(object, KP_DETAIL_LIST place, mode);                       \
  }                                                                                              \
  template <class T>                                                                             \
  KP_FN_ACC void surf##shape##write(T value, SurfaceObject object, __VA_ARGS__,                  \
                                    int mode = boundary_trap) {                                  \
    KP_DETAIL_SAMPLING::surf##shape##write(value, object, KP_DETAIL_LIST place,                  \
                                           static_cast<KP_DETAIL_BOUNDARY_MODE>(mode));          \
  }
#define KP_DETAIL_LIST(...) __VA_ARGS__
KP_DETAIL_SHAPE(1D, (x), int x)
KP_DETAIL_SHAPE(2D, (x, y), int x, int y)
KP_DETAIL_SHAPE(3D, (x, y, z), int x, int y, int z)
KP_DETAIL_SHAPE(1DLayered, (x, layer), int x, int layer)
KP_DETAIL_SHAPE(2DLayered, (x, y, layer), int x, int y, int layer)
KP_DETAIL_SHAPE(Cubemap, (x, y, face), int x, int y, int face)
KP_DETAIL_SHAPE(CubemapLayered, (x, y, face), int x, int y, int face)
#undef KP_DETAIL_LIST
#undef KP_DETAIL_SHAPE

}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#endif
