#include "lane.cuh"
__device__ int bias = 100;
__device__ int biased_lane() { return bias + threadIdx.x; }
