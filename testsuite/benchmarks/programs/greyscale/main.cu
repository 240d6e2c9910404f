#include "cuda_check.hpp"
#include "problem.hpp"
#include "timer.hpp"

__global__ void to_grey(unsigned char* grey, const unsigned char* image, int width, int height) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= width || y >= height) return;
  int i = y * width + x;
  grey[i] = red * image[3 * i] + green * image[3 * i + 1] + blue * image[3 * i + 2];
}

int main() {
  unsigned char* grey;
  CHECK(cudaMallocManaged(&grey, pixels * sizeof(unsigned char)));
  unsigned char* image;
  CHECK(cudaMallocManaged(&image, colours * sizeof(unsigned char)));
  fill(image);

  bench::Timer timer;
  while (timer.next()) {
    to_grey<<<dim3(side / 16, side / 16), dim3(16, 16)>>>(grey, image, side, side);
    CHECK(cudaGetLastError());
    CHECK(cudaDeviceSynchronize());
  }

  const bool right = check(grey, image);
  CHECK(cudaFree(grey));
  CHECK(cudaFree(image));
  return bench::report(timer, right);
}
