// Functions that have no translation: see unsupported_types.h. Part of cuda_runtime_api.h.
#pragma once

// Sharing between processes.
cudaError_t cudaIpcGetMemHandle(cudaIpcMemHandle_t*, void*);
cudaError_t cudaIpcOpenMemHandle(void**, cudaIpcMemHandle_t, unsigned);
cudaError_t cudaIpcCloseMemHandle(void*);
cudaError_t cudaIpcGetEventHandle(cudaIpcEventHandle_t*, cudaEvent_t);
cudaError_t cudaIpcOpenEventHandle(cudaEvent_t*, cudaIpcEventHandle_t);

// Graphics interoperation.
cudaError_t cudaGraphicsMapResources(int, cudaGraphicsResource_t*,
                                     cudaStream_t KERNPORT_DEFAULT(0));
cudaError_t cudaGraphicsUnmapResources(int, cudaGraphicsResource_t*,
                                       cudaStream_t KERNPORT_DEFAULT(0));
cudaError_t cudaGraphicsResourceGetMappedPointer(void**, size_t*, cudaGraphicsResource_t);
cudaError_t cudaGraphicsSubResourceGetMappedArray(cudaArray_t*, cudaGraphicsResource_t, unsigned,
                                                  unsigned);
cudaError_t cudaGraphicsUnregisterResource(cudaGraphicsResource_t);
