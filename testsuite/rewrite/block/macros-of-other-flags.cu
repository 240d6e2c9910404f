// A macro that other flags define differently is not expanded to make way for block form.
// RUN: rm -rf %t && kernport translate %s --runtime package -o %t 2>&1 | FileCheck %s
// RUN: kernport run %t/macros-of-other-flags.cu --backend serial | grep -x "7 10 5"
// RUN: kernport run %t/macros-of-other-flags.cu --backend serial -DOTHER | grep -x "1 20 5"
#include <cstdio>

#ifndef OTHER
#define STEP(value) value += 2; if (value > 1) return
#define MEET(value) __syncthreads(); value *= 10
#define NAME(stem) stem##Idx.x
#else
#define STEP(value) value += 1; value *= 1
#define MEET(value) value *= 20
// CHECK-NOT: warning
// CHECK: :[[@LINE+1]]:1: warning: 'NAME' had to be expanded in place
#define NAME(stem) 0
// CHECK-NOT: warning
#endif

__global__ void leaves(int* out, int step) {
  if (threadIdx.x < 32) {
    __ballot_sync(0xffffffff, 1);
  } else {
    STEP(step);
  }
  if (threadIdx.x == 40) out[0] = step;
}

__global__ void meets(int* out, int value) {
  MEET(value);
  if (threadIdx.x == 0) out[1] = value;
}

__global__ void pastes(int* out) { out[2] = 5 + NAME(thread); }

int main() {
  int* out;
  cudaMallocManaged(&out, 3 * sizeof(int));
  out[0] = 7;
  leaves<<<1, 64>>>(out, 0);
  meets<<<1, 64>>>(out, 1);
  pastes<<<1, 1>>>(out);
  cudaDeviceSynchronize();
  printf("%d %d %d\n", out[0], out[1], out[2]);
}
