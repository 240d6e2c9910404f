#include <cuda_runtime.h>

#include "lane.cuh"

__global__ void add_lanes(int* total) { atomicAdd(total, SCALE * biased_lane()); }

void sum(int* total, cudaStream_t stream) { add_lanes<<<2, 4, 0, stream>>>(total); }
