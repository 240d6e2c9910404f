// With -fmad=false each product is rounded before it is added, in vectorised loops too.
// FLAGS: -fmad=false
#include "../../Inputs/results.cuh"

__global__ void cross(float* out, const float* in) {
  const float* own = in + 4 * threadIdx.x;
  out[threadIdx.x] = own[0] * own[1] - own[2] * own[3];
}

// GCC has a pattern of its own for a complex product.
__global__ void square(double2* out, const double2* a, const double2* b) {
  const double2 x = a[threadIdx.x], y = b[threadIdx.x];
  out[threadIdx.x] = make_double2(x.x * y.x - x.y * y.y, x.x * y.y + x.y * y.x);
}

__global__ void square_in_loop(double2* out, const double2* a, const double2* b, int count) {
  for (int i = 0; i < count; ++i) out[i] = make_double2(a[i].x * b[i].x - a[i].y * b[i].y, a[i].x * b[i].y + a[i].y * b[i].x);
}

int main() {
  float *in = zeroed<float>(256), *out = zeroed<float>(64);
  double2 *numbers = zeroed<double2>(64), *squares = zeroed<double2>(64);
  for (int i = 0; i < 256; ++i) in[i] = i % 2 ? 0.7f : 0.1f;
  for (int i = 0; i < 64; ++i) numbers[i] = make_double2(0.1, 0.1);
  cross<<<1, 64>>>(out, in);
  square<<<1, 64>>>(squares, numbers, numbers);
  for (int i = 0; i < 64; ++i) EXPECT(result(out, i) == 0 && result(squares, i).x == 0);
  square_in_loop<<<1, 1>>>(squares, numbers, numbers, 64);
  for (int i = 0; i < 64; ++i) EXPECT(result(squares, i).x == 0);
  return verdict();
}
