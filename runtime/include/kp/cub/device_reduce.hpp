// CUB's device-wide reductions, on every back end.
#pragma once

#include <kp/backend/reduce.hpp>
#include <kp/cub/iterators.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace cub {

struct DeviceReduce {
  template <class Input, class Output, class Combine, class T>
  static CallerStatus Reduce(KP_DETAIL_STORAGE, Input input, Output output, size_t count,
                             Combine combine, T initial, KP_DETAIL_QUEUE) {
    namespace wide = kp::detail::wide;
    using Total = wide::Accumulated<Combine, T, Input>;
    return CallerStatus(wide::reduce(KP_DETAIL_JOB, wide::as<Total>(input), output, count,
                                     wide::Typed<Total, Combine>{combine},
                                     static_cast<Total>(initial)));
  }

  template <class Input, class Output>
  static CallerStatus Sum(KP_DETAIL_STORAGE, Input input, Output output, size_t count,
                          KP_DETAIL_QUEUE) {
    return Reduce(storage, bytes, input, output, count, std::plus<>(),
                  kp::detail::wide::ResultOf<Output, Input>{}, queue);
  }

  template <class Input, class Output>
  static CallerStatus Min(KP_DETAIL_STORAGE, Input input, Output output, size_t count,
                          KP_DETAIL_QUEUE) {
    return Reduce(storage, bytes, input, output, count, cub::Min(),
                  (std::numeric_limits<kp::detail::wide::ValueOf<Input>>::max)(), queue);
  }

  template <class Input, class Output>
  static CallerStatus Max(KP_DETAIL_STORAGE, Input input, Output output, size_t count,
                          KP_DETAIL_QUEUE) {
    return Reduce(storage, bytes, input, output, count, cub::Max(),
                  std::numeric_limits<kp::detail::wide::ValueOf<Input>>::lowest(), queue);
  }

  template <class Input, class Output>
  static CallerStatus ArgMin(KP_DETAIL_STORAGE, Input input, Output output, size_t count,
                             KP_DETAIL_QUEUE) {
    return extreme<cub::ArgMin>(storage, bytes, input, output, count, queue, 1);
  }

  template <class Input, class Output>
  static CallerStatus ArgMax(KP_DETAIL_STORAGE, Input input, Output output, size_t count,
                             KP_DETAIL_QUEUE) {
    return extreme<cub::ArgMax>(storage, bytes, input, output, count, queue, -1);
  }

  template <class Input, class Output, class Combine, class Function, class T>
  static CallerStatus TransformReduce(KP_DETAIL_STORAGE, Input input, Output output, size_t count,
                                      Combine combine, Function function, T initial,
                                      KP_DETAIL_QUEUE) {
    using Term = std::decay_t<std::invoke_result_t<Function&, kp::detail::wide::ValueOf<Input>>>;
    return Reduce(storage, bytes, kp::detail::wide::map<Term>(function, input), output, count,
                  combine, initial, queue);
  }

  template <class Keys, class Unique, class Values, class Totals, class Count, class Combine>
  static CallerStatus ReduceByKey(KP_DETAIL_STORAGE, Keys keys, Unique unique_keys, Values values,
                                  Totals totals, Count runs, Combine combine, size_t count,
                                  KP_DETAIL_QUEUE) {
    namespace wide = kp::detail::wide;
    using Total = wide::Accumulated<Combine, wide::ValueOf<Values>, Values>;
    return CallerStatus(wide::reduce_by_key(KP_DETAIL_JOB, keys, unique_keys,
                                            wide::as<Total>(values), totals, runs,
                                            wide::Typed<Total, Combine>{combine}, count));
  }

 private:
  // Any element beats the initial pair, if need be by its index. With no element, CUB gives
  // index 1.
  template <class Choose, class Input, class Output>
  static CallerStatus extreme(KP_DETAIL_STORAGE, Input input, Output output, size_t count,
                              CallerQueue queue, int sign) {
    using Pair = kp::detail::wide::ValueOf<Output>;
    using Index = decltype(Pair::key);
    using T = decltype(Pair::value);
    using Limits = std::numeric_limits<T>;
    const T worst = Limits::has_infinity && count > 0 ? static_cast<T>(sign * Limits::infinity())
                    : sign > 0                        ? (Limits::max)()
                                                      : Limits::lowest();
    const Index index = count > 0 ? (std::numeric_limits<Index>::max)() : 1;
    return Reduce(storage, bytes, ArgIndexInputIterator<Input, Index, T>(input), output, count,
                  Choose(), Pair(index, worst), queue);
  }
};

struct DeviceSegmentedReduce {
  template <class Input, class Output, class Begins, class Ends, class Combine, class T>
  static CallerStatus Reduce(KP_DETAIL_STORAGE, Input input, Output output, size_t segments,
                             Begins begins, Ends ends, Combine combine, T initial,
                             KP_DETAIL_QUEUE) {
    namespace wide = kp::detail::wide;
    using Total = wide::Accumulated<Combine, T, Input>;
    return CallerStatus(
        wide::reduce_segments(KP_DETAIL_JOB, wide::as<Total>(input), output, segments, begins, ends,
                              wide::Typed<Total, Combine>{combine}, static_cast<Total>(initial)));
  }

#define KP_DETAIL_SEGMENTED(name, combine, ...)                                                \
  template <class Input, class Output, class Begins, class Ends>                               \
  static CallerStatus name(KP_DETAIL_STORAGE, Input input, Output output, size_t segments,     \
                           Begins begins, Ends ends, KP_DETAIL_QUEUE) {                        \
    return Reduce(storage, bytes, input, output, segments, begins, ends, combine, __VA_ARGS__, \
                  queue);                                                                      \
  }
  KP_DETAIL_SEGMENTED(Sum, std::plus<>(), kp::detail::wide::ResultOf<Output, Input>{})
  KP_DETAIL_SEGMENTED(Min, cub::Min(),
                      (std::numeric_limits<kp::detail::wide::ValueOf<Input>>::max)())
  KP_DETAIL_SEGMENTED(Max, cub::Max(),
                      std::numeric_limits<kp::detail::wide::ValueOf<Input>>::lowest())
#undef KP_DETAIL_SEGMENTED
};

struct DeviceRunLengthEncode {
  template <class Input, class Unique, class Lengths, class Count>
  static CallerStatus Encode(KP_DETAIL_STORAGE, Input input, Unique unique, Lengths lengths,
                             Count runs, size_t count, KP_DETAIL_QUEUE) {
    return DeviceReduce::ReduceByKey(
        storage, bytes, input, unique,
        ConstantInputIterator<kp::detail::wide::ResultOf<Lengths, size_t*>>(1), lengths, runs,
        std::plus<>(), count, queue);
  }
};

}  // namespace cub
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
