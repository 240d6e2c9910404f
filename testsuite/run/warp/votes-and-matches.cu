// Votes and matches see the lanes of their mask, lanes that have returned are not waited for, and
// the old volatile reduction works without barriers.
#include <cstdio>

int failures = 0;

#define EXPECT(truth) (void)((truth) || (printf("FAIL line %d\n", __LINE__), ++failures))

constexpr unsigned kAll = 0xffffffff;
constexpr int kThreads = 64;

struct Seen {
  unsigned same, all_equal, all_differ, half, matched, agreed;
  int promoted, neighbour;
};

__global__ void compare(Seen* out) {
  __shared__ int mailbox[kThreads];
  Seen& seen = out[threadIdx.x];
  const int lane = threadIdx.x % 32;
  int equal, differ;
  seen.same = __match_any_sync(kAll, (1ll << 40) * (lane % 4));
  seen.all_equal = __match_all_sync(kAll, 2.5f, &equal);
  seen.all_differ = __match_all_sync(kAll, lane / 31, &differ);
  seen.matched = 10 * !!equal + !!differ;
  seen.agreed =
      100 * !!__uni_sync(kAll, 0) + 10 * !!__uni_sync(kAll, lane + 1) + !!__uni_sync(kAll, lane);
  seen.half = __ballot_sync(lane < 16 ? 0xffff : 0xffff0000, lane % 2);
  seen.promoted = __shfl_xor_sync(kAll, static_cast<short>(-lane), 1);
  if (lane >= 20) return;
  mailbox[threadIdx.x] = 3 * lane;
  __syncwarp();
  seen.neighbour = mailbox[threadIdx.x ^ 1];
}

__global__ void sum_in_step(int* out) {
  __shared__ int storage[kThreads];
  volatile int* part = storage;
  const int id = threadIdx.x;
  part[id] = id * id;
  __syncthreads();
  if (id < 32) {
    part[id] += part[id + 32];
    part[id] += part[id + 16];
    part[id] += part[id + 8];
    part[id] += part[id + 4];
    part[id] += part[id + 2];
    part[id] += part[id + 1];
  }
  if (id == 0) *out = part[0];
}

int main() {
  Seen* seen;
  int* sum;
  cudaMallocManaged(&seen, kThreads * sizeof(Seen));
  cudaMallocManaged(&sum, sizeof(int));
  compare<<<1, kThreads>>>(seen);
  sum_in_step<<<1, kThreads>>>(sum);
  EXPECT(cudaDeviceSynchronize() == cudaSuccess);
  for (int id = 0; id < kThreads; ++id) {
    const int lane = id % 32;
    EXPECT(seen[id].same == 0x11111111u << lane % 4);
    EXPECT(seen[id].all_equal == kAll && seen[id].all_differ == 0);
    EXPECT(seen[id].matched == 10 && seen[id].agreed == 110);
    EXPECT(seen[id].half == (lane < 16 ? 0xaaaa : 0xaaaa0000));
    EXPECT(seen[id].promoted == -(lane ^ 1));
    EXPECT(lane >= 20 || seen[id].neighbour == 3 * (lane ^ 1));
  }
  EXPECT(*sum == 63 * 64 * 127 / 6);
  cudaFree(seen);
  cudaFree(sum);
  if (failures == 0) puts("PASS");
  return failures != 0;
}
