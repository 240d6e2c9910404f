// A stable merge sort, in each round of which every element finds its own place.
#pragma once

#include <kp/backend/device_wide.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::wide {

// The place of an element, once its sorted run of `width` has been merged with the neighbouring
// one.
template <class Keys, class Less>
size_t merged_place(Keys keys, size_t count, size_t width, size_t index, const Less& less) {
  const size_t first = index / (2 * width) * (2 * width);
  const size_t middle = count - first < width ? count : first + width;
  const bool is_early = index < middle;
  const size_t other = is_early ? middle : first;
  size_t low = other, high = !is_early ? middle : count - middle < width ? count : middle + width;
  while (low < high) {
    const size_t probe = low + (high - low) / 2;
    if (is_early ? less(keys[probe], keys[index]) : !less(keys[index], keys[probe]))
      low = probe + 1;
    else
      high = probe;
  }
  return (is_early ? index : index - middle + first) + (low - other);
}

template <class Keys, class Values, class Less>
Error merge_sort(const Job& job, Keys keys, Values values, size_t count, Less less) {
  using Key = ValueOf<Keys>;
  using Value = ValueOf<Values>;
  constexpr bool has_values = !std::is_same_v<Value, NoValue>;
  if (!job.storage) {
    job.bytes =
        alignof(Key) + count * sizeof(Key) + alignof(Value) + has_values * count * sizeof(Value);
    return success;
  }
  Key* const merged_keys = aligned<Key>(job.storage);
  Value* const merged_values = aligned<Value>(merged_keys + count);
  Error status = success;
  for (size_t width = 1; width < count && status == success; width *= 2) {
    status = wide::each_index(job, count, [=](size_t index) {
      const size_t place = wide::merged_place(keys, count, width, index, less);
      merged_keys[place] = keys[index];
      if constexpr (has_values) merged_values[place] = values[index];
    });
    if (status != success) break;
    status = wide::each_index(job, count, [=](size_t index) {
      keys[index] = merged_keys[index];
      if constexpr (has_values) values[index] = merged_values[index];
    });
  }
  return status;
}

KP_DETAIL_LACKING(radix_sort);
KP_DETAIL_LACKING(radix_sort_segments);

}  // namespace detail::wide
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
