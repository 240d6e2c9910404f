// C++ forms that have no translation: see unsupported_types.h. Part of cuda_runtime.h.
#pragma once

// The attributes let device code name a global reference that has no __device__.
#ifdef __CUDA__
#define KERNPORT_REFERENCE(kind) __attribute__((device_builtin_##kind##_type))
#else
#define KERNPORT_REFERENCE(kind)
#endif

template <class T, int Shape = cudaTextureType1D,
          cudaTextureReadMode Mode = cudaReadModeElementType>
struct KERNPORT_REFERENCE(texture) texture : textureReference {};

template <class T, int Shape = cudaSurfaceType1D>
struct KERNPORT_REFERENCE(surface) surface {};

#undef KERNPORT_REFERENCE

template <class T>
cudaChannelFormatDesc cudaCreateChannelDesc();
cudaError_t cudaBindTexture(size_t*, const textureReference&, const void*, size_t = UINT_MAX);
cudaError_t cudaBindTexture(size_t*, const textureReference&, const void*,
                            const cudaChannelFormatDesc&, size_t = UINT_MAX);
cudaError_t cudaBindTexture2D(size_t*, const textureReference&, const void*, size_t, size_t,
                              size_t);
cudaError_t cudaBindTexture2D(size_t*, const textureReference&, const void*,
                              const cudaChannelFormatDesc&, size_t, size_t, size_t);
cudaError_t cudaBindTextureToArray(const textureReference&, cudaArray_const_t);
cudaError_t cudaBindTextureToArray(const textureReference&, cudaArray_const_t,
                                   const cudaChannelFormatDesc&);
cudaError_t cudaUnbindTexture(const textureReference&);
template <class T, int Shape, class... Format>
cudaError_t cudaBindSurfaceToArray(const surface<T, Shape>&, cudaArray_const_t, Format...);

cudaError_t cudaGraphInstantiate(cudaGraphExec_t*, cudaGraph_t, cudaGraphNode_t*, char*, size_t);

template <class T>
cudaError_t cudaLaunchCooperativeKernel(T*, dim3, dim3, void**, size_t = 0, cudaStream_t = 0);
