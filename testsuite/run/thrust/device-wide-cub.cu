// CUB's device-wide primitives, in order with a stream.
#include <cub/cub.cuh>
#include <initializer_list>

#include "../../Inputs/expect.hpp"

cudaStream_t stream;

template <class T>
T* managed(std::initializer_list<T> values) {
  T* data;
  cudaMallocManaged(&data, 16 * sizeof(T));
  memcpy(data, values.begin(), values.size() * sizeof(T));
  return data;
}

template <class T>
bool holds(const T* data, std::initializer_list<T> wanted) {
  for (const T value : wanted)
    if (*data++ != value) return false;
  return true;
}

template <class Call>
void run(Call call) {
  void* storage = nullptr;
  size_t bytes = 0;
  EXPECT(call(storage, bytes) == cudaSuccess);
  cudaMalloc(&storage, bytes);
  const cudaError_t status = call(storage, bytes);
  EXPECT(status == cudaSuccess && cudaStreamSynchronize(stream) == cudaSuccess);
  cudaFree(storage);
}
#define RUN(name, ...) \
  run([&](void* storage, size_t& bytes) { return name(storage, bytes, __VA_ARGS__, stream); })

struct IsOdd {
  __host__ __device__ bool operator()(int value) const { return value & 1; }
};

int main() {
  cudaStreamCreate(&stream);
  int* in = managed({5, 5, -2, 8, 8, 8, 1, -2});
  int* out = managed({0});
  int* more = managed({0});
  int* count = managed({0});
  const int* edges = managed({0, 3, 3, 8});

  // Bytes are summed in the type of the result.
  RUN(cub::DeviceReduce::Sum, managed<unsigned char>({200, 100, 7}), out, 3);
  EXPECT(*out == 307);
  auto* least = managed({cub::KeyValuePair<int, int>()});
  RUN(cub::DeviceReduce::ArgMin, in, least, 8);
  EXPECT(least->key == 2 && least->value == -2);
  RUN(cub::DeviceSegmentedReduce::Sum, in, out, 3, edges, edges + 1);
  EXPECT(holds(out, {8, 0, 23}));
  RUN(cub::DeviceRunLengthEncode::Encode, in, out, more, count, 8);
  EXPECT(*count == 5 && holds(out, {5, -2, 8, 1, -2}) && holds(more, {2, 1, 3, 1, 1}));

  RUN(cub::DeviceScan::ExclusiveSum, in, out, 8);
  EXPECT(holds(out, {0, 5, 10, 8, 16, 24, 32, 33}));

  RUN(cub::DevicePartition::If, in, out, count, 8, IsOdd());
  EXPECT(*count == 3 && holds(out, {5, 5, 1, -2, 8, 8, 8, -2}));
  RUN(cub::DeviceSelect::Unique, in, out, count, 8);
  EXPECT(*count == 5 && holds(out, {5, -2, 8, 1, -2}));

  unsigned* bins = managed({9u, 9u, 9u});
  RUN(cub::DeviceHistogram::HistogramEven, in, bins, 4, -1, 8, 8);
  EXPECT(holds(bins, {1u, 0u, 2u}));

  cub::DoubleBuffer<float> keys(managed({1.f, -3.f, 2.5f, -0.5f, 1.f}), managed({0.f}));
  cub::DoubleBuffer<int> values(managed({0, 1, 2, 3, 4}), out);
  RUN(cub::DeviceRadixSort::SortPairsDescending, keys, values, 5, 0, 32);
  EXPECT(holds(keys.Current(), {2.5f, 1.f, 1.f, -0.5f, -3.f}));
  EXPECT(holds(values.Current(), {2, 0, 4, 3, 1}));

  RUN(cub::DeviceRadixSort::SortKeys, in, out, 8, 1, 3);
  EXPECT(holds(out, {8, 8, 8, 1, 5, 5, -2, -2}));
  RUN(cub::DeviceSegmentedRadixSort::SortKeys, in, out, 8, 3, edges, edges + 1, 0, 32);
  EXPECT(holds(out, {-2, 5, 5, -2, 1, 8, 8, 8}));
  RUN(cub::DeviceMergeSort::SortKeys, out, 8, std::greater<int>());
  EXPECT(holds(out, {8, 8, 8, 5, 5, 1, -2, -2}));
  RUN(cub::DeviceScan::InclusiveScan, in, out, cub::Max(), 8);
  EXPECT(holds(out, {5, 5, 5, 8, 8, 8, 8, 8}));
  RUN(cub::DeviceHistogram::HistogramRange, in, bins, 4, edges, 8);
  EXPECT(holds(bins, {1u, 0u, 2u}));
  const cub::TransformInputIterator<int, IsOdd, int*> odd(in, IsOdd());
  RUN(cub::DeviceSelect::Flagged, cub::CountingInputIterator<int>(10) + 1, odd, out, count, 8);
  EXPECT(*count == 3 && holds(out, {11, 12, 17}));
  RUN(cub::DeviceReduce::Min, in, out, 8);
  EXPECT(*out == -2);
  return verdict();
}
