// RUN: %rewrite --no-run --target kokkos --implicit-check-not=kp:: --implicit-check-not=KP_
// A block is a team, and shared memory is its scratch memory. ../../kokkos/ runs this.
#include <pthread.h>

#include "../../Inputs/results.cuh"

// CHECK: void mirror(const kpk::Launch& launch, int* v);
__global__ void mirror(int* v);

// CHECK:      void mirror(const kpk::Launch& launch, int* v) {
// CHECK-NEXT:   if (launch.exceeds(64)) return;
// CHECK-NEXT:   Kokkos::TeamPolicy<Kokkos::LaunchBounds<64>> policy(launch.space(), launch.league_size(), launch.team_size());
// CHECK-NEXT:   policy.set_scratch_size(kpk::scratch_level,{{[[:space:]]+}}Kokkos::PerTeam(launch.scratch_size<char[3], int[64]>()));
// CHECK-NEXT:   Kokkos::parallel_for("mirror", policy, KOKKOS_LAMBDA(const kpk::Member& team) {
// CHECK:          auto& marks = kpk::scratch<char[3]>(team);
// CHECK-NEXT:     auto& tile = kpk::scratch<int[64]>(team);
// CHECK-NEXT:     auto& more = kpk::dynamic_shared<int[]>();
// CHECK:          kpk::team_barrier(block);
__global__ void __launch_bounds__(64) mirror(int* v) {
  __shared__ char marks[3];
  __shared__ int tile[64];
  extern __shared__ int more[];
  if (threadIdx.x < 3) marks[threadIdx.x] = 100;
  tile[threadIdx.x] = threadIdx.x;
  more[threadIdx.x] = 1000 * blockIdx.y;
  __syncthreads();
  v[blockIdx.y * 64 + threadIdx.x] = tile[63 - threadIdx.x] + more[63 - threadIdx.x] + marks[2];
}

// The size of this one has no meaning before the body.
// CHECK:      void rotate(
// CHECK-NOT:    set_scratch_size
// CHECK:        KPK_SHARED T ring[length];
template <class T>
__global__ void rotate(T* v) {
  constexpr int length = 8;
  __shared__ T ring[length];
  ring[threadIdx.x] = v[threadIdx.x];
  __syncthreads();
  v[threadIdx.x] = ring[(threadIdx.x + 1) % length];
}

// The type of a kernel whose address is taken has to stay.
// CHECK: struct by_address_kernel {
// CHECK: void by_address(int* v) { kpk::enter<by_address_kernel, by_address>(v); }
__global__ void by_address(int* v) { v[threadIdx.x] = 5; }

// nvcc lets no lambda capture `v` first in such a branch.
// CHECK: struct either {
template <bool Add>
__global__ void either(int* v) {
  if constexpr (Add) *v += 1;
}

// Overloads gain their launch together, or not at all.
// CHECK: void set(int* v) { kpk::enter<
// CHECK: void set(int* v, int value) { kpk::enter<
__global__ void set(int* v) { *v = 1; }
__global__ void set(int* v, int value) { *v = value; }

// CHECK: auto twice = [&](int x) { return 2 * body(x); };
template <class Body>
__global__ void apply(int* v, Body body) {
  auto twice = [&] __device__(int x) { return 2 * body(x); };
  v[threadIdx.x] = twice(threadIdx.x);
}

// Only an operand of the object's type suits all of Kokkos's atomics.
// CHECK:      Kokkos::atomic_fetch_max(most, thread.index().x);
// CHECK-NEXT: kpk::atomic_min(least, 3);
// CHECK-NEXT: Kokkos::memory_fence();
__global__ void extremes(unsigned* most, unsigned* least) {
  atomicMax(most, threadIdx.x);
  atomicMin(least, 3);
  __threadfence();
}

// The last warp's lanes read what others have just stored.
// CHECK: kpk::run_waiting_threads(block,
// CHECK:   part[t] += kpk::lockstep(part[t + step]);
__global__ void fold(int* v) {
  __shared__ int part[64];
  const int t = threadIdx.x;
  part[t] = t;
  __syncthreads();
  for (int step = 32; step > 0; step /= 2)
    if (t < step) part[t] += part[t + step];
  if (t == 0) *v = part[0];
}

// So do those of an arm that the first block does not enter.
// CHECK: pair[t] = kpk::lockstep(pair[t ^ 1]);
__global__ void swap_in_later_blocks(int* v) {
  __shared__ int pair[32];
  const int t = threadIdx.x;
  if (t / 32 + blockIdx.x != 0) {
    pair[t] = t;
    pair[t] = pair[t ^ 1];
    v[t] = pair[t];
  }
}

// Both of two host threads launch at once.
void* rotate_often(void* v) {
  for (int i = 0; i < 801; ++i) rotate<<<1, 8>>>(static_cast<int*>(v));
  return nullptr;
}

int main() {
  int* v = zeroed(128);
  cudaStream_t side;
  cudaStreamCreate(&side);
  // CHECK:      mirror(kpk::Launch(dim3(1, 2), 64, 64 * sizeof(int)).on(side), v);
  // CHECK-NEXT: kpk::space(side).fence();
  mirror<<<dim3(1, 2), 64, 64 * sizeof(int), side>>>(v);
  cudaStreamSynchronize(side);
  for (int i = 0; i < 128; ++i) EXPECT(result(v, i) == 163 - i % 64 + i / 64 * 1000);
  cudaStreamDestroy(side);
  mirror<<<1, 65, 65 * sizeof(int)>>>(v);
  EXPECT(cudaGetLastError() == cudaErrorInvalidConfiguration);

  rotate<<<1, 8>>>(v);
  EXPECT(result(v, 0) == 162 && v[7] == 163);

  void (*chosen)(int*) = by_address;
  chosen<<<1, 2>>>(v);
  either<true><<<1, 1>>>(v);
  EXPECT(result(v, 0) == 6 && v[1] == 5);
  chosen = set;
  chosen<<<1, 1>>>(v);
  set<<<1, 1>>>(v + 1, 9);
  EXPECT(result(v, 0) == 1 && v[1] == 9);

  const int shift = 10;
  // CHECK: apply(kpk::Launch(1, 4), v, KOKKOS_LAMBDA(int x) { return x + shift; });
  apply<<<1, 4>>>(v, [=] __device__(int x) { return x + shift; });
  EXPECT(result(v, 3) == 26);

  fold<<<1, 64>>>(v);
  EXPECT(result(v) == 63 * 32);
  swap_in_later_blocks<<<2, 32>>>(v);
  EXPECT(result(v, 0) == 1 && v[31] == 30);

  int *first = zeroed(8), *second = zeroed(8);
  first[0] = second[0] = 1;
  pthread_t other;
  pthread_create(&other, nullptr, rotate_often, first);
  rotate_often(second);
  pthread_join(other, nullptr);
  EXPECT(result(first, 7) == 1 && result(second, 7) == 1);

  unsigned* both = zeroed<unsigned>(2);
  both[1] = 9;
  extremes<<<3, 40>>>(both, both + 1);
  EXPECT(result(both, 0) == 39 && both[1] == 3);
  return verdict();
}
