// Warp operations over each vendor's vote and shuffle, for where no instruction does the job.
#pragma once

#include <type_traits>

#ifdef KP_BACKEND_CUDA
#include <kp/backend/lanes_cuda.hpp>
#else
#include <kp/backend/lanes_hip.hpp>
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

KP_FN_ACC inline unsigned lanes_of(const Acc&, NamedLanes lanes) { return lanes.mask; }

template <class Lanes>
KP_FN_ACC inline unsigned vote(const Acc& acc, Lanes lanes, int predicate) {
  return native_vote(lanes_of(acc, lanes), predicate);
}

template <Shuffle Mode, class T, class Lanes>
KP_FN_ACC inline T shuffle(const Acc& acc, Lanes lanes, T value, unsigned operand, int width) {
  if constexpr (std::is_arithmetic_v<T>) {
    return native_shuffle<Mode>(lanes_of(acc, lanes), value, operand, width);
  } else {
    const std::conditional_t<sizeof(T) <= 4, unsigned, unsigned long long> bits =
        to_lane_bits(value);
    return from_lane_bits<T>(native_shuffle<Mode>(lanes_of(acc, lanes), bits, operand, width));
  }
}

// Every lane visits the value of each of `others` in turn.
template <class T, class Visit>
KP_FN_ACC inline void visit_lanes(NamedLanes lanes, unsigned others, T value, Visit visit) {
  for (; others != 0; others &= others - 1) {
    const unsigned lane = __ffs(static_cast<int>(others)) - 1;
    visit(lane, native_shuffle<Shuffle::index>(lanes.mask, value, lane, warp_size));
  }
}

template <class T>
KP_FN_ACC inline unsigned match(const Acc&, NamedLanes lanes, T value) {
#if defined(KP_BACKEND_CUDA) && KP_ARCH >= 700
  return __match_any_sync(lanes.mask, value);
#else
  unsigned same = 0;
  visit_lanes(lanes, native_vote(lanes.mask, 1), value, [&](unsigned lane, T other) {
    if (to_lane_bits(other) == to_lane_bits(value)) same |= 1U << lane;
  });
  return same;
#endif
}

template <Reduction Kind, class T>
KP_FN_ACC inline T reduce(const Acc&, NamedLanes lanes, T value) {
#if defined(KP_BACKEND_CUDA) && KP_ARCH >= 800
  switch (Kind) {
    case Reduction::add: return __reduce_add_sync(lanes.mask, value);
    case Reduction::min: return __reduce_min_sync(lanes.mask, value);
    case Reduction::max: return __reduce_max_sync(lanes.mask, value);
    case Reduction::bit_and: return __reduce_and_sync(lanes.mask, static_cast<unsigned>(value));
    case Reduction::bit_or: return __reduce_or_sync(lanes.mask, static_cast<unsigned>(value));
    default: return __reduce_xor_sync(lanes.mask, static_cast<unsigned>(value));
  }
#else
  const unsigned present = native_vote(lanes.mask, 1);
  if (present == ~0U) {
    for (unsigned bit = warp_size / 2; bit != 0; bit /= 2) {
      value =
          combine(Kind, value, native_shuffle<Shuffle::butterfly>(present, value, bit, warp_size));
    }
    return value;
  }
  T total = native_shuffle<Shuffle::index>(lanes.mask, value, __ffs(static_cast<int>(present)) - 1,
                                           warp_size);
  visit_lanes(lanes, present & (present - 1), value,
              [&](unsigned, T other) { total = combine(Kind, total, other); });
  return total;
#endif
}

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
