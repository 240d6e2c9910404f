// Scans that add in two levels. In one long chain a sum of floats stops growing at 2^24 terms, as
// it does not on a GPU.
#pragma once

#include <stddef.h>

#include <kp/detail/config.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::wide {

// Calls `write(index, sum)` with the sum of `carry` and the elements up to each index, after it
// has read the element at that index.
template <class T, class Read, class Write, class Combine>
void running_sums(size_t begin, size_t end, T carry, const Read& read, const Write& write,
                  Combine& combine) {
  constexpr size_t run_length = 2048;
  for (size_t start = begin; start < end; start += run_length) {
    T part = read(start);
    write(start, T(combine(carry, part)));
    for (size_t index = start + 1; index < end && index < start + run_length; ++index) {
      part = combine(part, T(read(index)));
      write(index, T(combine(carry, part)));
    }
    carry = combine(carry, part);
  }
}

template <class T, class Read, class Output, class Combine>
void scan_inclusively(const Read& read, Output output, size_t count, Combine combine) {
  if (count == 0) return;
  const T first = read(0);
  *output = first;
  wide::running_sums(
      1, count, first, read, [&](size_t index, const T& sum) { *(output + index) = sum; }, combine);
}

template <class T, class Read, class Output, class Combine>
void scan_exclusively(const Read& read, Output output, size_t count, Combine combine,
                      const T& initial) {
  T before = initial;
  const auto write = [&](size_t index, const T& sum) {
    *(output + index) = before;
    before = sum;
  };
  wide::running_sums(0, count, initial, read, write, combine);
}

}  // namespace detail::wide
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
