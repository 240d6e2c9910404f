// CUB's block primitives on CUDA: its own classes, with members that take the scope first.
#pragma once

#include <cub/block/block_adjacent_difference.cuh>
#include <cub/block/block_discontinuity.cuh>
#include <cub/block/block_exchange.cuh>
#include <cub/block/block_histogram.cuh>
#include <cub/block/block_load.cuh>
#include <cub/block/block_merge_sort.cuh>
#include <cub/block/block_radix_sort.cuh>
#include <cub/block/block_reduce.cuh>
#include <cub/block/block_scan.cuh>
#include <cub/block/block_store.cuh>
#include <kp/cub/utilities.hpp>
#include <kp/detail/scope.hpp>

namespace kp {
inline namespace KP_BACKEND_NAMESPACE {
namespace detail {

// CUB takes arrays by a reference that is not const, even those that it only reads.
template <class Operand>
KP_DETAIL_FLATTEN auto& for_cub(Operand& operand) {
  using T = OperandType<Operand>;
  if constexpr (std::is_array_v<T>)
    return const_cast<T&>(detail::lent(operand));
  else
    return detail::lent(operand);
}

template <class Native>
struct NativePrimitive : Native {
  using Native::Native;

#define KP_DETAIL_MEMBER(name)                                                     \
  template <class Scope, class... Operands>                                        \
  KP_DETAIL_FLATTEN auto name(const Scope& scope, Operands&&... operands) {        \
    Native& native = *this;                                                        \
    using Result = decltype(native.name(detail::for_cub(operands)...));            \
    if constexpr (std::is_void_v<Result> || std::is_same_v<Scope, Acc>)            \
      return native.name(detail::for_cub(operands)...);                            \
    else                                                                           \
      return per_thread<Result>(scope, native.name(detail::for_cub(operands)...)); \
  }
  KP_DETAIL_MEMBER(Sum)
  KP_DETAIL_MEMBER(Reduce)
  KP_DETAIL_MEMBER(InclusiveSum)
  KP_DETAIL_MEMBER(ExclusiveSum)
  KP_DETAIL_MEMBER(InclusiveScan)
  KP_DETAIL_MEMBER(ExclusiveScan)
  KP_DETAIL_MEMBER(Load)
  KP_DETAIL_MEMBER(Store)
  KP_DETAIL_MEMBER(BlockedToStriped)
  KP_DETAIL_MEMBER(StripedToBlocked)
  KP_DETAIL_MEMBER(BlockedToWarpStriped)
  KP_DETAIL_MEMBER(WarpStripedToBlocked)
  KP_DETAIL_MEMBER(ScatterToBlocked)
  KP_DETAIL_MEMBER(ScatterToStriped)
  KP_DETAIL_MEMBER(SubtractLeft)
  KP_DETAIL_MEMBER(SubtractRight)
  KP_DETAIL_MEMBER(FlagHeads)
  KP_DETAIL_MEMBER(FlagTails)
  KP_DETAIL_MEMBER(Sort)
  KP_DETAIL_MEMBER(StableSort)
  KP_DETAIL_MEMBER(SortDescending)
  KP_DETAIL_MEMBER(SortBlockedToStriped)
  KP_DETAIL_MEMBER(SortDescendingBlockedToStriped)
  KP_DETAIL_MEMBER(InitHistogram)
  KP_DETAIL_MEMBER(Histogram)
  KP_DETAIL_MEMBER(Composite)
#undef KP_DETAIL_MEMBER
};

}  // namespace detail

namespace cub {

using ::cub::BlockReduceAlgorithm, ::cub::BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY,
    ::cub::BLOCK_REDUCE_RAKING, ::cub::BLOCK_REDUCE_WARP_REDUCTIONS, ::cub::BlockScanAlgorithm,
    ::cub::BLOCK_SCAN_RAKING, ::cub::BLOCK_SCAN_RAKING_MEMOIZE, ::cub::BLOCK_SCAN_WARP_SCANS,
    ::cub::BlockLoadAlgorithm, ::cub::BlockStoreAlgorithm, ::cub::BlockHistogramAlgorithm,
    ::cub::BLOCK_LOAD_DIRECT, ::cub::BLOCK_LOAD_STRIPED, ::cub::BLOCK_LOAD_VECTORIZE,
    ::cub::BLOCK_LOAD_TRANSPOSE, ::cub::BLOCK_LOAD_WARP_TRANSPOSE,
    ::cub::BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED, ::cub::BLOCK_STORE_DIRECT,
    ::cub::BLOCK_STORE_STRIPED, ::cub::BLOCK_STORE_VECTORIZE, ::cub::BLOCK_STORE_TRANSPOSE,
    ::cub::BLOCK_STORE_WARP_TRANSPOSE, ::cub::BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED,
    ::cub::BLOCK_HISTO_SORT, ::cub::BLOCK_HISTO_ATOMIC;

template <class T, int X, BlockReduceAlgorithm Kind = BLOCK_REDUCE_WARP_REDUCTIONS, int Y = 1,
          int Z = 1>
using BlockReduce = detail::NativePrimitive<::cub::BlockReduce<T, X, Kind, Y, Z>>;
template <class T, int X, BlockScanAlgorithm Kind = BLOCK_SCAN_RAKING, int Y = 1, int Z = 1>
using BlockScan = detail::NativePrimitive<::cub::BlockScan<T, X, Kind, Y, Z>>;
template <class T, int X, int N, BlockLoadAlgorithm Kind = BLOCK_LOAD_DIRECT, int Y = 1, int Z = 1>
using BlockLoad = detail::NativePrimitive<::cub::BlockLoad<T, X, N, Kind, Y, Z>>;
template <class T, int X, int N, BlockStoreAlgorithm Kind = BLOCK_STORE_DIRECT, int Y = 1,
          int Z = 1>
using BlockStore = detail::NativePrimitive<::cub::BlockStore<T, X, N, Kind, Y, Z>>;
template <class T, int X, int N, bool Sliced = false, int Y = 1, int Z = 1>
using BlockExchange = detail::NativePrimitive<::cub::BlockExchange<T, X, N, Sliced, Y, Z>>;
template <class T, int X, int Y = 1, int Z = 1>
using BlockAdjacentDifference = detail::NativePrimitive<::cub::BlockAdjacentDifference<T, X, Y, Z>>;
template <class T, int X, int Y = 1, int Z = 1>
using BlockDiscontinuity = detail::NativePrimitive<::cub::BlockDiscontinuity<T, X, Y, Z>>;
template <class Key, int X, int N, class Value = NullType, int Bits = 4, bool Memoize = true,
          BlockScanAlgorithm Scan = BLOCK_SCAN_WARP_SCANS>
using BlockRadixSort =
    detail::NativePrimitive<::cub::BlockRadixSort<Key, X, N, Value, Bits, Memoize, Scan>>;
template <class Key, int X, int N, class Value = NullType, int Y = 1, int Z = 1>
using BlockMergeSort = detail::NativePrimitive<::cub::BlockMergeSort<Key, X, N, Value, Y, Z>>;
template <class T, int X, int N, int Bins, BlockHistogramAlgorithm Kind = BLOCK_HISTO_SORT,
          int Y = 1, int Z = 1>
using BlockHistogram = detail::NativePrimitive<::cub::BlockHistogram<T, X, N, Bins, Kind, Y, Z>>;

}  // namespace cub
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
