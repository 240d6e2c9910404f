// Each atomic returns the old value and loses no update, in global and in shared memory.
// ALSO: stdpar omp-target sycl
#include <climits>
#include <cstdio>

// Records the line of a failed check.
#define CHECK(...) ((__VA_ARGS__) ? void() : void(*failed = __LINE__))

constexpr int blocks = 200, threads = 128, total = blocks * threads;

struct Totals {
  int added, subtracted, lowest, from_shared, swapped, handed_on, last;
  unsigned up, down, cleared, set, flipped;
  long long highest;
  unsigned long long wide;
  float halves, peak;
  double quarters;
  unsigned short narrow[2];
  int tickets[total];
};

// HIP has a function of this name and CUDA has not, so programs bring their own.
__device__ float atomicMax(float* address, float value) {
  int seen = 0, old;
  do {
    old = seen;
    seen = atomicCAS((int*)address, old, __float_as_int(fmaxf(value, __int_as_float(old))));
  } while (seen != old);
  return __int_as_float(old);
}

__global__ void contend(Totals* t) {
  const int id = blockIdx.x * blockDim.x + threadIdx.x;
  t->tickets[atomicAdd(&t->added, 1)] += 1;
  atomicSub_system(&t->subtracted, 2);
  atomicMin(&t->lowest, 5 - id);
  atomicMax(&t->highest, (long long)id << 32);
  atomicAdd(&t->wide, 1U << 31);
  atomicAdd(&t->halves, 0.5);
  atomicAdd_system(&t->quarters, 0.25f);
  atomicInc(&t->up, 16);
  atomicDec(&t->down, 16);
  atomicAnd(&t->cleared, ~(1U << id % 31));
  atomicOr(&t->set, 1U << id % 31);
  atomicXor(&t->flipped, id + 1);
  atomicAdd(&t->handed_on, atomicExch(&t->last, id));
  atomicMax(&t->peak, float(id));
  if (atomicCAS(&t->narrow[1], 0, 7) == 0) atomicAdd(&t->swapped, 1);

  __shared__ int counts[2];
  if (threadIdx.x < 2) counts[threadIdx.x] = 0;
  __syncthreads();
  atomicAdd(&counts[0], 1);
  atomicMax_block(&counts[1], threadIdx.x);
  __threadfence_block();
  __syncthreads();
  if (threadIdx.x == 0) atomicAdd(&t->from_shared, counts[0] + counts[1]);
  __threadfence();
  __threadfence_system();
}

__global__ void alone(int* failed, Totals* t) {
  t->added = INT_MAX;
  CHECK(atomicAdd_block(&t->added, 1) == INT_MAX && atomicSub_block(&t->added, 1) == INT_MIN);
  CHECK(atomicCAS_block(&t->added, 0, 1) == INT_MAX &&
        atomicCAS_block(&t->added, INT_MAX, 1) == INT_MAX);
  CHECK(atomicExch_block(&t->added, 6) == 1 && atomicXor_block(&t->added, 3) == 6);
  CHECK(atomicAnd_block(&t->added, 4) == 5 && atomicOr_block(&t->added, 1) == 4 && t->added == 5);
  t->up = 99;
  CHECK(atomicDec_block(&t->up, 7) == 99 && atomicInc_system(&t->up, 7) == 7 && t->up == 0);
  CHECK(atomicMax(&t->up, UINT_MAX) == 0 && atomicMin_system(&t->up, 1) == UINT_MAX);
  t->halves = NAN;
  CHECK(isnan(atomicAdd(&t->halves, 1)) && isnan(atomicExch(&t->halves, 2)) && t->halves == 2);
}

int main() {
  int* failed;
  cudaMallocManaged(&failed, sizeof(int));
  *failed = 0;
  Totals* t;
  cudaMallocManaged(&t, sizeof(Totals));
  *t = {};
  t->cleared = ~0U;
  contend<<<blocks, threads>>>(t);
  CHECK(cudaDeviceSynchronize() == cudaSuccess);
  for (int ticket : t->tickets) CHECK(ticket == 1);
  CHECK(t->added == total && t->subtracted == -2 * total && t->lowest == 6 - total);
  CHECK(t->highest == (total - 1LL) << 32 && t->wide == (1ULL << 31) * total);
  CHECK(t->halves == total / 2 && t->quarters == total / 4 && t->peak == total - 1);
  CHECK(t->up == total % 17 && t->down == 17 - total % 17);
  CHECK(t->cleared == 0x80000000 && t->set == 0x7fffffff && t->flipped == total);
  CHECK(t->handed_on + t->last == total / 2 * (total - 1));
  CHECK(t->swapped == 1 && t->narrow[0] == 0 && t->narrow[1] == 7);
  CHECK(t->from_shared == blocks * (2 * threads - 1));
  alone<<<1, 1>>>(failed, t);
  CHECK(cudaDeviceSynchronize() == cudaSuccess);
  if (*failed)
    printf("FAIL at line %d\n", *failed);
  else
    printf("PASS\n");
  return *failed != 0;
}
