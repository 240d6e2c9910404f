// CUB's warp primitives, by shuffles on every back end. They need no storage.
#pragma once

#include <kp/cub/utilities.hpp>
#include <kp/detail/scope.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

template <class Self, int Width>
struct WarpPrimitive {
  static_assert(Width <= warp_size && (Width & (Width - 1)) == 0,
                "A logical warp's size must be a power of two");
  // Block form drops the uses of a variable of this type.
  struct __attribute__((unused)) TempStorage {};

  WarpPrimitive() = default;
  KP_FN_ACC explicit WarpPrimitive(TempStorage&) {}
};

}  // namespace detail

namespace cub {

// The first lane gets the result.
template <class T, int Width = warp_size, int LegacyArch = 0>
struct WarpReduce : detail::WarpPrimitive<WarpReduce<T, Width, LegacyArch>, Width> {
  using WarpReduce::WarpPrimitive::WarpPrimitive;

  template <class Scope, class Value, class Operation, class Count = int>
  static KP_FN_ACC detail::Each<Scope, T> Reduce(const Scope& scope, const Value& value,
                                                 Operation operation,
                                                 const Count& valid = Count{Width}) {
    auto sums = detail::copy_of<T>(scope, value);
    KP_UNROLL
    for (int step = 1; step < Width; step *= 2) {
      const auto later = detail::exchange<detail::Shuffle::down, T>(scope, sums, step, Width);
      const auto add = [&](const Acc& acc, T& sum, const T& after, int count) {
        const int source = detail::lane_in_warp(acc) % Width + step;
        if (source < Width && source < count) sum = operation(sum, after);
      };
      detail::each(scope, add, sums, later, valid);
    }
    return sums;
  }

#define KP_DETAIL_REDUCTION(name)                                                             \
  template <class Scope, class Value, class... Count>                                         \
  static KP_FN_ACC auto name(const Scope& scope, const Value& value, const Count&... valid) { \
    return Reduce(scope, value, cub::name(), valid...);                                       \
  }
  KP_DETAIL_REDUCTION(Sum)
  KP_DETAIL_REDUCTION(Max)
  KP_DETAIL_REDUCTION(Min)
#undef KP_DETAIL_REDUCTION
};

// A last argument, where there is one more, gets the warp's total.
template <class T, int Width = warp_size, int LegacyArch = 0>
struct WarpScan : detail::WarpPrimitive<WarpScan<T, Width, LegacyArch>, Width> {
  using WarpScan::WarpPrimitive::WarpPrimitive;

  template <class Scope, class Value, class Output, class Operation, class... Total>
  static KP_FN_ACC void InclusiveScan(const Scope& scope, const Value& value, Output& output,
                                      Operation operation, Total&... total) {
    const auto sums = detail::scan_lanes<Width, T>(scope, value, operation);
    set(scope, output, sums);
    (set(scope, total, Broadcast(scope, sums, Width - 1)), ...);
  }

  template <class Scope, class Value, class Output, class Third, class... Rest>
  static KP_FN_ACC void ExclusiveScan(const Scope& scope, const Value& value, Output& output,
                                      const Third& third, Rest&&... rest) {
    if constexpr (std::is_convertible_v<detail::OperandType<const Third>, T>)
      scan_from<true>(scope, value, output, third, rest...);
    else
      scan_from<false>(scope, value, output, T{}, third, rest...);
  }

  template <class Scope, class Value, class Output, class... Total>
  static KP_FN_ACC void InclusiveSum(const Scope& scope, const Value& value, Output& output,
                                     Total&... total) {
    InclusiveScan(scope, value, output, cub::Sum(), total...);
  }
  template <class Scope, class Value, class Output, class... Total>
  static KP_FN_ACC void ExclusiveSum(const Scope& scope, const Value& value, Output& output,
                                     Total&... total) {
    scan_from<false>(scope, value, output, T{}, cub::Sum(), total...);
  }

  template <class Scope, class Value, class Inclusive, class Exclusive, class Operation>
  static KP_FN_ACC void Scan(const Scope& scope, const Value& value, Inclusive& inclusive,
                             Exclusive& exclusive, Operation operation) {
    InclusiveScan(scope, value, inclusive, operation);
    set(scope, exclusive, detail::exchange<detail::Shuffle::up, T>(scope, inclusive, 1, Width));
  }

  template <class Scope, class Value, class Lane>
  static KP_FN_ACC auto Broadcast(const Scope& scope, const Value& value, const Lane& lane) {
    return detail::exchange<detail::Shuffle::index, T>(scope, detail::copy_of<T>(scope, value),
                                                       lane, Width);
  }

 private:
  template <class Scope, class Output, class Value>
  static KP_FN_ACC void set(const Scope& scope, Output& output, const Value& value) {
    detail::each(scope, [](const Acc&, T& target, const T& own) { target = own; }, output, value);
  }

  template <bool IsSeeded, class Scope, class Value, class Output, class Seed, class Operation,
            class... Total>
  static KP_FN_ACC void scan_from(const Scope& scope, const Value& value, Output& output,
                                  const Seed& seed, Operation operation, Total&... total) {
    const auto sums = detail::scan_lanes<Width, T>(scope, value, operation);
    const auto earlier = detail::exchange<detail::Shuffle::up, T>(scope, sums, 1, Width);
    const auto start = [&](const Acc& acc, const T& before, const T& first) -> T {
      if (detail::lane_in_warp(acc) % Width == 0) return first;
      return IsSeeded ? T(operation(first, before)) : before;
    };
    set(scope, output, detail::gather<T>(scope, start, earlier, seed));
    (set(scope, total, Broadcast(scope, sums, Width - 1)), ...);
  }
};

KP_DETAIL_FLATTEN unsigned LaneId(const Acc& acc) { return detail::lane_in_warp(acc); }
KP_DETAIL_FLATTEN unsigned LaneMaskLt(const Acc& acc) { return (1U << LaneId(acc)) - 1; }
KP_DETAIL_FLATTEN unsigned LaneMaskLe(const Acc& acc) { return (2U << LaneId(acc)) - 1; }
KP_DETAIL_FLATTEN unsigned LaneMaskGt(const Acc& acc) { return ~LaneMaskLe(acc); }
KP_DETAIL_FLATTEN unsigned WarpId(const Acc& acc) { return detail::rank_in_block(acc) / warp_size; }
KP_DETAIL_FLATTEN int RowMajorTid(const Acc& acc, int width, int height, int depth) {
  return ((depth == 1 ? 0 : acc.thread().z * height) + (height == 1 ? 0 : acc.thread().y)) * width +
         acc.thread().x;
}
KP_DETAIL_FLATTEN unsigned LaneMaskGe(const Acc& acc) { return ~LaneMaskLt(acc); }

template <int Width, class T>
KP_FN_ACC T ShuffleIndex(const Acc& acc, T value, int lane, unsigned mask) {
  return detail::shuffle_bytes<detail::Shuffle::index>(acc, mask, value, lane, Width);
}
template <int Width, class T>
KP_FN_ACC T ShuffleUp(const Acc& acc, T value, int delta, int first_lane, unsigned mask) {
  const T found = detail::shuffle_bytes<detail::Shuffle::up>(acc, mask, value, delta, Width);
  return static_cast<int>(LaneId(acc) % Width) - delta >= first_lane ? found : value;
}
template <int Width, class T>
KP_FN_ACC T ShuffleDown(const Acc& acc, T value, int delta, int last_lane, unsigned mask) {
  const T found = detail::shuffle_bytes<detail::Shuffle::down>(acc, mask, value, delta, Width);
  return static_cast<int>(LaneId(acc) % Width) + delta <= last_lane ? found : value;
}

}  // namespace cub
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
