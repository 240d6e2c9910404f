// CUB's device-wide scans, on every back end.
#pragma once

#include <kp/backend/scan.hpp>
#include <kp/cub/device_call.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace cub {

struct DeviceScan {
  template <class Input, class Output, class Combine>
  static CallerStatus InclusiveScan(KP_DETAIL_STORAGE, Input input, Output output, Combine combine,
                                    size_t count, KP_DETAIL_QUEUE) {
    namespace wide = kp::detail::wide;
    using Total = wide::Accumulated<Combine, wide::ValueOf<Input>, Input>;
    return CallerStatus(wide::inclusive_scan(KP_DETAIL_JOB, wide::as<Total>(input), output, count,
                                             wide::Typed<Total, Combine>{combine}));
  }

  template <class Input, class Output, class Combine, class T>
  static CallerStatus ExclusiveScan(KP_DETAIL_STORAGE, Input input, Output output, Combine combine,
                                    T initial, size_t count, KP_DETAIL_QUEUE) {
    namespace wide = kp::detail::wide;
    using Total = wide::Accumulated<Combine, T, Input>;
    return CallerStatus(wide::exclusive_scan(KP_DETAIL_JOB, wide::as<Total>(input), output, count,
                                             wide::Typed<Total, Combine>{combine},
                                             static_cast<Total>(initial)));
  }

  template <class Input, class Output>
  static CallerStatus InclusiveSum(KP_DETAIL_STORAGE, Input input, Output output, size_t count,
                                   KP_DETAIL_QUEUE) {
    return InclusiveScan(storage, bytes, input, output, std::plus<>(), count, queue);
  }

  template <class Input, class Output>
  static CallerStatus ExclusiveSum(KP_DETAIL_STORAGE, Input input, Output output, size_t count,
                                   KP_DETAIL_QUEUE) {
    return ExclusiveScan(storage, bytes, input, output, std::plus<>(),
                         kp::detail::wide::ValueOf<Input>{}, count, queue);
  }

  // The same in place.
  template <class Data>
  static CallerStatus InclusiveSum(KP_DETAIL_STORAGE, Data data, size_t count,
                                   CallerQueue queue = nullptr) {
    return InclusiveSum(storage, bytes, data, data, count, queue);
  }
  template <class Data>
  static CallerStatus ExclusiveSum(KP_DETAIL_STORAGE, Data data, size_t count,
                                   CallerQueue queue = nullptr) {
    return ExclusiveSum(storage, bytes, data, data, count, queue);
  }
};

}  // namespace cub
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
