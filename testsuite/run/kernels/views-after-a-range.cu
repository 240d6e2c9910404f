// Stores through a pointer in an argument, where many bytes with no pointer come before that argument.
// FLAGS: -O3
#include "../../Inputs/expect.hpp"

struct Range {
  size_t first_x, end_x, first_y, end_y, width, height;
};

struct View {
  size_t width, height;
  double* cells;
  __host__ __device__ double& operator()(size_t x, size_t y) const { return cells[x + y * width]; }
};

struct Average {
  View out, in;
  __device__ void operator()(int x, int y) const {
    out(x, y) = 0.25 * (in(x, y - 1) + in(x, y) + in(x + 1, y - 1) + in(x + 1, y));
  }
};

template <class Body>
__global__ void for_each_cell(Range range, Body body) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  if (i < range.width * range.height) body(range.first_x + i % range.width, range.first_y + i / range.width);
}

// The lowest integer is a possible quotient, and so a possible index.
__global__ void transposes(int* v, int columns, int rows) {
  __shared__ int cells[128];
  for (int i = threadIdx.x; i < columns * rows; i += blockDim.x) cells[i] = i;
  __syncthreads();
  for (int i = threadIdx.x; i < columns * rows; i += blockDim.x) v[i] = cells[i % columns * rows + i / columns];
}

int main() {
  View out = {20, 20}, in = out;
  cudaMallocManaged(&out.cells, 400 * sizeof(double));
  cudaMallocManaged(&in.cells, 400 * sizeof(double));
  for (int i = 0; i < 400; ++i) in.cells[i] = i, out.cells[i] = 0;
  const Range range = {1, 10, 1, 10, 9, 9};
  for_each_cell<<<1, 256>>>(range, [=] __device__(int x, int y) {
    out(x, y) = 0.25 * (in(x, y - 1) + in(x, y) + in(x + 1, y - 1) + in(x + 1, y));
  });
  cudaDeviceSynchronize();
  EXPECT(out(2, 3) == 52.5);
  for_each_cell<<<81, 1>>>(range, Average{in, out});
  cudaDeviceSynchronize();
  EXPECT(in(2, 3) == 43);

  int* v;
  cudaMallocManaged(&v, 128 * sizeof(int));
  transposes<<<1, 32>>>(v, 8, 16);
  cudaDeviceSynchronize();
  EXPECT(v[11] == 49);
  return verdict();
}
