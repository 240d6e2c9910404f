// Each thread keeps its own object however its address is reached, and a macro's text groups as C's
// does.
#include "../../Inputs/results.cuh"

constexpr int threads = 256;

struct Chosen {
  float x = 0, y = 0;
  __device__ void put(int axis, float value) { *(axis == 0 ? &x : &y) = value; }
  __device__ Chosen(int axis, float value) { put(axis, value); }
};
struct ByChoice {
  float x, y;
  __device__ ByChoice(int axis, float value) : x(0), y(0) { (axis == 0 ? x : y) = value; }
};
template <class Object>
__global__ void weigh(float* out, const float* in, const int* axis) {
  const int i = threadIdx.x;
  Object object(axis[i], in[i]);
  out[i] = object.x + 10 * object.y;
}

struct Cursor {
  int value, *place;
  __device__ Cursor(int start) : value(start) { aim(); }
  __device__ void aim() { place = &value; }
};
__global__ void follow(int* out) {
  Cursor cursor(threadIdx.x);
  int counted = 0;
  [&alias = counted] { alias = threadIdx.x; }();
  __syncthreads();
  *cursor.place += counted;
  out[threadIdx.x] = cursor.value;
}

#define INDEX blockIdx.x * blockDim.x + threadIdx.x
#define PLAIN_AND_TRIPLED(x) (x) + 3 * x
__global__ void group(int* out) {
  const int i = INDEX;
  out[i] = 1000 - INDEX + PLAIN_AND_TRIPLED(blockIdx.x * blockDim.x + threadIdx.x);
}

__device__ int lanes_add(int value) {
  for (int step = 16; step > 0; step /= 2) value += __shfl_xor_sync(~0u, value, step);
  return value;
}
template <int (&Step)(int)>
__device__ int through(int value) { return Step(value) + 1; }
__global__ void reduce(int* out) { out[threadIdx.x] = through<lanes_add>(threadIdx.x); }

int main() {
  float *weights = zeroed<float>(threads), *in = zeroed<float>(threads);
  int *axis = zeroed(threads), *out = zeroed(threads);
  for (int i = 0; i < threads; ++i) in[i] = i + 1, axis[i] = i % 3 == 0;
  const auto check_weights = [&] {
    for (int i = 0; i < threads; ++i) EXPECT(result(weights, i) == in[i] * (axis[i] ? 10 : 1));
  };
  weigh<Chosen><<<1, threads>>>(weights, in, axis);
  check_weights();
  weigh<ByChoice><<<1, threads>>>(weights, in, axis);
  check_weights();
  follow<<<1, 64>>>(out);
  EXPECT(result(out, 5) == 10 && result(out, 63) == 126);
  group<<<2, 64>>>(out);
  EXPECT(result(out, 67) == 1000 - 64 + 3 + 67 + 3 * 64 + 3);
  reduce<<<1, 32>>>(out);
  EXPECT(result(out, 9) == 497);
  return verdict();
}
