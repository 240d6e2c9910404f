// Histograms on a GPU.
#pragma once

#include <kp/backend/device_wide.hpp>

#ifdef KP_BACKEND_CUDA
#include <cub/device/device_histogram.cuh>
#else
#include <kp/backend/rocprim.hpp>
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::wide {

template <class Samples, class Counter, class Level>
Error histogram_even(const Job& job, Samples samples, size_t count, Counter* counters, int levels,
                     Level lowest, Level limit) {
#ifdef KP_BACKEND_CUDA
  return KP_DETAIL_LIBRARY_CALL(DeviceHistogram::HistogramEven, samples, counters, levels, lowest,
                                limit, static_cast<ptrdiff_t>(count));
#else
  return KP_DETAIL_LIBRARY_CALL(histogram_even, samples, count, counters, levels, lowest, limit);
#endif
}

template <class Samples, class Counter, class Level>
Error histogram_range(const Job& job, Samples samples, size_t count, Counter* counters, int levels,
                      const Level* edges) {
#ifdef KP_BACKEND_CUDA
  return KP_DETAIL_LIBRARY_CALL(DeviceHistogram::HistogramRange, samples, counters, levels, edges,
                                static_cast<ptrdiff_t>(count));
#else
  return KP_DETAIL_LIBRARY_CALL(histogram_range, samples, count, counters, levels,
                                const_cast<Level*>(edges));
#endif
}

}  // namespace detail::wide
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
