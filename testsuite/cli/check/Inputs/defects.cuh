#pragma once

inline __device__ int element(const int* data, int index) {
  // header: out-of-bounds read of 4 bytes in device memory
  return data[index];
}

// What follows is valid, though each part looks like one of the defects.

static __managed__ int in_both[64];
static __constant__ int weights[4] = {1, 2, 3, 4};

static __global__ void same_value(int* out) {
  __shared__ int found;
  __shared__ char marks[64];
  if (threadIdx.x == 0) found = 0;
  __syncthreads();
  if (threadIdx.x % 3 == 0) found = 1;
  marks[threadIdx.x] = threadIdx.x;
  __syncthreads();
  out[threadIdx.x] = found + marks[63 - threadIdx.x] + weights[threadIdx.x % 4];
}

static __global__ void by_atomics(int* out) {
  __shared__ int most, product, lock, sum;
  if (threadIdx.x == 0) most = lock = sum = 0, product = 1;
  __syncthreads();
  if (threadIdx.x > most) atomicMax(&most, threadIdx.x);
  for (int seen = product, old; (old = atomicCAS(&product, seen, seen * 3 % 7)) != seen;) seen = old;
  __syncthreads();
  while (atomicCAS(&lock, 0, 1) != 0) {}
  sum += 1;
  atomicExch(&lock, 0);
  __syncthreads();
  out[threadIdx.x] = most + product + sum;
}

static __global__ void within_warps(int* out) {
  __shared__ int part[64];
  const int lane = threadIdx.x % 32;
  part[threadIdx.x] = lane;
  __syncwarp(lane < 16 ? 0xffff : 0xffff0000);
  out[threadIdx.x] = part[threadIdx.x ^ 1];
  __syncthreads();
  volatile int* in_step = part;
  if (threadIdx.x < 32)
    for (int step = 32; step > 0; step /= 2) in_step[lane] += in_step[lane + step];
  if (lane >= 20) return;
  out[threadIdx.x] = __shfl_down_sync(0xffffffff, lane, 1);
}

static __global__ void early_return(int* out) {
  extern __shared__ int room[];
  if (threadIdx.x >= 40) {
    out[threadIdx.x] = 0;
    return;
  }
  room[threadIdx.x] = 1;
  __syncthreads();
  out[threadIdx.x] = room[39 - threadIdx.x];
}

static __global__ void own_memory(int* out, int* unused) {
  int* scratch = static_cast<int*>(malloc(2 * sizeof(int)));
  scratch[threadIdx.x % 2] = 1;
  out[threadIdx.x] = scratch[threadIdx.x % 2];
  free(scratch);
}

inline void run_valid_kernels() {
  int *managed, *pinned, *registered = new int[64], plain = 0;
  cudaMallocManaged(&managed, 64 * sizeof(int));
  cudaMallocHost(&pinned, 64 * sizeof(int));
  cudaHostRegister(registered, 64 * sizeof(int), cudaHostRegisterMapped);
  same_value<<<1, 64>>>(managed);
  by_atomics<<<1, 64>>>(pinned);
  within_warps<<<1, 64>>>(registered);
  early_return<<<1, 64, 40 * sizeof(int)>>>(in_both);
  cudaDeviceSynchronize();
  printf("%d %d %d %d\n", managed[0], pinned[0], registered[0], in_both[0]);
  own_memory<<<1, 64>>>(managed, &plain);
  cudaHostUnregister(registered);
  cudaFreeHost(pinned);
  cudaFree(managed);
}
