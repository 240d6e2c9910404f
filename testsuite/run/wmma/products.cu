// Warp matrix products in each shape, against a plain loop. All values are exact in every type.
#include <mma.h>

#include "../../Inputs/results.cuh"

using namespace nvcuda;

// Each of two warps works out D = 2 (A B + C) for its own A.
template <int M, int N, class In, class Out>
__global__ void product(const In* a, const In* b, Out* c) {
  const int warp = threadIdx.y;
  wmma::fragment<wmma::matrix_a, M, N, 16, In, wmma::row_major> left;
  wmma::fragment<wmma::matrix_b, M, N, 16, In, wmma::col_major> right;
  wmma::fragment<wmma::accumulator, M, N, 16, Out> sum, start;
  wmma::fill_fragment(sum, 0);
  for (int k = 0; k < 32; k += 16) {
    wmma::load_matrix_sync(left, a + warp * M * 32 + k, 32);
    wmma::load_matrix_sync(right, b + k, 32);
    wmma::mma_sync(sum, left, right, sum);
  }
  wmma::load_matrix_sync(start, c + warp * M * N, N, wmma::mem_row_major);
  for (int i = 0; i < sum.num_elements; ++i) sum.x[i] = (sum.x[i] + start.x[i]) * Out(2);
  wmma::store_matrix_sync(c + warp * M * N, sum, M, wmma::mem_col_major);
}

template <int M, int N, class In, class Out>
void check() {
  In *a = zeroed<In>(2 * M * 32), *b = zeroed<In>(N * 32);
  Out* c = zeroed<Out>(2 * M * N);
  for (int i = 0; i < 2 * M * 32; ++i) a[i] = i % 7 - 3;
  for (int i = 0; i < N * 32; ++i) b[i] = i % 11 - 5;
  for (int i = 0; i < 2 * M * N; ++i) c[i] = i;
  product<M, N><<<1, dim3(32, 2)>>>(a, b, c);
  int wrong = 0;
  for (int row = 0; row < 2 * M; ++row)
    for (int column = 0; column < N; ++column) {
      int sum = row * N + column;
      for (int k = 0; k < 32; ++k) sum += int(a[row * 32 + k]) * int(b[column * 32 + k]);
      wrong += int(result(c, row / M * M * N + column * M + row % M)) != 2 * sum;
    }
  EXPECT(wrong == 0);
}

int main() {
  check<16, 16, half, float>();
  check<32, 8, half, half>();
  check<8, 32, signed char, int>();
  return verdict();
}
