// The portable BlockRadixSort and BlockMergeSort. Both are one stable merge sort.
#pragma once

#include <kp/cub/block_primitive.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Keys stay where they are while their positions are sorted, and values then take their place.
template <class Key, class Value, int Count>
struct SortStorage {
  union {
    Cells<Key, Count> keys;
    Cells<Value, Count> values;
  };
  unsigned short order[2][Count];
};

template <class Key, class Value, int Length, int DimX, int DimY, int DimZ>
class BlockSort : public BlockPrimitive<SortStorage<Key, Value, DimX * DimY * DimZ * Length>, DimX,
                                        DimY, DimZ> {
  static constexpr int count = DimX * DimY * DimZ * Length;
  static_assert(count <= 0x10000);

 public:
  using BlockSort::BlockPrimitive::BlockPrimitive;

 protected:
  template <bool ToStriped, class Scope, class Less, class Keys, class... Values>
  KP_FN_ACC void sort(const Scope& scope, Less less, Keys& keys, Values&... values) {
    auto& cells = this->storage_;
    detail::share_out(scope, count, [&](int i) { cells.order[0][i] = i; });
    offer(scope, cells.keys, keys);
    int side = 0;
    for (int run = 1; run < count; run *= 2, side ^= 1) {
      detail::share_out(scope, count, [&](int i) {
        cells.order[side ^ 1][merged_place(cells.order[side], i, run, less)] = cells.order[side][i];
      });
      kp::sync_block_threads(scope);
    }
    take<ToStriped>(scope, cells.order[side], cells.keys, keys);
    ((offer(scope, cells.values, values),
      take<ToStriped>(scope, cells.order[side], cells.values, values)),
     ...);
  }

 private:
  // An item's place in its own run, plus the number of the other run's items that go before it.
  template <class Less>
  KP_FN_ACC int merged_place(const unsigned short* order, int index, int run, Less& less) {
    auto& keys = this->storage_.keys;
    const int start = index & -run, other = start ^ run;
    const Key& own = keys[order[index]];
    int low = other, high = other + run < count ? other + run : count;
    while (low < high) {
      const int middle = (low + high) / 2;
      const Key& key = keys[order[middle]];
      if (other < start ? !less(own, key) : less(key, own))
        low = middle + 1;
      else
        high = middle;
    }
    return (start & other) + (index - start) + (low - other);
  }

  template <class Scope, class Store, class Items>
  KP_FN_ACC void offer(const Scope& scope, Store& store, const Items& items) {
    const auto put = [&](const Acc& acc, const auto& own) {
      for (int i = 0; i < Length; ++i) store[this->rank(acc) * Length + i] = own[i];
    };
    detail::each(scope, put, items);
    kp::sync_block_threads(scope);
  }

  template <bool ToStriped, class Scope, class Store, class Items>
  KP_FN_ACC void take(const Scope& scope, const unsigned short* order, Store& store, Items& items) {
    const auto get = [&](const Acc& acc, auto& own) {
      const int thread = this->rank(acc);
      for (int i = 0; i < Length; ++i)
        own[i] = store[order[ToStriped ? thread + i * DimX * DimY * DimZ : thread * Length + i]];
    };
    detail::each(scope, get, items);
    kp::sync_block_threads(scope);
  }
};

// Compares the bits [begin, end) of keys, after these are changed to sort as unsigned numbers.
template <class Key, bool Descending>
struct RadixOrder {
  KP_FN_ACC unsigned long long digits(const Key& key) const {
    constexpr unsigned long long top = 1ULL << (8 * sizeof(Key) - 1);
    unsigned long long bits = to_lane_bits(key);
    if constexpr (!std::is_integral_v<Key>)
      bits = bits > top ? ~bits : bits | top;
    else if constexpr (std::is_signed_v<Key>)
      bits ^= top;
    return begin >= end ? 0 : bits << (64 - end) >> (64 - end + begin);
  }
  KP_FN_ACC bool operator()(const Key& left, const Key& right) const {
    return Descending ? digits(right) < digits(left) : digits(left) < digits(right);
  }

  int begin, end;
};

}  // namespace detail

namespace cub {

template <class Key, int DimX, int Length, class Value = NullType, int Bits = 4,
          bool Memoize = true, BlockScanAlgorithm = BLOCK_SCAN_WARP_SCANS>
struct BlockRadixSort : detail::BlockSort<Key, Value, Length, DimX, 1, 1> {
  using BlockRadixSort::BlockSort::BlockSort;

#define KP_DETAIL_SORT(name, descending, striped)                                                 \
  template <class Scope, class Keys>                                                              \
  KP_FN_ACC void name(const Scope& scope, Keys& keys, int begin = 0, int end = 8 * sizeof(Key)) { \
    this->template sort<striped>(scope, detail::RadixOrder<Key, descending>{begin, end}, keys);   \
  }                                                                                               \
  template <class Scope, class Keys, class Values,                                                \
            std::enable_if_t<std::is_array_v<detail::OperandType<Values>>, int> = 0>              \
  KP_FN_ACC void name(const Scope& scope, Keys& keys, Values& values, int begin = 0,              \
                      int end = 8 * sizeof(Key)) {                                                \
    this->template sort<striped>(scope, detail::RadixOrder<Key, descending>{begin, end}, keys,    \
                                 values);                                                         \
  }
  KP_DETAIL_SORT(Sort, false, false)
  KP_DETAIL_SORT(SortDescending, true, false)
  KP_DETAIL_SORT(SortBlockedToStriped, false, true)
  KP_DETAIL_SORT(SortDescendingBlockedToStriped, true, true)
#undef KP_DETAIL_SORT
};

template <class Key, int DimX, int Length, class Value = NullType, int DimY = 1, int DimZ = 1>
struct BlockMergeSort : detail::BlockSort<Key, Value, Length, DimX, DimY, DimZ> {
  using BlockMergeSort::BlockSort::BlockSort;

  template <class Scope, class Keys, class Less>
  KP_FN_ACC void Sort(const Scope& scope, Keys& keys, Less less) {
    this->template sort<false>(scope, less, keys);
  }
  template <class Scope, class Keys, class Values, class Less>
  KP_FN_ACC void Sort(const Scope& scope, Keys& keys, Values& values, Less less) {
    this->template sort<false>(scope, less, keys, values);
  }
  template <class... Arguments>
  KP_FN_ACC void StableSort(Arguments&&... arguments) {
    Sort(arguments...);
  }
};

}  // namespace cub
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
