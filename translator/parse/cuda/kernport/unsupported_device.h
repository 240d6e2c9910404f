// Device functions that have no translation: see unsupported_types.h. Part of device_sync.h.
#pragma once

// A fetch takes a texture object or an old texture reference. A normalised read gives floats.
#define KERNPORT_FETCH(name)                                                            \
  template <class T, class... Where>                                                    \
  __device__ T name(cudaTextureObject_t, Where...);                                     \
  template <class T, class... Where>                                                    \
  __device__ void name(T*, cudaTextureObject_t, Where...);                              \
  template <class T, int Shape, class... Where>                                         \
  __device__ T name(const texture<T, Shape, cudaReadModeElementType>&, Where...);       \
  template <class T, int Shape, class... Where>                                         \
  __device__ auto name(const texture<T, Shape, cudaReadModeNormalizedFloat>&, Where...) \
      -> decltype(T::w, float4{});                                                      \
  template <class T, int Shape, class... Where>                                         \
  __device__ auto name(const texture<T, Shape, cudaReadModeNormalizedFloat>&, Where...) \
      -> decltype(T{} * 1.0f);
KERNPORT_FETCH(tex1Dfetch)
KERNPORT_FETCH(tex1D)
KERNPORT_FETCH(tex2D)
KERNPORT_FETCH(tex3D)
KERNPORT_FETCH(tex1DLayered)
KERNPORT_FETCH(tex2DLayered)
KERNPORT_FETCH(tex2DLod)
KERNPORT_FETCH(tex2Dgather)
KERNPORT_FETCH(texCubemap)
#undef KERNPORT_FETCH

#define KERNPORT_SURFACE_ACCESS(shape)                           \
  template <class T, class... Where>                             \
  __device__ T surf##shape##read(cudaSurfaceObject_t, Where...); \
  template <class T, class... Where>                             \
  __device__ void surf##shape##read(T*, Where...);               \
  template <class T, class... Where>                             \
  __device__ KERNPORT_EFFECT void surf##shape##write(T, Where...);
KERNPORT_SURFACE_ACCESS(1D)
KERNPORT_SURFACE_ACCESS(2D)
KERNPORT_SURFACE_ACCESS(3D)
#undef KERNPORT_SURFACE_ACCESS
