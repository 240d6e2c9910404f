// CUB's device-wide sorts, on every back end. A sort of double buffers always ends in the other
// one.
#pragma once

#include <kp/backend/sort.hpp>
#include <kp/cub/device_call.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace cub {

// The two classes differ only in the parameters that say where the keys are: the LAYOUT macros.
#define KP_DETAIL_BITS int begin_bit = 0, int end_bit = 8 * sizeof(Key), KP_DETAIL_QUEUE
#define KP_DETAIL_RADIX_SORTS(suffix, sort)                                                       \
  template <class Key, class Value KP_DETAIL_LAYOUT_TYPES>                                        \
  static CallerStatus SortPairs##suffix(KP_DETAIL_STORAGE, const Key* keys, Key* sorted_keys,     \
                                        const Value* values, Value* sorted_values,                \
                                        KP_DETAIL_LAYOUT, KP_DETAIL_BITS) {                       \
    return CallerStatus(kp::detail::wide::sort(KP_DETAIL_JOB, keys, sorted_keys, values,          \
                                               sorted_values, KP_DETAIL_LAYOUT_NAMES, begin_bit,  \
                                               end_bit));                                         \
  }                                                                                               \
  template <class Key, class Value KP_DETAIL_LAYOUT_TYPES>                                        \
  static CallerStatus SortPairs##suffix(KP_DETAIL_STORAGE, DoubleBuffer<Key>& keys,               \
                                        DoubleBuffer<Value>& values, KP_DETAIL_LAYOUT,            \
                                        KP_DETAIL_BITS) {                                         \
    const CallerStatus status =                                                                   \
        SortPairs##suffix(storage, bytes, keys.Current(), keys.Alternate(), values.Current(),     \
                          values.Alternate(), KP_DETAIL_LAYOUT_NAMES, begin_bit, end_bit, queue); \
    if (storage && !status) keys.selector ^= 1, values.selector ^= 1;                             \
    return status;                                                                                \
  }                                                                                               \
  template <class Key KP_DETAIL_LAYOUT_TYPES>                                                     \
  static CallerStatus SortKeys##suffix(KP_DETAIL_STORAGE, const Key* keys, Key* sorted_keys,      \
                                       KP_DETAIL_LAYOUT, KP_DETAIL_BITS) {                        \
    return SortPairs##suffix(storage, bytes, keys, sorted_keys, kp::detail::wide::no_values,      \
                             kp::detail::wide::no_values, KP_DETAIL_LAYOUT_NAMES, begin_bit,      \
                             end_bit, queue);                                                     \
  }                                                                                               \
  template <class Key KP_DETAIL_LAYOUT_TYPES>                                                     \
  static CallerStatus SortKeys##suffix(KP_DETAIL_STORAGE, DoubleBuffer<Key>& keys,                \
                                       KP_DETAIL_LAYOUT, KP_DETAIL_BITS) {                        \
    DoubleBuffer<kp::detail::wide::NoValue> none(nullptr, nullptr);                               \
    return SortPairs##suffix(storage, bytes, keys, none, KP_DETAIL_LAYOUT_NAMES, begin_bit,       \
                             end_bit, queue);                                                     \
  }

#define KP_DETAIL_LAYOUT_TYPES
#define KP_DETAIL_LAYOUT size_t count
#define KP_DETAIL_LAYOUT_NAMES count
struct DeviceRadixSort {
  KP_DETAIL_RADIX_SORTS(, radix_sort<false>)
  KP_DETAIL_RADIX_SORTS(Descending, radix_sort<true>)
};
#undef KP_DETAIL_LAYOUT_TYPES
#undef KP_DETAIL_LAYOUT
#undef KP_DETAIL_LAYOUT_NAMES

#define KP_DETAIL_LAYOUT_TYPES , class Begins, class Ends
#define KP_DETAIL_LAYOUT size_t count, size_t segments, Begins begins, Ends ends
#define KP_DETAIL_LAYOUT_NAMES count, segments, begins, ends
struct DeviceSegmentedRadixSort {
  KP_DETAIL_RADIX_SORTS(, radix_sort_segments<false>)
  KP_DETAIL_RADIX_SORTS(Descending, radix_sort_segments<true>)
};
#undef KP_DETAIL_LAYOUT_TYPES
#undef KP_DETAIL_LAYOUT
#undef KP_DETAIL_LAYOUT_NAMES
#undef KP_DETAIL_RADIX_SORTS
#undef KP_DETAIL_BITS

// It takes no range of bits. The radix sort is stable.
struct DeviceSegmentedSort {
#define KP_DETAIL_SEGMENTED_SORT(name, order)                                                     \
  template <class Key, class Value, class Begins, class Ends>                                     \
  static CallerStatus name##Pairs##order(KP_DETAIL_STORAGE, const Key* keys, Key* sorted_keys,    \
                                         const Value* values, Value* sorted_values, size_t count, \
                                         size_t segments, Begins begins, Ends ends,               \
                                         KP_DETAIL_QUEUE) {                                       \
    return DeviceSegmentedRadixSort::SortPairs##order(storage, bytes, keys, sorted_keys, values,  \
                                                      sorted_values, count, segments, begins,     \
                                                      ends, 0, 8 * sizeof(Key), queue);           \
  }                                                                                               \
  template <class Key, class Value, class Begins, class Ends>                                     \
  static CallerStatus name##Pairs##order(                                                         \
      KP_DETAIL_STORAGE, DoubleBuffer<Key>& keys, DoubleBuffer<Value>& values, size_t count,      \
      size_t segments, Begins begins, Ends ends, KP_DETAIL_QUEUE) {                               \
    return DeviceSegmentedRadixSort::SortPairs##order(                                            \
        storage, bytes, keys, values, count, segments, begins, ends, 0, 8 * sizeof(Key), queue);  \
  }                                                                                               \
  template <class Key, class Begins, class Ends>                                                  \
  static CallerStatus name##Keys##order(KP_DETAIL_STORAGE, const Key* keys, Key* sorted_keys,     \
                                        size_t count, size_t segments, Begins begins, Ends ends,  \
                                        KP_DETAIL_QUEUE) {                                        \
    return DeviceSegmentedRadixSort::SortKeys##order(storage, bytes, keys, sorted_keys, count,    \
                                                     segments, begins, ends, 0, 8 * sizeof(Key),  \
                                                     queue);                                      \
  }                                                                                               \
  template <class Key, class Begins, class Ends>                                                  \
  static CallerStatus name##Keys##order(KP_DETAIL_STORAGE, DoubleBuffer<Key>& keys, size_t count, \
                                        size_t segments, Begins begins, Ends ends,                \
                                        KP_DETAIL_QUEUE) {                                        \
    return DeviceSegmentedRadixSort::SortKeys##order(storage, bytes, keys, count, segments,       \
                                                     begins, ends, 0, 8 * sizeof(Key), queue);    \
  }
  KP_DETAIL_SEGMENTED_SORT(Sort, )
  KP_DETAIL_SEGMENTED_SORT(Sort, Descending)
  KP_DETAIL_SEGMENTED_SORT(StableSort, )
  KP_DETAIL_SEGMENTED_SORT(StableSort, Descending)
#undef KP_DETAIL_SEGMENTED_SORT
};

struct DeviceMergeSort {
#define KP_DETAIL_MERGE_SORTS(prefix)                                                             \
  template <class Keys, class Values, class Less>                                                 \
  static CallerStatus prefix##Pairs(KP_DETAIL_STORAGE, Keys keys, Values values, size_t count,    \
                                    Less less, KP_DETAIL_QUEUE) {                                 \
    return CallerStatus(kp::detail::wide::merge_sort(KP_DETAIL_JOB, keys, values, count,          \
                                                     kp::detail::wide::Typed<bool, Less>{less})); \
  }                                                                                               \
  template <class Keys, class Less>                                                               \
  static CallerStatus prefix##Keys(KP_DETAIL_STORAGE, Keys keys, size_t count, Less less,         \
                                   KP_DETAIL_QUEUE) {                                             \
    return prefix##Pairs(storage, bytes, keys, kp::detail::wide::no_values, count, less, queue);  \
  }
  KP_DETAIL_MERGE_SORTS(Sort)
  KP_DETAIL_MERGE_SORTS(StableSort)
#undef KP_DETAIL_MERGE_SORTS
};

}  // namespace cub
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
