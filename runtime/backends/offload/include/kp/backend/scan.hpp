// The totals of the pieces are scanned, and then each piece from the total before it.
#pragma once

#include <kp/backend/device_wide.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::wide {

// With an initial value the scan is exclusive.
template <class T, class Input, class Output, class Combine, class... Initial>
Error scan_levels(const Job& job, Input input, Output output, size_t count, Combine combine,
                  T* totals, Initial... initial) {
  if (count == 0) return success;
  const size_t pieces = parts_of(count, piece);
  if (pieces > 1) {
    if (const Error status = wide::total_pieces(job, input, count, totals, combine)) return status;
    if (const Error status =
            wide::scan_levels(job, totals, totals, pieces, combine, totals + pieces))
      return status;
  }
  return wide::each_index(job, pieces, [=](size_t number) {
    size_t index = number * piece;
    const size_t end = end_of_piece(number, count);
    if constexpr (sizeof...(Initial) == 0) {
      T sum = number == 0 ? T(input[index]) : T(combine(totals[number - 1], T(input[index])));
      *(output + index) = sum;
      while (++index < end) *(output + index) = sum = combine(sum, T(input[index]));
    } else {
      T sum = number == 0 ? T(initial...) : T(combine(initial..., totals[number - 1]));
      for (; index < end; ++index) {
        const T next = combine(sum, T(input[index]));
        *(output + index) = sum;
        sum = next;
      }
    }
  });
}

template <class Input, class Output, class Combine>
Error inclusive_scan(const Job& job, Input input, Output output, size_t count, Combine combine) {
  using T = ValueOf<Input>;
  if (!job.storage) return job.bytes = bytes_for_totals<T>(count), success;
  return wide::scan_levels(job, input, output, count, combine, aligned<T>(job.storage));
}

template <class Input, class Output, class Combine, class T>
Error exclusive_scan(const Job& job, Input input, Output output, size_t count, Combine combine,
                     T initial) {
  if (!job.storage) return job.bytes = bytes_for_totals<T>(count), success;
  return wide::scan_levels(job, input, output, count, combine, aligned<T>(job.storage), initial);
}

}  // namespace detail::wide
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
