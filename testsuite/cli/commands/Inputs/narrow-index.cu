// An index that wraps round a small table, beside an unsigned one, in loops that are vectorised.
#include <cstdio>

#include "narrow-index.h"

__global__ void add_by_remainder(float* out, const float* in, const float* table, unsigned first) {
  const unsigned column = threadIdx.x % 8;
  out[first + threadIdx.x] = in[threadIdx.x] + table[column];
}

__global__ void add_by_division(float* out, const float* in, const float* table, unsigned first) {
  const unsigned j = threadIdx.x;
  out[first + j] = in[j] + table[j - j / 8 * 8];
}

__global__ void add_in_loop(float* out, const float* in, const float* table, unsigned first,
                            unsigned n) {
  for (unsigned j = 0; j < n; ++j) out[first + j] = in[j] + table[j % 8];
}

int main(int count, char**) {
  float* data;
  cudaMallocManaged(&data, 768 * sizeof(float));
  float *out = data, *in = data + 256, *table = data + 512;
  for (int i = 0; i < 256; ++i) in[i] = 0, table[i] = i;
  int wrong = 0;
  const auto check = [&] {
    cudaDeviceSynchronize();
    for (volatile int i = 0; i < 128; i = i + 1) wrong += out[3 + i] != i % 8;
  };
  add_by_remainder<<<1, 128>>>(out, in, table, 2 + count);
  check();
  add_by_division<<<1, 128>>>(out, in, table, 2 + count);
  check();
  add_in_loop<<<1, 1>>>(out, in, table, 2 + count, 127 + count);
  check();
  std::printf("kernels: %s\nhost: %s\n", wrong ? "wrong" : "right",
              count_wrong_sums() ? "wrong" : "right");
}
