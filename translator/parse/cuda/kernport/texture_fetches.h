// A kernel's access to textures and surfaces. Part of device_sync.h.
#pragma once

template <class T, cudaTextureReadMode Mode,
          int Count = sizeof(T) / sizeof(typename kernport_channel<T>::type)>
using kernport_fetched = std::conditional_t<
    Mode == cudaReadModeElementType, T,
    std::conditional_t<Count == 1, float, std::conditional_t<Count == 2, float2, float4>>>;

__device__ float4 kernport_four(float);
__device__ char4 kernport_four(char);
__device__ char4 kernport_four(signed char);
__device__ uchar4 kernport_four(unsigned char);
__device__ short4 kernport_four(short);
__device__ ushort4 kernport_four(unsigned short);
__device__ int4 kernport_four(int);
__device__ uint4 kernport_four(unsigned);
template <class T, cudaTextureReadMode Mode>
using kernport_gathered =
    decltype(kernport_four(typename kernport_channel<kernport_fetched<T, Mode>>::type()));

#ifdef KERNPORT_NO_REFERENCES
#define KERNPORT_REFERENCE_FETCH(...)
#else
#define KERNPORT_REFERENCE_FETCH(name, Result, ...)       \
  template <class T, int Shape, cudaTextureReadMode Mode> \
  __device__ Result<T, Mode> name(const texture<T, Shape, Mode>&, __VA_ARGS__);
#endif

// A texture does not change while a kernel runs, so a fetch is a pure function.
#define KERNPORT_FETCH(name, Result, ...)                     \
  template <class T>                                          \
  __device__ T name(cudaTextureObject_t, __VA_ARGS__);        \
  template <class T>                                          \
  __device__ void name(T*, cudaTextureObject_t, __VA_ARGS__); \
  KERNPORT_REFERENCE_FETCH(name, Result, __VA_ARGS__)
#define KERNPORT_SHAPE(name, ...)                     \
  KERNPORT_FETCH(name, kernport_fetched, __VA_ARGS__) \
  KERNPORT_FETCH(name##Lod, kernport_fetched, __VA_ARGS__, float)
KERNPORT_FETCH(tex1Dfetch, kernport_fetched, int)
KERNPORT_FETCH(tex2Dgather, kernport_gathered, float, float, int = 0)
KERNPORT_SHAPE(tex1D, float)
KERNPORT_SHAPE(tex2D, float, float)
KERNPORT_SHAPE(tex3D, float, float, float)
KERNPORT_SHAPE(tex1DLayered, float, int)
KERNPORT_SHAPE(tex2DLayered, float, float, int)
KERNPORT_SHAPE(texCubemap, float, float, float)
KERNPORT_SHAPE(texCubemapLayered, float, float, float, int)
#undef KERNPORT_SHAPE
#undef KERNPORT_FETCH
#undef KERNPORT_REFERENCE_FETCH

#define KERNPORT_SHAPE(shape, ...)                                                                \
  template <class T>                                                                              \
  __device__ KERNPORT_EFFECT T surf##shape##read(cudaSurfaceObject_t, __VA_ARGS__,                \
                                                 cudaSurfaceBoundaryMode = cudaBoundaryModeTrap); \
  template <class T>                                                                              \
  __device__ KERNPORT_EFFECT void surf##shape##read(                                              \
      T*, cudaSurfaceObject_t, __VA_ARGS__, cudaSurfaceBoundaryMode = cudaBoundaryModeTrap);      \
  template <class T>                                                                              \
  __device__ KERNPORT_EFFECT void surf##shape##write(                                             \
      T, cudaSurfaceObject_t, __VA_ARGS__, cudaSurfaceBoundaryMode = cudaBoundaryModeTrap);
KERNPORT_SHAPE(1D, int)
KERNPORT_SHAPE(2D, int, int)
KERNPORT_SHAPE(3D, int, int, int)
KERNPORT_SHAPE(1DLayered, int, int)
KERNPORT_SHAPE(2DLayered, int, int, int)
KERNPORT_SHAPE(Cubemap, int, int, int)
KERNPORT_SHAPE(CubemapLayered, int, int, int)
#undef KERNPORT_SHAPE
