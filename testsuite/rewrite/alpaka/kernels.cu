// RUN: %rewrite --no-run --target alpaka --implicit-check-not=kp:: --implicit-check-not=KP_
// ../../alpaka/ builds and runs such code where alpaka is installed.

// CHECK: #include <kpa.hpp>

// Each thread changes its own copy of a parameter.
// CHECK:      struct count_down {
// CHECK-NEXT:   template <typename TAcc>
// CHECK-NEXT:   ALPAKA_FN_ACC void operator()(const TAcc& acc, int* out, int n) const {
// CHECK-NEXT:     kpa::for_each_thread(acc, [=](const kpa::Thread& thread) mutable {
// CHECK-NEXT:       n -= thread.index().x;
__global__ void count_down(int* out, int n) {
  n -= threadIdx.x;
  atomicAdd(out, n);
}

// CHECK:      template <int Step>
// CHECK-NEXT: struct stepped {
// CHECK-NEXT:   template <typename TAcc, class T>
// CHECK-NEXT:   ALPAKA_FN_ACC void operator()(const TAcc& acc, T* out) const {
template <int Step, class T>
__global__ void stepped(T* out) {
  *out += Step;
}

// CHECK:      struct fold {
// CHECK:        const kpa::Block block(acc);
// CHECK-NEXT:   auto& part = alpaka::declareSharedVar<float[64], __COUNTER__>(acc);
// A pointer that follows from the indices is captured by value, and so would the array be.
// CHECK-NEXT:   KPA_SHARED float rows[64][2];
// CHECK-NEXT:   KPA_SHARED int first, second;
// CHECK-NEXT:   volatile KPA_SHARED int flag;
// CHECK:        kpa::for_each_element_in_block(
// CHECK:        kpa::sync_block_threads(block);
// CHECK:        kpa::shfl_down_warps(block, ~0u,
__global__ void fold(float* v) {
  __shared__ float part[64];
  __shared__ float rows[64][2];
  __shared__ int first, second;
  volatile __shared__ int flag;
  float* row = rows[threadIdx.x];
  part[threadIdx.x] = v[threadIdx.x];
  first = second = flag = 1;
  __syncthreads();
  float sum = row[0] = part[63 - threadIdx.x];
  v[threadIdx.x] = __shfl_down_sync(~0u, sum, 1);
}

// CHECK:      struct by_reference_kernel {
// CHECK:        kpa::for_each_thread(acc, [=, &total](const kpa::Thread&) mutable {
// CHECK:      void by_reference(int& total) { kpa::enter<by_reference_kernel, by_reference>(total); }
__global__ void by_reference(int& total) { total = 1; }

// CHECK:      struct ambient {
// CHECK:        kpa::for_each_current_thread(acc,
struct Lane {
  __device__ operator int() const { return threadIdx.x; }
};
__global__ void ambient(int* out) { *out = Lane(); }

// CHECK:      extern "C" {
// CHECK-NEXT: extern "C++" {
// CHECK-NEXT: struct in_c {
extern "C" {
__global__ void in_c() {}
}

// CHECK-LABEL: void run(
// CHECK-NEXT:    alpaka::enqueue(kpa::default_queue(),
// CHECK-NEXT:      alpaka::createTaskKernel<kpa::Acc>(kpa::make_workdiv(2, 64), count_down{}, p, 9));
// CHECK:         kpa::queue(stream),
// CHECK-NEXT:      alpaka::createTaskKernel<kpa::Acc>(kpa::make_workdiv(1, 64, 16), fold{}, v));
// CHECK:         stepped<3>{}, v));
// CHECK:         kpa::launch(kpa::default_queue(), kpa::make_workdiv(1, 1), by_reference, *p);
void run(int* p, float* v, cudaStream_t stream) {
  count_down<<<2, 64>>>(p, 9);
  fold<<<1, 64, 16, stream>>>(v);
  stepped<3><<<1, 1>>>(v);
  by_reference<<<1, 1>>>(*p);
  ambient<<<1, 1>>>(p);
  in_c<<<1, 1>>>();
}
int main() {}
