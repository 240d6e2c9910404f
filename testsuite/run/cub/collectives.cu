// CUB's block and warp primitives. On CUDA the block ones are the real ones.
#include <cub/cub.cuh>

#include "../../Inputs/each_thread.cuh"

struct Later {
  __device__ int operator()(int, int later) const { return later; }
};
struct Minus {
  __device__ int operator()(int& own, int& other) { return own - other; }
};
struct Running {
  int sum;
  __device__ int operator()(int total) { return (sum += total) - total; }
};

template <int Threads>
static __global__ void reductions(int* v, int n) {
  using Reduce = cub::BlockReduce<int, Threads>;
  using Pair = cub::KeyValuePair<int, float>;
  __shared__ typename Reduce::TempStorage storage;
  const int t = threadIdx.x;
  int items[2] = {v[t], 1};
  const int sum = Reduce(storage).Sum(items);
  __syncthreads();
  const int last = Reduce(storage).Reduce(t, Later(), 8 * n);
  const Pair best = cub::BlockReduce<Pair, Threads>().Reduce(Pair(t, t % 7), cub::ArgMax());
  v[t] = t == 0 ? sum + 10000 * last + 1000000 * best.key : 0;
}

static __global__ void scans(int* v, int n) {
  using namespace cub;
  __shared__ union {
    BlockLoad<int, 96, 2, BLOCK_LOAD_TRANSPOSE>::TempStorage load;
    BlockScan<int, 96>::TempStorage scan;
  } storage;
  int items[2], total, most, carried;
  BlockLoad<int, 96, 2, BLOCK_LOAD_TRANSPOSE>(storage.load).Load(v, items, 100, 0);
  __syncthreads();
  BlockScan<int, 96> scan(storage.scan);
  scan.ExclusiveSum(items, items, total);
  __syncthreads();
  scan.ExclusiveScan(threadIdx.x, most, n, Max());
  Running running{0};
  for (int round = 0; round < 2; ++round) {
    __syncthreads();
    scan.InclusiveScan(1, carried, Sum(), running);
  }
  v[threadIdx.x] = (total == 4950) * (items[1] + 10000 * most + 1000000 * carried);
}

static __global__ void moves(int* v, int) {
  const int t = threadIdx.x;
  int keys[3], values[3], flags[3];
  cub::LoadDirectStriped<64>(t, v, values);
  cub::BlockExchange<int, 64, 3>().StripedToBlocked(values, values);
  for (int i = 0; i < 3; ++i) keys[i] = values[i] % 4 - 2;
  cub::BlockRadixSort<int, 64, 3, int>().SortDescending(keys, values);
  cub::BlockDiscontinuity<int, 64>().FlagHeads(flags, keys, cub::Inequality());
  cub::BlockAdjacentDifference<int, 64>().SubtractRight(keys, keys, Minus(), 0);
  int out[1] = {values[1] + 1000 * flags[0] + 10000 * keys[2]};
  cub::BlockStore<int, 64, 1>().Store(v, out);
}

static __global__ void warps(int* v, int n) {
  using Scan = cub::WarpScan<int, 8>;
  __shared__ Scan::TempStorage scans[128];
  __shared__ cub::WarpReduce<double>::TempStorage sums[32];
  const int t = threadIdx.x;
  int before, total;
  Scan(scans[t / 8]).ExclusiveSum(t % 8, before, total);
  const double sum = cub::WarpReduce<double>(sums[t / 32]).Sum(t, n);
  v[t] = before + 100 * total + (cub::LaneId() == 0 ? 10000 * sum : 0);
}

int main() {
  EXPECT_IN_BLOCK(reductions<100>, 100, t == 0 ? 5050 + 390000 + 6000000 : 0);
  EXPECT_IN_BLOCK(scans, 96, sum_below(t < 50 ? 2 * t + 1 : 100) + 10000 * (t > 6 ? t - 1 : 5) +
                                 1000000 * (97 + t));
  EXPECT_IN_BLOCK(moves, 64, (3 * t + 1) % 48 * 4 + 3 - t / 16 + 1000 * (t % 16 == 0) +
                                 10000 * (t == 63 ? -2 : t % 16 == 15));
  EXPECT_WARPS(warps, sum_below(t % 8) + 2800 + (t % 32 == 0 ? 10000 * (5 * t + 10) : 0));
  return verdict();
}
