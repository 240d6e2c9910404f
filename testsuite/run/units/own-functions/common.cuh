#pragma once

__constant__ int leaf;
static __device__ int bias;

inline __device__ __noinline__ int read_leaf() { return leaf; }
inline __device__ __noinline__ int through_another() { return read_leaf(); }
__host__ __device__ inline __noinline__ int by_macro() { return UNIT_NUMBER; }
inline __device__ __noinline__ int calls() {
  static int count = 0;
  return ++count;
}
__host__ __device__ inline __noinline__ int tickets() {
  static int count = 0;
  return ++count;
}
template <class T>
struct Reader {
  T start;
  __device__ __noinline__ Reader() : start(bias) {}
  __device__ __noinline__ T operator()() const { return start + leaf; }
};

template <class T>
__global__ void gather(T* out) {
  out[0] = through_another(), out[1] = by_macro(), out[2] = calls() * tickets(), out[3] = Reader<T>()();
}
