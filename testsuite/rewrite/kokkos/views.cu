// RUN: %rewrite --no-run --target kokkos --implicit-check-not=kp:: --implicit-check-not=KP_
// Allocations that have an owner are Views, and their copies are deep copies. ../../kokkos/ runs this.
#include <cstdlib>

#include "../../Inputs/expect.hpp"

#define MUST(call)                               \
  do {                                           \
    if ((call) != cudaSuccess) std::exit(1);     \
  } while (0)

// CHECK:      void round_trip(int n) {
// CHECK:        Kokkos::View<int*> d(Kokkos::view_alloc(Kokkos::WithoutInitializing, "d"), n);
// CHECK-NEXT:   Kokkos::deep_copy(d, kpk::host_view(in, d.size()));
// CHECK-NEXT:   Kokkos::deep_copy(kpk::subview(d, 0, n / 2), 0);
// CHECK-NEXT:   Kokkos::deep_copy(kpk::host_view(out, d.size()), d);
void round_trip(int n) {
  int in[4] = {1, 2, 3, 4}, room[4] = {9, 9, 9, 9};
  int *d, *out = room;
  MUST(cudaMalloc(&d, n * sizeof(int)));
  MUST(cudaMemcpy(d, in, n * sizeof(int), cudaMemcpyHostToDevice));
  cudaMemset(d, 0, n / 2 * sizeof(int));
  cudaMemcpy(out, d, n * sizeof(int), cudaMemcpyDeviceToHost);
  MUST(cudaFree(d));
  for (int i = 0; i < 4; ++i) EXPECT(out[i] == (i >= n ? 9 : i < n / 2 ? 0 : i + 1));
}

// A program that goes on after a failure keeps its statuses.
// CHECK:      bool fits(size_t count) {
// CHECK-NEXT:   Kokkos::View<double*> d;
// CHECK-NEXT:   if (kpk::status_of([&] { d = Kokkos::View<double*>(
// CHECK:          kpk::checked_count<double>(count)
bool fits(size_t count) {
  double* d;
  if (cudaMalloc(&d, count * sizeof(double)) != cudaSuccess) return false;
  cudaFree(d);
  return true;
}

// CHECK:      void parts(
// CHECK:        Kokkos::View<short*, kpk::SharedHostPinnedSpace> h(
// CHECK:        h[i] = i;
// CHECK-NEXT:   Kokkos::deep_copy(kpk::space(side), kpk::subview(d, 0, 2), kpk::subview(h, 5, 2));
// A fill with other bytes than zero is no assignment.
// CHECK-NEXT:   kpk::memset(d.data() + 2, 1, sizeof(short));
void parts(cudaStream_t side, int beyond) {
  short *d, *h;
  cudaMalloc(&d, 3 * sizeof(short));
  cudaMallocHost(&h, 8 * sizeof(short));
  for (int i = 0; i < 8; ++i) h[i] = i;
  cudaMemcpyAsync(d, h + 5, 2 * sizeof(short), cudaMemcpyHostToDevice, side);
  cudaMemset(d + 2, 1, sizeof(short));
  cudaMemcpy(h, d, 3 * sizeof(short), cudaMemcpyDeviceToHost);
  EXPECT(h[0] == 5 && h[1] == 6 && h[2] == 257 && h[3] == 3);
  const cudaError_t status = cudaMemcpy(h, d, beyond * sizeof(short), cudaMemcpyDeviceToHost);
  EXPECT(status == cudaErrorInvalidValue && cudaGetLastError() == status);
  cudaFreeHost(h);
  cudaFree(d);
}

// A View would take the star for a second dimension.
// CHECK: kpk::malloc_managed(&rows, 2 * sizeof(int*));
void table() {
  int** rows;
  cudaMallocManaged(&rows, 2 * sizeof(int*));
  rows[1] = nullptr;
  cudaFree(rows);
}

// CHECK: Kokkos::View<float*, kpk::SharedSpace> values;
struct Field {
  explicit Field(int n) { cudaMallocManaged(&values, n * sizeof(float)); }
  Field(const Field&) = delete;
  ~Field() { cudaFree(values); }
  float* values;
};

// CHECK:      int main() {
// CHECK-NEXT:   Kokkos::initialize();
// CHECK-NEXT:   std::atexit(Kokkos::finalize);
int main() {
  round_trip(3);
  round_trip(0);
  EXPECT(fits(8) && !fits(size_t{1} << 57) && cudaGetLastError() == cudaErrorMemoryAllocation);
  EXPECT(!fits(SIZE_MAX / sizeof(double)) && cudaGetLastError() == cudaErrorMemoryAllocation);
  parts(0, 4);
  table();
  static Field field(4);
  field.values[3] = 1;
  // CHECK: Kokkos::fence();
  cudaDeviceSynchronize();
  std::exit(verdict());
}
