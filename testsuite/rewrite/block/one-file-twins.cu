// Compiled alone, a function that other units can see keeps its signature and fetches its thread.
// That does not keep a kernel from block form.
// RUN: kernport report %s | FileCheck %s
// RUN: kernport run %s --backend serial

__device__ int from_next_lane(int x) { return __shfl_down_sync(~0u, x + threadIdx.x, 1); }
__device__ int lane() { return threadIdx.x % 32; }

// CHECK: calls_twin: block form
__global__ void calls_twin(int* v) { v[threadIdx.x] = from_next_lane(v[threadIdx.x]); }

// CHECK: calls_both: block form
__global__ void calls_both(int* v) { v[lane()] = from_next_lane(v[threadIdx.x]); }

int main() {
  int* v;
  cudaMallocManaged(&v, 32 * sizeof(int));
  for (int i = 0; i < 32; ++i) v[i] = 100 * i;
  calls_both<<<1, 32>>>(v);
  cudaDeviceSynchronize();
  return v[4] != 505 || v[31] != 3131;
}
