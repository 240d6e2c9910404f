// Groups that are known only when the kernel runs: any set of a warp's lanes, and any group at all.
#pragma once

#include <kp/groups/tiles.hpp>
#include <kp/intrinsics/integer.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace groups {

class coalesced_group {
 public:
  KP_FN_ACC explicit coalesced_group(unsigned lanes, unsigned meta_rank = 0, unsigned meta_size = 1)
      : lanes_(lanes), meta_rank_(meta_rank), meta_size_(meta_size) {}

  KP_FN_ACC void sync(const Acc& acc = current_acc()) const { kp::sync_warp(acc, lanes_); }
  KP_FN_ACC unsigned size(const Block& = {}) const { return kp::popc(lanes_); }
  KP_FN_ACC unsigned num_threads(const Block& = {}) const { return size(); }
  KP_FN_ACC unsigned thread_rank(const Acc& acc = current_acc()) const {
    return kp::popc(lanes_ & ((1U << detail::lane_in_warp(acc)) - 1));
  }
  KP_FN_ACC unsigned meta_group_rank(const Acc&) const { return meta_rank_; }
  KP_FN_ACC unsigned meta_group_size(const Block& = {}) const { return meta_size_; }

  template <class T>
  KP_FN_ACC T shfl(const Acc& acc, T value, unsigned rank) const {
    const unsigned lane = kp::ffs(static_cast<int>(from_rank(rank % size()))) - 1;
    return detail::shuffle_bytes<detail::Shuffle::index>(acc, lanes_, value, lane);
  }
  template <class T>
  KP_FN_ACC T shfl_up(const Acc& acc, T value, unsigned delta) const {
    const unsigned rank = thread_rank(acc);
    return shfl(acc, value, rank >= delta ? rank - delta : rank);
  }
  template <class T>
  KP_FN_ACC T shfl_down(const Acc& acc, T value, unsigned delta) const {
    const unsigned rank = thread_rank(acc);
    return shfl(acc, value, rank + delta < size() ? rank + delta : rank);
  }

  KP_FN_ACC int any(const Acc& acc, int predicate) const { return kp::any(acc, lanes_, predicate); }
  KP_FN_ACC int all(const Acc& acc, int predicate) const { return kp::all(acc, lanes_, predicate); }
  KP_FN_ACC unsigned ballot(const Acc& acc, int predicate) const {
    return by_rank(kp::ballot(acc, lanes_, predicate));
  }
  template <class T>
  KP_FN_ACC unsigned match_any(const Acc& acc, T value) const {
    return by_rank(kp::match_any(acc, lanes_, value));
  }
  template <class T>
  KP_FN_ACC unsigned match_all(const Acc& acc, T value, int& matched) const {
    return by_rank(kp::match_all(acc, lanes_, value, &matched));
  }

  // The rest serves the free functions.
  template <class T, class Operation>
  KP_FN_ACC T scan(const Acc& acc, T sum, Operation& operation) const {
    for (unsigned step = 1; step < size(); step *= 2) {
      const T before = shfl_up(acc, sum, step);
      if (thread_rank(acc) >= step) sum = operation(before, sum);
    }
    return sum;
  }
  template <class T, class Operation>
  KP_FN_ACC T reduce(const Acc& acc, T value, Operation& operation) const {
    return shfl(acc, scan(acc, value, operation), size() - 1);
  }
  template <class T>
  KP_FN_ACC T previous(const Acc& acc, T value) const {
    return shfl_up(acc, value, 1);
  }

  // The lanes of that rank and above.
  KP_FN_ACC unsigned from_rank(unsigned rank) const {
    unsigned lanes = lanes_;
    while (rank-- > 0) lanes &= lanes - 1;
    return lanes;
  }

 private:
  KP_FN_ACC unsigned by_rank(unsigned chosen) const {
    unsigned ranks = 0;
    for (unsigned rest = lanes_, bit = 1; rest != 0; rest &= rest - 1, bit *= 2)
      if (chosen & rest & -rest) ranks |= bit;
    return ranks;
  }

  unsigned lanes_, meta_rank_, meta_size_;
};

class thread_group {
 public:
  KP_FN_ACC thread_group(const thread_block&) : kind_(Kind::block) {}
  KP_FN_ACC thread_group(const grid_group&) : kind_(Kind::grid) {}
  KP_FN_ACC thread_group(const coalesced_group& group)
      : kind_(Kind::lanes), value_(group.from_rank(0)) {}
  template <unsigned Size, class Parent, std::enable_if_t<(Size <= warp_size), int> = 0>
  KP_FN_ACC thread_group(const thread_block_tile<Size, Parent>&)
      : kind_(Kind::tile), value_(Size) {}

  KP_FN_ACC void sync(const Acc& acc = current_acc()) const {
    if (kind_ == Kind::block) return thread_block::sync(acc);
    if (kind_ == Kind::grid) return grid_group::sync(acc);
    lanes(acc).sync(acc);
  }
  KP_FN_ACC unsigned long long size(const Acc& acc = current_acc()) const {
    if (kind_ == Kind::grid) return grid_group::size(acc);
    return kind_ == Kind::block ? thread_block::size(acc) : lanes(acc).size();
  }
  KP_FN_ACC unsigned long long num_threads(const Acc& acc) const { return size(acc); }
  KP_FN_ACC unsigned long long thread_rank(const Acc& acc = current_acc()) const {
    if (kind_ == Kind::grid) return grid_group::thread_rank(acc);
    return kind_ == Kind::block ? thread_block::thread_rank(acc) : lanes(acc).thread_rank(acc);
  }

  // The members in the caller's warp.
  KP_FN_ACC coalesced_group lanes(const Acc& acc) const {
    if (kind_ == Kind::lanes) return coalesced_group(value_);
    const unsigned left =
        detail::threads_in(acc) - (detail::rank_in_block(acc) & ~(warp_size - 1U));
    const unsigned present = left < warp_size ? (1U << left) - 1 : all_lanes;
    return coalesced_group(present & detail::segment_mask(acc, value_));
  }

 private:
  enum class Kind { block, grid, tile, lanes } kind_;
  unsigned value_ = warp_size;  // A tile's size, or the lanes.
};

KP_FN_ACC inline coalesced_group coalesced_threads(const Acc& acc,
                                                   int line = KP_DETAIL_CALLER_LINE) {
  return coalesced_group(kp::active_mask(acc, line));
}

KP_FN_ACC inline coalesced_group tiled_partition(const Acc& acc, const coalesced_group& parent,
                                                 unsigned size) {
  const unsigned tile = parent.thread_rank(acc) / size;
  return coalesced_group(parent.from_rank(tile * size) & ~parent.from_rank(tile * size + size),
                         tile, (parent.size() + size - 1) / size);
}
KP_FN_ACC inline thread_group tiled_partition(const Acc& acc, const thread_group& parent,
                                              unsigned size) {
  return groups::tiled_partition(acc, parent.lanes(acc), size);
}

// The parts are numbered by their lowest lanes.
template <class Label>
KP_FN_ACC coalesced_group labeled_partition(const Acc& acc, const thread_group& parent,
                                            Label label) {
  const unsigned lanes = parent.lanes(acc).from_rank(0);
  const unsigned same = kp::match_any(acc, lanes, detail::to_lane_bits(label)),
                 first = same & -same;
  const unsigned firsts = kp::ballot(acc, lanes, first == 1U << detail::lane_in_warp(acc));
  return coalesced_group(same, kp::popc(firsts & (first - 1)), kp::popc(firsts));
}

KP_FN_ACC inline coalesced_group binary_partition(const Acc& acc, const thread_group& parent,
                                                  bool predicate) {
  const unsigned lanes = parent.lanes(acc).from_rank(0), chosen = kp::ballot(acc, lanes, predicate);
  const bool is_split = chosen != 0 && chosen != lanes;
  return coalesced_group(predicate ? chosen : lanes & ~chosen, is_split && predicate,
                         is_split ? 2 : 1);
}

}  // namespace groups
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
