#include <cuda_runtime.h>

#include <cstdio>

void clear(int* total);
int add_up(int* total);

int main() {
  int* total;
  cudaMalloc((void**)&total, sizeof(int));
  clear(total);
  const int blocks = add_up(total);
  int value = 0;
  cudaMemcpy(&value, total, sizeof value, cudaMemcpyDeviceToHost);
  std::printf("total %d from %d blocks\n", value, blocks);
}
