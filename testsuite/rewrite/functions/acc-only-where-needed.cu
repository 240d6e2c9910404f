// RUN: %rewrite --form thread
// RUN: %rewrite --form thread --derived --no-run --check-prefix=DERIVED

// CHECK: KP_FN_ACC int square(int value)
static __device__ int square(int value) { return value * value; }
// CHECK: KP_FN_ACC int rank(const kp::Acc& acc) { return acc.thread().x; }
static __device__ int rank() { return threadIdx.x; }
// CHECK: int scaled(const kp::Acc& acc, int by) { return square(by) * rank(acc); }
static __device__ int scaled(int by) { return square(by) * rank(); }

// An operator can take no further parameter.
// CHECK: operator int() const
// CHECK: kp::current_acc()
struct Rank {
  __device__ operator int() const { return rank(); }
};

// CHECK: struct passes_acc
// CHECK: scaled(acc, 2)
// DERIVED-NOT: UsesAmbient
// DERIVED: using Of = passes_acc
__global__ void passes_acc(int* out) { out[threadIdx.x] = scaled(2); }
// DERIVED: kp::UsesAmbient{{.*}}using Of = sets_ambient
__global__ void sets_ambient(int* out) { out[threadIdx.x] += Rank(); }

int main() {
  int* out;
  cudaMallocManaged(&out, 4 * sizeof(int));
  passes_acc<<<1, 4>>>(out);
  sets_ambient<<<1, 4>>>(out);
  cudaDeviceSynchronize();
  return out[3] != 15;
}
