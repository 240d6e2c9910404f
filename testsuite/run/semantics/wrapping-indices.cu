// A value that rises from thread to thread wraps round at 32 bits, and is then widened.
// ALSO: sycl
#include "../../Inputs/each_thread.cuh"

__global__ void thread_index(int* v, int n) {
  const long long wide = int(threadIdx.x + 0x7ffffff8u + n);
  v[threadIdx.x] = (wide + n) >> 40;
}

__global__ void hashed(int* v, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  const int hash = i * 166452500u + 1013904223u;
  v[i] = (static_cast<long long>(hash) + n) >> 40;
}

__device__ int nudged(int i) { return i + 0x7ffffffd; }

__global__ void in_strided_loop(int* v, int n) {
  for (int i = threadIdx.x; i < 40 * n; i += blockDim.x)
    v[i] = (static_cast<long long>(nudged(i)) + n) >> 40;
}

__global__ void narrowed(int* v, int n) {
  const size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x;
  const int low = i + 0x7ffffffd;
  v[i] = (static_cast<long long>(low) + n) >> 40;
}

// Here nothing wraps, and the last round is not whole.
__global__ void whole_rounds(int* v, int n) {
  for (int i = threadIdx.x; i < 30 * n; i += blockDim.x) v[i] = v[i + 1000];
}

int main() {
  EXPECT_EACH(thread_index, -(t >= 3));
  EXPECT_EACH(hashed, -(int(t * 166452500u + 1013904223u) < 0));
  EXPECT_EACH(in_strided_loop, -(t >= 3));
  EXPECT_EACH(narrowed, -(t >= 3));
  int* const v = counting();
  whole_rounds<<<1, 64>>>(v, 5);
  EXPECT(result(v, 0) == 1000 && v[127] == 1127 && v[128] == 1128 && v[149] == 1149 && v[150] == 150);
  return verdict();
}
