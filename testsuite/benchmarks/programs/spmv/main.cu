#include "cuda_check.hpp"
#include "problem.hpp"
#include "timer.hpp"

__global__ void multiply(float* y, const int* starts, const int* columns, const float* values,
                         const float* x, int n) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= n) return;
  float sum = 0.0f;
  for (int j = starts[row]; j < starts[row + 1]; ++j) sum += values[j] * x[columns[j]];
  y[row] = sum;
}

int main() {
  int *starts, *columns;
  float *values, *x, *y;
  CHECK(cudaMallocManaged(&starts, (rows + 1) * sizeof(int)));
  CHECK(cudaMallocManaged(&columns, capacity * sizeof(int)));
  CHECK(cudaMallocManaged(&values, capacity * sizeof(float)));
  CHECK(cudaMallocManaged(&x, rows * sizeof(float)));
  CHECK(cudaMallocManaged(&y, rows * sizeof(float)));
  fill(starts, columns, values, x);

  bench::Timer timer;
  while (timer.next()) {
    multiply<<<blocks, threads>>>(y, starts, columns, values, x, rows);
    CHECK(cudaGetLastError());
    CHECK(cudaDeviceSynchronize());
  }

  const bool right = check(y, starts, columns, values, x);
  CHECK(cudaFree(starts));
  CHECK(cudaFree(columns));
  CHECK(cudaFree(values));
  CHECK(cudaFree(x));
  CHECK(cudaFree(y));
  return bench::report(timer, right);
}
