// Products of tiles that are copied by cp.async, loaded by ldmatrix and multiplied by mma, in two
// warps with different data. The places of each lane's elements are those of the PTX manual.
// FLAGS: -arch=sm_80
#include <cuda_fp16.h>

#include <cstdio>

__managed__ __align__(16) __half a[2][16][16], b[2][16][8];
__managed__ float d[2][16][8], single[2][16][8];
__managed__ int whole[2][16][8];

__host__ __device__ int left(int warp, int row, int k) { return (row * 5 + k * 3 + warp) % 11 - 5; }
__host__ __device__ int right(int warp, int k, int column) { return (k * 7 + column * 2 + warp) % 13 - 6; }

template <class T>
__device__ void store(T (*result)[8], const T* sums) {
  const int lane = threadIdx.x;
  for (int at = 0; at < 4; ++at) result[lane / 4 + at / 2 * 8][lane % 4 * 2 + at % 2] = sums[at];
}

__global__ void halves() {
  __shared__ __align__(16) __half tile_a[2][16][16], tile_b[2][16][8];
  const int warp = threadIdx.y, lane = threadIdx.x;
  const unsigned row_a = __cvta_generic_to_shared(&tile_a[warp][lane % 16][lane / 16 * 8]),
                 row_b = __cvta_generic_to_shared(tile_b[warp][lane % 16]);
  asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(row_a), "l"(&a[warp][lane % 16][lane / 16 * 8]));
  if (lane < 16) asm volatile("cp.async.ca.shared.global [%0], [%1], 16;" ::"r"(row_b), "l"(b[warp][lane]));
  asm volatile("cp.async.wait_all;");
  __syncthreads();
  unsigned x[4], y[2];
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
               : "=r"(x[0]), "=r"(x[1]), "=r"(x[2]), "=r"(x[3]) : "r"(row_a));
  asm volatile("ldmatrix.sync.aligned.m8n8.x2.trans.shared.b16 {%0, %1}, [%2];" : "=r"(y[0]), "=r"(y[1]) : "r"(row_b));
  float sums[4] = {1, 1, 1, 1};
  asm("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
      : "+f"(sums[0]), "+f"(sums[1]), "+f"(sums[2]), "+f"(sums[3])
      : "r"(x[0]), "r"(x[1]), "r"(x[2]), "r"(x[3]), "r"(y[0]), "r"(y[1]));
  store(d[warp], sums);
}

__global__ void others() {
  const int warp = threadIdx.y, group = threadIdx.x / 4, part = threadIdx.x % 4;
  unsigned x[4] = {}, y[2] = {};
  for (int k = 0; k < 4; ++k) {
    x[0] |= (left(warp, group, part * 4 + k) & 255u) << 8 * k;
    x[1] |= (left(warp, group + 8, part * 4 + k) & 255u) << 8 * k;
    y[0] |= (right(warp, part * 4 + k, group) & 255u) << 8 * k;
  }
  int counts[4] = {};
  asm("mma.sync.aligned.m16n8k16.row.col.s32.s8.s8.s32 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%0, %1, %2, %3};"
      : "+r"(counts[0]), "+r"(counts[1]), "+r"(counts[2]), "+r"(counts[3]) : "r"(x[0]), "r"(x[1]), "r"(y[0]));
  store(whole[warp], counts);

  for (int at = 0; at < 4; ++at)
    asm("cvt.rna.tf32.f32 %0, %1;" : "=r"(x[at]) : "f"(left(warp, group + at % 2 * 8, part + at / 2 * 4) * 1.0001f));
  for (int at = 0; at < 2; ++at) y[at] = __float_as_uint(right(warp, part + at * 4, group));
  float sums[4] = {};
  asm("mma.sync.aligned.m16n8k8.row.col.f32.tf32.tf32.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
      : "+f"(sums[0]), "+f"(sums[1]), "+f"(sums[2]), "+f"(sums[3])
      : "r"(x[0]), "r"(x[1]), "r"(x[2]), "r"(x[3]), "r"(y[0]), "r"(y[1]));
  store(single[warp], sums);
}

int product(int warp, int row, int column, int depth) {
  int sum = 0;
  for (int k = 0; k < depth; ++k) sum += left(warp, row, k) * right(warp, k, column);
  return sum;
}

int main() {
  for (int at = 0; at < 512; ++at) {
    const int warp = at / 256, row = at / 16 % 16, column = at % 16;
    a[warp][row][column] = left(warp, row, column);
    b[warp][row][column % 8] = right(warp, row, column % 8);
  }
  halves<<<1, dim3(32, 2)>>>();
  others<<<1, dim3(32, 2)>>>();
  int wrong = cudaDeviceSynchronize() != cudaSuccess;
  for (int at = 0; at < 256; ++at) {
    const int warp = at / 128, row = at / 8 % 16, column = at % 8, wanted = product(warp, row, column, 16);
    wrong += d[warp][row][column] != wanted + 1 || whole[warp][row][column] != wanted ||
             single[warp][row][column] != product(warp, row, column, 8);
  }
  puts(wrong ? "FAIL" : "PASS");
}
