// CUB's block and warp primitives. A body is here only to show the analyses what a function calls.
#pragma once

// Even those that hold a barrier have the tag of a warp operation, whose result differs by thread.
#define KERNPORT_OF_ALL __device__ KERNPORT_WARP KERNPORT_BLOCK_FORM
#define KERNPORT_OF_LANES KERNPORT_OF_ALL KERNPORT_STATELESS
#define KERNPORT_COUNT KERNPORT_OF_BLOCK int
#define KERNPORT_OPERATION KERNPORT_OF_BLOCK Operation operation
#define KERNPORT_CALLED operation(kernport_any<T>(), kernport_any<T>())
#define KERNPORT_STORAGE(name) \
  struct TempStorage {};       \
  __device__ name() {}         \
  __device__ name(TempStorage&) {}

namespace cub {

template <class T>
__device__ T& kernport_any();

template <class T, int DimX, BlockReduceAlgorithm = BLOCK_REDUCE_WARP_REDUCTIONS, int DimY = 1,
          int DimZ = 1>
struct KERNPORT_HANDLE BlockReduce {
  KERNPORT_STORAGE(BlockReduce)
  KERNPORT_OF_ALL T Sum(T input, KERNPORT_COUNT valid = 0) { return input + input; }
  template <int Length>
  KERNPORT_OF_ALL T Sum(T (&input)[Length]) {
    return input[0] + input[0];
  }
  template <class Operation>
  KERNPORT_OF_ALL T Reduce(T, KERNPORT_OPERATION, KERNPORT_COUNT valid = 0) {
    return KERNPORT_CALLED;
  }
  template <int Length, class Operation>
  KERNPORT_OF_ALL T Reduce(T (&)[Length], KERNPORT_OPERATION) {
    return KERNPORT_CALLED;
  }
};

// What follows the output, for an input and an output of one form.
#define KERNPORT_SCANS(kind, name, ...)                                     \
  template <int Length = 1>                                                 \
  kind void name##Sum(__VA_ARGS__) {}                                       \
  template <int Length = 1>                                                 \
  kind void name##Sum(__VA_ARGS__, T& total) {}                             \
  template <int Length = 1, class Callback>                                 \
  kind void name##Sum(__VA_ARGS__, Callback& callback) {                    \
    callback(kernport_any<T>());                                            \
  }                                                                         \
  template <int Length = 1, class Operation>                                \
  kind void name##Scan(__VA_ARGS__, KERNPORT_OPERATION) {                   \
    KERNPORT_CALLED;                                                        \
  }                                                                         \
  template <int Length = 1, class Operation>                                \
  kind void name##Scan(__VA_ARGS__, KERNPORT_OPERATION, T& total) {         \
    KERNPORT_CALLED;                                                        \
  }                                                                         \
  template <int Length = 1, class Operation, class Callback>                \
  kind auto name##Scan(__VA_ARGS__, KERNPORT_OPERATION, Callback& callback) \
      -> decltype(void(callback(kernport_any<T>()))) {                      \
    callback(KERNPORT_CALLED);                                              \
  }
#define KERNPORT_SEEDED(kind, name, ...)                                               \
  template <int Length = 1, class Operation>                                           \
  kind auto name(__VA_ARGS__, KERNPORT_OPERATION) -> decltype(void(KERNPORT_CALLED)) { \
    KERNPORT_CALLED;                                                                   \
  }                                                                                    \
  template <int Length = 1, class Operation>                                           \
  kind void name(__VA_ARGS__, KERNPORT_OPERATION, T& total) {                          \
    KERNPORT_CALLED;                                                                   \
  }

template <class T, int DimX, BlockScanAlgorithm = BLOCK_SCAN_RAKING, int DimY = 1, int DimZ = 1>
struct KERNPORT_HANDLE BlockScan {
  KERNPORT_STORAGE(BlockScan)
  KERNPORT_SCANS(KERNPORT_OF_ALL, Inclusive, T, T&)
  KERNPORT_SCANS(KERNPORT_OF_ALL, Exclusive, T, T&)
  KERNPORT_SCANS(KERNPORT_OF_ALL, Inclusive, T (&)[Length], T (&)[Length])
  KERNPORT_SCANS(KERNPORT_OF_ALL, Exclusive, T (&)[Length], T (&)[Length])
  KERNPORT_SEEDED(KERNPORT_OF_ALL, ExclusiveScan, T, T&, KERNPORT_OF_BLOCK T seed)
  KERNPORT_SEEDED(KERNPORT_OF_ALL, ExclusiveScan, T (&)[Length], T (&)[Length],
                  KERNPORT_OF_BLOCK T seed)
  KERNPORT_SEEDED(KERNPORT_OF_ALL, InclusiveScan, T (&)[Length], T (&)[Length],
                  KERNPORT_OF_BLOCK T seed)
};

template <class T, int DimX, int Length, BlockLoadAlgorithm = BLOCK_LOAD_DIRECT, int DimY = 1,
          int DimZ = 1>
struct KERNPORT_HANDLE BlockLoad {
  KERNPORT_STORAGE(BlockLoad)
  template <class Source, class Fill = int>
  KERNPORT_OF_ALL void Load(Source source, T (&items)[Length], int valid = 0, Fill fill = 0) {
    items[0] = source[0];
  }
};

template <class T, int DimX, int Length, BlockStoreAlgorithm = BLOCK_STORE_DIRECT, int DimY = 1,
          int DimZ = 1>
struct KERNPORT_HANDLE BlockStore {
  KERNPORT_STORAGE(BlockStore)
  template <class Target>
  KERNPORT_OF_ALL void Store(Target target, T (&items)[Length], int valid = 0) {
    target[0] = items[0];
  }
};

template <class T, int DimX, int Length, bool Sliced = false, int DimY = 1, int DimZ = 1>
struct KERNPORT_HANDLE BlockExchange {
  KERNPORT_STORAGE(BlockExchange)
#define KERNPORT_EXCHANGE(name)            \
  KERNPORT_OF_ALL void name(T(&)[Length]); \
  template <class Other>                   \
  KERNPORT_OF_ALL void name(const T(&)[Length], Other(&)[Length]);
  KERNPORT_EXCHANGE(BlockedToStriped)
  KERNPORT_EXCHANGE(StripedToBlocked)
  KERNPORT_EXCHANGE(BlockedToWarpStriped)
  KERNPORT_EXCHANGE(WarpStripedToBlocked)
#undef KERNPORT_EXCHANGE
#define KERNPORT_SCATTER(name)                              \
  template <class Rank>                                     \
  KERNPORT_OF_ALL void name(T(&)[Length], Rank(&)[Length]); \
  template <class Other, class Rank>                        \
  KERNPORT_OF_ALL void name(const T(&)[Length], Other(&)[Length], Rank(&)[Length]);
  KERNPORT_SCATTER(ScatterToBlocked)
  KERNPORT_SCATTER(ScatterToStriped)
#undef KERNPORT_SCATTER
};

template <class Operation, class T>
__device__ auto kernport_compare(Operation operation, T item, int)
    -> decltype(operation(item, item, 0)) {
  return operation(item, item, 0);
}
template <class Operation, class T>
__device__ auto kernport_compare(Operation operation, T item, long) {
  return operation(item, item);
}

#define KERNPORT_NEIGHBOURS(name, First, Second)                                     \
  template <int Length, class Other, class Operation>                                \
  KERNPORT_OF_ALL void name(First(&)[Length], Second(&)[Length], KERNPORT_OPERATION, \
                            T beyond = T()) {                                        \
    kernport_compare(operation, beyond, 0);                                          \
  }
template <class T, int DimX, int DimY = 1, int DimZ = 1>
struct KERNPORT_HANDLE BlockAdjacentDifference {
  KERNPORT_STORAGE(BlockAdjacentDifference)
  KERNPORT_NEIGHBOURS(SubtractLeft, T, Other)
  KERNPORT_NEIGHBOURS(SubtractRight, T, Other)
};
template <class T, int DimX, int DimY = 1, int DimZ = 1>
struct KERNPORT_HANDLE BlockDiscontinuity {
  KERNPORT_STORAGE(BlockDiscontinuity)
  KERNPORT_NEIGHBOURS(FlagHeads, Other, T)
  KERNPORT_NEIGHBOURS(FlagTails, Other, T)
};

template <class T, int DimX, int Length, int Bins, BlockHistogramAlgorithm = BLOCK_HISTO_SORT,
          int DimY = 1, int DimZ = 1>
struct KERNPORT_HANDLE BlockHistogram {
  KERNPORT_STORAGE(BlockHistogram)
  template <class Count>
  KERNPORT_OF_ALL void InitHistogram(KERNPORT_OF_BLOCK Count* bins);
  template <class Count>
  KERNPORT_OF_ALL void Histogram(T (&)[Length], KERNPORT_OF_BLOCK Count* bins);
  template <class Count>
  KERNPORT_OF_ALL void Composite(T (&)[Length], KERNPORT_OF_BLOCK Count* bins);
};

template <class T, int DimX, int Length, class Value = NullType, int Bits = 4, bool Memoize = true,
          BlockScanAlgorithm = BLOCK_SCAN_WARP_SCANS>
struct KERNPORT_HANDLE BlockRadixSort {
  KERNPORT_STORAGE(BlockRadixSort)
#define KERNPORT_SORT(name)                                                                  \
  KERNPORT_OF_ALL void name(T(&)[Length], KERNPORT_COUNT begin = 0, KERNPORT_COUNT end = 0); \
  KERNPORT_OF_ALL void name(T(&)[Length], Value(&)[Length], KERNPORT_COUNT begin = 0,        \
                            KERNPORT_COUNT end = 0);
  KERNPORT_SORT(Sort)
  KERNPORT_SORT(SortDescending)
  KERNPORT_SORT(SortBlockedToStriped)
  KERNPORT_SORT(SortDescendingBlockedToStriped)
#undef KERNPORT_SORT
};

template <class T, int DimX, int Length, class Value = NullType, int DimY = 1, int DimZ = 1>
struct KERNPORT_HANDLE BlockMergeSort {
  KERNPORT_STORAGE(BlockMergeSort)
#define KERNPORT_SORT(name)                                                       \
  template <class Operation>                                                      \
  KERNPORT_OF_ALL void name(T(&)[Length], KERNPORT_OPERATION) {                   \
    KERNPORT_CALLED;                                                              \
  }                                                                               \
  template <class Operation>                                                      \
  KERNPORT_OF_ALL void name(T(&)[Length], Value(&)[Length], KERNPORT_OPERATION) { \
    KERNPORT_CALLED;                                                              \
  }
  KERNPORT_SORT(Sort)
  KERNPORT_SORT(StableSort)
#undef KERNPORT_SORT
};

template <class T, int Width = 32, int LegacyArch = 0>
struct KERNPORT_HANDLE WarpReduce {
  static_assert((Width & (Width - 1)) == 0, "kernport needs a logical warp of a power of two");
  KERNPORT_STORAGE(WarpReduce)
  KERNPORT_OF_LANES T Sum(T input, int valid = 0) { return input + input; }
  KERNPORT_OF_LANES T Max(T input, int valid = 0);
  KERNPORT_OF_LANES T Min(T input, int valid = 0);
  template <class Operation>
  KERNPORT_OF_LANES T Reduce(T, KERNPORT_OPERATION, int valid = 0) {
    return KERNPORT_CALLED;
  }
};

template <class T, int Width = 32, int LegacyArch = 0>
struct KERNPORT_HANDLE WarpScan {
  static_assert((Width & (Width - 1)) == 0, "kernport needs a logical warp of a power of two");
  KERNPORT_STORAGE(WarpScan)
  KERNPORT_SCANS(KERNPORT_OF_LANES, Inclusive, T, T&)
  KERNPORT_SCANS(KERNPORT_OF_LANES, Exclusive, T, T&)
  KERNPORT_SEEDED(KERNPORT_OF_LANES, ExclusiveScan, T, T&, T seed)
  template <class Operation>
  KERNPORT_OF_LANES void Scan(T, T& inclusive, T& exclusive, KERNPORT_OPERATION) {
    KERNPORT_CALLED;
  }
  KERNPORT_OF_LANES T Broadcast(T, unsigned lane);
};

__device__ KERNPORT_OF_THREAD unsigned LaneId(), LaneMaskLt(), LaneMaskLe(), LaneMaskGt(),
    LaneMaskGe();
__device__ KERNPORT_OF_THREAD unsigned WarpId();
__device__ KERNPORT_OF_THREAD int RowMajorTid(int width, int height, int depth);
template <int Width, class T>
__device__ KERNPORT_WARP KERNPORT_OF_THREAD T ShuffleIndex(T, int lane, unsigned mask);
template <int Width, class T>
__device__ KERNPORT_WARP KERNPORT_OF_THREAD T ShuffleUp(T, int delta, int first_lane,
                                                        unsigned mask);
template <int Width, class T>
__device__ KERNPORT_WARP KERNPORT_OF_THREAD T ShuffleDown(T, int delta, int last_lane,
                                                          unsigned mask);

}  // namespace cub

#undef KERNPORT_NEIGHBOURS
#undef KERNPORT_SEEDED
#undef KERNPORT_SCANS
#undef KERNPORT_STORAGE
#undef KERNPORT_CALLED
#undef KERNPORT_OPERATION
#undef KERNPORT_COUNT
#undef KERNPORT_OF_LANES
#undef KERNPORT_OF_ALL
