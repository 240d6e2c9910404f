// The C functions of the CUDA runtime API. Valid as CUDA, C++ and C.
#ifndef __CUDA_RUNTIME_API_H__
#define __CUDA_RUNTIME_API_H__

#include "driver_types.h"

#define CUDART_VERSION 12080

#ifdef __cplusplus
#define KERNPORT_DEFAULT(value) = value
#else
#define KERNPORT_DEFAULT(value)
#endif

// Some structs differ in layout from NVIDIA's. The functions that fill them have link names of
// their own, so that mixing one's headers with the other's library fails to link.
#define KERNPORT_OWN_LAYOUT(name) __asm__("kernport_" #name)

// Under --default-stream per-thread, a call that can use the default stream has a twin.
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
#define KERNPORT_QUEUED(name) __asm__("kernport_per_thread_" #name)
#else
#define KERNPORT_QUEUED(name)
#endif

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __CUDA__
#define KERNPORT_ALSO_IN_KERNELS __host__ __device__ KERNPORT_EFFECT
#else
#define KERNPORT_ALSO_IN_KERNELS
#endif

#include "kernport/api/runtime_functions.h"

static __inline__ struct cudaPitchedPtr make_cudaPitchedPtr(void* pointer, size_t pitch,
                                                            size_t width, size_t height) {
  const struct cudaPitchedPtr made = {pointer, pitch, width, height};
  return made;
}
static __inline__ struct cudaExtent make_cudaExtent(size_t width, size_t height, size_t depth) {
  const struct cudaExtent made = {width, height, depth};
  return made;
}
static __inline__ struct cudaPos make_cudaPos(size_t offset, size_t row, size_t slice) {
  const struct cudaPos made = {offset, row, slice};
  return made;
}

// Clang checks a <<<>>> configuration against one of these, chosen by the toolkit version.
cudaError_t cudaConfigureCall(dim3 grid, dim3 block, size_t shared_bytes KERNPORT_DEFAULT(0),
                              cudaStream_t queue KERNPORT_DEFAULT(0));
unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block, size_t shared_bytes KERNPORT_DEFAULT(0),
                                     cudaStream_t queue KERNPORT_DEFAULT(0));

#ifdef __CUDA__
// Clang gives a launch from device code a configuration that calls this.
__device__ KERNPORT_EFFECT int cudaLaunchDevice(void*, void*, dim3, dim3, unsigned, cudaStream_t);
__device__ void* cudaGetParameterBuffer(size_t, size_t);
#endif

#include "kernport/unsupported_api.h"

#ifdef __cplusplus
}
#endif

#endif
