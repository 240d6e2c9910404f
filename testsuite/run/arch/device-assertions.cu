// NDEBUG that only the device's pass defines turns off the device's assertions, and no others.
#if defined(__CUDA_ARCH__) && !defined(NDEBUG)
#define NDEBUG
#endif
#include <cassert>

#include "../../Inputs/results.cuh"

__host__ __device__ void on_either_side(int* count) { assert(++*count > 0); }

__global__ void on_device(int* count) {
  assert(++*count < 0);
  on_either_side(count);
#ifdef NDEBUG
  *count += 100;
#endif
}

int main() {
  int* count = zeroed();
  on_device<<<1, 1>>>(count);
  EXPECT(result(count) == 100);

  int on_host = 0;
  assert(++on_host > 0);
  on_either_side(&on_host);
  EXPECT(on_host == 2);
  return verdict();
}
