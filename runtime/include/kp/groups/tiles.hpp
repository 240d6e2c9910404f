// Tiles whose size is a constant. A tile holds nothing that differs between threads.
#pragma once

#include <kp/groups/blocks.hpp>
#include <kp/kernel/atomic.hpp>
#include <kp/kernel/fence.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Within a warp.
template <unsigned Size>
struct NarrowTile {
  static KP_DETAIL_FLATTEN void sync(const Acc& acc = current_acc()) {
    kp::sync_warp(acc, segment_mask(acc, Size));
  }
  static KP_DETAIL_FLATTEN void sync(const Block& block) { kp::sync_warps(block, masks()); }

#define KP_DETAIL_SHUFFLE(name, mode)                                                              \
  template <class Scope, class Value, class Operand>                                               \
  static KP_DETAIL_FLATTEN auto name(const Scope& scope, const Value& value,                       \
                                     const Operand& operand) {                                     \
    return detail::exchange<Shuffle::mode, OperandType<const Value>>(scope, value, operand, Size); \
  }
  KP_DETAIL_SHUFFLE(shfl, index)
  KP_DETAIL_SHUFFLE(shfl_up, up)
  KP_DETAIL_SHUFFLE(shfl_down, down)
  KP_DETAIL_SHUFFLE(shfl_xor, butterfly)
#undef KP_DETAIL_SHUFFLE

#define KP_DETAIL_VOTE(name)                                                           \
  template <class Predicate>                                                           \
  static KP_DETAIL_FLATTEN int name(const Acc& acc, const Predicate& predicate) {      \
    return kp::name(acc, segment_mask(acc, Size), predicate);                          \
  }                                                                                    \
  template <class Predicate>                                                           \
  static KP_DETAIL_FLATTEN auto name(const Block& block, const Predicate& predicate) { \
    return kp::name##_warps(block, masks(), predicate);                                \
  }
  KP_DETAIL_VOTE(any)
  KP_DETAIL_VOTE(all)
#undef KP_DETAIL_VOTE

  template <class Predicate>
  static KP_DETAIL_FLATTEN unsigned ballot(const Acc& acc, const Predicate& predicate) {
    return own_bits(acc, kp::ballot(acc, segment_mask(acc, Size), predicate));
  }
  template <class Predicate>
  static KP_DETAIL_FLATTEN auto ballot(const Block& block, const Predicate& predicate) {
    const auto votes = kp::ballot_warps(block, masks(), predicate);
    const auto own = [](const Acc& acc, unsigned bits) { return own_bits(acc, bits); };
    return detail::gather<unsigned>(block, own, votes);
  }

  template <class T>
  static KP_FN_ACC unsigned match_any(const Acc& acc, T value) {
    return own_bits(acc, kp::match_any(acc, segment_mask(acc, Size), value));
  }
  template <class T>
  static KP_FN_ACC unsigned match_all(const Acc& acc, T value, int& matched) {
    return own_bits(acc, kp::match_all(acc, segment_mask(acc, Size), value, &matched));
  }

  // In CUDA's order, so that floating-point sums agree.
  template <class T, class Scope, class Value, class Operation>
  static KP_FN_ACC Each<Scope, T> reduce(const Scope& scope, const Value& value,
                                         Operation& operation) {
    auto sums = detail::copy_of<T>(scope, value);
    KP_UNROLL
    for (unsigned step = Size / 2; step > 0; step /= 2) {
      const auto others = detail::exchange<Shuffle::butterfly, T>(scope, sums, step, Size);
      const auto add = [&](const Acc&, T& sum, const T& other) { sum = operation(sum, other); };
      detail::each(scope, add, sums, others);
    }
    return sums;
  }

  template <class T, class Scope, class Value, class Operation>
  static KP_FN_ACC Each<Scope, T> scan(const Scope& scope, const Value& value,
                                       Operation& operation) {
    return detail::scan_lanes<Size, T>(scope, value, operation);
  }

  template <class Scope, class Value>
  static KP_DETAIL_FLATTEN auto previous(const Scope& scope, const Value& value) {
    return shfl_up(scope, value, 1U);
  }

 private:
  static KP_DETAIL_FLATTEN auto masks() {
    return kp::from_indices([](const Acc& acc) { return segment_mask(acc, Size); });
  }
  static KP_DETAIL_FLATTEN unsigned own_bits(const Acc& acc, unsigned lanes) {
    return lanes >> (lane_in_warp(acc) & ~(Size - 1));
  }
};

// Several warps, which meet by counting in shared memory.
template <unsigned Size>
struct WideTile {
  template <class Parent>
  static KP_FN_ACC void prepare(const Acc& acc, const Parent& parent) {
    parent.sync(acc);
    if (rank_in_block(acc) % Size == 0) *arrivals(acc) = 0;
    parent.sync(acc);
  }

  static KP_FN_ACC void sync(const Acc& acc = current_acc()) {
    kp::thread_fence_block();
    kp::sync_warp(acc);
    if (lane_in_warp(acc) == 0) {
      const unsigned round = kp::shared_atomic_add(arrivals(acc), 1U) / warps;
      while (*static_cast<volatile unsigned*>(arrivals(acc)) / warps == round) kp::yield();
    }
    kp::sync_warp(acc);
    kp::thread_fence_block();
  }

  template <class T>
  static KP_FN_ACC T shfl(const Acc& acc, T value, unsigned source) {
    source %= Size;
    return fold(acc, value, source % warp_size, source / warp_size, source / warp_size + 1,
                [](const T& first, const T&) { return first; });
  }
  template <class T>
  static KP_FN_ACC T previous(const Acc& acc, T value) {
    const T before = shfl_of_earlier_warp(acc, value);
    const T within = Warp::shfl_up(acc, value, 1);
    return lane_in_warp(acc) == 0 ? before : within;
  }

  static KP_FN_ACC int any(const Acc& acc, int predicate) {
    const auto either = [](int left, int right) { return left | right; };
    return reduce<int>(acc, predicate != 0, either);
  }
  static KP_FN_ACC int all(const Acc& acc, int predicate) { return !any(acc, !predicate); }

  template <class T, class Operation>
  static KP_FN_ACC T reduce(const Acc& acc, T value, Operation& operation) {
    return fold(acc, Warp::reduce<T>(acc, value, operation), 0, 0, warps, operation);
  }

  template <class T, class Operation>
  static KP_FN_ACC T scan(const Acc& acc, T value, Operation& operation) {
    const T within = Warp::scan<T>(acc, value, operation);
    const T before = fold(acc, within, warp_size - 1, 0, own_warp(acc), operation);
    return own_warp(acc) == 0 ? within : operation(before, within);
  }

 private:
  using Warp = NarrowTile<warp_size>;
  static constexpr unsigned warps = Size / warp_size;

  static KP_FN_ACC unsigned own_warp(const Acc& acc) {
    return rank_in_block(acc) % Size / warp_size;
  }
  static KP_FN_ACC unsigned* arrivals(const Acc& acc) {
    struct Arrivals {
      unsigned counts[max_block_threads / Size];
    };
    return detail::shared<Arrivals>().counts + rank_in_block(acc) / Size;
  }

  template <class T>
  static KP_FN_ACC T shfl_of_earlier_warp(const Acc& acc, T value) {
    const unsigned warp = own_warp(acc) == 0 ? 0 : own_warp(acc) - 1;
    return fold(acc, value, warp_size - 1, warp, warp + 1,
                [](const T& first, const T&) { return first; });
  }

  // Combines what one lane of each of the tile's warps [begin, end) offers.
  template <class T, class Operation>
  static KP_FN_ACC T fold(const Acc& acc, T value, unsigned lane, unsigned begin, unsigned end,
                          Operation&& operation) {
    struct Offers {
      alignas(T) unsigned char bytes[max_block_threads / warp_size * sizeof(T)];
    };
    T* const offers =
        reinterpret_cast<T*>(detail::shared<Offers>().bytes) + rank_in_block(acc) / Size * warps;
    if (lane_in_warp(acc) == lane) offers[own_warp(acc)] = value;
    sync(acc);
    T result = offers[begin];
    for (unsigned warp = begin + 1; warp < end; ++warp) result = operation(result, offers[warp]);
    sync(acc);
    return result;
  }
};

}  // namespace detail

namespace groups {

template <unsigned Size, class Parent = void>
class thread_block_tile;

template <unsigned Size>
class thread_block_tile<Size, void>
    : public std::conditional_t<(Size > warp_size), detail::WideTile<Size>,
                                detail::NarrowTile<Size>> {
  static_assert(Size > 0 && (Size & (Size - 1)) == 0, "A tile's size is a power of two");

 public:
  // Of a parent with that many threads, or for 0 of the block.
  KP_FN_ACC explicit thread_block_tile(unsigned parent_size = 0) : parent_size_(parent_size) {}

  static KP_FN_HOST_ACC constexpr unsigned size(const Block& = {}) { return Size; }
  static KP_FN_HOST_ACC constexpr unsigned num_threads(const Block& = {}) { return Size; }
  static KP_DETAIL_FLATTEN unsigned thread_rank(const Acc& acc = current_acc()) {
    return detail::rank_in_block(acc) % Size;
  }
  KP_DETAIL_FLATTEN unsigned meta_group_rank(const Acc& acc) const {
    return (detail::rank_in_block(acc) & (parent_size_ - 1)) / Size;
  }
  KP_DETAIL_FLATTEN unsigned meta_group_size(const Block& block) const {
    return ((parent_size_ != 0 ? parent_size_ : detail::threads_in(block)) + Size - 1) / Size;
  }

 private:
  unsigned parent_size_;
};

template <unsigned Size, class Parent>
class thread_block_tile : public thread_block_tile<Size> {
 public:
  using thread_block_tile<Size>::thread_block_tile;
};

template <unsigned Size>
KP_DETAIL_FLATTEN thread_block_tile<Size, thread_block> tiled_partition(const thread_block&) {
  return thread_block_tile<Size, thread_block>();
}
template <unsigned Size, unsigned ParentSize, class Other>
KP_DETAIL_FLATTEN auto tiled_partition(const thread_block_tile<ParentSize, Other>&) {
  return thread_block_tile<Size, thread_block_tile<ParentSize, Other>>(ParentSize);
}
template <unsigned Size, class Scope, class Parent>
KP_DETAIL_FLATTEN auto tiled_partition(const Scope& scope, const Parent& parent) {
  if constexpr (Size > warp_size) detail::WideTile<Size>::prepare(scope, parent);
  return groups::tiled_partition<Size>(parent);
}

KP_DETAIL_FLATTEN thread_block_tile<1> this_thread() { return thread_block_tile<1>(1); }

}  // namespace groups
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
