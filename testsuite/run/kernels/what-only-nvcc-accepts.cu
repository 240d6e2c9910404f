// nvcc finds a kernel through its arguments, and reads device code in the device pass alone.
// UNSUPPORTED: round-trip
// The cuda back end's PTX for carries is spelled by a macro that the translator cannot expand.
#include <cuda.h>

#include <algorithm>
#ifndef __CUDA_ARCH__
#include <bitset>
#endif

#include "../../Inputs/results.cuh"

namespace outer::inner {
struct Cell { int value; };
__global__ void doubled(Cell cell, int* out) { *out = 2 * cell.value; }
template <class T>
__global__ void tripled(Cell cell, T* out) { *out = 3 * cell.value; }
}  // namespace outer::inner

#ifdef __CUDA_ARCH__
__device__ unsigned shared_bytes() {
  unsigned bytes;
  asm volatile("mov.u32 %0, %dynamic_smem_size;" : "=r"(bytes));
  return bytes;
}
#endif

__global__ void measure(int* out) {
#ifndef __CUDA_ARCH__
  std::sort(out, out + 1);
#endif
  *out = shared_bytes();
}

__host__ __device__ int ones(unsigned bits) {
#ifdef __CUDA_ARCH__
  return __popc(bits);
#else
  return static_cast<int>(std::bitset<32>(bits).count());
#endif
}

static int kind(cudaError_t) { return 1; }
static int kind(CUresult result) { return result == CUDA_SUCCESS ? 2 : 3; }

int main() {
  int* out = zeroed(1);
  const outer::inner::Cell cell{7};
  doubled<<<1, 1>>>(cell, out);
  EXPECT(result(out) == 14);
  tripled<<<1, 1>>>(cell, out);
  EXPECT(result(out) == 21);
  measure<<<1, 1, 96>>>(out);
  EXPECT(result(out) == 96);
  EXPECT(kind(cudaSuccess) == 1 && kind(CUDA_SUCCESS) == 2);
  EXPECT(ones(7) == 3);
  return verdict();
}
