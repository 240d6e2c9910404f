#include <stdlib.h>

#include "api.h"

cudaError_t upload(float2** device, int count, cudaStream_t stream) {
  float2* host;
  enum cudaMemcpyKind kind = cudaMemcpyHostToDevice;
  cudaError_t status = cudaMallocHost((void**)&host, count * sizeof *host);
  if (status != cudaSuccess) return status;
  for (int i = 0; i < count; ++i) host[i] = make_float2(i, 1);
  cudaMalloc((void**)device, count * sizeof *host);
  cudaMemcpyAsync(*device, host, count * sizeof *host, kind, stream);
  cudaStreamSynchronize(stream);
  cudaFreeHost(host);
  return cudaGetLastError();
}

const char* bad_copy(void) {
  int new = 0;
  cudaMemcpy(NULL, &new, sizeof new, cudaMemcpyHostToDevice);
  return cudaGetErrorName(cudaGetLastError());
}

int warp_size(void) {
  struct cudaDeviceProp properties;
  cudaGetDeviceProperties(&properties, 0);
  return properties.warpSize;
}
