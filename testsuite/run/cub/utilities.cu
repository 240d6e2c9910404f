// Traits, the helpers for one thread, CubDebug and the segmented sort.
#include <cub/cub.cuh>

#include <cstdio>

__managed__ int keys[] = {5, 1, 3, 9, 2, 2}, sorted[6], starts[] = {0, 3, 6}, found[3];
__managed__ unsigned order[2];

__global__ void search() {
  found[0] = cub::LowerBound(sorted + 3, 3, 2);
  found[1] = cub::UpperBound(sorted + 3, 3, 2);
  cub::ThreadStore<cub::STORE_CG>(found + 2, cub::ThreadLoad<cub::LOAD_CG>(sorted + 2));
  order[0] = cub::Traits<float>::TwiddleIn(__float_as_uint(-2.0f));
  order[1] = cub::Traits<float>::TwiddleIn(__float_as_uint(-1.0f));
}

int main() {
  size_t bytes = 0;
  void* storage = nullptr;
  for (int pass = 0; pass < 2; ++pass) {
    if (CubDebug(cub::DeviceSegmentedSort::SortKeys(storage, bytes, keys, sorted, 6, 2, starts, starts + 1))) return 1;
    if (!storage) CubDebugExit(cudaMalloc(&storage, bytes));
  }
  search<<<1, 1>>>();
  CubDebugExit(cudaDeviceSynchronize());
  static_assert(cub::Log2<33>::VALUE == 6 && cub::PowerOfTwo<32>::VALUE, "");
  const bool is_right = sorted[0] == 1 && sorted[5] == 9 && found[0] == 0 && found[1] == 2 && found[2] == 5 &&
                        order[0] == 0x3fffffff && order[1] == 0x407fffff;
  puts(is_right ? "PASS" : "FAIL");
}
