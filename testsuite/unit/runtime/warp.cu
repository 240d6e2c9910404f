// The warp operations that nvcc no longer accepts for its default architecture, and reconvergence.
#include <kp/kp.hpp>

#include "expect.hpp"

struct Seen {
  unsigned branch, rejoined, ballot, bits, highest;
  int sum, lowest, up, scan;
};

struct exchange {
  KP_FN_ACC void operator()(const kp::Acc& acc, Seen* out) const {
    KP_SHARED volatile int part[32];
    const int lane = acc.thread().x;
    Seen& seen = out[lane];
    if (lane % 4 == 0) {
      seen.branch = kp::active_mask(acc);
      seen.sum = kp::warp_reduce_add(acc, 0x11111111, -lane);
    } else {
      seen.branch = kp::active_mask(acc);
    }
    kp::sync_warp(acc);
    seen.rejoined = kp::active_mask(acc);
    seen.ballot = kp::active_ballot(acc, lane < 3);
    seen.up = kp::active_shfl_up(acc, lane, 2, 8);
    seen.lowest = kp::warp_reduce_min(acc, kp::all_lanes, 5 - lane);
    seen.highest = kp::warp_reduce_max(acc, kp::all_lanes, 5U - lane);
    seen.bits = kp::warp_reduce_xor(acc, kp::all_lanes, 1U << lane % 31);

    part[lane] = 1;
    kp::sync_warp(acc);
    KP_UNROLL_BY(5)
    for (int step = 1; step < 32; step *= 2) {
      if (lane >= step) part[lane] += kp::lockstep(part[lane - step]);
      kp::converge_warp();
    }
    seen.scan = part[lane];
  }
};

int main() {
  auto buffer = kp::make_managed_buffer<Seen[]>(nullptr, 32);
  const Seen* seen = buffer.data();
  kp::launch(nullptr, kp::make_workdiv(1, 32), exchange{}, buffer.data());
  EXPECT(kp::synchronize_device() == kp::success);
  for (int lane = 0; lane < 32; ++lane) {
    EXPECT(seen[lane].branch == (lane % 4 == 0 ? 0x11111111U : 0xeeeeeeeeU));
    EXPECT(lane % 4 != 0 || seen[lane].sum == -112);
    EXPECT(seen[lane].rejoined == kp::all_lanes && seen[lane].ballot == 7);
    EXPECT(seen[lane].up == (lane % 8 >= 2 ? lane - 2 : lane));
    EXPECT(seen[lane].lowest == -26 && seen[lane].highest == 0xffffffff);
    EXPECT(seen[lane].bits == 0x7ffffffe && seen[lane].scan == lane + 1);
  }
  return verdict();
}
