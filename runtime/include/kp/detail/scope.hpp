// Lets a collective be written once for both kernel forms. Its scope is an Acc, with plain values
// as operands, or a Block, with any of block form's operands. For either:
//
//   each(scope, body, operands...)    calls body(acc, values...) for the scope's threads
//   share_out(scope, count, body)     calls body(i) for each i below count, once in the block
//   exchange<Mode, T>(scope, value, operand, width)   a shuffle within segments of `width` lanes
#pragma once

#include <kp/kernel/block_collectives.hpp>
#include <kp/shared_memory.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <class Scope, class T>
using Each = std::conditional_t<std::is_same_v<Scope, Acc>, T, per_thread<T>>;

KP_DETAIL_FLATTEN unsigned rank_in_block(const Acc& acc) {
  const uint3 thread = acc.thread();
  return thread.x + acc.block_size().x * (thread.y + acc.block_size().y * thread.z);
}

KP_DETAIL_FLATTEN unsigned threads_in(const Block& block) {
  return block.size().x * block.size().y * block.size().z;
}

KP_DETAIL_FLATTEN unsigned lane_in_warp(const Acc& acc) { return rank_in_block(acc) % warp_size; }

// The lanes of the caller's segment.
KP_DETAIL_FLATTEN unsigned segment_mask(const Acc& acc, unsigned width) {
  return all_lanes >> (warp_size - width) << (lane_in_warp(acc) & ~(width - 1));
}

// A shuffle of any type that can be copied as bytes.
template <Shuffle Mode, class T>
KP_FN_ACC inline T shuffle_bytes(const Acc& acc, unsigned mask, T value, unsigned operand,
                                 int width = warp_size) {
  using Word = std::conditional_t<sizeof(T) <= 4, unsigned, unsigned long long>;
  Word words[(sizeof(T) + sizeof(Word) - 1) / sizeof(Word)] = {};
  __builtin_memcpy(words, static_cast<const void*>(&value), sizeof value);
  for (Word& word : words) word = shuffle<Mode, Word>(acc, NamedLanes{mask}, word, operand, width);
  __builtin_memcpy(static_cast<void*>(&value), words, sizeof value);
  return value;
}

template <class Body, class... Operands>
KP_DETAIL_FLATTEN void each(const Acc& acc, const Body& body, Operands&... operands) {
  body(acc, operands...);
}

template <class Body>
KP_DETAIL_FLATTEN void share_out(const Acc& acc, int count, const Body& body) {
  for (int i = rank_in_block(acc); i < count; i += threads_in(acc)) body(i);
}

template <Shuffle Mode, class T, class Operand>
KP_DETAIL_FLATTEN T exchange(const Acc& acc, T value, const Operand& operand, int width) {
  return shuffle_bytes<Mode, T>(acc, segment_mask(acc, width), value, operand, width);
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp

#include <kp/backend/block_scope.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Each thread's `body(acc, values...)`.
template <class T, class Body, class... Operands>
KP_DETAIL_FLATTEN T gather(const Acc& acc, const Body& body, Operands&... operands) {
  return body(acc, operands...);
}
template <class T, class Body, class... Operands>
KP_DETAIL_FLATTEN per_thread<T> gather(const Block& block, const Body& body,
                                       Operands&... operands) {
  per_thread<T> results;
  const auto keep = [&](const Acc& acc, T& result, auto&... values) {
    result = body(acc, values...);
  };
  detail::each(block, keep, results, operands...);
  return results;
}

template <class T, class Scope, class Value>
KP_DETAIL_FLATTEN Each<Scope, T> copy_of(const Scope& scope, const Value& value) {
  return detail::gather<T>(scope, [](const Acc&, T own) { return own; }, value);
}

// The sum so far along each segment of `Width` lanes.
template <int Width, class T, class Scope, class Value, class Operation>
KP_FN_ACC inline Each<Scope, T> scan_lanes(const Scope& scope, const Value& value,
                                           Operation& operation) {
  auto sums = detail::copy_of<T>(scope, value);
  KP_UNROLL
  for (unsigned step = 1; step < Width; step *= 2) {
    const auto earlier = detail::exchange<Shuffle::up, T>(scope, sums, step, Width);
    const auto add = [&](const Acc& acc, T& sum, const T& before) {
      if (lane_in_warp(acc) % Width >= step) sum = operation(before, sum);
    };
    detail::each(scope, add, sums, earlier);
  }
  return sums;
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
