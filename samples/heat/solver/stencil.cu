#include "stencil.cuh"

__device__ int own_cell() { return blockIdx.x * blockDim.x + threadIdx.x; }

__device__ float relaxed(const float* ring, int size, int cell) {
  return 0.5f * ring[cell] + 0.25f * (ring[(cell + size - 1) % size] + ring[(cell + 1) % size]);
}
