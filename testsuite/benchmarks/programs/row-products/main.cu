#include "cuda_check.hpp"
#include "problem.hpp"
#include "timer.hpp"

__global__ void multiply(float* y, const float* matrix, const float* x, int n) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= n) return;
  float sum = 0.0f;
  for (int j = 0; j < n; ++j) sum += matrix[row * n + j] * x[j];
  y[row] = sum;
}

int main() {
  float* y;
  CHECK(cudaMallocManaged(&y, order * sizeof(float)));
  float* matrix;
  CHECK(cudaMallocManaged(&matrix, elements * sizeof(float)));
  float* x;
  CHECK(cudaMallocManaged(&x, order * sizeof(float)));
  fill(matrix, x);

  bench::Timer timer;
  while (timer.next()) {
    multiply<<<(order + 127) / 128, 128>>>(y, matrix, x, order);
    CHECK(cudaGetLastError());
    CHECK(cudaDeviceSynchronize());
  }

  const bool right = check(y, matrix, x);
  CHECK(cudaFree(y));
  CHECK(cudaFree(matrix));
  CHECK(cudaFree(x));
  return bench::report(timer, right);
}
