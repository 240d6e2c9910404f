#include "cuda_check.hpp"
#include "problem.hpp"
#include "timer.hpp"

__global__ void saxpy(int n, float a, const float* x, float* y) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x)
    y[i] = a * x[i] + y[i];
}

int main() {
  float *x, *y;
  CHECK(cudaMallocManaged(&x, count * sizeof(float)));
  CHECK(cudaMallocManaged(&y, count * sizeof(float)));
  fill(x, y);

  bench::Timer timer;
  while (timer.next()) {
    saxpy<<<blocks, threads>>>(count, factor, x, y);
    CHECK(cudaGetLastError());
    CHECK(cudaDeviceSynchronize());
  }

  const bool right = check(x, y, timer.passes());
  CHECK(cudaFree(x));
  CHECK(cudaFree(y));
  return bench::report(timer, right);
}
