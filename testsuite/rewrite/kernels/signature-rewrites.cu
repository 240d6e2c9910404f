// RUN: %rewrite --form thread --implicit-check-not=cuda --implicit-check-not=threadIdx
// The three rewrites that every translation shows: functor, element loop and buffer.

// CHECK: #include <kp/kp.hpp>
// CHECK: struct clear
// CHECK-NEXT: KP_FN_ACC void operator()(const kp::Acc& acc, float* v, int n) const {
// CHECK-NEXT: kp::for_each_element_in_block_strided(acc, n, [&](int j) { v[j] = 0; });
__global__ void clear(float* v, int n) {
  for (int j = threadIdx.x; j < n; j += blockDim.x) v[j] = 0;
}

// CHECK-LABEL: int main
// CHECK: auto d = kp::make_device_buffer<float[]>(kp::default_queue(), n);
// CHECK: kp::launch(kp::default_queue(), kp::make_workdiv(1, 256), clear{}, d.data(), n);
int main() {
  int n = 1000;
  float last = 1;
  float* d;
  cudaMalloc(&d, n * sizeof(float));
  cudaMemset(d, 1, n * sizeof(float));
  clear<<<1, 256>>>(d, n);
  cudaMemcpy(&last, d + n - 1, sizeof last, cudaMemcpyDeviceToHost);
  cudaFree(d);
  return last != 0;
}
