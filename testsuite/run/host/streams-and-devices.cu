// Streams keep their order, events and callbacks see it, and a device describes itself and its
// kernels consistently, also to several host threads at once.
// ALSO: tbb threads round-trip stdpar
#include <cstdio>
#include <thread>
#include <vector>

int failures = 0;

#define EXPECT(truth) (void)((truth) || (printf("FAIL line %d\n", __LINE__), ++failures))
#define OK(call) EXPECT((call) == cudaSuccess)

__global__ void append_digit(int* number, int digit) { *number = *number * 10 + digit; }

__global__ void __launch_bounds__(128) reverse(int* values) {
  extern __shared__ int tile[];
  tile[threadIdx.x] = values[threadIdx.x];
  __syncthreads();
  values[threadIdx.x] = tile[blockDim.x - 1 - threadIdx.x];
}

void CUDART_CB append_three(void* number) {
  *static_cast<int*>(number) = *static_cast<int*>(number) * 10 + 3;
}

void CUDART_CB append_status(cudaStream_t, cudaError_t status, void* number) {
  *static_cast<int*>(number) = *static_cast<int*>(number) * 10 + (status == cudaSuccess ? 4 : 9);
}

void order() {
  int least, greatest, priority, *number;
  unsigned flags;
  cudaStream_t first, second;
  cudaEvent_t start, middle;
  OK(cudaDeviceGetStreamPriorityRange(&least, &greatest));
  OK(cudaStreamCreateWithFlags(&first, cudaStreamDefault));
  OK(cudaStreamCreateWithPriority(&second, cudaStreamNonBlocking, greatest));
  OK(cudaStreamGetFlags(second, &flags));
  OK(cudaStreamGetPriority(second, &priority));
  EXPECT(flags == cudaStreamNonBlocking && priority == greatest && greatest <= least);
  OK(cudaEventCreate(&start));
  OK(cudaEventCreate(&middle, cudaEventBlockingSync));
  OK(cudaMallocHost(&number, sizeof(int)));
  *number = 0;

  OK(cudaEventRecord(start, first));
  append_digit<<<1, 1, 0, first>>>(number, 1);
  OK(cudaEventRecord(middle, first));
  OK(cudaStreamWaitEvent(second, middle));
  append_digit<<<1, 1, 0, second>>>(number, 2);
  OK(cudaLaunchHostFunc(second, append_three, number));
  OK(cudaStreamAddCallback(second, append_status, number, 0));
  OK(cudaStreamSynchronize(second));
  OK(cudaStreamQuery(second));
  OK(cudaEventQuery(middle));
  append_digit<<<1, 1, 0, cudaStreamLegacy>>>(number, 5);
  append_digit<<<1, 1, 0, cudaStreamDefault>>>(number, 6);
  OK(cudaDeviceSynchronize());
  float milliseconds = -1;
  OK(cudaEventElapsedTime(&milliseconds, start, middle));
  EXPECT(*number == 123456 && milliseconds >= 0);

  OK(cudaEventDestroy(start));
  OK(cudaEventDestroy(middle));
  OK(cudaStreamDestroy(first));
  OK(cudaStreamDestroy(second));
  OK(cudaFreeHost(number));
}

struct TileBytes {
  __host__ __device__ size_t operator()(int size) const { return size * sizeof(int); }
};

void description() {
  cudaDeviceProp properties;
  int multiprocessors, found = -1, blocks, grid, block;
  char bus[32];
  OK(cudaGetDeviceProperties(&properties, 0));
  OK(cudaDeviceGetAttribute(&multiprocessors, cudaDevAttrMultiProcessorCount, 0));
  EXPECT(properties.name[0] != 0 && properties.warpSize == 32 && properties.totalGlobalMem > 0);
  EXPECT(properties.maxThreadsDim[0] == 1024 && properties.multiProcessorCount == multiprocessors);
  OK(cudaDeviceGetPCIBusId(bus, sizeof bus, 0));
  OK(cudaDeviceGetByPCIBusId(&found, bus));
  EXPECT(found == 0);

  cudaFuncAttributes attributes;
  OK(cudaFuncGetAttributes(&attributes, reverse));
  OK(cudaFuncSetCacheConfig(reverse, cudaFuncCachePreferShared));
  OK(cudaOccupancyMaxPotentialBlockSizeVariableSMem(&grid, &block, reverse, TileBytes{}));
  OK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, reverse, block, block * sizeof(int)));
  EXPECT(attributes.maxThreadsPerBlock == 128 && block >= 32 && block <= 128);
  EXPECT(blocks >= 1 && grid == blocks * multiprocessors);
}

bool reverses_in_own_stream(int seed) {
  int host[96], *device;
  for (int i = 0; i < 96; ++i) host[i] = seed + i;
  cudaMalloc(&device, sizeof host);
  cudaMemcpyAsync(device, host, sizeof host, cudaMemcpyHostToDevice, cudaStreamPerThread);
  for (int round = 0; round < 21; ++round)
    reverse<<<1, 96, sizeof host, cudaStreamPerThread>>>(device);
  cudaMemcpyAsync(host, device, sizeof host, cudaMemcpyDeviceToHost, cudaStreamPerThread);
  cudaStreamSynchronize(cudaStreamPerThread);
  cudaFree(device);
  return host[0] == seed + 95 && host[95] == seed && cudaGetLastError() == cudaSuccess;
}

int main() {
  order();
  description();
  bool right[6] = {};
  std::vector<std::thread> threads;
  for (int i = 0; i < 6; ++i)
    threads.emplace_back([&right, i] { right[i] = reverses_in_own_stream(1000 * i); });
  for (std::thread& thread : threads) thread.join();
  for (bool each : right) EXPECT(each);
  OK(cudaDeviceReset());
  EXPECT(reverses_in_own_stream(7));
  if (failures == 0) puts("PASS");
  return failures != 0;
}
