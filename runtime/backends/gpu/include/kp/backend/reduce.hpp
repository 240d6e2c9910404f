// Reductions on a GPU.
#pragma once

#include <kp/backend/device_wide.hpp>

#ifdef KP_BACKEND_CUDA
#include <cub/device/device_reduce.cuh>
#include <cub/device/device_segmented_reduce.cuh>
#else
#include <kp/backend/rocprim.hpp>
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::wide {

template <class Input, class Output, class Combine, class T>
Error reduce(const Job& job, Input input, Output output, size_t count, Combine combine, T initial) {
#ifdef KP_BACKEND_CUDA
  return KP_DETAIL_LIBRARY_CALL(DeviceReduce::Reduce, input, output, count, combine, initial);
#else
  return KP_DETAIL_LIBRARY_CALL(reduce, input, output, initial, count, combine);
#endif
}

template <class Input, class Output, class Begins, class Ends, class Combine, class T>
Error reduce_segments(const Job& job, Input input, Output output, size_t segments, Begins begins,
                      Ends ends, Combine combine, T initial) {
  return KP_DETAIL_LIBRARY_CALL(KP_DETAIL_ON_CUDA(DeviceSegmentedReduce::Reduce, segmented_reduce),
                                input, output, segments, begins, ends, combine, initial);
}

template <class Keys, class Unique, class Values, class Totals, class Count, class Combine>
Error reduce_by_key(const Job& job, Keys keys, Unique unique_keys, Values values, Totals totals,
                    Count runs, Combine combine, size_t count) {
#ifdef KP_BACKEND_CUDA
  return KP_DETAIL_LIBRARY_CALL(DeviceReduce::ReduceByKey, keys, unique_keys, values, totals, runs,
                                combine, count);
#else
  return KP_DETAIL_LIBRARY_CALL(reduce_by_key, keys, values, count, unique_keys, totals, runs,
                                combine, ::rocprim::equal_to<ValueOf<Keys> >());
#endif
}

}  // namespace detail::wide
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
