// Sizes in literal bytes become counts, declarations get a line each, and a rewrite leaves no
// parentheses or release that it has made needless.
// RUN: %rewrite
#include <vector>

// CHECK: v[acc.global().x] = 2 * acc.global().x;
static __global__ void fill(float* v) {
  v[(blockIdx.x * blockDim.x + threadIdx.x)] = 2 * (blockIdx.x * blockDim.x + threadIdx.x);
}

// CHECK:      auto a = kp::make_device_buffer<float[]>(kp::default_queue(), n);
// CHECK-NEXT: {{^ *}}auto b = kp::make_device_buffer<unsigned[256]>(kp::default_queue());
// CHECK:      kp::make_workdiv(kp::divide_up(n, 4), 4)
// CHECK:      kp::memset(b, 0);
// CHECK-NEXT: kp::memcpy(b, {{.*}}values.data(), 64);
// CHECK-NOT:  reset
// CHECK:      return values;
std::vector<float> filled(int n) {
  std::vector<float> values(256);
  float* a;
  unsigned* b;
  cudaMalloc(&a, n * 4); cudaMalloc(&b, 1024);
  fill<<<((n + 3) / 4), 4>>>(a);
  cudaMemset(b, 0, 1024);
  cudaMemcpy(b, (const unsigned*)values.data(), 256, cudaMemcpyHostToDevice);
  cudaMemcpy(values.data(), a, 4 * n, cudaMemcpyDeviceToHost);
  cudaFree(a);
  cudaFree(b);
  return values;
}

int main() {
  const std::vector<float> values = filled(8);
  return values[7] != 14 || values[8] != 0;
}
