// FLAGS: -Iinclude
// A C file and a C++ file call the API, and share its handles and structs with a CUDA file.
#include <cstring>

#include "../../../Inputs/expect.hpp"
#include "api.h"

__global__ void measure_each(float* lengths, const float2* points) {
  lengths[threadIdx.x] = length_squared(points[threadIdx.x]);
}

void measure(float* lengths, const float2* points, dim3 block, cudaStream_t stream) {
  measure_each<<<1, block, 0, stream>>>(lengths, points);
}

int main() {
  EXPECT(last_length(6) == 26);
  EXPECT(strstr(bad_copy(), "InvalidValue") != nullptr);
  EXPECT(cudaGetLastError() == cudaSuccess);
  EXPECT(warp_size() == 32);
  return verdict();
}
