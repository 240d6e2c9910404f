// CUB's device-wide histograms of one channel, on every back end.
#pragma once

#include <kp/backend/histogram.hpp>
#include <kp/cub/device_call.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace cub {

struct DeviceHistogram {
  template <class Samples, class Counter, class Level>
  static CallerStatus HistogramEven(KP_DETAIL_STORAGE, Samples samples, Counter* counters,
                                    int levels, Level lowest, Level limit, size_t count,
                                    KP_DETAIL_QUEUE) {
    return CallerStatus(kp::detail::wide::histogram_even(KP_DETAIL_JOB, samples, count, counters,
                                                         levels, lowest, limit));
  }

  template <class Samples, class Counter, class Level>
  static CallerStatus HistogramRange(KP_DETAIL_STORAGE, Samples samples, Counter* counters,
                                     int levels, const Level* edges, size_t count,
                                     KP_DETAIL_QUEUE) {
    return CallerStatus(
        kp::detail::wide::histogram_range(KP_DETAIL_JOB, samples, count, counters, levels, edges));
  }
};

}  // namespace cub
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
