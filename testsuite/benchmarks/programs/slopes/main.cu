#include "cuda_check.hpp"
#include "problem.hpp"
#include "timer.hpp"

template <class Body>
__global__ void for_each_cell(int width, int height, Body body) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < width * height) body(i / width, i % width);
}

void find_slopes(float* out, const float* in, int n) {
  const int inner = n - 1;
  for_each_cell<<<(inner * inner + 255) / 256, 256>>>(
      inner, inner, [=] __device__(int row, int column) {
        int i = row * n + column;
        const float across = in[i + 1] - in[i], down = in[i + n] - in[i];
        out[i] = sqrtf(across * across + down * down);
      });
}

int main() {
  float* out;
  CHECK(cudaMallocManaged(&out, cells * sizeof(float)));
  float* in;
  CHECK(cudaMallocManaged(&in, cells * sizeof(float)));
  fill(in);

  bench::Timer timer;
  while (timer.next()) {
    find_slopes(out, in, side);
    CHECK(cudaGetLastError());
    CHECK(cudaDeviceSynchronize());
  }

  const bool right = check(out, in);
  CHECK(cudaFree(out));
  CHECK(cudaFree(in));
  return bench::report(timer, right);
}
