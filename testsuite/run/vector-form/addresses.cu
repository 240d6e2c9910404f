// Indices that are consecutive for runs of threads, but not across the points where they jump.
// DERIVE: --disable derive.vector-cost
#include "../../Inputs/each_index.cuh"

CASE(flat_index, return table[i % n] * 1000 + table[i / n] + table[(i & 63) + (i >> 6) * 70];)
CASE(negative_dividend, return table[(i - 700) % n] * 1000 + table[(i - 700) / n] + table[(i - 9) / 16];)
CASE(downwards, return table[(2000 - i) % n] * 1000 + table[n - i] + table[(3000 - 2 * i) / 64];)
CASE(clamped, return table[i - 3 < 0 ? 0 : i - 3] * 1000 + table[i + 5 > n ? n : i + 5] + table[i == n ? 0 : i];)

// The index has wrapped round in lanes that do not use it.
CASE(wrapped_where_unused, long long sum = 0; for (unsigned back = 1; back < n; ++back) {
  const unsigned index = i - back;
  if (index < 900) sum += table[index];
} return sum;)

// Here the lanes on both sides of the wrap use it.
CASE(wrapped_where_used, const unsigned index = i + 0xffffff00u + n;
     return table[index >> 31 ? (long long)index - 0x100000000 : index] + (long long)index;)

CASE(jumps_in_a_loop, long long sum = 0;
     for (int step = 0; step < 9 + n % 2; ++step) sum += table[(i + 3 * step) % n] + table[(i + step) / n]; return sum;)
CASE(narrow_elements, return ((const signed char*)table)[i + n] + ((const unsigned short*)table)[i] * 1000 +
                             ((const short*)table)[table[i]] + ((const unsigned char*)table)[3 * i];)
CASE(wide_elements, const long long* pairs = (const long long*)table;
     return i % 3 == 0 ? pairs[i] : table[i] < n ? pairs[table[i]] : pairs[-i];)

template <class T>
__constant__ T weights[4];
__device__ int offset;

__global__ void reads_variables(int* out) {
  const int steps[] = {3, 1, 4, 1, 5, 9, 2, 6};
  out[threadIdx.x] = weights<int>[threadIdx.x % 4] + weights<short>[1] + offset + steps[threadIdx.x % 8];
}

// The constant is not the block's width in every launch.
__global__ void assumes_64(int* out) { out[blockIdx.x * 64 + threadIdx.x] += 1; }

__global__ void transposes(int* out, int width, int height) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= 1 && x < width && y < height) out[x * height + y] = 100 * y + x;
}

int main() {
  EXPECT_CASE(flat_index, 100, 33, 1);
  EXPECT_CASE(negative_dividend, 50, -50);
  EXPECT_CASE(downwards, 77);
  EXPECT_CASE(clamped, 1000, 20);
  EXPECT_CASE(wrapped_where_unused, 40);
  EXPECT_CASE(wrapped_where_used, 0, 5);
  EXPECT_CASE(jumps_in_a_loop, 100, 7);
  EXPECT_CASE(narrow_elements, 1);
  EXPECT_CASE(wide_elements, 100, 900);

  int* out;
  cudaMallocManaged(&out, 4096 * sizeof(int));
  for (const int threads : {64, 40}) {
    cudaMemset(out, 0, 4096 * sizeof(int));
    assumes_64<<<64, threads>>>(out);
    cudaDeviceSynchronize();
    for (int i = 0; i < 4096; ++i) EXPECT(out[i] == (i % 64 < threads));
  }
  cudaMemset(out, 0, 4096 * sizeof(int));
  transposes<<<dim3(20, 9), dim3(4, 5)>>>(out, 75, 43);
  cudaDeviceSynchronize();
  for (int i = 0; i < 4096; ++i) EXPECT(out[i] == (i >= 43 && i < 75 * 43 ? i % 43 * 100 + i / 43 : 0));

  const int wide[] = {100, 200, 300, 400}, far = 1000;
  const short narrow[] = {10, 20, 30, 40};
  cudaMemcpyToSymbol(weights<int>, wide, sizeof wide);
  cudaMemcpyToSymbol(weights<short>, narrow, sizeof narrow);
  cudaMemcpyToSymbol(offset, &far, sizeof far);
  reads_variables<<<1, 64>>>(out);
  cudaDeviceSynchronize();
  EXPECT(out[0] == 1123 && out[37] == 1229);
  return verdict();
}
