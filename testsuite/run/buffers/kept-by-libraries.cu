// An allocation outlives its function wherever its address may have been kept, and a copy may run on
// past a row or a member.
#include <algorithm>
#include <cstdint>
#include <iterator>
#include <vector>

#include "../../Inputs/results.cuh"

#define ALLOCATE(name, value)                                                \
  const int name##_start[4] = {value, value, value, value};                  \
  cudaMemcpy(name, name##_start, sizeof name##_start, cudaMemcpyHostToDevice); \
  cudaDeviceSynchronize()

int* kept[5];
struct Registrar {
  int* own;
  Registrar(int* pointer) : own(pointer) { kept[3] = own; }
};

void by_fill_n() {
  int* d;
  cudaMalloc(&d, 4 * sizeof(int));
  ALLOCATE(d, 1);
  std::fill_n(kept, 1, d);
}
void by_replace() {
  int* d;
  cudaMalloc(&d, 4 * sizeof(int));
  ALLOCATE(d, 2);
  std::replace(kept + 1, kept + 2, static_cast<int*>(nullptr), d);
}
void by_inserter(std::vector<int*>& list) {
  int* d;
  cudaMalloc(&d, 4 * sizeof(int));
  ALLOCATE(d, 3);
  std::fill_n(std::back_inserter(list), 1, d);
}
void by_constructor() {
  int* d;
  cudaMalloc(&d, 4 * sizeof(int));
  ALLOCATE(d, 4);
  Registrar registrar(d);
}
std::uintptr_t by_union() {
  int* d;
  cudaMalloc(&d, 4 * sizeof(int));
  ALLOCATE(d, 5);
  union { int* pointer; std::uintptr_t bits; } both;
  both.pointer = d;
  return both.bits;
}

__global__ void fetch(int* out, const int* in) { *out = in[2]; }
__global__ void increment(int* values) { values[threadIdx.x] += 1; }

void copy_past_a_member(int count) {
  struct { int head[2], tail[6]; } record = {{1, 2}, {3, 4, 5, 6, 7, 8}};
  int cube[2][2][2] = {}, *d;
  cudaMalloc(&d, count * sizeof(int));
  cudaMemcpy(d, record.head, count * sizeof(int), cudaMemcpyHostToDevice);
  increment<<<1, count>>>(d);
  cudaMemcpy(cube[0][0], d, count * sizeof(int), cudaMemcpyDeviceToHost);
  cudaFree(d);
  EXPECT(cube[1][1][1] == 9);
}

int main(int argc, char**) {
  std::vector<int*> list;
  by_fill_n(), by_replace(), by_inserter(list), by_constructor();
  kept[2] = list[0];
  kept[4] = reinterpret_cast<int*>(by_union());
  int* out = zeroed();
  for (int i = 0; i < 5; ++i) {
    fetch<<<1, 1>>>(out, kept[i]);
    EXPECT(result(out) == i + 1);
  }
  copy_past_a_member(7 + argc);
  return verdict();
}
