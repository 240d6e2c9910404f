// On a CPU the regions of a block run in order, so a barrier is nothing, and a warp operation is a
// step over whole arrays.
#pragma once

#include <kp/backend/region.hpp>
#include <kp/barrier.hpp>
#include <kp/warp.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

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

// Reading a lane that does not take part is undefined in CUDA. It gives zero here, as it usually
// does on NVIDIA's GPUs.
template <Shuffle Mode, class Mask, class Value, class Operand, class Width>
KP_DETAIL_FLATTEN auto shuffle_all(const Block& block, const Mask&, const Value& value,
                                   const Operand& operand, const Width& width) {
  using T = LaneValue<ValueOf<Value>>;
  per_thread<T> results;
  alignas(64) T padded[warp_size + max_block_threads + warp_size];
  T* const lanes = padded + warp_size;
  const int threads = block.size().x * block.size().y * block.size().z;
  if (block.runs_ ? block.run_count_ > 0 : threads % warp_size != 0) {
    const Run* last = block.runs_ ? block.runs_ + block.run_count_ - 1 : nullptr;
    const int begin = last ? block.runs_->first_rank + block.runs_->begin : threads;
    const int end = last ? last->first_rank + last->end : threads;
    for (int warp = begin / warp_size * warp_size; warp < end; warp += warp_size)
      __builtin_memset(lanes + warp, 0, warp_size * sizeof(T));
  }
  const auto offer = [&](int rank, T own) KP_DETAIL_INLINE_LAMBDA { lanes[rank] = own; };
  detail::for_each_rank<true>(block, offer, value);

  const auto take = [&](int rank, T& result, unsigned by, int size) KP_DETAIL_INLINE_LAMBDA {
    const int lane = rank & (warp_size - 1), distance = by & (warp_size - 1);
    const int source = source_lane<Mode>(lane, by, size);
    if constexpr (Mode == Shuffle::up || Mode == Shuffle::down) {
      // Two consecutive loads and a choice, where one load from `source` would be a gather.
      const T own = lanes[rank],
              other = lanes[Mode == Shuffle::up ? rank - distance : rank + distance];
      result = source == lane ? own : other;
    } else {
      result = lanes[rank - lane + source];
    }
  };
  detail::for_each_rank<true>(block, take, results, operand, width);
  return results;
}

template <Vote Kind, class Mask, class Predicate>
KP_DETAIL_FLATTEN auto vote_all(const Block& block, const Mask& mask, const Predicate& predicate) {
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

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
