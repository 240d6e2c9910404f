// Sorts on a GPU. All are stable.
#pragma once

#include <kp/backend/device_wide.hpp>

#ifdef KP_BACKEND_CUDA
#include <cub/device/device_merge_sort.cuh>
#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_segmented_radix_sort.cuh>
#else
#include <kp/backend/rocprim.hpp>
#endif

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail::wide {

template <class Keys, class Values, class Less>
Error merge_sort(const Job& job, Keys keys, Values values, size_t count, Less less) {
  constexpr bool only_keys = std::is_same_v<ValueOf<Values>, NoValue>;
#ifdef KP_BACKEND_CUDA
  if constexpr (only_keys)
    return KP_DETAIL_LIBRARY_CALL(DeviceMergeSort::StableSortKeys, keys, count, less);
  else
    return KP_DETAIL_LIBRARY_CALL(DeviceMergeSort::StableSortPairs, keys, values, count, less);
#else
  if constexpr (only_keys)
    return KP_DETAIL_LIBRARY_CALL(merge_sort, keys, keys, count, less);
  else
    return KP_DETAIL_LIBRARY_CALL(merge_sort, keys, keys, values, values, count, less);
#endif
}

// Each library has a function for each direction, with and without values.
#define KP_DETAIL_RADIX_SORT(Class, prefix, ...)                                               \
  if constexpr (std::is_same_v<Value, NoValue> && Descending)                                  \
    return KP_DETAIL_LIBRARY_CALL(                                                             \
        KP_DETAIL_ON_CUDA(Class::SortKeysDescending, prefix##_keys_desc), keys, sorted_keys,   \
        __VA_ARGS__);                                                                          \
  else if constexpr (std::is_same_v<Value, NoValue>)                                           \
    return KP_DETAIL_LIBRARY_CALL(KP_DETAIL_ON_CUDA(Class::SortKeys, prefix##_keys), keys,     \
                                  sorted_keys, __VA_ARGS__);                                   \
  else if constexpr (Descending)                                                               \
    return KP_DETAIL_LIBRARY_CALL(                                                             \
        KP_DETAIL_ON_CUDA(Class::SortPairsDescending, prefix##_pairs_desc), keys, sorted_keys, \
        values, sorted_values, __VA_ARGS__);                                                   \
  else                                                                                         \
    return KP_DETAIL_LIBRARY_CALL(KP_DETAIL_ON_CUDA(Class::SortPairs, prefix##_pairs), keys,   \
                                  sorted_keys, values, sorted_values, __VA_ARGS__)

template <bool Descending, class Key, class Value>
Error radix_sort(const Job& job, const Key* keys, Key* sorted_keys, const Value* values,
                 Value* sorted_values, size_t count, int begin_bit, int end_bit) {
  KP_DETAIL_RADIX_SORT(DeviceRadixSort, radix_sort, count, begin_bit, end_bit);
}

template <bool Descending, class Key, class Value, class Begins, class Ends>
Error radix_sort_segments(const Job& job, const Key* keys, Key* sorted_keys, const Value* values,
                          Value* sorted_values, size_t count, size_t segments, Begins begins,
                          Ends ends, int begin_bit, int end_bit) {
  KP_DETAIL_RADIX_SORT(DeviceSegmentedRadixSort, segmented_radix_sort, count, segments, begins,
                       ends, begin_bit, end_bit);
}

#undef KP_DETAIL_RADIX_SORT

}  // namespace detail::wide
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
