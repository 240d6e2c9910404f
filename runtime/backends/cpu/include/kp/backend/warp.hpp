// Each lane hands its operand to the core and waits. The last to arrive works out all results.
#pragma once

#include <type_traits>

#include <kp/acc.hpp>
#include <kp/backend/fiber_switch.hpp>
#include <kp/detail/warp_operation.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// A shuffle's parameter is its source lane, and a reduction's is its Reduction.
enum class Exchange { nothing, shuffle, vote, match, reduce };

Handover KP_DETAIL_WAIT(wait_for_lanes)(NamedLanes lanes, Exchange exchange,
                                        unsigned long long value, unsigned parameter);
Handover KP_DETAIL_WAIT(wait_for_lanes)(ActiveLanes lanes, Exchange exchange,
                                        unsigned long long value, unsigned parameter);

KP_DETAIL_INLINE unsigned place_in_block(const Acc& acc) {
  const uint3 thread = acc.thread();
  return thread.x + acc.block_size().x * (thread.y + acc.block_size().y * thread.z);
}

KP_DETAIL_TAG("gang.lane") KP_DETAIL_INLINE unsigned lane_of(const Acc& acc) {
  return place_in_block(acc) % warp_size;
}

template <class Lanes>
KP_DETAIL_TAG("warp")
KP_DETAIL_INLINE
    unsigned long long exchange_with(const Acc& acc, Lanes lanes, Exchange exchange,
                                     unsigned long long value, unsigned parameter = 0) {
  hand_over(KP_DETAIL_WAIT(wait_for_lanes)(lanes, exchange, value, parameter));
  return thread_state.lane_results[place_in_block(acc)];
}

KP_DETAIL_TAG("gang.meet") inline void sync_lanes(const Acc& acc, NamedLanes lanes) {
  exchange_with(acc, lanes, Exchange::nothing, 0);
}

// A vector form has all the lanes that are there together, and leaves out those that are not named.
KP_DETAIL_INLINE unsigned named(NamedLanes lanes) { return lanes.mask; }
KP_DETAIL_INLINE unsigned named(ActiveLanes) { return ~0U; }

template <class Word, class Lanes>
KP_DETAIL_TAG("gang.shuffle")
inline Word word_of_lane(const Acc& acc, Lanes lanes, Word word, unsigned source) {
  return static_cast<Word>(exchange_with(acc, lanes, Exchange::shuffle, word, source));
}

template <class Lanes>
KP_DETAIL_TAG("gang.ballot")
inline unsigned ballot_of_lanes(const Acc& acc, Lanes lanes, bool holds) {
  return static_cast<unsigned>(exchange_with(acc, lanes, Exchange::vote, holds));
}

template <Shuffle Mode, class T, class Lanes>
inline T shuffle(const Acc& acc, Lanes lanes, T value, unsigned operand, int width) {
  using Word = std::conditional_t<sizeof(T) <= sizeof(unsigned), unsigned, unsigned long long>;
  const unsigned source = source_lane<Mode>(lane_of(acc), operand, width);
  const Word word = word_of_lane(acc, lanes, static_cast<Word>(to_lane_bits(value)), source);
  return from_lane_bits<T>((~named(lanes) >> source & 1) != 0 && source != lane_of(acc) ? 0 : word);
}

template <class Lanes>
inline unsigned vote(const Acc& acc, Lanes lanes, int predicate) {
  return ballot_of_lanes(acc, lanes, predicate != 0) & named(lanes);
}

inline unsigned lanes_of(const Acc& acc, ActiveLanes lanes) { return vote(acc, lanes, 1); }

template <class T>
inline unsigned match(const Acc& acc, NamedLanes lanes, T value) {
  return static_cast<unsigned>(exchange_with(acc, lanes, Exchange::match, to_lane_bits(value)));
}

// Widened to long long, signed and unsigned operands both keep their order.
template <Reduction Kind, class T>
inline T reduce(const Acc& acc, NamedLanes lanes, T value) {
  return static_cast<T>(exchange_with(acc, lanes, Exchange::reduce, static_cast<long long>(value),
                                      static_cast<unsigned>(Kind)));
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
