extern __device__ int blocks_done;
__device__ int weighted(int value);

__global__ void sum(int* total) {
  __shared__ int values[64];
  values[threadIdx.x] = weighted(threadIdx.x);
  __syncthreads();
  int value = values[63 - threadIdx.x];
  for (int step = 16; step > 0; step /= 2) value += __shfl_down_sync(~0u, value, step);
  if (threadIdx.x % 32 == 0) atomicAdd(total, value);
  if (threadIdx.x == 0) atomicAdd(&blocks_done, 1);
}

int add_up(int* total) {
  sum<<<3, 64>>>(total);
  int blocks = 0;
  cudaMemcpyFromSymbol(&blocks, blocks_done, sizeof blocks);
  return blocks;
}
