#pragma once

__device__ int rank();
__device__ int rank_of_next();
__device__ int square(int value);
template <int Scale>
__device__ int scaled_rank();

struct Cursor {
  __device__ Cursor();
  __device__ int offset() const;
  int start;
};

extern __device__ int counter;
extern __constant__ int weights[2];

__global__ void weigh(int* out);
template <class T>
__global__ void store(T* out, T value);
static __global__ void in_each_unit(int* out) { *out = UNIT; }
void launch_from_library(int* out);
