// What the portable block primitives share. Each passes values through shared memory, and an
// algorithm chosen by a template argument changes nothing.
#pragma once

#include <kp/cub/utilities.hpp>
#include <kp/detail/scope.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// Room for values of a type that may have a constructor.
template <class T, int Count>
struct Cells {
  KP_DETAIL_FLATTEN T& operator[](int index) { return reinterpret_cast<T*>(bytes)[index]; }

  alignas(T) unsigned char bytes[Count * sizeof(T)];
};

template <class Storage, int DimX, int DimY, int DimZ>
class KP_DETAIL_TAG("handle") BlockPrimitive {
 public:
  using TempStorage = Storage;

  KP_FN_ACC BlockPrimitive() : storage_(own_storage()) {}
  KP_FN_ACC explicit BlockPrimitive(TempStorage& storage) : storage_(storage) {}

 protected:
  static constexpr int threads = DimX * DimY * DimZ;

  static KP_DETAIL_FLATTEN int rank(const Acc& acc) {
    return acc.thread().x + (DimY == 1 ? 0 : DimX * acc.thread().y) +
           (DimZ == 1 ? 0 : DimX * DimY * acc.thread().z);
  }

  // A block may be launched with fewer threads than the primitive has room for.
  static KP_DETAIL_FLATTEN int present(const Block& block) {
    return static_cast<int>(threads_in(block)) < threads ? threads_in(block) : threads;
  }

  TempStorage& storage_;

 private:
  static KP_FN_ACC TempStorage& own_storage() {
    struct Own {
      TempStorage storage;
    };
    return detail::shared<Own>().storage;
  }
};

// An array's elements, or else the value as its only one.
template <class T>
inline constexpr int item_count = std::is_array_v<T> ? std::extent_v<T> : 1;
template <class T>
KP_DETAIL_FLATTEN auto& item(T& items, int index) {
  if constexpr (std::is_array_v<T>)
    return items[index];
  else
    return items;
}

template <class T, class Items, class Operation>
KP_DETAIL_FLATTEN T fold_items(const Items& items, Operation& operation) {
  T sum = detail::item(items, 0);
  for (int i = 1; i < item_count<Items>; ++i) sum = operation(sum, T(detail::item(items, i)));
  return sum;
}

template <class T, int Threads>
struct SumStorage {
  Cells<T, Threads> threads;
  Cells<T, (Threads + warp_size - 1) / warp_size> warps;
  Cells<T, 1> prefix;
};

}  // namespace detail
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
