// Threads of one block that wait for each other without a barrier. Each waits for a later thread,
// so a plain loop over threads would never end.
// REFUSED: sycl
// ALSO: stdpar omp-target sycl
#include "../../Inputs/results.cuh"

constexpr int threads = 96, last = threads - 1;

struct Lock {
  int* word;
  __device__ explicit Lock(int* given) : word(given) {
    while (atomicCAS(word, 0, 1) != 0) {}
    __threadfence();
  }
  __device__ ~Lock() {
    __threadfence();
    atomicExch(word, 0);
  }
};

__global__ void locked_count(int* word, volatile int* count) {
  Lock lock(word);
  *count = *count + 1;
}

__global__ void try_lock(int* word, volatile int* count) {
  for (bool done = false; !done;) {
    if (atomicExch(word, 1) == 0) {
      *count = *count + 1;
      __threadfence();
      atomicExch(word, 0);
      done = true;
    }
  }
}

__device__ int peek(int* flag) { return *(volatile int*)flag; }
template <class Predicate>
__device__ void until(Predicate predicate) { while (!predicate()) {} }
#define WAIT_FOR(condition) do {} while (!(condition))

// Each thread takes its turn after the one above it, and hands the turn down.
#define RELAY(name, ...)                   \
  __global__ void name(int* turn) {        \
    const int mine = last - threadIdx.x;   \
    __VA_ARGS__;                           \
    atomicAdd(turn, 1);                    \
  }
RELAY(in_macro, WAIT_FOR(peek(turn) == mine))

__global__ void by_volatile(volatile int* turn) {
  while (*turn != last - threadIdx.x);
  *turn = *turn + 1;
}
__global__ void by_atomic(int* turn) {
  int seen;
  do seen = atomicAdd(turn, 0);
  while (seen != last - threadIdx.x);
  atomicAdd(turn, 1);
}
__global__ void by_break(int* turn) {
  for (;;) {
    if (peek(turn) == last - threadIdx.x) break;
  }
  atomicAdd(turn, 1);
}
__global__ void by_continue(int* turn) {
  while (true) {
    if (atomicOr(turn, 0) != last - threadIdx.x) continue;
    atomicAdd(turn, 1);
    return;
  }
}
__global__ void by_goto(volatile int* turn) {
again:
  if (*turn != last - threadIdx.x) goto again;
  *turn = *turn + 1;
}
__global__ void by_lambda(int* turn) {
  until([=] { return peek(turn) == last - threadIdx.x; });
  atomicAdd(turn, 1);
}
__device__ void fence() { __threadfence(); }
__global__ void by_fence(int* turn) {
  if (threadIdx.x % 2 == 0)
    while (*turn != last - threadIdx.x) __threadfence();
  else
    while (*turn != last - threadIdx.x) fence();
  atomicAdd(turn, 1);
}
__global__ void by_sleep(int* turn) {
  while (__ldcv(turn) != last - threadIdx.x) __nanosleep(10);
  atomicAdd(turn, 1);
}
__global__ void by_compare_and_swap(int* turn) {
  const int mine = last - threadIdx.x;
  while (atomicCAS(turn, mine, mine + 1) != mine) {}
}
__global__ void by_declaration(volatile int* turn) {
  while (int ahead = last - threadIdx.x - *turn) (void)ahead;
  *turn = *turn + 1;
}

// Blocks take tickets, so each waits only for one that has started.
__global__ void chained_blocks(int* ticket, volatile int* sums) {
  __shared__ int mine;
  if (threadIdx.x == 0) mine = atomicAdd(ticket, 1);
  __syncthreads();
  if (threadIdx.x != last) return;
  while (mine > 0 && sums[mine - 1] == 0) {}
  sums[mine] = (mine > 0 ? sums[mine - 1] : 0) + mine + 1;
}

int main() {
  int* out = zeroed(64);
  locked_count<<<3, threads>>>(out, out + 1);
  try_lock<<<3, threads>>>(out, out + 1);
  EXPECT(result(out, 1) == 6 * threads);
  in_macro<<<1, threads>>>(out + 2);
  by_volatile<<<1, threads>>>(out + 3);
  by_atomic<<<1, threads>>>(out + 4);
  by_break<<<1, threads>>>(out + 5);
  by_continue<<<1, threads>>>(out + 6);
  by_goto<<<1, threads>>>(out + 7);
  by_lambda<<<1, threads>>>(out + 8);
  by_fence<<<1, threads>>>(out + 9);
  by_sleep<<<1, threads>>>(out + 10);
  by_compare_and_swap<<<1, threads>>>(out + 11);
  by_declaration<<<1, threads>>>(out + 12);
  for (int i = 2; i <= 12; ++i) EXPECT(result(out, i) == threads);
  chained_blocks<<<20, threads>>>(out, out + 32);
  EXPECT(result(out, 32 + 19) == 210);
  return verdict();
}
