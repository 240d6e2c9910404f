// The vocabulary between <kp/warp.hpp> and the back ends.
#pragma once

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

enum class Shuffle { index, up, down, butterfly };
enum class Reduction { add, min, max, bit_and, bit_or, bit_xor };
enum class Vote { count, ballot, any, all };

// The lanes that take part: those of a mask, or those that are at a source line together.
struct NamedLanes {
  unsigned mask;
};
struct ActiveLanes {
  int line;
};

// The lane that `lane` reads from. A source beyond the edge of its segment is the lane itself,
// except that a butterfly may reach an earlier segment.
template <Shuffle Mode>
KP_FN_HOST_ACC constexpr unsigned source_lane(unsigned lane, unsigned operand, int width) {
  const unsigned within = static_cast<unsigned>(width - 1) & 31;
  const unsigned first = lane & ~within, last = first | within, amount = operand & 31;
  if (Mode == Shuffle::index) return first | (amount & within);
  if (Mode == Shuffle::up) return lane >= first + amount ? lane - amount : lane;
  const unsigned source = Mode == Shuffle::down ? lane + amount : lane ^ amount;
  return source <= last ? source : lane;
}

template <class T>
KP_FN_HOST_ACC constexpr T combine(Reduction reduction, T left, T right) {
  switch (reduction) {
    case Reduction::add: return static_cast<T>(static_cast<unsigned long long>(left) + right);
    case Reduction::min: return right < left ? right : left;
    case Reduction::max: return right > left ? right : left;
    case Reduction::bit_and: return left & right;
    case Reduction::bit_or: return left | right;
    default: return left ^ right;
  }
}

template <class T>
KP_FN_HOST_ACC inline unsigned long long to_lane_bits(T value) {
  unsigned long long bits = 0;
  __builtin_memcpy(&bits, &value, sizeof value);
  return bits;
}

template <class T>
KP_FN_HOST_ACC inline T from_lane_bits(unsigned long long bits) {
  T value;
  __builtin_memcpy(static_cast<void*>(&value), &bits, sizeof value);
  return value;
}

// Overload resolution among these promotes an operand as CUDA's overload sets do.
KP_FN_HOST_ACC int lane_value(int);
KP_FN_HOST_ACC unsigned lane_value(unsigned);
KP_FN_HOST_ACC long lane_value(long);
KP_FN_HOST_ACC unsigned long lane_value(unsigned long);
KP_FN_HOST_ACC long long lane_value(long long);
KP_FN_HOST_ACC unsigned long long lane_value(unsigned long long);
KP_FN_HOST_ACC float lane_value(float);
KP_FN_HOST_ACC double lane_value(double);

template <class T>
struct LaneType {
  using Type = decltype(detail::lane_value(*static_cast<T*>(nullptr)));
};

template <class T>
using LaneValue = typename LaneType<T>::Type;

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
