// Compaction on a GPU.
#pragma once

#include <kp/backend/device_wide.hpp>

#ifdef KP_BACKEND_CUDA
#include <cub/device/device_partition.cuh>
#include <cub/device/device_select.cuh>
#else
#include <kp/backend/rocprim.hpp>
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::wide {

template <class Input, class Flags, class Output, class Count>
Error select(const Job& job, Input input, Flags flags, Output output, Count selected,
             size_t count) {
  return KP_DETAIL_LIBRARY_CALL(KP_DETAIL_ON_CUDA(DeviceSelect::Flagged, select), input, flags,
                                output, selected, count);
}

template <class Input, class Flags, class Output, class Count>
Error partition(const Job& job, Input input, Flags flags, Output output, Count selected,
                size_t count) {
  return KP_DETAIL_LIBRARY_CALL(KP_DETAIL_ON_CUDA(DevicePartition::Flagged, partition), input,
                                flags, output, selected, count);
}

template <class Input, class Output, class Count>
Error unique(const Job& job, Input input, Output output, Count selected, size_t count) {
#ifdef KP_BACKEND_CUDA
  return KP_DETAIL_LIBRARY_CALL(DeviceSelect::Unique, input, output, selected, count);
#else
  return KP_DETAIL_LIBRARY_CALL(unique, input, output, selected, count,
                                ::rocprim::equal_to<ValueOf<Input> >());
#endif
}

}  // namespace detail::wide
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
