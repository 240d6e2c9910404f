// RUN: %rewrite
// RUN: %rewrite --derived --no-run --check-prefix=DERIVED
// What a person would leave out of a port is left out.

// CHECK:      #include <cstdio>
// CHECK-NEXT: #include <kp/kp.hpp>
// CHECK-NEXT: #include <vector>
#include <cstdio>
#include <cuda_runtime.h>
#include <vector>

// CHECK-LABEL: struct halve_kernel_functor
// CHECK: kp::with_global_index(acc, n / 2, [&](int i) { v[i] /= 2; });
__global__ void halve_kernel(int* v, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < (n / 2)) { v[i] /= 2; }
}

// DERIVED-LABEL: using Of = add_up
// DERIVED:      const auto t = kp::thread_x<int>();
// DERIVED-NEXT: const auto column = t;
// DERIVED-NEXT: kp::per_thread<float> sum(kp_block, 0.5);
// DERIVED-NEXT: for (int k = 0; k < n; ++k) {
__global__ void add_up(int* v, int n) {
  __shared__ int row[4];
  const int t = threadIdx.x;
  const int column = t;
  float sum = 0.5;
  for (int k = 0; k < n; ++k) {
    row[t] = v[column];
    __syncthreads();
    sum += row[3 - t];
    __syncthreads();
  }
  v[column] = 2 * sum;
}

// Destroying a number calls nothing, so the kernel needs no fibers.
template <class T>
__device__ void destroy(T* object) { object->~T(); }
// DERIVED: kp::{{Vectorizable|NeverWaits}}{{.*}}using Of = replace_first
__global__ void replace_first(int* v) {
  destroy(v);
  new (v) int(7);
}

// CHECK-LABEL: int main
// CHECK: kp::launch(kp::default_queue(), kp::make_workdiv(1, 4), halve, v.data(), 4);
// CHECK: kp::launch(kp::default_queue(), kp::make_workdiv(1, 4), add_up{}, v.data(), 3);
// CHECK: kp::launch(kp::default_queue(), kp::make_workdiv(1, 1), replace_first{}, v.data());
int main() {
  std::vector<int> values = {10, 20, 30, 40};
  int* v;
  cudaMalloc(&v, 4 * sizeof(int));
  cudaMemcpy(v, values.data(), 4 * sizeof(int), cudaMemcpyHostToDevice);
  void (*halve)(int*, int) = halve_kernel;
  halve<<<1, 4, 0, 0>>>(v, 4);
  add_up<<<1, 4, 0, nullptr>>>(v, 3);
  replace_first<<<1, 1, 0>>>(v);
  cudaMemcpy(values.data(), v, 4 * sizeof(int), cudaMemcpyDeviceToHost);
  cudaFree(v);
  return values != std::vector<int>{7, 181, 61, 31};
}
