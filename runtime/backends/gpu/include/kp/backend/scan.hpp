// Scans on a GPU.
#pragma once

#include <kp/backend/device_wide.hpp>

#ifdef KP_BACKEND_CUDA
#include <cub/device/device_scan.cuh>
#else
#include <kp/backend/rocprim.hpp>
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::wide {

template <class Input, class Output, class Combine>
Error inclusive_scan(const Job& job, Input input, Output output, size_t count, Combine combine) {
#ifdef KP_BACKEND_CUDA
  return KP_DETAIL_LIBRARY_CALL(DeviceScan::InclusiveScan, input, output, combine, count);
#else
  return KP_DETAIL_LIBRARY_CALL(inclusive_scan, input, output, count, combine);
#endif
}

template <class Input, class Output, class Combine, class T>
Error exclusive_scan(const Job& job, Input input, Output output, size_t count, Combine combine,
                     T initial) {
#ifdef KP_BACKEND_CUDA
  return KP_DETAIL_LIBRARY_CALL(DeviceScan::ExclusiveScan, input, output, combine, initial, count);
#else
  return KP_DETAIL_LIBRARY_CALL(exclusive_scan, input, output, initial, count, combine);
#endif
}

}  // namespace detail::wide
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
