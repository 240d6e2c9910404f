// RUN: %rewrite
// RUN: %rewrite --target alpaka --no-run --check-prefix=BLOCK
#include <cstdio>

#define LANE (threadIdx.x % 32)
#define NEXT_LANE (LANE + 1)

// CHECK-LABEL: struct no_index
// CHECK-NEXT: operator()(const kp::Acc&, int* v) const
__global__ void no_index(int* v) { *v = 1; }

// CHECK-LABEL: struct through_macros
// CHECK-NEXT: operator()(const kp::Acc& acc, int* v) const
__global__ void through_macros(int* v) { v[NEXT_LANE] = 2; }

// CHECK-LABEL: struct under_other_flags
// CHECK-NEXT: operator()({{\[\[}}maybe_unused]] const kp::Acc& acc, int* v) const
__global__ void under_other_flags(int* v) {
#ifdef NEVER
  v += LANE;
#endif
  v[2] = 3;
}

// BLOCK-LABEL: struct regions
// BLOCK: const auto t = kpa::thread_x<int>();
// BLOCK: kpa::with(t), [&](int t) {
// BLOCK: kpa::on_first_thread(block, {{.*}}[&]() {
// BLOCK: thread) {
// BLOCK-SAME: NEXT_LANE
__global__ void regions(int* v) {
  __shared__ int s[4];
  int t = threadIdx.x;
  s[t] = t;
  __syncthreads();
  s[3 - t] += 10;
  __syncthreads();
  if (threadIdx.x == 0) v[3] = s[3];
  __syncthreads();
  v[3 + NEXT_LANE] = s[LANE];
}

// BLOCK-LABEL: struct named_stride
// BLOCK-NOT: size_t all
// BLOCK: kpa::for_each_element_in_grid_strided(block, n,
// BLOCK: [&](size_t j) { v[j] += 100; });
__global__ void named_stride(int* v, size_t n) {
  const size_t i = blockIdx.x * blockDim.x + threadIdx.x;
  const size_t all = gridDim.x * blockDim.x;
  for (size_t j = i; j < n; j += all) v[j] += 100;
}

int main() {
  int v[8], *d;
  cudaMalloc(&d, sizeof v);
  no_index<<<1, 1>>>(d);
  through_macros<<<1, 1>>>(d);
  under_other_flags<<<1, 1>>>(d);
  regions<<<1, 4>>>(d);
  named_stride<<<2, 2>>>(d, 7);
  cudaMemcpy(v, d, sizeof v, cudaMemcpyDeviceToHost);
  const int expected[8] = {101, 102, 103, 113, 110, 111, 112, 13};
  for (int i = 0; i < 8; ++i)
    if (v[i] != expected[i]) return printf("v[%d] is %d\n", i, v[i]), 1;
}
