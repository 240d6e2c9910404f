// Qualifiers that only change a GPU's code leave the results as they are, in every spelling.
#include <cstdint>
#include <cstdio>
#include <type_traits>

#define RESTRICT __restrict__
typedef const float* __restrict__ Input;

struct Table {
  float weights[256];
};

__global__ void accumulate(float* __restrict__ sum, const float* __restrict in, int count) {
  for (; count > 0; --count) sum[threadIdx.x] += *in++;
}

__global__ void spelled_otherwise(float* RESTRICT sum, Input in, const float* __restrict__ const more,
                                  float (*__restrict__ rows)[2], int* __restrict__, int count) {
  for (int i = 0; i < count; ++i) sum[0] += in[i] + more[i] + rows[i][1];
}

template <class T>
__global__ void deduced(T* __restrict__ sum, const T* __restrict__ in, int count) {
  for (int i = 0; i < count; ++i) *sum += in[i];
}

template <class T>
__global__ void converted(T* out, int index, float value) {
  out[index] = value;
}

template <class... Values>
__global__ void constant_pack(float* out, int first, const Values... values) {
  *out = (first + ... + values);
}

__global__ void asks_for_type(float* __restrict__ out) {
  *out = std::is_reference<decltype(out)>::value ? -1 : 1;
}

__device__ __noinline__ float weight(const Table& table, int index) { return table.weights[index]; }

__global__ void look_up(float* out, const __grid_constant__ Table table, int index) {
  *out = weight(table, index++);
  *out += index;
}

template <int Count>
__global__ void __maxnreg__(Count) few_registers(float* out, const float* in, int count) {
  float kept[32];
  for (int i = 0; i < 32; ++i) kept[i] = in[i];
  for (int round = 0; round < count; ++round)
    for (int i = 0; i < 32; ++i) kept[i] += kept[(i + 1) % 32] * in[round];
  for (int i = 0; i < 32; ++i) *out += kept[i];
}

__global__ void unrolled(float* out, const float* in, int count) {
#pragma unroll 8
  for (int i = threadIdx.x; i < count; i += blockDim.x) out[i] = in[i] + 1;
}

__global__ void after_static(float* out, int index) {
  __shared__ float fixed[3];
  extern __shared__ float sized[];
  fixed[threadIdx.x] = sized[threadIdx.x] = 2;
  __syncthreads();
  *out = fixed[index] + sized[index];
}

int main() {
  float *in, *out;
  cudaMallocManaged(&in, 32 * sizeof(float));
  cudaMallocManaged(&out, 16 * sizeof(float));
  for (int i = 0; i < 32; ++i) in[i] = i;
  for (int i = 0; i < 16; ++i) out[i] = 0;
  Table table = {};
  table.weights[200] = 7;
  const size_t four = 4;

  accumulate<<<1, 1>>>(out, in, 4);
  spelled_otherwise<<<1, 1>>>(out + 1, in, in + 2, reinterpret_cast<float(*)[2]>(in + 4), NULL, 2);
  deduced<<<1, 1>>>(out + 2, in, 5);
  converted<<<1, 1>>>(out, four - 1, 2.5);
  asks_for_type<<<1, 1>>>(out + 4);
  look_up<<<1, 1>>>(out + 5, table, 200);
  few_registers<24><<<1, 1>>>(out + 6, in, 0);
  unrolled<<<1, 2>>>(out + 7, in + 10, 2);
  after_static<<<1, 1, sizeof(float)>>>(out + 9, 0);
  constant_pack<<<1, 1>>>(out + 10, 0u, 1, 2.0f);
  cudaDeviceSynchronize();

  const float expected[] = {6, 18, 10, 2.5f, 1, 208, 496, 11, 12, 4, 3};
  for (int i = 0; i < 11; ++i)
    if (out[i] != expected[i]) return printf("FAIL: result %d is %g\n", i, out[i]);
  puts("PASS");
}
