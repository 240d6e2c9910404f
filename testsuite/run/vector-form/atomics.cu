// Atomic additions that a gang makes as one, and those that a worker collects.
// DERIVE: --disable derive.vector-cost
#include "../../Inputs/expect.hpp"

constexpr int count = 50000, bins = 20011;

__global__ void takes_tickets(int* holders, int* next, float* total) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= count || i % 3 == 0) return;
  holders[atomicAdd(next, 2) / 2] = i;
  atomicAdd(total, 0.5f);
}

__global__ void counts(unsigned* small, unsigned long long* large, const int* keys) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += blockDim.x * gridDim.x) {
    atomicAdd(&small[keys[i]], i % 2 == 0 ? 3 : -1);
    if (keys[i] % 2 == 0) atomicAdd(large, 1ULL << 31);
  }
}

// The two pointers are the same, so a thread must see its own addition.
__global__ void reads_back(int* counters, const int* same, int* seen) {
  atomicAdd(&counters[threadIdx.x], 7);
  seen[threadIdx.x] = same[threadIdx.x];
}

__global__ void counts_in_shared(int* out, const int* keys) {
  __shared__ int tally[64];
  tally[threadIdx.x] = 0;
  __syncthreads();
  atomicAdd(&tally[keys[threadIdx.x] % 2], 1);
  atomicMax(&tally[2], threadIdx.x);
  __syncthreads();
  out[threadIdx.x] = tally[threadIdx.x];
}

template <class T>
T* zeros(int size) {
  T* all;
  cudaMallocManaged(&all, size * sizeof(T));
  cudaMemset(all, 0, size * sizeof(T));
  cudaDeviceSynchronize();
  return all;
}

int main() {
  int *holders = zeros<int>(count), *next = zeros<int>(1);
  float* total = zeros<float>(1);
  takes_tickets<<<count / 100, 100>>>(holders, next, total);
  cudaDeviceSynchronize();
  long long sum = 0;
  for (int i = 0; i < count; ++i) sum += holders[i] - (i % 3 == 0 ? 0 : i);
  EXPECT(sum == 0 && *next == 2 * 33333 && *total == 16666.5f);

  int* keys = zeros<int>(count);
  static unsigned wanted[bins];
  unsigned long long even = 0;
  for (int i = 0; i < count; ++i) {
    keys[i] = i * 7919 % bins;
    wanted[keys[i]] += i % 2 == 0 ? 3 : -1;
    even += keys[i] % 2 == 0;
  }
  unsigned* small = zeros<unsigned>(bins);
  auto* large = zeros<unsigned long long>(1);
  counts<<<3, 96>>>(small, large, keys);
  cudaDeviceSynchronize();
  int wrong = 0;
  for (int bin = 0; bin < bins; ++bin) wrong += small[bin] != wanted[bin];
  EXPECT(wrong == 0 && *large == even << 31);

  int *counters = zeros<int>(64), *seen = zeros<int>(64);
  reads_back<<<1, 64>>>(counters, counters, seen);
  cudaDeviceSynchronize();
  EXPECT(seen[0] == 7 && seen[63] == 7);
  counts_in_shared<<<1, 64>>>(seen, keys);
  cudaDeviceSynchronize();
  EXPECT(seen[0] + seen[1] == 64 && seen[2] == 63);
  return verdict();
}
