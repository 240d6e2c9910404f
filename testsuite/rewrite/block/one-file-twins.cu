// Compiled alone, a function that other units can see keeps its signature and fetches its thread.
// That does not keep a kernel that calls only its twin from block form.
// RUN: kernport report %s | FileCheck %s

__device__ int from_next_lane(int x) { return __shfl_down_sync(~0u, x + threadIdx.x, 1); }
__device__ int lane() { return threadIdx.x % 32; }

// CHECK: calls_twin: block form
__global__ void calls_twin(int* v) { v[threadIdx.x] = from_next_lane(v[threadIdx.x]); }

// CHECK: calls_both: thread form: it reaches a function that reads its thread's indices
__global__ void calls_both(int* v) { v[lane()] = from_next_lane(v[threadIdx.x]); }
