__constant__ int weights[2] = {1, 10};
__device__ int blocks_done;

__device__ int weighted(int value) { return value * weights[value % 2]; }
