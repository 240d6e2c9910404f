// The C++ forms of the texture API, and texture references. Part of cuda_runtime.h.
#pragma once

#include <type_traits>

template <class T, class = void>
struct kernport_channel {
  typedef T type;
};
template <class T>
struct kernport_channel<T, decltype(void(T::x))> {
  typedef decltype(T::x) type;
};

template <class T>
cudaChannelFormatDesc cudaCreateChannelDesc() {
  typedef typename kernport_channel<T>::type Part;
  const int bits = std::is_arithmetic<Part>::value && sizeof(Part) <= 4 ? 8 * sizeof(Part) : 0,
            all = 8 * sizeof(T);
  return cudaCreateChannelDesc(bits, all > bits ? bits : 0, all > 2 * bits ? bits : 0,
                               all > 3 * bits ? bits : 0,
                               bits == 0                             ? cudaChannelFormatKindNone
                               : std::is_floating_point<Part>::value ? cudaChannelFormatKindFloat
                               : std::is_signed<Part>::value ? cudaChannelFormatKindSigned
                                                             : cudaChannelFormatKindUnsigned);
}

// References are always translated, and HIP has some of their names.
#ifndef KP_BACKEND_HIP

// The attributes let device code name a global reference that has no __device__.
#ifdef __CUDA__
#define KERNPORT_REFERENCE(kind) __attribute__((device_builtin_##kind##_type))
#else
#define KERNPORT_REFERENCE(kind)
#endif

struct textureReference {
  int normalized;
  cudaTextureFilterMode filterMode;
  cudaTextureAddressMode addressMode[3];
  cudaChannelFormatDesc channelDesc;
  int sRGB;
};

// Since CUDA 12 a program may have a `texture` or a `surface` of its own. Only the translator,
// which reads as for the CUDA back end, needs these.
#if (defined(__CUDA__) || defined(KP_BACKEND_CUDA)) && !defined(KERNPORT_NO_REFERENCES)
template <class T, int Shape = cudaTextureType1D,
          cudaTextureReadMode Mode = cudaReadModeElementType>
struct KERNPORT_REFERENCE(texture) texture : textureReference {};

template <class T, int Shape = cudaSurfaceType1D>
struct KERNPORT_REFERENCE(surface) surface {
  __host__ __device__ operator cudaSurfaceObject_t() const;
};
#endif

#define KERNPORT_BINDINGS(Reference, Format)                                                      \
  cudaError_t cudaBindTexture(size_t*, Reference, const void*, Format, size_t = UINT_MAX);        \
  cudaError_t cudaBindTexture2D(size_t*, Reference, const void*, Format, size_t, size_t, size_t); \
  cudaError_t cudaBindTextureToArray(Reference, cudaArray_const_t, Format);                       \
  cudaError_t cudaUnbindTexture(Reference);
KERNPORT_BINDINGS(const textureReference*, const cudaChannelFormatDesc*)
KERNPORT_BINDINGS(const textureReference&, const cudaChannelFormatDesc&)
cudaError_t cudaBindTexture(size_t*, const textureReference&, const void*, size_t = UINT_MAX);
cudaError_t cudaBindTexture2D(size_t*, const textureReference&, const void*, size_t, size_t,
                              size_t);
cudaError_t cudaBindTextureToArray(const textureReference&, cudaArray_const_t);
template <class Surface, class... Format>
cudaError_t cudaBindSurfaceToArray(const Surface&, cudaArray_const_t, Format...);

#undef KERNPORT_BINDINGS
#undef KERNPORT_REFERENCE
#endif
