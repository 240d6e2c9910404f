#include "cuda_check.hpp"
#include "problem.hpp"
#include "timer.hpp"

__global__ void relax(float* out, const float* in, int n) {
  int row = blockIdx.x * blockDim.x + threadIdx.x;
  int column = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < 1 || column < 1 || row >= n - 1 || column >= n - 1) return;
  int i = row * n + column;
  out[i] = 0.25f * (in[i - n] + in[i - 1] + in[i + 1] + in[i + n]);
}

int main() {
  float* out;
  CHECK(cudaMallocManaged(&out, cells * sizeof(float)));
  float* in;
  CHECK(cudaMallocManaged(&in, cells * sizeof(float)));
  fill(in);

  bench::Timer timer;
  while (timer.next()) {
    relax<<<dim3(side / 16, side / 16), dim3(16, 16)>>>(out, in, side);
    CHECK(cudaGetLastError());
    CHECK(cudaDeviceSynchronize());
  }

  const bool right = check(out, in);
  CHECK(cudaFree(out));
  CHECK(cudaFree(in));
  return bench::report(timer, right);
}
