// On a CPU the regions of a block run in order, so a barrier is nothing, and a warp operation is a
// step over whole arrays.
#pragma once

#include <kp/backend/region.hpp>
#include <kp/barrier.hpp>
#include <kp/warp.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// The other lanes are not among the block's runs, so they take no part.
struct ArrivedLanes {
  KP_DETAIL_FLATTEN operator unsigned() const { return all_lanes; }
};

KP_DETAIL_FLATTEN void block_barrier(const Block&) {}

template <class Mask>
KP_DETAIL_FLATTEN void warp_barrier(const Block&, const Mask&) {}

// Calls `body(rank, values...)` for each thread.
template <bool Simd, class Body, class... Operands>
KP_DETAIL_FLATTEN void for_each_rank(const Block& block, const Body& body, Operands&... operands) {
  detail::for_each_run(block, [&](const Run& run) KP_DETAIL_INLINE_LAMBDA {
    const auto ranked = [&](const Acc& acc, auto&... values) KP_DETAIL_INLINE_LAMBDA {
      body(run.first_rank + static_cast<int>(acc.thread().x), values...);
    };
    detail::run_lanes<Simd>(block, run, ranked, detail::cursor_of(operands, run)...);
  });
}

template <Vote Kind, class Predicate>
KP_DETAIL_FLATTEN int block_vote(const Block& block, const Predicate& predicate) {
  int count = 0;
  const auto add = [&](int, int vote)
                       KP_DETAIL_INLINE_LAMBDA { count += (vote != 0) != (Kind == Vote::all); };
  detail::for_each_rank<false>(block, add, predicate);
  return Kind == Vote::count ? count : (count != 0) != (Kind == Vote::all);
}

// The values of the lanes, with a warp of room on both sides. Reading a lane that does not take
// part is undefined in CUDA. It gives zero here, as it usually does on NVIDIA's GPUs.
template <class T>
class Offered {
 public:
  template <class Value>
  KP_DETAIL_FLATTEN Offered(const Block& block, const Value& value) {
    const int threads = block.size().x * block.size().y * block.size().z;
    if (block.runs_ ? block.run_count_ > 0 : threads % warp_size != 0) {
      const Run* last = block.runs_ ? block.runs_ + block.run_count_ - 1 : nullptr;
      const int begin = last ? block.runs_->first_rank + block.runs_->begin : threads;
      const int end = last ? last->first_rank + last->end : threads;
      for (int warp = begin / warp_size * warp_size; warp < end; warp += warp_size)
        __builtin_memset(static_cast<void*>(padded_ + warp_size + warp), 0, warp_size * sizeof(T));
    }
    const auto offer = [&](int rank, T own)
                           KP_DETAIL_INLINE_LAMBDA { padded_[warp_size + rank] = own; };
    detail::for_each_rank<true>(block, offer, value);
  }
  KP_DETAIL_FLATTEN T operator[](int rank) const { return padded_[warp_size + rank]; }

 private:
  alignas(64) T padded_[warp_size + max_block_threads + warp_size];
};

template <Shuffle Mode, class Mask, class Value, class Operand, class Width>
KP_DETAIL_FLATTEN per_thread<LaneValue<ValueOf<Value>>> shuffle_all(const Block& block, const Mask&,
                                                                    const Value& value,
                                                                    const Operand& operand,
                                                                    const Width& width) {
  using T = LaneValue<ValueOf<Value>>;
  const Offered<T> lanes(block, value);
  per_thread<T> results;
  if constexpr (Mode != Shuffle::index && std::is_arithmetic_v<Operand>) {
    // All sources are at one distance, so consecutive loads and a choice do the work of a gather.
    const int distance = static_cast<unsigned>(operand) & (warp_size - 1);
    const auto choose = [&](int rank, T& result, int size) KP_DETAIL_INLINE_LAMBDA {
      const int lane = rank & (warp_size - 1), source = source_lane<Mode>(lane, distance, size);
      const T before = lanes[rank - distance], own = lanes[rank], after = lanes[rank + distance];
      const T other =
          Mode == Shuffle::up || (Mode == Shuffle::butterfly && source < lane) ? before : after;
      result = source == lane ? own : other;
    };
    if (Mode != Shuffle::butterfly || (distance & (distance - 1)) == 0) {
      detail::for_each_rank<true>(block, choose, results, width);
      return results;
    }
  }
  const auto take = [&](int rank, T& result, unsigned by, int size) KP_DETAIL_INLINE_LAMBDA {
    const int lane = rank & (warp_size - 1);
    result = lanes[rank - lane + static_cast<int>(source_lane<Mode>(lane, by, size))];
  };
  detail::for_each_rank<false>(block, take, results, operand, width);
  return results;
}

template <Vote Kind, class Mask, class Predicate>
KP_DETAIL_FLATTEN per_thread<std::conditional_t<Kind == Vote::ballot, unsigned, int>> vote_all(
    const Block& block, const Mask& mask, const Predicate& predicate) {
  unsigned ballots[max_block_threads / warp_size] = {};
  const auto cast = [&](int rank, int vote) KP_DETAIL_INLINE_LAMBDA {
    ballots[rank / warp_size] |= unsigned{(vote != 0) != (Kind == Vote::all)} << rank % warp_size;
  };
  detail::for_each_rank<false>(block, cast, predicate);

  per_thread<std::conditional_t<Kind == Vote::ballot, unsigned, int>> results;
  const auto count = [&](int rank, auto& result, unsigned named) KP_DETAIL_INLINE_LAMBDA {
    const unsigned votes = ballots[rank / warp_size] & named;
    result = Kind == Vote::ballot ? votes : (votes != 0) != (Kind == Vote::all);
  };
  detail::for_each_rank<false>(block, count, results, mask);
  return results;
}

// Each thread folds the values of the lanes that its mask names and that take part.
template <class Result, class T, class Mask, class Value, class Fold>
KP_DETAIL_FLATTEN per_thread<Result> fold_lanes(const Block& block, const Mask& mask,
                                                const Value& value, const Fold& fold) {
  const Offered<T> lanes(block, value);
  const per_thread<unsigned> present = detail::vote_all<Vote::ballot>(block, mask, 1);
  per_thread<Result> results;
  const auto take = [&](int rank, Result& result, unsigned named) {
    result = fold(lanes, rank & ~(warp_size - 1), named, lanes[rank]);
  };
  detail::for_each_rank<false>(block, take, results, present);
  return results;
}

template <class Mask, class Value>
KP_DETAIL_FLATTEN per_thread<unsigned> match_lanes(const Block& block, const Mask& mask,
                                                   const Value& value) {
  using T = LaneValue<ValueOf<Value>>;
  return detail::fold_lanes<unsigned, T>(
      block, mask, value, [](const Offered<T>& lanes, int first, unsigned named, T own) {
        unsigned same = 0;
        for (int lane = 0; lane < warp_size; ++lane)
          same |= unsigned{to_lane_bits(lanes[first + lane]) == to_lane_bits(own)} << lane;
        return same & named;
      });
}

template <Reduction Kind, class Mask, class Value>
KP_DETAIL_FLATTEN auto reduce_all(const Block& block, const Mask& mask, const Value& value) {
  using T = std::conditional_t<(Kind > Reduction::max), unsigned, LaneValue<ValueOf<Value>>>;
  return detail::fold_lanes<T, T>(
      block, mask, value, [](const Offered<T>& lanes, int first, unsigned named, T) {
        T total = lanes[first + __builtin_ctz(named)];
        while ((named &= named - 1) != 0)
          total = combine(Kind, total, lanes[first + __builtin_ctz(named)]);
        return total;
      });
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
