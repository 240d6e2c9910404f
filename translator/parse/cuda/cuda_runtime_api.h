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

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __CUDA__
#define KERNPORT_ALSO_IN_KERNELS __host__ __device__ KERNPORT_EFFECT
#else
#define KERNPORT_ALSO_IN_KERNELS
#endif

KERNPORT_ALSO_IN_KERNELS cudaError_t cudaGetLastError(void);
KERNPORT_ALSO_IN_KERNELS cudaError_t cudaPeekAtLastError(void);
KERNPORT_ALSO_IN_KERNELS const char* cudaGetErrorName(cudaError_t error);
KERNPORT_ALSO_IN_KERNELS const char* cudaGetErrorString(cudaError_t error);

cudaError_t cudaGetDeviceProperties(struct cudaDeviceProp* properties, int device)
    KERNPORT_OWN_LAYOUT(cudaGetDeviceProperties);
cudaError_t cudaDeviceGetAttribute(int* value, enum cudaDeviceAttr attribute, int device);
cudaError_t cudaChooseDevice(int* device, const struct cudaDeviceProp* wanted)
    KERNPORT_OWN_LAYOUT(cudaChooseDevice);
cudaError_t cudaDeviceGetPCIBusId(char* text, int length, int device);
cudaError_t cudaDeviceGetByPCIBusId(int* device, const char* text);

cudaError_t cudaGetDeviceCount(int* count);
cudaError_t cudaGetDevice(int* device);
cudaError_t cudaSetDevice(int device);
KERNPORT_ALSO_IN_KERNELS cudaError_t cudaDeviceSynchronize(void);
cudaError_t cudaDeviceReset(void);
cudaError_t cudaGetDeviceFlags(unsigned* flags);
cudaError_t cudaSetDeviceFlags(unsigned flags);
cudaError_t cudaDeviceGetLimit(size_t* value, enum cudaLimit limit);
cudaError_t cudaDeviceSetLimit(enum cudaLimit limit, size_t value);
cudaError_t cudaDeviceGetCacheConfig(enum cudaFuncCache* config);
cudaError_t cudaDeviceSetCacheConfig(enum cudaFuncCache config);
cudaError_t cudaDeviceGetSharedMemConfig(enum cudaSharedMemConfig* config);
cudaError_t cudaDeviceSetSharedMemConfig(enum cudaSharedMemConfig config);
cudaError_t cudaDeviceCanAccessPeer(int* can_access, int device, int peer);
cudaError_t cudaDeviceEnablePeerAccess(int peer, unsigned flags);
cudaError_t cudaDeviceDisablePeerAccess(int peer);
cudaError_t cudaDeviceGetP2PAttribute(int* value, enum cudaDeviceP2PAttr attribute,
                                      int source_device, int target_device);
cudaError_t cudaDriverGetVersion(int* version);
cudaError_t cudaRuntimeGetVersion(int* version);

cudaError_t cudaStreamCreate(cudaStream_t* queue);
KERNPORT_ALSO_IN_KERNELS cudaError_t cudaStreamCreateWithFlags(cudaStream_t* queue, unsigned flags);
cudaError_t cudaStreamCreateWithPriority(cudaStream_t* queue, unsigned flags, int priority);
KERNPORT_ALSO_IN_KERNELS cudaError_t cudaStreamDestroy(cudaStream_t queue);
cudaError_t cudaStreamGetFlags(cudaStream_t queue, unsigned* flags);
cudaError_t cudaStreamGetPriority(cudaStream_t queue, int* priority);
cudaError_t cudaDeviceGetStreamPriorityRange(int* least, int* greatest);
cudaError_t cudaStreamSynchronize(cudaStream_t queue);
cudaError_t cudaStreamQuery(cudaStream_t queue);
cudaError_t cudaStreamAddCallback(cudaStream_t queue, cudaStreamCallback_t callback, void* data,
                                  unsigned flags);
cudaError_t cudaLaunchHostFunc(cudaStream_t queue, cudaHostFn_t function, void* data);

cudaError_t cudaEventCreate(cudaEvent_t* event);
cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned flags);
cudaError_t cudaEventDestroy(cudaEvent_t event);
cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t queue KERNPORT_DEFAULT(0));
cudaError_t cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t queue KERNPORT_DEFAULT(0),
                                     unsigned flags KERNPORT_DEFAULT(0));
cudaError_t cudaEventQuery(cudaEvent_t event);
cudaError_t cudaEventSynchronize(cudaEvent_t event);
cudaError_t cudaStreamWaitEvent(cudaStream_t queue, cudaEvent_t event,
                                unsigned flags KERNPORT_DEFAULT(0));
cudaError_t cudaEventElapsedTime(float* milliseconds, cudaEvent_t start, cudaEvent_t end);

KERNPORT_ALSO_IN_KERNELS cudaError_t cudaMalloc(void** pointer, size_t bytes);
KERNPORT_ALSO_IN_KERNELS cudaError_t cudaFree(void* pointer);
cudaError_t cudaMallocAsync(void** pointer, size_t bytes, cudaStream_t queue);
cudaError_t cudaFreeAsync(void* pointer, cudaStream_t queue);
cudaError_t cudaMallocHost(void** pointer, size_t bytes);
cudaError_t cudaHostAlloc(void** pointer, size_t bytes, unsigned flags);
cudaError_t cudaFreeHost(void* pointer);
cudaError_t cudaHostRegister(void* pointer, size_t bytes, unsigned flags);
cudaError_t cudaHostUnregister(void* pointer);
cudaError_t cudaHostGetDevicePointer(void** on_device, void* on_host, unsigned flags);
cudaError_t cudaHostGetFlags(unsigned* flags, void* on_host);
cudaError_t cudaMemGetInfo(size_t* free_bytes, size_t* total_bytes);
cudaError_t cudaPointerGetAttributes(struct cudaPointerAttributes* attributes, const void* pointer)
    KERNPORT_OWN_LAYOUT(cudaPointerGetAttributes);

cudaError_t cudaMallocManaged(void** pointer, size_t bytes,
                              unsigned flags KERNPORT_DEFAULT(cudaMemAttachGlobal));
cudaError_t cudaStreamAttachMemAsync(cudaStream_t queue, void* pointer,
                                     size_t bytes KERNPORT_DEFAULT(0),
                                     unsigned flags KERNPORT_DEFAULT(cudaMemAttachSingle));
cudaError_t cudaMemPrefetchAsync(const void* pointer, size_t bytes, int device,
                                 cudaStream_t queue KERNPORT_DEFAULT(0));
cudaError_t cudaMemPrefetchAsync_v2(const void* pointer, size_t bytes,
                                    struct cudaMemLocation location, unsigned flags,
                                    cudaStream_t queue KERNPORT_DEFAULT(0));
cudaError_t cudaMemAdvise(const void* pointer, size_t bytes, enum cudaMemoryAdvise advice,
                          int device);
cudaError_t cudaMemAdvise_v2(const void* pointer, size_t bytes, enum cudaMemoryAdvise advice,
                             struct cudaMemLocation location);

cudaError_t cudaMemcpy(void* target, const void* source, size_t bytes, enum cudaMemcpyKind kind);
KERNPORT_ALSO_IN_KERNELS cudaError_t cudaMemcpyAsync(void* target, const void* source, size_t bytes,
                                                     enum cudaMemcpyKind kind,
                                                     cudaStream_t queue KERNPORT_DEFAULT(0));
cudaError_t cudaMemcpyPeer(void* target, int target_device, const void* source, int source_device,
                           size_t bytes);
cudaError_t cudaMemcpyPeerAsync(void* target, int target_device, const void* source,
                                int source_device, size_t bytes,
                                cudaStream_t queue KERNPORT_DEFAULT(0));
cudaError_t cudaMemset(void* target, int value, size_t bytes);
KERNPORT_ALSO_IN_KERNELS cudaError_t cudaMemsetAsync(void* target, int value, size_t bytes,
                                                     cudaStream_t queue KERNPORT_DEFAULT(0));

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
cudaError_t cudaMallocPitch(void** pointer, size_t* pitch, size_t width, size_t height);
cudaError_t cudaMalloc3D(struct cudaPitchedPtr* pointer, struct cudaExtent extent);
cudaError_t cudaMemcpy2D(void* target, size_t target_pitch, const void* source, size_t source_pitch,
                         size_t width, size_t height, enum cudaMemcpyKind kind);
cudaError_t cudaMemcpy2DAsync(void* target, size_t target_pitch, const void* source,
                              size_t source_pitch, size_t width, size_t height,
                              enum cudaMemcpyKind kind, cudaStream_t queue KERNPORT_DEFAULT(0));
cudaError_t cudaMemcpy3D(const struct cudaMemcpy3DParms* copy);
cudaError_t cudaMemcpy3DAsync(const struct cudaMemcpy3DParms* copy,
                              cudaStream_t queue KERNPORT_DEFAULT(0));
cudaError_t cudaMemcpy3DPeer(const struct cudaMemcpy3DPeerParms* copy);
cudaError_t cudaMemcpy3DPeerAsync(const struct cudaMemcpy3DPeerParms* copy,
                                  cudaStream_t queue KERNPORT_DEFAULT(0));
cudaError_t cudaMemset2D(void* target, size_t pitch, int value, size_t width, size_t height);
cudaError_t cudaMemset2DAsync(void* target, size_t pitch, int value, size_t width, size_t height,
                              cudaStream_t queue KERNPORT_DEFAULT(0));
cudaError_t cudaMemset3D(struct cudaPitchedPtr target, int value, struct cudaExtent extent);
cudaError_t cudaMemset3DAsync(struct cudaPitchedPtr target, int value, struct cudaExtent extent,
                              cudaStream_t queue KERNPORT_DEFAULT(0));

cudaError_t cudaMemcpyToSymbol(const void* symbol, const void* source, size_t bytes,
                               size_t offset KERNPORT_DEFAULT(0),
                               enum cudaMemcpyKind kind KERNPORT_DEFAULT(cudaMemcpyHostToDevice));
cudaError_t cudaMemcpyToSymbolAsync(const void* symbol, const void* source, size_t bytes,
                                    size_t offset, enum cudaMemcpyKind kind,
                                    cudaStream_t queue KERNPORT_DEFAULT(0));
cudaError_t cudaMemcpyFromSymbol(void* target, const void* symbol, size_t bytes,
                                 size_t offset KERNPORT_DEFAULT(0),
                                 enum cudaMemcpyKind kind KERNPORT_DEFAULT(cudaMemcpyDeviceToHost));
cudaError_t cudaMemcpyFromSymbolAsync(void* target, const void* symbol, size_t bytes, size_t offset,
                                      enum cudaMemcpyKind kind,
                                      cudaStream_t queue KERNPORT_DEFAULT(0));
cudaError_t cudaGetSymbolAddress(void** address, const void* symbol);
cudaError_t cudaGetSymbolSize(size_t* bytes, const void* symbol);

cudaError_t cudaLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** arguments,
                             size_t shared_bytes, cudaStream_t queue);
cudaError_t cudaLaunchCooperativeKernel(const void* kernel, dim3 grid, dim3 block, void** arguments,
                                        size_t shared_bytes, cudaStream_t queue);
cudaError_t cudaFuncGetAttributes(struct cudaFuncAttributes* attributes, const void* kernel)
    KERNPORT_OWN_LAYOUT(cudaFuncGetAttributes);
cudaError_t cudaFuncSetAttribute(const void* kernel, enum cudaFuncAttribute attribute, int value);
cudaError_t cudaFuncSetCacheConfig(const void* kernel, enum cudaFuncCache config);
cudaError_t cudaFuncSetSharedMemConfig(const void* kernel, enum cudaSharedMemConfig config);

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* kernel,
                                                          int block_size, size_t shared_bytes);
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, const void* kernel,
                                                                   int block_size,
                                                                   size_t shared_bytes,
                                                                   unsigned flags);
cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t* shared_bytes, const void* kernel,
                                                      int blocks, int block_size);

#include "kernport/graph_api.h"
#include "kernport/hints_api.h"
#include "kernport/memory_pool_api.h"

// Names that CUDA 13 dropped.
cudaError_t cudaThreadSynchronize(void);
cudaError_t cudaThreadExit(void);
cudaError_t cudaThreadSetLimit(enum cudaLimit limit, size_t value);
cudaError_t cudaThreadGetLimit(size_t* value, enum cudaLimit limit);
cudaError_t cudaThreadSetCacheConfig(enum cudaFuncCache config);
cudaError_t cudaThreadGetCacheConfig(enum cudaFuncCache* config);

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

#include "kernport/array_api.h"
#include "kernport/unsupported_api.h"

#ifdef __cplusplus
}
#endif

#endif
