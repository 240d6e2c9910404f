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

template <class T, int DimX, BlockReduceAlgorithm Kind = BLOCK_REDUCE_WARP_REDUCTIONS, int DimY = 1,
          int DimZ = 1>
using BlockReduce = detail::NativePrimitive<::cub::BlockReduce<T, DimX, Kind, DimY, DimZ>>;
template <class T, int DimX, BlockScanAlgorithm Kind = BLOCK_SCAN_RAKING, int DimY = 1,
          int DimZ = 1>
using BlockScan = detail::NativePrimitive<::cub::BlockScan<T, DimX, Kind, DimY, DimZ>>;
template <class T, int DimX, int Length, BlockLoadAlgorithm Kind = BLOCK_LOAD_DIRECT, int DimY = 1,
          int DimZ = 1>
using BlockLoad = detail::NativePrimitive<::cub::BlockLoad<T, DimX, Length, Kind, DimY, DimZ>>;
template <class T, int DimX, int Length, BlockStoreAlgorithm Kind = BLOCK_STORE_DIRECT,
          int DimY = 1, int DimZ = 1>
using BlockStore = detail::NativePrimitive<::cub::BlockStore<T, DimX, Length, Kind, DimY, DimZ>>;
template <class T, int DimX, int Length, bool Sliced = false, int DimY = 1, int DimZ = 1>
using BlockExchange =
    detail::NativePrimitive<::cub::BlockExchange<T, DimX, Length, Sliced, DimY, DimZ>>;
template <class T, int DimX, int DimY = 1, int DimZ = 1>
using BlockAdjacentDifference =
    detail::NativePrimitive<::cub::BlockAdjacentDifference<T, DimX, DimY, DimZ>>;
template <class T, int DimX, int DimY = 1, int DimZ = 1>
using BlockDiscontinuity = detail::NativePrimitive<::cub::BlockDiscontinuity<T, DimX, DimY, DimZ>>;
template <class Key, int DimX, int Length, class Value = NullType, int Bits = 4,
          bool Memoize = true, BlockScanAlgorithm Scan = BLOCK_SCAN_WARP_SCANS>
using BlockRadixSort =
    detail::NativePrimitive<::cub::BlockRadixSort<Key, DimX, Length, Value, Bits, Memoize, Scan>>;
template <class Key, int DimX, int Length, class Value = NullType, int DimY = 1, int DimZ = 1>
using BlockMergeSort =
    detail::NativePrimitive<::cub::BlockMergeSort<Key, DimX, Length, Value, DimY, DimZ>>;
template <class T, int DimX, int Length, int Bins, BlockHistogramAlgorithm Kind = BLOCK_HISTO_SORT,
          int DimY = 1, int DimZ = 1>
using BlockHistogram =
    detail::NativePrimitive<::cub::BlockHistogram<T, DimX, Length, Bins, Kind, DimY, DimZ>>;

}  // namespace cub
}  // namespace KP_BACKEND_NAMESPACE
}  // namespace kp
