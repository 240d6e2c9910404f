#define UNIT 2
#include "shared.cuh"

__device__ int counter = 100;
__constant__ int weights[2];

__device__ int rank() { return threadIdx.x; }
__device__ int square(int value) { return value * value; }

// Its callers cannot see that it holds a barrier.
__device__ int rank_of_next() {
  __shared__ int ranks[32];
  ranks[rank()] = rank();
  __syncthreads();
  return ranks[(rank() + 1) % blockDim.x];
}

template <int Scale>
__device__ int scaled_rank() { return Scale * threadIdx.x; }
template __device__ int scaled_rank<3>();

__device__ Cursor::Cursor() : start(rank()) {}
__device__ int Cursor::offset() const { return start + blockDim.x; }

__global__ void weigh(int* out) { *out = weights[0] * counter + weights[1]; }

template <class T>
__global__ void store(T* out, T value) { *out = value; }
template __global__ void store<int>(int*, int);

// The other unit has a kernel and a function of these names, with other bodies.
static __device__ int helper() { return 20; }
static __global__ void same_name(int* out) { *out = helper(); }

void launch_from_library(int* out) {
  in_each_unit<<<1, 1>>>(out);
  same_name<<<1, 1>>>(out + 1);
}
