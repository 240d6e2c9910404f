// RUN: %rewrite --no-run --target kokkos --implicit-check-not=kp:: --implicit-check-not=KP_
// A range has the indices that both the grid and the guard let through. ../../kokkos/ runs this.
#include "../../Inputs/results.cuh"

// CHECK:      void mark(const kpk::Launch& launch, int* v, int n) {
// CHECK-NEXT:   const Kokkos::RangePolicy<kpk::Simd> policy(launch.space(), 0, launch.end_x(n));
// CHECK-NEXT:   Kokkos::parallel_for("mark", policy, KOKKOS_LAMBDA(int i) {
// CHECK-NEXT:     v[i] += 1;
// CHECK-NEXT:   });
__global__ void mark(int* v, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    v[i] += 1;
  }
}

// CHECK:      {{^}}KOKKOS_FUNCTION int one() {
// CHECK-NEXT: {{^}}KOKKOS_FUNCTION int two() {
// CHECK-NEXT: {{^}}int three() {
__host__ __device__ int one() { return 1; }
__device__ __host__ int two() { return 2; }
__host__ int three() { return 3; }

// An unsigned index takes a negative bound for a large one.
// CHECK:      launch.end_x<unsigned>(unsigned(n))
// CHECK-NEXT: KOKKOS_LAMBDA(unsigned i)
__global__ void mark_unsigned(int* v, int n) {
  auto i = threadIdx.x + blockDim.x * blockIdx.x;
  if (i >= n) return;
  v[i] += two() - one();
}

// CHECK: policy(launch.space(), 3, launch.end_x(last - 1 + 1LL, 3))
__global__ void mark_between(int* v, int last) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i > 2 && i <= last - 1) v[i] += 1;
}

// The host cannot read this bound, so the guard stays.
// CHECK:      launch.end_x())
// CHECK-NEXT: KOKKOS_LAMBDA(int i) {
// CHECK-NEXT:   if (i < *n) v[i] += 1;
__global__ void mark_loaded(int* v, const int* n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < *n) v[i] += 1;
}

// Threads beyond the bound do something too.
// CHECK:      Kokkos::RangePolicy<> policy(launch.space(), 0, launch.end_x())
// CHECK:        Kokkos::atomic_fetch_add(tickets, 1);
// CHECK-NEXT:   if (i < n)
__global__ void draw(int* v, int* tickets, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int ticket = atomicAdd(tickets, 1);
  if (i < n) v[i] = ticket >= 0;
}

// Each thread changes its own copy of a parameter.
// CHECK:      void step(const kpk::Launch& launch, int* v_argument, int n_argument) {
// CHECK:        auto v = v_argument;
// CHECK-NEXT:   auto n = n_argument;
// CHECK-NEXT:   if (i >= n) return;
__global__ void step(int* v, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  v += i;
  *v += n--;
}

// The index along which memory is consecutive comes first.
// CHECK:      Kokkos::MDRangePolicy<Kokkos::Rank<2, Kokkos::Iterate::Left, Kokkos::Iterate::Left>, kpk::Simd>
// CHECK-NEXT:   {0, 1}, {launch.end_y(columns), launch.end_x(rows, 1)});
// CHECK-NEXT: KOKKOS_LAMBDA(int column, int row)
__global__ void mark_rows(int* v, int rows, int columns) {
  int row = blockIdx.x * blockDim.x + threadIdx.x, column = blockIdx.y * blockDim.y + threadIdx.y;
  if (row < 1 || row >= rows || column >= columns) return;
  v[row * 16 + column] += 1;
}

// CHECK: Kokkos::Rank<3, Kokkos::Iterate::Left, Kokkos::Iterate::Left>>
__global__ void sum_box(int* sum, int side) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  int z = blockIdx.z * blockDim.z + threadIdx.z;
  if (x < side && y < side && z < side) atomicAdd(sum, x + 10 * y + 100 * z);
}

// CHECK: Kokkos::Rank<3, Kokkos::Iterate::Left, Kokkos::Iterate::Left>, kpk::Simd>
__global__ void number_box(int* v) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  int z = blockIdx.z * blockDim.z + threadIdx.z;
  v[(z * 3 + y) * 5 + x] += x + 10 * y + 100 * z;
}

// A launch gives this one rows, each of which has all the indices again.
// CHECK:      void count_repeats(
// CHECK-NEXT:   Kokkos::TeamPolicy<>
__global__ void count_repeats(int* count, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) atomicAdd(count, 1);
}

// What a kernel calls may need its thread.
// CHECK:      void add_lane(
// CHECK-NEXT:   Kokkos::TeamPolicy<>
__device__ int lane() { return threadIdx.x; }
__global__ void add_lane(int* v) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  v[i] += lane();
}

// A later declaration would mean another variable before it.
// CHECK:      void shadows(
// CHECK-NEXT:   Kokkos::TeamPolicy<>
constexpr int place = 7;
__global__ void shadows(int* v) {
  int outer = place;
  int place = blockIdx.x * blockDim.x + threadIdx.x;
  v[place] += outer;
}

// CHECK: kpk::may_fail(KOKKOS_LAMBDA(int i)
__global__ void trap_at(int wanted) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i == wanted) __trap();
}

constexpr int room = 256;

// Whether the elements in [first, end) have that value and the others none. It clears them.
bool has(int* v, int first, int end, int value = 1) {
  bool is_right = true;
  for (int i = 0; i < room; ++i) {
    is_right &= result(v, i) == (first <= i && i < end ? value : 0);
    v[i] = 0;
  }
  return is_right;
}

int main() {
  int *v = zeroed(room), *number = zeroed();
  // CHECK: mark(kpk::Launch(4, 32), v, 100);
  mark<<<4, 32>>>(v, 100);
  EXPECT(has(v, 0, 100));
  mark<<<2, 32>>>(v, 100);
  EXPECT(has(v, 0, 64));
  mark<<<2, 32>>>(v, -1);
  mark<<<2, 32>>>(v, 0);
  EXPECT(has(v, 0, 0));
  mark<<<0, 32>>>(v, 100);
  EXPECT(cudaGetLastError() == cudaErrorInvalidConfiguration);
  mark<<<1, 2048>>>(v, 100);
  EXPECT(cudaGetLastError() == cudaErrorInvalidConfiguration && has(v, 0, 0));

  mark_unsigned<<<2, 32>>>(v, -1);
  EXPECT(has(v, 0, 64));
  mark_between<<<2, 32>>>(v, 10);
  EXPECT(has(v, three(), 10));
  mark_between<<<2, 32>>>(v, 1);
  mark_between<<<1, 2>>>(v, 10);
  EXPECT(has(v, 0, 0));

  draw<<<2, 32>>>(v, number, 5);
  EXPECT(has(v, 0, 5) && *number == 64);
  mark_loaded<<<3, 32>>>(v, number);
  EXPECT(has(v, 0, 64));
  step<<<1, 32>>>(v, 9);
  EXPECT(has(v, 0, 9, 9));

  mark_rows<<<dim3(2, 3), dim3(2, 8)>>>(v, 9, 16);
  EXPECT(has(v, 16, 64));
  mark_rows<<<dim3(2, 3), dim3(2, 8)>>>(v, 9, 0);
  mark_rows<<<dim3(2, 3), dim3(2, 8)>>>(v, 0, 16);
  EXPECT(has(v, 0, 0));
  *number = 0;
  sum_box<<<dim3(2, 2, 1), dim3(2, 2, 2)>>>(number, 3);
  sum_box<<<1, 1>>>(number, 0);
  EXPECT(result(number) == 18 + 180 + 900);
  number_box<<<dim3(1, 3, 2), dim3(5, 1, 2)>>>(v);
  for (int i = 0; i < 60; ++i) {
    EXPECT(result(v, i) == i % 5 + i / 5 % 3 * 10 + i / 15 * 100);
    v[i] = 0;
  }
  EXPECT(has(v, 0, 0));

  *number = 0;
  count_repeats<<<1, dim3(8, 3)>>>(number, 5);
  EXPECT(result(number) == 15);
  add_lane<<<4, 1>>>(v);
  shadows<<<2, 2>>>(v);
  EXPECT(has(v, 0, 4, 7));

  trap_at<<<2, 32>>>(40);
  EXPECT(cudaDeviceSynchronize() == cudaErrorLaunchFailure);
  return verdict();
}
