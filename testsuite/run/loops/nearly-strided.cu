// Loops that look block- or grid-strided, and mean something else than "each element once".
#include <cstring>

#include "../../Inputs/results.cuh"

constexpr int size = 40;

__device__ void skip(int& i) { i += blockDim.x; }
__device__ void halve(int* n) { *n /= 2; }

__global__ void breaks(int* v, int n) {
  for (int i = threadIdx.x; i < n; i += blockDim.x) {
    if (i == 5) break;
    ++v[i];
  }
}
__global__ void continues(int* v, int n) {
  for (int i = threadIdx.x; i < n; i += blockDim.x) {
    if (i == 5) continue;
    ++v[i];
  }
}
__global__ void returns(int* v, int n) {
  for (int i = threadIdx.x; i < n; i += blockDim.x) {
    if (i == 5) return;
    ++v[i];
  }
  ++v[n + threadIdx.x];
}
__global__ void index_by_reference(int* v, int n) {
  for (int i = threadIdx.x; i < n; i += blockDim.x) ++v[i], skip(i);
}
__global__ void bound_by_pointer(int* v, int n) {
  int* bound = &n;
  for (int i = threadIdx.x; i < n; i += blockDim.x) ++v[i], halve(bound);
}
__global__ void bound_in_memory(int* v, int) {
  int* bound = v + 30 + threadIdx.x;
  *bound = 12;
  for (int i = threadIdx.x; i < *bound; i += blockDim.x) ++v[i], *bound = 0;
}
__global__ void bound_has_effect(int* v, int n) {
  for (int i = threadIdx.x; i < n--; i += blockDim.x) ++v[i];
}
__global__ void bound_uses_index(int* v, int n) {
  for (int i = threadIdx.x; i < n - i; i += blockDim.x) ++v[i];
}
__global__ void bound_differs(int* v, int) {
  for (int i = threadIdx.x; i < 3 * threadIdx.x; i += blockDim.x) ++v[i];
}
__global__ void inclusive(int* v, int n) {
  for (int i = threadIdx.x; i <= n; i += blockDim.x) ++v[i];
}
__global__ void negative_bound(int* v, int n) {
  for (int i = threadIdx.x; i < -n; i += blockDim.x) ++v[i];
}
__global__ void fractional_bound(int* v, int n) {
  for (int i = threadIdx.x; i < n / 8.f; i += blockDim.x) ++v[i];
}
__global__ void index_outlives(int* v, int n) {
  int i;
  for (i = threadIdx.x; i < n; i += blockDim.x) {}
  ++v[i];
}
__global__ void index_is_unsigned(int* v, int n) {
  for (unsigned i = threadIdx.x; i < n; i += blockDim.x) v[i] += i - 2 < 3;
}
__global__ void other_axis(int* v, int n) {
  for (int i = threadIdx.x; i < n; i += blockDim.y) atomicAdd(v + i, 1);
}
__global__ void start_changed(int* v, int n) {
  int start = threadIdx.x;
  start += 8;
  for (int i = start; i < n; i += blockDim.x) ++v[i];
}
__global__ void each_block_repeats(int* v, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x) atomicAdd(v + i, 1);
}
__global__ void each_row_repeats(int* v, int n) {
  for (int i = threadIdx.x; i < n; i += blockDim.x) atomicAdd(v + i, 1 + threadIdx.y);
}
__global__ void carries_state(int* v, int n) {
  int turn = 0;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x) v[i] = ++turn;
}
__global__ void holds_barrier(int* v, int n) {
  for (int i = threadIdx.x; i < n; i += blockDim.x) v[i] = __syncthreads_count(i < 6);
}
struct Pair { int first, second; };
__global__ void uses_binding(int* v, int n) {
  auto [step, unused] = Pair{2, 0};
  for (int i = threadIdx.x; i < n; i += blockDim.x) v[i] = step;
}
__global__ void has_else(int* v, int n) {
  if (n < 0)
    for (int i = threadIdx.x; i < n; i += blockDim.x) v[i] = 1;
  else
#pragma unroll 2
    for (int i = threadIdx.x; i < n; i += blockDim.x) v[i] = sizeof(__func__);
}

// The elements, a digit each, without the zeros at the end.
void check(const char* name, int* v, const char* expected) {
  char digits[size + 1] = {};
  for (int i = 0; i < size; ++i) digits[i] = '0' + result(v, i);
  for (int i = size - 1; i >= 0 && digits[i] == '0'; --i) digits[i] = 0;
  if (strcmp(digits, expected) != 0) failures += printf("FAIL %s: %s, not %s\n", name, digits, expected);
  cudaMemset(v, 0, size * sizeof(int));
}

#define CHECK(kernel, grid, block, expected) kernel<<<grid, block>>>(v, 12), check(#kernel, v, expected)

int main() {
  int* v = zeroed(size);
  CHECK(breaks, 1, 4, "111110111011");
  CHECK(continues, 1, 4, "111110111111");
  CHECK(returns, 1, 4, "1111101110111011");
  CHECK(index_by_reference, 1, 4, "111100001111");
  CHECK(bound_by_pointer, 1, 4, "111111");
  CHECK(bound_in_memory, 1, 4, "1111");
  CHECK(bound_has_effect, 1, 4, "1111111111");
  CHECK(bound_uses_index, 1, 4, "111111");
  CHECK(bound_differs, 1, 4, "01110001");
  CHECK(inclusive, 1, 4, "1111111111111");
  CHECK(negative_bound, 1, 4, "");
  CHECK(fractional_bound, 1, 4, "11");
  CHECK(index_outlives, 1, 4, "0000000000001111");
  CHECK(index_is_unsigned, 1, 4, "00111");
  CHECK(other_axis, 1, 4, "123444444444");
  CHECK(start_changed, 1, 4, "000000001111");
  CHECK(each_block_repeats, 2, 4, "111122222222");
  CHECK(each_row_repeats, 1, dim3(4, 2), "333333333333");
  CHECK(carries_state, 2, 2, "111122223333");
  CHECK(holds_barrier, 1, 4, "44442222");
  CHECK(uses_binding, 1, 4, "222222222222");
  CHECK(has_else, 1, 4, "999999999999");
  return verdict();
}
