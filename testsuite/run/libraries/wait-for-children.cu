// A kernel waits for its children, as it could before CUDA 12, and its shared memory survives.
// UNSUPPORTED: cuda hip
// Neither has this wait now.
#include <cstdio>

__global__ void sum_to(int* result, int n) {
  __shared__ int mine;
  if (threadIdx.x == 0) mine = n;
  __syncthreads();
  if (threadIdx.x == 1 && n > 0) {
    sum_to<<<1, 2>>>(result + blockIdx.x, n - 1);
    cudaDeviceSynchronize();
  }
  __syncthreads();
  if (threadIdx.x == 0) result[blockIdx.x] = 2 * result[blockIdx.x] + mine;
}

int main() {
  int* results;
  cudaMallocManaged(&results, 3 * sizeof(int));
  cudaMemset(results, 0, 3 * sizeof(int));
  sum_to<<<3, 2>>>(results, 3);
  cudaDeviceSynchronize();
  puts(results[0] == 11 && results[1] == 11 && results[2] == 11 ? "PASS" : "FAIL");
}
