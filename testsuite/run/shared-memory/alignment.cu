// Dynamic shared memory has the alignment that its declaration asks for, also after static memory.
#include <cstdint>
#include <cstdio>

template <int Bytes>
__global__ void misalignment(int* out, int index) {
  __shared__ char fixed[3];
  extern __shared__ __align__(256) char sized[];
  fixed[threadIdx.x] = sized[threadIdx.x] = 1;
  __syncthreads();
  *out = reinterpret_cast<uintptr_t>(sized + index) % Bytes + fixed[index] + sized[index];
}

int main() {
  int* out;
  cudaMallocManaged(&out, sizeof(int));
  misalignment<256><<<1, 1, 16>>>(out, 0);
  cudaDeviceSynchronize();
  puts(*out == 2 ? "PASS" : "FAIL");
}
