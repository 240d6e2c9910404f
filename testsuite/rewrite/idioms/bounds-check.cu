// RUN: %rewrite --disable index.read-order
#include <cstdio>

// CHECK-LABEL: struct guarded
// CHECK-NEXT: const {
// CHECK-NEXT: kp::with_global_index(acc, n, [&](int i) { v[i] += 1; });
// CHECK-NEXT: }
__global__ void guarded(int* v, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) v[i] += 1;
}

// CHECK-LABEL: struct leaves_early
// CHECK: int step = 10;
// CHECK-NEXT: kp::with_global_index(acc, n - 1, [&](const size_t i) {
// CHECK-NEXT: {{^      }}if (i == 2) return;
// CHECK-NEXT: #ifndef NEVER
// CHECK-NEXT: v[i] += step;
// CHECK-NEXT: #endif
// CHECK-NEXT: });
__global__ void leaves_early(int* v, int n) {
  const size_t i = threadIdx.x + blockDim.x * blockIdx.x;
  int step = 10;
  if (n - 1 <= i) return;

  if (i == 2) return;
#ifndef NEVER
  v[i] += step;
#endif
}

// CHECK-LABEL: struct goes_on
// CHECK: int i = acc.global().x;
// CHECK-NEXT: if (i < n) v[i] += 100;
__global__ void goes_on(int* v, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) v[i] += 100;
  if (i == 7) v[i] += 1000;
}

// CHECK-LABEL: struct changed_first
// CHECK: int i = acc.global().x;
__global__ void changed_first(int* v, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  i += 4;
  if (i < n) v[i] += 10000;
}

// CHECK-LABEL: struct used_under_other_flags
// CHECK: int i = acc.global().x;
__global__ void used_under_other_flags(int* v, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
#ifdef NEVER
  v[i] = 0;
#endif
  if (i < n) v[i] += 100000;
}

// CHECK-LABEL: struct hides_its_index
// CHECK: int i = acc.global().x;
__global__ void hides_its_index(int* v, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    int* mine = v + i;
    int i = 1000000;
    *mine += i;
  }
}

// CHECK-LABEL: struct first_only
// CHECK: if (kp::is_first_thread(acc)) kp::atomic_add
// CHECK-SAME: (v, 1)
// CHECK-NEXT: if (kp::is_first_in_grid(acc))
__global__ void first_only(int* v) {
  if (threadIdx.x == 0) atomicAdd(v, 1);
  if (blockIdx.x == 0 && threadIdx.x == 0) atomicAdd(v, 10);
}

// CHECK-LABEL: struct first_of_each_row
// CHECK: if (acc.thread().x == 0)
__global__ void first_of_each_row(int* v) {
  if (threadIdx.x == 0) atomicAdd(v, 100 * threadIdx.y);
}

// CHECK-LABEL: int main
// CHECK: const int blocks = kp::divide_up(n, threads);
// CHECK-NEXT: const int spare = (n + threads - 1) / threads;
// CHECK-NEXT: dim3 grid(kp::divide_up(n + 1, 4));
// CHECK: kp::make_workdiv((n + 2) / 4, 4)
int main() {
  int n = 6, threads = 4, v[9] = {}, *d;
  const int blocks = (n + threads - 1) / threads;
  const int spare = (n + threads - 1) / threads;
  dim3 grid((n + 1 + 3) / 4);
  cudaMalloc(&d, sizeof v);
  cudaMemset(d, 0, sizeof v);
  guarded<<<blocks, threads>>>(d, n);
  leaves_early<<<grid, 4>>>(d, n);
  goes_on<<<(n + 2) / 4, 4>>>(d, n);
  changed_first<<<2, 4>>>(d, n);
  used_under_other_flags<<<2, 4>>>(d, 1);
  hides_its_index<<<2, 4>>>(d, 2);
  first_only<<<3, 4>>>(d + 8);
  first_of_each_row<<<1, dim3(4, 3)>>>(d + 8);
  cudaMemcpy(v, d, sizeof v, cudaMemcpyDeviceToHost);
  const int expected[9] = {1100111, 1000111, 101, 111, 10111, 10101, 0, 1000, 313};
  for (int i = 0; i < 9; ++i)
    if (v[i] != expected[i]) return printf("v[%d] is %d\n", i, v[i]), 1;
  return spare != 2;
}
