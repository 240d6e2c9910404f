#include "cuda_check.hpp"
#include "problem.hpp"
#include "timer.hpp"

__global__ void scan_blocks(int* out, const int* in, int* totals, int n) {
  __shared__ int sums[threads];
  int tid = threadIdx.x;
  int i = blockIdx.x * blockDim.x + tid;
  sums[tid] = i < n ? in[i] : 0;
  __syncthreads();

  for (int offset = 1; offset < blockDim.x; offset *= 2) {
    int earlier = tid >= offset ? sums[tid - offset] : 0;
    __syncthreads();
    sums[tid] += earlier;
    __syncthreads();
  }
  if (i < n) out[i] = sums[tid];
  if (tid == blockDim.x - 1) totals[blockIdx.x] = sums[tid];
}

__global__ void add_totals(int* out, const int* totals, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (blockIdx.x > 0 && i < n) out[i] += totals[blockIdx.x - 1];
}

void scan(int* out, const int* in, int* totals, int n) {
  int blocks = blocks_for(n);
  scan_blocks<<<blocks, threads>>>(out, in, totals, n);
  if (blocks == 1) return;
  scan(totals, totals, totals + blocks, blocks);
  add_totals<<<blocks, threads>>>(out, totals, n);
}

int main() {
  int *in, *out, *totals;
  CHECK(cudaMallocManaged(&in, count * sizeof(int)));
  CHECK(cudaMallocManaged(&out, count * sizeof(int)));
  CHECK(cudaMalloc(&totals, totals_for(count) * sizeof(int)));
  fill(in);

  bench::Timer timer;
  while (timer.next()) {
    scan(out, in, totals, count);
    CHECK(cudaGetLastError());
    CHECK(cudaDeviceSynchronize());
  }

  const bool right = check(out, in);
  CHECK(cudaFree(in));
  CHECK(cudaFree(out));
  CHECK(cudaFree(totals));
  return bench::report(timer, right);
}
