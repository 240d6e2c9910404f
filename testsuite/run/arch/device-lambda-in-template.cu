// A __device__ lambda in a template calls a function that waits, and one that differs by side.
// The kernel copies it, through a constructor that serves both sides.
// FLAGS: --extended-lambda
#include <cstdio>

__managed__ int results[4];

__host__ __device__ int side() {
#ifdef __CUDA_ARCH__
  return 100;
#else
  return 0;
#endif
}

template <int Count>
__device__ int mirrored(int value) {
  __shared__ int all[Count];
  all[threadIdx.x] = value;
  __syncthreads();
  return all[Count - 1 - threadIdx.x];
}

template <class Work>
__global__ void apply(Work work) {
  Work copy = work;
  copy(threadIdx.x);
}

struct Zero {
  int value = 0;
  Zero() = default;
  __host__ __device__ Zero(const Zero& other) : value(other.value) {}
};

template <int Count>
struct Mirror {
  template <class T>
  void run(T* out) {
    Zero zero;
    apply<<<1, Count>>>([=] __device__(int thread) {
      out[thread] = mirrored<Count>(thread) + side() + zero.value;
    });
  }
};

int main() {
  Mirror<4>().run(results);
  cudaDeviceSynchronize();
  puts(results[0] == 103 && results[3] == 100 && side() == 0 ? "PASS" : "FAIL");
}
