// RUN: %rewrite
// A size in bytes keeps its value when it is divided into a count.

// CHECK: make_device_buffer<float[(1 << 12) / sizeof(float)]>(kp::default_queue())
// CHECK: make_device_buffer<int[]>(kp::default_queue(), (++calls, 3))
int main() {
  int calls = 0;
  float* shifted;
  int* counted;
  cudaMalloc(&shifted, 1 << 12);
  cudaMalloc(&counted, (++calls, 3) * sizeof(int));
  const cudaError_t status = cudaMemset(shifted, 0, 4096);
  cudaFree(shifted);
  cudaFree(counted);
  return status != cudaSuccess || calls != 1;
}
