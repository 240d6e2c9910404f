// RUN: %rewrite --no-run --target kokkos
// Where a kernel may fail, a copy keeps the check that reports it. ../../kokkos/ runs this file.
#include <cstdio>
#include <cstdlib>

void or_exit(cudaError_t status) {
  if (status == cudaSuccess) return;
  puts(status == cudaErrorLaunchFailure ? "PASS" : "FAIL");
  exit(0);
}

// CHECK: kpk::may_fail(KOKKOS_LAMBDA(int i) {
__global__ void give_up(int* v) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i == 3) __trap();
  v[i] = i;
}

// CHECK: or_exit(kpk::status_of([&] { Kokkos::deep_copy(
int main() {
  int *d, h[8];
  or_exit(cudaMalloc(&d, 8 * sizeof(int)));
  give_up<<<1, 8>>>(d);
  or_exit(cudaMemcpy(h, d, 8 * sizeof(int), cudaMemcpyDeviceToHost));
  cudaFree(d);
  puts("FAIL");
}
