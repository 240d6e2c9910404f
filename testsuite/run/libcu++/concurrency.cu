// libcu++'s atomics, barriers and pipelines, and a little of its standard library.
#include <cooperative_groups.h>
#include <cuda_pipeline.h>

#include <cuda/atomic>
#include <cuda/barrier>
#include <cuda/pipeline>
#include <cuda/std/array>
#include <cuda/std/limits>

#include "../../Inputs/each_thread.cuh"

namespace cg = cooperative_groups;

struct Totals {
  cuda::atomic<float, cuda::thread_scope_device> sum;
  cuda::std::atomic<unsigned> count;
  int least;
};

static __global__ void count(Totals* totals) {
  const cuda::std::array<int, 2> steps = {1, cuda::std::numeric_limits<signed char>::min()};
  totals->sum.fetch_add(0.5f, cuda::memory_order_relaxed);
  totals->count += steps[0];
  cuda::atomic_ref<int>(totals->least).fetch_min(steps[1] - threadIdx.x);
}

// Each warp waits for the one after it, by a loop of the program's own.
static __global__ void relay(int* v, int) {
  const cuda::atomic_ref<int, cuda::thread_scope_block> turn(v[1024]);
  const int t = threadIdx.x, mine = 1024 + (blockDim.x - 1 - t) / 32;
  if (t % 32 != 0) return;
  while (turn.load(cuda::std::memory_order_acquire) != mine) continue;
  v[t] = turn++;
}

static __global__ void barriers(int* v, int n) {
  __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
  __shared__ int copy[1024];
  const auto block = cg::this_thread_block();
  const int t = block.thread_rank();
  if (t == 0) init(&barrier, block.size());
  block.sync();
  cuda::memcpy_async(block, copy, v, cuda::aligned_size_t<4>(block.size() * sizeof(int)), barrier);
  for (int round = 0; round < n; ++round) {
    barrier.arrive_and_wait();
    const int next = copy[(t + 1) % block.size()];
    auto token = barrier.arrive();
    barrier.wait(cuda::std::move(token));
    copy[t] = next;
  }
  v[t] = copy[t];
}

// The first warp fills two stages in turn, and the second adds them up.
static __global__ void stages(int* v, int n) {
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> state;
  __shared__ int buffers[2][32];
  const int t = threadIdx.x, lane = t % 32;
  auto pipe = cuda::make_pipeline(cg::this_thread_block(), &state,
                                  t < 32 ? cuda::pipeline_role::producer : cuda::pipeline_role::consumer);
  for (int round = 0; round < n; ++round) {
    if (t < 32) {
      pipe.producer_acquire();
      cuda::memcpy_async(&buffers[round % 2][lane], v + 100 * (round + 1) + lane, sizeof(int), pipe);
      pipe.producer_commit();
    } else {
      pipe.consumer_wait();
      v[t] += buffers[round % 2][31 - lane];
      pipe.consumer_release();
    }
  }
}

static __global__ void primitives(int* v, int) {
  __shared__ int2 pairs[64];
  __pipeline_memcpy_async(pairs + threadIdx.x, v + 100 + 2 * threadIdx.x, 8, 4);
  __pipeline_commit();
  __pipeline_wait_prior(0);
  v[threadIdx.x] = pairs[threadIdx.x].x + pairs[threadIdx.x].y;
}

int main() {
  Totals* totals = zeroed<Totals>();
  count<<<50, 64>>>(totals);
  EXPECT(result(&totals->least) == -191 && totals->sum == 1600 && totals->count.load() == 3200);
  EXPECT_IN_BLOCK(relay, 128, t % 32 != 0 ? t : 1027 - t / 32);
  EXPECT_WARPS(barriers, (t + 5) % size);
  EXPECT_IN_BLOCK(stages, 64, t < 32 ? t : t + 1500 + 5 * (63 - t));
  EXPECT_IN_BLOCK(primitives, 64, 100 + 2 * t);
  return verdict();
}
