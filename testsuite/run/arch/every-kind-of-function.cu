// Each side takes its own arm of __CUDA_ARCH__, also where a signature cannot change.
#include "../../Inputs/results.cuh"

__host__ __device__ constexpr int side() {
#ifdef __CUDA_ARCH__
  return 2;
#else
  return 1;
#endif
}
static_assert(side() > 0, "it is still a constant on the host");

__host__ __device__ inline int through() { return side(); }

template <class T>
__host__ __device__ T in_template(T one) {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 300
  return one + __popc(1);
#elif defined(__CUDA_ARCH__)
  return -1;
#else
  return one;
#endif
}

__host__ __device__ int in_expression() {
  return 1
#if __CUDA_ARCH__
         + 1
#endif
      ;
}

struct Sided {
  int made, copied = 0;
  __host__ __device__ Sided() {
#ifndef __CUDA_ARCH__
    made = 1;
#else
    made = 2;
#endif
  }
  __host__ __device__ Sided(const Sided& other) : made(other.made), copied(side()) {}
  __host__ __device__ int operator+(int more) const {
#ifdef __CUDA_ARCH__
    return 2 + more + threadIdx.x;
#else
    return 1 + more;
#endif
  }
  __host__ __device__ explicit operator int() const { return through(); }
  __host__ __device__ int method() const;
};
__host__ __device__ int Sided::method() const { return side(); }

struct Constant {
  int value;
  __host__ __device__ constexpr Constant() : value(0) {
#ifdef __CUDA_ARCH__
    value = 5;
#else
    value = 5;
#endif
  }
};
static_assert(Constant().value == 5);

struct Leaves {
  int* place;
  __host__ __device__ ~Leaves() { *place = side(); }
};

constexpr int ways = 10;

__host__ __device__ void every_way(int* out) {
  *out++ = side();
  *out++ = through();
  *out++ = in_template(1);
  *out++ = in_expression();
  const Sided sided;
  *out++ = sided.made;
  *out++ = Sided(sided).copied;
  *out++ = sided + 0;
  *out++ = static_cast<int>(sided) * sided.method() / side();
  *out++ = [] {
#ifdef __CUDA_ARCH__
    return 2;
#else
    return 1;
#endif
  }();
  Leaves leaves{out};
}

__global__ void on_device(int* out) { every_way(out); }

int main() {
  int* out = zeroed(ways);
  on_device<<<1, 1>>>(out);
  for (int i = 0; i < ways; ++i)
    if (result(out, i) != 2) failures += printf("FAIL way %d on the device: %d\n", i, out[i]);
  every_way(out);
  for (int i = 0; i < ways; ++i)
    if (out[i] != 1) failures += printf("FAIL way %d on the host: %d\n", i, out[i]);
#ifdef __CUDA_ARCH__
  EXPECT(!"main took the device's arm");
#endif
  return verdict();
}
