// Kernels launch kernels, and allocate.
// UNSUPPORTED: hip
// HIP has no launches from a kernel.
#include <cstdio>

// Each level leaves shared memory in use while it launches the next.
template <int Width>
__global__ void descend(int* counts, int depth) {
  __shared__ int arrived[Width];
  arrived[threadIdx.x] = depth;
  __syncthreads();
  if (depth < 3) descend<Width><<<1, Width>>>(counts, depth + 1);
  __syncthreads();
  atomicAdd(counts + arrived[Width - 1 - threadIdx.x], 1);
}

__global__ void append(long* digits, int digit) { *digits = *digits * 10 + digit; }
void (*by_address)(long*, int) = append;

__global__ void append_two(long* digits) {
  append<<<1, 1>>>(digits, 1);
  append<<<1, 1>>>(digits, 2);
}

// A stream's next grid waits for the children of the last, and a tail launch for everything.
__global__ void in_order(long* digits, int* rejected) {
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  append<<<1, 1, 0, cudaStreamTailLaunch>>>(digits, 4);
  append_two<<<1, 1, 0, stream>>>(digits);
  append<<<1, 1, 0, stream>>>(digits, 3);
  cudaMemcpyAsync(digits + 1, digits, sizeof *digits, cudaMemcpyDeviceToDevice, stream);
  cudaStreamDestroy(stream);
  append<<<1, 2000>>>(digits, 9);
  cudaError_t status = cudaGetLastError();
  *rejected = status != cudaSuccess && cudaPeekAtLastError() == cudaSuccess;
}

struct Cell {
  int* by_malloc;
  int* by_new;
  int* by_api;
};

__global__ void allocate(Cell* cells) {
  Cell& cell = cells[threadIdx.x];
  cell.by_malloc = (int*)malloc(sizeof(int));
  cell.by_new = new int[2]{0, 100};
  cudaMalloc((void**)&cell.by_api, sizeof(int));
  *cell.by_malloc = threadIdx.x, *cell.by_api = 1000;
}

__global__ void release(Cell* cells, int* sum) {
  const Cell cell = cells[threadIdx.x];
  atomicAdd(sum, *cell.by_malloc + cell.by_new[1] + *cell.by_api);
  free(cell.by_malloc);
  delete[] cell.by_new;
  cudaFree(cell.by_api);
}

int main() {
  int* counts;
  long* digits;
  Cell* cells;
  cudaMallocManaged(&counts, 6 * sizeof(int));
  cudaMallocManaged(&digits, 2 * sizeof(long));
  cudaMalloc(&cells, 4 * sizeof(Cell));
  cudaMemset(counts, 0, 6 * sizeof(int));
  cudaMemset(digits, 0, sizeof(long));
  descend<3><<<2, 3>>>(counts, 0);
  in_order<<<1, 1>>>(digits, counts + 4);
  allocate<<<1, 4>>>(cells);
  release<<<1, 4>>>(cells, counts + 5);
  bool is_right = cudaDeviceSynchronize() == cudaSuccess && digits[0] == 1234 && digits[1] == 123;
  const int expected[] = {6, 18, 54, 162, 1, 4406};
  for (int i = 0; i < 6; ++i) is_right &= counts[i] == expected[i];
  puts(is_right ? "PASS" : "FAIL");
}
