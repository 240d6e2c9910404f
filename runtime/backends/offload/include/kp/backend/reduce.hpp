// Each piece is reduced, and then the totals of the pieces.
#pragma once

#include <kp/backend/device_wide.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::wide {

template <class Input, class Output, class Combine, class T>
Error reduce_levels(const Job& job, Input input, Output output, size_t count, Combine combine,
                    T initial, T* totals) {
  if (count <= piece) {
    return wide::each_index(job, 1, [=](size_t) {
      T total = initial;
      for (size_t index = 0; index < count; ++index) total = combine(total, T(input[index]));
      *Output(output) = total;
    });
  }
  if (const Error status = wide::total_pieces(job, input, count, totals, combine)) return status;
  const size_t pieces = parts_of(count, piece);
  return wide::reduce_levels(job, totals, output, pieces, combine, initial, totals + pieces);
}

template <class Input, class Output, class Combine, class T>
Error reduce(const Job& job, Input input, Output output, size_t count, Combine combine, T initial) {
  if (!job.storage) return job.bytes = bytes_for_totals<T>(count), success;
  return wide::reduce_levels(job, input, output, count, combine, initial, aligned<T>(job.storage));
}

KP_DETAIL_LACKING(reduce_segments);
KP_DETAIL_LACKING(reduce_by_key);

}  // namespace detail::wide
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
