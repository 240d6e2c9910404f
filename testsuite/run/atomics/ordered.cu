// nvcc's built-in atomics give the old value, and a release store hands data to an acquire load.
// REFUSED: sycl
#include <cstdio>

struct Cells {
  int sum, low, swapped, failed_with;
  unsigned long long bits;
  double real;
  int data, ready, received, turns;
};

__global__ void update(Cells* cells) {
  const int lane = threadIdx.x;
  __nv_atomic_add(&cells->sum, 3, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
  __nv_atomic_sub(&cells->sum, 1, __NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_SYSTEM);
  __nv_atomic_min(&cells->low, -lane, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
  __nv_atomic_or(&cells->bits, 1ULL << lane, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
  __nv_atomic_fetch_add(&cells->real, 0.5, __NV_ATOMIC_ACQ_REL, __NV_THREAD_SCOPE_DEVICE);
  int expected = 0;
  if (__nv_atomic_compare_exchange_n(&cells->swapped, &expected, 7, false, __NV_ATOMIC_ACQUIRE,
                                     __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE))
    atomicAdd(&cells->turns, 1);
  else
    atomicMax(&cells->failed_with, expected);
}

__global__ void hand_over(Cells* cells) {
  if (threadIdx.x == 0) {
    while (__nv_atomic_load_n(&cells->ready, __NV_ATOMIC_ACQUIRE, __NV_THREAD_SCOPE_BLOCK) == 0) {
    }
    cells->received = cells->data;
  } else if (threadIdx.x == 64) {
    cells->data = 42;
    __nv_atomic_store_n(&cells->ready, 1, __NV_ATOMIC_RELEASE, __NV_THREAD_SCOPE_BLOCK);
  }
}

int main() {
  Cells* cells;
  cudaMallocManaged(&cells, sizeof(Cells));
  *cells = {};
  update<<<4, 64>>>(cells);
  hand_over<<<1, 96>>>(cells);
  cudaDeviceSynchronize();
  const bool right = cells->sum == 512 && cells->low == -63 && cells->bits == ~0ULL &&
                     cells->real == 128 && cells->swapped == 7 && cells->turns == 1 &&
                     cells->failed_with == 7 && cells->received == 42;
  puts(right ? "PASS" : "FAIL");
  return !right;
}
