// The driver API's devices, contexts and virtual memory, mixed with the runtime API.
// NEEDS-HEADER: cuda=cuda.h
#include <cuda.h>

#include <cstdio>
#include <cstring>

int failures = 0;
#define EXPECT(...) failures += !(__VA_ARGS__) && printf("line %d\n", __LINE__)
#define OK(...) EXPECT((__VA_ARGS__) == CUDA_SUCCESS)

template <class T>
__global__ void count_from(T* values, int first) { values[threadIdx.x] = first + threadIdx.x; }

void contexts(CUdevice device) {
  CUcontext primary, current;
  OK(cuDevicePrimaryCtxRetain(&primary, device));
  OK(cuCtxPushCurrent(primary));
  OK(cuCtxGetCurrent(&current));
  EXPECT(current == primary);
  CUdeviceptr memory;
  int got[4];
  OK(cuMemAlloc(&memory, sizeof got));
  OK(cuMemsetD32(memory, 0x01020304, 4));
  cudaLaunchConfig_t configuration = {};
  configuration.gridDim = 1, configuration.blockDim = 2;
  EXPECT(cudaLaunchKernelEx(&configuration, count_from<int>, reinterpret_cast<int*>(memory), 7.5) == cudaSuccess);
  OK(cuMemcpyDtoH(got, memory, sizeof got));
  EXPECT(got[0] == 7 && got[1] == 8 && got[3] == 0x01020304);
  OK(cuMemFree(memory));
}

// One allocation is mapped twice, side by side.
void virtual_memory(CUdevice device) {
  int is_supported = 0;
  OK(cuDeviceGetAttribute(&is_supported, CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED, device));
  EXPECT(is_supported);
  CUmemAllocationProp kind = {};
  kind.type = CU_MEM_ALLOCATION_TYPE_PINNED;
  kind.location = {CU_MEM_LOCATION_TYPE_DEVICE, device};
  size_t page;
  CUdeviceptr range;
  CUmemGenericAllocationHandle pages;
  OK(cuMemGetAllocationGranularity(&page, &kind, CU_MEM_ALLOC_GRANULARITY_MINIMUM));
  EXPECT(cuMemCreate(&pages, page + 1, &kind, 0) == CUDA_ERROR_INVALID_VALUE);
  OK(cuMemAddressReserve(&range, size_t{1} << 35, 0, 0, 0));
  OK(cuMemCreate(&pages, page, &kind, 0));
  OK(cuMemMap(range, page, 0, pages, 0));
  OK(cuMemMap(range + page, page, 0, pages, 0));
  OK(cuMemRelease(pages));
  const CUmemAccessDesc access = {kind.location, CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
  OK(cuMemSetAccess(range, 2 * page, &access, 1));
  count_from<<<1, 4>>>(reinterpret_cast<int*>(range), 20);
  int got[4] = {};
  EXPECT(cudaMemcpy(got, reinterpret_cast<int*>(range + page), sizeof got, cudaMemcpyDefault) == cudaSuccess);
  EXPECT(got[0] == 20 && got[3] == 23);
  OK(cuMemUnmap(range, 2 * page));
  OK(cuMemAddressFree(range, size_t{1} << 35));
}

int main() {
  CUdevice device;
  OK(cuInit(0));
  EXPECT(cuDeviceGet(&device, 1000) == CUDA_ERROR_INVALID_DEVICE);
  OK(cuDeviceGet(&device, 0));
  cudaDeviceProp properties;
  cudaGetDeviceProperties(&properties, 0);
  char name[256];
  int count;
  OK(cuDeviceGetName(name, sizeof name, device));
  OK(cuDeviceGetAttribute(&count, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, device));
  EXPECT(strcmp(name, properties.name) == 0 && count == properties.multiProcessorCount);
  contexts(device);
  virtual_memory(device);
  puts(failures ? "FAIL" : "PASS");
}
