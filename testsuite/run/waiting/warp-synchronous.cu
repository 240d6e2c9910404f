// Code from before independent thread scheduling: lanes pass values through volatile shared memory,
// and rely on the warp moving as one.
#include "../../Inputs/results.cuh"

template <unsigned Size, class T>
__device__ void fold(volatile T* part, unsigned lane) {
  if (Size >= 64) part[lane] += part[lane + 32];
  if (Size >= 32) part[lane] += part[lane + 16];
  part[lane] += part[lane + 8];
  part[lane] += part[lane + 4];
  part[lane] += part[lane + 2];
  part[lane] += part[lane + 1];
}

__global__ void in_function(int* out) {
  __shared__ int part[64];
  part[threadIdx.x] = threadIdx.x + 1;
  __syncthreads();
  if (threadIdx.x < 32) fold<64>(part, threadIdx.x);
  if (threadIdx.x == 0) *out = part[0];
}

__global__ void with_register(int* out) {
  __shared__ int part[64];
  int sum = part[threadIdx.x] = threadIdx.x + 1;
  __syncthreads();
  if (threadIdx.x < 32) {
    volatile int* view = part;
    for (int step = 32; step > 0; step /= 2) view[threadIdx.x] = sum = sum + view[threadIdx.x + step];
  }
  if (threadIdx.x == 0) *out = sum;
}

__global__ void load_then_store(int* out) {
  __shared__ volatile int part[64];
  part[threadIdx.x] = threadIdx.x + 1;
  __syncthreads();
  if (threadIdx.x >= 32) return;
  for (int step = 32; step > 0; step /= 2) {
    const int other = part[threadIdx.x + step];
    part[threadIdx.x] += other;
  }
  if (threadIdx.x == 0) *out = part[0];
}

__global__ void narrowing(int* out) {
  __shared__ volatile int part[64];
  const int t = threadIdx.x;
  part[t] = t + 1;
  __syncthreads();
  for (int step = 32; step > 0; step /= 2)
    if (t < step) part[t] = part[t] + part[t + step];
  if (t == 0) *out = part[0];
}

__global__ void maximum(int* out) {
  __shared__ volatile int part[32];
  const int t = threadIdx.x;
  part[t] = t * 7 % 32;
  for (int step = 16; step > 0; step /= 2)
    if (t < step && part[t + step] > part[t]) part[t] = part[t + step];
  out[t] = part[0];
}

__global__ void guarded_scan(int* out) {
  __shared__ volatile int part[64];
  const int t = threadIdx.x, lane = t % 32;
  part[t] = 1;
  if (lane >= 1) part[t] += part[t - 1];
  if (lane >= 2) part[t] += part[t - 2];
  if (lane >= 4) part[t] += part[t - 4];
  if (lane >= 8) part[t] += part[t - 8];
  if (lane >= 16) part[t] += part[t - 16];
  out[t] = lane > 0 ? part[t - 1] : 0;
}

__global__ void padded_scan(int* out) {
  __shared__ volatile int part[128];
  int place = 2 * threadIdx.x - threadIdx.x % 32;
  part[place] = 0;
  place += 32;
  part[place] = 1;
  for (int offset = 1; offset < 32; offset *= 2) part[place] += part[place - offset];
  out[threadIdx.x] = part[place] - 1;
}

__global__ void broadcast(int* out) {
  __shared__ volatile int chosen[2];
  if (threadIdx.x % 32 == 31) chosen[threadIdx.x / 32] = threadIdx.x;
  out[threadIdx.x] = chosen[threadIdx.x / 32];
}

int main() {
  int* out = zeroed(64);
  in_function<<<1, 64>>>(out);
  with_register<<<1, 64>>>(out + 1);
  load_then_store<<<1, 64>>>(out + 2);
  narrowing<<<1, 64>>>(out + 3);
  EXPECT(result(out) == 2080);
  EXPECT(out[1] == 2080);
  EXPECT(out[2] == 2080);
  EXPECT(out[3] == 2080);
  maximum<<<1, 32>>>(out);
  EXPECT(result(out) == 31 && out[31] == 31);
  guarded_scan<<<1, 64>>>(out);
  for (int t = 0; t < 64; t += 9) EXPECT(result(out, t) == t % 32);
  padded_scan<<<1, 64>>>(out);
  for (int t = 0; t < 64; t += 9) EXPECT(result(out, t) == t % 32);
  broadcast<<<1, 64>>>(out);
  EXPECT(result(out) == 31 && out[32] == 63);
  return verdict();
}
