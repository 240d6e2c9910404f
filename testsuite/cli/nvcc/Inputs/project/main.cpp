#include <cuda_runtime.h>

#include <cstdio>

void sum(int* total, cudaStream_t stream);

int main() {
  int* total = nullptr;
  cudaStream_t stream = nullptr;
  if (cudaMallocManaged(&total, sizeof(int)) || cudaStreamCreate(&stream)) return 1;
  *total = 0;
  sum(total, stream);
  cudaStreamSynchronize(stream);
  std::printf("total %d\n", *total);
}
