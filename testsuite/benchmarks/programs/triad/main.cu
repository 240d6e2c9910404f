#include "cuda_check.hpp"
#include "problem.hpp"
#include "timer.hpp"

__global__ void triad(float* a, const float* b, const float* c, float s, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) a[i] = b[i] + s * c[i];
}

int main() {
  float *a, *b, *c;
  CHECK(cudaMallocManaged(&a, count * sizeof(float)));
  CHECK(cudaMallocManaged(&b, count * sizeof(float)));
  CHECK(cudaMallocManaged(&c, count * sizeof(float)));
  fill(b, c);

  bench::Timer timer;
  while (timer.next()) {
    triad<<<blocks, threads>>>(a, b, c, scalar, count);
    CHECK(cudaGetLastError());
    CHECK(cudaDeviceSynchronize());
  }

  const bool right = check(a, b, c);
  CHECK(cudaFree(a));
  CHECK(cudaFree(b));
  CHECK(cudaFree(c));
  return bench::report(timer, right);
}
