// Lanes along y or across blocks, and blocks that take turns.
// DERIVE: --disable derive.vector-cost
#include "../../Inputs/expect.hpp"

constexpr int rows = 45, columns = 70, planes = 3;

__global__ void rows_by_x(int* out, const int* in, int height, int width) {
  const int row = blockIdx.x * blockDim.x + threadIdx.x, column = blockIdx.y * blockDim.y + threadIdx.y;
  const int at = (blockIdx.z * height + row) * width + column;
  if (row < height && column < width) out[at] += in[at] + gridDim.x * 10000 + gridDim.y * 1000000;
}

__global__ void rows_by_x_in_tiles(int* out, const int* in, int width) {
  __shared__ int tile[5][10];
  const int at = ((blockIdx.z * gridDim.x + blockIdx.x) * 5 + threadIdx.x) * width + blockIdx.y * 10 + threadIdx.y;
  tile[threadIdx.x][threadIdx.y] = in[at];
  __syncthreads();
  out[at] += tile[4 - threadIdx.x][threadIdx.y];
}

__global__ void block_for_each(int* out, const int* in) { out[blockIdx.x] += in[blockIdx.x] * gridDim.x; }

// Each block goes down the planes, and keeps a tile from one to the next.
__global__ void marches(int* out, const int* in, int depth, int plane) {
  __shared__ int tile[10];
  tile[threadIdx.x] = blockIdx.x;
  for (int z = 0; z < depth - (blockIdx.x == 7); ++z) {
    const int at = z * plane + blockIdx.x * 10 + threadIdx.x;
    __syncthreads();
    out[at] += tile[9 - threadIdx.x];
    __syncthreads();
    tile[threadIdx.x] = in[at];
  }
}

// No row differs from the others, but each counts.
__global__ void rows_count(int* out) { atomicAdd(&out[threadIdx.x], 1); }

int main() {
  constexpr int plane = rows * columns, count = planes * plane;
  int *in, *out;
  cudaMallocManaged(&in, count * sizeof(int));
  cudaMallocManaged(&out, count * sizeof(int));
  for (int at = 0; at < count; ++at) in[at] = at, out[at] = 0;
  const auto is_each = [&](auto wanted) {
    cudaDeviceSynchronize();
    int wrong = 0;
    for (int at = 0; at < count; ++at) wrong += out[at] != wanted(at), out[at] = 0;
    return wrong == 0;
  };
  rows_by_x<<<dim3(3, 18, planes), dim3(16, 4)>>>(out, in, rows, columns);
  EXPECT(is_each([](int at) { return at + 18030000; }));
  rows_by_x_in_tiles<<<dim3(9, 7, planes), dim3(5, 10)>>>(out, in, columns);
  EXPECT(is_each([](int at) { return at + (4 - 2 * (at / columns % 5)) * columns; }));
  block_for_each<<<count, 1>>>(out, in);
  EXPECT(is_each([](int at) { return at * count; }));
  marches<<<plane / 10, 10>>>(out, in, planes, plane);
  EXPECT(is_each([](int at) { return at < plane ? at / 10 : at / 10 == 2 * plane / 10 + 7 ? 0 : at - plane + 9 - 2 * (at % 10); }));
  rows_count<<<2, dim3(32, 3, 2)>>>(out);
  EXPECT(is_each([](int at) { return at < 32 ? 12 : 0; }));
  return verdict();
}
