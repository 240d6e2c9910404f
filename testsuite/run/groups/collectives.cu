// Blocks, tiles of every width, and groups that are chosen at run time.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

#include "../../Inputs/each_thread.cuh"

namespace cg = cooperative_groups;

struct Range {
  short low, high;
  double unused;
};
struct Hull {
  __device__ Range operator()(Range a, Range b) const {
    return {a.low < b.low ? a.low : b.low, a.high > b.high ? a.high : b.high, 0};
  }
};

static __device__ int block_sum(int value, cg::thread_block& block) {
  __shared__ alignas(16) int warps[32];
  const auto warp = cg::tiled_partition<32>(block);
  for (int step = warp.size() / 2; step > 0; step /= 2) value += warp.shfl_down(value, step);
  if (warp.thread_rank() == 0) warps[warp.meta_group_rank()] = value;
  cg::sync(block);
  value = warp.thread_rank() < warp.meta_group_size() ? warps[warp.thread_rank()] : 0;
  return cg::reduce(warp, value, cg::plus<int>());
}

static __global__ void blocks(int* v, int n) {
  cg::thread_block block = cg::this_thread_block();
  __shared__ int copy[1024];
  cg::memcpy_async(block, copy, v, block.size() * sizeof(int));
  cg::wait(block);
  const int mirrored = copy[block.size() - 1 - block.thread_rank()];
  v[cg::this_grid().thread_rank()] = block_sum(mirrored, block) + n * mirrored;
}

static __global__ void tiles(int* v, int n) {
  const int t = threadIdx.x;
  auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  cg::thread_block_tile<8> eight = cg::tiled_partition<8>(warp);
  const Range hull = cg::reduce(eight, Range{short(t), short(t), 0}, Hull());
  const int before = cg::exclusive_scan(eight, 2), votes = eight.ballot(t % 3 == 0);
  eight.sync();
  const bool is_right = hull.low == t / 8 * 8 && hull.high == hull.low + 7 &&
                        eight.meta_group_rank() == t % 32 / 8 && eight.meta_group_size() == 4;
  v[t] = eight.all(is_right) * (eight.shfl(t, n) + 2000 * before + 100000 * votes);
}

static __global__ void wide_tiles(int* v, int n) {
  __shared__ cg::block_tile_memory<256> memory;
  const auto wide = cg::tiled_partition<64>(cg::this_thread_block(memory));
  const int t = threadIdx.x;
  const int most = cg::reduce(wide, t, cg::greater<int>()), before = cg::exclusive_scan(wide, 1);
  v[t] = most + 1000 * before + 100000 * wide.shfl(t, 32 + n) + wide.any(t == 70) * 500;
}

static __device__ int rotated(cg::thread_group group, int* cells, int value) {
  cells[group.thread_rank()] = value;
  group.sync();
  value = cells[(group.thread_rank() + 1) % group.size()];
  group.sync();
  return value;
}

static __global__ void any_group(int* v, int) {
  using namespace cooperative_groups;
  __shared__ int cells[1024];
  const int t = threadIdx.x, next = rotated(this_thread_block(), cells, t);
  v[t] = rotated(tiled_partition(this_thread_block(), 4), cells + t / 4 * 4, next);
}

static __global__ void coalesced(int* v, int) {
  const int t = threadIdx.x;
  const auto odd = cg::binary_partition(cg::tiled_partition<32>(cg::this_thread_block()), t % 2);
  v[t] = cg::inclusive_scan(odd, 1) + 100 * odd.meta_group_rank();
  if (t % 32 < 12) {
    const auto third = cg::labeled_partition(cg::coalesced_threads(), t % 32 % 3);
    v[t] = cg::reduce(third, t % 32, cg::plus<int>()) + 100 * third.ballot(t % 32 >= 6) +
           10000 * third.shfl(t % 32, 1);
  }
}

// Each round moves every value one block along, so a block that ran ahead would show.
static __global__ void whole_grid(int* v, int rounds) {
  const cg::grid_group grid = cg::this_grid();
  for (int round = 0; round < rounds; ++round) {
    const int next = v[(grid.thread_rank() + blockDim.x) % grid.size()];
    grid.sync();
    v[grid.thread_rank()] = next;
    cg::sync(grid);
  }
  atomicAdd(v + 2000, grid.is_valid());
}

static void check_grid() {
  int *v = counting(), rounds = 20;
  void* arguments[] = {&v, &rounds};
  for (const int blocks : {7, 3})
    EXPECT(cudaLaunchCooperativeKernel((void*)whole_grid, blocks, 40, arguments) == cudaSuccess);
  EXPECT(result(v, 2000) == 2400 && v[5] == 45 && v[45] == 245 && v[279] == 239);
  EXPECT(cudaLaunchCooperativeKernel(whole_grid, 1 << 20, 1024, arguments, 0, 0) ==
         cudaErrorCooperativeLaunchTooLarge);
  EXPECT(cudaGetLastError() == cudaErrorCooperativeLaunchTooLarge);
}

int main() {
  check_grid();
  EXPECT_WARPS(blocks, sum_below(size) + 5 * (size - 1 - t));
  EXPECT_IN_BLOCK(blocks, dim3(8, 4, 2), sum_below(size) + 5 * (size - 1 - t));
  const int votes[] = {0x49, 0x92, 0x24};
  EXPECT_WARPS(tiles, t / 8 * 8 + 5 + 4000 * (t % 8) + 100000 * votes[t / 8 % 3]);
  EXPECT_IN_BLOCK(wide_tiles, 256,
                  (t | 63) + 1000 * (t % 64) + 100000 * (t / 64 * 64 + 37) + (t / 64 == 1) * 500);
  EXPECT_WARPS(any_group, (t / 4 * 4 + (t + 1) % 4 + 1) % size);
  EXPECT_WARPS(coalesced, t % 32 < 12 ? 18 + 4 * (t % 32 % 3) + 1200 + 10000 * (t % 32 % 3 + 3)
                                      : t % 32 / 2 + 1 + 100 * (t % 2));
  return verdict();
}
