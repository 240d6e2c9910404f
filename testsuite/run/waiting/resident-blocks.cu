// Blocks wait for each other, for other kernels and for the host.
// ALSO: tbb threads
// REFUSED: sycl
#include "../../Inputs/results.cuh"

__device__ void meet(volatile int* arrived, int round) {
  __syncthreads();
  if (threadIdx.x == 0) {
    __threadfence();
    atomicAdd(const_cast<int*>(arrived), 1);
    while (*arrived < round * static_cast<int>(gridDim.x)) {
    }
  }
  __syncthreads();
}

// Each block keeps a value in shared memory while the others run.
__global__ void pass_round(int* arrived, volatile int* cells, int rounds) {
  __shared__ int held;
  if (threadIdx.x == 0) held = blockIdx.x;
  for (int round = 0; round < rounds; ++round) {
    if (threadIdx.x == 0) cells[blockIdx.x] = held;
    meet(arrived, 2 * round + 1);
    if (threadIdx.x == 0) held = cells[(blockIdx.x + 1) % gridDim.x];
    meet(arrived, 2 * round + 2);
  }
}

__global__ void from_last_block(int* flag, int* seen) {
  if (blockIdx.x == gridDim.x - 1) atomicExch(flag, 1);
  for (int tries = 0; tries < 1000000; ++tries)
    if (atomicAdd(flag, 0) != 0) {
      atomicAdd(seen, 1);
      break;
    }
}

__global__ void serve(volatile int* command, int* served) {
  __shared__ int current;
  do {
    __syncthreads();
    if (threadIdx.x == 0) current = *command;
    __syncthreads();
  } while (current == 0);
  atomicAdd(served, 1);
}

__global__ void relay(volatile int* turn, int own) {
  while (*turn != own) {
  }
  __syncthreads();
  if (threadIdx.x == 0) *turn = own + 1;
}

int main() {
  cudaDeviceProp device;
  cudaGetDeviceProperties(&device, 0);
  EXPECT(device.multiProcessorCount * (device.maxThreadsPerMultiProcessor / 256) >= 64);
  for (const int threads : {32, 256}) {
    int each = 0;
    cudaOccupancyMaxActiveBlocksPerMultiprocessor(&each, pass_round, threads, 0);
    const int blocks = each * device.multiProcessorCount;
    EXPECT(blocks >= 64);
    int* cells = zeroed(blocks);
    pass_round<<<blocks, threads>>>(zeroed(), cells, 4);
    for (int block = 0; block < blocks; ++block) EXPECT(result(cells, block) == (block + 3) % blocks);
  }

  int* seen = zeroed();
  from_last_block<<<24, 1>>>(zeroed(), seen);
  EXPECT(result(seen) == 24);

  int *command, *served = zeroed();
  cudaHostAlloc(&command, sizeof(int), cudaHostAllocMapped);
  *command = 0;
  serve<<<8, 64>>>(command, served);
  *static_cast<volatile int*>(command) = 1;
  EXPECT(result(served) == 8 * 64);

  int* turn = zeroed();
  for (int own = 7; own >= 0; --own) {
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    relay<<<1, 1, 0, stream>>>(turn, own);
  }
  EXPECT(result(turn) == 8);
  return verdict();
}
