// CUB's device-wide interface. The runtime checks the arguments when the translation is compiled.
#pragma once

#include <iterator>

namespace cub {

#define KERNPORT_CALL(name) \
  template <class... Args>  \
  static cudaError_t name(void* storage, size_t& bytes, Args&&... args);
#define KERNPORT_RADIX_SORTS \
  KERNPORT_CALL(SortKeys)    \
  KERNPORT_CALL(SortPairs)   \
  KERNPORT_CALL(SortKeysDescending) KERNPORT_CALL(SortPairsDescending)

// clang-format off
struct DeviceReduce {
  KERNPORT_CALL(Reduce) KERNPORT_CALL(Sum) KERNPORT_CALL(Min) KERNPORT_CALL(Max)
  KERNPORT_CALL(ArgMin) KERNPORT_CALL(ArgMax) KERNPORT_CALL(TransformReduce)
  KERNPORT_CALL(ReduceByKey)
};
struct DeviceSegmentedReduce {
  KERNPORT_CALL(Reduce) KERNPORT_CALL(Sum) KERNPORT_CALL(Min) KERNPORT_CALL(Max)
};
struct DeviceRunLengthEncode { KERNPORT_CALL(Encode) };
struct DeviceScan {
  KERNPORT_CALL(InclusiveScan) KERNPORT_CALL(InclusiveSum)
  KERNPORT_CALL(ExclusiveScan) KERNPORT_CALL(ExclusiveSum)
};
struct DeviceSelect { KERNPORT_CALL(Flagged) KERNPORT_CALL(If) KERNPORT_CALL(Unique) };
struct DevicePartition { KERNPORT_CALL(Flagged) KERNPORT_CALL(If) };
struct DeviceHistogram { KERNPORT_CALL(HistogramEven) KERNPORT_CALL(HistogramRange) };
struct DeviceRadixSort { KERNPORT_RADIX_SORTS };
struct DeviceSegmentedRadixSort { KERNPORT_RADIX_SORTS };
struct DeviceSegmentedSort {
  KERNPORT_RADIX_SORTS
  KERNPORT_CALL(StableSortKeys) KERNPORT_CALL(StableSortPairs)
  KERNPORT_CALL(StableSortKeysDescending) KERNPORT_CALL(StableSortPairsDescending)
};
struct DeviceMergeSort {
  KERNPORT_CALL(SortKeys) KERNPORT_CALL(SortPairs)
  KERNPORT_CALL(StableSortKeys) KERNPORT_CALL(StableSortPairs)
};
// clang-format on

#undef KERNPORT_RADIX_SORTS
#undef KERNPORT_CALL

struct CachingDeviceAllocator {
  template <class... Settings>
  explicit CachingDeviceAllocator(Settings...) {}
  cudaError_t DeviceAllocate(void** pointer, size_t bytes, cudaStream_t stream = nullptr);
  cudaError_t DeviceFree(void* pointer);
  cudaError_t FreeAllCached();
};

template <class Self, class T>
struct InputIterator {
  using value_type = T;
  using reference = T;
  using pointer = const T*;
  using difference_type = ptrdiff_t;
  using iterator_category = std::random_access_iterator_tag;

  __host__ __device__ T operator*() const { return (*this)[0]; }
  __host__ __device__ T operator[](ptrdiff_t) const { return T(); }
  __host__ __device__ Self operator+(ptrdiff_t) const { return static_cast<const Self&>(*this); }
  __host__ __device__ Self operator-(ptrdiff_t) const { return *this + 0; }
  __host__ __device__ Self operator+=(ptrdiff_t) { return *this + 0; }
  __host__ __device__ Self operator++() { return *this + 0; }
  __host__ __device__ Self operator++(int) { return *this + 0; }
  __host__ __device__ ptrdiff_t operator-(const Self&) const { return 0; }
  __host__ __device__ bool operator==(const Self&) const { return false; }
  __host__ __device__ bool operator!=(const Self&) const { return false; }
};

template <class T, class Offset = ptrdiff_t>
struct CountingInputIterator : InputIterator<CountingInputIterator<T, Offset>, T> {
  __host__ __device__ CountingInputIterator(const T&) {}
};

template <class T, class Offset = ptrdiff_t>
struct ConstantInputIterator : InputIterator<ConstantInputIterator<T, Offset>, T> {
  __host__ __device__ ConstantInputIterator(T) {}
};

template <class T, class Function, class Iterator, class Offset = ptrdiff_t>
struct TransformInputIterator
    : InputIterator<TransformInputIterator<T, Function, Iterator, Offset>, T> {
  __host__ __device__ TransformInputIterator(Iterator first, Function function)
      : first_(first), function_(function) {}
  // The analyses must see that a kernel that reads an element calls the function.
  __host__ __device__ T operator[](ptrdiff_t offset) const { return function_(first_[offset]); }
  __host__ __device__ T operator*() const { return (*this)[0]; }

 private:
  Iterator first_;
  Function function_;
};

template <class Iterator, class Offset = ptrdiff_t,
          class T = typename std::iterator_traits<Iterator>::value_type>
struct ArgIndexInputIterator
    : InputIterator<ArgIndexInputIterator<Iterator, Offset, T>, KeyValuePair<Offset, T>> {
  __host__ __device__ ArgIndexInputIterator(Iterator) {}
};

}  // namespace cub
