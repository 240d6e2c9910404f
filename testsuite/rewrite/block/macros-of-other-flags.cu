// A macro that other flags define differently keeps both meanings, also inside another macro.
// RUN: rm -rf %t && kernport translate %s --runtime package -o %t 2>&1 | FileCheck %s
// RUN: kernport run %t/macros-of-other-flags.cu --backend serial | grep -x "7 10 5 0 3 4"
// RUN: kernport run %t/macros-of-other-flags.cu --backend serial -DOTHER | grep -x "1 20 5 9 4 6"
// RUN: not kernport run %t/macros-of-other-flags.cu --backend serial -DRENAMED 2>&1 | grep "this arm is not translated"
#include <cstdio>

#ifndef OTHER
#define STEP(value) value += 2; if (value > 1) return
#define MEET(value) __syncthreads(); value *= 10
#define ADD(to, value)
#define BUMP(value) (void)(value)
#else
#define STEP(value) value += 1; value *= 1
#define MEET(value) value *= 20
#define ADD(to, value) to += value
#define BUMP(value) ++value
#endif
#ifndef RENAMED
#define NAME(stem) stem##Idx.x
#else
// CHECK-NOT: warning
// CHECK: :[[@LINE+1]]:1: warning: 'NAME' had to be expanded in place
#define NAME(stem) 0
// CHECK-NOT: warning
#endif
#define ADD_RANK() do { ADD(sum, rank < 20 ? rank : 20); } while (0)
#define BUMP_BOTH() BUMP(step); BUMP(twice)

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

__global__ void nests(int* out, int step) {
  int rank = threadIdx.x, twice = 2 * threadIdx.x, sum = 0;
  __syncthreads();
  ADD_RANK();
  BUMP_BOTH();
  __syncthreads();
  if (threadIdx.x == 9) out[3] = sum, out[4] = step;
  if (threadIdx.x == 2) out[5] = twice + (twice > 4);
}

int main() {
  int* out;
  cudaMallocManaged(&out, 6 * sizeof(int));
  out[0] = 7;
  leaves<<<1, 64>>>(out, 0);
  meets<<<1, 64>>>(out, 1);
  pastes<<<1, 1>>>(out);
  nests<<<1, 64>>>(out, 3);
  cudaDeviceSynchronize();
  printf("%d %d %d %d %d %d\n", out[0], out[1], out[2], out[3], out[4], out[5]);
}
